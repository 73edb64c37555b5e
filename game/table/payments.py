"""Which items to sell for a level (R19), and what a purchase would do to a hero's strength."""

from game.bots.common.worth import GOLD_A_POINT, card_worth
from game.rules.core.actions import Buy
from game.rules.core.data import CardId, Seat
from game.rules.heroes.market import LEVEL_PRICE
from game.rules.view import View

_A_POINT_LOST = 100
"""What a point of strength weighs beside any card's worth."""
_KEPT = 3
"""How many ways to each sum are tried in full, since two items together may cost less than apart."""


def least_missed(view: View, seat: Seat) -> Buy | None:
    """The purchase of one level that leaves the hero strongest, and then gives up least. None if they cannot pay."""
    items, gold, unsold = view.items(seat), view.heroes[seat].gold, view.strength_after(seat, (), 1)
    worth = {card: card_worth(view, seat, card) for card, item in items.items() if item.value}
    cost = {card: it + _A_POINT_LOST * (unsold - view.strength_after(seat, [card], 1)) for card, it in worth.items()}
    sales: dict[int, list[tuple[CardId, ...]]] = {0: [()]}
    for card in sorted(worth, key=lambda card: -items[card].value):  # The dearest may count double.
        for sale in [(*it, card) for fetched, ways in sales.items() if fetched < LEVEL_PRICE for it in ways]:
            ways = [*sales.get(fetched := view.sale_worth(seat, sale), ()), sale]
            sales[fetched] = sorted(ways, key=lambda way: sum(cost[it] for it in way))[:_KEPT]

    def loss(purchase: Buy) -> tuple[int, float, int]:
        given_up = sum(worth[card] for card in purchase.items) + view.coins_due(purchase) / GOLD_A_POINT
        return -strength_after(view, seat, purchase), round(given_up, 3), len(purchase.items)

    enough = (Buy(1, way) for fetched, ways in sales.items() if fetched + gold >= LEVEL_PRICE for way in ways)
    return min(enough, key=loss, default=None)


def strength_after(view: View, seat: Seat, purchase: Buy) -> int:
    """A hero's strength once the purchase is made on a copy. For one that is refused, as if it were paid for."""
    then = None if view.why_not(purchase) else view.after_legal(purchase)
    return then.strength(seat) if then else view.strength_after(seat, purchase.items, purchase.levels)
