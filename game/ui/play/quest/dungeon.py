"""The dungeon as a whole: the camera on it, the cursor in it, and what it costs to walk where."""

import math
from collections.abc import Callable
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from pygame import FRect, Vector2

from game.rules import events as ev
from game.rules.data import Position
from game.rules.quest import events as quest
from game.rules.quest.floor import ENTRANCE, SIDES, Route
from game.rules.quest.turn import Turn
from game.text.language import _, signed
from game.ui import widgets
from game.ui.input.focus import Focus, Spot
from game.ui.paint import art
from game.ui.paint.canvas import Canvas
from game.ui.paint.layer import Layer
from game.ui.paint.rooms import draw_backdrop
from game.ui.paint.shapes import oval, path, polygon
from game.ui.paint.theme import CREAM, GOLD, GOOD, INK, MONSTER_RED, RAISED
from game.ui.play.cursor import DOT, cursor_shape
from game.ui.play.layout import Layout
from game.ui.play.pieces import Pieces
from game.ui.play.playback import Beat
from game.ui.play.quest import board
from game.ui.play.quest.asking import survey
from game.ui.play.quest.camera import PITCH, ROOM, Camera
from game.ui.play.situation import Situation
from game.ui.play.stage import Piece, room_key


class _Lay(NamedTuple):
    """What is worked out once for each situation."""

    now: Situation
    places: list[Position]
    routes: dict[Position, Route]
    looks: object


