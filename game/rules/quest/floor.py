"""The dungeon's geometry: rooms on a square grid and the links between them (Q3)."""

import heapq
from collections.abc import Container, Iterator
from enum import StrEnum, auto
from functools import cached_property
from typing import NamedTuple

from game.rules.data import Plain, Position

ENTRANCE: Position = (0, 0)
COLOURS = 6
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


class Tile(Plain):
    """A room as it lies in the dungeon."""

    at: Position
    room: str
    links: tuple[Link, Link, Link, Link]
    arrows: tuple[int | None, ...] = (None,) * COLOURS
    """For each colour, the side by which monsters leave."""
    finds: int = 0
    """1 is Ransacked and 2 is Looted Out (Q10)."""

    def exits(self) -> Iterator[tuple[Position, Link]]:
        return ((beside(self.at, side), link) for side, link in enumerate(self.links) if link is not Link.WALL)


class Route(NamedTuple):
    cost: int
    path: tuple[Position, ...]
    """From the start to the end, both included."""


class Floor(Plain, dict=True):
    tiles: tuple[Tile, ...] = ()
    """In the order they were laid."""

    @cached_property
    def by_position(self) -> dict[Position, Tile]:
        return {tile.at: tile for tile in self.tiles}

    def __contains__(self, at: object) -> bool:
        return at in self.by_position

    def __getitem__(self, at: Position) -> Tile:
        return self.by_position[at]

    def with_tile(self, tile: Tile) -> "Floor":
        return Floor(tuple({**self.by_position, tile.at: tile}.values()))

    def link(self, start: Position, end: Position) -> Link | None:
        """What joins a room to the place beside it. None if that is a wall, or if they are not side by side."""
        return next((link for place, link in self[start].exits() if place == end), None)

    def unexplored(self) -> list[Position]:
        return list(dict.fromkeys(place for tile in self.tiles for place, _ in tile.exits() if place not in self))

    def routes(self, start: Position, stops: Container[Position] = (), budget: int = 10**6) -> dict[Position, Route]:
        """The cheapest way to every place, nearest first. A way ends at a stop or where no room lies yet."""
        found: dict[Position, Route] = {}
        queue = [Route(0, (start,))]
        while queue:
            route = heapq.heappop(queue)
            here = route.path[-1]
            if here in found:
                continue
            found[here] = route
            if here in self and (here == start or here not in stops):
                for place, link in self[here].exits():
                    if place not in found and route.cost + COSTS[link] <= budget:
                        heapq.heappush(queue, Route(route.cost + COSTS[link], (*route.path, place)))
        return found
