"""The ways that are drawn on the dungeon's floor: the cursor's, the monsters' and the way home."""

from functools import cache
from itertools import pairwise
from typing import NamedTuple

from pygame import Vector2

from game.rules.core import events as ev
from game.rules.core.data import Position
from game.rules.heroes.counters import TOP_LEVEL
from game.rules.quest import events as quest
from game.rules.quest.dungeon.floor import ENTRANCE, SIDES, Route
from game.ui.paint import art
from game.ui.paint.canvas import Canvas
from game.ui.paint.shapes import line, oval, path
from game.ui.paint.theme import BAD, GOLD, INK, SEAT_COLOURS, WHITE
from game.ui.play.playback.beats import Beat
from game.ui.play.playback.snapshot import Snapshot
from game.ui.play.world.marks import DOT
from game.ui.play.world.quest.camera import PITCH, Camera
from game.ui.play.world.quest.survey import survey

_GOLD_DOT = path(oval(13, 13, 10), GOLD)
_STRIDE = PITCH / 5


class Leg(NamedTuple):
    """One step of a monster's track, from room to room."""

    start: Position
    end: Position
    heading: Position
    colour: str

    @property
    def wraps(self) -> bool:
        """Whether the leg leaves by one edge of the dungeon and comes back by the other (Q25)."""
        return (Vector2(self.end) - self.start).dot(self.heading) < 0


class Tracks:
    """Where monsters walked on their last turn. They lie until a hero moves or fights, or another turn has gone by."""

    def __init__(self) -> None:
        self.colour: int | None = None
        """Whose arrows the monsters are following just now."""
        self.legs: tuple[Leg, ...] = ()
        self._beat: Beat | None = None
        self._heroes: list[Position | None] = []
        self._turns = 0

    def update(self, now: Snapshot, beat: Beat | None) -> None:
        event, fresh, self._beat = beat and beat.event, beat is not self._beat, beat
        heroes = [hero.at for hero in now.view.heroes]
        self._turns += fresh and isinstance(event, ev.TurnBegan)
        if heroes != self._heroes or now.view.battle or self._turns > 1:
            self.legs, self._heroes = (), heroes
        if beat and isinstance(event, quest.MonsterDieRolled):
            self.colour, self.legs = event.colour if beat.revealed else None, ()
        elif not isinstance(event, ev.MonsterMoved):
            self.colour = None
        elif fresh:
            self.legs += tuple(
                self._leg(now, *ends, now.view.monster(event.monster).hunter) for ends in pairwise(event.path)
            )
            self._turns = 0

    def _leg(self, now: Snapshot, start: Position, end: Position, hunting: bool) -> Leg:
        side = None if hunting or self.colour is None else survey(now).floor[start].arrows[self.colour]
        if side is None or self.colour is None:
            way = (Vector2(end) - start).normalize()
            return Leg(start, end, (round(way.x), round(way.y)), BAD)
        return Leg(start, end, SIDES[side], SEAT_COLOURS[now.palette[self.colour]])


def draw_tracks(canvas: Canvas, camera: Camera, legs: tuple[Leg, ...]) -> None:
    for leg in dict.fromkeys(legs):
        start, end, heading = Vector2(camera.room(leg.start).center), camera.room(leg.end).center, Vector2(leg.heading)
        marks = [start + heading * _STRIDE * step for step in range(1, round(start.distance_to(end) / _STRIDE))]
        if leg.wraps:
            marks = [start + heading * _STRIDE, end - heading * _STRIDE]
            for gate in (start + heading * 2.2 * _STRIDE, end - heading * 2.2 * _STRIDE):
                canvas.blit(art.cutout("icons/portal", canvas.px(64)), gate)
        for mark in marks:
            canvas.shape(chevron(leg.heading, leg.colour), (48, 48), mark)


@cache
def chevron(heading: Position, colour: str) -> str:
    """The shape of a track's chevron, in a box of 48."""
    out, middle = Vector2(heading), Vector2(24)
    points = middle - out * 6 + out.rotate(90) * 14, middle + out * 8, middle - out * 6 - out.rotate(90) * 14
    outline = line((x, y) for x, y in points)
    return path(outline, edge=INK, width=19) + path(outline, edge=WHITE, width=14) + path(outline, edge=colour, width=9)


def is_wanted_home(now: Snapshot) -> bool:
    """Whether the hero in charge has the Boss to call, or in co-op an ally has."""
    heroes = now.view.heroes if now.view.cooperative else [now.view.heroes[now.subject]]
    return any(hero.level == TOP_LEVEL for hero in heroes)


def way_home(now: Snapshot) -> Route | None:
    """The route to the Entrance to call the Boss, however many turns it takes. It goes round monsters where it can."""
    start = now.view.heroes[now.subject].at
    if not is_wanted_home(now) or start is None or start == ENTRANCE:
        return None
    floor, lairs = survey(now).floor, [monster.at for monster in now.view.monsters if monster.at]
    return floor.routes(start, lairs).get(ENTRANCE) or floor.routes(start).get(ENTRANCE)


def draw_route(canvas: Canvas, camera: Camera, route: Route, homeward: bool = False) -> None:
    stops, count = [Vector2(camera.room(place).center) for place in route.path], 5 if homeward else 10
    dots = [start.lerp(end, dot / count) for start, end in pairwise(stops) for dot in range(count)]
    for dot in dots[count // 3 :]:
        canvas.shape(*((_GOLD_DOT, (26, 26)) if homeward else (DOT, (18, 18))), dot)
