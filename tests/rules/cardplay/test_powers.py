"""The powers of races and classes (R14, Q22)."""

import pytest

from game import Refusal
from game.rules.core.actions import Buy, Discard, Fight, Invoke, OnDie, OnMonster, Pass, Pick
from game.rules.core.events import FightSettled, FleeRolled, PowerRolled
from game.rules.quest.actions import Go, MakeDeal
from tests.scenario import Scenario, names


def playing(role, layout="E-a-b-c", **options):
    s = Scenario(layout, **options)
    s.has(0, role)
    return s


def test_r14_one_item_that_a_halfling_sells_counts_double():
    s = playing("halfling")
    s.hero(0, gold=0)
    sword, ring, other_ring = s.give(0, "sword", "ring", "ring")
    assert s.refusal(0, Buy(1, (ring,))) is Refusal.NOT_ENOUGH_GOLD
    assert s.refusal(0, Buy(2, (sword, ring))) is Refusal.NOT_ENOUGH_GOLD
    s.do(0, Buy(2, (sword, ring, other_ring)))
    assert s.heroes[0].level == 3


def test_r14_a_halfling_doubles_once_a_turn():
    s = playing("halfling")
    s.hero(0, gold=0)
    first, second = s.give(0, "sword", "sword")
    s.do(0, Buy(1, (first,)))
    assert s.refusal(0, Buy(1, (second,))) is Refusal.NOT_ENOUGH_GOLD
    s.end_turn()
    s.end_turn()
    assert s.refusal(0, Buy(1, (second,))) is None


def test_r14_a_halfling_doubles_one_sale_for_coin_too():
    s = playing("halfling", rooms={"a": "pawnshop"})
    rings = s.give(0, "ring", "ring")
    s.go("a")
    s.do(0, MakeDeal())
    for ring in rings:
        s.do(0, Pick(ring))
    assert s.heroes[0].gold == 300 + 800 + 400


@pytest.mark.parametrize(("role", "won"), [("warrior", True), ("wizard", False)])
def test_r14_a_warrior_wins_ties(role, won):
    s = playing(role)
    s.meet("rat")
    s.fight()
    assert s.last(FightSettled).won is won


def test_r14_a_warrior_discards_up_to_three_cards_a_fight_for_one_each():
    s = playing("warrior")
    s.meet("rat")
    for _ in range(3):
        s.invoke(0, "rage")
    assert (s.strengths, s.discards("twist")) == ((4, 1), ["coin"] * 3)
    assert s.power_refusal(0, "rage") is Refusal.USED_UP
    s.fight()
    s.meet("orc", room="b")
    assert (s.strengths, s.power_refusal(0, "rage")) == ((2, 4), None)


def test_r14_a_warrior_rages_only_as_fighter_or_helper():
    s = Scenario()
    s.has(1, "warrior")
    assert s.power_refusal(1, "rage") is Refusal.NO_FIGHT
    s.meet("troll")
    assert s.power_refusal(1, "rage") is Refusal.NOT_THE_FIGHTER
    s.hire(1)
    s.invoke(1, "rage")
    assert s.strengths == (3, 10)


def test_r14_a_dead_helpers_rage_counts_no_more():
    s = Scenario(players=3)
    s.has(1, "warrior")
    s.meet("troll")
    s.hire(1)
    s.invoke(1, "rage")
    s.play(2, "doom", on=1)
    assert s.strengths == (1, 10)


def test_r14_a_class_discarded_in_mid_fight_takes_its_bonus_with_it():
    s = Scenario()
    warrior = s.has(0, "warrior")
    s.meet("orc")
    s.invoke(0, "rage")
    s.do(0, Discard(warrior))
    assert (s.strengths, s.power_refusal(0, "rage")) == ((1, 4), Refusal.NOT_NOW)


def test_r14_a_power_is_paid_from_the_hand_or_from_play():
    s = playing("warrior")
    coin, (sword, elf) = s.give(0, "coin"), s.has(0, "sword", "elf")
    s.has(0, "gloom")
    s.meet("orc")
    s.do(0, Invoke("rage"))
    assert s.legal(0, Pick) == [Pick(coin), Pick(sword), Pick(elf)]
    s.do(0, Pick(sword))
    assert (s.strengths, s.discards("treasure")) == ((1 - 3 + 1, 4), ["sword"])


