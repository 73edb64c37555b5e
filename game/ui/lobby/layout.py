"""Where the lobby's parts lie. Drawing and input both ask here."""

import math
from typing import NamedTuple

from pygame import FRect

from game.rules.quest.dungeon.floor import COLOURS
from game.table.lobby.line_up_file import PLACES
from game.ui.lobby.settings import SETTINGS
from game.ui.paint.canvas import LAYOUT

_SEAT = (290, 622)
_GAP = 12
_SETTING_ROWS = 2
_SETTING_HEIGHT = 84


class SeatLayout(NamedTuple):
    whole: FRect

    def _row(self, top: float, height: float, margin: float = 14) -> FRect:
        return FRect(self.whole.x + margin, self.whole.y + top, self.whole.width - 2 * margin, height)

    @property
    def header(self) -> FRect:
        return self._row(0, 60, 0)

    @property
    def cross(self) -> FRect:
        return FRect(self.whole.right - 44, self.whole.y + 10, 36, 40)

    @property
    def stage(self) -> FRect:
        return self._row(60, 352, 4)

    @property
    def level(self) -> FRect:
        return self._row(66, 50)

    @property
    def portrait(self) -> FRect:
        return self._row(116, 288)

    def arrow(self, by: int) -> FRect:
        return FRect(0, 0, 46, 76).move_to(center=(self.whole.centerx + by * 108, self.whole.y + 362))

    @property
    def colours(self) -> FRect:
        return self._row(422, 54)

    def swatch(self, colour: int) -> FRect:
        row = self.colours.inflate(-4, 0)
        return FRect(row.x + colour * row.width / COLOURS, row.y, row.width / COLOURS, row.height)

    @property
    def upper_button(self) -> FRect:
        return self._row(486, 56)

    @property
    def lower_button(self) -> FRect:
        return self._row(552, 56)

    def letter_row(self, row: int) -> FRect:
        return self._row(70 + row * 52, 50, 10)

    @property
    def advice(self) -> FRect:
        return self._row(440, 104)


class LobbyLayout:
    """The lobby's rectangles. It keeps its size, and sits in the middle of a window of another shape."""

    def __init__(self, screen: FRect) -> None:
        x, y = FRect((0, 0), LAYOUT).move_to(center=screen.center).topleft
        # The heading stays at the very top, where a notice covers all of it and not half.
        self.ribbon = FRect(x + 660, 30, 600, 64)
        self.back = FRect(x + 60, 36, 170, 56)
        self.seats = [
            SeatLayout(FRect((x + 60 + place * (_SEAT[0] + _GAP), y + 118), _SEAT)) for place in range(PLACES)
        ]
        height = _SETTING_ROWS * (_SETTING_HEIGHT + _GAP) - _GAP
        self.start = FRect(self.seats[-1].whole.x, y + 756, _SEAT[0], height)
        self.line = FRect(x + 60, y + 946, 1800, 48)
        self.panel = FRect(x + 60, y + 118, 1800, 870)
        columns = math.ceil(len(SETTINGS) / _SETTING_ROWS)
        pitch = (self.start.x - self.line.x) / columns
        self.settings = {
            setting.name: FRect(
                self.line.x + index % columns * pitch,
                self.start.y + index // columns * (_SETTING_HEIGHT + _GAP),
                round(pitch) - _GAP,
                _SETTING_HEIGHT,
            )
            for index, setting in enumerate(SETTINGS)
        }
