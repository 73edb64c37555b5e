"""Where the band's panels lie, and what lies where in one."""

from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

from pygame import FRect

from game.table.band.band import Band, BandTile, Panel
from game.ui import widgets
from game.ui.paint import lettering
from game.ui.paint.theme import NAME, PRESSED
from game.ui.play.world.layout import MARGIN

TALL, _UNNAMED, SHORT = 182, 152, 70
_MOST_NAMED = 3
HEADER = 34
"""How far faces and buttons stand above a panel's edge."""
TILE, _LEAST_PITCH, _PITCH_WITH_A_PRICE = 98, 110, 180
TAGS_FACE = 34
"""What a face adds to the width of a tag."""
_WIDEST, _SPREAD, _WITH_A_NAME, _LEADER, _FOLLOWER, _ONLOOKER = 780, 600, 420, 360, 290, 240
_GAP, _INSET, _FOOT = 12, 10, 8
_BESIDE_A_BUTTON = 88


def are_named(band: Band) -> bool:
    """Whether panels have a line that names what is under the cursor. In a crowded fight only its note does."""
    return band.crowd <= _MOST_NAMED


def height_of(panels: Sequence[Panel], named: bool) -> float:
    return SHORT if not any(panel.tiles for panel in panels) else TALL if named else _UNNAMED


def places(screen: FRect, panels: Sequence[Panel], spread: bool, named: bool) -> list[FRect]:
    """Each panel's place: as wide as its tiles, or with `spread` as the fullest one's. The widest give way first."""
    wanted = [max(_least_width(it, named), 2 * _INSET + len(it.tiles) * pitch_of(it)) for it in panels]
    if spread:
        wanted = [max(_SPREAD, *wanted) if it.button else _ONLOOKER for it in panels]
    room = screen.width - 2 * MARGIN - _GAP * (len(panels) - 1)
    widest = max(wanted) if spread else _WIDEST
    kept = [0 if spread else _kept_width(it) for it in panels]
    while sum(widths := [max(least, min(widest, it)) for it, least in zip(wanted, kept, strict=True)]) > room:
        widest -= 2
    left = screen.centerx - (sum(widths) + _GAP * (len(panels) - 1)) // 2
    lefts = accumulate((width + _GAP for width in widths), initial=left)
    heights = [height_of(panels if spread else [it], named) for it in panels]
    return [FRect(x, screen.bottom - _FOOT - it[1], *it) for x, *it in zip(lefts, widths, heights, strict=False)]


def _kept_width(panel: Panel) -> float:
    """The width that a panel keeps in any crowd: for the fighter's, enough for its button's words."""
    if panel.button and panel.button.leads:
        return min(_LEADER, round(lettering.width_of(panel.button.label, PRESSED)) + _BESIDE_A_BUTTON + 18)
    return 0


def _least_width(panel: Panel, named: bool) -> float:
    if named and panel.button and panel.tiles:
        return _WITH_A_NAME
    return _ONLOOKER if not panel.button else _LEADER if panel.button.leads else _FOLLOWER


def pitch_of(panel: Panel) -> float:
    widths = [widgets.pill_width(tag) for tag in (*panel.tags, *(it.price.words for it in panel.tiles if it.price))]
    least = _PITCH_WITH_A_PRICE if any(it.price and it.price.card for it in panel.tiles) else _LEAST_PITCH
    return max([least, *(width + 4 for width in (*widths, *map(tag_width, panel.tiles)))])


def tag_width(tile: BandTile) -> float:
    return widgets.pill_width(tile.tag) + TAGS_FACE * (tile.about_hero is not None)


class PanelPlan(NamedTuple):
    """The parts of one panel."""

    rect: FRect
    pitch: float
    boxed: bool
    """Whether it has a back. In a fight it is an outline, through which the room shows."""

    @property
    def is_named(self) -> bool:
        return self.rect.height != _UNNAMED

    @property
    def face(self) -> tuple[float, float]:
        return self.rect.x + 42, self.rect.y - 2

    def button(self, label: str, glyph: float) -> FRect:
        width = min(self.rect.width - _BESIDE_A_BUTTON, round(lettering.width_of(label, NAME) + glyph) + 44)
        return FRect(0, 0, width, 50).move_to(midright=(self.rect.right - 10, self.rect.y - 2))

    @property
    def abreast(self) -> int:
        return max(1, int((self.rect.width - 2 * _INSET) // self.pitch))

    def tile(self, place: int) -> FRect:
        middle = self.rect.x + _INSET + self.pitch * (place + 0.5)
        return FRect(0, 0, TILE, TILE).move_to(midtop=(middle, self.rect.y + 32))

    def edge(self, side: int) -> FRect:
        """Where the sign lies that there are more tiles to one side."""
        x = self.rect.right - 4 if side > 0 else self.rect.x + 4
        return FRect(0, 0, 34, 64).move_to(center=(x, self.tile(0).centery))

    @property
    def line(self) -> FRect:
        """The line along the foot, for the name of what is under the cursor."""
        return FRect(self.rect.x + _INSET, self.rect.bottom - 40, self.rect.width - 2 * _INSET, 36)

    def more(self, glyph: float) -> FRect:
        if not self.is_named:
            return FRect(0, 0, 40, 40).move_to(center=(self.rect.x + 8, self.rect.y - 16))
        return FRect(0, 0, 40 + glyph, 40).move_to(midright=self.line.midright)
