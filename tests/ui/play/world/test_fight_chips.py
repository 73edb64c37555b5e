"""The rule that decides a fight, and what it really has at stake, can be read before anyone commits."""

import pytest

from game.rules.core import actions as act
from game.rules.effects.on_heroes import Levels
from game.rules.effects.on_possessions import LoseCards, LoseItem
from game.table.table_settings import TableSettings
from game.ui.play.world.grid.stage import GridStage
from tests.door_scenario import ClassicScenario, GridScenario
from tests.kit import box_with, mod, monster, room
from tests.scenario import Scenario
from tests.ui.play.world.test_fight_screen import sums

MINUS = "\N{MINUS SIGN}"


@pytest.mark.parametrize("mode", ["versus", "coop"])
def test_the_monsters_name_and_the_rules_in_force_stay_while_others_are_asked(driver, mode):
    box = box_with(monster("mimic", 4, mod("gear_ignored"), mod("no_help")), room("museum", mod("no_one_shots")))
    s = Scenario(mode=mode, rooms={"a": "museum"}, box=box)
    s.hero(0, level=3)
    s.has(0, "sword")
    s.give(1, "huge", "hex")
    s.meet("mimic")
    if mode == "versus":
        s.do(0, act.Fight())
    driver.sit_at(s, people=(0, 1), table_settings=TableSettings(last_chance=None))
    assert driver.band and driver.shows("No helpers No one-shots Gear ignored") and "mimic" in driver.written


def test_an_ability_and_a_bonus_that_the_heros_plate_lacks_give_their_conditions(driver):
    s = Scenario(box=box_with(monster("banshee", 4, mod("monster_strength", 4, hero="elf"), tags=("undead",))))
    s.has(0, "elf", "cleric")
    s.meet("banshee")
    driver.sit_at(s)
    assert driver.shows("Pip 1 +3 against undead") and driver.shows("+4 against Elves")
    assert "Its ability. It gets +4 strength against Elves." in sums(driver)


def test_a_penalty_for_winning_is_told(driver):
    s = Scenario(box=box_with(monster("sulker", 1, on_kill=(LoseItem("any"),))))
    s.has(0, "sword")
    s.meet("sulker")
    driver.sit_at(s)
    assert driver.shows("Even if you win: Lose an item.")


def test_a_fight_with_no_escape_tells_what_being_caught_does(driver):
    s = Scenario(box=box_with(monster("count", 4, mod("flee", -2), bad_stuff=(Levels(-2), LoseItem("best")))))
    s.hero(0, level=4)
    s.has(0, "sword")
    s.meet("count")
    driver.sit_at(s)
    assert driver.shows(f"Defeat: {MINUS}1 heart No escape! If caught: Lose 2 levels. Lose your best gear.")


def test_the_chance_and_cost_of_a_flight_come_before_giving_up(driver):
    s = ClassicScenario()
    s.hero(0, level=2)
    s.open("troll")
    driver.sit_at(s, people=(0, 1, 2))
    assert s.state.battle.stage == "open" and driver.shows("Escape: 33% If caught: Lose 1 level.")


@pytest.mark.parametrize(("level", "words"), [(3, "1 level each"), (9, "Level 10!")])
def test_the_levels_of_a_formidable_monster_are_accounted_for(driver, level, words):
    s = Scenario()
    s.hero(0, level=level)
    s.meet("dragon")
    s.hire(1)
    driver.sit_at(s, people=(0, 1))
    assert driver.shows(words) and driver.shows("Bořek gets 1 level") == (level == 9)


def test_a_hunter_is_said_to_give_no_level(driver):
    s = Scenario(mode="coop")
    s.hunter("orc", "a", 8)
    s.go("a")
    driver.sit_at(s, people=(0, 1))
    assert driver.shows("Hunters give no level")


@pytest.mark.parametrize(("level", "tied"), [(4, True), (5, False)])
def test_who_wins_ties_is_told_when_a_tie_decides(driver, level, tied):
    s = ClassicScenario()
    s.hero(0, level=level)
    s.open("orc")
    driver.sit_at(s, people=(0, 1, 2))
    assert driver.shows("Wins ties") == tied


@pytest.mark.parametrize(("at", "words"), [((4, 4), "must leave the exit and return!"), ((4, 3), "can take the exit!")])
def test_a_hero_who_reached_the_top_on_the_exit_is_told_to_come_back_to_it(driver, at, words):
    s = GridScenario()
    s.hero(0, level=10, at=at)
    driver.sit_at(s, people=(0, 1))
    assert GridStage().warning(driver.scene.now) == f"Pip {words}"


def test_like_penalties_of_two_monsters_are_added_up(driver):
    s = Scenario(
        box=box_with(monster("one", 9, bad_stuff=(LoseCards(3),)), monster("two", 9, bad_stuff=(LoseCards(),)))
    )
    s.give(0, *["coin"] * 4)
    s.meet("one", "two")
    driver.sit_at(s)
    assert driver.shows("If caught: Discard 4 cards.") and not driver.shows("Discard a card.")


def test_the_level_that_grids_boss_takes_is_part_of_being_caught(driver):
    s = GridScenario()
    s.hero(0, level=10, at=(4, 3))
    s.hide("troll", (4, 4))
    s.move(1, (4, 4))
    driver.sit_at(s, people=(0, 1))
    assert s.state.battle.boss and driver.shows("If caught: Lose 2 levels.")


@pytest.mark.parametrize("rules", [(), (mod("help_from_afar"),)])
def test_help_from_afar_is_told_as_a_rule(driver, rules):
    s = Scenario(box=box_with(monster("crier", 9, *rules)))
    s.meet("crier")
    driver.sit_at(s)
    assert driver.shows("Help from anywhere") == bool(rules)


@pytest.mark.parametrize(("level", "words"), [(8, "Pip needs one kill!"), (10, "")])
def test_nobody_needs_a_kill_once_the_game_is_won(driver, level, words):
    s = ClassicScenario()
    s.hero(0, level=9)
    s.hero(1, level=level)
    driver.sit_at(s, people=(0, 1, 2))
    assert driver.scene.table._stage.warning(driver.scene.now) == words
