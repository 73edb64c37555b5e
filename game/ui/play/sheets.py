"""The dialogs that lay cards out: the market and a place's contents."""

from collections.abc import Sequence
from functools import partial

from game.rules.actions import Action, Buy, Go
from game.rules.cards import Item
from game.rules.data import CardId, Position
from game.rules.market import LEVEL_PRICE
from game.text.language import _, listed, ngettext
from game.text.refusals import refusal_text
from game.ui.paint.theme import BAD, CREAM, GOLD, GOOD
from game.ui.play.card_grid import CardGrid, Entry
from game.ui.play.controls import Controls
from game.ui.play.questions import are_you_sure
from game.ui.widgets import Option


class Market(CardGrid):
    """Drafts a purchase of levels."""

    verb = _("Sell or keep")

    def __init__(self, controls: Controls, suggestion: Buy) -> None:
        super().__init__(controls)
        self._selling = list(suggestion.items)
        self.focus.key = "buy"

    def _items(self) -> dict[CardId, Item]:
        return self.controls.now.view.items(self.controls.now.seat)

    def _worth(self) -> int:
        return self.controls.now.view.sale_worth(self.controls.now.seat, tuple(self._selling))

    def _purchase(self) -> Buy:
        """One level, or as many as the items alone pay for."""
        worth = self._worth()
        return Buy(max(1, worth // LEVEL_PRICE), tuple(self._selling))

    def title(self) -> str:
        return _("Buy a level")

    def summary(self) -> str:
        view, seat = self.controls.now.view, self.controls.now.seat
        words = _(
            "A level costs {price} gold; items give no change.\nItems to sell: {worth}. Coins: {due} of your {gold}."
        )
        if not view.rules.has_gold:
            words = _("A level costs items worth {price} gold, with no change.\nItems to sell: {worth}.")
        worth = self._worth()
        return words.format(
            price=LEVEL_PRICE, worth=worth, due=view.coins_due(self._purchase()), gold=view.heroes[seat].gold
        )

    def entries(self) -> Sequence[Entry]:
        used = self.controls.now.view.in_use(self.controls.now.seat)

        def entry(card: CardId, item: Item) -> Entry:
            if card in self._selling:
                return Entry(card, _("Sell: {n}").format(n=item.value), GOLD)
            return priced(card, item.value, card in used)

        return [entry(card, item) for card, item in self._items().items()]

    def choose(self, card: CardId) -> None:
        (self._selling.remove if card in self._selling else self._selling.append)(card)

    def buttons(self) -> list[Option]:
        purchase = self._purchase()
        refusal = self.controls.now.view.why_not(purchase)
        label = ngettext("Buy {n} level", "Buy {n} levels", purchase.levels).format(n=purchase.levels)
        buy = partial(self._buy, purchase)
        return [
            Option(label, buy, "icons/level", refused=refusal and refusal_text(refusal), main=True, key="buy"),
            self.back_button(),
        ]

    def _buy(self, purchase: Buy) -> None:
        now = self.controls.now
        if not warn_of_selling(
            self.controls, [card for card in purchase.items if card in now.view.in_use(now.seat)], purchase
        ):
            self.controls.act(purchase)


def priced(card: CardId, price: int, in_use: bool) -> Entry:
    return Entry(card, _("In use: {n}").format(n=price), GOOD) if in_use else Entry(card, str(price))


def open_market(controls: Controls, suggestion: Buy) -> None:
    controls.dialogs.show(Market(controls, suggestion))


def warn_of_selling(controls: Controls, worn: list[CardId], action: Action) -> bool:
    """Returns whether there was anything to ask about."""
    if worn:
        words = _("You are using {items}.").format(items=listed([*map(controls.now.names.card, worn)]))
        are_you_sure(controls, _("Sell gear in use?"), words, _("Sell"), action)
    return bool(worn)


class PlaceSheet(CardGrid):
    """The monsters in a place, with their enhancers, and whatever else lies there."""

    verb = ""

    def __init__(self, controls: Controls, at: Position | None, title: str, rule: str, lying: Sequence[Entry]) -> None:
        super().__init__(controls)
        self._at, self._title, self._rule, self._lying = at, title, rule, lying

    def title(self) -> str:
        return self._title

    def summary(self) -> str:
        now = self.controls.now
        here = self._at == now.view.heroes[now.seat].at
        refusal = now.view.why_not(Go(self._at)) if self._at and now.destinations and not here else None
        return "\n".join([self._rule.replace("\n", " "), refusal_text(refusal) if refusal else ""])

    def entries(self) -> Sequence[Entry]:
        now, found = self.controls.now, []
        for monster in now.view.monsters_at(self._at):
            found.append(Entry(monster.card, _("Level {n}").format(n=now.monster_levels[monster.card]), BAD))
            found += [Entry(card, _("On it"), CREAM) for card in monster.attached]
        return [*found, *self._lying]