class DungeonView:
    def __init__(self) -> None:
        self.camera = Camera()
        self._pieces = Pieces(self.camera)
        self._floor = Layer()
        self._roaming: int | None = None
        """The colour whose arrows the monsters are following."""
        self._followed: Beat | None = None
        self._lay: _Lay | None = None

    def update(self, seconds: float, now: Situation, beat: Beat | None) -> None:
        match beat.event if beat else None:
            case quest.MonsterDieRolled(colour):
                self._roaming = colour if beat and beat.revealed else None
            case ev.MonsterMoved(path=way):
                self.camera.show(way[0])
                self.camera.show(way[-1])
            case event:
                self._roaming = None
                if beat is not self._followed and (at := _scene_of(event, now)):
                    self.camera.show(at, margin=1)
        self._followed = beat
        self._pieces.update(seconds, now, beat)

    def steer(self, seconds: float, now: Situation, calm: bool) -> None:
        """With reduced motion the camera cuts, and does not glide."""
        self.camera.update(math.inf if calm else seconds, self._lay_of(now).places)

    def locate(self, piece: Piece) -> Vector2 | None:
        """Where a pawn or a monster is on the screen."""
        middle = self._pieces.middle(piece)
        return None if middle is None else self.camera.on_screen(middle)

    def pose(self, now: Situation, beat: Beat | None, cursor: Position | None) -> object:
        if _is_laying(beat):
            return None
        lay = self._lay_of(now)
        return lay.looks, lay.routes, self.camera.pose, self._pieces.pose, self._roaming, cursor

    def draw(self, canvas: Canvas, now: Situation, beat: Beat | None, cursor: Position | None, clock: float) -> None:
        camera, floor = self.camera, survey(now).floor
        lens = canvas.zoomed(camera.detail)

        def paint_floor() -> None:
            draw_backdrop(canvas)
            board.draw(lens, camera, now, beat)

        self._floor.draw(canvas, None if _is_laying(beat) else (self._lay_of(now).looks, camera.pose), paint_floor)
        if self._roaming is not None:
            for tile in floor.tiles:
                board.draw_arrows(lens, camera, tile, now.palette, self._roaming)
        elif cursor is not None and cursor in floor and now.view.monsters_at(cursor):
            board.draw_arrows(lens, camera, floor[cursor], now.palette)
        routes = self._lay_of(now).routes
        if cursor in routes:
            self._trail(lens, routes[cursor])
        self._pieces.draw(lens, now, clock)
        if cursor is not None:
            lens.shape(cursor_shape(ROOM), (ROOM + 16, ROOM + 16), camera.room(cursor).center)
        if camera.zoom != camera.detail:
            canvas.magnify(canvas.rect, camera.stage.center, camera.zoom / camera.detail)

    def draw_labels(self, canvas: Canvas, now: Situation, cursor: Position | None) -> None:
        """These are not zoomed, so they can always be read."""
        camera = self.camera
        self._pieces.draw_levels(canvas, now)
        for place, route in self._lay_of(now).routes.items():
            inset = Vector2(24, 0) if _is_crowded(now, place) else Vector2(-14, -32) * min(1, camera.zoom)
            corner = camera.room_on_screen(place).bottomright + inset
            fill = GOLD if place == cursor else CREAM
            widgets.pill(canvas, str(route.cost), corner, fill, INK, "icons/boot", "midright")
        if survey(now).resolve:
            words = _("{n} against the Boss").format(n=signed(survey(now).resolve))
            widgets.pill(canvas, words, Vector2(camera.room_on_screen(ENTRANCE).midtop) + Vector2(0, 18), GOOD)

    def draw_signposts(self, canvas: Canvas, now: Situation, in_sight: FRect) -> None:
        """Heroes and hunters who are out of sight are shown on the edge of the stage, in their direction."""
        stage = self.camera.stage.inflate(-84, -84)
        hunters = [monster.card for monster in now.view.monsters if monster.hunter]
        heroes = [seat for seat, hero in enumerate(now.view.heroes) if hero.alive]
        taken: list[Vector2] = []
        pieces: list[Piece] = [*hunters, *heroes]
        for piece in pieces:
            far = self.locate(piece)
            if far is None or in_sight.collidepoint(far):
                continue
            at = Vector2(FRect(far, (0, 0)).clamp(stage).topleft)
            along = Vector2(0, 1) if at.x in (stage.left, stage.right) else Vector2(1, 0)
            along *= 1 if along.dot(stage.center - at) > 0 else -1
            while any(at.distance_to(other) < 54 for other in taken):
                at += along * 28
            taken.append(at)
            colour = now.colour(piece) if isinstance(piece, int) else MONSTER_RED
            canvas.shape(_pointer(colour, round(Vector2(0, -1).angle_to(far - at) / 15) * 15), (96, 96), at)
            if isinstance(piece, int):
                canvas.blit(art.portrait(now.players[piece].portrait, canvas.px(54), colour), at)
            else:
                canvas.picture("icons/hunter", at, 42)

    def add_spots(
        self,
        canvas: Canvas,
        focus: Focus,
        layout: Layout,
        now: Situation,
        press: Callable[[Position], None],
        steerable: bool,
    ) -> None:
        places, rooms, look = self._lay_of(now).places, survey(now).floor.by_position, _("Look")
        for place in places:
            verb = look if place in rooms else ""
            if place in now.destinations:
                verb = _("Go") if place in rooms else _("Explore")
            elif now.deciding and place == survey(now).position(now.seat):
                verb = _("Stay here")
            rect = self.camera.room_on_screen(place)
            focus.add(Spot(room_key(place), rect, partial(press, place), "rooms", verb, layout.table))
        if steerable:
            self._steering(canvas, focus, layout, places)

    def _steering(self, canvas: Canvas, focus: Focus, layout: Layout, places: list[Position]) -> None:
        for side in range(4):
            self._pan_button(canvas, focus, layout.stage, side, places)
        for by, icon, verb in ((1, "zoom_in", _("Zoom in")), (-1, "zoom_out", _("Zoom out"))):
            rect = FRect(layout.stage.x + 4, layout.stage.bottom - 92 - 29 * by, 52, 52)
            focused = focus.add(Spot(icon, rect, partial(self.camera.step_zoom, by), None, verb))
            canvas.panel(rect, GOLD if focused else RAISED, 26)
            canvas.picture(f"icons/{icon}", rect.center, 34)

    def _pan_button(self, canvas: Canvas, focus: Focus, stage: FRect, side: int, places: list[Position]) -> None:
        """Shown on each edge that the dungeon runs past."""
        out = Vector2(SIDES[side])
        edge = Vector2(stage.center) + Vector2(out.x * stage.width, out.y * stage.height) / 2
        furthest = Vector2(max(places, key=out.dot)) * PITCH
        if (self.camera.on_screen(furthest) - edge).dot(out) < -ROOM / 6:
            return
        rect = FRect(0, 0, 52, 52).move_to(center=edge - out * 30 + out.rotate(90) * PITCH / 2)
        focused = focus.add(Spot(("pan", side), rect, lambda: self.camera.pan(out * PITCH), None, _("Look further")))
        arrow = path(polygon([(26, 13), (38, 33), (14, 33)]), INK if focused else CREAM, width=0)
        body = (
            path(oval(26, 26, 23), GOLD if focused else RAISED)
            + f'<g transform="rotate({90 * side} 26 26)">{arrow}</g>'
        )
        canvas.shape(body, rect.size, rect.center)

    def _lay_of(self, now: Situation) -> _Lay:
        if self._lay is None or self._lay.now is not now:
            dungeon = survey(now)
            routes = dungeon.routes() if now.deciding and isinstance(now.view.step, Turn) else {}
            self._lay = _Lay(now, [*dungeon.floor.by_position, *dungeon.unexplored()], routes, board.looks(now))
        return self._lay

    def _trail(self, canvas: Canvas, route: Route) -> None:
        stops = [Vector2(self.camera.room(place).center) for place in route.path]
        dots = [start.lerp(end, dot / 10) for start, end in pairwise(stops) for dot in range(10)]
        for dot in dots[3:-1]:
            canvas.shape(DOT, (18, 18), dot)


def _is_laying(beat: Beat | None) -> bool:
    return beat is not None and isinstance(beat.event, quest.RoomLaid)


def _is_crowded(now: Situation, at: Position) -> bool:
    """Whether the pieces there stand right up to its corners."""
    return len(now.view.monsters_at(at)) + sum(hero.at == at for hero in now.view.heroes) > 4


def _pointer(colour: str, degrees: int) -> str:
    return f'<g transform="rotate({degrees} 48 48)">{path("M48 4L68 28a28 28 0 1 1 -40 0Z", colour)}</g>'


def _scene_of(event: ev.Event | None, now: Situation) -> Position | None:
    match event:
        case ev.HeroMoved(end=at) | quest.RoomLaid(at=at):
            return at
        case ev.MonsterAppeared():
            return event.at
        case ev.TurnBegan(seat) | ev.Respawned(seat) | ev.FightBegan(seat):
            return survey(now).position(seat)
    return None
