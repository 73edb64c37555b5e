"""A game's record, followed from its opening state."""

from game.rules.core.world import World
from game.rules.game import Decision, Game


class Replay:
    def __init__(self, recorded: Game) -> None:
        world, (opening, self._decisions) = recorded.world, recorded.record()
        self.recorded = recorded
        self.game = Game(World(world.rules, world.options, world.box, opening.clone()), recorded.seed)
        self.length = len(self._decisions)
        self.played = 0
        """How many of the decisions have been taken."""
        self.due = self._next()

    @property
    def ended(self) -> bool:
        """The record is used up, though the game is not over."""
        return self.played == self.length and bool(self.game.waiting)

    @property
    def diverged(self) -> bool:
        """The rules no longer allow the next decision."""
        return self.due is None and self.played < self.length

    def advance(self) -> None:
        """The decision that was due has been taken."""
        self.played += 1
        self.due = self._next()

    def _next(self) -> Decision | None:
        if self.played >= self.length:
            return None
        decision = self._decisions[self.played]
        return None if self.game.why_not(decision.seat, decision.action) else decision
