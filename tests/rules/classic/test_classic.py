"""Classic's rules, C1 to C12."""

from collections import Counter

import pytest

import game
from game.rules.cardplay.cards import Omen
from game.rules.classic import events as classic
from game.rules.classic.actions import LootRoom, OpenDoor
from game.rules.core import events as ev
from game.rules.core.actions import Buy, Done, EndTurn, Flee, Give, Lay, Pick
from game.rules.core.refusals import Refusal
from game.text.play.decisions import margin_text
from tests.door_scenario import DESIGNS, ClassicScenario
from tests.kit import BOX
from tests.scenario import names


@pytest.fixture
def s():
    return ClassicScenario()


def test_c1_there_are_168_cards_in_two_decks_and_each_hero_is_dealt_two_of_each():
    world = game.new_game("classic", 6, seed=1).world
    assert set(world.state.decks) == {"door", "treasure"}
    assert len(world.state.cards()) == 168
    for hero in world.heroes:
        assert Counter(world.card(card).deck for card in hero.hand) == {"door": 2, "treasure": 2}
        assert (hero.level, hero.health, hero.moves, hero.gold, hero.at) == (1, 0, 0, 0, None)


@pytest.mark.parametrize(("length", "level", "cards"), [("quick", 4, 7), ("sprint", 7, 10)])
def test_a_shorter_game_starts_higher_and_richer(length, level, cards):
    heroes = game.new_game("classic", seed=1, length=length).world.heroes
    assert {(hero.level, len(hero.hand)) for hero in heroes} == {(level, cards)}


def test_c2_the_first_hero_to_reach_level_10_wins(s):
    s.hero(0, level=9)
    s.open("rat")
    s.fight()
    assert (s.game.winners, s.game.waiting) == ((0,), ())


def test_c3_two_heroes_who_reach_10_by_the_same_kill_both_win(s):
    s.hero(0, level=9)
    s.hero(1, level=9)
    s.has(1, "elf")
    s.open("troll")
    s.hire(1)
    s.fight()
    assert s.game.winners == (0, 1)


def test_c4_the_miracle_gives_every_cleric_a_level_even_the_winning_one(s):
    s.has(1, "cleric")
    s.has(2, "cleric")
    s.hero(2, level=9)
    s.open("miracle")
    assert [hero.level for hero in s.heroes] == [1, 2, 10]
    assert {event.cause for event in s.all(ev.LevelChanged)} == {"miracle"}
    assert s.game.winners == (2,)


def test_c4_the_miracle_acts_even_when_drawn_in_secret(s):
    s.has(1, "cleric")
    s.open()
    s.on_top("miracle")
    s.do(0, LootRoom())
    assert (s.heroes[1].level, names(s.heroes[0].hand), s.discards("door")) == (2, ["blank"], ["miracle"])


def test_c4_the_miracle_is_in_no_opening_hand():
    for seed in range(40):
        world = game.new_game("classic", 6, seed).world
        assert any(isinstance(world.card(card), Omen) for card in world.state.decks["door"].pile)


