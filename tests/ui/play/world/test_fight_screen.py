"""A fight is staged in its room. Its stakes are known before the press, and each number's cause is a press away."""

import pytest

from game.rules.core import actions as act
from game.rules.core import events as ev
from game.rules.quest.actions import CallBoss
from game.rules.quest.events import ThreatPlayed
from game.table.questions.card_uses import card_use
from game.table.table_settings import TableSettings
from game.text.language import percent
from game.text.teaching.lessons import IDEAS
from game.ui.play.overlays.hud.hand import card_key
from game.ui.play.overlays.tabletop import THE_BOARD
from game.ui.play.world.fight import throw
from game.ui.play.world.frame import room_key
from tests.door_scenario import ClassicScenario
from tests.kit import box_with, mod, room
from tests.scenario import Scenario
from tests.ui.driver import Mouse
from tests.ui.performer import perform


def sums(driver):
    """The words of the sheet of sums, which is opened and closed again."""
    Mouse(driver).choose("the_sums")
    words = " ".join(driver.words_of(driver.dialog))
    Mouse(driver).back()
    return words


def notes(driver):
    return [words for _rect, words in driver.focus.notes]


def test_the_camera_moves_into_the_room_and_the_board_can_be_looked_at_in_mid_fight(driver):
    s = Scenario()
    s.meet("orc")
    driver.sit_at(s)
    top = driver.scene.table.top
    assert top.fight.in_view and not driver.spot(room_key((0, 0)))
    Mouse(driver).choose(THE_BOARD)
    driver.frame(1)
    assert not top.is_close and driver.spot(room_key((0, 0)))
    Mouse(driver).choose(THE_BOARD)
    driver.frame(1)
    assert top.fight.in_view


@pytest.mark.parametrize(("level", "late"), [(4, True), (1, False)])
def test_dice_land_on_what_was_rolled_and_in_a_close_fight_the_last_lands_late(driver, level, late):
    s = Scenario()
    s.hero(0, level=level)
    s.meet("orc")
    s.dice(5, 2)
    driver.sit_at(s)
    driver.scene.sitting.act(0, act.Fight())
    landings = {}
    while len(landings) < 2:
        driver.frame(0.02)
        if (beat := driver.scene.director.playback.beat) and isinstance(beat.event, ev.DiceRolled):
            (ours,), (theirs,) = throw.dice_of(driver.scene.table.top.fight.shown, beat)
            landings = {die.value: beat.elapsed for die in (ours, theirs) if die.landed == 1} | landings
    assert (landings[5] - landings[2] > 0.5) is late


def test_the_chips_have_the_whole_prize_and_the_cost(driver):
    s = Scenario()
    s.meet("pinata", "orc")
    driver.sit_at(s)
    assert driver.shows("2 levels 3 Treasures 200 gold") and driver.shows("Defeat: \N{MINUS SIGN}1 heart")
    assert "Win: 2 levels, 3 Treasures, 200 gold Lose: 1 heart, flee on 5+" in sums(driver)


def test_the_call_gives_both_strengths_and_the_boss_fight_is_for_the_game(driver):
    s = Scenario()
    s.tune(resolve_a_defeat=3)
    s.hero(0, level=10)
    s.board.boss_defeats = 1
    driver.sit_at(s, people=(0, 1))
    driver.focus.key = CallBoss()
    driver.frame()
    assert driver.shows("of strength 20,") and driver.shows("your 13.")
    s.do(0, CallBoss())
    driver.sit_at(s, people=(0, 1))
    assert driver.shows("Wins the game!") and driver.shows("Pip faces the Boss!")
    assert "Win: Pip wins the game! Lose: 1 heart, flee on 5+" in sums(driver)


