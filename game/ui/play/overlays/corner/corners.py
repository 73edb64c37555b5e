"""Who has a corner just now, which are open, and what each has to tell."""

from dataclasses import dataclass

from game.rules.core.data import Seat
from game.table.corner.corner import OpenCorner
from game.table.corner.gap import Gap, is_waiting
from game.table.corner.signs import CornerSign
from game.table.corner.things import CornerThings
from game.table.sitting import Sitting
from game.ui.input.intents import Device

_NOTE_SECONDS = 3.5


@dataclass
class CornerVisit:
    corner: OpenCorner
    device: Device
    """The device that opened it."""
    question: int
    """How many questions had been put by then."""
    in_a_fight: bool = False
    """Whether it was opened during one."""
    idle: float = 0


class Corners:
    """They show the game as the screen last caught up with it, so none tells of what is still being played back."""

    def __init__(self, sitting: Sitting) -> None:
        self.sitting = sitting
        self.open: dict[Seat, CornerVisit] = {}
        self.game = sitting.kept
        self._things: dict[Seat, CornerThings] = {}
        self._notes: dict[Seat, tuple[str, float]] = {}

    def catch_up(self) -> None:
        if self.game is not self.sitting.kept:
            self.game, self._things = self.sitting.kept, {}
            for seat in filter(self.has_one, self.open):
                self.open[seat].corner.follow(self.things(seat))

    def reword(self) -> None:
        self._things, self._notes = {}, {}

    def has_one(self, seat: Seat) -> bool:
        return seat in self.sitting.people and self.sitting.seating.improvised and is_waiting(self.game, seat)

    def things(self, seat: Seat) -> CornerThings:
        if seat not in self._things or self._things[seat].gap.secretive != self.sitting.secretive:
            self._things[seat] = CornerThings(Gap(self.game, seat, self.sitting.secretive), self.sitting.players)
        return self._things[seat]

    def sign(self, seat: Seat) -> CornerSign | None:
        return next(iter(self.things(seat).signs), None)

    def tell(self, seat: Seat, words: str) -> None:
        """Say under a hero's plate what has become of their aside."""
        self._notes[seat] = words, _NOTE_SECONDS

    def note(self, seat: Seat) -> str:
        return self._notes[seat][0] if seat in self._notes else ""

    def update(self, seconds: float) -> None:
        self._notes = {seat: (words, left - seconds) for seat, (words, left) in self._notes.items() if left > seconds}
        for visit in self.open.values():
            visit.idle += seconds

    @property
    def pose(self) -> object:
        """All that their picture depends on besides the game."""
        cursors = [(seat, it.corner.key, it.corner.way, it.corner.aim) for seat, it in self.open.items()]
        return cursors, [*self._notes], [*self.sitting.asides.waiting], self.sitting.pointers.standing(self.game)