def test_c4_the_miracle_may_lie_anywhere_in_the_deck():
    in_the_top_half = set()
    for seed in range(12):
        world = game.new_game("classic", 3, seed).world
        pile = world.state.decks["door"].pile
        in_the_top_half.add(any(isinstance(world.card(card), Omen) for card in pile[len(pile) // 2 :]))
    assert in_the_top_half == {True, False}


def test_c5_a_monster_behind_the_door_is_fought_at_once(s):
    orc = s.open("orc")
    assert s.last(classic.DoorOpened).card == orc
    assert s.state.battle.foes == (orc,)


def test_c5_a_curse_behind_the_door_strikes_and_the_turn_goes_on(s):
    s.hero(0, level=3)
    s.open("demote")
    assert (s.heroes[0].level, s.discards("door")) == (2, ["demote"])
    assert LootRoom() in s.game.legal(0)


def test_c5_anything_else_goes_to_the_hand_and_may_be_played(s):
    elf = s.open("elf")
    assert s.heroes[0].hand == (elf,)
    assert Lay(elf) in s.game.legal(0)


def test_c5_items_may_be_laid_and_sold_before_opening(s):
    s.lay(0, "crown")
    s.do(0, *s.legal(0, Buy))
    assert s.heroes[0].level == 2
    assert OpenDoor() in s.game.legal(0)


def test_c6_with_no_monster_behind_the_door_you_may_fight_one_from_your_hand(s):
    orc, ring = s.give(0, "orc", "ring")
    assert s.game.why_not(0, Pick(orc)) is Refusal.NOT_NOW
    s.open()
    assert s.game.why_not(0, Pick(ring)) is Refusal.NOT_NOW
    s.pick(0, orc)
    assert s.state.battle.foes == (orc,)


def test_c6_after_a_monster_there_is_no_looking_for_trouble(s):
    s.hero(0, level=2)
    s.give(0, "orc")
    s.open("rat")
    s.fight()
    assert not s.legal(0, Pick | LootRoom)


def test_c7_a_win_gives_the_treasure_and_no_second_door_card(s):
    s.hero(0, level=5)
    s.open("orc")
    s.fight()
    assert names(s.heroes[0].hand) == ["pebble", "pebble"]


def test_c7_a_hero_who_met_no_monster_draws_a_second_door_card_in_secret(s):
    s.open()
    orc = s.on_top("orc")
    assert orc not in repr(s.do(0, LootRoom()))
    assert orc in s.heroes[0].hand


def test_c7_a_monster_that_turns_out_friendly_gives_a_door_card_and_no_treasure(s):
    s.play(0, "friend", s.open("troll"))
    s.fight()
    assert (s.heroes[0].level, names(s.heroes[0].hand)) == (1, ["blank"])


def test_c7_a_hero_who_fled_takes_nothing(s):
    s.lose_to("orc", roll=6)
    assert s.heroes[0].hand == ()
    assert EndTurn() in s.game.legal(0)


@pytest.mark.parametrize("card", ["flute", "poison"])
def test_c7_a_monster_that_is_removed_or_killed_outright_gives_treasure_and_no_door_card(card):
    s = ClassicScenario(designs={"poison": BOX.cards["poison"]} | DESIGNS)
    s.play(0, card, s.open("orc"))
    s.fight()
    assert names(s.heroes[0].hand) == ["pebble", "pebble"]


def test_c8_the_turn_ends_with_charity(s):
    s.hero(0, level=2)
    s.hero(1, level=2)
    s.give(0, *["pebble"] * 4)
    s.quiet_turn()
    assert {give.to for give in s.legal(0, Give)} == {2}


def test_c9_an_elf_helper_gains_a_level_for_each_monster_killed(s):
    s.has(1, "elf")
    s.hero(1, level=7)
    s.open("dragon")
    rat = s.give(0, "rat")
    s.play(0, "wander")
    s.pick(0, rat)
    s.hire(1)
    s.fight()
    assert [hero.level for hero in s.heroes] == [4, 9, 1]


def test_c9_a_wandering_monster_comes_from_the_hand_of_whoever_plays_the_card(s):
    rat = s.open("rat")
    assert s.play_refusal(1, "wander") is Refusal.NO_MONSTER_IN_HAND
    orc = s.give(1, "orc")
    s.play(1, "wander")
    s.pick(1, orc)
    assert s.state.battle.foes == (rat, orc)
    assert orc not in s.heroes[1].hand


def test_c10_heroes_who_cannot_win_must_flee_and_the_monsters_are_discarded(s):
    rat = s.open("rat")
    s.fight()
    assert not s.all(ev.DiceRolled)
    assert s.legal(0, Flee | EndTurn) == [Flee(rat)]
    s.flee(6)
    assert (s.state.monsters, s.discards("door")) == ((), ["rat"])


@pytest.mark.parametrize(("level", "words"), [(7, "Winning by 3"), (4, "Losing on a tie"), (2, "Losing by 2")])
def test_a_fight_without_dice_has_a_margin(s, level, words):
    s.hero(0, level=level)
    s.open("orc")
    assert (s.tally.margin, s.tally.odds, margin_text(s.tally)) == (level - 4, level > 4, words)


def test_c11_the_dead_keep_race_class_and_level_and_their_items_are_discarded(s):
    s.hero(0, level=4)
    s.has(0, "dwarf", "thief", "sword", "gloom")
    s.lose_to("reaper")
    hero = s.heroes[0]
    assert (hero.level, names(hero.roles), names(hero.curses)) == (4, ["dwarf", "thief"], ["gloom"])
    assert (hero.carried, hero.worn, s.discards("treasure")) == ((), (), ["sword"])


def test_c11_each_other_hero_takes_a_card_highest_level_first_and_the_rest_are_discarded(s):
    s.hero(2, level=2)
    ring, crown, _ = s.give(0, "ring", "crown", "helmet")
    s.lose_to("reaper")
    assert s.view.step.order == (2, 1)
    for seat, card in ((2, crown), (1, ring)):
        s.pick(seat, card)
        assert Lay(card) in s.game.legal(seat)
        s.do(seat, Done())
    assert [hero.hand for hero in s.heroes] == [(), (ring,), (crown,)]
    assert s.discards("treasure") == ["helmet"]


def test_c11_a_die_settles_ties_and_is_rolled_again_on_a_tie(s):
    s.give(0, "ring")
    s.open("reaper")
    s.fight()
    s.dice(1, 3, 3, 2, 5)
    s.do(0, *s.legal(0, Flee))
    assert s.last(classic.HandLaidOut).order == (2, 1)


def test_c12_the_dead_are_reborn_at_once_with_nothing_and_may_help_in_the_next_fight(s):
    s.lose_to("reaper")
    assert (s.heroes[0].alive, s.heroes[0].hand) == (True, ())
    s.end_turn()
    s.open("orc")
    s.hire(0)
    assert s.state.battle.helpers == (0,)


def test_c12_the_reborn_get_no_charity_until_they_draw_two_of_each_at_their_next_turn(s):
    s.hero(1, level=3)
    s.hero(2, level=2)
    s.give(1, *["pebble"] * 4)
    s.lose_to("reaper")
    s.end_turn()
    s.quiet_turn()
    assert {give.to for give in s.legal(1, Give)} == {2}
    s.do(1, s.legal(1, Give)[0])
    s.do(2, Done())
    s.quiet_turn()
    assert sorted(names(s.heroes[0].hand)) == ["blank", "blank", "pebble", "pebble"]
    assert s.board.newborn == ()


def test_r5_with_no_door_card_left_the_turn_goes_on(s):
    s.deck("door")
    s.do(0, OpenDoor())
    s.do(0, LootRoom())
    assert EndTurn() in s.game.legal(0)
