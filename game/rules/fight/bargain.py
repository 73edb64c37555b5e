"""The price of help: what may be offered, and paying it (R23, Q14)."""

from game.rules import gear
from game.rules.actions import Offer
from game.rules.counters import change_gold
from game.rules.data import Seat
from game.rules.refusals import Refusal
from game.rules.state import Battle
from game.rules.world import World


def refusal(world: World, seat: Seat, offer: Offer) -> Refusal | None:
    hero = world.heroes[seat]
    if offer.gold < 0 or min(offer.picks, default=1) < 1:
        return Refusal.BAD_OFFER
    if len(set(offer.picks)) != len(offer.picks):
        return Refusal.BAD_OFFER
    if len(set(hero.carried).intersection(offer.items)) != len(offer.items):
        return Refusal.NOT_YOURS
    return Refusal.NOT_ENOUGH_GOLD if offer.gold > hero.gold else None


def suggestions(treasure: int, gold: int) -> list[Offer]:
    """A few sensible offers, from the meanest to the most generous."""
    picks = tuple(range(1, treasure + 1))
    offers = [
        Offer(),
        Offer(gold=min(gold, 300)),
        Offer(picks=picks[1::2]),
        Offer(picks=picks[::2]),
        Offer(picks=picks),
    ]
    return list(dict.fromkeys([*offers, Offer(gold=min(gold, 500), picks=picks)]))


def pay(world: World, battle: Battle) -> None:
    """Hand over the promised gold and items, as far as the fighter still has them."""
    offer, battle.bargain = battle.bargain, None
    if offer is None or not battle.helpers or not world.heroes[helper := battle.helpers[0]].alive:
        return
    fighter = world.heroes[battle.fighter]
    gold = min(offer.gold, fighter.gold)
    change_gold(world, battle.fighter, -gold, "help")
    change_gold(world, helper, gold, "help")
    for card in offer.items:
        if card in fighter.carried:
            gear.hand_over(world, battle.fighter, helper, card)
