"""Every number in a fight has a cause on the screen, and the stakes are known before the press."""

from pygame import Color

from game.rules.core import actions as act
from game.rules.quest.actions import CallBoss
from game.table.questions.card_uses import card_use
from game.ui.paint.theme import MONSTER_RED
from game.ui.play.overlays.hud.hand import card_key
from tests.door_scenario import ClassicScenario
from tests.kit import box_with, mod, room
from tests.scenario import Scenario
from tests.ui.driver import Mouse
from tests.ui.performer import perform


def test_the_box_has_the_whole_prize_and_the_cost(driver):
    s = Scenario()
    s.meet("pinata", "orc")
    driver.sit_at(s)
    assert driver.shows("Win: 2 levels, 3 Treasures, 200 gold")
    assert driver.shows("Lose: 1 heart, flee on 5+")


def test_the_call_gives_both_strengths_and_the_boss_fight_is_for_the_game(driver):
    s = Scenario()
    s.tune(resolve_a_defeat=3)
    s.hero(0, level=10)
    s.board.boss_defeats = 1
    driver.sit_at(s, people=(0, 1))
    driver.focus.key = CallBoss()
    driver.frame()
    assert driver.shows("at level 20, against your 13.")
    s.do(0, CallBoss())
    driver.sit_at(s, people=(0, 1))
    assert driver.shows("Win: Pip wins the game!") and driver.shows("Lose: 1 heart, flee on 5+")


def test_a_boss_fight_of_release_1_says_when_it_no_longer_wins_the_game(driver):
    s = Scenario()
    s.tune(levels_lost_to_boss=1, one_card_for_the_boss=False)
    s.hero(0, level=10)
    s.do(0, CallBoss())
    driver.sit_at(s, people=(0, 1))
    assert driver.shows("Win: Pip wins the game!") and driver.shows("Lose: 1 heart, 1 level")

    s.play(0, "demote", on=0)
    driver.sit_at(s, people=(0, 1))

    assert driver.shows("Win: 1 level Not the game: that takes level 10")


def test_a_hero_asked_to_help_is_told_that_it_would_end_the_game(driver):
    s = ClassicScenario()
    s.hero(0, level=9)
    s.open("troll")
    s.do(0, act.AskHelp(act.Offer()))
    driver.sit_at(s, people=(0, 1, 2))
    assert driver.shows("Win: Pip wins the game!")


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

    assert driver.shows("Needs 6 or more Usually 5, +1 halfling If caught (83%), Pip dies!")
    assert driver.shows("Saves you")
    Mouse(driver).choose(s.legal(0, act.Flee)[0])
    driver.frame(0.3)
    assert driver.shows("Pip runs for it Needs 6 or more Usually 5, +1 halfling")


def test_the_room_and_the_sources_of_dice_and_ties_are_named(driver):
    s = Scenario(rooms={"a": "den"}, box=box_with(room("den", mod("monster_dice"), mod("search"))))
    s.has(0, "warrior")
    s.meet("orc")
    driver.sit_at(s)
    assert driver.shows("den Monsters roll 1 extra die.") and not driver.shows("to search")
    assert driver.shows("+1 den") and driver.shows("ties warrior")


def test_an_empty_side_says_who_emptied_it(driver):
    s = Scenario()
    flute, orc = s.give(0, "flute"), s.meet("orc")
    driver.sit_at(s, people=(0, 1))
    perform(driver, Mouse(driver), act.Play(flute, act.OnMonster(orc)))
    driver.wait()
    assert driver.shows("orc is gone Pip used flute. No monster is left to fight.")


def test_a_power_goes_by_its_own_name_in_the_sum(driver):
    s = Scenario()
    s.has(1, "thief")
    s.meet("orc")
    s.invoke(1, "stab")
    driver.sit_at(s, people=(0, 1))
    assert driver.shows("\N{MINUS SIGN}2 stab")


def test_a_card_in_focus_takes_the_place_of_the_monster(driver):
    s = Scenario()
    potion = s.give(0, "potion")
    s.meet("coach")
    driver.paints = True
    driver.sit_at(s)
    driver.focus.key = act.Fight()
    card = driver.spot("monsters").rect
    canvas = driver.frame()
    foot = canvas.px(card.centerx), canvas.px(card.bottom - 22)
    assert canvas.surface.get_at(foot) == Color(MONSTER_RED)

    driver.focus.key = card_key(potion)

    assert driver.frame().surface.get_at(foot).r < 60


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


def test_the_dial_counts_the_threat_that_will_strike_once_help_is_settled(driver):
    s = Scenario(mode="coop")
    s.hero(0, level=5)
    s.threats("huge")
    s.meet("rat")
    assert s.tally.odds > 0.9
    driver.sit_at(s, people=(0, 1))
    assert driver.shows("Then huge strikes") and "28%" in driver.written

    Mouse(driver).choose(act.Pass())
    driver.wait()

    assert s.board.threats == () and "28%" in driver.written and not driver.shows("Then huge strikes")


def test_each_die_of_danger_has_its_cause(driver):
    s = Scenario(mode="coop")
    s.hero(1, level=7)
    s.meet("troll")
    s.join(1)
    driver.sit_at(s, people=(0, 1))
    assert driver.shows("+1 Rank") and driver.shows("+3 Helper's rank") and driver.shows("+5 dice")


def test_a_boss_beaten_below_level_ten_in_a_game_of_release_1_is_explained_afterwards(driver):
    s = Scenario()
    s.tune(levels_lost_to_boss=1, one_card_for_the_boss=False)
    s.hero(0, level=10)
    s.has(0, "pike", "crown", "armour", "ring", "ring", "ring")
    s.do(0, CallBoss())
    s.play(0, "demote", on=0)
    s.dice(6, 1)
    driver.sit_at(s, people=(0, 1))

    perform(driver, Mouse(driver), act.Fight())
    driver.wait()

    assert driver.shows("Pip beats the Boss, but below level 10 that is no victory.")


def test_three_lines_of_a_rooms_rules_fit_under_the_doom_track(driver):
    step = room("step", mod("no_help"), mod("loot"))
    s = Scenario(mode="coop", rooms={"a": "step"}, box=box_with(step))
    s.meet("orc")
    driver.sit_at(s)
    assert driver.shows("step No helpers, except against the Boss. +1 Treasure for a win.")
