"""Listening at doors: the rooms that lie face down (Q43)."""

from random import Random

import pytest

from game.rules.quest.actions import Go
from game.rules.quest.dungeon import building
from game.rules.quest.dungeon.floor import Link
from game.rules.quest.events import (
    DungeonComplete,
)
from game.rules.quest.survey import QuestSurvey
from tests.kit import BOX, box_with, mod, room
from tests.scenario import EAST, Scenario, deal

HINTED = box_with(room("den", mod("monster_strength", 2)), room("cave", mod("monster_dice", 1)))
ONE_WAY_ON = "  a\n  |\nb-E-x\n  |\n  c"


def dealt(*stack, layout="y-E-x", **options):
    """The last room of the stack is dealt first."""
    s = Scenario(layout, box=HINTED, **options)
    s.board.stack = stack
    building.deal_hints(s.world)
    return s


def hints(s):
    return QuestSurvey(s.view).hints


@pytest.mark.parametrize(
    ("design", "kind"),
    [
        (room("it"), "nothing"),
        (BOX.rooms["shop"], "deal"),
        (room("it", mod("search", 1)), "search"),
        (room("it", mod("search", -1)), "nothing"),
        (room("it", mod("monster_strength", 2)), "danger"),
        (room("it", mod("monster_strength", -2)), "nothing"),
        (room("it", mod("monster_strength", 2, monster="undead")), "nothing"),
        (room("it", mod("no_help")), "danger"),
        (room("it", mod("flee", -1)), "danger"),
        (room("it", mod("flee", 1)), "nothing"),
        (room("it", mod("search", 2), mod("dice", -1), deal=BOX.rooms["shop"].deal), "danger"),
    ],
)
def test_q43_a_rooms_back_tells_its_kind(design, kind):
    assert building.kind_of(design) == kind


@pytest.mark.parametrize("mode", ["versus", "coop"])
def test_q43_the_four_places_round_the_entrance_are_dealt_at_set_up(mode):
    assert set(QuestSurvey(deal(mode=mode).view(None)).hints) == {(0, -1), (1, 0), (0, 1), (-1, 0)}


@pytest.mark.parametrize("seed", range(5))
def test_q43_every_place_has_a_hint_as_soon_as_an_exit_leads_there_and_it_is_true(seed):
    world, rng = deal(seed=seed).world, Random(seed)
    board = world.state.board
    while board.stack:
        told = {hint.at: hint.kind for hint in board.hints}
        assert set(told) == {at for at in board.floor.unexplored() if building.has_a_room_for(world, at)}
        building.lay_room(world, at := rng.choice(sorted(told)))
        assert building.kind_of(BOX.rooms[board.floor[at].room]) == told.pop(at)
        assert told.items() <= {hint.at: hint.kind for hint in board.hints}.items()
    assert (board.hints, sorted(tile.room for tile in board.floor.tiles)) == ((), sorted(BOX.rooms))


def test_q43_a_face_down_place_is_unexplored_for_every_other_rule():
    s = dealt(*["plain"] * 9, layout="E-a-x")
    assert s.places["x"] in hints(s)
    s.tune(prowlers_from=1)
    rat = s.monster("rat", "a")
    s.arrows(5, a=EAST)
    s.end_round()
    s.end_round()
    assert [monster.at for monster in s.state.monsters if monster.card == rat] == [s.places["a"]]
    assert all(monster.at in s.board.floor for monster in s.state.monsters)
    s.play(0, "shortcut")
    assert s.game.legal(0) == [s.to("a")]


def test_q43_with_the_stack_empty_only_exits_to_undealt_places_become_walls():
    s = Scenario("  a\n  |\nb-E-c-x\n  | |\n  d y", box=HINTED)
    s.board.stack = ("plain",)
    building.deal_hints(s.world)
    (kept,) = hints(s)
    assert {place for place in s.tile("c").exits if place not in s.board.floor} == {kept}
    assert kept in (s.places["x"], s.places["y"])


def test_q43_a_passage_of_the_entrance_that_was_dealt_no_room_leads_nowhere():
    s = dealt("plain", "shop", layout="E")
    assert {go.to for go in s.legal(0, Go)} == set(hints(s)) == set(QuestSurvey(s.view).unexplored())
    assert (sorted(hints(s).values()), s.tile("E").links) == (["deal", "nothing"], (Link.PASSAGE,) * 4)


def test_q43_restocking_starts_when_no_room_is_face_down():
    s = dealt("plain", layout=ONE_WAY_ON)
    s.end_turn()
    assert (s.state.monsters, s.all(DungeonComplete)) == ((), [])
    s.go("x")
    s.fight(6, 1)
    s.end_turn()
    assert (len(s.state.monsters), len(s.all(DungeonComplete))) == (1, 1)


def test_q43_no_view_tells_which_room_of_its_kind_lies_face_down():
    games = [dealt("shop", "cave", "den", layout=ONE_WAY_ON), dealt("shop", "den", "cave", layout=ONE_WAY_ON)]
    assert games[0].game.view(0) == games[1].game.view(0)
    assert hints(games[0]) == {games[0].places["x"]: "danger"}
    for s in games:
        s.go("x")
    assert [s.tile("x").room for s in games] == ["den", "cave"]


def test_q43_a_redeal_keeps_the_kind_and_guesses_the_room():
    s, found = dealt("shop", "cave", "den", layout=ONE_WAY_ON), set()
    for seed in range(10):
        guess = s.game.view(0).redeal(Random(seed))
        guess.apply(0, s.to("x"))
        found.add(guess.world.state.board.floor[s.places["x"]].room)
    assert found == {"den", "cave"}
