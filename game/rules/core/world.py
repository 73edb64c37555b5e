"""The rules' own handle on a game: its state, its designs, and the means to roll, report and schedule."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import TypeVar

from game.rules.cardplay.cards import Box
from game.rules.core.chance import next_random
from game.rules.core.data import CardId, Seat
from game.rules.core.events import Event
from game.rules.core.options import Options
from game.rules.core.ruleset import RuleSet
from game.rules.core.state import Battle, State
from game.rules.core.steps import Step
from game.rules.heroes.loadout import Latest

T = TypeVar("T")


def _unheard(event: Event) -> None:
    pass


@lru_cache(maxsize=8)
def _turn_orders(seats: int) -> tuple[tuple[Seat, ...], ...]:
    """The seats in turn order from each one."""
    return tuple((*range(first, seats), *range(first)) for first in range(seats))


class World:
    __slots__ = ("_turn_orders", "behind", "box", "card", "emit", "heroes", "loadouts", "options", "rules", "state")

    def __init__(self, rules: RuleSet, options: Options, box: Box, state: State) -> None:
        self.rules = rules
        self.options = options
        self.box = box
        self.card = box.card
        self.state = state
        self.heroes = state.heroes
        self._turn_orders = _turn_orders(len(state.heroes))
        self.loadouts: dict[Seat, Latest] = {}
        """Each seat's loadout as it was last looked up. Clones share these, since each is checked before it is used."""
        self.emit: Callable[[Event], None] = _unheard
        """Report an event, after making the change that it tells of."""
        self.behind = True
        """Whether the rule set is to `catch_up` before anyone is next asked."""

    def clone(self) -> "World":
        twin = World(self.rules, self.options, self.box, self.state.clone())
        twin.loadouts = self.loadouts
        return twin

    def deafen(self) -> None:
        self.emit = _unheard

    def card_as(self, card: CardId, kind: type[T]) -> T:
        design = self.card(card)
        assert isinstance(design, kind)
        return design

    @property
    def battle(self) -> Battle:
        """The fight in progress, for code that only runs during one."""
        assert self.state.battle is not None
        return self.state.battle

    def living(self, but: tuple[Seat, ...] = ()) -> tuple[Seat, ...]:
        """The living heroes in turn order, from the active one."""
        heroes, found = self.heroes, []
        for seat in self._turn_orders[self.state.active]:
            if heroes[seat].alive and seat not in but:
                found.append(seat)
        return tuple(found)

    def if_alive(self, seat: Seat) -> tuple[Seat, ...]:
        return (seat,) if self.heroes[seat].alive else ()

    def on_turn(self, seat: Seat) -> bool:
        return self.state.turn_open and self.state.active == seat

    # Chance

    def roll(self, sides: int = 6) -> int:
        self.state.luck, bits = next_random(self.state.luck)
        return bits % sides + 1

    def pick(self, options: Sequence[T]) -> T:
        return options[self.roll(len(options)) - 1]

    def shuffled(self, things: Sequence[T]) -> tuple[T, ...]:
        order, luck = list(things), self.state.luck
        for last in range(len(order) - 1, 0, -1):
            luck, bits = next_random(luck)
            other = bits % (last + 1)
            order[last], order[other] = order[other], order[last]
        self.state.luck = luck
        return tuple(order)

    # Steps

    def push(self, *steps: Step) -> None:
        """Do these next, in the order given."""
        self.state.steps = steps + self.state.steps

    def finish(self, *then: Step) -> None:
        """Remove the present step, and put these in its place."""
        self.state.steps = then + self.state.steps[1:]

    def end(self, winners: tuple[Seat, ...]) -> None:
        self.state.winners, self.state.decided = winners, True

    def cancel(self, kind: type[Step]) -> None:
        self.state.steps = tuple(step for step in self.state.steps if not isinstance(step, kind))
