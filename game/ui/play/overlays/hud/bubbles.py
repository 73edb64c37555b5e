"""Bots' speech bubbles. They hang from the speaker's plate, and have one line, since a fight's totals lie beneath."""

from dataclasses import dataclass

from pygame import FRect

from game.bots.quest.heeding import way_to
from game.rules.core import events as ev
from game.rules.core.data import Seat
from game.table.corner.pointers import RoomPointer
from game.table.sitting import Sitting
from game.text.bots.banter import Banter, Remark, answers_to_a_pointer, remarks
from game.text.bots.banter_lines import Occasion
from game.ui.paint import art, lettering
from game.ui.paint.canvas import Canvas
from game.ui.paint.easing import phase, slow_down
from game.ui.paint.shapes import path
from game.ui.paint.theme import INK, LINE, TEXT, WHITE
from game.ui.play.playback.beats import Beat
from game.ui.play.playback.snapshot import Snapshot
from game.ui.play.world.layout import Layout

SECONDS = 2.4
_POP_SECONDS = 0.16
_FACE = 44
_TAIL = path("M2 26L14 2L32 26", WHITE)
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

    def answer(self, pointer: RoomPointer, now: Snapshot) -> None:
        """Have a bot ally say whether it will go where a person points."""
        bots = [seat for seat, player in enumerate(self._sitting.players) if player.bot and now.view.heroes[seat].alive]
        going = [seat for seat in bots if way_to(now.view, seat, pointer.at)]
        if said := answers_to_a_pointer(pointer.seat, going, [seat for seat in bots if seat not in going]):
            self._say(said[0], now)
            self._next = next(iter(said[1:]), None)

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

    def draw(self, canvas: Canvas, layout: Layout, now: Snapshot, calm: bool, lane: FRect | None = None) -> None:
        """A bubble with a `lane` keeps to its width, along the top of the stage, and bears the speaker's face."""
        if not (bubble := self.shown):
            return
        plate, width = layout.seat(bubble.seat), round(lettering.width_of(bubble.words, TEXT)) + 36
        if lane:
            body = FRect(plate.x + 56, layout.stage.y - 2, width + _FACE, LINE + 6)
            body.clamp_ip(lane.move_to(y=body.y, height=body.height))
        else:
            drop = 1 if calm else slow_down(phase(bubble.age, 0, _POP_SECONDS))
            body = FRect(plate.x + 20, plate.bottom - 10 + 16 * drop, width, LINE + 14)
        body.clamp_ip(layout.screen.inflate(-24, 0))
        canvas.panel(body, WHITE, 20)
        if lane:
            face = art.portrait(now.players[bubble.seat].portrait, canvas.px(_FACE), now.colour(bubble.seat))
            canvas.blit(face, (body.x + _FACE / 2, body.centery))
        else:
            canvas.shape(_TAIL, (34, 28), (plate.x + 70, body.y - 9))
        canvas.text(bubble.words, (body.right - width / 2, body.centery), INK, anchor="center")
