"""Dice, reach, levels and defeat (Q15 to Q21)."""

from collections import Counter

import pytest

from game import Refusal
from game.rules.core.actions import AskHelp, Discard, Flee, Offer, OnDie, Pass, Play
from game.rules.core.events import DiceRolled, FightSettled, FleeRolled, HeroMoved
from game.rules.quest.actions import Go
from tests.scenario import HEROES, Scenario, names


def rollers(s):
    return [die.seat for die in s.last(DiceRolled).dice]


def test_q15_each_hero_and_each_monster_adds_a_d6():
    s = Scenario()
    s.meet("orc", "rat")
    s.hire(1)
    s.fight(1, 2, 3, 4)
    assert rollers(s) == [0, 1, None, None]
    assert s.last(FightSettled) == FightSettled(0, (1,), 2 + 3, 5 + 7, won=False, boss=False)


@pytest.mark.parametrize(("foe", "dice"), [("hydra", [0, 0, None, None]), ("statue", [0, 0])])
def test_q15_cards_add_and_remove_dice(foe, dice):
    s = Scenario()
    s.has(0, "lucky_die")
    s.meet(foe)
    s.roll()
    assert rollers(s) == dice


@pytest.mark.parametrize("seat", [0, 1])
def test_q15_from_roll_to_result_only_a_die_may_be_changed(seat):
    s = Scenario()
    elf = s.has(seat, "elf")
    reroll, *_ = s.give(seat, "reroll", "level_up", "wound", "potion", "huge", "wizard")
    s.meet("orc")
    s.roll()
    assert s.game.legal(seat) == [Pass(), Play(reroll, OnDie(0)), Play(reroll, OnDie(1))]
    assert s.game.why_not(seat, Discard(elf)) is Refusal.DICE_ARE_ROLLED


def test_q15_a_card_drawn_while_the_dice_lie_opens_no_way_round_that():
    s = Scenario()
    s.give(1, "wound")
    s.meet("orc")
    s.roll()
    s.play(1, "fortune", on=OnDie(0))
    assert s.legal(1, Play) == []


def test_q15_a_die_cannot_be_changed_before_the_roll_or_after_the_result():
    s = Scenario()
    s.meet("troll")
    assert s.play_refusal(0, "reroll") is Refusal.DICE_NOT_ROLLED
    s.fight()
    assert s.play_refusal(0, "reroll", on=OnDie(0)) is Refusal.DICE_NOT_ROLLED


def test_q15_changed_dice_decide_the_fight_and_each_change_may_be_answered():
    s = Scenario()
    s.meet("rat")
    s.roll(6, 2, 5)
    s.do(0, Pass())
    s.play(1, "nudge", on=OnDie(0))
    assert s.tally.odds == 0
    s.play(0, "reroll", on=OnDie(0))
    s.let_lie()
    assert s.last(FightSettled) == FightSettled(0, (), 6, 3, won=True, boss=False)


@pytest.mark.parametrize(("owner", "dice"), [(0, [0, 0, 1, None]), (1, [0, 1, 1, None])])
def test_q15_an_item_adds_a_die_only_for_the_hero_who_has_it(owner, dice):
    s = Scenario()
    s.has(owner, "lucky_die")
    s.meet("troll")
    s.hire(1)
    s.roll()
    assert rollers(s) == dice


def test_q15_a_die_played_for_the_heroes_is_the_fighters_to_roll():
    s = Scenario()
    s.meet("troll")
    s.hire(1)
    s.play(0, "spare_die", on=HEROES)
    s.roll()
    assert Counter(rollers(s)) == {0: 2, 1: 1, None: 1}


def test_q16_a_helper_comes_from_the_same_or_an_adjacent_room():
    s = Scenario(players=4)
    for seat, room in [(1, "a"), (2, "b"), (3, "c")]:
        s.hero(seat, at=room)
    s.meet("troll")
    s.do(0, AskHelp(Offer()))
    assert s.game.waiting == (1, 2)


def test_q16_moving_in_to_help_is_free():
    s = Scenario("E-aLb")
    s.hero(1, at="b")
    s.meet("troll")
    s.hire(1)
    assert s.last(HeroMoved) == HeroMoved(1, (2, 0), (1, 0), "help", "locked", 0)
    assert s.heroes[1].moves == 3


@pytest.mark.parametrize(("sign", "adjacent"), [("-", True), ("+", True), ("L", True), ("H", True), ("#", False)])
def test_q17_any_link_but_a_wall_is_the_reach_of_help_and_one_shots(sign, adjacent):
    s = Scenario(f"E-a{sign}b")
    s.hero(0, health=3)
    s.hero(1, at="b")
    s.meet("troll")
    assert s.refusal(0, AskHelp(Offer())) is (None if adjacent else Refusal.NOBODY_IN_REACH)
    assert s.play_refusal(1, "potion", on=HEROES) is (None if adjacent else Refusal.OUT_OF_REACH)
    assert s.play_refusal(1, "bandage", on=0) is (None if adjacent else Refusal.OUT_OF_REACH)


def test_q17_enhancers_twins_wanderers_and_curses_reach_everywhere():
    s = Scenario()
    s.hero(1, at="c")
    orc = s.meet("orc")
    troll = s.on_top("troll")
    for design, target in [("huge", orc), ("twin", orc), ("wander", None), ("gloom", 0)]:
        s.play(1, design, on=target)
    assert s.strengths == (-2, 9 + 9 + 10)
    assert s.state.battle.foes[-1] == troll


def test_q17_after_a_win_the_helper_stays():
    s = Scenario()
    s.meet("orc")
    s.hire(1)
    s.fight()
    assert (s.where(1), s.state.battle) == ("a", None)


