"""Grid boards from Tiled maps: the rules come from a map's objects, and the picture from its tiles."""

from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from game.content.room_files import Light, Sprite, _lights, _load, _sprites
from game.rules.grid.plan import Plan, Wall, Zone


class BoardMap(NamedTuple):
    plan: Plan
    sprites: tuple[Sprite, ...]
    """Back to front."""
    lights: tuple[Light, ...]


def read_board(path: Path) -> BoardMap:
    tiled = _load(path)
    size = tiled.tilewidth
    walls: list[Wall] = []
    zones, starts, lairs = [], [], []
    for thing in tiled.objects:
        row, column = int(thing.y // size) + 1, int(thing.x // size) + 1
        if thing.type == "wall":
            for ends in pairwise((round(y / size), round(x / size)) for x, y in thing.points):
                (top, left), (bottom, right) = sorted(ends)
                walls += [((r + 1, left), (r + 1, left + 1)) for r in range(top, bottom)]
                walls += [((top, c + 1), (top + 1, c + 1)) for c in range(left, right)]
        elif thing.type in ("room", "corridor"):
            down, across = range(round(thing.height / size)), range(round(thing.width / size))
            squares = tuple((row + r, column + c) for r in down for c in across)
            zones.append(Zone(thing.name.lower().replace(" ", "_"), thing.name, thing.type == "room", squares))
        elif thing.type == "start":
            starts.append((row, column))
        elif thing.type == "lair":
            lairs.append((row, column))
    size = tiled.height, tiled.width
    plan = Plan(
        path.stem,
        tiled.properties["title"],
        size[0],
        size[1],
        tuple(sorted(walls)),
        tuple(zones),
        tuple(starts),
        tuple(lairs),
    )
    return BoardMap(plan, tuple(_sprites(tiled)), tuple(_lights(tiled)))
