"""How the normal bot gets to the Boss, fights it, and keeps a rival from beating it."""

import pytest

from game.rules.cardplay.cards import Deal
from game.rules.core.actions import Accept, AskHelp, Counter, Fight, Invoke, Offer, OnHero, OnMonster, Pass, Play
from game.rules.effects.on_fights import Strengthen
from game.rules.effects.on_heroes import Draw
from game.rules.effects.on_possessions import LoseRole
from game.rules.quest.actions import CallBoss, MakeDeal
from tests import kit
from tests.bots.common.test_bargaining import choice, table
from tests.scenario import HEROES

BOX = kit.box_with(
    kit.one_shot("peel", Strengthen(3), Draw("twist")),
    kit.room("agency", deal=Deal((LoseRole("class"), Draw("twist", 3)))),
)


def champion(layout, at):
    s = table(10, 1, layout=layout)
    s.has(0, "pike", "crown", "armour", "ring", "ring", "ring", "ring")
    s.hero(0, at=at)
    return s


def test_it_plays_a_one_shot_that_also_draws_a_card():
    s = table(4, 1, box=BOX)
    s.hero(1, at="c")
    peel = s.give(0, "peel")
    s.meet("orc")
    assert choice(s) == Play(peel, HEROES)


def test_it_does_not_swap_its_class_for_a_few_twists():
    s = table(3, 3, box=BOX, rooms={"a": "agency"})
    s.hero(0, at="a")
    s.has(0, "warrior")
    assert s.game.why_not(0, MakeDeal()) is None
    assert choice(s) != MakeDeal()


def test_on_a_long_way_home_it_does_not_turn_back_for_loot():
    s = champion("E-a-b-c-d-e-f-g-h-i-j", at="i")
    s.monster("dragon", "j")
    assert choice(s) == s.to("f")


def test_on_the_way_home_it_goes_round_a_monster_that_would_beat_it():
    s = champion("E-a-b\n|   |\nc-d-e", at="b")
    for _ in range(3):
        s.monster("troll", "a")
    assert choice(s) == s.to("c")


def test_on_the_way_home_it_spends_a_card_for_more_moves():
    s = champion("E-a-b-c-d-e", at="e")
    coffee = s.give(0, "coffee")
    s.do(0, choice(s))
    assert choice(s) == Play(coffee)


def test_it_teleports_to_the_room_with_the_shortest_walk_home():
    s = champion("E-a b-f\n|     |\nc-d-e-g", at="f")
    s.has(0, "dwarf")
    s.invoke(0, "dig")
    assert choice(s) == s.to("g")


def test_near_level_ten_it_explores_near_the_entrance():
    s = table(9, 1, layout="E-a-b-c-x\n  |\n  y")
    s.hero(0, at="b")
    s.has(0, "pike", "crown", "armour")
    assert choice(s) == s.to("y")


@pytest.mark.parametrize(("cards", "hinders"), [(5, False), (6, True)])
def test_a_card_that_charity_would_take_is_spent_on_the_leader(cards, hinders):
    s = table(4, 3)
    huge, *_ = s.give(1, "huge", *["elf", "dwarf", "halfling", "thief", "wizard"][: cards - 1])
    rat = s.meet("rat")
    s.do(0, Fight())
    assert choice(s, 1) == (Play(huge, OnMonster(rat)) if hinders else Pass())


@pytest.mark.parametrize(("levels", "answer"), [((6, 7), Accept), ((7, 6), Counter)])
def test_its_help_costs_the_leader_more(levels, answer):
    s = table(*levels)
    s.meet("troll")
    s.do(0, AskHelp(Offer(gold=300)))
    assert isinstance(choice(s, 1), answer)


@pytest.mark.parametrize(("level", "steals"), [(9, True), (10, False)])
def test_a_thief_does_not_gamble_with_level_ten(level, steals):
    s = table(level, 1)
    s.has(0, "thief", "elf")
    s.give(0, "elf")
    s.has(1, "bow")
    assert (choice(s) == Invoke("steal", OnHero(1))) == steals


@pytest.mark.parametrize(("level", "curses"), [(9, False), (10, True)])
def test_it_saves_a_level_curse_until_a_rival_could_call_the_boss(level, curses):
    s = table(3, level)
    demote = s.give(0, "demote")
    assert (choice(s) == Play(demote, OnHero(1))) == curses


def test_its_one_card_against_the_boss_s_fighter_is_its_most_harmful():
    s = champion("E-a", at="E")
    s.give(1, "demote", "potion")
    huge = s.give(1, "huge")
    s.do(0, CallBoss())
    s.do(0, Fight())
    assert choice(s, 1) == Play(huge, OnMonster(s.state.battle.foes[0]))
