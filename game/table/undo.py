"""Taking back what revealed nothing."""

from collections.abc import Sequence

from game.rules.core.data import CardId, Seat
from game.rules.core.events import Event, TurnBegan
from game.rules.game import Game


class Undo:
    """The game as it stood before each of one person's latest actions."""

    def __init__(self) -> None:
        self.seat: Seat | None = None
        self._earlier: list[Game] = []

    def allows(self, seat: Seat) -> bool:
        return seat == self.seat and bool(self._earlier)

    def clear(self) -> None:
        self._earlier.clear()

    def note(self, seat: Seat, before: Game | None) -> None:
        """Remember the game `before` an action.

        With None the action was a formality, which would only be taken again, so it goes with the one before.
        """
        if seat != self.seat:
            self.seat = seat
            self.clear()
        if before:
            self._earlier.append(before)

    def take_back(self) -> Game:
        """Remove and return the latest earlier game."""
        return self._earlier.pop()


def is_final(seat: Seat, before: Game, after: Game, events: Sequence[Event], witnesses: Sequence[Seat]) -> bool:
    """Whether an action rolled, drew, ended the game, put a question to a rival, or showed a witness a new card."""
    old, new = before.world.state, after.world.state
    if old.luck != new.luck or not after.waiting:
        return True
    if any(deck.pile != new.decks[name].pile for name, deck in old.decks.items()):
        return True
    # On one couch, seeing a rival reach for a card tells as much as the card would.
    newly_asked = set(after.waiting) - {seat, *before.waiting}
    if newly_asked and not any(isinstance(event, TurnBegan) for event in events):
        return True
    return any(_seen(after, witness) - _seen(before, witness) for witness in witnesses)


def _seen(game: Game, seat: Seat) -> set[CardId]:
    return set(game.view(seat).world.state.cards()).intersection(game.world.state.cards())
