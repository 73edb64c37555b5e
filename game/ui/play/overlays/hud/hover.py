"""The words for the icon that the mouse rests on."""

from pygame import FRect, Vector2

from game.ui.paint import lettering
from game.ui.paint.canvas import paragraph_height
from game.ui.paint.theme import CREAM, INK, TEXT
from game.ui.play.overlays.hud import world_notes
from game.ui.play.world.frame import Frame
from game.ui.play.world.places import Places

_RESTS_AFTER = 0.35
_WIDEST = 460


class Hover:
    def __init__(self) -> None:
        self.words = ""
        """The note on show, if any."""
        self._at: Vector2 | None = None
        self._rested = 0.0

    def point(self, at: Vector2 | None) -> None:
        """Take note of where the mouse is, or with None that something else is in use."""
        self._at, self._rested = at, 0

    def update(self, seconds: float) -> None:
        self._rested += seconds

    def draw(self, frame: Frame, places: Places, zoom: float) -> None:
        """Draw the topmost note under the mouse. An empty one hides those beneath."""
        self.words = ""
        if self._at is None or self._rested < _RESTS_AFTER:
            return
        canvas, at = frame.canvas, self._at / zoom
        noted = next((words for rect, words in reversed(frame.focus.notes) if rect.collidepoint(at)), None)
        self.words = words = world_notes.words_at(frame, places, at) if noted is None else noted
        if words:
            width = min(_WIDEST, round(lettering.width_of(words, TEXT)) + 2)
            panel = FRect(at + Vector2(14, 26), (width + 28, paragraph_height(words, width) + 16))
            if panel.bottom > canvas.rect.bottom:
                panel.bottom = at.y - 14
            panel.clamp_ip(canvas.rect)
            canvas.panel(panel, CREAM, 12, width=3)
            canvas.paragraph(words, (panel.x + 14, panel.y + 8), width, INK)