def test_q17_a_card_brings_a_distant_helper():
    s = Scenario()
    s.hero(1, at="c")
    s.meet("troll")
    assert s.play_refusal(1, "horn") is Refusal.NOT_THE_FIGHTER
    s.play(0, "horn")
    s.hire(1)
    assert (s.where(1), s.last(HeroMoved).why, s.strengths) == ("a", "effect", (2, 10))


def test_q18_a_formidable_monster_is_worth_2_levels_alone():
    s = Scenario()
    s.hero(0, level=2)
    s.meet("dragon")
    s.fight(6, 1)
    assert s.heroes[0].level == 4


@pytest.mark.parametrize(
    ("foes", "race", "gains"),
    [
        (["dragon"], "dwarf", [1, 1]),
        (["dragon", "rat"], "dwarf", [2, 1]),
        (["dragon", "dragon"], "dwarf", [3, 1]),
        (["orc"], "elf", [1, 1]),
        (["orc", "rat"], "elf", [2, 1]),
        (["dragon"], "elf", [1, 1]),
    ],
)
def test_q18_a_helper_gains_one_level_at_most_for_a_formidable_monster_or_as_an_elf(foes, race, gains):
    s = Scenario()
    s.hero(0, level=2)
    s.has(1, race)
    s.meet(*foes)
    s.hire(1)
    s.fight(6, 6, 1, 1)
    assert [s.heroes[0].level - 2, s.heroes[1].level - 1] == gains


@pytest.mark.parametrize("level", [9, 10])
def test_q19_helping_never_gives_level_10_nor_takes_it(level):
    s = Scenario()
    s.hero(1, level=level)
    s.meet("dragon")
    s.hire(1)
    s.fight()
    assert [hero.level for hero in s.heroes] == [2, level]


@pytest.mark.parametrize(("gear", "health"), [("helmet", 3), ("armour", 2)])
def test_q20_bad_stuff_that_cannot_apply_is_one_extra_hit(gear, health):
    s = Scenario()
    s.has(0, gear)
    s.meet("hatter")
    s.fight()
    s.flee(1)
    assert s.heroes[0].health == health
    assert "helmet" not in names(s.heroes[0].carried)


def test_q20_a_hero_killed_by_bad_stuff_dies_in_the_monsters_room():
    s = Scenario()
    s.hero(0, health=2)
    s.meet("biter")
    s.fight()
    s.flee(1)
    assert (s.heroes[0].alive, [pile.at for pile in s.board.piles]) == (False, [s.places["a"]])


def test_q20_the_extra_hit_falls_on_the_hero_who_was_caught():
    s = Scenario()
    s.meet("hatter")
    s.hire(1)
    s.fight(1, 1, 6)
    s.flee(6, seat=0)
    s.flee(1, seat=1)
    assert [hero.health for hero in s.heroes] == [3, 2]


def test_q21_losing_costs_each_hero_1_health_and_each_chooses_a_retreat():
    s = Scenario()
    s.meet("troll")
    s.hire(1)
    s.fight(1, 1, 6)
    s.flee(6, seat=0)
    s.flee(1, seat=1)
    s.go("b", seat=0)
    s.go("E", seat=1)
    assert [(s.where(seat), hero.health, hero.moves) for seat, hero in enumerate(s.heroes)] == [
        ("b", 3, 0),
        ("E", 3, 3),
    ]


def test_q21_a_hero_killed_by_the_defeat_does_not_roll_but_the_helper_does():
    s = Scenario()
    s.hero(0, health=1)
    troll = s.meet("troll")
    s.hire(1)
    s.fight(1, 1, 6)
    assert (s.heroes[0].alive, s.game.waiting, s.legal(1, Flee)) == (False, (1,), [Flee(troll)])
    assert s.all(FleeRolled) == []


def test_q21_the_retreat_is_to_an_explored_adjacent_room_at_no_cost():
    s = Scenario(
        """
          x
          |
        E-aLb
        | #
        c-d
        """
    )
    s.meet("troll")
    s.fight()
    s.flee(6)
    assert {action.to for action in s.legal(0, Go)} == {s.places["E"], s.places["b"]}
    s.go("b")
    assert s.last(HeroMoved) == HeroMoved(0, (1, 0), (2, 0), "flee", "locked", 0)


def test_q21_with_no_such_room_it_is_to_the_entrance():
    s = Scenario("E-a#b")
    s.monster("troll", "b")
    s.play(0, "shortcut")
    s.go("b")
    s.fight()
    s.flee(6)
    assert s.where(0) == "E"


def test_q21_the_fighters_moves_are_spent_for_good():
    s = Scenario("E-a")
    s.meet("troll")
    s.fight()
    s.flee(6)
    s.lay(0, "boots")
    assert (s.heroes[0].moves, s.legal(0, Go)) == (0, [])
    assert s.play_refusal(0, "coffee")


def test_q21_a_monster_in_the_refuge_is_fought_next_turn():
    s = Scenario()
    rat = s.monster("rat", "b")
    s.meet("troll")
    s.fight()
    s.flee(6)
    s.go("b")
    assert s.state.battle is None
    s.end_turn()
    s.end_turn()
    assert s.state.battle.foes == (rat,)


def test_q21_survivors_keep_their_enhancers_and_twins_are_discarded():
    s = Scenario("E-a")
    orc = s.meet("orc")
    s.play(1, "huge", on=orc)
    s.play(1, "twin", on=orc)
    s.fight()
    s.flee(6)
    s.flee(6)
    assert s.discards("twist") == ["twin"]
    s.end_turn()
    s.go("a")
    assert s.strengths == (1, 9)
