"""A dialog whose list goes round in pages, by a button or the shoulder buttons."""

import math
from collections.abc import Sequence
from functools import partial
from typing import TypeVar

from game.text.language import _
from game.ui.input.intents import Intent, Verb
from game.ui.widgets import Option
from game.ui.widgets.dialog import Dialog

Row = TypeVar("Row")


def pages_for(rows: Sequence[object], a_page: int) -> int:
    return max(1, math.ceil(len(rows) / a_page))


class PagedDialog(Dialog):
    def __init__(self, pages: int) -> None:
        super().__init__()
        self.pages = pages
        self._page = 0

    def turn(self, by: int) -> None:
        """Go on by some pages, from the last one if the list has shrunk."""
        self._page = (min(self._page, self.pages - 1) + by) % self.pages

    def in_sight(self, rows: Sequence[Row], a_page: int) -> Sequence[Row]:
        return rows[self._page * a_page :][:a_page]

    def next_page(self) -> list[Option]:
        """The button that turns the page, if there is more than one."""
        note = _("{page} of {pages}").format(page=self._page + 1, pages=self.pages)
        return [Option("next_page", _("Next page"), partial(self.turn, 1), note=note)] * (self.pages > 1)

    def intercept(self, intent: Intent) -> bool:
        if turning := intent.verb in (Verb.NEXT_CARD, Verb.PREVIOUS_CARD):
            self.turn(1 if intent.verb is Verb.NEXT_CARD else -1)
        return turning
