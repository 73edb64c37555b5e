"""A dialog of many small cards, with the one in focus shown whole."""

import math
from abc import abstractmethod
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect, Surface

from game.rules.data import CardId
from game.text.language import _
from game.ui import widgets
from game.ui.dialog import Dialog, explain, frame
from game.ui.input.focus import Spot
from game.ui.paint import cards
from game.ui.paint.canvas import Canvas
from game.ui.paint.theme import CREAM, MUTED
from game.ui.play.controls import Controls
from game.ui.widgets import BUTTON, Option

_COLUMNS, _ROWS = 5, 3
_CELL = (cards.SMALL[0] + 20, cards.SMALL[1] + 32)
_GRID = (_COLUMNS * _CELL[0], _ROWS * _CELL[1])
_SUMMARY = 78
_FEW = 4
"""This many cards or fewer are shown whole."""


class Entry(NamedTuple):
    card: CardId
    tag: str = ""
    colour: str = CREAM


class CardGrid(Dialog):
    verb = _("Choose card")

    def __init__(self, controls: Controls) -> None:
        super().__init__()
        self.controls = controls
        self._page = 0
        self._previewed: CardId | None = None

    @abstractmethod
    def title(self) -> str: ...

    def summary(self) -> str:
        return ""

    @abstractmethod
    def entries(self) -> Sequence[Entry]: ...

    @abstractmethod
    def choose(self, card: CardId) -> None: ...

    def buttons(self) -> list[Option]:
        return [self.back_button()]

    def draw(self, canvas: Canvas) -> None:
        size = (_GRID[0] + 20 + cards.WIDTH, _SUMMARY + _GRID[1] + 16 + BUTTON)
        inside = frame(canvas, size, self.title(), shift=174)
        canvas.paragraph(self.summary(), (inside.x + 10, inside.y - 4), inside.width - 20)
        entries, page_size = self.entries(), _COLUMNS * _ROWS
        pages = max(1, math.ceil(len(entries) / page_size))
        shown = entries[self._page % pages * page_size :][:page_size]
        if self.focus.key is None and shown:
            self.focus.key = shown[0].card
        if not shown:
            canvas.text(_("Nothing here yet."), inside.center, MUTED, anchor="center")
        elif len(entries) <= _FEW:
            self._draw_whole(canvas, inside, shown)
        else:
            self._draw_small(canvas, inside, shown)
        more = Option(_("More cards"), self._turn_page, note=f"{self._page % pages + 1}/{pages}")
        self._draw_buttons(canvas, inside, [*[more] * (pages > 1), *self.buttons()])

    def _draw_whole(self, canvas: Canvas, inside: FRect, entries: Sequence[Entry]) -> None:
        for index, entry in enumerate(entries):
            face = cards.face(self.controls.now.design(entry.card), canvas.scale, picture=160)
            x = inside.centerx + (index - (len(entries) - 1) / 2) * (cards.WIDTH + 22)
            size = cards.WIDTH, round(face.height / canvas.scale) - 2 * cards.MARGIN
            self._draw_entry(canvas, FRect((0, 0), size).move_to(midtop=(x, inside.y + _SUMMARY)), entry, face)

    def _draw_small(self, canvas: Canvas, inside: FRect, entries: Sequence[Entry]) -> None:
        design = self.controls.now.design
        for index, entry in enumerate(entries):
            corner = inside.x + 10 + index % _COLUMNS * _CELL[0], inside.y + _SUMMARY + index // _COLUMNS * _CELL[1]
            self._draw_entry(
                canvas, FRect(corner, cards.SMALL), entry, cards.small_face(design(entry.card), canvas.scale)
            )
        previewed = next((entry for entry in entries if entry.card == self._previewed), entries[0])
        face = cards.face(design(previewed.card), canvas.scale)
        canvas.blit(face, (inside.right - cards.WIDTH / 2, inside.y + _SUMMARY - cards.MARGIN), "midtop")

    def _draw_entry(self, canvas: Canvas, rect: FRect, entry: Entry, face: Surface) -> None:
        if self.focus.add(Spot(entry.card, rect, partial(self.choose, entry.card), "cards", self.verb)):
            self._previewed = entry.card
            widgets.halo(canvas, rect.inflate(8, 8))
        canvas.blit(face, rect.center)
        if entry.tag:
            widgets.pill(canvas, entry.tag, (rect.centerx, rect.bottom + 8), entry.colour)

    def _draw_buttons(self, canvas: Canvas, inside: FRect, options: list[Option]) -> None:
        for index, option in enumerate(options):
            rect = FRect(inside.x + 10 + index * 336, inside.bottom - BUTTON, 324, BUTTON)
            if widgets.button(canvas, self.focus, rect, option):
                explain(canvas, option, (inside.right - cards.WIDTH, inside.bottom - 62), cards.WIDTH)

    def _turn_page(self) -> None:
        self._page += 1
