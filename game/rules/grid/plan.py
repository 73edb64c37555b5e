"""The board's geometry: squares, the walls between them, and zones (G1). A square is (row, column), from 1."""

from collections import deque
from functools import cached_property

from game.rules.core.data import Plain, Position

SIDE_LENGTHS = range(3, 9)
"""The exit is rolled with two d8 (G2), so no side is longer than 8."""
SEATS = 4
DIRECTIONS = ((-1, 0), (0, 1), (1, 0), (0, -1))
"""Up, right, down and left. A direction is an index into these: a wandering monster's d4, less one (G12)."""

Wall = tuple[Position, Position]
"""A wall, as the two squares that it parts, the upper or left one first."""


class Zone(Plain):
    """A room or a corridor of the board."""

    id: str
    name: str
    is_room: bool
    """Whether it is a room and not a corridor."""
    squares: tuple[Position, ...]
    """Its squares, in reading order."""

    def __contains__(self, at: object) -> bool:
        return at in self.squares

    @property
    def middle(self) -> Position:
        """Its square nearest to its centre (G11). Of several, the first."""
        rows, columns = map(sum, zip(*self.squares, strict=True))
        count = len(self.squares)
        return min(self.squares, key=lambda at: (at[0] * count - rows) ** 2 + (at[1] * count - columns) ** 2)


class Plan(Plain, dict=True, gc=True):
    """A board with nothing on it. One read from a map has four starts, and every square in a zone and in reach."""

    id: str
    name: str
    rows: int
    columns: int
    walls: tuple[Wall, ...]
    """The walls, sorted. The edge of the board is not listed."""
    zones: tuple[Zone, ...]
    """Rooms, then corridors, each in reading order. A square may be in several."""
    starts: tuple[Position, ...]
    """The heroes' starting squares, in seat order (G3)."""
    lairs: tuple[Position, ...]
    """The squares that start with a face-up monster."""

    def __post_init__(self) -> None:
        """Check that everything is on the board, since a plan also arrives in saves, which anyone may have edited."""
        if self.rows not in SIDE_LENGTHS or self.columns not in SIDE_LENGTHS:
            raise ValueError(f"A board cannot have {self.rows} rows and {self.columns} columns")
        for squares in (self.starts, self.lairs, *self.walls, *(zone.squares for zone in self.zones)):
            if not all(at in self for at in squares):
                raise ValueError("A start, lair, wall or zone is off the board")
        if not all(zone.squares for zone in self.zones):
            raise ValueError("A zone has no squares")

    def __contains__(self, at: Position) -> bool:
        return 1 <= at[0] <= self.rows and 1 <= at[1] <= self.columns

    @cached_property
    def squares(self) -> tuple[Position, ...]:
        """Every square, in reading order."""
        return tuple((row + 1, column + 1) for row in range(self.rows) for column in range(self.columns))

    @cached_property
    def rooms(self) -> tuple[Zone, ...]:
        return tuple(zone for zone in self.zones if zone.is_room)

    def step(self, at: Position, direction: int) -> Position | None:
        """The next square that way. None at a wall or the edge."""
        end = at[0] + DIRECTIONS[direction][0], at[1] + DIRECTIONS[direction][1]
        return end if end in self and (min(at, end), max(at, end)) not in self.walls else None

    def neighbours(self, at: Position) -> tuple[Position, ...]:
        """The squares one step away, in the order of `DIRECTIONS`."""
        return self._neighbours[at]

    def zones_of(self, at: Position) -> tuple[Zone, ...]:
        return self._zones_of[at]

    def same_zone(self, one: Position, other: Position) -> bool:
        return one == other or any(other in zone.squares for zone in self._zones_of[one])

    def distances(self, start: Position) -> dict[Position, int]:
        """The fewest steps to every square that can be reached, nearest first."""
        return self._walk_from(start).copy()

    def distance(self, start: Position, end: Position) -> int:
        """The fewest steps between two squares. With no way between them, more steps than any way takes."""
        return self._walk_from(start).get(end, len(self.squares))

    @cached_property
    def _neighbours(self) -> dict[Position, tuple[Position, ...]]:
        ways = range(len(DIRECTIONS))
        return {at: tuple(end for way in ways if (end := self.step(at, way))) for at in self.squares}

    @cached_property
    def _zones_of(self) -> dict[Position, tuple[Zone, ...]]:
        return {at: tuple(zone for zone in self.zones if at in zone) for at in self.squares}

    @cached_property
    def _known_distances(self) -> dict[Position, dict[Position, int]]:
        return {}

    def _walk_from(self, start: Position) -> dict[Position, int]:
        if start not in self._known_distances:
            found, queue = {start: 0}, deque([start])
            while queue:
                here = queue.popleft()
                for end in self._neighbours[here]:
                    if end not in found:
                        found[end] = found[here] + 1
                        queue.append(end)
            self._known_distances[start] = found
        return self._known_distances[start]