def test_a_boss_fight_of_release_1_says_when_it_no_longer_wins_the_game(driver):
    s = Scenario()
    s.tune(levels_lost_to_boss=1, one_card_for_the_boss=False)
    s.hero(0, level=10)
    s.do(0, CallBoss())
    driver.sit_at(s, people=(0, 1))
    assert driver.shows("Wins the game!") and "Lose: 1 heart, 1 level" in sums(driver)

    s.play(0, "demote", on=0)
    driver.sit_at(s, people=(0, 1))

    assert driver.shows("Not the game: that takes level 10") and not driver.shows("Wins the game!")


def test_a_hero_asked_to_help_is_told_that_it_would_end_the_game(driver):
    s = ClassicScenario()
    s.hero(0, level=9)
    s.open("troll")
    s.do(0, act.AskHelp(act.Offer()))
    driver.sit_at(s, people=(0, 1, 2))
    assert driver.shows("Pip would win the game!") and "Win: Pip wins the game!" in sums(driver)


def test_nobody_is_said_to_die_in_a_fight_that_they_have_not_joined(driver):
    s = ClassicScenario()
    s.open("reaper")
    s.do(0, act.AskHelp(act.Offer()))
    driver.sit_at(s, people=(0, 1, 2))
    assert driver.shows("If caught, Pip dies!") and not driver.shows("die!")


def test_five_bidders_see_what_being_caught_would_cost(driver):
    s = Scenario(players=6)
    s.meet("biter")
    s.do(0, act.AskHelp(act.Offer(picks=(1,))))
    driver.sit_at(s, people=range(6))
    assert driver.shows("If caught: Lose")


def test_a_flight_warns_of_death_and_marks_the_cure(driver):
    s = Scenario()
    s.hero(0, health=2)
    s.has(0, "halfling")
    s.give(0, "bandage")
    s.meet("biter")
    driver.sit_at(s, people=(0, 1))
    assert driver.shows("If caught, Pip dies!")

    s.fight()
    driver.sit_at(s)

    assert driver.shows("Roll 6 or more to escape If caught (83%), Pip dies!") and "Usually 5, +1 halfling" in sums(
        driver
    )
    assert driver.shows("Saves you")
    Mouse(driver).choose(s.legal(0, act.Flee)[0])
    driver.frame(0.3)
    assert driver.shows("Pip runs for it Roll 6 or more to escape")


def test_the_room_and_the_sources_of_dice_and_ties_are_named(driver):
    s = Scenario(rooms={"a": "den"}, box=box_with(room("den", mod("monster_dice"), mod("search"))))
    s.has(0, "warrior")
    s.meet("orc")
    driver.sit_at(s)
    assert driver.shows("Wins ties") and driver.shows("den +1") and "warrior" in notes(driver)
    words = sums(driver)
    assert "+1 den" in words and "ties warrior" in words and "to search" not in words


def test_an_empty_side_says_what_has_gone(driver):
    s = Scenario()
    flute, orc = s.give(0, "flute"), s.meet("orc")
    s.give(1, "wander")  # So that the rival is asked, and the fight stays on the screen.
    driver.sit_at(s, people=(0, 1), table_settings=TableSettings(last_chance=None))
    perform(driver, Mouse(driver), act.Play(flute, act.OnMonster(orc)))
    driver.wait()
    assert driver.shows("gone") and "gone orc" in sums(driver)


def test_a_power_goes_by_its_own_name_in_the_sum(driver):
    s = Scenario()
    s.has(1, "thief")
    s.meet("orc")
    s.invoke(1, "stab")
    driver.sit_at(s, people=(0, 1))
    assert "stab" in notes(driver) and "\N{MINUS SIGN}2 stab" in sums(driver)


def test_a_card_in_focus_is_shown_whole_and_hides_no_figure(driver):
    s = Scenario()
    potion = s.give(0, "potion")
    s.meet("coach")
    driver.paints = True
    driver.sit_at(s)
    driver.focus.key = act.Fight()
    canvas = driver.frame()
    places = [*driver.scene.table.top.fight._figures.areas.values(), driver.scene.table.layout.minimap]
    before = [canvas.surface.get_at(canvas.pixels(it).center) for it in places]

    driver.focus.key = card_key(potion)

    after = [driver.frame().surface.get_at(canvas.pixels(it).center) for it in places]
    assert after[:-1] == before[:-1] and after[-1] != before[-1]


