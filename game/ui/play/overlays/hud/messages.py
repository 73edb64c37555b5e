"""The one line that answers a press: a refusal, a hint or a confirmation."""

from pygame import FRect, Vector2

from game.ui.paint import lettering
from game.ui.paint.canvas import Canvas, paragraph_height
from game.ui.paint.theme import CREAM, GOLD, INK, TEXT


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


def draw(canvas: Canvas, banner: FRect, words: str, zoom: float) -> None:
    """Draw a message in the banner's place, where it hides no clock, room or dialog's title."""
    width = banner.width - 32
    zoom = zoom if lettering.width_of(words, TEXT) * zoom <= width else 1
    height = paragraph_height(words, width / zoom) * zoom
    panel = FRect(banner.x - 2, 0, banner.width + 4, max(banner.height + 4, height + 20))
    panel.y = max(4, banner.centery - panel.height / 2)
    canvas.panel(panel, CREAM, 12, GOLD)
    corner = Vector2(banner.x + 16, panel.centery - height / 2) / zoom
    canvas.zoomed(zoom).paragraph(words, corner, width / zoom, INK, centred=True)
