"""Which part of the dungeon is on the screen, and how large."""

import math
from collections.abc import Collection

from pygame import FRect, Vector2

from game.rules.core.data import Position
from game.ui.paint.easing import catch_up, glide
from game.ui.play.world.pieces import Stance, in_rows

ROOM = 240
PITCH = 242
_SIZES = {1: 124, 2: 104, 3: 84, 4: 84}
_CROWDED = 68
ROAMING, CHOOSING, ACTION, OPENING = 1.0, 1.25, 1.6, 2.0
ZOOMS = (0.2, 0.28, 0.38, 0.5, 0.7, ROAMING, CHOOSING, ACTION, OPENING)
"""The zoom levels. They are few, because every room and pawn is drawn afresh for each."""
_FURTHEST_BY_HAND = ZOOMS.index(0.5)
_WIDE_SHOT = 0.7
_LEAST_IN_VIEW = ROOM + 84
"""The height of a room with its doors, which the game never zooms past."""
_HANDS_OFF = 3.0
"""Seconds after a pan for which the camera leaves the view where it was put."""
_RUSHING = 24
"""How far from its goal, on the screen, a gliding view still moves three units a frame."""
_OFF_THE_HALF = 0.0137
"""Pixels that keep places from lying just between two, where rounding would go either way."""


