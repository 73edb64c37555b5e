"""Paying a rival to stay out of a fight (R23)."""

from collections.abc import Iterator

from game.rules import fiddling
from game.rules.actions import Accept, Action, Bribe, Offer, Pass
from game.rules.data import Seat, Tagged
from game.rules.events import BribeAnswered, BribeOffered
from game.rules.fight import bargain
from game.rules.fight.field import Contest
from game.rules.refusals import Refusal
from game.rules.state import Battle, Promise
from game.rules.steps import Choice
from game.rules.world import World

USUAL_BRIBE = 200


def rivals(world: World, battle: Battle) -> list[Seat]:
    """Those who could still interfere."""
    bound = (*battle.heroes, *(truce.seat for truce in battle.truces))
    return [] if world.rules.cooperative else [seat for seat in world.living() if seat not in bound]


def refusal(world: World, battle: Battle, bribe: Bribe) -> Refusal | None:
    if bribe.to not in rivals(world, battle) or bribe.offer.picks:
        return Refusal.BAD_OFFER
    if bribe.offer == Offer():
        return Refusal.NOTHING_TO_OFFER
    return bargain.refusal(world, battle, bribe.offer) or fiddling.refusal(world, battle.fighter)


def choices(world: World, battle: Battle) -> Iterator[Choice]:
    gold = min(USUAL_BRIBE, bargain.unpromised_gold(world, battle))
    free = [card for card in world.heroes[battle.fighter].carried if card not in battle.promised.items]
    for seat in rivals(world, battle):
        bribe = Bribe(seat, Offer(gold) if gold else Offer(items=tuple(free[-1:])))
        yield bribe, refusal(world, battle, bribe)


def offer(world: World, battle: Battle, bribe: Bribe) -> None:
    fiddling.count(world, battle.fighter)
    world.heroes[battle.fighter].approached += (bribe.to,)
    world.push(Tempted(bribe.to, bribe.offer))
    world.emit(BribeOffered(battle.fighter, bribe.to, bribe.offer))


class Tempted(Contest, Tagged):
    seat: Seat
    offer: Offer

    def waiting(self, world: World) -> tuple[Seat, ...]:
        return (self.seat,)

    def choices(self, world: World, seat: Seat) -> Iterator[Choice]:
        yield Accept(self.offer), None
        yield Pass(), None

    def take(self, world: World, seat: Seat, action: Action) -> None:
        world.finish()
        if isinstance(action, Accept):
            world.battle.truces += (Promise(seat, self.offer),)
        world.emit(BribeAnswered(seat, taken=isinstance(action, Accept)))
