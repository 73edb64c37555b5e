"""Which part of the dungeon is on the stage."""

from collections.abc import Iterable

from pygame import FRect, Vector2

from game.rules.data import Position
from game.ui.paint.easing import catch_up

ROOM = 240
PITCH = 242


class Camera:
    def __init__(self) -> None:
        self.stage = FRect(0, 0, 5 * PITCH, 3 * PITCH)
        self._centre = Vector2()
        self._goal = Vector2()

    def place(self, spot: Vector2) -> Vector2:
        """From the dungeon's own units, where the Entrance's middle is the origin, to the screen's."""
        return spot - self._centre + self.stage.center

    def room(self, at: Position) -> FRect:
        return FRect(0, 0, ROOM, ROOM).move_to(center=self.place(Vector2(at) * PITCH))

    def pan(self, by: Vector2) -> None:
        self._goal += by

    def show(self, at: Position, margin: float = 0) -> None:
        """Move as little as brings a room into view, with `margin` rooms around it if there is space."""
        for axis in (0, 1):
            slack = max(0.0, (self.stage.size[axis] - PITCH) / 2 - margin * PITCH)
            self._goal[axis] = min(max(self._goal[axis], at[axis] * PITCH - slack), at[axis] * PITCH + slack)

    def update(self, seconds: float, places: Iterable[Position]) -> None:
        """Stay over the dungeon, and centre it for as long as it fits."""
        for axis, along in enumerate(zip(*places, strict=True)):
            slack = (self.stage.size[axis] - PITCH) / 2
            low, high = min(along) * PITCH + slack, max(along) * PITCH - slack
            self._goal[axis] = (low + high) / 2 if low > high else min(max(self._goal[axis], low), high)
        self._centre = self._centre.lerp(self._goal, catch_up(seconds, 7))
        if self._centre.distance_to(self._goal) < 0.5:
            self._centre = self._goal.copy()
