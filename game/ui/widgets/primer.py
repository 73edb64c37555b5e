"""A few points with their pictures, on one screen."""

from collections.abc import Sequence

from pygame import FRect

from game.rules.core.options import Options
from game.text.language import _
from game.text.teaching.lessons import Lesson
from game.text.teaching.rule_sets import primer
from game.ui import widgets
from game.ui.paint.canvas import Canvas
from game.ui.paint.theme import GOLD, NAME
from game.ui.widgets import Option
from game.ui.widgets.dialog import Dialog, frame, room

_COLUMN, _ROW = 600, 170


class Points(Dialog):
    def __init__(self, title: str, lessons: Sequence[Lesson], way_out: str | None = None) -> None:
        super().__init__()
        self._title = title
        self._lessons = lessons
        self._way_out = Option("way_out", way_out, self.close, main=True) if way_out else self.back_button()

    def draw(self, canvas: Canvas) -> None:
        rows, (widest, tallest) = -(-len(self._lessons) // 2), room(canvas)
        pitch = min(_ROW, (tallest - widgets.BUTTON) // rows)
        column = _COLUMN if pitch == _ROW else widest // 2  # Wider columns take fewer lines.
        inside = frame(canvas, (2 * column, rows * pitch + widgets.BUTTON), self._title)
        for index, lesson in enumerate(self._lessons):
            x, y = inside.x + index % 2 * column, inside.y + index // 2 * pitch
            canvas.picture(f"icons/{lesson.icon}", (x + 50, y + 62), 84)
            canvas.text(lesson.title, (x + 112, y + 20), GOLD, NAME)
            canvas.paragraph(lesson.words, (x + 112, y + 42), column - 136)
        button = FRect(inside.centerx - 150, inside.bottom - widgets.BUTTON, 300, widgets.BUTTON)
        widgets.button(canvas, self.focus, button, self._way_out)


class Primer(Points):
    def __init__(self, options: Options | None = None, way_out: str | None = None) -> None:
        super().__init__(_("How to play"), primer(options or Options()), way_out)
