"""The dungeon as a whole: the camera on it, the cursor in it, and what it costs to walk where."""

import math
from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from pygame import FRect, Vector2

from game.rules.core import events as ev
from game.rules.core.data import Position
from game.rules.quest import events as quest
from game.rules.quest.coop.knacks import Peeking
from game.rules.quest.dungeon.floor import ENTRANCE, Route
from game.rules.quest.turn import Turn
from game.text.language import _, ngettext
from game.ui import widgets
from game.ui.input.focus import Focus, Spot
from game.ui.paint import art
from game.ui.paint.canvas import Canvas
from game.ui.paint.layer import Layer
from game.ui.paint.rooms import draw_backdrop
from game.ui.paint.theme import BAD, CREAM, GOLD, INK
from game.ui.play.playback.beats import Beat
from game.ui.play.playback.snapshot import Snapshot
from game.ui.play.world.frame import Piece, room_key
from game.ui.play.world.marks import cursor_shape
from game.ui.play.world.pieces import Pieces
from game.ui.play.world.quest import board, edges, trails
from game.ui.play.world.quest.camera import ROOM, Camera
from game.ui.play.world.quest.edges import Sign
from game.ui.play.world.quest.survey import survey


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
        self._floor = Layer()
        self.tracks = trails.Tracks()
        self._followed: Beat | None = None
        self._lay: _Lay | None = None

    def update(self, seconds: float, now: Snapshot, beat: Beat | None) -> None:
        event = beat.event if beat else None
        if beat and isinstance(event, ev.MonsterMoved | quest.MonsterLured):
            for at in (event.path[-1], event.path[round(beat.progress * (len(event.path) - 1))]):
                self.camera.show(at)
        elif beat is not self._followed and (scene := _scene_of(event, now)):
            self.camera.show(scene, margin=1)
        self._followed = beat
        self.tracks.update(now, beat)
        wrapping = {leg.start: leg.heading for leg in self.tracks.legs if leg.wraps}
        self._pieces.update(seconds, now, beat, wrapping)

    def steer(self, seconds: float, now: Snapshot, calm: bool) -> None:
        """Move the camera. With reduced motion it cuts, and does not glide."""
        self.camera.suit(survey(now).floor.by_position)
        self.camera.update(math.inf if calm else seconds, self._lay_of(now).places)

    def locate(self, piece: Piece) -> Vector2 | None:
        """Where a pawn or a monster is on the screen."""
        middle = self._pieces.middle(piece)
        return None if middle is None else self.camera.on_screen(middle)

    def pose(self, now: Snapshot, beat: Beat | None, cursor: Position | None) -> object:
        floor = self._floor_key(now, beat)
        return floor and (floor, self._lay_of(now).routes, self._pieces.pose, self.tracks.colour, cursor)

    def _floor_key(self, now: Snapshot, beat: Beat | None) -> object:
        lay = self._lay_of(now)
        return None if _is_laying(beat) else (lay.looks, lay.home, self.tracks.legs, self.camera.pose)

    def draw(self, canvas: Canvas, now: Snapshot, beat: Beat | None, cursor: Position | None, clock: float) -> None:
        camera, lay = self.camera, self._lay_of(now)
        lens = canvas.zoomed(camera.detail)

        def paint_floor() -> None:
            draw_backdrop(canvas)
            with canvas.within(camera.stage):
                board.draw(lens, camera, now, beat)
                if lay.home:
                    trails.draw_route(lens, camera, lay.home, homeward=True)
                trails.draw_tracks(lens, camera, self.tracks.legs)

        self._floor.draw(canvas, self._floor_key(now, beat), paint_floor)
        with canvas.within(camera.stage):
            self._draw_arrows(lens, now, beat, cursor)
            if cursor in lay.routes:
                trails.draw_route(lens, camera, lay.routes[cursor])
            self._pieces.draw(lens, now, clock)
            if cursor is not None:
                lens.shape(cursor_shape(ROOM), (ROOM + 16, ROOM + 16), camera.room(cursor).center)
            if camera.zoom != camera.detail:
                canvas.magnify(camera.stage, camera.stage.center, camera.zoom / camera.detail)

    def _draw_arrows(self, lens: Canvas, now: Snapshot, beat: Beat | None, cursor: Position | None) -> None:
        """Draw the arrows: all that a monster might follow while the die rolls, and then those of its colour."""
        rolling, colour = beat is not None and isinstance(beat.event, quest.MonsterDieRolled), self.tracks.colour
        lairs = {monster.at for monster in now.view.monsters}
        for tile in survey(now).floor.tiles:
            if colour is not None or (tile.at in lairs and (rolling or tile.at == cursor)):
                board.draw_arrows(lens, self.camera.room(tile.at), tile, now.palette, colour)

    def draw_labels(self, canvas: Canvas, now: Snapshot, cursor: Position | None) -> list[FRect]:
        """Draw the levels and the routes' costs, unzoomed so that they can always be read. Returns where they lie."""
        camera, lay = self.camera, self._lay_of(now)
        taken = self._pieces.draw_levels(canvas, now, camera.stage)
        for place, route in lay.routes.items():
            room, fill = camera.room_on_screen(place), GOLD if place == cursor else CREAM
            if not room.colliderect(camera.stage):
                continue
            if camera.zoom < 1:
                taken.append(FRect(0, 0, 36, 36).move_to(bottomright=Vector2(room.bottomright) - (3, 3)))
                canvas.panel(taken[-1], fill, 12, width=3)
                canvas.text(str(route.cost), taken[-1].center, INK, anchor="center")
            else:
                inset = Vector2(24, 0) if _is_crowded(now, place) else Vector2(-14, -32)
                corner = room.bottomright + inset
                taken.append(widgets.pill(canvas, str(route.cost), corner, fill, INK, "icons/boot", "midright"))
        if lay.home and ENTRANCE not in lay.routes and camera.stage.collidepoint(camera.on_screen(Vector2())):
            foot = Vector2(camera.room_on_screen(ENTRANCE).midbottom) - (0, 22 * camera.zoom)
            taken.append(widgets.pill(canvas, _distance(lay.home), foot, GOLD))
        return taken

    def signs(self, canvas: Canvas, now: Snapshot) -> Iterator[Sign]:
        """The signs to the Entrance, hunters and heroes, in case they are out of sight."""
        if home := self._lay_of(now).home:
            yield Sign(
                self.camera.on_screen(Vector2()), art.picture("icons/crown", canvas.px(44)), GOLD, _distance(home)
            )
        for monster in now.view.monsters:
            if monster.hunter and (far := self.locate(monster.card)) is not None:
                yield Sign(far, art.picture("icons/hunter", canvas.px(42)), BAD)
        for seat, hero in enumerate(now.view.heroes):
            if hero.alive and (far := self.locate(seat)) is not None:
                colour = now.colour(seat)
                yield Sign(far, art.portrait(now.players[seat].portrait, canvas.px(46), colour), colour)

    def add_spots(self, focus: Focus, now: Snapshot, press: Callable[[Position], None]) -> None:
        rooms, look = survey(now).floor.by_position, _("Look")
        for place in self._lay_of(now).places:
            verb = look if place in rooms else ""
            if place in now.destinations:
                peeking = isinstance(now.view.step, Peeking)
                verb = _("Go") if place in rooms else _("Look behind") if peeking else _("Explore")
            elif now.deciding and place == survey(now).position(now.seat):
                verb = _("Stay here")
            rect = self.camera.room_on_screen(place)
            focus.add(Spot(room_key(place), rect, partial(press, place), "rooms", verb, self.camera.stage))

    def steering(self, now: Snapshot) -> list[edges.Control]:
        return edges.steering(self.camera, self._lay_of(now).places)

    def _lay_of(self, now: Snapshot) -> _Lay:
        if self._lay is None or self._lay.now is not now:
            dungeon = survey(now)
            routes = dungeon.routes() if now.deciding and isinstance(now.view.step, Turn) else {}
            places = [*dungeon.floor.by_position, *dungeon.unexplored()]
            self._lay = _Lay(now, places, routes, trails.way_home(now), board.looks(now))
        return self._lay


def _distance(route: Route) -> str:
    return ngettext("{n} move", "{n} moves", route.cost).format(n=route.cost)


def _is_laying(beat: Beat | None) -> bool:
    return beat is not None and isinstance(beat.event, quest.RoomLaid)


def _is_crowded(now: Snapshot, at: Position) -> bool:
    """Whether the pieces in a room stand right up to its corners."""
    return len(now.view.monsters_at(at)) + sum(hero.at == at for hero in now.view.heroes) > 4


def _scene_of(event: ev.Event | None, now: Snapshot) -> Position | None:
    match event:
        case ev.HeroMoved(end=at) | quest.RoomLaid(at=at):
            return at
        case ev.MonsterAppeared():
            return event.at
        case ev.TurnBegan(seat) | ev.Respawned(seat) | ev.FightBegan(seat):
            return survey(now).position(seat)
    return None
