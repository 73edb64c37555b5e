"""What the buttons and dialogs of the game scene can do."""

from typing import Protocol

from game.rules.actions import Action
from game.rules.data import Seat
from game.table.sitting import Sitting
from game.ui.dialog import Dialogs
from game.ui.play.situation import Situation


class Controls(Protocol):
    sitting: Sitting
    dialogs: Dialogs

    @property
    def now(self) -> Situation: ...

    def act(self, action: Action, seat: Seat | None = None) -> bool:
        """Take an action for the person in front, or for another who is asked too. False if it was refused."""

    def claim(self, seat: Seat) -> None:
        """Stop the last chance's clock for this seat."""

    def may_act_for(self, seat: Seat) -> bool:
        """Whether the device last used serves this seat."""
