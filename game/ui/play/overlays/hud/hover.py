"""The words for the icon that the mouse rests on."""

from pygame import FRect, Vector2

from game.ui.input.focus import Focus
from game.ui.paint import lettering
from game.ui.paint.canvas import Canvas, paragraph_height
from game.ui.paint.theme import CREAM, INK, TEXT

_RESTS_AFTER = 0.35
_WIDEST = 460


class Hover:
    def __init__(self) -> None:
        self._at: Vector2 | None = None
        self._rested = 0.0

    def point(self, at: Vector2 | None) -> None:
        """Take note of where the mouse is, or with None that something else is in use."""
        self._at, self._rested = at, 0

    def update(self, seconds: float) -> None:
        self._rested += seconds

    def draw(self, canvas: Canvas, focus: Focus, zoom: float) -> None:
        if self._at is None or self._rested < _RESTS_AFTER:
            return
        at = self._at / zoom
        if words := next((words for rect, words in reversed(focus.notes) if rect.collidepoint(at)), None):
            width = min(_WIDEST, round(lettering.width_of(words, TEXT)) + 2)
            panel = FRect(at + Vector2(14, 26), (width + 28, paragraph_height(words, width) + 16)).clamp(canvas.rect)
            canvas.panel(panel, CREAM, 12, width=3)
            canvas.paragraph(words, (panel.x + 14, panel.y + 8), width, INK)
