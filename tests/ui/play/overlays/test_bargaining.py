"""Offers, trades, powers and co-op's own screens, worked with the mouse."""

from game.rules.core import actions as act
from game.rules.core.refusals import Refusal
from game.rules.quest.actions import Rest
from game.text.play.refusals import refusal_text
from game.ui.play.overlays.hud.hand import card_key
from game.ui.play.world.fight.fight_view import SUMS
from tests.scenario import Scenario
from tests.ui.driver import Mouse
from tests.ui.performer import perform


def test_a_call_for_help_opens_with_a_sensible_offer_and_the_odds(driver):
    scenario = Scenario()
    scenario.hero(1, level=3)
    scenario.meet("orc")
    driver.sit_at(scenario, people=(0, 1))

    Mouse(driver).choose(act.AskHelp)

    assert driver.shows("Bořek gets 2nd choice of loot (1 of 2)")
    assert driver.shows("Pip alone: 8% With Bořek: 84%")


def test_an_offer_is_countered_and_the_counter_is_paid(driver):
    scenario, mouse = Scenario(), Mouse(driver)
    scenario.hero(1, level=9)
    ring = scenario.has(0, "ring")
    scenario.give(0, "potion")  # With nothing to choose, a sure fight would roll by itself.
    scenario.meet("orc")
    driver.sit_at(scenario, people=(0, 1))

    for action in (act.AskHelp(act.Offer(gold=100)), act.Counter(act.Offer(200, (ring,), (1,))), act.Hire(1)):
        perform(driver, mouse, action)
        driver.wait()
    mouse.choose(SUMS)
    assert driver.shows("Bořek gets 1st choice of loot")
    assert driver.shows("Won or lost, Bořek gets 200 gold and an item")
    mouse.back()
    perform(driver, mouse, act.Fight())
    driver.wait()

    assert (scenario.heroes[1].gold, scenario.heroes[1].carried) == (500, (ring,))


def test_a_trade_can_be_haggled_over(driver):
    scenario, mouse = Scenario(), Mouse(driver)
    sword, helmet = scenario.has(0, "sword"), scenario.has(1, "helmet")
    driver.sit_at(scenario, people=(0, 1))
    perform(driver, mouse, act.Propose(1, act.Goods(items=(sword,)), act.Goods(200, (helmet,))))
    driver.wait()
    assert driver.shows("Pip gets 200 gold helmet") and driver.shows("Bořek gets sword Strength 2 to 3")

    for key in ("haggle", ("gold", -1), "send"):
        mouse.choose(key)
    driver.wait()
    mouse.choose(act.Agree(get=act.Goods(100, (helmet,)), pay=act.Goods(items=(sword,))))

    assert [(hero.gold, hero.carried) for hero in scenario.heroes] == [(400, (helmet,)), (200, (sword,))]


def test_what_is_greyed_out_says_why(driver):
    scenario, mouse = Scenario(), Mouse(driver)
    scenario.hero(1, at="c", health=1)
    bandage = scenario.give(0, "bandage")
    driver.sit_at(scenario)

    mouse.choose(Rest())
    assert driver.shows(refusal_text(Refusal.FULL_HEALTH))
    mouse.choose(card_key(bandage))
    mouse.choose(act.Play(bandage, act.OnHero(1)))
    assert driver.shows(refusal_text(Refusal.OUT_OF_REACH, driver.scene.now.view.rules))
    assert driver.scene.sitting.decisions == 0


def test_q35_the_doom_track_and_the_next_threat_are_in_view(driver):
    scenario, mouse = Scenario(mode="coop"), Mouse(driver)
    scenario.hero(0, level=5)
    scenario.board.doom = 4
    scenario.threats("huge", "wound")
    scenario.meet("rat")
    driver.sit_at(scenario, people=(0, 1))
    assert driver.shows("Doom 4/30")
    assert "huge" in driver.band.words and driver.shows(driver.band.words)

    mouse.choose("threats")

    assert [spot.key for spot in driver.focus.spots if spot.group == "cards"] == list(scenario.board.threats)
