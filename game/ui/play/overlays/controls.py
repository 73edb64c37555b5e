"""What the buttons and dialogs of the game scene can do."""

from collections.abc import Callable
from typing import Protocol

from game.rules.core.actions import Action
from game.rules.core.data import Seat
from game.table.sitting import Sitting
from game.ui.input.owners import Owners
from game.ui.play.overlays.hud.feed import Feed
from game.ui.play.overlays.hud.messages import Messages
from game.ui.play.playback.director import Director
from game.ui.play.playback.snapshot import Snapshot
from game.ui.play.presentation_mode import PresentationMode
from game.ui.play.world.stage import Stage
from game.ui.widgets.dialog import Dialogs


class Controls(Protocol):
    sitting: Sitting
    dialogs: Dialogs
    director: Director
    stage: Stage
    showing: PresentationMode
    owners: Owners
    messages: Messages
    feed: Feed
    advised: Action | None
    """What a hint or the tour points at."""

    @property
    def now(self) -> Snapshot: ...

    def act(self, action: Action, seat: Seat | None = None) -> bool:
        """Take an action for the person in front, or for another who is asked too. False if it was refused."""

    def claim(self, seat: Seat) -> None:
        """Stop the last chance's clock for this seat."""

    def undo(self) -> None: ...

    def may_act_for(self, seat: Seat) -> bool:
        """Whether the device last used serves this seat."""

    def recast(self) -> None:
        """Take note that who plays, or whether by a script, has changed."""

    def in_private(self, then: Callable[[], object]) -> None:
        """Do something that shows the front hero's hand. If that is hidden, the others are asked to look away."""
