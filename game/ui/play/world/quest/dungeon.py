"""The dungeon as a whole: the camera on it, the cursor in it, and what it costs to walk where."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from pygame import FRect, Vector2

from game.rules.core.data import Position
from game.rules.quest import events as quest
from game.rules.quest.coop.knacks import Peeking
from game.rules.quest.dungeon.floor import ENTRANCE, Route
from game.rules.quest.effects import Luring, Teleporting
from game.rules.quest.turn import Turn
from game.text.language import _, ngettext, pgettext
from game.ui import widgets
from game.ui.input.focus import Focus, Spot
from game.ui.paint import light, scenery, sheets
from game.ui.paint.canvas import Canvas
from game.ui.paint.scroll import Scroll
from game.ui.paint.theme import CREAM, GOLD, INK
from game.ui.play.playback.beats import Beat
from game.ui.play.playback.snapshot import Snapshot
from game.ui.play.world.frame import Piece, focused_room, room_key
from game.ui.play.world.marks import cursor_shape
from game.ui.play.world.pieces import Pieces
from game.ui.play.world.quest import board, rooms, shots, trails
from game.ui.play.world.quest.camera import ACTION, CHOOSING, ROAMING, ROOM, Camera
from game.ui.play.world.quest.survey import survey

_HINT, _HINT_STEP = 96, 8
_LEAST_LABELLED = 56
_SHADED = 130, 110


class _Lay(NamedTuple):
    """What is worked out once for each snapshot."""

    now: Snapshot
    places: list[Position]
    routes: dict[Position, Route]
    home: Route | None
    looks: object


class DungeonView:
    def __init__(self) -> None:
        self.camera = Camera()
        self._pieces = Pieces(self.camera)
        self._floor = Scroll()
        self.tracks = trails.Tracks()
        self._lay: _Lay | None = None
        self._looks: tuple[Snapshot | None, object] = None, None

    def update(self, seconds: float, now: Snapshot, beat: Beat | None) -> None:
        if self._lay is None:
            self.frame(now, survey(now).position(now.subject))
        if beat:
            shots.follow(self.camera, beat)
        self.tracks.update(now, beat)
        wrapping = {leg.start: leg.heading for leg in self.tracks.legs if leg.wraps}
        self._pieces.update(seconds, now, beat, wrapping)

    def frame(self, now: Snapshot, at: Position) -> None:
        if isinstance(now.view.step, Teleporting | Luring):
            self.camera.frame_all([at, *now.view.step.rooms], shots.choosing_zoom(now))
        else:
            self.camera.frame(at, shots.choosing_zoom(now), self.places(now))

    def is_laid(self, at: Position) -> bool:
        return self._lay is not None and at in survey(self._lay.now).floor

    def places(self, now: Snapshot) -> list[Position]:
        """The rooms, and where more can be found."""
        return self._lay_of(now).places

    def locate(self, piece: Piece) -> Vector2 | None:
        """Where a pawn or a monster is on the screen."""
        middle = self._pieces.middle(piece)
        return None if middle is None else self.camera.on_screen(middle)

    def pose(self, beat: Beat | None) -> object:
        if self._floor_moves(beat):
            return None
        camera = self.camera
        return camera.pose, camera.zoom, camera.overview, self._pieces.pose, self.tracks.legs, self.tracks.colour

    def looks(self, now: Snapshot) -> object:
        """All that the dungeon, its labels and its map show of a position in which nobody is choosing."""
        if self._looks[0] is not now:
            view, dungeon, lay = now.view, survey(now), self._lay_of(now)
            heroes = [(hero.at, hero.alive, now.kit(seat)) for seat, hero in enumerate(view.heroes)]
            pieces = now.players, heroes, view.monsters, now.monster_levels, view.active, view.turn_open
            piles = [bool(dungeon.piles_at(tile.at)) for tile in dungeon.floor.tiles]
            self._looks = now, (lay.looks, lay.home, dungeon.hints, piles, pieces)
        return self._looks[1]

    def pictures(self, canvas: Canvas, now: Snapshot) -> Iterator[object]:
        """Make a position's pieces and rooms for the usual zooms, and the hints that shrink as they leave the stage."""
        usual = sorted((ACTION, CHOOSING), key=lambda it: it != self.camera.detail)
        # A fight's own pictures need the room in the store, and it ends at one zoom.
        for zoom in [ACTION] if now.view.battle else [*usual, self.camera.overview_zoom(self._places(now))]:
            lens = canvas.zoomed(zoom)
            yield from self._pieces.pictures(lens, now)
            yield from (board.room_picture(lens, zoom, tile.room) for tile in survey(now).floor.tiles)
        for size in range(_LEAST_LABELLED, _HINT + 1, _HINT_STEP):
            yield from board.hint_pictures(canvas, size)
        yield scenery.wall(canvas.scale)

    def draw(self, canvas: Canvas, now: Snapshot, beat: Beat | None, cursor: Position | None, clock: float) -> None:
        camera, lay = self.camera, self._lay_of(now)
        origin = camera.snap(canvas.scale)
        with sheets.magnifying(canvas, camera.stage.center, camera.zoom / camera.detail) as draft:
            lens = draft.zoomed(camera.detail)
            paint_floor = partial(self._paint_floor, draft, origin, now, beat)
            look = None if self._floor_moves(beat) else (lay.looks, camera.detail)
            self._floor.draw(draft, origin, look, board.marks(now, lens.scale), paint_floor)
            board.draw_destinations(lens, camera, now)
            if lay.home:
                trails.draw_route(lens, camera, lay.home, homeward=True)
            trails.draw_tracks(lens, camera, self.tracks.legs)
            flickering = camera.zoom == camera.detail >= ROAMING and not camera.rushing
            for tile in board.in_sight(lens, camera, now, margin=0) if flickering else ():
                board.draw_flames(lens, camera.room(tile.at), tile, clock)
            self._draw_fixtures(lens, now, beat, clock)
            self._draw_arrows(lens, now, beat, cursor)
            if cursor in lay.routes:
                trails.draw_route(lens, camera, lay.routes[cursor])
            self._pieces.draw(lens, now, clock)
            if cursor is not None:
                lens.shape(cursor_shape(ROOM), (ROOM + 16, ROOM + 16), camera.room(cursor).center)
        light.shade_the_edges(canvas, *_SHADED)

    def _draw_arrows(self, lens: Canvas, now: Snapshot, beat: Beat | None, cursor: Position | None) -> None:
        """Draw the arrows: all that a monster might follow while the die rolls, and then those of its colour."""
        rolling, colour = beat is not None and isinstance(beat.event, quest.MonsterDieRolled), self.tracks.colour
        lairs = {monster.at for monster in now.view.monsters}
        for tile in survey(now).floor.tiles:
            if colour is not None or (tile.at in lairs and (rolling or tile.at == cursor)):
                board.draw_arrows(lens, self.camera.room(tile.at), tile, now.palette, colour)

    def draw_labels(self, canvas: Canvas, focus: Focus, now: Snapshot, beat: Beat | None) -> None:
        """Draw the hints, the levels and the routes' costs. They are not zoomed, so that they can always be read."""
        camera, lay, cursor = self.camera, self._lay_of(now), focused_room(focus)
        opening = beat.event.at if beat and isinstance(beat.event, quest.RoomLaid) else None
        for place in board.unexplored(now):
            if place != opening and (part := self._hint_area(now, place)):
                kind = survey(now).hints.get(place, "nothing")
                size = (
                    round(board.HINT * camera.detail)
                    if part.height > board.HINT * camera.detail
                    else min(_HINT, _HINT_STEP * (part.height // _HINT_STEP))
                )
                sign = board.draw_hint(canvas, Vector2(part.center), size, kind)
                focus.explain(sign, _(rooms.HINTS[kind][0]))
        self._draw_signs(canvas, focus, now)
        self._pieces.draw_levels(canvas, now)
        for place, route in () if beat else lay.routes.items():
            fill = GOLD if place == cursor else CREAM
            if not (part := self._in_sight(place)):
                continue
            if camera.zoom < ROAMING:
                tag = FRect(0, 0, 36, 36).move_to(bottomleft=part.bottomleft)
                canvas.panel(tag, fill, 12, width=3)
                canvas.text(str(route.cost), tag.center, INK, anchor="center")
            else:
                corner = part.x + (-12 if _is_crowded(now, place) else 0.1 * part.width), part.bottom - 36
                widgets.pill(canvas, str(route.cost), corner, fill, INK, "icons/boot", "midleft")
        if lay.home and not (ENTRANCE in lay.routes and self._in_sight(ENTRANCE)):
            room, words = camera.room_on_screen(ENTRANCE), _distance(lay.home)
            sign = FRect(0, 0, widgets.pill_width(words) + 60, 60).move_to(center=(room.centerx, room.bottom - 22))
            widgets.pill(canvas, words, sign.clamp(camera.stage).center, GOLD, icon="icons/crown")

    def _in_sight(self, at: Position) -> FRect | None:
        """The part of a place in which a label would be seen, if there is room for one."""
        room, stage = self.camera.room_on_screen(at), self.camera.stage
        part = room.clip(stage.inflate(2 * stage.x, 0))
        return part if min(part.size) >= min(_LEAST_LABELLED, room.width - 1) else None

    def keep_clear(self, now: Snapshot, cursor: Position) -> list[tuple[FRect, float]]:
        """What a tooltip should not cover, each with how much it matters."""
        route = self._lay_of(now).routes.get(cursor)
        vital = {*(route.path if route else ()), survey(now).position(now.subject)}
        lairs, manned = {it.at for it in now.view.monsters}, {it.at for it in now.view.heroes}
        weights = {
            at: 30 * (at in vital) + 12 * (at in lairs) + 4 * (at in now.destinations) + 2 * (at in manned)
            for at in self.places(now)
        }
        return [(self.camera.room_on_screen(at), weight + 0.1) for at, weight in weights.items()]

    def add_spots(self, focus: Focus, screen: FRect, now: Snapshot, press: Callable[[Position], None]) -> None:
        laid, look = survey(now).floor.by_position, pgettext("button", "Look")
        for place in self._lay_of(now).places:
            verb = look if place in laid else ""
            if place in now.destinations and isinstance(now.view.step, Luring):
                # Translators: brings the monster of the chosen room to the hero's own.
                verb = pgettext("button", "Call it")
            elif place in now.destinations:
                peeking = isinstance(now.view.step, Peeking)
                verb = (
                    pgettext("button", "Go")
                    if place in laid
                    else _("Look behind")
                    if peeking
                    else pgettext("button", "Explore")
                )
            elif now.deciding and place == survey(now).position(now.seat):
                verb = _("Stay here")
            rect = self.camera.room_on_screen(place)
            focus.add(Spot(room_key(place), rect, partial(press, place), "rooms", verb, screen))

    def _lay_of(self, now: Snapshot) -> _Lay:
        if self._lay is None or self._lay.now is not now:
            dungeon = survey(now)
            routes = dungeon.routes() if now.deciding and isinstance(now.view.step, Turn) else {}
            self._lay = _Lay(now, self._places(now), routes, trails.way_home(now), self._floor_looks(now))
        return self._lay

    # What a dungeon that someone drew does otherwise

    def _places(self, now: Snapshot) -> list[Position]:
        return [*survey(now).floor.by_position, *board.unexplored(now)]

    def _floor_looks(self, now: Snapshot) -> object:
        return board.looks(now)

    def _floor_moves(self, beat: Beat | None) -> bool:
        return beat is not None and isinstance(beat.event, quest.RoomLaid)

    def _paint_floor(self, draft: Canvas, origin: tuple[int, int], now: Snapshot, beat: Beat | None) -> None:
        lens = draft.zoomed(self.camera.detail)
        scenery.draw_backdrop(draft, origin)
        board.draw_hollows(lens, self.camera, now, beat)
        board.draw(lens, self.camera, now, beat)

    def _hint_area(self, now: Snapshot, at: Position) -> FRect | None:
        return self._in_sight(at)

    def _draw_fixtures(self, lens: Canvas, now: Snapshot, beat: Beat | None, clock: float) -> None:
        """Draw what moves on the floor, under the pieces."""

    def _draw_signs(self, canvas: Canvas, focus: Focus, now: Snapshot) -> None:
        """Draw more labels."""


def _distance(route: Route) -> str:
    return ngettext("{n} move", "{n} moves", route.cost).format(n=route.cost)


def _is_crowded(now: Snapshot, at: Position) -> bool:
    """Whether the pieces in a room stand right up to its corners."""
    return len(now.view.monsters_at(at)) + sum(hero.at == at for hero in now.view.heroes) > 4
