"""A Grid board's picture. Floors, props and lights come from its map; what the rules read is drawn from its plan."""

from collections import Counter, deque
from collections.abc import Iterator
from random import Random
from typing import NamedTuple

import pygame
from pygame import FRect, Vector2

from game.content import shipped
from game.content.maps.board_files import BoardMap
from game.content.maps.tiled.sheet import Area, Sprite
from game.rules.core.data import Position
from game.rules.grid.plan import Plan, Wall
from game.ui.paint.canvas import Canvas
from game.ui.paint.scenery import furnish
from game.ui.paint.shapes import Point, box, path
from game.ui.paint.store import pictures
from game.ui.paint.theme import CREAM, INK, MONSTER_RED, NIGHT, mix, shade

MARGIN = 0.25
"""The outer wall, in squares, on each side of the picture."""
_SQUARE = 100
"""The side of a square in the units below, whose origin is the top left corner of square (1, 1)."""

_WALL, _WALL_FACE = "#7C8080", "#383B3A"
_WALL_WIDTH, _WALL_HEIGHT = 19, 11
_BACK_WALL_HEIGHT = 15
_PROP = 0.72
"""The share of its size that a prop has, so that it is not taken for a piece."""
_QUIET = "#CBC4DE"
_SILL = "#D9CBB0"
_ROOM_FLOORS = ("#C98A4B", "#6FB35C", "#7F9CCB", "#E09AA8", "#54B5AE", "#D8B84E", "#B48ED6", "#D9744F")
_CORRIDOR_FLOORS = ("#DCC79A", "#A9A5BA", "#B9CDB4", "#C9A79C")

_CELLS = "".join(box(5 + 9 * x, 5 + 9 * y, 9, 9, 0) for x in range(10) for y in range(10) if (x + y) % 2)
_CHEQUERS = path(box(5, 5, 90, 90, 2), INK, width=0, opacity=0.2) + path(_CELLS, CREAM, width=0, opacity=0.4)
_SCRATCHES = "".join(f"M{x + step} {y}q0 14 -5 26" for x, y in ((13, 18), (83, 56)) for step in (0, 6, 12))
_CLAWS = path(_SCRATCHES, edge=shade(MONSTER_RED), width=2.5)
"""A lair's mark. It is nothing bolder, since the square is safe once its monster has gone."""

Side = tuple[Point, Point]

_registered: dict[Plan, BoardMap] = {}


class _Ground(NamedTuple):
    """A board's floor on its picture."""

    canvas: Canvas
    origin: Vector2
    depth: float

    def area(self, x: float, y: float, width: float, height: float) -> FRect:
        return FRect(x, y * self.depth, width, height * self.depth).move(self.origin)


def register(board_map: BoardMap) -> None:
    """Have a board that is not one of ours drawn from its map."""
    if _registered.get(board_map.plan) != board_map:
        _registered[board_map.plan] = board_map
        pictures.clear()


def margin_px(square_px: int) -> int:
    """How far the top left corner of square (1, 1) is from the picture's, both across and down."""
    return round(square_px * MARGIN)


@pictures.keep
def board_picture(plan: Plan, square_px: int, depth: float = 1) -> pygame.Surface:
    """A board's picture: opaque, and shared. `depth` is a square's height as a share of its width."""
    picture = blank(plan, square_px, depth)
    deque(paint_board(picture, plan, square_px, depth), maxlen=0)
    return picture


def blank(plan: Plan, square_px: int, depth: float) -> pygame.Surface:
    walls = 2 * margin_px(square_px)
    return pygame.Surface((plan.columns * square_px + walls, round(plan.rows * square_px * depth) + walls))


def paint_board(picture: pygame.Surface, plan: Plan, square_px: int, depth: float) -> Iterator[None]:
    """Paint a board, a step at a time. A plan whose map is not at hand, or has changed, gets plain floors."""
    board_map, margin = map_of(plan), margin_px(square_px)
    picture.fill(NIGHT)
    canvas = Canvas(picture, square_px / _SQUARE)
    ground = _Ground(canvas, Vector2(margin / canvas.scale), depth)
    _draw_plain_floors(ground, plan)
    for sprite in board_map.sprites[: board_map.behind_walls]:
        furnish(picture, [_seen_at(sprite, depth)], (), square_px, margin)
        yield
    _draw_marks(ground, plan)
    for footing, height in _walls(plan, depth):
        yield
        _draw_wall(canvas, footing.move(ground.origin), height)
    for sprite in board_map.sprites[board_map.behind_walls :]:
        furnish(picture, [_seen_at(sprite, depth)], (), square_px, margin)
        yield
    picture.fill(_QUIET, special_flags=pygame.BLEND_RGB_MULT)
    for light in board_map.lights:
        yield
        furnish(picture, (), [light._replace(area=_resized(light.area, depth, 1, depth))], square_px, margin)


def map_of(plan: Plan) -> BoardMap:
    board_map = _registered.get(plan) or shipped.board_maps().get(plan.id)
    return board_map if board_map and board_map.plan == plan else BoardMap(plan, (), ())


def is_prop(sprite: Sprite) -> bool:
    """Whether a picture stands upright. One as large as a square lies on the floor."""
    return max(sprite.area[2:]) < 1


def _seen_at(sprite: Sprite, depth: float) -> Sprite:
    across, down = (_PROP, _PROP) if is_prop(sprite) else (depth, 1) if sprite.rotation % 180 == 90 else (1, depth)
    return sprite._replace(area=_resized(sprite.area, depth, across, down))


