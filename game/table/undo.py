"""Taking back what revealed nothing."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import takewhile

from game.rules.cardplay.powers import Paying
from game.rules.core.data import CardId, Seat
from game.rules.core.events import Event, TurnBegan
from game.rules.effects.on_possessions import Selling
from game.rules.game import Game
from game.rules.heroes.gear import ShedBigItem
from game.rules.quest.effects import PickRoom
from game.table.corner import asides
from game.table.corner.asides import AsideResult

_FOLLOW_UPS = (Paying, Selling, PickRoom, ShedBigItem)
"""The questions that only finish what the last press began."""


class Undo:
    """The game as it stood before each of one person's latest presses."""

    def __init__(self) -> None:
        self.seat: Seat | None = None
        self._earlier: list[Game] = []
        self._pressing = False
        self._begun = False
        """Whether the press in progress has already done something."""

    def allows(self, seat: Seat) -> bool:
        return seat == self.seat and bool(self._earlier)

    def clear(self) -> None:
        self._earlier.clear()
        self._begun = self._pressing

    @contextmanager
    def together(self) -> Iterator[None]:
        """Count the actions inside as one press."""
        outer, self._pressing = self._pressing, True
        try:
            yield
        finally:
            self._pressing, self._begun = outer, self._begun and outer

    def note(self, seat: Seat, before: Game, formality: bool) -> None:
        """Remember the game `before` an action. A formality would only be taken again, so it goes with the last."""
        if seat != self.seat:
            self.seat, self._earlier = seat, []
        follows_up = bool(self._earlier) and isinstance(before.step, _FOLLOW_UPS)
        if not (formality or follows_up or self._begun):
            self._earlier.append(before)
        self._begun = self._pressing

    def carry_back(self, aside: AsideResult) -> None:
        """Put another's quiet aside into the earlier games. Undo goes back no further than it holds."""
        games = (asides.replayed(game, aside) for game in reversed(self._earlier))
        self._earlier = [game for game in takewhile(bool, games) if game][::-1]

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
