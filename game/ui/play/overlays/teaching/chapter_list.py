"""The dialog that lists the tour's chapters."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.text.language import _
from game.text.teaching.tour import TOUR
from game.ui import widgets
from game.ui.paint.canvas import Canvas
from game.ui.widgets import Option
from game.ui.widgets.dialog import Dialog, frame

_COLUMNS = 3
_WIDTH, _PITCH, _GAP = 460, 56, 6


def chapter_key(chapter: str) -> tuple[str, str]:
    return "chapter", chapter


class ChapterList(Dialog):
    def __init__(self, present: str, go_to: Callable[[str], None]) -> None:
        super().__init__()
        self.focus.key = chapter_key(present)
        self._options = [
            Option(
                chapter_key(name),
                lesson.title,
                partial(go_to, name),
                f"icons/{lesson.icon}",
                str(number),
                main=name == present,
            )
            for number, (name, lesson) in enumerate(TOUR.items(), 1)
        ]

    def draw(self, canvas: Canvas) -> None:
        rows = -(-len(self._options) // _COLUMNS)
        inside = frame(canvas, (_COLUMNS * (_WIDTH + 2 * _GAP) - 2 * _GAP, rows * _PITCH), _("Chapters"))
        for index, option in enumerate(self._options):
            column, row = divmod(index, rows)
            rect = FRect(inside.x + column * (_WIDTH + 2 * _GAP), inside.y + row * _PITCH, _WIDTH, _PITCH - _GAP / 2)
            widgets.button(canvas, self.focus, rect, option)
