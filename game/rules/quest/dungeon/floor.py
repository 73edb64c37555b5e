"""The dungeon's geometry: rooms on a square grid and the links between them (Q3)."""

import heapq
from collections.abc import Iterable
from enum import StrEnum, auto
from functools import cached_property
from itertools import filterfalse
from typing import Annotated

from msgspec.structs import replace

from game.rules.core.data import Plain, Position, SourceId, Within

ENTRANCE: Position = (0, 0)
COLOURS = 6
_MOST_KNOWN_ROUTES = 64
SIDES = ((0, -1), (1, 0), (0, 1), (-1, 0))
"""North, east, south and west. A side is an index into these."""


class Link(StrEnum):
    PASSAGE = auto()
    DOOR = auto()
    LOCKED = auto()
    HIDDEN = auto()
    WALL = auto()


COSTS = {Link.PASSAGE: 1, Link.DOOR: 1, Link.LOCKED: 3, Link.HIDDEN: 3}


def beside(at: Position, side: int) -> Position:
    return at[0] + SIDES[side][0], at[1] + SIDES[side][1]


def opposite(side: int) -> int:
    return (side + 2) % 4


class Tile(Plain, dict=True, gc=True):
    """A room as it lies in the dungeon."""

    at: Position
    room: SourceId
    links: tuple[Link, Link, Link, Link]
    arrows: tuple[Annotated[int, Within(0, len(SIDES) - 1)] | None, ...] = (None,) * COLOURS
    """For each colour, the side by which monsters leave."""
    finds: Annotated[int, Within(0, 2)] = 0
    """How many finds the room has given: 1 is Ransacked and 2 is Looted Out (Q10)."""

    @cached_property
    def exits(self) -> dict[Position, Link]:
        return {beside(self.at, side): link for side, link in enumerate(self.links) if link is not Link.WALL}


class Route(Plain):
    cost: int
    path: tuple[Position, ...]
    """The places from the start to the end, both included."""


def _outside(rooms: dict[Position, Tile], places: Iterable[Position]) -> tuple[Position, ...]:
    return tuple(filterfalse(rooms.__contains__, places))


class Floor(Plain, dict=True, gc=True):
    tiles: tuple[Tile, ...] = ()
    """The rooms, in the order they were laid."""

    @cached_property
    def by_position(self) -> dict[Position, Tile]:
        return {tile.at: tile for tile in self.tiles}

    def __contains__(self, at: object) -> bool:
        return at in self.by_position

    def __getitem__(self, at: Position) -> Tile:
        return self.by_position[at]

    def with_tile(self, tile: Tile) -> "Floor":
        """The floor with a room laid or changed. What is known of the other rooms is carried over."""
        rooms = {**self.by_position, tile.at: tile}
        floor = Floor(tuple(rooms.values()))
        vars(floor).update(by_position=rooms)
        if tile.at not in self.by_position:
            vars(floor).update(_unexplored=_outside(rooms, dict.fromkeys((*self._unexplored, *tile.exits))))
        return floor

    def with_a_find(self, at: Position) -> "Floor":
        """The floor after a find in a room. Its ways are the same, so it shares what is known of them."""
        floor = self.with_tile(replace(self[at], finds=self[at].finds + 1))
        vars(floor).update(_known_routes=self._known_routes, _unexplored=self._unexplored)
        return floor

    def link(self, start: Position, end: Position) -> Link | None:
        """What joins a room to the place beside it. None if that is a wall, or if they are not side by side."""
        return self.by_position[start].exits.get(end)

    def next_in_line(self, at: Position, side: int) -> Position:
        """The next room along a row or column, over any gap and round the edge. With no other, the same room."""
        dx, dy = SIDES[side]
        if (ahead := (at[0] + dx, at[1] + dy)) in self.by_position:
            return ahead
        fixed, line = 1 if dx else 0, []
        for place in self.by_position:
            if place[fixed] == at[fixed]:
                line.append(place)
        line.sort()
        return line[(line.index(at) + dx + dy) % len(line)]

    def unexplored(self) -> list[Position]:
        return list(self._unexplored)

    @cached_property
    def _unexplored(self) -> tuple[Position, ...]:
        exits: dict[Position, Link] = {}
        for tile in self.tiles:
            exits |= tile.exits
        return _outside(self.by_position, exits)

    def cost(self, start: Position, end: Position, explore_cost: int) -> int:
        """The moves that it takes to cross the link to the place beside a room (Q6)."""
        rooms = self.by_position
        cost = COSTS[rooms[start].exits[end]]
        return cost if cost >= explore_cost or end in rooms else explore_cost

    def routes(
        self, start: Position, stops: Iterable[Position] = (), budget: int = 10**6, explore_cost: int = 1
    ) -> dict[Position, Route]:
        """The cheapest way to every place, nearest first. A way ends at a stop or where no room lies yet."""
        question, known = (start, frozenset(stops), budget, explore_cost), self._known_routes
        if (found := known.get(question)) is None:
            if len(known) >= _MOST_KNOWN_ROUTES:  # A finished dungeon is one floor for the rest of a game.
                known.clear()
            found = known[question] = self._find_routes(*question)
        return found.copy()

    @cached_property
    def _known_routes(self) -> dict[tuple[Position, frozenset[Position], int, int], dict[Position, Route]]:
        """A cache of routes. A step is listed, weighed, checked and taken, and each asks for the same routes."""
        return {}

    def _find_routes(
        self, start: Position, stops: frozenset[Position], budget: int, explore_cost: int
    ) -> dict[Position, Route]:
        found: dict[Position, Route] = {}
        queue: list[tuple[int, tuple[Position, ...]]] = [(0, (start,))]
        rooms = self.by_position
        while queue:
            cost, path = heapq.heappop(queue)
            here = path[-1]
            if here in found:
                continue
            found[here] = Route(cost, path)
            if cost < budget and here in rooms and (here not in stops or here == start):
                for place, link in rooms[here].exits.items():
                    if place not in found:
                        total = cost + (COSTS[link] if place in rooms else self.cost(here, place, explore_cost))
                        if total <= budget:
                            heapq.heappush(queue, (total, (*path, place)))
        return found
