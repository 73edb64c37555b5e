"""What is nearly always wanted next takes one press, and the banner says what that press does."""

import pytest

from game.rules.core.actions import Buy, EndTurn
from game.rules.effects.on_possessions import Selling
from game.rules.game import Game
from game.rules.quest.actions import Search
from game.rules.quest.turn import Turn
from game.table.questions.equipping import SURE_GAIN
from game.table.questions.for_an_ally import GOOD_TURN
from game.text.play.decisions import question_text
from game.ui.play.overlays.hud.hand import card_key
from game.ui.play.overlays.offers.picker import SELL_SPARES
from game.ui.play.world.frame import focused_room
from tests.bots.quest.test_party import party
from tests.scenario import Scenario
from tests.ui.play.test_couch import seat_pads


def test_an_allys_level_card_is_played_in_one_press(driver):
    s = Scenario(mode="coop")
    s.give(0, "level_up")
    pad, _ally = seat_pads(driver, s, (0, 1))
    assert driver.focus.key == SURE_GAIN and not driver.shows(question_text(0, driver.scene.now.names))
    pad.press("confirm")
    assert s.heroes[0].level == 2


@pytest.mark.parametrize(("moves", "monster", "searching"), [(1, False, True), (2, False, False), (1, True, False)])
def test_the_cursor_starts_on_search_only_for_a_last_move_with_nothing_better_to_do(driver, moves, monster, searching):
    s = Scenario("E-a-b", rooms_left=0)
    s.go("a")
    s.hero(0, moves=moves)
    if monster:
        s.monster("rat", "b")
    pad, _rival = seat_pads(driver, s, (0, 1))
    assert (driver.focus.key == Search()) == searching
    if searching:
        assert not driver.shows(question_text(0, driver.scene.now.names))
        pad.press("right")
        assert focused_room(driver.focus) == s.places["b"] and EndTurn() in s.game.legal(0)


@pytest.mark.parametrize(("moves", "health", "searching"), [(3, 4, True), (2, 4, False), (3, 1, False)])
def test_an_ally_starts_on_search_if_it_leaves_the_moves_for_a_fight_and_no_ambush_could_kill(
    driver, moves, health, searching
):
    s = Scenario("E-a-b-c", mode="coop", rooms_left=0)
    s.monster("rat", "c")
    s.hero(0, "a", moves=moves, health=health)
    seat_pads(driver, s, (0, 1))
    assert (driver.focus.key == Search()) == searching


@pytest.mark.parametrize(("health", "offered"), [(2, True), (3, False)])
def test_a_cure_is_one_press_for_an_ally_who_is_badly_hurt(driver, health, offered):
    s = Scenario(mode="coop")
    s.hero(0, health=health)
    s.give(0, "bandage")
    pad, _ally = seat_pads(driver, s, (0, 1))
    assert (driver.focus.key == SURE_GAIN) == offered
    if offered:
        pad.press("confirm")
        assert s.heroes[0].health > health


@pytest.mark.parametrize(("level", "suggested"), [(3, False), (7, True)])
def test_buying_is_suggested_to_an_ally_only_once_it_brings_no_worse_monsters(driver, level, suggested):
    s = Scenario(mode="coop")
    s.hero(0, level=level, gold=1000)
    s.hero(1, level=level)
    seat_pads(driver, s, (0, 1))
    assert (driver.focus.key is Buy) == suggested


def test_a_shop_sells_every_spare_in_one_press_and_nothing_that_is_used(driver):
    s = Scenario()
    *_spares, crown = s.has(0, "helmet", "helmet", "crown")
    s.world.push(Selling(0))
    s.game = Game(s.world)
    pad, _rival = seat_pads(driver, s, (0, 1))
    assert driver.focus.key == SELL_SPARES
    pad.press("confirm")
    assert s.heroes[0].carried == (crown,) and s.game.step == Turn(0)


def test_a_halflings_spares_fetch_what_the_button_says_with_the_dearest_doubled(driver):
    s = Scenario()
    s.has(0, "halfling", "crown")
    values = [s.view.card(card).value for card in s.has(0, "helmet", "crown")]
    s.world.push(Selling(0))
    s.game, before = Game(s.world), s.heroes[0].gold
    pad, _rival = seat_pads(driver, s, (0, 1))
    assert values[0] < values[1] and driver.shows(str(due := values[0] + 2 * values[1]))
    pad.press("confirm")
    assert s.heroes[0].gold == before + due


@pytest.mark.parametrize(("health", "on_the_card"), [(3, True), (4, False)])
def test_a_flight_that_could_kill_starts_on_the_card_that_would_save(driver, health, on_the_card):
    s = Scenario()
    s.hero(0, health=health)
    exit_ = s.give(0, "smoke")
    s.meet("biter")
    s.fight(1, 6)
    seat_pads(driver, s, (0, 1))
    assert (driver.focus.key == card_key(exit_)) == on_the_card


def test_only_the_first_of_several_suggestions_stands_out(driver):
    s = Scenario("E-a", mode="coop")
    s.hero(0, "a", moves=1, level=2)
    s.give(0, "level_up")
    seat_pads(driver, s, (0, 1))
    buttons = driver.scene.prompt.options
    assert {SURE_GAIN, GOOD_TURN, Search()} <= {it.key for it in buttons}
    assert [it.key for it in buttons if it.main] == [SURE_GAIN]


@pytest.mark.parametrize(("boss", "suggested"), [("miser", False), ("tyrant", True)])
def test_buying_is_not_suggested_with_gold_that_the_bosss_weakness_counts(driver, boss, suggested):
    s = party(8, 8, boss=boss)
    s.hero(0, gold=1000)
    seat_pads(driver, s, (0, 1))
    assert (driver.focus.key is Buy) == suggested
