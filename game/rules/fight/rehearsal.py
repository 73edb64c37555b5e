"""Trying an action on a copy of the game, along every way that its rolls can fall."""

from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from functools import partial
from typing import NamedTuple, TypeVar

from game.rules.cardplay.playing import IncomingCurse, Tidy
from game.rules.cardplay.powers import Paying
from game.rules.core.actions import Action, Pick
from game.rules.core.data import Seat
from game.rules.core.steps import Step
from game.rules.core.world import World
from game.rules.effects.effect import Resolve
from game.rules.effects.on_possessions import Forfeit, LoseCards
from game.rules.fight import tally
from game.rules.fight.ending import Contest
from game.rules.fight.tally import Tally
from game.rules.heroes.hands import Receive

T = TypeVar("T")
Happening = Callable[[World], object]
_MOST_WAYS = 400
"""Where a rehearsal gives up. Only a pack's card of gambles within gambles gets there."""
_A_POINT = Fraction(1, 10**7)
"""What a point of strength is worth when it does not move the odds."""


class Way(NamedTuple):
    """One way that an action can turn out."""

    chance: Fraction
    world: World
    chooser: Seat | None = None
    """A hero who had a choice that matters, and is taken to have made the best one for their side."""


class TooManyWays(Exception):
    pass


class _LoadedDice(World):
    """A copy of the game whose rolls are given. Any beyond those fall on 1, and a shuffle changes nothing."""

    __slots__ = ("given", "sides")

    def __init__(self, world: World, given: tuple[int, ...]) -> None:
        super().__init__(world.rules, world.options, world.box, world.state.clone())
        self.given = given
        self.sides: list[int] = []

    def roll(self, sides: int = 6) -> int:
        self.sides.append(sides)
        return self.given[len(self.sides) - 1] if len(self.sides) <= len(self.given) else 1

    def shuffled(self, things: Sequence[T]) -> tuple[T, ...]:
        return tuple(things)


def ways(world: World, happen: Happening) -> list[Way]:
    """How a fight's game may stand once something has happened, with all that it sets off. The chances add up to 1."""
    found: list[Way] = []
    for chance, then in _rolls(world, happen):
        found += [way._replace(chance=way.chance * chance) for way in _carried_on(then)]
        if len(found) > _MOST_WAYS:
            raise TooManyWays
    return found


def sums_of(world: World) -> Tally | None:
    """The fight's tally, or None if the fight or the game is over."""
    battle = world.state.battle
    return tally.of_battle(world, battle) if battle and not world.state.decided else None


def merit(sums: Tally | None) -> Fraction:
    """The heroes' odds, and a trifle for each point that they can expect to lead by."""
    if sums is None or sums.unopposed:
        return Fraction(-1 if sums is None else 2)
    dice = len(sums.heroes.rollers) - len(sums.monsters.rollers) if sums.heroes.rolled is None else 0
    return sums.odds + (sums.margin + Fraction(sums.wins_ties + 7 * dice, 2)) * _A_POINT


def side_of(world: World, seat: Seat) -> int:
    """1 for a hero who wants the fight won, and -1 for a rival."""
    return 1 if world.rules.cooperative or seat in world.battle.heroes else -1


def _rolls(world: World, happen: Happening) -> list[tuple[Fraction, World]]:
    """Each distinct game that one happening can leave, with its chance."""
    found: list[tuple[Fraction, World]] = []
    for tried, (chance, then) in enumerate(_throws(world, happen, ())):
        if tried > _MOST_WAYS:
            raise TooManyWays
        same = next((place for place, (_chance, it) in enumerate(found) if it.state == then.state), None)
        if same is None:
            found.append((chance, then))
        else:
            found[same] = found[same][0] + chance, then
    return found


def _throws(world: World, happen: Happening, given: tuple[int, ...]) -> Iterator[tuple[Fraction, World]]:
    happen(then := _LoadedDice(world, given))
    if len(then.sides) == len(given):
        yield Fraction(1), then
        return
    sides = then.sides[len(given)]
    for pips in range(1, sides + 1):
        yield from ((chance / sides, it) for chance, it in _throws(world, happen, (*given, pips)))


def _carried_on(world: World) -> list[Way]:
    """The ways on from here, up to the fight's own next step."""
    state = world.state
    if state.decided or state.battle is None or not state.steps:
        return [Way(Fraction(1), world)]
    step, resolving = state.steps[0], _is_resolving(state.steps)
    if isinstance(step, Contest) and not resolving:
        return [Way(Fraction(1), world)]
    if not (awaited := step.waiting(world)):
        return ways(world, _run)
    if not (resolving or isinstance(step, Paying | Forfeit | Receive)):
        return [Way(Fraction(1), world)]
    seat = awaited[0]
    options = [ways(world, partial(step.take, seat=seat, action=it)) for it in _options(world, step, seat)]
    if len(options) == 1:
        return options[0]
    worths = [side_of(world, seat) * sum(it.chance * merit(sums_of(it.world)) for it in option) for option in options]
    best = options[worths.index(max(worths))]
    return [way._replace(chooser=seat) for way in best] if len(set(worths)) > 1 else best


def _is_resolving(steps: Sequence[Step]) -> bool:
    """Whether a card is taking effect within the fight. One that started the fight lies beneath all of its steps."""
    last = max((place for place, step in enumerate(steps) if isinstance(step, Contest)), default=len(steps))
    return any(isinstance(step, Tidy | Resolve) for step in steps[:last])


def _run(world: World) -> None:
    step = world.state.steps[0]
    world.finish()
    step.run(world)


def _options(world: World, step: Step, seat: Seat) -> list[Action]:
    """The answers worth trying. A curse is suffered, and one card of a hand is as good as another to part with."""
    actions = [action for action, refusal in step.choices(world, seat) if refusal is None]
    if isinstance(step, Paying) and not world.heroes[seat].hand:
        return [action for action in actions if isinstance(action, Pick)]
    alike = isinstance(step, Paying | IncomingCurse) or (isinstance(step, Forfeit) and type(step.loss) is LoseCards)
    return actions[:1] if alike else actions
