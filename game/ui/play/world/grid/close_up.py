"""A square from close by, as the setting of a fight: its own floor, and the furniture that stands near it."""

from collections.abc import Iterator

from pygame import FRect, Vector2

from game.content.maps.board_files import BoardMap
from game.content.maps.tiled.sheet import Sprite
from game.rules.core.data import Position
from game.rules.grid.survey import GridSurvey
from game.ui.paint import boards, sunburst
from game.ui.paint.canvas import LAYOUT, Canvas
from game.ui.paint.theme import GOOD
from game.ui.play.playback.snapshot import Snapshot
from game.ui.play.world.classic.chamber import Chamber, flagstones, prop

_PLACES = ((-610, 50, 190), (620, 56, 200), (-170, 40, 110), (175, 44, 100), (-860, 330, 210), (870, 300, 190))
"""Where furniture stands, and its size."""
_BANNERS, _TORCH = (-610, 610), (190, -150)
_LEFT_LYING = ("skull", "candle")
"""What stands in a zone that has no furniture of its own."""


def chamber_of(screen: FRect) -> Chamber:
    origin = Vector2(screen.centerx, round(screen.height * 0.5))
    return Chamber(origin, round(min(screen.width / LAYOUT[0], screen.height / LAYOUT[1]), 2), _TORCH)


def paint(canvas: Canvas, now: Snapshot, at: Position) -> Iterator[None]:
    survey, chamber = now.survey(GridSurvey), chamber_of(canvas.rect)
    board_map = boards.map_of(survey.plan)
    yield from chamber.paint(canvas, _floor(board_map, at) or flagstones("granite"))
    for x in _BANNERS:
        chamber.put(canvas, prop("banner"), x, -150, 190)
    for piece, place in zip(_furniture(board_map, at) * 2 or map(prop, _LEFT_LYING), _PLACES, strict=False):
        chamber.put(canvas, piece, *place)
        yield
    if at == survey.exit:
        door = chamber.area(0, 20, 300, 300)
        canvas.blit(sunburst.still(GOOD, canvas.px(door.width * 1.7)), door.center)
        canvas.picture("icons/exit", door.center, door.width)
    yield
    yield from chamber.light_up(canvas, "#9D93BC")


def _floor(board_map: BoardMap, at: Position) -> list[Sprite]:
    """The tile that a square is paved with, if it has one."""
    middle = at[1] - 0.5, at[0] - 0.5
    tiles = [it for it in board_map.sprites[: board_map.behind_walls] if FRect(it.area).collidepoint(middle)]
    return [tile for tile in tiles if not boards.is_prop(tile)][:1]


def _furniture(board_map: BoardMap, at: Position) -> list[Sprite]:
    """The props that stand well inside a square's zones. Those at a zone's edge hang on its walls."""
    squares = {square for zone in board_map.plan.zones_of(at) for square in zone.squares}

    def is_inside(area: FRect) -> bool:
        return all((int(y // 1) + 1, int(x // 1) + 1) in squares for x, y in (area.topleft, area.bottomright))

    return [sprite for sprite in board_map.sprites if boards.is_prop(sprite) and is_inside(FRect(sprite.area))]
