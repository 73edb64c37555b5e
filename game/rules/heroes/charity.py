"""Giving away what a hand cannot hold at the end of a turn (R7)."""

from collections.abc import Iterator

from game.rules.cardplay.modifiers import Stat
from game.rules.core.actions import Action, Give
from game.rules.core.data import Seat, Tagged
from game.rules.core.events import CharityGiven
from game.rules.core.steps import Choice, Step
from game.rules.core.world import World
from game.rules.heroes import belongings, gear, hands, stats

HAND_SIZE = 5


def hand_limit(world: World, seat: Seat) -> int:
    return max(0, HAND_SIZE + stats.hero_stat(world, seat, Stat.HAND_SIZE))


def excess(world: World, seat: Seat) -> int:
    return max(0, len(world.heroes[seat].hand) - hand_limit(world, seat))


class Charity(Step, Tagged):
    seat: Seat
    given: tuple[Seat, ...] = ()
    """Who got each card so far."""
    anytime = True

    def waiting(self, world: World) -> tuple[Seat, ...]:
        return (self.seat,) if excess(world, self.seat) else ()

    def choices(self, world: World, seat: Seat) -> Iterator[Choice]:
        poorest = gear.lowest(
            world, [it for it in world.living() if it == seat or world.rules.takes_charity(world, it)]
        )
        fewest = min(map(self.given.count, poorest))
        takers = [None] if seat in poorest else [other for other in poorest if self.given.count(other) == fewest]
        for card in world.heroes[seat].hand:
            for taker in takers:
                yield Give(card, taker), None

    def take(self, world: World, seat: Seat, action: Action) -> None:
        assert isinstance(action, Give)
        if action.to is None:
            belongings.throw_away(world, seat, action.card)
            return
        world.finish(Charity(seat, (*self.given, action.to)))
        hands.remove(world.heroes[seat], action.card)
        hands.add(world, action.to, (action.card,))
        world.emit(CharityGiven(seat, action.to))

    def run(self, world: World) -> None:
        if self.given:
            world.push(*map(hands.Receive, dict.fromkeys(self.given)))