def test_r14_a_power_needs_a_card_that_is_not_promised():
    s = playing("warrior")
    ring = s.has(0, "ring")
    s.meet("troll")
    s.hire(1, items=(ring,))
    assert s.refusal(0, Invoke("rage")) is Refusal.NEEDS_A_CARD


def test_r14_thinking_better_of_a_power_costs_nothing():
    s = playing("elf")
    coin = s.give(0, "coin")
    s.do(0, Invoke("sprint"))
    s.do(0, Pass())
    assert (s.heroes[0].hand, s.heroes[0].moves, s.refusal(0, Invoke("sprint"))) == ((coin,), 3, None)


def test_r14_a_wizard_discards_up_to_three_cards_for_one_each_to_flee():
    s = playing("wizard")
    s.meet("troll", "orc")
    assert s.power_refusal(0, "fly") is Refusal.NOT_FLEEING
    s.fight()
    for _ in range(3):
        s.invoke(0, "fly")
    assert s.power_refusal(0, "fly") is Refusal.USED_UP
    s.flee(2)
    s.flee(1)
    assert [(it.bonus, it.escaped) for it in s.all(FleeRolled)] == [(3, True), (3, False)]


def test_r14_a_wizard_discards_a_whole_hand_to_remove_a_monster_for_its_treasure_and_no_level():
    s = playing("wizard")
    s.give(0, "coin", "coin", "coin", "coin")
    troll = s.meet("troll")
    s.do(0, Invoke("charm", OnMonster(troll)))
    assert s.heroes[0].hand == ()
    s.fight()
    assert (s.heroes[0].level, names(s.heroes[0].hand)) == (1, ["pebble"] * 3)


def test_r14_a_wizard_needs_three_cards_in_hand_for_that():
    s = playing("wizard")
    s.give(0, "coin", "coin")
    s.has(0, "ring")
    s.meet("troll")
    assert s.refusal(0, Invoke("charm")) is Refusal.NEEDS_THREE_CARDS


def test_r14_a_cleric_discards_up_to_three_cards_for_three_each_against_undead():
    s = playing("priest")
    s.meet("ghost")
    for _ in range(3):
        s.invoke(0, "turn")
    assert (s.strengths, s.power_refusal(0, "turn")) == ((10, 4), Refusal.USED_UP)


def test_r14_a_clerics_bonus_needs_an_undead_monster_in_the_fight():
    s = playing("priest")
    ghost, _ = s.meet("ghost", "orc")
    s.invoke(0, "turn")
    s.play(0, "flute", on=ghost)
    assert (s.strengths, s.power_refusal(0, "turn")) == ((1, 4), Refusal.WRONG_MONSTER)


def test_r14_a_thief_gives_a_fighter_minus_two_once_a_fight():
    s = Scenario()
    s.has(1, "thief")
    s.meet("orc")
    s.invoke(1, "stab")
    assert (s.strengths, s.power_refusal(1, "stab")) == ((-1, 4), Refusal.USED_UP)


def test_r14_a_thief_cannot_backstab_from_afar_or_in_a_fight_of_their_own():
    s = playing("thief")
    s.has(1, "thief")
    s.hero(1, at="c")
    s.meet("orc")
    assert s.power_refusal(1, "stab") is Refusal.OUT_OF_REACH
    assert s.power_refusal(0, "stab") is Refusal.NOTHING_TO_DO


def test_r14_a_thief_steals_a_small_item_on_four_or_more_once_a_turn():
    s = playing("thief")
    sword, ring, anvil = s.has(1, "sword", "ring", "anvil")
    s.dice(4)
    s.invoke(0, "steal", on=1)
    assert s.game.legal(0) == [Pick(sword), Pick(ring)]
    s.do(0, Pick(sword))
    assert [hero.carried for hero in s.heroes] == [(sword,), (ring, anvil)]
    assert s.power_refusal(0, "steal") is Refusal.USED_UP


@pytest.mark.parametrize(("level", "after"), [(3, 2), (1, 1)])
def test_r14_a_thief_who_misses_loses_a_level(level, after):
    s = playing("thief")
    s.hero(0, level=level)
    ring = s.has(1, "ring")
    s.dice(3)
    s.invoke(0, "steal", on=1)
    assert (s.heroes[0].level, s.heroes[1].carried) == (after, (ring,))


def test_r14_a_thief_needs_a_small_carried_item_in_reach():
    s = playing("thief", players=3)
    s.has(1, "anvil")
    s.give(1, "ring")
    s.has(2, "ring")
    s.hero(2, at="b")
    assert s.power_refusal(0, "steal", on=1) is Refusal.NOTHING_TO_STEAL
    assert s.power_refusal(0, "steal", on=2) is Refusal.OUT_OF_REACH


