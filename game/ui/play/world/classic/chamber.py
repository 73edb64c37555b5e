"""A chamber seen from its floor: a wall with torches, and flagstones before it."""

from collections.abc import Iterator, Sequence
from functools import cache
from random import Random
from typing import NamedTuple

from pygame import FRect, Surface, Vector2

from game.content.files import data_root
from game.content.maps.tiled.sheet import Light, Sprite
from game.ui.paint import light
from game.ui.paint.canvas import Canvas
from game.ui.paint.scenery import furnish
from game.ui.paint.store import pictures
from game.ui.paint.theme import DEEP, INK, STONE, mix, shade, shine

_GATE = 470
_FLAME = "#FF9A40"
_BRICK = Vector2(132, 62)
_SLAB, _FIRST_ROW, _NEARER = 264, 74, 1.3
"""A flagstone's width, the depth of those by the wall, and how much deeper each row is than the last."""
_PILLAR, _PILLARS_AT = 104, 800


@cache
def flagstones(kind: str) -> list[Sprite]:
    return [_from_tileset(f"floors/{kind}_{variant}") for variant in (1, 2, 3)]


@pictures.keep
def paving(tile: Sprite, size: tuple[int, int]) -> Surface:
    slab = Surface(size)
    slab.fill(STONE)
    _lay(Canvas(slab, 1), tile, FRect((0, 0), size))
    return slab


def prop(name: str) -> Sprite:
    return _from_tileset(f"board/{name}")


def _from_tileset(name: str) -> Sprite:
    return Sprite(data_root() / "maps" / "tilesets" / f"{name}.svg", (0, 0, 1, 1))


class Chamber(NamedTuple):
    """Where a chamber is on the screen. Its own units start at the middle of the foot of its wall."""

    origin: Vector2
    zoom: float
    torch: tuple[float, float] = 310, -290
    """Where the torch on the right hangs. The other mirrors it."""

    @property
    def _torches(self) -> list[tuple[float, float]]:
        return [(side * self.torch[0], self.torch[1]) for side in (-1, 1)]

    def at(self, x: float, y: float) -> Vector2:
        return self.origin + Vector2(x, y) * self.zoom

    def area(self, x: float, y: float, width: float, height: float) -> FRect:
        """The area that stands on a spot."""
        return FRect(0, 0, width * self.zoom, height * self.zoom).move_to(midbottom=self.at(x, y))

    @property
    def gate(self) -> FRect:
        """The square of the gate's drawings."""
        return self.area(0, 16, _GATE, _GATE)

    def paint(self, canvas: Canvas, floor: Sequence[Sprite]) -> Iterator[None]:
        """Paint the bare chamber over the whole canvas, a step at a time."""
        canvas.surface.fill(mix(STONE, INK, 0.72))
        yield from self._paint_floor(canvas, floor)
        yield from self._paint_wall(canvas)
        for depth in (16, 38, 70):
            canvas.veil(FRect(0, self.origin.y, canvas.rect.width, depth * self.zoom), 0.16)
        canvas.fill(FRect(0, self.origin.y - 3, canvas.rect.width, 6), INK)
        for side in (-1, 1):
            self._paint_pillar(canvas, side * _PILLARS_AT)
            yield

    def put(self, canvas: Canvas, sprite: Sprite, x: float, y: float, size: float) -> None:
        """Stand a map's picture on a spot."""
        _lay(canvas, sprite, self.area(x, y, size, size))

    def light_up(self, canvas: Canvas, tint: str) -> Iterator[None]:
        """Tint all that has been painted, darken its edges, and light the torches."""
        yield from light.vignette(canvas, tint, 0.42)
        pools = [*(self.area(x, y + 230, 500, 500) for x, y in self._torches), self.area(0, 330, 1240, 340)]
        for pool in pools:
            yield
            furnish(canvas.surface, (), [Light((*pool.topleft, *pool.size), "#FFB060")], canvas.scale)
        for x, y in self._torches:
            canvas.picture("icons/torch", self.at(x, y), 130 * self.zoom)

    def draw_flames(self, canvas: Canvas, clock: float) -> None:
        for index, (x, y) in enumerate(self._torches):
            light.flicker(canvas, self.at(x, y - 30), 300 * self.zoom, _FLAME, clock + 1.7 * index)

    def _paint_floor(self, canvas: Canvas, floor: Sequence[Sprite]) -> Iterator[None]:
        top, depth, width, rng = self.origin.y, _FIRST_ROW * self.zoom, _SLAB * self.zoom, Random(3)
        reach = int(canvas.rect.width / width / 2) + 1
        while top < canvas.rect.bottom:
            for column in range(-reach, reach + 1):
                slab = paving(rng.choice(floor), (canvas.px(width) + 1, canvas.px(depth) + 1))
                canvas.blit(slab, (self.origin.x + column * width, top), "midtop")
                yield
            top, depth = top + depth, depth * _NEARER

    def _paint_wall(self, canvas: Canvas) -> Iterator[None]:
        reach, rng = int(canvas.rect.width / self.zoom / _BRICK.x / 2) + 1, Random(2)
        for row in range(int(self.origin.y / self.zoom / _BRICK.y) + 1):
            for column in range(-reach, reach + 1):
                brick = self.area((column + row % 2 / 2) * _BRICK.x, -row * _BRICK.y - 3, *(_BRICK - (6, 6)))
                _paint_stone(canvas, brick, mix(STONE, INK, rng.choice((0.1, 0.18, 0.26)) + 0.2 * (row == 0)))
            yield

    def _paint_pillar(self, canvas: Canvas, x: float) -> None:
        drums = [self.area(x, -24 - 96 * row, _PILLAR, 96) for row in range(int(self.origin.y / self.zoom / 96) + 1)]
        for stone in (*drums, self.area(x, 30, _PILLAR + 36, 58)):
            canvas.panel(stone.inflate(8, 8), DEEP, 12, width=0)
            _paint_stone(canvas, stone, mix(STONE, "#A99CC4", 0.4))


def _paint_stone(canvas: Canvas, stone: FRect, colour: str) -> None:
    canvas.panel(stone, shade(colour), 9, width=0)
    canvas.panel(FRect(stone.topleft, (stone.width - 4, stone.height - 7)), colour, 9, width=0)
    canvas.panel(FRect(stone.x + 9, stone.y + 7, stone.width * 0.4, 4), shine(colour), 2, width=0, opacity=0.4)


def _lay(canvas: Canvas, sprite: Sprite, area: FRect) -> None:
    furnish(canvas.surface, [sprite._replace(area=(*area.topleft, *area.size), rotation=0)], (), canvas.scale)
