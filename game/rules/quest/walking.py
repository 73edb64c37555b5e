"""Heroes on the move: walking, exploring and retreating (Q6, Q7, Q21)."""

from collections.abc import Iterator
from itertools import pairwise

from game.rules.core.actions import Action
from game.rules.core.data import Position, Seat, Tagged
from game.rules.core.events import HeroMoved
from game.rules.core.refusals import Refusal
from game.rules.core.steps import Choice, Step
from game.rules.core.world import World
from game.rules.fight import stand
from game.rules.quest import moves
from game.rules.quest.actions import Go
from game.rules.quest.dungeon import building, spawning
from game.rules.quest.dungeon.board import dungeon, position
from game.rules.quest.dungeon.floor import ENTRANCE, Route


def routes(world: World, seat: Seat) -> dict[Position, Route]:
    """Where the active hero can go now, and how. No way leads through a room with a monster."""
    board, start, left = dungeon(world), position(world, seat), world.heroes[seat].moves
    if board.progress.halted or (board.progress.moves_spent and not left):
        return {}
    floor, explore_cost = board.floor, world.box.tuning.explore_cost
    found, rooms = floor.routes(start, lairs(world), left, explore_cost), floor.by_position
    if not board.progress.moves_spent:
        for place in rooms[start].exits:
            if place not in found:
                found[place] = Route(floor.cost(start, place, explore_cost), (start, place))
    del found[start]
    if _has_explored_enough(world) or not building.has_rooms_to_spare(world):
        for place in [*found]:
            if place not in rooms and _explore_refusal(world, place):
                del found[place]
    return found


def refusal(world: World, seat: Seat, to: Position) -> Refusal | None:
    floor, start = dungeon(world).floor, position(world, seat)
    if to in routes(world, seat):
        return None
    if to == start or to not in floor.routes(start, lairs(world)):
        return Refusal.NO_WAY_THERE
    return (None if to in floor else _explore_refusal(world, to)) or Refusal.NOT_ENOUGH_MOVES


def walk(world: World, seat: Seat, to: Position) -> None:
    board = dungeon(world)
    for start, end in pairwise(routes(world, seat)[to].path):
        floor = board.floor
        link, cost = floor.link(start, end), floor.cost(start, end, world.box.tuning.explore_cost)
        exploring = end not in floor.by_position
        if exploring:
            board.note(explored=True)
            building.lay_room(world, end)
        world.heroes[seat].at = end
        world.emit(HeroMoved(seat, start, end, "explore" if exploring else "walk", link, cost))
        moves.spend(world, seat, cost, "step")
        world.rules.arrived(world, seat, start)
        if exploring and (guards := world.rules.post_guards(world, end)):
            stand.begin(world, seat, guards)
        elif exploring:
            spawning.confront(world, seat)


def carry(world: World, seat: Seat, end: Position, why: str) -> None:
    """Move a hero at no cost."""
    start = position(world, seat)
    if end != start:
        if why != "help":
            world.rules.swept_away(world, seat)
        world.heroes[seat].at = end
        world.emit(HeroMoved(seat, start, end, why, dungeon(world).floor.link(start, end)))
        world.rules.arrived(world, seat, start)
        world.rules.review(world)


class Retreat(Step, Tagged):
    seat: Seat

    def _refuges(self, world: World) -> list[Position]:
        rooms = dungeon(world).floor.by_position
        return [place for place in rooms[position(world, self.seat)].exits if place in rooms] or [ENTRANCE]

    def waiting(self, world: World) -> tuple[Seat, ...]:
        return world.if_alive(self.seat) if len(self._refuges(world)) > 1 else ()

    def choices(self, world: World, seat: Seat) -> Iterator[Choice]:
        return ((Go(place), None) for place in self._refuges(world))

    def take(self, world: World, seat: Seat, action: Action) -> None:
        assert isinstance(action, Go)
        world.finish()
        carry(world, seat, action.to, "flee")

    def run(self, world: World) -> None:
        if world.heroes[self.seat].alive:
            carry(world, self.seat, self._refuges(world)[0], "flee")


def lairs(world: World) -> frozenset[Position]:
    places = []
    for monster in world.state.monsters:
        if monster.at:
            places.append(monster.at)
    return frozenset(places)


def _explore_refusal(world: World, at: Position) -> Refusal | None:
    if not building.has_a_room_for(world, at):
        return Refusal.NO_WAY_THERE
    return Refusal.ONE_EXPLORATION_A_TURN if _has_explored_enough(world) else None


def _has_explored_enough(world: World) -> bool:
    return world.box.tuning.one_exploration_a_turn and dungeon(world).progress.explored
