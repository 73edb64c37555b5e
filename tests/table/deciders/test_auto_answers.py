"""Who is not troubled with a question."""

import pytest

from game.rules.cardplay.playing import IncomingCurse
from game.rules.core.actions import Fight, Pass
from game.rules.fight.stand import DiceLie, LastChance
from game.table.deciders.auto_answers import auto_answer
from tests.kit import MIRROR_BOX
from tests.scenario import Scenario


def is_asked(scenario, seat, secretive=False):
    assert seat in scenario.game.waiting
    return auto_answer(scenario.game, seat, secretive) != Pass()


def rolled(level, monster, dice, card, holder):
    scenario = Scenario()
    scenario.hero(0, level=level)
    scenario.give(holder, card)
    scenario.meet(monster)
    scenario.roll(*dice)
    assert isinstance(scenario.game.step, DiceLie)
    return scenario


@pytest.mark.parametrize(
    ("level", "monster", "dice", "holder", "asked"),
    [
        (4, "orc", (2, 3), 0, True),
        (1, "orc", (4, 6), 0, False),  # The best that one die could do is a tie.
        (2, "orc", (4, 6), 0, True),
        (1, "troll", (1, 6), 0, False),
        (4, "orc", (3, 2), 0, False),
        (4, "orc", (3, 2), 1, True),
        (8, "orc", (6, 5), 1, True),  # A tie is enough for the monsters.
        (9, "orc", (6, 5), 1, False),
        (4, "orc", (2, 3), 1, False),
    ],
)
def test_a_die_is_asked_about_only_where_changing_it_could_turn_the_fight_ones_way(level, monster, dice, holder, asked):
    assert is_asked(rolled(level, monster, dice, "reroll", holder), holder) == asked
    for card in ("reroll", "sword"):
        assert is_asked(rolled(level, monster, dice, card, holder), holder, secretive=True) == asked
    assert not is_asked(rolled(level, monster, dice, "sword", holder), holder)


@pytest.mark.parametrize(("level", "asked"), [(5, True), (4, False)])
def test_a_hidden_hand_is_taken_to_change_two_dice_at_most(level, asked):
    scenario = Scenario()
    scenario.hero(0, level=level)
    scenario.give(0, "pebble", "pebble", "pebble")
    scenario.meet("hydra")
    scenario.roll(2, 5, 5)
    assert is_asked(scenario, 0, secretive=True) == asked


def test_a_hidden_hand_is_not_asked_for_what_the_backs_of_its_cards_rule_out():
    assert not is_asked(rolled(4, "orc", (2, 3), "wound", 0), 0, secretive=True)
    for card, asked in (("mirror", True), ("coin", True), ("sword", False)):
        scenario = Scenario(box=MIRROR_BOX)
        scenario.give(1, card)
        scenario.give(0, "wound")
        scenario.do(0, next(it for it in scenario.game.legal(0) if getattr(getattr(it, "target", 0), "seat", 0) == 1))
        assert isinstance(scenario.game.step, IncomingCurse)
        assert is_asked(scenario, 1, secretive=True) == asked


def last_chance(level, monster, *cards, helping=False):
    scenario = Scenario()
    scenario.hero(0, level=level)
    for card in cards:
        scenario.give(1, card)
    scenario.meet(monster)
    if helping:
        scenario.hire(1)
    scenario.do(0, Fight())
    assert isinstance(scenario.game.step, LastChance)
    return scenario


@pytest.mark.parametrize(("card", "asked"), [("sword", False), ("potion", True)])
def test_r25_neither_a_helper_nor_the_rival_of_a_leader_is_asked_with_nothing_to_play(card, asked):
    assert is_asked(last_chance(2, "orc", card, helping=True), 1) == asked
    assert is_asked(last_chance(9, "orc", card), 1) == asked


@pytest.mark.parametrize(("card", "asked"), [("huge", False), ("tiny", True), ("wander", True), ("twin", True)])
def test_r25_a_lost_fight_asks_only_who_could_save_it_or_add_a_monster(card, asked):
    assert is_asked(last_chance(1, "troll", card), 1) == asked


def test_r25_a_hidden_hand_always_gets_the_last_chance_unless_it_is_empty():
    assert is_asked(last_chance(1, "troll", "sword"), 1, secretive=True)
    assert not is_asked(last_chance(4, "orc"), 1, secretive=True)
