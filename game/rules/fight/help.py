"""Getting a helper: by bidding among rivals (R23, Q16), or for the asking among allies (Q33)."""

from collections.abc import Iterator, Sequence
from functools import lru_cache, partial
from itertools import filterfalse

from game.rules.cardplay.modifiers import HELP_FROM_AFAR, NO_HELP
from game.rules.core import action_limits
from game.rules.core.actions import Accept, Action, AskHelp, Counter, Hire, Join, Offer, Pass
from game.rules.core.data import Seat, Tagged
from game.rules.core.events import HelpAsked, HelpCountered, HelpJoined, HelpRefused
from game.rules.core.refusals import Refusal
from game.rules.core.state import Battle, Promise, without
from game.rules.core.steps import Choice
from game.rules.core.world import World
from game.rules.fight import bargain, tally, totals
from game.rules.fight.ending import Contest
from game.rules.heroes import grudges
from game.rules.heroes.stats import Matchup

_PLAIN_ASK = AskHelp(Offer())


def candidates(
    world: World, battle: Battle, matchup: Matchup | None = None, winded_too: bool = False
) -> tuple[Seat, ...]:
    """The heroes who may be asked for help. Here and below, passing the battle's `matchup` saves making it again."""
    near = _within_call(world, battle, matchup or tally.matchup_of(world, battle), bargain.unbound(world, battle))
    if winded_too or not world.rules.cooperative:
        return tuple(near)
    return tuple(filterfalse(partial(world.rules.is_winded, world), near))


def _within_call(world: World, battle: Battle, matchup: Matchup, free: tuple[Seat, ...]) -> Sequence[Seat]:
    afar = battle.help_from_afar or matchup.hero_stat(battle.fighter, HELP_FROM_AFAR)
    return free if afar else world.rules.those_in_reach(world, battle.fighter, free)


def _no_place(world: World, battle: Battle) -> Refusal | None:
    if len(battle.helpers) < world.rules.most_helpers(world, battle):
        return None
    return Refusal.HAS_HELP if battle.helpers else Refusal.FIGHTS_ALONE


def need_refusal(world: World, battle: Battle, matchup: Matchup | None = None) -> Refusal | None:
    if full := _no_place(world, battle):
        return full
    if battle.alone:
        return Refusal.NO_HELP
    matchup = matchup or tally.matchup_of(world, battle)
    if not battle.boss and matchup.hero_stat(battle.fighter, NO_HELP):  # The Boss always allows one (Q32).
        return Refusal.NO_HELP
    return Refusal.CERTAIN_TO_WIN if totals.is_certain(matchup, battle) else None


def refusal(world: World, battle: Battle, matchup: Matchup, free: tuple[Seat, ...]) -> Refusal | None:
    """Why the fighter cannot ask for help, when these heroes are `bargain.unbound`."""
    nobody = None
    if not (near := _within_call(world, battle, matchup, free)):
        out_of_it = not battle.helpers and (not free or _has_bought_off_a_neighbour(world, battle))
        nobody = Refusal.NOBODY_LEFT if out_of_it else Refusal.NOBODY_IN_REACH
    elif world.rules.cooperative and all(map(partial(world.rules.is_winded, world), near)):
        nobody = Refusal.WINDED
    if nobody and not battle.helpers and world.rules.most_helpers(world, battle):
        return nobody
    return need_refusal(world, battle, matchup) or nobody or action_limits.refusal(world, battle.fighter)


def _has_bought_off_a_neighbour(world: World, battle: Battle) -> bool:
    return bool(battle.truces and world.rules.those_in_reach(world, battle.fighter, [it.seat for it in battle.truces]))


def offer_refusal(world: World, battle: Battle, offer: Offer) -> Refusal | None:
    if world.rules.cooperative and offer != Offer():
        return Refusal.BAD_OFFER
    refused = refusal(world, battle, tally.matchup_of(world, battle), bargain.unbound(world, battle))
    return refused or bargain.refusal(world, battle, offer)


def _means(world: World, battle: Battle, matchup: Matchup) -> tuple[int, int]:
    """The Treasures and the gold that the fighter could promise."""
    return 0 if battle.boss else tally.treasure(matchup, battle), bargain.unpromised_gold(world, battle)


def choices(world: World, battle: Battle, free: tuple[Seat, ...]) -> list[Choice]:
    if full := _no_place(world, battle):  # Nothing else need be weighed.
        return [(_PLAIN_ASK, full)]
    matchup = tally.matchup_of(world, battle)
    if (refused := refusal(world, battle, matchup, free)) or world.rules.cooperative:
        return [(_PLAIN_ASK, refused)]
    return _asks(*_means(world, battle, matchup))


