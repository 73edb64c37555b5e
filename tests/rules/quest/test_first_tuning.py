"""Versus under the default values of `Tuning`, which the saves of release 1.0 go on under."""

from functools import partial

from game import Refusal
from game.rules.core.tuning import Tuning
from game.rules.quest.actions import CallBoss, Search
from tests.scenario import EAST, Scenario, names

STRONG = ("pike", "crown", "armour", "ring", "ring")
"""With these a level 10 hero has a strength of 19."""
first = partial(Scenario, tuning=Tuning())


def inside(room="plain", **numbers):
    s = first(rooms={"a": room})
    s.hero(0, at="a", **numbers)
    return s


def search(s, roll):
    s.dice(roll)
    return s.do(0, Search())


def boss_fight(design="rat", *cards):
    s = first("E-a")
    s.hero(0, level=10)
    for card in cards:
        s.has(0, card)
    boss = s.on_top(design)
    s.do(0, CallBoss())
    return s, boss


def test_q6_fights_are_free_and_a_winner_explores_as_often_as_moves_allow():
    s = first("  z\n  |\ny-E-x")
    s.go("x")
    s.fight(6, 1)
    assert s.heroes[0].moves == 2
    s.go("y")
    s.fight(6, 1)
    assert (s.heroes[0].level, s.refusal(0, s.to("z"))) == (3, Refusal.NOT_ENOUGH_MOVES)


def test_q10_the_first_find_ransacks_a_room_and_the_second_loots_it_out():
    s = inside(gold=0)
    for roll, gold in [(2, 0), (3, 100), (4, 100), (5, 200)]:
        search(s, roll)
        assert s.heroes[0].gold == gold
        s.end_round()
    assert s.refusal(0, Search()) is Refusal.LOOTED_OUT


def test_q10_less_than_1_is_an_ambush_too():
    s = inside()
    search(s, 3)
    s.end_round()
    search(s, 1)
    assert s.state.battle


def test_q24_a_new_room_has_arrows_for_four_colours():
    s = first("E-x")
    s.go("x")
    assert sum(side in range(4) for side in s.tile("x").arrows) == 4


def test_q32_losing_costs_the_fighter_a_level_and_clears_the_entrance():
    s, boss = boss_fight("troll")
    s.hero(1, level=2)
    s.hire(1)
    s.play(1, "huge", on=boss)
    s.play(1, "wander")
    s.fight()
    for seat in (0, 0, 1, 1):
        s.flee(6, seat)
    assert [(hero.level, hero.health) for hero in s.heroes] == [(9, 3), (2, 3)]
    assert (s.state.monsters, sorted(s.discards("monster")), s.where(0)) == ((), ["rat", "troll"], "a")
    assert "huge" in s.discards("twist")


def test_q32_a_fighter_cursed_below_10_gets_only_the_levels_and_calls_once_a_turn():
    s, _ = boss_fight("pinata", *STRONG)
    s.play(1, "demote", on=0)
    s.fight(6, 1)
    assert (s.game.waiting, s.heroes[0].level, s.heroes[0].hand, s.heroes[0].gold) == ((0,), 10, (), 300)
    assert s.refusal(0, CallBoss()) is Refusal.ONCE_A_TURN
    s.end_turn()
    s.end_turn()
    s.do(0, CallBoss())
    assert s.strengths == (19, 20)


def test_q32_a_fighter_cursed_to_death_has_lost_to_the_boss():
    s, _ = boss_fight()
    s.play(1, "doom", on=0)
    assert (s.heroes[0].level, s.state.monsters, s.state.active) == (9, (), 1)


def test_q32_a_boss_beaten_below_level_ten_is_only_a_level():
    s, _ = boss_fight("orc")
    assert s.view.prize().winners == (0,)
    s.play(1, "demote", on=0)
    prize = s.view.prize()
    assert (prize.winners, prize.levels, prize.treasure) == ((), {0: 1}, 0)


def test_q32_losing_to_the_boss_costs_a_wound_and_a_level():
    toll = boss_fight("orc")[0].view.defeat(0).toll
    assert (toll.wounds, toll.levels, toll.fatal) == (1, 1, False)


def test_q39_each_lost_boss_fight_adds_2_to_every_later_one_and_to_no_other():
    s = first("E-a", players=4)
    for seat in range(3):
        s.hero(seat, level=10)
        s.do(seat, CallBoss())
        assert s.strengths == (10 + 2 * seat, 20)
        s.fight()
        s.flee(6, seat)
        s.end_turn()
    s.meet("orc")
    assert s.strengths == (1, 4)


def test_there_are_no_ranks_door_hints_or_prowlers():
    s = first("x-E-a-b")
    s.hero(0, level=7)
    s.on_top("troll")
    s.on_top("orc")
    s.go("x")
    assert (names(s.state.battle.foes), s.board.hints) == (["orc"], ())
    s.fight()
    for _ in range(4):
        s.end_round()
    assert s.state.monsters == ()


def test_q24_three_monsters_fill_a_room():
    s = first()
    rats = [s.monster("rat", "b") for _ in range(4)]
    s.arrows(5, b=EAST)
    s.end_turn()
    assert [s.where(rat) for rat in rats] == ["c", "c", "c", "b"]
