"""The one line that answers a press: a refusal, a hint or a confirmation."""

from pygame import FRect

from game.ui.paint.canvas import Canvas, paragraph_height
from game.ui.paint.theme import CREAM, GOLD, INK


class Messages:
    def __init__(self) -> None:
        self.words = ""
        self._seconds_left = 0.0

    def say(self, words: str, seconds: float = 3.5) -> None:
        self.words, self._seconds_left = words, seconds

    def drop(self, words: str) -> None:
        """Take these words down, unless something else has been said since."""
        if words == self.words:
            self.words = ""

    def update(self, seconds: float) -> None:
        self._seconds_left -= seconds
        if self._seconds_left <= 0:
            self.words = ""


def draw(canvas: Canvas, banner: FRect, words: str) -> None:
    """Draw a message in the banner's place, which it hides."""
    width = banner.width - 32
    height = paragraph_height(words, width)
    panel = FRect(0, 0, banner.width + 4, max(banner.height + 20, height + 20))
    panel.midbottom = banner.centerx, banner.bottom + 10
    canvas.panel(panel, CREAM, 27, GOLD)
    canvas.paragraph(words, (banner.x + 16, panel.centery - height / 2), width, INK, centred=True)