class Camera:
    """The view of the dungeon, whose units start at the Entrance's middle and are the screen's at a zoom of 1.

    It takes direction from the game, except where a player has steered it.
    """

    def __init__(self) -> None:
        self.stage = FRect(0, 0, 5 * PITCH, 3 * PITCH)
        """The part of the screen that nothing covers."""
        self.zoom = self.detail = self._directed_zoom = OPENING
        """`detail` is the zoom that the dungeon is drawn at. While the camera zooms, that picture is magnified."""
        self.overview = False
        self.rushing = False
        """Whether the view moves so fast that no flame could be seen to flicker."""
        self._own_zoom: float | None = None
        self._hands_off = 0.0
        self._centre = Vector2()
        self._goal = Vector2()
        self._origin = Vector2()
        self._placed = False

    @property
    def pose(self) -> tuple[float, ...]:
        return *self._centre, *self.stage, self.detail, self.rushing

    def snap(self, scale: float) -> tuple[int, int]:
        """Put the Entrance's middle on a pixel, so that a pan shifts all alike, and return that pixel."""
        dense = scale * self.detail
        x, y = map(round, Vector2(self.stage.center) * scale - self._centre * dense)
        self._origin = Vector2(x + _OFF_THE_HALF, y + _OFF_THE_HALF) / dense
        return x, y

    @property
    def _wanted_zoom(self) -> float:
        return self._own_zoom or self._directed_zoom

    @property
    def has_room_for_two(self) -> bool:
        """Whether two rooms, one over the other, fit on the stage."""
        return 2 * PITCH * self._wanted_zoom <= self.stage.height

    def place(self, spot: Vector2) -> Vector2:
        """Where a spot of the dungeon is on a canvas that is zoomed to `detail`, as of the last `snap`."""
        return spot + self._origin

    def middle(self, at: Position) -> Vector2:
        return Vector2(at) * PITCH + (0, 46)

    def stances(self, count: int) -> list[Stance]:
        size, columns = _SIZES.get(count, _CROWDED), 2 if count <= 4 else 3
        rows = -(-count // columns)
        pitch = Vector2(size * (0.98 if columns == 2 else 1.06), min(88, 146 / max(1, rows - 1)))
        return in_rows(count, columns, size, pitch, Vector2(0, -10 * (rows > 1)))

    def badge_offset(self, size: float) -> Vector2:
        """The offset from a monster's feet to its badge. Beside a small standee it would hide it, so it goes above."""
        return Vector2(0, -0.85 * size - 22 / self.zoom) if size * self.zoom < 80 else Vector2(0.38, -0.12) * size

    def room(self, at: Position) -> FRect:
        x, y = self._origin
        return FRect(x + at[0] * PITCH - ROOM / 2, y + at[1] * PITCH - ROOM / 2, ROOM, ROOM)

    def within(self, area: FRect) -> tuple[range, range]:
        """The columns and rows of the rooms that reach into an area of that canvas."""
        left, top, width, height = area.move(-self._origin).inflate(ROOM, ROOM)
        return _between(left, left + width), _between(top, top + height)

    def on_screen(self, spot: Vector2) -> Vector2:
        return (spot - self._centre) * self.zoom + self.stage.center

    def room_on_screen(self, at: Position) -> FRect:
        zoom, (x, y), (left, top) = self.zoom, self._centre, self.stage.center
        left, top = left + (at[0] * PITCH - ROOM / 2 - x) * zoom, top + (at[1] * PITCH - ROOM / 2 - y) * zoom
        return FRect(left, top, ROOM * zoom, ROOM * zoom)

    # What a player does with it

    def pan(self, by: Vector2) -> None:
        self._goal += by / self.zoom
        self._hands_off = _HANDS_OFF

    def jump_to(self, at: Position) -> None:
        self._goal, self._hands_off, self.overview = Vector2(at) * PITCH, _HANDS_OFF, False

    def step_zoom(self, by: int) -> None:
        """Zoom by hand, which holds until the zoom is put back where the game has it."""
        level = ZOOMS.index(self._wanted_zoom) + by
        if self.overview or level < _FURTHEST_BY_HAND:
            self.overview = by < 0
        elif level < len(ZOOMS):
            self._own_zoom = None if ZOOMS[level] == self._directed_zoom else ZOOMS[level]

    # What the game asks of it

    def direct(self, at: Position | None, zoom: float | None = None) -> None:
        """Centre a room, or keep the present one, at a zoom."""
        if self._hands_off <= 0:
            closest = max(it for it in ZOOMS if it <= max(CHOOSING, self.stage.height / _LEAST_IN_VIEW))
            self._directed_zoom = min(zoom, closest) if zoom else self._directed_zoom
            self._goal = self._goal if at is None else Vector2(at) * PITCH

    def take_in(self, places: Collection[Position], closest: float) -> None:
        """Centre several places, from as close by as shows them all, or as many as can be made out."""
        if self._hands_off <= 0:
            low, high = _bounds(places)
            self.direct(None, max(_WIDE_SHOT, min(closest, self._fitting(high - low))))
            self._goal = (low + high) / 2

    def overview_zoom(self, places: Collection[Position]) -> float:
        low, high = _bounds(places)
        return min(ROAMING, self._fitting(high - low))

    def _fitting(self, span: Vector2) -> float:
        """The closest zoom that shows rooms whose middles are this far apart."""
        fit = min(self.stage.width / (span.x + ROOM), self.stage.height / (span.y + ROOM))
        return max(it for it in ZOOMS if it <= max(fit, ZOOMS[0]))

    def follow(self, at: Position, share: float = 1) -> None:
        if self._hands_off <= 0:
            self.show(at, share)

    def frame(self, at: Position, zoom: float, places: Collection[Position]) -> None:
        """Centre a room for a question, but show no more of the rock round the dungeon than is needed."""
        self._hands_off = 0
        self.direct(at, zoom)
        self.hug(places)
        self.show(at)

    def frame_all(self, places: Collection[Position], closest: float) -> None:
        """Centre the places that a question is between, from as far back as that takes and a hand could go."""
        self._hands_off, (low, high) = 0, _bounds(places)
        self.direct(None, max(ZOOMS[_FURTHEST_BY_HAND], min(closest, self._fitting(high - low))))
        self._goal = (low + high) / 2

    def hug(self, places: Collection[Position]) -> None:
        """Move inwards, so that the dungeon fills as much of the screen as it can."""
        if self._hands_off > 0:
            return
        for axis, along in enumerate(zip(*places, strict=True)):
            slack = self._slack(axis) + self.stage.x / self._wanted_zoom * (axis == 0)
            low, high = min(along) * PITCH + slack, max(along) * PITCH - slack
            self._goal[axis] = (low + high) / 2 if low > high else min(max(self._goal[axis], low), high)

    def show(self, at: Position, share: float = 1) -> None:
        """Move as little as brings this share of a room's breadth onto the stage."""
        for axis in (0, 1):
            slack = self._slack(axis) + (1 - share) * PITCH
            self._goal[axis] = min(max(self._goal[axis], at[axis] * PITCH - slack), at[axis] * PITCH + slack)

    def _slack(self, axis: int) -> float:
        """How far from the middle a room can lie and still be whole on the stage."""
        return max(0.0, (self.stage.size[axis] / self._wanted_zoom - PITCH) / 2)

    def update(self, seconds: float, places: Collection[Position], cut: bool) -> None:
        """Glide, or cut, to the view that is wanted. It never leaves the dungeon."""
        self._hands_off -= seconds
        low, high = _bounds(places)
        self._goal = Vector2(min(max(self._goal.x, low.x), high.x), min(max(self._goal.y, low.y), high.y))
        goal, zoom = self._goal, self._wanted_zoom
        if self.overview:
            goal, zoom = (low + high) / 2, self.overview_zoom(places)
        cut, self._placed = cut or not self._placed, True
        self._centre = Vector2(goal) if cut else glide(self._centre, goal, seconds, 7)
        self.rushing = self._centre.distance_to(goal) * zoom > _RUSHING
        gap = 0 if cut else (zoom - self.zoom) * (1 - catch_up(seconds, 12))
        self.zoom = zoom - gap if abs(gap) > 0.012 * zoom else zoom
        self.detail = zoom if self.zoom == zoom else min(self.detail, zoom)


def _between(low: float, high: float) -> range:
    return range(math.floor(low / PITCH) + 1, math.ceil(high / PITCH))


def _bounds(places: Collection[Position]) -> tuple[Vector2, Vector2]:
    low, high = (Vector2([end(along) for along in zip(*places, strict=True)]) * PITCH for end in (min, max))
    return low, high
