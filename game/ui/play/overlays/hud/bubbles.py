"""Bots' speech bubbles. They keep to the speaker's own panel, since a fight's sums begin right beside it."""

import re
from dataclasses import dataclass

from pygame import FRect, Surface

from game.rules.core import events as ev
from game.rules.core.data import Seat
from game.table.sitting import Sitting
from game.text.bots.banter import Banter, Remark, remarks
from game.text.bots.banter_lines import Occasion
from game.ui.paint import lettering
from game.ui.paint.canvas import Canvas
from game.ui.paint.easing import phase, slow_down
from game.ui.paint.shapes import path, rasterise
from game.ui.paint.store import pictures
from game.ui.paint.theme import INK, LINE, TEXT, WHITE
from game.ui.play.playback.beats import Beat
from game.ui.play.playback.snapshot import Snapshot
from game.ui.play.world.layout import Layout

SECONDS = 2.4
ROWS = 3
TEXT_WIDTH = 222
_POP_SECONDS = 0.16
_TAIL, _BODY = 22, 244
_CORNER = (64, 158)
"""A bubble's bottom left corner, from the panel's top left. The tail ends at the portrait's mouth."""
_SMALL_TALK = (Occasion.REFUSES, Occasion.NAMES_A_PRICE)
"""The remarks that give way to what matters more, since a whole table may answer one call for help."""


@dataclass
class Bubble:
    seat: Seat
    words: str
    age: float = 0


class Bubbles:
    """The bubble on show, and one that waits. The rest go unsaid, so the talk never falls far behind the game."""

    def __init__(self, sitting: Sitting) -> None:
        self.shown: Bubble | None = None
        self._next: Remark | None = None
        self._sitting = sitting
        self._banter = Banter(sitting.game.seed or 0)

    def note(self, beat: Beat) -> None:
        sitting = self._sitting
        if not sitting.seating.improvised:
            return
        if isinstance(beat.event, ev.TurnBegan):
            self._next = None
        for remark in remarks(beat.event, beat.after.view):
            if not sitting.players[remark.seat].bot:
                continue
            if self.shown is None:
                self._say(remark, beat.after)
            elif self._next is None or (remark.occasion not in _SMALL_TALK and not self._answers(remark)):
                self._next = remark

    def _answers(self, remark: Remark) -> bool:
        """Whether a remark answers the one that waits. A retort makes no sense before what it answers."""
        return self._next is not None and (self._next.seat, self._next.other) == (remark.other, remark.seat)

    def update(self, seconds: float, now: Snapshot) -> None:
        if self.shown:
            self.shown.age += seconds
            if self.shown.age >= SECONDS or not self._sitting.players[self.shown.seat].bot:
                self.shown, waiting, self._next = None, self._next, None
                if waiting:
                    self._say(waiting, now)

    def _say(self, remark: Remark, now: Snapshot) -> None:
        if bot := self._sitting.players[remark.seat].bot:
            self.shown = Bubble(remark.seat, self._banter.line(remark, bot, now.names))

    def draw(self, canvas: Canvas, layout: Layout, calm: bool) -> None:
        if bubble := self.shown:
            image, panel = _picture(bubble.words, canvas.scale), layout.seat(bubble.seat)
            zoom = 1 if calm or bubble.age >= _POP_SECONDS else slow_down(phase(bubble.age, -0.03, _POP_SECONDS))
            canvas.written.append(bubble.words)
            middle = panel.x + _CORNER[0], panel.y + _CORNER[1] - image.height / canvas.scale / 2
            canvas.blit(image, middle, "midleft", zoom=zoom)


def rows_of(words: str) -> tuple[str, ...]:
    """The words broken into a bubble's rows. A punchline starts a row of its own, if there is room."""
    timed = lettering.wrap(re.sub(r"(?<=[.!?]) ", "\n", words), TEXT, TEXT_WIDTH)
    return timed if len(timed) <= ROWS else lettering.wrap(words, TEXT, TEXT_WIDTH)


@pictures.keep
def _picture(words: str, scale: float) -> Surface:
    """The picture of a bubble. A translation that needs more rows makes it taller."""
    rows = rows_of(words)
    body = FRect(_TAIL, 0, _BODY, max(ROWS, len(rows)) * LINE + 22)
    canvas = Canvas(rasterise(_outline(body.inflate(-4, -4)), (body.right, body.bottom), scale), scale)
    for index, row in enumerate(rows):
        canvas.text(row, (body.centerx, body.centery + (index - (len(rows) - 1) / 2) * LINE), INK, anchor="center")
    return canvas.surface


def _outline(body: FRect) -> str:
    left, top, right, bottom, bend = body.left, body.top, body.right, body.bottom, 26
    return path(
        f"M{left + bend} {top}H{right - bend}Q{right} {top} {right} {top + bend}"
        f"V{bottom - bend}Q{right} {bottom} {right - bend} {bottom}"
        f"H{left + bend}Q{left} {bottom} {left} {bottom - bend}"
        f"V{bottom - 36}L3 {bottom - 42}L{left} {bottom - 64}"
        f"V{top + bend}Q{left} {top} {left + bend} {top}Z",
        WHITE,
    )