def test_forecasts_are_coloured_by_the_holders_interest(driver):
    s = ClassicScenario()
    s.hero(0, level=6)
    own = s.give(0, "potion", "huge")
    rivals = s.give(1, "huge", "wander", "rat")[:2]
    s.open("orc")
    driver.sit_at(s, people=(0, 1, 2))
    assert [card_use(driver.scene.now, card)[1:3] for card in own] == [("Win by 5", "good"), ("Lose by 3", "bad")]

    s.do(0, act.Fight())
    driver.sit_at(s, people=(1,))

    assert [card_use(driver.scene.now, card)[1:3] for card in rivals] == [("Lose by 3", "good"), ("+1 monster", "good")]


def test_the_odds_count_the_threat_that_will_strike_once_help_is_settled(driver):
    s = Scenario(mode="coop")
    s.hero(0, level=5)
    s.threats("huge")
    s.meet("rat")
    assert s.tally.odds > 0.9
    driver.sit_at(s, people=(0, 1))
    assert "huge" in driver.band.words and "28%" in driver.written

    driver.scene.commands.act(act.Pass(), 1)
    driver.wait()

    assert s.board.threats == () and "28%" in driver.written and not driver.band.words


def test_the_odds_do_not_jump_back_while_the_threat_that_they_count_is_played(driver):
    s = Scenario(mode="coop")
    s.hero(0, level=5)
    s.threats("huge")
    s.meet("rat")
    unthreatened = percent(s.tally.odds)
    driver.sit_at(s, people=(0, 1))
    driver.scene.commands.act(act.Pass(), 1)
    played = False
    while beat := (driver.frame(0.2) and driver.scene.director.playback.beat):
        played |= isinstance(beat.event, ThreatPlayed)
        assert unthreatened not in driver.written
    assert played and any(driver.frame(1) and driver.shows(IDEAS["strike"].words) for _second in range(60))


def test_each_die_of_danger_has_its_cause(driver):
    s = Scenario(mode="coop")
    s.hero(1, level=7)
    s.meet("troll")
    s.join(1)
    driver.sit_at(s, people=(0, 1))
    assert driver.shows("Rank +1 Helper's rank +3") and "+1 Rank +3 Helper's rank Total 10 + 5 dice" in sums(driver)


def test_a_boss_beaten_below_level_ten_in_a_game_of_release_1_is_explained_afterwards(driver):
    s = Scenario()
    s.tune(levels_lost_to_boss=1, one_card_for_the_boss=False)
    s.hero(0, level=10)
    s.has(0, "pike", "crown", "armour", "ring", "ring", "ring")
    s.do(0, CallBoss())
    s.play(0, "demote", on=0)
    s.dice(6, 1)
    driver.sit_at(s, people=(0, 1))

    driver.scene.sitting.act(0, act.Fight())
    while not driver.shows("Pip beats the Boss, but below level 10 that is no victory."):
        assert not driver.scene.asking
        driver.frame(0.1)


def test_a_room_with_rules_has_a_chip_that_tells_them(driver):
    step = room("step", mod("no_help"), mod("loot"))
    s = Scenario(mode="coop", rooms={"a": "step"}, box=box_with(step))
    s.meet("orc")
    driver.sit_at(s)
    assert driver.shows("No helpers") and "step" in notes(driver) and not driver.shows("step")
    assert "step. No helpers, except against the Boss. +1 Treasure for a win." in sums(driver)


def test_no_roll_to_flee_is_promised_while_a_fatal_wound_is_shown(driver):
    s = Scenario()
    s.hero(0, health=1)
    s.meet("troll")
    driver.sit_at(s)
    driver.scene.sitting.act(0, act.Fight())
    words = []
    while driver.scene.now.view.heroes[0].alive:
        driver.frame(0.1)
        words.append(driver.shows("Roll 5 or more"))
    assert words and not any(words)
