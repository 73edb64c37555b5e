"""What the game scene's dialogs may do. The input layer supplies it."""

from collections.abc import Callable
from typing import Protocol

from game.rules.core.actions import Action
from game.rules.core.data import Seat
from game.table.questions.answers import Answer
from game.ui.play.playback.snapshot import Snapshot
from game.ui.widgets import Option
from game.ui.widgets.dialog import Dialog


class Controls(Protocol):
    @property
    def now(self) -> Snapshot: ...

    @property
    def advised(self) -> Action | None:
        """The action that a hint or the tour points at."""

    def act(self, action: Action, seat: Seat | None = None) -> bool:
        """Take an action for the person in front, or for another who is asked too. False if it was refused."""

    def button(self, answer: Answer) -> Option:
        """The button that gives an answer."""

    def show(self, dialog: Dialog) -> None: ...

    def is_open(self, dialog: Dialog) -> bool: ...

    def in_private(self, then: Callable[[], object]) -> None:
        """Do something that shows the front hero's hand. If that is hidden, the others are asked to look away."""

    def may_butt_in(self, seat: Seat) -> bool:
        """Whether the device last used serves this seat, and its hero is waiting."""

    def butt_in(self, seat: Seat) -> None: ...
