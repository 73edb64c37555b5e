"""People's requests to butt in, which wait for a gap between the active hero's actions (R32)."""

from collections.abc import Iterator

from game.rules.core.actions import Interrupt
from game.rules.core.data import Seat
from game.rules.game import Decision, Game


class Interrupts:
    """The seats that have asked to butt in, oldest first."""

    def __init__(self) -> None:
        self._seats: list[Seat] = []

    def __iter__(self) -> Iterator[Seat]:
        return iter(self._seats)

    def add(self, seat: Seat) -> None:
        if seat not in self._seats:
            self._seats.append(seat)

    def drop(self, seat: Seat) -> None:
        if seat in self._seats:
            self._seats.remove(seat)

    def due(self, game: Game) -> Decision | None:
        """The oldest request that can be granted now. One lapses when its hero dies or gets a turn of their own."""
        world = game.world
        self._seats = [seat for seat in self._seats if world.heroes[seat].alive and not world.on_turn(seat)]
        return next((Decision(it, Interrupt()) for it in self._seats if game.why_not(it, Interrupt()) is None), None)