def test_r14_a_wizards_head_start_does_nothing_for_the_other_hero():
    s = playing("wizard")
    s.has(1, "wizard")
    s.meet("troll")
    s.hire(1)
    s.fight(1, 1, 6)
    s.invoke(0, "fly")
    s.flee(4, seat=0)
    s.flee(4, seat=1)
    assert [event.escaped for event in s.all(FleeRolled)] == [True, False]


def test_r14_each_thief_has_a_backstab_of_their_own():
    s = Scenario(players=3)
    s.has(1, "thief")
    s.has(2, "thief")
    s.meet("orc")
    s.invoke(1, "stab")
    s.invoke(2, "stab")
    assert s.strengths == (1 - 2 - 2, 4)


def test_r29_nobody_steals_in_a_fight_or_from_a_fighter():
    s = playing("thief")
    s.has(0, "ring")
    s.has(1, "thief", "ring")
    s.meet("orc")
    assert s.power_refusal(0, "steal", on=1) is s.power_refusal(1, "steal", on=0) is Refusal.IN_A_FIGHT


@pytest.mark.parametrize(("roll", "moves"), [(4, 4), (5, 3), (10, 3)])
def test_q22_a_power_costs_a_card_and_works_on_a_d10_of_your_level_or_less(roll, moves):
    s = playing("elf")
    s.hero(0, level=4)
    s.dice(roll)
    s.invoke(0, "sprint")
    assert s.last(PowerRolled) == PowerRolled(0, roll, 4, moves == 4)
    assert (s.heroes[0].moves, s.discards("twist")) == (moves, ["coin"])


def test_q22_a_power_is_tried_once_a_turn_even_if_it_fails():
    s = playing("elf")
    s.dice(10)
    s.invoke(0, "sprint")
    assert s.power_refusal(0, "sprint") is Refusal.USED_UP
    s.end_turn()
    assert s.power_refusal(0, "sprint") is Refusal.NOT_YOUR_TURN
    s.end_turn()
    assert s.power_refusal(0, "sprint") is None


def test_q22_race_and_class_each_have_their_own_power():
    s = playing("elf")
    s.has(0, "priest")
    s.hero(1, health=2, at="a")
    s.invoke(0, "sprint")
    s.invoke(0, "cure", on=1)
    assert (s.heroes[0].moves, s.heroes[1].health) == (4, 3)


def test_q22_a_power_that_would_do_nothing_is_refused():
    s = playing("priest")
    s.hero(1, health=2, at="b")
    assert s.power_refusal(0, "cure", on=0) is Refusal.FULL_HEALTH
    assert s.power_refusal(0, "cure", on=1) is Refusal.OUT_OF_REACH


def test_q22_a_short_teleport_goes_through_a_wall_for_no_move():
    s = playing("dwarf", "E-a#b-c")
    s.hero(0, at="a")
    s.invoke(0, "dig")
    assert s.legal(0, Go) == [s.to("E"), s.to("b")]
    s.go("b")
    assert (s.where(0), s.heroes[0].moves) == ("b", 3)


def test_q22_a_lure_brings_the_weakest_monster_of_a_near_room_to_fight():
    s = playing("warrior", "E-a-b-c-d")
    s.hero(0, at="a")
    _, rat, _ = s.monster("troll", "c"), s.monster("rat", "c"), s.monster("orc", "d")
    s.invoke(0, "taunt")
    assert s.legal(0, Go) == [s.to("c")]
    s.go("c")
    assert (s.state.battle.foes, s.where(rat)) == ((rat,), "a")


def test_q22_a_reroll_is_used_while_the_dice_lie():
    s = playing("halfling")
    s.meet("rat")
    assert s.power_refusal(0, "luck") is Refusal.DICE_NOT_ROLLED
    s.roll(1, 3)
    s.dice(1, 5)
    s.invoke(0, "luck", on=OnDie(0))
    s.let_lie()
    assert s.last(FightSettled) == FightSettled(0, (), 6, 4, won=True, boss=False)


def test_r25_a_power_reopens_the_last_chance():
    s = Scenario(players=3)
    s.has(2, "thief")
    s.meet("orc")
    s.do(0, Fight())
    s.do(1, Pass())
    s.invoke(2, "stab")
    s.do(0, Fight())
    assert s.game.waiting == (1, 2)
