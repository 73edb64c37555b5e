"""People whose bid to help may lose to another's (R23)."""

from collections.abc import Collection
from fractions import Fraction

from game.rules.core.actions import Action, Hire
from game.rules.core.data import Seat
from game.rules.fight.help import Hiring
from game.rules.view import View

_UNNOTICED = Fraction(1, 50)
"""The odds that a bot gives up to take a person along."""


def prefer_a_person(view: View, action: Action, people: Collection[Seat]) -> Action:
    """A bot's choice of helper, changed to a person who asks the same price and is as much use."""
    if not (isinstance(step := view.step, Hiring) and isinstance(action, Hire)) or action.seat in people:
        return action
    price, odds = step.price(action.seat), view.tally(action.seat).odds
    equals = (it.seat for it in step.bids if it.seat in people and it.offer == price)
    return next((Hire(seat) for seat in equals if view.tally(seat).odds >= odds - _UNNOTICED), action)


def others_who_bid(view: View, helper: Seat) -> list[Seat]:
    """Those who are turned down if this helper is hired now."""
    return [bid.seat for bid in view.step.bids if bid.seat != helper] if isinstance(view.step, Hiring) else []