@lru_cache(maxsize=256)
def _asks(treasure: int, gold: int) -> list[Choice]:
    return [(AskHelp(offer), None) for offer in bargain.suggestions(treasure, gold)]


def ask(world: World, battle: Battle, offer: Offer) -> None:
    action_limits.count(world, battle.fighter)
    battle.offers += (offer,)
    world.push(*world.rules.call_for_help(world, battle) or [Bids(offer, candidates(world, battle))])
    world.emit(HelpAsked(battle.fighter, offer))


@lru_cache(maxsize=256)
def _answers(offer: Offer, treasure: int, gold: int) -> list[Choice]:
    counters = [(Counter(price), None) for price in bargain.suggestions(treasure, gold)[1:] if price != offer]
    return [(Accept(offer), None), (Pass(), None), *counters]


class Bids(Contest, Tagged):
    """The step in which everyone in reach answers an offer at once: yes, no, or a price of their own."""

    offer: Offer
    asked: tuple[Seat, ...]
    bids: tuple[Promise, ...] = ()
    anytime = True

    def waiting(self, world: World) -> tuple[Seat, ...]:
        return tuple([seat for seat in self.asked if world.heroes[seat].alive])

    def choices(self, world: World, seat: Seat) -> list[Choice]:
        battle = world.battle
        return _answers(self.offer, *_means(world, battle, tally.matchup_of(world, battle)))

    def refusal(self, world: World, seat: Seat, action: Action) -> Refusal | None:
        if isinstance(action, Counter):
            same = action.offer == self.offer
            return Refusal.NOTHING_TO_DO if same else bargain.refusal(world, world.battle, action.offer)
        return super().refusal(world, seat, action)

    def take(self, world: World, seat: Seat, action: Action) -> None:
        bid = (Promise(seat, action.offer),) if type(action) is Counter or type(action) is Accept else ()
        world.finish(Bids(self.offer, without(self.asked, seat), self.bids + bid))
        if type(action) is Counter:
            world.emit(HelpCountered(seat, action.offer))
        elif not bid:
            world.emit(HelpRefused(seat))

    def run(self, world: World) -> None:
        bids = tuple([bid for bid in self.bids if world.heroes[bid.seat].alive])
        if len(bids) == 1 and bids[0].offer == self.offer:
            _join(world, bids[0].seat, self.offer)
        elif bids:
            world.push(Hiring(self.offer, bids))


class Hiring(Contest, Tagged):
    """The step in which the fighter picks a bid. Counter-offers may all be turned down, but an acceptance may not."""

    offer: Offer
    bids: tuple[Promise, ...]

    def price(self, seat: Seat) -> Offer:
        return next(bid.offer for bid in self.bids if bid.seat == seat)

    def waiting(self, world: World) -> tuple[Seat, ...]:
        return (world.battle.fighter,)

    def choices(self, world: World, seat: Seat) -> list[Choice]:
        hires: list[Choice] = [(Hire(bid.seat), None) for bid in self.bids]
        return hires if self.offer in [bid.offer for bid in self.bids] else [*hires, (Pass(), None)]

    def take(self, world: World, seat: Seat, action: Action) -> None:
        world.finish()
        if isinstance(action, Hire):
            _join(world, action.seat, self.price(action.seat))


def has_bid(world: World, seat: Seat) -> bool:
    """Whether a hero's offer to help is still open."""
    for step in world.state.steps:
        if (type(step) is Bids or type(step) is Hiring) and seat in [bid.seat for bid in step.bids]:
            return True
    return False


class Rallying(Contest, Tagged):
    """The step in which allies in reach join, or not, while the fight has a use and a place for one more."""

    declined: tuple[Seat, ...] = ()
    anytime = True

    def waiting(self, world: World) -> tuple[Seat, ...]:
        undecided = tuple(seat for seat in candidates(world, world.battle) if seat not in self.declined)
        return undecided if undecided and need_refusal(world, world.battle) is None else ()

    def choices(self, world: World, seat: Seat) -> Iterator[Choice]:
        yield Join(), None
        yield Pass(), None

    def take(self, world: World, seat: Seat, action: Action) -> None:
        if isinstance(action, Join):
            _join(world, seat, None)
        else:
            world.finish(type(self)((*self.declined, seat)))


def _join(world: World, seat: Seat, offer: Offer | None) -> None:
    battle = world.battle
    world.rules.bring_helper(world, seat, battle)
    battle.helpers += (seat,)
    battle.bargain = offer
    grudges.forgive(world, battle.fighter, seat)
    world.emit(HelpJoined(seat, battle.fighter))
