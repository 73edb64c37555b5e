"""What screens and bots may ask about the table, from one seat's view."""

from typing import NamedTuple

from game.rules.core.data import CardId, Position, Seat
from game.rules.core.state import Monster
from game.rules.fight import tally
from game.rules.fight.tally import Tally
from game.rules.heroes.stats import Matchup
from game.rules.view import View


class Stack(NamedTuple):
    """A deck as it lies on the table."""

    size: int
    discards: int
    top_discard: CardId | None


class CardSurvey:
    """The questions about the table that Classic and Grid have in common."""

    def __init__(self, view: View) -> None:
        self._world = view.world
        self.stacks = {
            name: Stack(len(deck.pile), len(deck.discards), deck.discards[-1] if deck.discards else None)
            for name, deck in view.decks.items()
        }
        self.face_up = view.world.state.face_up
        """The cards in the middle: just turned, being played, or being shared out."""

    def in_reach(self, seat: Seat) -> tuple[Seat, ...]:
        """The other living heroes whom this one can help, hinder or trade with."""
        world = self._world
        return tuple(other for other in world.living() if other != seat and world.rules.in_reach(world, seat, other))

    def weigh_card(self, seat: Seat, monster: CardId, at: Position | None = None) -> Tally:
        """The fight that a hero would have with a monster that is not yet in play."""
        return tally.weigh(Matchup(self._world, (seat,), (Monster(monster, at),), at))
