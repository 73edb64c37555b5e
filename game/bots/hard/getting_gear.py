"""How the hard bot comes by gear: haggling, stealing, and changing race or class to suit what it has."""

from collections.abc import Iterator

from game.bots.common import outfit
from game.bots.common.outlook import Outlook
from game.bots.common.worth import GOLD_A_POINT, card_worth, gear_worth, upgrade
from game.bots.hard.values import AN_ITEM, holding_worth, role_worth, scale_of
from game.rules.cardplay.cards import Gear, OneShot, Role
from game.rules.core.actions import Action, Agree, Goods, Invoke, Lay, OnHero, Pass, Propose
from game.rules.core.data import CardId, Seat
from game.rules.effects.on_possessions import Steal, small_items
from game.rules.heroes import gear
from game.rules.heroes.counters import TOP_LEVEL
from game.rules.heroes.trade import Trading
from game.rules.view import View

WORTH_THE_BOTHER = 0.5
SWEETENER = 0.05
OFFERS_A_TURN = 2
MOST_ITEMS = 3
A_COIN = 100


def opportunity(look: Outlook) -> Action | None:
    return new_role(look) or outfit.improvement(look) or _theft(look) or _haggle(look)


def answer(look: Outlook, step: Trading, sound: Action) -> Action:
    agree = look.options(Agree)[0]
    gain = _gain(look, step.seat, agree.get) - _gain(look, step.seat, agree.pay)
    near_winning = look.view.heroes[step.seat].level >= TOP_LEVEL - 1
    return agree if gain > 0 and (sound == agree or not near_winning) else Pass()


def _gain(look: Outlook, other: Seat, goods: Goods) -> float:
    """What the bot gains if it has these goods and the other hero does not.

    A rival's loss is shared among all who gain by it.
    """
    view, share = look.view, 1 / len(look.others)
    theirs = sum(upgrade(view, other, card) for card in goods.items)
    return (
        sum(_worth(look, card) for card in goods.items) + goods.gold * scale_of(look.view.rules).gold + theirs * share
    )


def _worth(look: Outlook, card: CardId) -> float:
    design, view = look.view.card(card), look.view
    too_big = isinstance(design, Gear) and design.big and card not in look.me.carried
    return 0 if too_big and not gear.can_carry_big(view.world, look.seat) else holding_worth(view, look.seat, card)


def _haggle(look: Outlook) -> Action | None:
    """An offer that is fair at the usual prices, and better than fair at its own."""
    if len(look.me.approached) >= OFFERS_A_TURN or look.me.level >= TOP_LEVEL - 1:
        return None
    partners = [trade.to for trade in look.options(Propose) if trade.to not in look.me.approached]
    offers = [offer for other in partners for offer in _offers(look, other)]
    gain, best = max(offers, key=lambda offer: offer[0], default=(0, None))
    if best is None or gain < WORTH_THE_BOTHER:
        return None
    unpacked = (Lay(card) for card in best.give.items if card in look.me.hand)
    return next(unpacked, best if look.view.why_not(best) is None else None)


def _offers(look: Outlook, other: Seat) -> Iterator[tuple[float, Propose]]:
    view = look.view
    wanted = {
        card: gain for card in view.heroes[other].carried if (gain := _gain(look, other, Goods(items=(card,)))) > 1
    }
    if not wanted:
        return
    own = [
        *look.me.carried,
        *(card for card in look.me.hand if Lay(card) in look.legal and isinstance(view.card(card), OneShot)),
    ]
    costs = {card: _gain(look, other, Goods(items=(card,))) for card in own}
    prices = {card: card_worth(view, other, card) for card in own}
    bargains = sorted((card for card in own if costs[card] < prices[card]), key=lambda card: costs[card] / prices[card])
    for card, gain in wanted.items():
        price = card_worth(view, other, card) + SWEETENER
        for count in range(min(MOST_ITEMS, len(bargains)) + 1):
            items = tuple(bargains[:count])
            owed = (price - sum(prices[it] for it in items)) * GOLD_A_POINT
            gold = max(0, -int(-owed // A_COIN) * A_COIN)
            if gold <= look.me.gold:
                cost = gold * scale_of(look.view.rules).gold + sum(costs[it] for it in items)
                yield gain - cost, Propose(other, Goods(gold, items), Goods(items=(card,)))


def _theft(look: Outlook) -> Action | None:
    """A theft whose prize is worth the risk: it comes off about half the time, and otherwise costs a level."""
    view, me = look.view, look.me
    attempts = [it for it in look.options(Invoke) if any(isinstance(e, Steal) for e in look.power(it).effects)]
    if not attempts or not me.hand or me.level == TOP_LEVEL:
        return None
    stake = scale_of(view.rules).level * (me.level > 1) + 2 * min(
        holding_worth(view, look.seat, card) for card in me.hand
    )

    def prize(attempt: Invoke) -> float:
        assert isinstance(attempt.target, OnHero)
        victim = attempt.target.seat
        small = small_items(view.world, victim)
        return max((_gain(look, victim, Goods(items=(card,))) for card in small), default=0)

    best = max(attempts, key=prize)
    return best if prize(best) > stake else None


def new_role(look: Outlook) -> Action | None:
    for lay in look.options(Lay):
        then = look.view.after_legal(lay) if isinstance(look.view.card(lay.card), Role) else None
        if then and _fitness(then, look.seat) > _fitness(look.view, look.seat) + WORTH_THE_BOTHER:
            return lay
    return None


def _fitness(view: View, seat: Seat) -> float:
    """What a hero's race and class make of their gear."""
    hero = view.heroes[seat]
    loose = [card for card in hero.carried if isinstance(it := view.card(card), Gear) and not it.slot]
    usable = sum(
        gear_worth(view, seat, view.world.card_as(card, Gear)) for card in outfit.best_gear(view, seat) + loose
    )
    gifts = sum(role_worth(scale_of(view.rules), it) for card in hero.roles if isinstance(it := view.card(card), Role))
    return usable + gifts - AN_ITEM * (not gear.can_carry_big(view.world, seat, more=0))
