"""What a rule set may add to a seat's questions."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import ClassVar

from game.rules.core.actions import Action
from game.rules.core.data import CardId, Seat
from game.rules.view import View
from game.table.questions.answers import Answer, Tone
from game.table.questions.seat_snapshot import SeatSnapshot


class Additions(ABC):
    icons: ClassVar[Mapping[type[Action], str]]
    """The actions of its own that get a button."""

    @abstractmethod
    def dress(self, now: SeatSnapshot, action: Action, answer: Answer) -> Answer:
        """Add what only this rule set knows to an action's answer."""

    def pick_tag(self, now: SeatSnapshot, card: CardId) -> tuple[str, Tone] | None:
        """A remark on a card that may be picked."""
        return None

    def moves_a_turn(self, now: SeatSnapshot, seat: Seat) -> int:
        return 0

    def moves_gained(self, now: SeatSnapshot, then: View) -> int:
        """How many more moves a turn the asked hero would have."""
        return 0

    def left_undone(self, now: SeatSnapshot) -> str:
        """What is worth doing before the turn ends, in words. With nothing, it ends unquestioned."""
        return ""
