"""The one interface to whoever decides for a seat."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import ClassVar, Literal, NamedTuple

from game.rules.core.actions import Action
from game.rules.core.data import CardId, Position, Seat
from game.rules.game import Game
from game.table.deciders.script_lines import ScriptLine
from game.table.players import Player

Call = Literal["own", "wait", "now"]
"""Whether a bot calls co-op's Boss when it sees fit, waits for the people's word, or has had it."""


class Asking(NamedTuple):
    """A seat's decision, with what the table knows about it beside the game."""

    game: Game
    seat: Seat
    number: int
    """How many decisions have been taken, or taken back, at this sitting."""
    secretive: bool = False
    """Whether people hide their hands from each other."""
    wants_a_say: bool = False
    """Whether this seat has asked to butt in."""
    time_is_up: bool = False
    call: Call = "own"
    pointed_at: Position | None = None
    """The room that bot allies are asked to go to."""
    passing_through: bool = False
    """Whether this seat butted in for one deed from its corner, and wants no more."""
    face_up: frozenset[CardId] = frozenset()
    """The loot that all have seen taken this turn."""
    fighter_is_a_bot: bool = False
    people: tuple[Seat, ...] = ()


class RecordStatus(NamedTuple):
    """How far a recorded game has been followed."""

    recorded: Game
    """The game as the record leaves it."""
    stopped: bool
    """Whether no further decision will come."""
    diverged: bool
    """Whether it has stopped early, since the rules no longer allow the next decision."""


class Decider(ABC):
    """Whoever decides for a seat."""

    is_person: ClassVar[bool] = False
    """Whether its decisions come from the screen, unless `action` takes them."""
    improvises: ClassVar[bool] = True
    """Whether it is free to decide. Where any is not, there is no clock, undo or butting in."""
    narrated: ClassVar[bool] = False
    """Whether its `line_due` brings chapters to be told."""

    @abstractmethod
    def action(self, asking: Asking) -> Action | None:
        """What it does with nobody at the screen, if anything."""

    def ponder(self, asking: Asking, seconds: float) -> bool:
        """Think for about this long. Returns whether `action` would now answer at once."""
        return True

    def note(self, seat: Seat, action: Action) -> None:  # noqa: B027
        """Take note that its decision has been carried out."""

    def line_due(self, game: Game) -> ScriptLine | None:
        """The decision that has been written down to come next. It may be another seat's."""
        return None

    def lines_ahead(self) -> Sequence[ScriptLine]:
        """All that is written down and still to come, for any seat."""
        return ()

    def record_status(self) -> RecordStatus | None:
        return None


Casting = Callable[[Player], Decider]
"""Makes the decider for a player's seat."""
