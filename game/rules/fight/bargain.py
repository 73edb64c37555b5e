"""What a fighter may promise, for help or for staying out, and paying it (R23, Q14)."""

from itertools import filterfalse

from game.rules.core.actions import Goods, Offer
from game.rules.core.data import LAST_PICK, CardId, Seat
from game.rules.core.refusals import Refusal
from game.rules.core.state import Battle
from game.rules.core.world import World
from game.rules.heroes import trade

_MOST_PICKS = 10_000
"""Far more than any loot, and few enough that a save can hold every bid."""


def unbound(world: World, battle: Battle) -> tuple[Seat, ...]:
    """The living heroes who are neither in the fight nor paid to stay out of it."""
    bound = battle.heroes
    for truce in battle.truces:
        bound += (truce.seat,)
    return world.living(but=bound)


def _are_sound(picks: tuple[int, ...]) -> bool:
    return 1 <= min(picks) <= max(picks) <= LAST_PICK and len(set(picks)) == len(picks) <= _MOST_PICKS


def refusal(world: World, battle: Battle, offer: Offer) -> Refusal | None:
    """Why the fighter cannot make an offer. Nothing can be promised twice."""
    picks = offer.picks
    if offer.gold < 0 or (picks and not _are_sound(picks)):
        return Refusal.BAD_OFFER
    promised = battle.promised
    spoken_for = 0 < offer.gold <= world.heroes[battle.fighter].gold < offer.gold + promised.gold
    if spoken_for or (offer.items and set(offer.items) & set(promised.items)):
        return Refusal.PROMISED
    return trade.goods_refusal(world, battle.fighter, Goods(offer.gold and offer.gold + promised.gold, offer.items))


def suggestions(treasure: int, gold: int) -> tuple[Offer, ...]:
    """A few sensible offers, from the meanest to the most generous."""
    picks = tuple(range(1, treasure + 1))
    shares = [Offer(picks=picks[1::2]), Offer(picks=picks[::2]), Offer(picks=picks), Offer(min(gold, 500), (), picks)]
    return tuple(dict.fromkeys([Offer(), Offer(gold=min(gold, 300)), *shares]))


def unpromised_gold(world: World, battle: Battle) -> int:
    gold = world.heroes[battle.fighter].gold
    return max(0, gold - battle.promised_gold) if battle.truces or battle.bargain else gold


def unpromised_items(world: World, battle: Battle) -> tuple[CardId, ...]:
    return tuple(filterfalse(battle.promised_items.__contains__, world.heroes[battle.fighter].carried))


def pay(world: World, battle: Battle) -> None:
    if not (battle.truces or battle.bargain):
        return
    debts = [(battle.helpers[0], battle.bargain)] if battle.bargain and battle.helpers else []
    debts += [(truce.seat, truce.offer) for truce in battle.truces]
    battle.bargain, battle.truces = None, ()
    for seat, offer in debts:
        if world.heroes[seat].alive:
            trade.hand_over(world, battle.fighter, seat, Goods(offer.gold, offer.items), "promise")
