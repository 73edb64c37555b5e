"""A dialog of many small cards, with the one in focus shown whole."""

import math
from abc import abstractmethod
from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect, Surface

from game.rules.core.data import CardId
from game.text.language import N_, _
from game.ui import widgets
from game.ui.input.focus import Spot
from game.ui.paint import cards
from game.ui.paint.canvas import Canvas, paragraph_height
from game.ui.paint.theme import BAD
from game.ui.play.overlays.controls import Controls
from game.ui.play.overlays.dialogs import card_tiles
from game.ui.play.overlays.dialogs.card_tiles import ShownCard
from game.ui.widgets import BUTTON, Option
from game.ui.widgets.dialog import Dialog, frame, room

MORE_CARDS, SEE_THE_TABLE = "more_cards", "see_the_table"
_COLUMNS, _ROWS = 5, 3
_CELL = (cards.SMALL[0] + 20, cards.SMALL[1] + 32)
_GRID = _COLUMNS * _CELL[0]
_WIDTH = _GRID + 20 + cards.WIDTH
_FOOT, _TAG = 40 + BUTTON, 20
_PREVIEW = 560
"""The least height that the card in focus is given, if there is room."""
_PICTURES = (160, 130, 100, 70)
_FEW = 4
"""The most cards that are shown whole."""


def more_cards(page: int, pages: int, turn: Callable[[], object]) -> list[Option]:
    """The button that turns the page, if there is more than one."""
    return [Option(MORE_CARDS, _("More cards"), turn, note=f"{page % pages + 1}/{pages}")] * (pages > 1)


def aside_button(dialog: Dialog) -> Option:
    """The button that closes a dialog to show the table, while its question waits."""
    return Option(SEE_THE_TABLE, _("See the table"), dialog.close)


class CardGrid(Dialog):
    verb = N_("Choose card")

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

    def buttons(self) -> list[Option]:
        return [self.back_button()]

    def draw(self, canvas: Canvas) -> None:
        entries, options, whole = self.entries(), self.buttons(), len(self.entries()) <= _FEW
        wording = _WIDTH - 20 if whole else _GRID - 20
        texts = self.summary(), *(option.tip for option in options)
        above = max(paragraph_height(text, wording) for text in texts) + 16
        free = room(canvas)[1] - above - _FOOT
        rows = min(_ROWS, int(free // _CELL[1]), math.ceil(len(entries) / _COLUMNS)) or 1
        pages = max(1, math.ceil(len(entries) / (rows * _COLUMNS)))
        shown = entries[self._page % pages * rows * _COLUMNS :][: rows * _COLUMNS]
        if self.focus.key is None and shown:
            self.focus.key = shown[0].card
        faces = self._whole_faces(canvas, shown, free - _TAG) if whole else []
        tallest = max((card_tiles.height_of(canvas, face) + _TAG for face in faces), default=0)
        height = above + tallest if whole else max(above + rows * _CELL[1], _PREVIEW - 28)
        inside = frame(canvas, (_WIDTH, height + _FOOT), self.title())
        if whole:
            self._draw_whole(canvas, inside.move(0, above), shown, faces)
        else:
            self._draw_small(canvas, inside, above, shown)
        options = [*more_cards(self._page, pages, self._turn_page), *options]
        chosen = widgets.button_row(canvas, self.focus, inside.move(0, inside.height - BUTTON), options)
        # The summary gives way to the tip of a button in focus, and a refusal goes at the bottom.
        words = chosen.tip if chosen and chosen.tip else self.summary()
        canvas.paragraph(words, (inside.x + 10, inside.y - 4), wording, centred=whole)
        if chosen and chosen.refused:
            canvas.text(chosen.refused, (inside.x + 14, inside.bottom - BUTTON - 24), BAD)

    def _whole_faces(self, canvas: Canvas, entries: Sequence[ShownCard], tallest: float) -> list[Surface]:
        """Faces of about one height: a larger picture makes up for fewer words."""
        designs = [self.controls.now.design(entry.card) for entry in entries]
        heights = [card_tiles.height_of(canvas, cards.face(it, canvas.scale, picture=_PICTURES[0])) for it in designs]
        even = min(tallest, max(heights, default=0))
        return [
            cards.face(design, canvas.scale, picture=_PICTURES[0] + min(140, even - height))
            if height <= even
            else card_tiles.face_within(canvas, design, even, _PICTURES)
            for design, height in zip(designs, heights, strict=True)
        ]

    def _draw_whole(self, canvas: Canvas, area: FRect, entries: Sequence[ShownCard], faces: list[Surface]) -> None:
        for index, (entry, face) in enumerate(zip(entries, faces, strict=True)):
            x = area.centerx + (index - (len(entries) - 1) / 2) * (cards.WIDTH + 22)
            rect = FRect(0, 0, cards.WIDTH, card_tiles.height_of(canvas, face)).move_to(midtop=(x, area.y))
            self._draw_entry(canvas, rect, entry, face)

    def _draw_small(self, canvas: Canvas, inside: FRect, above: float, entries: Sequence[ShownCard]) -> None:
        design = self.controls.now.design
        for index, entry in enumerate(entries):
            corner = inside.x + 10 + index % _COLUMNS * _CELL[0], inside.y + above + index // _COLUMNS * _CELL[1]
            face = cards.small_face(design(entry.card), canvas.scale, number=self.controls.now.badge(entry.card))
            self._draw_entry(canvas, FRect(corner, cards.SMALL), entry, face)
        previewed = next((entry for entry in entries if entry.card == self._previewed), entries[0])
        area = FRect(inside.right - cards.WIDTH, inside.y, cards.WIDTH, inside.height - BUTTON - 12)
        card_tiles.draw_whole(canvas, area, design(previewed.card), ShownCard(previewed.card))

    def _draw_entry(self, canvas: Canvas, rect: FRect, entry: ShownCard, face: Surface) -> None:
        if self.focus.add(
            Spot(
                entry.card, rect, partial(self.choose, entry.card), "cards", entry.verb or (self.verb and _(self.verb))
            )
        ):
            self._previewed = entry.card
            widgets.halo(canvas, rect.inflate(8, 8))
        canvas.blit(face, rect.center)
        if entry.tag:
            widgets.pill(canvas, entry.tag, (rect.centerx, rect.bottom + 8), entry.colour)

    def _turn_page(self) -> None:
        self._page += 1
