"""Offers, bids, trades and purchases say who gets what, and start from what hurts least."""

from unittest.mock import patch

import pytest

from game.rules.core import actions as act
from game.ui.play.overlays.dialogs import card_tiles
from game.ui.play.overlays.offers import bargain
from game.ui.play.overlays.offers.hiring import HelperChoice
from tests.door_scenario import ClassicScenario
from tests.scenario import Scenario
from tests.ui.driver import Keyboard, Mouse, Pad
from tests.ui.play.overlays import openings


def test_a_helper_who_would_share_the_win_is_marked_before_and_after_the_call(driver):
    s = ClassicScenario()
    s.hero(0, level=9)
    s.hero(1, level=9)
    s.has(1, "elf")
    s.open("troll")
    driver.sit_at(s, people=(0, 1, 2))
    Mouse(driver).choose(act.AskHelp)
    assert driver.shows("Bořek: Win by 8, shares the win! With Žofka: Lose the tie")

    s.do(0, act.AskHelp(act.Offer()))
    s.do(2, act.Accept(act.Offer()))
    s.do(1, act.Counter(act.Offer(picks=(1, 3))))
    driver.sit_at(s, people=(0, 1, 2))

    assert driver.shows("Bořek shares the win! For 1st and 3rd choice of loot Win by 8 Žofka")
    assert driver.focus.key == act.Hire(1)
    assert driver.spot(act.Pass()).press is None and driver.shows("you must take somebody")


@pytest.mark.parametrize(("level", "first"), [(9, 1), (1, 2)])
def test_a_dearer_helper_has_the_cursor_only_if_clearly_better(driver, level, first):
    s = Scenario(players=3)
    s.hero(1, level=level)
    s.hero(2, level=9)
    s.has(2, "sword")
    s.meet("orc")
    s.do(0, act.AskHelp(act.Offer()))
    s.do(1, act.Accept(act.Offer()))
    s.do(2, act.Counter(act.Offer(gold=100)))
    driver.sit_at(s, people=(0, 1, 2))
    assert driver.focus.key == act.Hire(first)


def test_every_counter_offer_can_be_turned_down(driver):
    s = Scenario()
    s.meet("orc")
    s.do(0, act.AskHelp(act.Offer()))
    s.do(1, act.Counter(act.Offer(gold=100)))
    driver.sit_at(s, people=(0, 1))
    assert isinstance(driver.dialog, HelperChoice) and driver.spot(act.Pass()).press

    Mouse(driver).choose(act.Pass())

    assert (s.state.battle.helpers, act.Fight() in s.game.legal(0)) == ((), True)


@pytest.mark.parametrize("spare", [True, False])
def test_a_bribe_never_starts_with_equipped_gear(driver, spare):
    s, mouse = Scenario(), Mouse(driver)
    s.hero(0, gold=0)
    spares = {s.has(0, "potion")} if spare else set()
    sword = s.has(0, "sword")
    s.meet("orc")
    driver.sit_at(s, people=(0, 1))

    mouse.choose(act.Bribe)
    assert driver.scene.dialogs.top.items == spares
    mouse.choose(sword)
    assert driver.shows("Strength 3 to 1")


def test_a_purchase_adds_up_and_tells_the_strength(driver):
    s, mouse = Scenario(), Mouse(driver)
    s.hero(0, gold=100)
    s.has(0, "halfling", "sword")
    driver.sit_at(s)

    mouse.choose(act.Buy)
    assert driver.shows("You pay 1200 of 1000 600 for 1 item 600 more, doubled: halfling")
    assert driver.shows("Level 1 to 2 Strength 3 to 2 No change for the 200 over")
    mouse.choose("buy")
    assert driver.shows("You would lose sword. Strength 3 to 2.") and s.heroes[0].level == 1


