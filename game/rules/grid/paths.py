"""Where a roll of the d4 can take a hero (G6)."""

from collections.abc import Container, Iterator
from itertools import pairwise

from game.rules.core.data import Position
from game.rules.grid.plan import Plan, Zone

Path = tuple[Position, ...]
"""The squares of a move, from its start."""
MOVE_DIE = 4


def paths(plan: Plan, start: Position, roll: int, lairs: Container[Position]) -> dict[Position, Path]:
    """A path to each square where the move can end. `lairs` are the squares with a face-up monster.

    Of several to one square, it takes the one that can only be better: by the exact roll, and out of most rooms.
    """
    walks = list(_walks(plan, (start,), roll, lairs))
    whole = [path for path in walks if len(path) > roll or (len(path) > 1 and path[-1] in lairs)]
    longest = max(map(len, walks))
    allowed = whole or [path for path in walks if len(path) == longest]
    return {path[-1]: path for path in sorted(allowed, key=lambda path: (len(path), len(rooms_left(plan, path))))}


def lands_exactly(plan: Plan, start: Position, roll: int, lairs: Container[Position], goal: Position) -> bool:
    return any(len(path) > roll and path[-1] == goal for path in _walks(plan, (start,), roll, lairs))


def rooms_left(plan: Plan, path: Path) -> list[Zone]:
    """The rooms that a path goes out of, and does not end in (G11)."""
    left = (zone for here, there in pairwise(path) for zone in plan.zones_of(here) if there not in zone)
    return list(dict.fromkeys(zone for zone in left if zone.is_room and path[-1] not in zone))


def _walks(plan: Plan, path: Path, steps: int, lairs: Container[Position]) -> Iterator[Path]:
    """Every way to go on from a path, until the steps run out, it meets a monster or it is stuck."""
    stopped = steps == 0 or (len(path) > 1 and path[-1] in lairs)
    onward = [] if stopped else [at for at in plan.neighbours(path[-1]) if at not in path]
    if not onward:
        yield path
    for at in onward:
        yield from _walks(plan, (*path, at), steps - 1, lairs)
