"""Paying a rival to stay out of a fight (R23)."""

from functools import lru_cache

from game.rules.core import action_limits
from game.rules.core.actions import Accept, Action, Bribe, Offer, Pass
from game.rules.core.data import CardId, Seat, Tagged
from game.rules.core.events import BribeAnswered, BribeOffered
from game.rules.core.refusals import Refusal
from game.rules.core.state import Battle, Promise
from game.rules.core.steps import Choice
from game.rules.core.world import World
from game.rules.fight import bargain
from game.rules.fight.ending import Contest

USUAL_BRIBE = 200


def rivals(world: World, battle: Battle) -> tuple[Seat, ...]:
    """The rivals who could still interfere."""
    return () if world.rules.cooperative else bargain.unbound(world, battle)


def refusal(world: World, battle: Battle, bribe: Bribe) -> Refusal | None:
    offer = bribe.offer
    if offer.picks or bribe.to not in rivals(world, battle):
        return Refusal.BAD_OFFER
    if not (offer.gold or offer.items):
        return Refusal.NOTHING_TO_OFFER
    return bargain.refusal(world, battle, offer) or action_limits.refusal(world, battle.fighter)


def choices(world: World, battle: Battle, free: tuple[Seat, ...]) -> list[Choice]:
    """The usual bribe for each rival who is free: some gold, or else an item, that is not yet promised."""
    if world.rules.cooperative or not free:
        return []
    gold = min(USUAL_BRIBE, bargain.unpromised_gold(world, battle))
    items = () if gold else bargain.unpromised_items(world, battle)[-1:]
    refused = action_limits.refusal(world, battle.fighter) if gold or items else Refusal.NOTHING_TO_OFFER
    return _bribes(free, gold, items, refused)


@lru_cache(maxsize=512)
def _bribes(seats: tuple[Seat, ...], gold: int, items: tuple[CardId, ...], refused: Refusal | None) -> list[Choice]:
    return [(Bribe(seat, Offer(gold, items)), refused) for seat in seats]


def offer(world: World, battle: Battle, bribe: Bribe) -> None:
    action_limits.count(world, battle.fighter)
    world.heroes[battle.fighter].approached += (bribe.to,)
    world.push(Tempted(bribe.to, bribe.offer))
    world.emit(BribeOffered(battle.fighter, bribe.to, bribe.offer))


class Tempted(Contest, Tagged):
    """The step in which a rival takes or refuses a bribe."""

    seat: Seat
    offer: Offer

    def waiting(self, world: World) -> tuple[Seat, ...]:
        return (self.seat,)

    def choices(self, world: World, seat: Seat) -> list[Choice]:
        return [(Accept(self.offer), None), (Pass(), None)]

    def take(self, world: World, seat: Seat, action: Action) -> None:
        world.finish()
        if taken := type(action) is Accept:
            world.battle.truces += (Promise(seat, self.offer),)
        world.emit(BribeAnswered(seat, taken))
