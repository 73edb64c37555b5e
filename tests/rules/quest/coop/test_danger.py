"""Danger dice, and help that runs out (Q44)."""

import pytest

from game import Refusal
from game.rules.core.actions import AskHelp, Offer
from game.rules.core.events import DiceRolled
from game.rules.core.ruleset import Danger
from game.rules.quest.survey import QuestSurvey
from tests.kit import box_with, monster
from tests.rules.quest.coop.party import coop, keep_the_loot
from tests.scenario import HEROES, Scenario

RANKED = box_with(*(monster(f"level_{level}", level) for level in (5, 6, 10, 11)))


def dice(s):
    return len(s.tally.monsters.rollers)


def help_once(s, room, helper=1):
    s.meet("rat", room=room)
    s.join(helper)
    s.fight(6, 6, 1, 1)
    keep_the_loot(s)


@pytest.mark.parametrize(("levels", "count"), [([5], 1), ([6], 2), ([10], 2), ([11], 3), ([5, 6, 11], 6)])
def test_q44_a_monster_rolls_a_die_for_each_rank_that_it_has(levels, count):
    s = coop(box=RANKED)
    s.meet(*(f"level_{level}" for level in levels))
    s.join()
    s.roll()
    assert [die.seat for die in s.last(DiceRolled).dice] == [0] + [None] * count


def test_q44_an_enhancer_does_not_change_its_rank():
    s = coop(box=RANKED)
    foe = s.meet("level_6")
    s.join()
    s.play(0, "tiny", on=foe)
    assert dice(s) == 2


@pytest.mark.parametrize(("design", "count"), [("hydra", 2), ("statue", 0)])
def test_q44_a_monsters_own_dice_count_as_well(design, count):
    s = coop()
    s.meet(design)
    assert dice(s) == count


@pytest.mark.parametrize(("level", "more"), [(3, 1), (4, 2), (6, 2), (7, 3)])
def test_q44_the_monsters_gain_dice_equal_to_the_helpers_rank(level, more):
    s = coop()
    s.hero(1, level=level)
    s.meet("troll", "rat")
    foreseen = s.view.tally(with_helper=1)
    s.join(1)
    assert (dice(s), s.tally) == (3 + more, foreseen)
    assert s.view.causes().danger == (Danger("rank", 1), Danger("helper", more))


def test_q44_rivals_face_no_danger_dice_and_are_never_winded():
    s = Scenario()
    s.hero(1, level=7)
    s.meet("troll")
    s.hire(1)
    assert (dice(s), QuestSurvey(s.view).is_winded(1)) == (1, False)


def test_q44_a_hero_who_has_helped_is_winded():
    s = coop()
    help_once(s, "a")
    s.meet("troll", room="b")
    assert (s.game.waiting, s.refusal(0, AskHelp(Offer()))) == ((0,), Refusal.WINDED)
    assert [QuestSurvey(s.view).is_winded(seat) for seat in (0, 1)] == [False, True]


def test_q44_other_allies_can_still_help_and_the_winded_can_throw_in_cards():
    s = coop(players=3)
    s.hero(2, at="c")
    help_once(s, "a")
    s.meet("troll", room="b")
    assert s.game.waiting == (2,)
    s.join(2)
    assert s.play_refusal(1, "potion", on=HEROES) is None


def test_q44_a_hero_is_winded_until_their_own_turn():
    s, winded = coop(players=3), []
    help_once(s, "a", helper=2)
    for _ in range(3):
        s.end_turn()
        winded.append(QuestSurvey(s.view).is_winded(2))
    assert winded == [True, False, False]


def test_q44_declining_to_help_winds_nobody():
    s = coop()
    s.meet("troll")
    s.join()
    assert not QuestSurvey(s.view).is_winded(1)


def test_q46_a_knack_lets_a_hero_help_a_second_time_and_no_third():
    s = coop()
    s.knack(1, "stamina")
    help_once(s, "a")
    assert not QuestSurvey(s.view).is_winded(1)
    help_once(s, "b")
    assert QuestSurvey(s.view).is_winded(1)
