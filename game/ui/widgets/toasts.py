"""Short notices that show over any scene, one after another."""

from pygame import FRect

from game.ui.paint import lettering
from game.ui.paint.canvas import Canvas, paragraph_height
from game.ui.paint.theme import CREAM, GOLD, INK, TEXT

_SHORTEST, _SECONDS_A_LETTER = 3.0, 0.07
_WIDEST = 1100
_MOST_WAITING = 4


class Toasts:
    def __init__(self) -> None:
        self._waiting: list[str] = []
        self._shown_for = 0.0

    @property
    def showing(self) -> bool:
        return bool(self._waiting)

    def add(self, words: str) -> None:
        if words not in self._waiting:
            self._waiting.append(words)
        if len(self._waiting) > _MOST_WAITING:
            del self._waiting[1]

    def update(self, seconds: float) -> None:
        if self._waiting:
            self._shown_for += seconds
            if self._shown_for > max(_SHORTEST, _SECONDS_A_LETTER * len(self._waiting[0])):
                self._waiting, self._shown_for = self._waiting[1:], 0

    def draw(self, canvas: Canvas) -> None:
        if not self._waiting:
            return
        words = self._waiting[0]
        width = min(_WIDEST, round(lettering.width_of(words, TEXT)) + 2)
        rect = FRect(0, 0, width + 56, paragraph_height(words, width) + 32).move_to(midtop=(canvas.rect.centerx, 40))
        canvas.panel(rect.inflate(14, 14), GOLD, 22)
        canvas.panel(rect, CREAM, 15, width=0)
        canvas.paragraph(words, (rect.x + 28, rect.y + 16), width, INK, centred=True)
