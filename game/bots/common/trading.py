"""The trades that the normal bot offers, and how it judges those of others."""

from game.bots.common.outlook import Outlook
from game.bots.common.worth import card_worth, goods_worth, upgrade
from game.rules.cardplay.cards import Gear
from game.rules.core.actions import Action, Agree, Goods, Pass, Propose
from game.rules.core.data import Seat
from game.rules.heroes.counters import TOP_LEVEL
from game.rules.heroes.trade import Trading

MARK_UP = 100
WORTH_THE_BOTHER = 0.1


def proposal(look: Outlook) -> Action | None:
    """An offer of spare gear to a neighbour who can use it: free to an ally, and at a profit to a rival."""
    if look.view.rules.has_gifts or not (gifts := look.options(Propose)):
        return None
    view, used = look.view, look.view.in_use(look.seat)
    spares = [card for card in look.me.carried if card not in used and isinstance(view.box.card(card), Gear)]
    for other in dict.fromkeys(it.to for it in gifts) if spares else ():
        pestered = look.me.approached.count(other) >= (len(spares) if view.cooperative else 1)
        if pestered or _near_winning(look, other):
            continue
        gains = {card: upgrade(view, other, card) for card in spares}
        if gains[best := max(gains, key=gains.__getitem__)] >= 1:
            price = 0 if view.cooperative else view.sale_worth(look.seat, (best,)) + MARK_UP
            if view.why_not(trade := Propose(other, Goods(items=(best,)), Goods(price))) is None:
                return trade
    return None


def answer(look: Outlook, step: Trading) -> Action:
    view, agree = look.view, look.options(Agree)[0]
    gain = goods_worth(view, look.seat, agree.get) - goods_worth(view, look.seat, agree.pay)
    theirs = goods_worth(view, step.seat, agree.pay) - goods_worth(view, step.seat, agree.get)
    if view.cooperative:
        return agree if gain + theirs > -WORTH_THE_BOTHER or agree.pay == Goods() else Pass()
    arms_them = _might(look, step.seat, agree.pay) > _might(look, step.seat, agree.get)
    return agree if gain > 0 and not (arms_them and _near_winning(look, step.seat)) else Pass()


def _might(look: Outlook, seat: Seat, goods: Goods) -> float:
    """What goods add in a fight. Gold adds nothing, since it cannot buy level 10."""
    view = look.view
    return sum((upgrade if isinstance(view.card(card), Gear) else card_worth)(view, seat, card) for card in goods.items)


def _near_winning(look: Outlook, seat: Seat) -> bool:
    return not look.view.cooperative and look.view.heroes[seat].level >= TOP_LEVEL - 1
