"""What a choice risks or costs is on the screen before the press."""

import pytest

from game.rules.core import events as ev
from game.rules.effects.on_fights import Strengthen
from game.rules.effects.on_heroes import Hurt
from game.table.band.band import Price
from game.table.questions.for_an_ally import GOOD_TURN
from game.text.play import stakes
from game.text.play.decisions import question_text
from game.ui.play.playback.beats import is_caught_anyway
from game.ui.play.world.frame import room_key
from game.ui.play.world.place_panel import monster_remarks
from tests.kit import box_with, mod, one_shot, room
from tests.scenario import Scenario
from tests.table.band.test_huddle import Table
from tests.table.questions.test_forecasts import seen
from tests.ui.play.test_couch import seat_pads


@pytest.mark.parametrize(
    ("level", "health", "last_space", "warning"),
    [
        (1, 4, True, None),
        (1, 3, False, "Defeat can kill!"),
        (1, 1, False, "Defeat means death!"),
        (1, 3, True, "Defeat can kill, and end the game!"),
        (1, 1, True, "Defeat ends the game!"),
        (40, 1, True, None),
    ],
)
def test_a_room_warns_of_a_defeat_that_could_kill(level, health, last_space, warning):
    s = Scenario(mode="coop")
    s.hero(0, level=level, health=health)
    s.board.doom = (s.game.world.box.tuning.track - 1) * last_space
    s.monster("biter", "a")
    now = seen(s)
    lines = [words for words, _colour in monster_remarks(now, s.places["a"])]
    assert [it for it in lines if it.startswith("Defeat")] == [warning] * bool(warning)
    s.go("a")
    told = [it.words for it in stakes.fight_lines(seen(s).names)]
    assert ("A death ends the game!" in told) == (last_space and health < 4)


def test_a_warning_leaves_room_for_the_odds_against_many_monsters(driver):
    s = Scenario(mode="coop")
    s.hero(0, health=1)
    for design in ("biter", "troll", "orc"):
        s.monster(design, "a")
    pad, _ally = seat_pads(driver, s, (0, 1))
    pad.press("down")
    driver.focus.key = room_key(s.places["a"])
    driver.frame(1.5)
    driver.frame(1)
    assert driver.shows("Defeat means death!") and driver.shows("alone: 0%")


def test_with_no_escape_nobody_is_told_to_run_and_the_cause_is_named():
    s = Scenario(rooms={"a": "bog"}, mode="coop", box=box_with(room("bog", mod("flee", -3))))
    s.board.helps = (1,)
    s.meet("troll")
    button, names = Table(s.game).band.panel(0).button, seen(s).names
    assert button.label == "Take the blow" and "bog: \N{MINUS SIGN}3 to flee" in button.tip
    assert "bog: \N{MINUS SIGN}3 to flee" in [it.words for it in stakes.brief_lines(names, None, [])[1]]
    assert [it.cause for it in stakes.brief_lines(names, None, [])[1] if it.words == "No escape!"] == ["bog"]
    s.fight()
    assert question_text(0, seen(s).names) == "No escape!"
    s.flee(6)
    assert is_caught_anyway(s.last(ev.FleeRolled))


def test_a_rooms_deal_takes_the_row_of_a_gift(driver):
    s = Scenario(rooms={"a": "shop"}, mode="coop")
    s.hero(0, "a", gold=100)
    s.has(0, "pike", "sword")
    s.give(0, "sword")
    s.knack(0, "shove")
    seat_pads(driver, s, (0, 1))
    assert GOOD_TURN in {it.key for it in driver.scene.prompt.options} and driver.shows("Deal")


def test_a_lures_picker_does_not_say_go(driver):
    s = Scenario()
    s.hero(0, "a")
    s.monster("orc", "b")
    s.monster("orc", "c")
    s.play(0, "bait")
    driver.sit_at(s)
    assert driver.spot(room_key(s.places["c"])).verb == "Call it"


def test_a_tile_shows_the_heart_that_it_costs_and_is_not_green_while_the_fight_stays_lost():
    s = Scenario(mode="coop", box=box_with(one_shot("bees", Strengthen(8), Hurt(1))))
    bees, potion = s.give(1, "bees"), s.give(1, "potion")
    s.meet("troll")
    table = Table(s.game)
    assert (table.tile(1, bees).price, table.tile(1, bees).tone) == (
        Price(words="\N{MINUS SIGN}1", icon="icons/heart"),
        "good",
    )
    assert (table.tile(1, potion).price, table.tile(1, potion).tone) == (None, "plain")
    assert table.tile(1, potion).tag.endswith("short")


def test_four_people_still_see_the_prize_the_cost_and_the_threat(driver):
    s = Scenario(mode="coop", players=4)
    s.hero(0, level=6)
    s.board.helps = (1, 2, 3)
    s.give(1, "potion")
    s.give(2, "potion", "spare_die", "tiny")
    s.give(3, "potion")
    s.threats("huge")
    s.meet("orc")
    s.join()
    seat_pads(driver, s, (0, 1, 2, 3))
    assert [it for it in ("1 level", "Treasure", "Defeat: \N{MINUS SIGN}1 heart", "+5") if not driver.shows(it)] == []
