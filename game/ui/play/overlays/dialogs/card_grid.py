"""A dialog of many small cards, with the one in focus shown whole."""

import math
from abc import abstractmethod
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect, Surface

from game.rules.core.data import CardId
from game.text.language import _
from game.ui import widgets
from game.ui.input.focus import Spot
from game.ui.paint import cards
from game.ui.paint.canvas import Canvas
from game.ui.paint.theme import BAD, CREAM
from game.ui.play.overlays.controls import Controls
from game.ui.widgets import BUTTON, Option
from game.ui.widgets.dialog import Dialog, frame

MORE_CARDS, SEE_THE_TABLE = "more_cards", "see_the_table"
_COLUMNS, _ROWS = 5, 3
_CELL = (cards.SMALL[0] + 20, cards.SMALL[1] + 32)
_GRID = (_COLUMNS * _CELL[0], _ROWS * _CELL[1])
_SUMMARY = 78
_DIALS = 76
_FEW = 4
"""The most cards that are shown whole."""


class ShownCard(NamedTuple):
    """A card in a dialog, with the tag under it."""

    card: CardId
    tag: str = ""
    colour: str = CREAM
    verb: str = ""
    """What a press on it does, if not what it does for the rest."""


class Dial(NamedTuple):
    """A button in a dialog's row, with its width."""

    option: Option
    width: float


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
    def entries(self) -> Sequence[ShownCard]: ...

    def choose(self, card: CardId) -> None:
        """Handle a press on a card. By default there is nothing to do but look."""

    def dials(self) -> list[Dial]:
        """Buttons for a row above the cards."""
        return []

    def buttons(self) -> list[Option]:
        return [self.back_button()]

    def aside_button(self) -> Option:
        """The button that closes the dialog to show the table, while its question waits."""
        return Option(SEE_THE_TABLE, _("See the table"), self.close)

    def draw(self, canvas: Canvas) -> None:
        entries, dials = self.entries(), self.dials()
        size = (_GRID[0] + 20 + cards.WIDTH, _SUMMARY + (_GRID[1] if entries else _DIALS) + 40 + BUTTON)
        inside = frame(canvas, size, self.title())
        cards_area = inside.move(0, _DIALS * bool(dials))
        page_size = _COLUMNS * (_ROWS - bool(dials))
        pages = max(1, math.ceil(len(entries) / page_size))
        shown = entries[self._page % pages * page_size :][:page_size]
        if self.focus.key is None and shown:
            self.focus.key = shown[0].card
        if len(entries) <= _FEW and not dials:
            self._draw_whole(canvas, cards_area, shown)
        elif shown:
            self._draw_small(canvas, cards_area, shown)
        more = Option(MORE_CARDS, _("More cards"), self._turn_page, note=f"{self._page % pages + 1}/{pages}")
        options = [*[more] * (pages > 1), *self.buttons()]
        buttons = [Dial(option, min(324, (inside.width - 8) // len(options) - 12)) for option in options]
        chosen = self._draw_row(canvas, (inside.x + 10, inside.bottom - BUTTON), buttons)
        chosen = self._draw_row(canvas, (inside.x + 10, inside.y + _SUMMARY), dials) or chosen
        # The summary's two lines give way to the tip of a button in focus, and a refusal goes at the bottom.
        words = chosen.tip if chosen and chosen.tip else self.summary()
        canvas.paragraph(words, (inside.x + 10, inside.y - 4), inside.width - 20)
        if chosen and chosen.refused:
            canvas.text(chosen.refused, (inside.x + 14, inside.bottom - BUTTON - 24), BAD)

    def _draw_whole(self, canvas: Canvas, inside: FRect, entries: Sequence[ShownCard]) -> None:
        designs = [self.controls.now.design(entry.card) for entry in entries]
        heights = [cards.face(design, canvas.scale, picture=160).height / canvas.scale for design in designs]
        for index, entry in enumerate(entries):  # A larger picture makes up for fewer words.
            face = cards.face(
                designs[index], canvas.scale, picture=160 + min(140, round(max(heights) - heights[index]))
            )
            x = inside.centerx + (index - (len(entries) - 1) / 2) * (cards.WIDTH + 22)
            size = cards.WIDTH, round(face.height / canvas.scale) - 2 * cards.MARGIN
            self._draw_entry(canvas, FRect((0, 0), size).move_to(midtop=(x, inside.y + _SUMMARY)), entry, face)

    def _draw_small(self, canvas: Canvas, inside: FRect, entries: Sequence[ShownCard]) -> None:
        design = self.controls.now.design
        for index, entry in enumerate(entries):
            corner = inside.x + 10 + index % _COLUMNS * _CELL[0], inside.y + _SUMMARY + index // _COLUMNS * _CELL[1]
            self._draw_entry(
                canvas, FRect(corner, cards.SMALL), entry, cards.small_face(design(entry.card), canvas.scale)
            )
        previewed = next((entry for entry in entries if entry.card == self._previewed), entries[0])
        face = cards.face(design(previewed.card), canvas.scale)
        canvas.blit(face, (inside.right - cards.WIDTH / 2, inside.y + _SUMMARY - cards.MARGIN), "midtop")

    def _draw_entry(self, canvas: Canvas, rect: FRect, entry: ShownCard, face: Surface) -> None:
        if self.focus.add(Spot(entry.card, rect, partial(self.choose, entry.card), "cards", entry.verb or self.verb)):
            self._previewed = entry.card
            widgets.halo(canvas, rect.inflate(8, 8))
        canvas.blit(face, rect.center)
        if entry.tag:
            widgets.pill(canvas, entry.tag, (rect.centerx, rect.bottom + 8), entry.colour)

    def _draw_row(self, canvas: Canvas, at: tuple[float, float], dials: list[Dial]) -> Option | None:
        """Draw a row of buttons. Returns the option that has the focus."""
        (x, y), focused = at, None
        for option, width in dials:
            if widgets.button(canvas, self.focus, FRect(x, y, width, BUTTON), option):
                focused = option
            x += width + 12
        return focused

    def _turn_page(self) -> None:
        self._page += 1