def test_gold_in_a_trade_says_whose_it_is_and_where_it_stops(driver):
    s, mouse = Scenario(), Mouse(driver)
    s.hero(1, gold=100)
    driver.sit_at(s, people=(0, 1))
    mouse.choose(act.Propose)

    mouse.choose(("gold", -1))

    assert driver.shows("Bořek gets Nothing Pip gets 100 gold")
    assert driver.spot(("gold", -1)).press is None and driver.shows("Bořek has no more gold.")


@pytest.mark.parametrize("kind", [Keyboard, Pad])
def test_up_and_down_visit_every_row_of_a_trade(driver, kind):
    s = Scenario(players=3)
    sword, helmet = s.has(0, "sword"), s.has(1, "helmet")
    driver.title()
    device = kind(driver)
    device.press("down")
    driver.sit_at(s, held={0: driver.app.device})
    device.choose(act.Propose)
    assert driver.focus.key == sword
    driver.focus.key, visited = "partner", []

    for _ in range(3):
        device.press("down")
        visited.append(driver.focus.key)

    assert visited == [sword, helmet, "send"]


@pytest.mark.parametrize("opening", openings.BARGAINS)
def test_a_bargain_shows_the_faces_of_those_involved_and_leaves_most_of_the_screen_clear(driver, opening):
    opening(driver)

    with (
        patch.object(bargain, "draw_face", wraps=bargain.draw_face) as face,
        patch.object(bargain, "titled_panel", wraps=bargain.titled_panel) as panel,
    ):
        screen = driver.frame().rect

    assert {call.args[2] for call in face.call_args_list} == openings.BARGAINS[opening]
    rect = panel.call_args.args[1]
    assert rect.width * rect.height < 0.4 * screen.width * screen.height
    assert all(rect.contains(spot.rect) for spot in driver.focus.spots)


def test_no_button_moves_under_the_mouse_as_an_offer_grows(driver):
    openings.bribe(driver)
    mouse, places = Mouse(driver), {spot.key: spot.rect for spot in driver.focus.spots}

    for card in [spot.key for spot in driver.focus.spots if spot.group == "cards"]:
        mouse.choose(card)

    assert driver.dialog.items and {spot.key: spot.rect for spot in driver.focus.spots} == places


def test_the_item_under_the_cursor_is_shown_whole(driver):
    openings.trade(driver)
    mouse, card = Mouse(driver), driver.scene.now.view.heroes[1].carried[-1]

    with patch.object(card_tiles, "draw_whole") as whole:
        mouse.point_at(mouse.place_of(card))

    assert whole.call_args.args[2] == driver.scene.now.design(card)


@pytest.mark.parametrize("other_bids", [True, False])
def test_no_cursor_starts_on_a_helper_who_would_win_alone(driver, other_bids):
    s = ClassicScenario()
    s.hero(0, level=7)
    s.hero(1, level=9)
    s.has(1, "elf")
    s.open("troll")
    driver.sit_at(s, people=(0, 1, 2))
    Mouse(driver).choose(act.AskHelp)
    assert driver.focus.key == driver.dialog.back_button().key

    s.do(0, act.AskHelp(act.Offer()))
    s.do(1, act.Counter(act.Offer(picks=(1,))))
    s.do(2, act.Counter(act.Offer(picks=(2,))) if other_bids else act.Pass())
    driver.sit_at(s, people=(0, 1, 2))
    assert driver.focus.key == (act.Hire(2) if other_bids else act.Pass())


def test_a_trade_forecasts_the_strength_with_the_new_gear_put_on(driver):
    s = Scenario()
    crown, helmet = s.has(0, "crown"), s.has(1, "helmet")
    s.do(0, act.Propose(1, act.Goods(items=(crown,)), act.Goods(items=(helmet,))))
    driver.sit_at(s, people=(0, 1))
    assert driver.shows("Strength 2 to 3") and driver.shows("Pip's strength 3 to 2")

    Mouse(driver).choose(driver.dialog.action())
    driver.wait()
    assert [s.view.strength(seat) for seat in (0, 1)] == [2, 3]
