"""The last few lines of the log, beside the table."""

from collections import deque
from typing import NamedTuple

from pygame import FRect

from game.rules.core.data import Seat
from game.text.language import _
from game.text.play.events import is_news
from game.ui.paint.canvas import Canvas, paragraph_height
from game.ui.paint.theme import CREAM, MUTED, NAME, SUNKEN
from game.ui.play.playback.beats import Beat
from game.ui.play.playback.snapshot import Snapshot

_KEPT = 60
"""How many lines are kept: enough to fill the panel again after several undos."""
_LEAST_HEIGHT = 130
_LINES_IN_PASSING = 3
_HEADING = 50


class _Line(NamedTuple):
    decision: int
    seat: Seat | None
    words: str


class Feed:
    def __init__(self) -> None:
        self._lines: deque[_Line] = deque(maxlen=_KEPT)

    def note(self, beat: Beat) -> None:
        if beat.caption and is_news(beat.event, beat.after.view):
            self._lines.appendleft(_Line(beat.decision, getattr(beat.event, "seat", None), beat.caption))

    def forget(self, decision: int) -> None:
        """Drop the lines of a decision and of all since, which have been taken back."""
        while self._lines and self._lines[0].decision >= decision:
            self._lines.popleft()

    def draw(self, canvas: Canvas, own: FRect, spare: FRect, now: Snapshot, zoom: float) -> None:
        """Draw the feed in its `own` place under the seats or, if that is too small, at the foot of `spare`."""
        at_home = own.height >= _LEAST_HEIGHT
        area = own if at_home else spare
        width, height = (area.width - 50) / zoom, _HEADING
        shown: list[tuple[_Line, float]] = []
        for line in self._lines:
            below = height + paragraph_height(line.words, width) * zoom
            if below > area.height - 4 or (not at_home and len(shown) == _LINES_IN_PASSING):
                break
            shown.append((line, height))
            height = round(below) + 8
        if not shown:
            return
        rect = own if at_home else FRect(area.x, area.bottom - height, area.width, height)
        canvas.panel(rect, SUNKEN, width=0)
        canvas.text(_("Just now"), (rect.x + 16, rect.y + 26), MUTED, NAME)
        for age, (line, y) in enumerate(shown):
            icon = "icons/skull" if line.seat is None else now.emblem(line.seat)
            canvas.picture(icon, (rect.x + 24, rect.y + y + 16 * zoom), 26)
            corner = (rect.x + 44) / zoom, (rect.y + y) / zoom
            canvas.zoomed(zoom).paragraph(line.words, corner, width, MUTED if age else CREAM)
