"""The whole dungeon in small, with who is where."""

from collections.abc import Callable, Collection, Mapping, Sequence
from functools import partial
from types import MappingProxyType
from typing import NamedTuple

from pygame import FRect, Vector2

from game.rules.core.data import CardId, Position
from game.rules.core.state import Monster
from game.rules.quest.dungeon.floor import ENTRANCE
from game.text.language import _
from game.ui.input.focus import Spot
from game.ui.input.intents import Kind, Verb
from game.ui.paint.canvas import Canvas
from game.ui.paint.sticker import Sticker
from game.ui.paint.theme import CREAM, DEEP, GOLD, HERO_BLUE, MUTED, PANEL, RAISED, STONE
from game.ui.play.playback.snapshot import Snapshot
from game.ui.play.world.frame import Frame
from game.ui.play.world.quest.camera import PITCH, Camera
from game.ui.play.world.quest.survey import survey
from game.ui.widgets import hints

WHOLE_DUNGEON = "whole_dungeon"
_LARGEST_CELL = 38
_BUTTON = 48
Mark = tuple[Position, str]
"""A room, and the picture of someone in it."""


class MapNotes(NamedTuple):
    """What the map of a dungeon that someone drew shows besides."""

    props: Sequence[Mark] = ()
    badges: Mapping[CardId, str] = MappingProxyType({})
    """The pictures of monsters that have their own."""
    goals: Collection[Position] = ()
    flooded: Collection[Position] = ()
    joins: Collection[tuple[Position, Position]] = ()


def map_key(at: Position) -> tuple[str, Position]:
    return "map", at


class _Plan(NamedTuple):
    """The map's squares, from its own corner, and their spots on the screen."""

    origin: Vector2
    cell: int
    cells: dict[Position, FRect]
    spots: list[Spot]


class Minimap:
    def __init__(self) -> None:
        self._sticker = Sticker()
        self._plan: tuple[object, _Plan] | None = None

    def draw(
        self, frame: Frame, camera: Camera, places: Collection[Position], notes: MapNotes, whole: Callable[[], None]
    ) -> None:
        """Draw the map. A click on a room takes the camera there."""
        canvas, rect, focus, now = frame.canvas, frame.layout.minimap, frame.focus, frame.now
        if self._plan is None or self._plan[0] != (places, rect):
            self._plan = (places, rect), _plan(places, rect, camera)
        origin, cell, cells, spots = self._plan[1]
        rooms, marks = tuple(survey(now).floor.by_position), _marks(now, notes)
        self._sticker.draw(canvas, rect, (cells, rooms, marks, notes), partial(_paint, cells, rooms, marks, notes))
        focus.cover(rect)
        focus.spots += spots
        shrink = cell / PITCH / camera.zoom
        corner = origin + rect.topleft - camera.on_screen(Vector2()) * shrink
        if in_view := FRect(corner, Vector2(canvas.rect.size) * shrink).clip(rect.inflate(-8, -8)):
            canvas.border(in_view, CREAM, 2)
        _draw_button(frame, FRect(0, 0, _BUTTON, _BUTTON).move_to(center=(rect.right, rect.y + 12)), camera, whole)


def _plan(places: Collection[Position], rect: FRect, camera: Camera) -> _Plan:
    low, high = (Vector2([end(along) for along in zip(*places, strict=True)]) for end in (min, max))
    span = high - low + Vector2(1)
    cell = int(min(_LARGEST_CELL, (rect.width - 16) / span.x, (rect.height - 16) / span.y))
    origin = Vector2(rect.size) / 2 - (low + high) / 2 * cell
    cells = {at: FRect(0, 0, cell, cell).move_to(center=origin + Vector2(at) * cell) for at in places}
    spots = [Spot(map_key(at), it.move(rect.topleft), partial(camera.jump_to, at), None) for at, it in cells.items()]
    return _Plan(origin, cell, cells, spots)


def _draw_button(frame: Frame, rect: FRect, camera: Camera, whole: Callable[[], None]) -> None:
    words = _("Back to the room") if camera.overview else _("Whole dungeon")
    focused = frame.focus.add(Spot(WHOLE_DUNGEON, rect, whole, None, words))
    frame.focus.explain(rect, words)
    if frame.device.kind is Kind.MOUSE:
        frame.canvas.panel(rect, GOLD if focused else RAISED, _BUTTON / 2)
        frame.canvas.picture("icons/zoom_in" if camera.overview else "icons/zoom_out", rect.center, 32)
    else:
        hints.glyph(frame.canvas, frame.device, Verb.ZOOM_OUT, rect.center, "center")


def _marks(now: Snapshot, notes: MapNotes) -> list[Mark]:
    monsters = {
        it.at: notes.badges.get(it.card, "icons/hunter" if it.hunter else "icons/skull")
        for it in sorted(now.view.monsters, key=_hunts)
    }
    heroes = [(hero.at, now.emblem(seat)) for seat, hero in enumerate(now.view.heroes) if hero.alive]
    return [(at, picture) for at, picture in (*notes.props, *monsters.items(), *heroes) if at]


def _hunts(monster: Monster) -> bool:
    return monster.hunter


def _paint(
    cells: dict[Position, FRect], rooms: Collection[Position], marks: list[Mark], notes: MapNotes, canvas: Canvas
) -> None:
    canvas.panel(canvas.rect, DEEP, 16, RAISED, 4, opacity=0.88)
    unseen, gap = (RAISED, 4) if notes.joins else (PANEL, 2)
    for one, other in notes.joins:
        canvas.fill(cells[one].scale_by(0.3).move_to(center=cells[one].union(cells[other]).center), MUTED)
    for at, cell in cells.items():
        fill = unseen if at not in rooms else "#8A6A1F" if at == ENTRANCE else STONE
        canvas.panel(cell.inflate(-gap, -gap), HERO_BLUE if at in notes.flooded else fill, 4, width=0)
        if at in notes.goals:
            canvas.panel(cell.inflate(2, 2), DEEP, 6, GOLD, 3)
        here = [picture for place, picture in marks if place == at] or ["icons/crown"] * (at == ENTRANCE)
        for index, picture in enumerate(here):
            spread = Vector2(cell.width / 5 * (len(here) > 1), 0).rotate(180 + 360 * index / len(here))
            canvas.picture(picture, cell.center + spread, round(cell.width * (0.9 if len(here) == 1 else 0.7)))
