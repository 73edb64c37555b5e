"""Measures the play screen by its pixels. Lengths are given as on a screen of 1080."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from types import ModuleType
from typing import Any, NamedTuple
from unittest.mock import patch

import pygame

from game.ui.app import App
from game.ui.paint import dice, scenery, standees
from game.ui.paint.canvas import Canvas
from game.ui.paint.layer import Layer
from game.ui.paint.store import pictures
from game.ui.play.scene import PlayScene
from game.ui.play.world.fight.approach import Approach
from game.ui.play.world.fight.figures import Fighters
from game.ui.play.world.quest.dungeon import DungeonView
from game.ui.play.world.quest.stage import QuestStage
from tools.gallery.proofreader import Proofreader

_KEY, _DYE = "#FF00FF", "#00FF00"
_WORLD: tuple[tuple[type, str], ...] = (
    (Approach, "draw"),
    (DungeonView, "draw_labels"),
    (QuestStage, "draw_behind_fight"),
    (Fighters, "draw"),
)
"""What draws the dungeon, its signs and those in it, from the back. Everything else covers them."""
_SOLID = 200
"""The opacity that tells a thing from its shadow."""


class Trace(NamedTuple):
    """What one call drew."""

    subject: object
    """A standee's picture, or the place that a die is bound for."""
    width: float
    height: float
    look: tuple[tuple[int, int], bytes]
    """Its corner and its pixels, which are the same for as long as it lies still."""


def _draw_afresh(app: App) -> Canvas:
    with patch.object(Layer, "draw", lambda _layer, _canvas, _key, paint, *_, **_flat: paint()):
        return app.draw()


def _followed_by(owner: type, name: str, then: Callable[[], object]) -> Any:
    draw = getattr(owner, name)

    def both(*args: Any, **named: Any) -> Any:
        drawn = draw(*args, **named)
        then()
        return drawn

    return patch.object(owner, name, both)


def _share_keyed(surface: pygame.Surface) -> float:
    return pygame.mask.from_threshold(surface, _KEY, (1, 1, 1)).count() / (surface.width * surface.height)


def percent_with_dungeon(app: App) -> float:
    """How much of the screen the dungeon is drawn on, whatever then covers it."""
    screen, bare = app.window.canvas(), []
    screen.surface.fill(_KEY)
    with _followed_by(*_WORLD[0], lambda: bare.append(_key_left(screen.surface))):
        _draw_afresh(app)
    return 100 * (1 - bare[-1])


def _key_left(surface: pygame.Surface) -> float:
    """The share that has the key's hue. The shade at the screen's edges darkens it, and is not the dungeon."""
    red, green, blue = pygame.surfarray.array3d(surface).astype(int).transpose(2, 0, 1)
    return float(((red > 8 * green + 60) & (blue > 8 * green + 60)).mean())


def percent_covered(app: App) -> float:
    """How much of the screen anything at all is drawn on after the dungeon and its figures."""
    screen = app.window.canvas()
    with ExitStack() as patches:
        for owner, name in _WORLD:
            patches.enter_context(_followed_by(owner, name, lambda: screen.surface.fill(_KEY)))
        _draw_afresh(app)
    return 100 * (1 - _share_keyed(screen.surface))


@contextmanager
def dyed_rooms() -> Iterator[None]:
    """Have the left half of every room painted in one flat colour, for `room_side`. Whole rooms would run together."""

    def dye(picture: pygame.Surface, *_furniture: object, **_manner: object) -> None:
        picture.fill(_DYE, (0, 0, picture.width // 2, picture.height))

    pictures.clear()
    with patch.object(scenery, "blend", dye), patch.object(scenery, "_shine", dye):
        yield
    pictures.clear()


def room_side(app: App) -> float:
    """Twice the width of the widest patch of dye. The scene must have been made under `dyed_rooms`."""
    screen, world = app.window.canvas(), []
    with _followed_by(*_WORLD[0], lambda: world.append(screen.surface.copy())):
        _draw_afresh(app)
    patches = pygame.mask.from_threshold(world[-1], _DYE, (32, 200, 44)).get_bounding_rects()
    return 2 * max((pygame.Rect(it).width for it in patches), default=0) / screen.scale


def _traces(app: App, painter: ModuleType) -> list[Trace]:
    """Draw a frame, and repeat each call of `painter.draw` alone on clear film."""
    screen, draw, traces = app.window.canvas(), painter.draw, []

    def traced(canvas: Canvas, subject: Any, *args: Any, **named: Any) -> None:
        draw(canvas, subject, *args, **named)
        film = Canvas(pygame.Surface(screen.surface.size, pygame.SRCALPHA), canvas.scale)
        draw(film, subject, *args, **named)
        ink = film.surface.get_bounding_rect(_SOLID)
        look = ink.topleft, pygame.image.tobytes(film.surface.subsurface(ink), "RGBA")
        traces.append(Trace(subject, ink.width / screen.scale, ink.height / screen.scale, look))

    with patch.object(painter, "draw", traced):
        _draw_afresh(app)
    return traces


def figure_height(app: App, picture: str) -> float:
    """The height of the standee with this picture, from its base to its top. It is 0 if none is drawn."""
    return max((it.height for it in _traces(app, standees) if it.subject == picture), default=0)


def dice_drawn(app: App) -> list[Trace]:
    return _traces(app, dice)


def words_besides_the_strip(app: App, scene: PlayScene, reader: Proofreader) -> list[str]:
    """Each word and number that can be read outside the heroes' plates. `reader` has watched since the scene began."""
    screen = app.window.canvas()
    reader.read(screen, app.draw)
    strip = screen.zoomed(scene.table.zoom).pixels(scene.table.layout.seats)
    lines = [mark.words for mark in reader.legible if not strip.collidepoint(mark.rect.center)]
    return [word for line in lines for word in line.split() if any(map(str.isalnum, word))]
