"""Long text, a page at a time: the manual and the log."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.content import manual
from game.rules.core.options import Options
from game.text import printed
from game.text.language import _, pgettext
from game.text.teaching.rule_sets import is_in_the_manual, manual_pages
from game.ui import widgets
from game.ui.input.intents import Intent, Verb
from game.ui.paint import lettering
from game.ui.paint.canvas import Canvas
from game.ui.paint.theme import CREAM, GOLD, LINE, MUTED, NAME, TEXT
from game.ui.widgets import BUTTON, BUTTON_PITCH, Option
from game.ui.widgets.dialog import Dialog, Dialogs, frame, room

_PAGE = (1300, 720)
_INDENT, _GAP = 44, 10
_COLUMNS, _COLUMN = 3, 460


class Passage(NamedTuple):
    words: str
    icon: str | None = None
    heading: bool = False


class Reader(Dialog):
    def __init__(self, title: str, passages: Sequence[Passage], zoom: float, start: int = 0) -> None:
        """Lay the passages out in pages, and open on the one where the passage at `start` begins."""
        super().__init__()
        self._title, self._height = title, _PAGE[1] // zoom
        self._pages: list[list[tuple[float, Passage]]] = [[]]
        self._page, y = 0, 0.0
        for index, passage in enumerate(passages):
            lines = lettering.wrap(passage.words, TEXT, _PAGE[0] - _INDENT)
            for row, line in enumerate(lines):
                if y + LINE * (3 if passage.heading else 1) > self._height:
                    self._pages.append([])
                    y = 0
                if row == 0 and index == start % len(passages):
                    self._page = len(self._pages) - 1
                self._pages[-1].append((y, Passage(line, None if row else passage.icon, passage.heading)))
                y += LINE
            y += _GAP
        self.focus.key = "earlier" if 0 < self._page == len(self._pages) - 1 else "later"

    def intercept(self, intent: Intent) -> bool:
        turns = {Verb.NEXT_CARD: 1, Verb.PREVIOUS_CARD: -1, Verb.ZOOM_OUT: 1, Verb.ZOOM_IN: -1}  # The wheel zooms.
        self._turn(turns.get(intent.verb, 0))
        return intent.verb in turns

    def _turn(self, by: int) -> None:
        self._page = max(0, min(len(self._pages) - 1, self._page + by))

    def draw(self, canvas: Canvas) -> None:
        inside = frame(canvas, (_PAGE[0], self._height + 16 + BUTTON), self._title)
        for y, line in self._pages[self._page]:
            middle = inside.y + y + LINE / 2
            if line.icon:
                canvas.picture(line.icon, (inside.x + 16, middle), 28)
            if line.heading:
                canvas.text(line.words, (inside.x, middle), GOLD, NAME)
            else:
                canvas.text(line.words, (inside.x + _INDENT, middle), CREAM)
        options = (
            Option("earlier", pgettext("page", "Earlier"), partial(self._turn, -1)),
            Option("later", pgettext("page", "Later"), partial(self._turn, 1)),
            self.back_button(),
        )
        for place, option in enumerate(options):
            widgets.button(
                canvas, self.focus, FRect(inside.x + place * 292, inside.bottom - BUTTON, 280, BUTTON), option
            )
        count = _("Page {n} of {count}").format(n=self._page + 1, count=len(self._pages))
        canvas.text(count, (inside.right, inside.bottom - BUTTON / 2), MUTED, anchor="midright")


class Manual(Dialog):
    """The manual's table of contents."""

    def __init__(self, dialogs: Dialogs, options: Options, zoom: float) -> None:
        super().__init__()
        passages: list[Passage] = []
        self._options = []

        def read(start: int) -> None:
            dialogs.show(Reader(_("The manual"), passages, zoom, start))

        chapters = (it for it in manual.chapters(manual_pages(options)) if is_in_the_manual(options, it.title))
        for index, chapter in enumerate(chapters):
            title = printed.manual("heading", chapter.title)
            self._options.append(Option(("chapter", index), title, partial(read, len(passages))))
            passages += [
                Passage(title, heading=True),
                *(Passage(manual.without_numbers(printed.manual("paragraph", it))) for it in chapter.paragraphs),
            ]
        self._options.append(self.back_button())

    def draw(self, canvas: Canvas) -> None:
        rows = -(-len(self._options) // _COLUMNS)
        pitch = min(BUTTON_PITCH, room(canvas)[1] // rows)
        inside = frame(canvas, (_COLUMNS * (_COLUMN + 12) - 12, rows * pitch), _("The manual"))
        for column in range(_COLUMNS):
            at = inside.x + column * (_COLUMN + 12), inside.y
            widgets.button_column(canvas, self.focus, at, _COLUMN, self._options[column * rows :][:rows], pitch=pitch)
