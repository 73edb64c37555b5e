"""Gets a demo to its first door, however long the heroes take to dress."""

from game.rules.classic.events import DoorOpened
from game.rules.core.events import FightBegan
from game.rules.grid.events import SquareTurned
from game.rules.quest.events import RoomLaid
from game.ui.play.playback.beats import Beat

DOORS = (RoomLaid, DoorOpened, SquareTurned)
"""What opening a door is, in each rule set."""
_AT_EASE = 1.0
"""Seconds before the show starts to gather pace. From then on the pace doubles each second."""
_FASTEST = 16.0


class LeadIn:
    def __init__(self) -> None:
        self._age = 0.0
        self.over = False

    @property
    def pace(self) -> float:
        return 1 if self.over else min(_FASTEST, 2 ** max(0, self._age - _AT_EASE))

    def update(self, seconds: float) -> None:
        self._age += seconds * (self.pace < _FASTEST and not self.over)

    def began(self, beat: Beat) -> None:
        self.over |= isinstance(beat.event, (*DOORS, FightBegan))

    def revealed(self, beat: Beat) -> None:
        pass
