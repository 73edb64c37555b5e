"""A Grid board's picture. Floors, props and lights come from its map; what the rules read is drawn from its plan."""

from collections import Counter
from collections.abc import Iterator
from random import Random

import pygame

from game.content import shipped
from game.content.maps.board_files import BoardMap
from game.rules.core.data import Position
from game.rules.grid.plan import Plan, Wall
from game.ui.paint import shapes
from game.ui.paint.rooms import furnish
from game.ui.paint.shapes import Point, box, line, path, polygon
from game.ui.paint.store import pictures
from game.ui.paint.theme import CREAM, GOOD, INK, MONSTER_RED, NIGHT, mix, shade, shine

MARGIN = 0.25
"""The outer wall, in squares, on each side of the picture."""
_SQUARE = 100
"""The side of a square in the SVG below, whose origin is the top left corner of square (1, 1)."""

_WALL = "#3B3D52"
_WALL_WIDTH = 27
"""An inner wall's width. A card leaves 17 free above it and below."""
_OUTER_WALL_WIDTH = 25
_SILL = "#D9CBB0"
_ROOM_FLOORS = ("#C98A4B", "#6FB35C", "#7F9CCB", "#E09AA8", "#54B5AE", "#D8B84E", "#B48ED6", "#D9744F")
_CORRIDOR_FLOORS = ("#DCC79A", "#A9A5BA", "#B9CDB4", "#C9A79C")

Side = tuple[Point, Point]

_registered: dict[Plan, BoardMap] = {}


def register(board_map: BoardMap) -> None:
    """Have a board that is not one of ours drawn from its map."""
    if _registered.get(board_map.plan) != board_map:
        _registered[board_map.plan] = board_map
        pictures.clear()


def margin_px(square_px: int) -> int:
    """How far the top left corner of square (1, 1) is from the picture's, both across and down."""
    return round(square_px * MARGIN)


@pictures.keep
def board_picture(plan: Plan, square_px: int) -> pygame.Surface:
    """A board's picture: opaque, and shared. A plan whose map is not at hand, or has changed, gets plain floors."""
    margin = margin_px(square_px)
    picture = pygame.Surface((plan.columns * square_px + 2 * margin, plan.rows * square_px + 2 * margin))
    picture.fill(NIGHT)
    board_map = _map_of(plan)
    behind, before = board_map.sprites[: board_map.behind_walls], board_map.sprites[board_map.behind_walls :]
    _overlay(picture, _plain_floors(plan), square_px)
    furnish(picture, behind, (), square_px, margin)
    _overlay(picture, _marks(plan) + _walls(plan), square_px)
    furnish(picture, before, board_map.lights, square_px, margin)
    return picture


def _map_of(plan: Plan) -> BoardMap:
    board_map = _registered.get(plan) or shipped.board_maps().get(plan.id)
    return board_map if board_map and board_map.plan == plan else BoardMap(plan, (), ())


def _overlay(picture: pygame.Surface, body: str, square_px: int) -> None:
    margin = margin_px(square_px)
    placed = f'<g transform="translate({margin} {margin}) scale({square_px / _SQUARE})">{body}</g>'
    picture.blit(shapes.rasterise(placed, picture.size, 1))


def _plain_floors(plan: Plan) -> str:
    """The floors in a colour for each zone. A square in several has a stripe of each."""
    corridors = [zone for zone in plan.zones if not zone.is_room]
    colours = {zone: _ROOM_FLOORS[index % len(_ROOM_FLOORS)] for index, zone in enumerate(plan.rooms)}
    colours |= {zone: _CORRIDOR_FLOORS[index % len(_CORRIDOR_FLOORS)] for index, zone in enumerate(corridors)}
    parts = []
    for at in plan.squares:
        x, y = _corner(at)
        fills = [colours[zone] for zone in plan.zones_of(at)][:4] or [_SILL]
        parts.append(path(box(x, y, _SQUARE, _SQUARE, 0), shade(fills[0]), width=0))
        for index, fill in enumerate(fills):
            slab = box(x + 2, y + 2 + 96 * index / len(fills), 96, 96 / len(fills), 8)
            parts.append(path(slab, mix(fill, "#FFF6DC", 0.12 * (sum(at) % 2)), width=0))
    return "".join(parts)


def _marks(plan: Plan) -> str:
    """The marks of sills, lairs and starts. They keep to the edges of a square, since a card lies on its middle."""
    return "".join([*map(_sill, _thresholds(plan)), *map(_lair, plan.lairs), *map(_start, plan.starts)])


