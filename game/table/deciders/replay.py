"""A game's record, followed from its opening state."""

from game.rules.core.actions import Action
from game.rules.core.data import Seat
from game.rules.core.world import World
from game.rules.game import Decision, Game
from game.table.deciders.decider import Asking, Decider, RecordStatus


class Replay(Decider):
    """The decider that follows a game's record, for every seat."""

    improvises = False

    def __init__(self, recorded: Game) -> None:
        world, (opening, self._decisions) = recorded.world, recorded.record()
        self.recorded = recorded
        self.game = Game(World(world.rules, world.options, world.box, opening.clone()), recorded.seed)
        self.length = len(self._decisions)
        self.played = 0
        """How many of the decisions have been taken."""
        self.due = self._next()

    def action(self, asking: Asking) -> Action | None:
        return self.due.action if self.due and self.due.seat == asking.seat else None

    def record_status(self) -> RecordStatus:
        stopped = self.due is None
        return RecordStatus(self.recorded, stopped, diverged=stopped and self.played < self.length)

    def note(self, seat: Seat, action: Action) -> None:
        self.advance()

    def advance(self) -> None:
        """Move on, since the decision that was due has been taken."""
        self.played += 1
        self.due = self._next()

    def _next(self) -> Decision | None:
        if self.played >= self.length:
            return None
        decision = self._decisions[self.played]
        return None if self.game.why_not(decision.seat, decision.action) else decision
