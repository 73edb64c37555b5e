"""Owners and the monsters' turn (Q23 to Q26)."""

import pytest

from game.rules.core.events import CardsDrawn, MonsterMoved
from game.rules.quest.events import MonsterDieRolled
from tests.scenario import EAST, NORTH, SOUTH, WEST, Scenario

CORRIDOR = "E-a-b-c-d-e"


def roam(s, **arrows):
    """End the turn, with the monster die showing the colour of these arrows."""
    s.arrows(3, **arrows)
    s.dice(4)
    s.end_turn()


@pytest.mark.parametrize(("colour", "draws"), [(0, [0]), (1, [1]), (2, [])])
def test_q23_the_hero_of_a_new_monsters_colour_draws_a_twist(colour, draws):
    s = Scenario("E-x")
    s.dice(colour + 1)
    s.go("x")
    assert [monster.colour for monster in s.state.monsters] == [colour]
    assert s.all(CardsDrawn) == [CardsDrawn(seat, "twist", 1, "owner") for seat in draws]


def test_q23_a_dead_hero_draws_nothing():
    s = Scenario("E-x")
    s.play(0, "doom", on=1)
    s.dice(2)
    s.go("x")
    assert s.heroes[1].hand == ()


def test_q23_a_wanderer_gets_a_colour_and_a_twin_none():
    s = Scenario()
    orc = s.meet("orc")
    s.dice(1)
    s.play(1, "twin", on=orc)
    s.play(1, "wander")
    assert [monster.colour for monster in s.state.monsters[1:]] == [None, 0]
    assert s.all(CardsDrawn) == [CardsDrawn(0, "twist", 1, "owner")]


def test_q24_a_new_room_has_arrows_for_five_colours():
    s = Scenario("E-x")
    s.tune(arrows_a_room=5)
    s.go("x")
    assert sum(side in range(4) for side in s.tile("x").arrows) == 5


def test_q24_the_die_is_rolled_once_and_only_its_colours_arrows_count():
    s = Scenario(CORRIDOR)
    rat, orc, troll = s.monster("rat", "a"), s.monster("orc", "c"), s.monster("troll", "e")
    s.arrows(2, b=EAST, e=WEST)
    roam(s, a=EAST, c=EAST)
    assert [s.where(card) for card in (rat, orc, troll)] == ["b", "d", "e"]
    assert s.all(MonsterDieRolled) == [MonsterDieRolled(3)]


def test_q24_a_monster_passes_any_link_and_stops_after_three_rooms():
    s = Scenario("E-aLbHc+d-e")
    rat = s.monster("rat", "a")
    roam(s, a=EAST, b=EAST, c=EAST, d=EAST)
    assert s.all(MonsterMoved) == [MonsterMoved(rat, ((1, 0), (2, 0), (3, 0), (4, 0)))]


def test_q24_it_stops_before_a_wall():
    s = Scenario("E-a-b#c")
    rat = s.monster("rat", "a")
    roam(s, a=EAST, b=EAST)
    assert s.where(rat) == "b"


def test_q24_it_stops_before_a_room_it_has_been_in():
    s = Scenario(CORRIDOR)
    rat = s.monster("rat", "a")
    roam(s, a=EAST, b=EAST, c=WEST)
    assert s.where(rat) == "c"


@pytest.mark.parametrize(("colour", "hero_at", "end"), [(1, "b", "b"), (1, "a", "a"), (0, "b", "d"), (5, "b", "d")])
def test_q24_it_stops_at_its_owner_and_at_no_other_hero(colour, hero_at, end):
    s = Scenario(CORRIDOR)
    s.hero(1, at=hero_at)
    rat = s.monster("rat", "a", colour)
    roam(s, a=EAST, b=EAST, c=EAST)
    assert s.where(rat) == end


def test_q24_it_does_not_stop_for_a_dead_owner():
    s = Scenario(CORRIDOR, players=3)
    s.hero(2, at="b")
    s.play(0, "doom", on=2)
    rat = s.monster("rat", "a", colour=2)
    roam(s, a=EAST, b=EAST)
    assert s.where(rat) == "c"