def _walls(plan: Plan) -> str:
    inner = [_side(wall) for wall in plan.walls]
    right, bottom = plan.columns * _SQUARE, plan.rows * _SQUARE
    casting = "".join(map(line, inner)) + line([(0, bottom), (0, 0), (right, 0)])
    shadow = "".join(path(casting, width=width, opacity=0.16) for width in (_WALL_WIDTH, _WALL_WIDTH + 8))
    stones = [stone for side in inner for stone in _stones(side, _WALL_WIDTH - 13, 3)]
    return "".join(
        [
            f'<g transform="translate(2 4)">{shadow}</g>',
            path("".join(map(line, inner)), width=_WALL_WIDTH),
            *stones,
            *_outer_wall(plan),
            *(_pillar(at, _WALL_WIDTH + 3) for at in _wall_ends(inner) if 0 < at[0] < right and 0 < at[1] < bottom),
        ]
    )


def _corner(at: Position) -> Point:
    return (at[1] - 1) * _SQUARE, (at[0] - 1) * _SQUARE


def _side(wall: Wall) -> Side:
    x, y = _corner(wall[1])
    return (x, y), ((x, y + _SQUARE) if wall[0][0] == wall[1][0] else (x + _SQUARE, y))


def _thresholds(plan: Plan) -> Iterator[Side]:
    """The sides where one steps out of reach of those left behind. They are drawn pale, not to be taken for walls."""
    for at in plan.squares:
        yield from (_side((at, end)) for end in plan.neighbours(at) if at < end and not plan.same_zone(at, end))


def _sill(side: Side) -> str:
    return path(line(side), edge=_SILL, width=9)


def _start(at: Position) -> str:
    """A chequered mat, which shows round the card and lets the zone's colour through."""
    x, y = _corner(at)
    cells = ((column, row) for column in range(10) for row in range(10) if (column + row) % 2)
    light = "".join(box(x + 5 + 9 * column, y + 5 + 9 * row, 9, 9, 0) for column, row in cells)
    mat, middle = box(x + 5, y + 5, 90, 90, 2), box(x + 23, y + 23, 54, 54, 4)
    pole = line([(x + 40, y + 68), (x + 40, y + 32)])
    pennant = polygon([(x + 40, y + 32), (x + 66, y + 42), (x + 40, y + 52)])
    flag = path(pole, width=4) + path(pennant, GOOD, width=3)
    return path(mat, INK, width=2, opacity=0.35) + path(light, CREAM, width=0) + path(middle, CREAM, width=2) + flag


def _lair(at: Position) -> str:
    """Claw marks beside the card. Nothing bolder, since the square is safe once its monster has gone."""
    x, y = _corner(at)
    claws = "".join(
        f"M{x + left + step} {y + top}q0 14 -5 26" for left, top in ((13, 18), (83, 56)) for step in (0, 6, 12)
    )
    return path(claws, edge=shade(MONSTER_RED), width=3.5)


def _stones(side: Side, thickness: float, count: int) -> Iterator[str]:
    (x, y), (end_x, _) = side
    length, rng = _SQUARE / count, Random(str(side))
    for index in range(count):
        along, tone = index * length + 1.2, mix(_WALL, CREAM, rng.choice((0, 0.06, 0.12)))
        if end_x > x:
            yield _block(x + along, y - thickness / 2, length - 2.4, thickness, tone)
        else:
            yield _block(x - thickness / 2, y + along, thickness, length - 2.4, tone)


def _block(x: float, y: float, width: float, height: float, colour: str) -> str:
    body = path(box(x, y, width, height, 4), shade(colour), width=0)
    top = path(box(x, y, width - 1, height - 3, 4), colour, width=0)
    gleam = line([(x + 3.5, y + 3.5), (x + width * 0.55, y + 3.5)])
    return body + top + path(gleam, edge=shine(colour), width=2, opacity=0.7)


def _pillar(at: Point, size: float) -> str:
    x, y = at[0] - size / 2, at[1] - size / 2
    return path(box(x, y, size, size, 6), INK, width=0) + _block(x + 3, y + 3, size - 6, size - 6, shine(_WALL))


def _wall_ends(sides: list[Side]) -> list[Point]:
    """Where a wall stops, turns or meets another."""
    count = Counter(end for side in sides for end in side)
    upright = Counter(end for side in sides if side[0][0] == side[1][0] for end in side)
    return [end for end in count if count[end] != 2 or upright[end] == 1]


def _outer_wall(plan: Plan) -> Iterator[str]:
    out = _OUTER_WALL_WIDTH / 2 - 0.5
    left, top, right, bottom = -out, -out, plan.columns * _SQUARE + out, plan.rows * _SQUARE + out
    corners = [(left, top), (right, top), (right, bottom), (left, bottom)]
    yield path(polygon(corners), width=_OUTER_WALL_WIDTH + 2)
    sides = [((x, y), (x + _SQUARE, y)) for x in range(0, plan.columns * _SQUARE, _SQUARE) for y in (top, bottom)]
    uprights = [((x, y), (x, y + _SQUARE)) for y in range(0, plan.rows * _SQUARE, _SQUARE) for x in (left, right)]
    for side in (*sides, *uprights):
        yield from _stones(side, _OUTER_WALL_WIDTH - 6, 3)
    yield from (_pillar(corner, _OUTER_WALL_WIDTH + 1) for corner in corners)
