"""Whether heroes could still change a fight, found by trying what they hold on a copy of the game."""

from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from functools import partial
from typing import NamedTuple

from game.rules.cardplay import anytime, playing, powers
from game.rules.core.actions import Action, Discard, Invoke, Lay, Play
from game.rules.core.data import Seat
from game.rules.core.world import World
from game.rules.fight import prospects, rehearsal
from game.rules.fight.stand import Stand
from game.rules.fight.tally import Tally

Goal = Callable[[Tally | None], bool]
"""Whether a fight stands as somebody wants. None is a fight that is over, and not won."""
_MOST_TRIES = 120
"""Where the search stops, and takes it that they could."""


class _Step(NamedTuple):
    """The luckiest way that one action can turn out."""

    is_a_card: bool
    is_sure: bool
    gain: Fraction
    world: World


def could_reach(world: World, seats: Sequence[Seat], side: int, goal: Goal) -> bool:
    """Whether these heroes, with every roll going their way, could bring the fight to a goal. The first must take part.

    `side` is 1 to work for the heroes, and -1 against them.
    """
    start = world.clone()
    start.state.steps = (Stand(),)
    search = _Search(side, goal)
    try:
        return search.reaches(start, seats[:1], seats)
    except rehearsal.TooManyWays:
        return True


def could_wound(world: World, seat: Seat) -> bool:
    """Whether a hero could wound another who is in the fight."""
    start = world.clone()
    start.state.steps = (Stand(),)
    victims = [it for it in world.battle.heroes if it != seat]
    try:
        tried = (rehearsal.ways(start, partial(anytime.take, seat=seat, action=it)) for it in _means(start, seat))
        return any(_wounds(world, way.world, victims) for ways in tried for way in ways)
    except rehearsal.TooManyWays:
        return True


class _Search:
    def __init__(self, side: int, goal: Goal) -> None:
        self._side, self._goal, self._tries = side, goal, 0

    def reaches(self, world: World, movers: Sequence[Seat], party: Sequence[Seat]) -> bool:
        """Take the best step, or failing any gain each that may lead to one, such as laying a class for its power."""
        before, steps = rehearsal.merit(rehearsal.sums_of(world)), list[_Step]()
        for seat, action in ((mover, it) for mover in movers for it in _means(world, mover)):
            self._tries += 1
            ways = rehearsal.ways(world, partial(anytime.take, seat=seat, action=action))
            sums = [rehearsal.sums_of(way.world) for way in ways]
            if self._tries > _MOST_TRIES or self._hangs_on_a_draw(world, ways) or any(map(self._goal, sums)):
                return True
            gains = [self._side * (rehearsal.merit(it) - before) for it in sums]
            if (then := ways[gains.index(max(gains))].world).state.battle and not then.state.decided:
                prepares = max(gains) == 0 and _prepares(world, then, seat, action)
                steps += [_Step(isinstance(action, Play), len(ways) == 1, max(gains), then)] * (
                    max(gains) > 0 or prepares
                )
        # Cards go before the powers that they could pay for, and a reroll, which suits any die, goes last.
        best = max((it for it in steps if it.gain), key=lambda it: it[:3], default=None)
        return any(self.reaches(it.world, party, party) for it in ([best] if best else steps))

    def _hangs_on_a_draw(self, world: World, ways: list[rehearsal.Way]) -> bool:
        """Whether something unseen would come that might suit this side. One more monster never suits the heroes."""
        battle = ways[0].world.state.battle
        crowded = battle is not None and len(battle.foes) > len(world.battle.foes)
        return prospects.unseen(world, ways) is not None and not (crowded and self._side > 0)


def _means(world: World, seat: Seat) -> Iterator[Action]:
    if not world.heroes[seat].alive:
        return
    if world.battle.stage == "rolled":
        listed = [*playing.choices(world, seat, only="die"), *powers.choices(world, seat, only="die")]
    else:
        listed = anytime.choices(world, seat, in_full=False)
    yield from (it for it, refusal in listed if refusal is None and isinstance(it, Play | Invoke | Lay | Discard))


def _prepares(before: World, after: World, seat: Seat, action: Action) -> bool:
    """Whether an action that leaves the sums alone brings new powers, or a hero in the fight nearer to death."""
    wounded = _wounds(before, after, before.battle.heroes)
    return wounded or (isinstance(action, Lay) and bool(powers.of(after, seat).keys() - powers.of(before, seat).keys()))


def _wounds(before: World, after: World, seats: Sequence[Seat]) -> bool:
    return any(after.heroes[it].health < before.heroes[it].health for it in seats)