@pytest.mark.parametrize("most", [1, 3])
def test_q24_the_oldest_moves_first_and_none_walks_into_a_full_room(most):
    s = Scenario(CORRIDOR)
    s.tune(monsters_a_room=most)
    older, newer = s.monster("orc", "c"), s.monster("orc", "a")
    for _ in range(most - 1):
        s.monster("rat", "b")
    roam(s, a=EAST, c=WEST)
    assert (s.where(older), s.where(newer)) == ("b", "a")


def test_q25_a_monster_crosses_a_gap_ignores_the_wall_beyond_and_goes_on():
    s = Scenario(
        """
        a-x#b-c
        |   |
        E-d-e
        """
    )
    rat = s.monster("rat", "a")
    roam(s, a=EAST, b=EAST)
    assert s.last(MonsterMoved) == MonsterMoved(rat, tuple(s.places[room] for room in "abc"))


@pytest.mark.parametrize(("start", "side", "end"), [("c", EAST, "a"), ("e", SOUTH, "b")])
def test_q25_a_monster_that_leaves_the_dungeon_reappears_on_the_opposite_side(start, side, end):
    s = Scenario(
        """
        a-b-c-x
        | |
        E-e
          |
          y
        """
    )
    rat = s.monster("rat", start)
    roam(s, **{start: side})
    assert s.where(rat) == end


def test_q26_with_no_other_room_in_line_it_stays():
    s = Scenario("  x\n  |\nE-a")
    rat = s.monster("rat", "a")
    roam(s, a=NORTH)
    assert (s.where(rat), s.all(MonsterMoved)) == ("a", [])


def test_q26_it_crosses_the_entrance_in_a_straight_line_as_one_step():
    s = Scenario("a-E-b-c-d-e")
    rat = s.monster("rat", "a", colour=0)
    roam(s, a=EAST, b=EAST, c=EAST, d=EAST)
    assert s.where(rat) == "d"


def test_q26_it_does_not_enter_the_entrance_with_no_room_beyond():
    s = Scenario()
    rat = s.monster("rat", "a")
    roam(s, a=WEST)
    assert s.where(rat) == "a"


def test_q26_nor_with_a_full_room_beyond():
    s = Scenario("a-E-b")
    orc = s.monster("orc", "a")
    for _ in range(3):
        s.monster("rat", "b")
    roam(s, a=EAST)
    assert s.where(orc) == "a"


def test_q26_wrapping_round_does_not_stop_it_in_the_entrance():
    s = Scenario("E-a-b-x")
    rat = s.monster("rat", "b")
    roam(s, b=EAST)
    assert s.where(rat) == "a"


@pytest.mark.parametrize(("rooms_left", "lairs"), [(1, ["c"]), (0, ["c", "b"])])
def test_q26_once_no_room_is_left_a_monster_appears_in_an_empty_room(rooms_left, lairs):
    s = Scenario(rooms_left=rooms_left)
    s.hero(0, at="a")
    s.monster("orc", "c")
    s.end_turn()
    assert [s.where(monster.card) for monster in s.state.monsters] == lairs


@pytest.mark.parametrize(("rats", "discarded"), [(2, []), (3, ["orc"])])
def test_q26_the_oldest_goes_first_if_monsters_are_twice_as_many_as_heroes(rats, discarded):
    s = Scenario(rooms_left=0)
    s.monster("orc", "a")
    for _ in range(rats):
        s.monster("rat", "b")
    s.end_turn()
    assert (s.discards("monster"), len(s.state.monsters)) == (discarded, 4)


def test_q26_a_room_where_a_hero_lies_dead_counts_as_empty():
    s = Scenario("E-a", players=3, rooms_left=0)
    s.hero(2, at="a")
    s.play(0, "doom", on=2)
    s.end_turn()
    assert [s.where(monster.card) for monster in s.state.monsters] == ["a"]
