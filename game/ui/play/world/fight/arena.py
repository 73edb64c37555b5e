"""Where everything stands in a fight."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect, Vector2

from game.ui.paint import art
from game.ui.play.world.pieces import Stance

FIGURE, BOSS_FIGURE, DIE = art.FIGURE, 500, 134
_FULL_STAGE = (1200, 640)
"""The smallest stage on which a fight has its full size."""
_LEADER = 370
_BADGE = 40
"""How far a monster's level reaches from its middle."""
_SLIDE = 0.72
"""The share of a monster's size by which its level can slide inwards."""
_FACE = 0.92
"""The share of a figure's size that lies between its feet and its brow."""
_NAME_PLATE = 72
"""The height that a monster's name takes at the foot of the stage."""
_RETINUE = ((215, -175, 0.66), (290, 20, 0.6), (440, -90, 0.54), (480, 100, 0.5), (60, -250, 0.46), (370, -250, 0.44))
"""Where those behind a leader stand: further out and nearer by these lengths, and at this share of a figure's size."""
_SECOND_MONSTER = ((260, 25, 0.6),)
"""A second monster stands in front, under the chips and over the buttons."""
_DICE_AREA = (190, 480)
"""The floor on which one side's dice land."""


def room_in_close_up(screen: FRect) -> FRect:
    side = round(screen.height * 1.03)
    return FRect(0, 0, side, side).move_to(center=(screen.centerx, screen.height * 0.565))


class Arena(NamedTuple):
    stage: FRect

    @property
    def fit(self) -> float:
        """The share of their full size that figures and dice have."""
        return round(min(1, self.stage.width / _FULL_STAGE[0], self.stage.height / _FULL_STAGE[1]), 2)

    @property
    def _is_narrow(self) -> bool:
        return self.stage.width < _FULL_STAGE[0]

    @property
    def bar(self) -> FRect:
        """The odds bar, which ends at the middles of the two totals."""
        width = min(900, self.stage.width - 150)
        return FRect(0, 0, width, 36).move_to(center=(self.stage.centerx, self.stage.y + 70))

    @property
    def floor(self) -> float:
        return self.stage.bottom - 112 * self.fit

    def heroes(self, count: int) -> list[Stance]:
        return self._side(-1, count, FIGURE, 0, _RETINUE)

    def monsters(self, count: int, boss: bool) -> list[Stance]:
        """The monsters' stances. A Boss comes first."""
        if self._is_narrow or count > 2:
            return self._abreast(count, BOSS_FIGURE if boss else FIGURE)
        if not (boss and count):
            return self._side(1, count, FIGURE, 0, _SECOND_MONSTER)
        stances = self._side(1, count, BOSS_FIGURE, 70, _SECOND_MONSTER)
        stances[0].feet.x = min(stances[0].feet.x, self._furthest(stances[0].size))
        return stances

    def badge(self, stance: Stance) -> Vector2:
        """Where a monster's level lies: beside it, or slid along its base, away from the chips beside the stage."""
        (x, y), size = stance.feet + Vector2(0.42, -0.14) * stance.size, stance.size
        slid = min(1, max(0, x - (self.stage.right - _BADGE)) / (_SLIDE * size))
        lowest = max(y, self.stage.bottom - _NAME_PLATE - _BADGE)
        return Vector2(x - _SLIDE * size * slid, min(lowest, y + 0.24 * size * min(1, 3 * slid)))

    @property
    def name_line(self) -> FRect:
        """Where a monster's name may lie: clear of the dice, and of the buttons beside the stage."""
        left = self.stage.x if self._is_narrow else self.stage.centerx + _DICE_AREA[0] * self.fit
        return FRect(left, self.stage.bottom - _NAME_PLATE + 4, self.stage.right - left, _NAME_PLATE - 4)

    def _furthest(self, size: float) -> float:
        """How far to the right a monster can stand with its level still on the stage."""
        return self.stage.right - size * 0.42 - _BADGE

    def _abreast(self, count: int, size: float) -> list[Stance]:
        """Monsters in a row within the stage, since chips and buttons would hide the level of any beside it.

        Their faces stay under the odds bar.
        """
        headroom = self.floor - 40 * (count - 1) - self.bar.bottom - 24
        size = round(min(size * self.fit / max(1, count) ** 0.45, headroom / _FACE))
        last = min(self._furthest(size), self.stage.centerx + (_LEADER + 70) * self.fit)
        pitch = min(size * 0.8, (last - self.stage.centerx - _DICE_AREA[0] * self.fit * 0.7) / max(1, count - 1))
        return [Stance(Vector2(last - pitch * (count - 1 - it), self.floor - 40 * it), size) for it in range(count)]

    def _side(
        self, side: int, count: int, size: float, further: float, retinue: Sequence[tuple[int, int, float]]
    ) -> list[Stance]:
        fit, origin = self.fit, Vector2(self.stage.centerx + side * (_LEADER + further) * self.fit, self.floor)
        stances = [Stance(origin + Vector2(0, further * 0.4 * fit), round(size * fit))]
        for index in range(count - 1):
            lap, (out, nearer, share) = index // len(retinue), retinue[index % len(retinue)]
            offset = Vector2(side * (out + further - 60 * lap), nearer + 30 * lap) * fit
            stances.append(Stance(origin + offset, round(FIGURE * share * fit)))
        return stances[:count]

    def dice(self, side: int, count: int, in_all: int) -> tuple[list[Vector2], int]:
        """Where a side's dice come to rest, and their size. Up to five in all have the full size."""
        bottom = self.stage.bottom - (_NAME_PLATE if self._is_narrow else 24)
        width, height = _DICE_AREA[0] * self.fit, min(_DICE_AREA[1] * self.fit, bottom - self.bar.bottom - 24)
        columns = 1 if count <= 4 else 2 if count <= 10 else 3
        rows = max(1, -(-count // columns))
        size = round(DIE * self.fit if in_all <= 5 else min(DIE * self.fit, width / columns, height / rows))
        pitch = min(size * 1.15, height / rows)
        middle = Vector2(self.stage.centerx + side * (width / 2 + 2), bottom - height / 2)
        places = []
        for index in range(count):
            row, column = divmod(index, columns)
            across = (column - (columns - 1) / 2) * size if columns > 1 else side * (row % 2 * 30 - 20) * self.fit
            places.append(middle + Vector2(across, (row - (rows - 1) / 2) * pitch + side * 12))
        return places, size
