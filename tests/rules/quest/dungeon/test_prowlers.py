"""The monsters that appear after each round (Q42)."""

import pytest

from game.rules.core.actions import Done
from game.rules.core.events import CardsDrawn, MonsterAppeared
from game.rules.core.options import Options
from game.table.dealing import deal
from tests.scenario import Scenario, names


def prowled(players, layout="E-a-b-c-d-e-f-g-h", **options):
    s = Scenario(layout, players=players, **options)
    s.tune(prowlers_from=1)
    return s


def counts(s, rounds):
    found = []
    for _ in range(rounds):
        s.end_round()
        while Done() in s.game.legal(owner := s.game.waiting[0]):
            s.do(owner, Done())
        found.append(len(s.state.monsters))
    return found


@pytest.mark.parametrize("mode", ["versus", "coop"])
def test_q42_none_come_in_the_first_rounds(mode):
    s = Scenario(mode=mode)
    s.tune(prowlers_from=3, calm_rounds=0)
    assert (s.game.round, counts(s, 3)) == (1, [0, 0, 1])


def test_q42_none_come_until_the_calm_rounds_are_over():
    s = prowled(3)
    s.tune(calm_rounds=2)
    assert counts(s, 4) == [0, 0, 1, 2]


@pytest.mark.parametrize(
    ("options", "calm"),
    [
        ({"mode": "coop"}, 5),
        ({"mode": "coop", "length": "quick"}, 0),
        ({"mode": "coop", "adventure": "two_keys"}, 0),
        ({"mode": "versus"}, 0),
    ],
)
def test_q42_only_a_standard_party_in_the_random_dungeon_has_calm_rounds(options, calm):
    assert deal(Options(**options), seed=1).world.box.tuning.calm_rounds == calm


@pytest.mark.parametrize(
    ("players", "expected"), [(2, [1, 2, 2]), (3, [1, 2, 3, 3]), (5, [2, 4, 5, 5]), (6, [3, 6, 6])]
)
def test_q42_one_comes_for_every_two_heroes_while_the_heroes_outnumber_the_monsters(players, expected):
    assert counts(prowled(players), len(expected)) == expected


@pytest.mark.parametrize(("first", "expected"), [(0, [0, 0, 1]), (2, [0, 1, 1])])
def test_q42_they_come_only_as_a_round_ends(first, expected):
    s, found = prowled(3), []
    s.state.first = first
    s.end_round()
    before = len(s.state.monsters)
    for _ in range(3):
        s.end_turn()
        found.append(len(s.state.monsters) - before)
    assert found == expected


@pytest.mark.parametrize("seed", range(3))
def test_q42_they_appear_only_in_empty_rooms(seed):
    s = prowled(6, "E-a-b-c", seed=seed)
    s.hero(1, at="a")
    s.monster("orc", "c")
    s.end_round()
    assert [s.where(it.monster) for it in s.all(MonsterAppeared)] == ["b"]


def test_q42_a_prowler_has_an_owner_and_the_rank_of_the_hero_whose_turn_it_is():
    s = prowled(2)
    s.hero(1, level=4)
    s.deck("monster", ["troll", "rat"])
    s.end_turn()
    s.dice(6, 1)
    s.end_turn()
    assert [(*names([it.card]), it.colour) for it in s.state.monsters] == [("troll", 0)]
    assert CardsDrawn(0, "twist", 1, "owner") in s.events


@pytest.mark.parametrize(
    ("held", "second_hero", "left"), [("abcd", "E", "bcd"), ("abc", "E", "abc"), ("abcd", "e", "abcd")]
)
def test_q42_the_oldest_monster_of_a_siege_leaves(held, second_hero, left):
    s = prowled(2, "  a\n  |\nb-E-c-e\n  |\n  d")
    for room in held:
        s.monster("rat", room)
    s.hero(1, at=second_hero)
    s.end_round()
    assert "".join(s.where(it.card) for it in s.state.monsters) == left
