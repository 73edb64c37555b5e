"""Monsters that suit the hero who meets them (Q40, Q41)."""

import pytest

from game.content import shipped
from game.rules.quest import ranks
from game.rules.quest.actions import CallBoss, Search
from tests.kit import box_with, monster
from tests.scenario import Scenario, names

RANKED = box_with(monster("giant", 11), monster("titan", 12))


def with_deck(level, pile, discards=(), layout="a-E-x", **options):
    s = Scenario(layout, box=RANKED, **options)
    s.hero(0, level=level)
    s.deck("monster", pile, discards)
    return s


def foes(s):
    return names(s.state.battle.foes)


def test_q40_the_ranks_of_heroes_and_monsters():
    assert [ranks.of_hero(level) for level in range(1, 11)] == [1] * 3 + [2] * 3 + [3] * 4
    assert [ranks.of_monster(level) for level in range(1, 21)] == [1] * 5 + [2] * 5 + [3] * 10


@pytest.mark.parametrize("mode", ["versus", "coop"])
@pytest.mark.parametrize(("level", "met"), [(3, "orc"), (4, "troll"), (7, "giant")])
def test_q40_a_new_monster_is_the_first_in_the_deck_of_the_heros_rank(level, met, mode):
    pile = ["rat", "dragon", "titan", "orc", "giant", "troll"]
    s = with_deck(level, pile, mode=mode)
    s.go("x")
    assert (foes(s), names(s.state.decks["monster"].pile)) == ([met], [it for it in pile if it != met])


@pytest.mark.parametrize(("discards", "met"), [(["troll", "giant"], "giant"), (["troll"], "orc")])
def test_q40_else_it_is_from_the_discards_and_else_any(discards, met):
    s = with_deck(7, ["rat", "orc"], discards)
    s.go("x")
    assert (foes(s), s.discards("monster")) == ([met], ["troll"])


def test_q40_the_rank_is_of_the_hero_whose_turn_it_is():
    s = with_deck(9, ["rat", "giant"])
    s.end_turn()
    s.go("x")
    assert foes(s) == ["rat"]


def test_q40_an_ambush_and_a_swapped_monster_are_of_that_rank_too():
    s = with_deck(7, ["titan", "giant", "rat"])
    s.hero(0, at="a")
    s.dice(1)
    s.do(0, Search())
    assert foes(s) == ["giant"]
    s.play(1, "swap", on=s.state.battle.foes[0])
    assert foes(s) == ["titan"]


def test_q40_the_boss_is_of_rank_three():
    s = with_deck(10, ["giant", "troll", "rat"])
    s.do(0, CallBoss())
    assert foes(s) == ["giant"]


def test_q40_a_wandering_monster_is_still_the_top_card():
    s = with_deck(7, ["titan", "giant", "rat"])
    s.go("x")
    s.play(1, "wander")
    assert foes(s) == ["giant", "rat"]


def test_q41_quests_monsters_are_printed_with_at_most_two_treasures_or_three_if_formidable():
    printed = [card for card in shipped.box().cards.values() if card.deck == "monster"]
    assert [card.id for card in printed if card.treasure > 2 + card.formidable] == []


@pytest.mark.parametrize("rules", ["classic", "grid"])
def test_q41_those_that_classic_and_grid_reuse_keep_their_old_count_there(rules):
    old = {"minor_taur": 3, "bad_hair_day": 3, "knight_shift": 4, "grim_sweeper": 4, "the_landlord": 5}
    assert {name: shipped.box(rules).cards[name].treasure for name in old} == old
