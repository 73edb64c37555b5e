"""Where the lobby's parts lie. Drawing and input both ask here."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from game.rules.quest.dungeon.floor import COLOURS
from game.table.lobby.line_up_file import PLACES
from game.ui.lobby.settings import Setting
from game.ui.paint import lettering
from game.ui.paint.canvas import LAYOUT
from game.ui.paint.theme import TEXT

_SETTING_ROWS = 2
_ONE_ROW = 4
_NARROWEST_LABEL = 256
_PANEL_HEIGHT = 726
_LETTER_ROWS = 7


class _Spacing(NamedTuple):
    margin: int
    gap: int
    heading: int
    """The middle of the heading, from the top."""
    seats: int
    """The top of the seats."""
    seat_height: int
    setting_height: int


_ROOMY, _TIGHT = _Spacing(60, 12, 62, 118, 622, 84), _Spacing(14, 8, 38, 82, 516, 80)
"""The usual spacing, and that for larger text, which leaves fewer units."""


class SeatLayout(NamedTuple):
    whole: FRect
    tight: bool

    def _row(self, top: float, height: float, margin: float = 14) -> FRect:
        return FRect(self.whole.x + margin, self.whole.y + top, self.whole.width - 2 * margin, height)

    @property
    def header(self) -> FRect:
        return self._row(0, 60, 0)

    @property
    def cross(self) -> FRect:
        """It sits on the corner where the name needs the whole header."""
        return FRect(self.whole.right - 44, self.whole.y + (-26 if self.tight else 10), 36, 40)

    @property
    def stage(self) -> FRect:
        return self._row(60, self.whole.height - 270, 4)

    @property
    def level(self) -> FRect:
        return self._row(66, 50, 7 if self.tight else 14)

    @property
    def portrait(self) -> FRect:
        return self._row(116, self.whole.height - 334)

    def arrow(self, by: int) -> FRect:
        return FRect(0, 0, 46, 76).move_to(
            center=(self.whole.centerx + by * (self.whole.width / 2 - 37), self.stage.bottom - 50)
        )

    @property
    def colours(self) -> FRect:
        return self._row(self.whole.height - 200, 54, 8 if self.tight else 14)

    def swatch(self, colour: int) -> FRect:
        row = self.colours.inflate(-4, 0)
        return FRect(row.x + colour * row.width / COLOURS, row.y, row.width / COLOURS, row.height)

    @property
    def upper_button(self) -> FRect:
        return self._row(self.whole.height - 136, 56)

    @property
    def lower_button(self) -> FRect:
        return self._row(self.whole.height - 70, 56)

    def letter_row(self, row: int) -> FRect:
        pitch = (self.advice.y - self.whole.y - 66) // _LETTER_ROWS
        return self._row(68 + row * pitch, pitch - 2, 10)

    @property
    def advice(self) -> FRect:
        return self._row(self.whole.height - 176, 104, 8)


class LobbyLayout:
    """The lobby's rectangles. It keeps its size, and sits in the middle of a window of another shape."""

    def __init__(self, screen: FRect, zoom: float, tiles: Sequence[Sequence[Setting]]) -> None:
        """Lay the lobby out on a screen that is `zoom` times enlarged, in that screen's own units."""
        self.zoom = zoom
        margin, gap, heading, seats, seat_height, setting_height = _ROOMY if zoom == 1 else _TIGHT
        page = FRect(0, 0, LAYOUT[0] / zoom - 2 * margin, LAYOUT[1] / zoom).move_to(center=screen.center)
        # The heading stays at the very top, where a notice covers all of it and not half.
        self.ribbon = FRect(0, 0, 600, 64).move_to(center=(page.centerx, heading))
        self.back = FRect(0, 0, 170, 56).move_to(midleft=(page.x, heading + 2))
        pitch = (page.width + gap) // PLACES
        self.seats = [
            SeatLayout(FRect(page.x + place * pitch, page.y + seats, pitch - gap, seat_height), zoom != 1)
            for place in range(PLACES)
        ]
        last = self.seats[-1].whole
        self.start = FRect(last.x, last.bottom + gap, last.width, _SETTING_ROWS * (setting_height + gap) - gap)
        self.line = FRect(page.x, self.start.bottom, page.width, 4 * gap + 4)
        self.panel = FRect(page.x, (last.y + self.line.bottom - _PANEL_HEIGHT) // 2 - 2, page.width, _PANEL_HEIGHT)
        columns = math.ceil(len(tiles) / _SETTING_ROWS) if len(tiles) > _ONE_ROW else len(tiles)
        needs = [
            max(
                _NARROWEST_LABEL,
                *(lettering.width_of(it.label, TEXT) for tile in tiles[column::columns] for it in tile),
            )
            for column in range(columns)
        ]
        spare = (self.start.x - page.x - sum(needs)) / columns
        top = self.start.y if len(tiles) > columns else self.start.centery - setting_height / 2
        self.settings = {
            setting.name: FRect(
                page.x + sum(need + spare for need in needs[: index % columns]),
                top + index // columns * (setting_height + gap),
                round(needs[index % columns] + spare) - gap,
                setting_height,
            )
            for index, tile in enumerate(tiles)
            for setting in tile
        }
