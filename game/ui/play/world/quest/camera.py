"""Which part of the dungeon is on the stage, and how large."""

from bisect import bisect
from collections.abc import Iterable

from pygame import FRect, Vector2

from game.rules.core.data import Position
from game.ui.paint.easing import catch_up, glide
from game.ui.play.world.pieces import Stance, in_rows

ROOM = 240
PITCH = 242
_SIZES = {1: 112, 2: 92, 3: 80, 4: 80}
_CROWDED = 68
ZOOMS = (0.5, 0.7, 1.0, 1.4)
"""The zoom levels. They are few, because every room and pawn is drawn afresh for each."""
_STOOD_BACK = ZOOMS[1]


class Camera:
    """The view of the dungeon, whose units start at the Entrance's middle and are the screen's at a zoom of 1."""

    def __init__(self) -> None:
        self.stage = FRect(0, 0, 5 * PITCH, 3 * PITCH)
        self.zoom = self._wanted_zoom = 1.0
        self._zoomed_by_hand = False
        self._watched: Position | None = None
        """The room last shown, which a zoom keeps in sight."""
        self._centre = Vector2()
        self._goal = Vector2()

    @property
    def detail(self) -> float:
        """The zoom that the dungeon is drawn at. While the camera is between two, that picture is magnified."""
        return ZOOMS[bisect(ZOOMS, self.zoom) - 1]

    @property
    def pose(self) -> tuple[float, ...]:
        return *self._centre, *self.stage, self.zoom

    def place(self, spot: Vector2) -> Vector2:
        """Where a spot of the dungeon is on a canvas that is zoomed to `detail`."""
        return spot - self._centre + Vector2(self.stage.center) / self.detail

    def middle(self, at: Position) -> Vector2:
        return Vector2(at) * PITCH + (0, 40)

    def stances(self, count: int) -> list[Stance]:
        size, columns = _SIZES.get(count, _CROWDED), 2 if count <= 4 else 3
        rows = -(-count // columns)
        pitch = Vector2(size * (0.94 if columns == 2 else 1.02), min(84, 140 / max(1, rows - 1)))
        return in_rows(count, columns, size, pitch, Vector2(0, -6 * (rows == 2)))

    def badge_offset(self, size: float) -> Vector2:
        """The offset from a monster's feet to its badge.

        Beside a small standee the badge would hide it, or the row in front, so it goes above the head.
        """
        return (
            Vector2(0, -0.85 * size - 22 / self.zoom) if size * self.zoom <= _CROWDED else Vector2(-0.36, -0.04) * size
        )

    def room(self, at: Position) -> FRect:
        return FRect(0, 0, ROOM, ROOM).move_to(center=self.place(Vector2(at) * PITCH))

    def on_screen(self, spot: Vector2) -> Vector2:
        return (spot - self._centre) * self.zoom + self.stage.center

    def room_on_screen(self, at: Position) -> FRect:
        return FRect(0, 0, ROOM * self.zoom, ROOM * self.zoom).move_to(center=self.on_screen(Vector2(at) * PITCH))

    def pan(self, by: Vector2) -> None:
        self._goal += by / self.zoom
        self._watched = None

    def suit(self, rooms: Iterable[Position]) -> None:
        """Stand back from a dungeon that has outgrown the stage, unless somebody has chosen a zoom."""
        if not self._zoomed_by_hand:
            spans = Vector2([max(along) - min(along) for along in zip(*rooms, strict=True)]) * PITCH
            outgrown = spans.x > self.stage.width + PITCH / 2 or spans.y > self.stage.height + PITCH / 2
            self._wanted_zoom = _STOOD_BACK if outgrown else 1.0

    def step_zoom(self, by: int) -> None:
        self._zoomed_by_hand = True
        self._wanted_zoom = ZOOMS[max(0, min(len(ZOOMS) - 1, ZOOMS.index(self._wanted_zoom) + by))]
        if self._watched:
            self.show(self._watched)

    def show(self, at: Position, margin: float = 0) -> None:
        """Move as little as brings a room into view, with `margin` rooms around it if there is space."""
        self._watched = at
        for axis in (0, 1):
            slack = max(0.0, self._slack(axis) - margin * PITCH)
            self._goal[axis] = min(max(self._goal[axis], at[axis] * PITCH - slack), at[axis] * PITCH + slack)

    def _slack(self, axis: int) -> float:
        """How far from the middle a room can lie and still be whole on the stage."""
        return (self.stage.size[axis] / self._wanted_zoom - PITCH) / 2

    def update(self, seconds: float, places: Iterable[Position]) -> None:
        """Stay over the dungeon, and centre it for as long as it fits."""
        for axis, along in enumerate(zip(*places, strict=True)):
            low, high = min(along) * PITCH + self._slack(axis), max(along) * PITCH - self._slack(axis)
            self._goal[axis] = (low + high) / 2 if low > high else min(max(self._goal[axis], low), high)
        self._centre = glide(self._centre, self._goal, seconds, 7)
        gap = (self._wanted_zoom - self.zoom) * (1 - catch_up(seconds, 16))
        self.zoom = self._wanted_zoom - (gap if abs(gap) > 0.01 else 0)