def _resized(area: Area, depth: float, across: float, down: float) -> Area:
    """An area scaled about its middle, which is moved to where it is seen at this depth."""
    x, y, width, height = area
    return x + width * (1 - across) / 2, (y + height / 2) * depth - height * down / 2, width * across, height * down


def _draw_plain_floors(ground: _Ground, plan: Plan) -> None:
    """Draw the floors in a colour for each zone. A square in several has a stripe of each."""
    corridors = [zone for zone in plan.zones if not zone.is_room]
    colours = {zone: _ROOM_FLOORS[index % len(_ROOM_FLOORS)] for index, zone in enumerate(plan.rooms)}
    colours |= {zone: _CORRIDOR_FLOORS[index % len(_CORRIDOR_FLOORS)] for index, zone in enumerate(corridors)}
    for at in plan.squares:
        x, y = _corner(at)
        fills = [colours[zone] for zone in plan.zones_of(at)][:4] or [_SILL]
        ground.canvas.fill(ground.area(x, y, _SQUARE + 1, _SQUARE + 1), shade(fills[0]))
        for index, fill in enumerate(fills):
            slab = ground.area(x + 2, y + 2 + 96 * index / len(fills), 96, 96 / len(fills))
            ground.canvas.panel(slab, mix(fill, "#FFF6DC", 0.12 * (sum(at) % 2)), 6, width=0)


def _draw_marks(ground: _Ground, plan: Plan) -> None:
    """Draw sills, lairs and starts. They keep to the edges of a square, since a card lies on its middle."""
    for (x, y), (end_x, end_y) in _thresholds(plan):
        ground.canvas.fill(ground.area(x - 4, y - 4, end_x - x + 8, end_y - y + 8), _SILL)
    for mark, squares in ((_CLAWS, plan.lairs), (_CHEQUERS, plan.starts)):
        for at in squares:
            square = ground.area(*_corner(at), _SQUARE, _SQUARE)
            ground.canvas.shape(f'<g transform="scale(1 {ground.depth})">{mark}</g>', square.size, square.center)


def _walls(plan: Plan, depth: float) -> Iterator[tuple[FRect, float]]:
    """The footing and the height of each piece of wall, back to front."""
    inner, out = [_side(wall) for wall in plan.walls], MARGIN * _SQUARE
    right, bottom = plan.columns * _SQUARE, plan.rows * _SQUARE * depth
    yield FRect(-out, _BACK_WALL_HEIGHT - out, right + 2 * out, out - _BACK_WALL_HEIGHT), _BACK_WALL_HEIGHT
    for (x, y), (end_x, end_y) in sorted(inner, key=lambda side: side[1][1]):
        along = FRect(x, y * depth + _WALL_HEIGHT / 2, end_x - x, (end_y - y) * depth)
        yield along.inflate(_WALL_WIDTH, _WALL_WIDTH * depth), _WALL_HEIGHT
    for x, y in _wall_ends(inner):
        if 0 < x < right and 0 < y < plan.rows * _SQUARE:
            post = FRect(x, y * depth + _WALL_HEIGHT / 2, 0, 0)
            yield post.inflate(_WALL_WIDTH + 4, _WALL_WIDTH * depth), _WALL_HEIGHT
    yield from ((FRect(x, -out, out, bottom + out), 0) for x in (-out, right))
    yield FRect(-out, bottom + _WALL_HEIGHT, right + 2 * out, out - _WALL_HEIGHT), _WALL_HEIGHT


def _draw_wall(canvas: Canvas, footing: FRect, height: float) -> None:
    """Draw a wall's shadow, its top, and the face that is turned to the players."""
    top = footing.move(0, -height)
    canvas.veil(footing.move(5, 6), 0.35)
    canvas.panel(top.union(footing).inflate(5, 5), INK, 4, width=0)
    _draw_stones(canvas, top, _WALL, 30 if top.width > top.height else 20)
    if height:
        _draw_stones(canvas, FRect(top.bottomleft, (top.width, height)), _WALL_FACE, 22)


def _draw_stones(canvas: Canvas, area: FRect, colour: str, length: float) -> None:
    across, rng = area.width > area.height, Random(str(area))
    count = max(1, round(max(area.size) / length))
    width, height = (area.width / count, area.height) if across else (area.width, area.height / count)
    for index in range(count):
        stone = FRect(area.x + index * width * across, area.y + index * height * (not across), width, height)
        canvas.panel(stone.inflate(-1.4, -1.4), mix(colour, CREAM, rng.choice((0, 0.05, 0.1))), 2, width=0)


def _corner(at: Position) -> Point:
    return (at[1] - 1) * _SQUARE, (at[0] - 1) * _SQUARE


def _side(wall: Wall) -> Side:
    x, y = _corner(wall[1])
    return (x, y), ((x, y + _SQUARE) if wall[0][0] == wall[1][0] else (x + _SQUARE, y))


def _thresholds(plan: Plan) -> Iterator[Side]:
    """The sides where one steps out of reach of those left behind. They are drawn pale, not to be taken for walls."""
    for at in plan.squares:
        yield from (_side((at, end)) for end in plan.neighbours(at) if at < end and not plan.same_zone(at, end))


def _wall_ends(sides: list[Side]) -> list[Point]:
    """Where a wall stops, turns or meets another."""
    count = Counter(end for side in sides for end in side)
    upright = Counter(end for side in sides if side[0][0] == side[1][0] for end in side)
    return [end for end in count if count[end] != 2 or upright[end] == 1]
