"""The dialogs that lay cards out: the market, a forced choice, a room's contents and the threat row."""

from collections.abc import Sequence
from functools import partial

from game.rules.actions import Action, Buy, Done, Give, Pass, Pick
from game.rules.cards import Item
from game.rules.data import CardId, Position
from game.rules.effects.on_possessions import Selling
from game.rules.market import LEVEL_PRICE
from game.rules.quest.actions import Go
from game.text.cards import room_text
from game.text.decisions import action_text, question_text
from game.text.language import _, listed, ngettext
from game.text.refusals import refusal_text
from game.ui.paint.theme import BAD, CREAM, GOLD, GOOD
from game.ui.play.card_grid import CardGrid, Entry
from game.ui.play.card_menu import CardMenu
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
        worth = self._worth()
        return words.format(
            price=LEVEL_PRICE, worth=worth, due=view.coins_due(self._purchase()), gold=view.heroes[seat].gold
        )

    def entries(self) -> Sequence[Entry]:
        used = self.controls.now.view.in_use(self.controls.now.seat)

        def entry(card: CardId, item: Item) -> Entry:
            if card in self._selling:
                return Entry(card, _("Sell: {n}").format(n=item.value), GOLD)
            return (
                Entry(card, _("In use: {n}").format(n=item.value), GOOD)
                if card in used
                else Entry(card, str(item.value))
            )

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


def open_market(controls: Controls, suggestion: Buy) -> None:
    controls.dialogs.show(Market(controls, suggestion))


def warn_of_selling(controls: Controls, worn: list[CardId], action: Action) -> bool:
    """Returns whether there was anything to ask about."""
    if worn:
        words = _("You are using {items}.").format(items=listed([*map(controls.now.names.card, worn)]))
        are_you_sure(controls, _("Sell gear in use?"), words, _("Sell"), action)
    return bool(worn)


class Picker(CardGrid):
    """A question that wants one card for an answer. It can be put aside to look at the table."""

    def __init__(self, controls: Controls) -> None:
        super().__init__(controls)
        now = controls.now
        self._answers = [action for action in now.legal if isinstance(action, Pick | Give)]
        self._title = question_text(now.seat, now.names)
        if isinstance(self._answers[0], Pick):
            self.verb = action_text(self._answers[0], now.names)

    @staticmethod
    def is_wanted(legal: list[Action]) -> bool:
        return any(isinstance(action, Pick | Give) for action in legal)

    def title(self) -> str:
        return self._title

    def summary(self) -> str:
        return _("{hero} decides.").format(hero=self.controls.now.names.hero(self.controls.now.seat))

    def entries(self) -> Sequence[Entry]:
        used = self.controls.now.view.in_use(self.controls.now.seat)
        cards = dict.fromkeys(answer.card for answer in self._answers)
        return [Entry(card, _("In use"), GOOD) if card in used else Entry(card) for card in cards]

    def choose(self, card: CardId) -> None:
        view = self.controls.now.view
        worn = isinstance(view.step, Selling) and card in view.in_use(self.controls.now.seat)
        if Pick(card) not in self._answers:
            self.controls.dialogs.show(CardMenu(self.controls, card))
        elif not warn_of_selling(self.controls, [card] * worn, Pick(card)):
            self.controls.act(Pick(card))

    def buttons(self) -> list[Option]:
        ways_out: dict[Action, str] = {Done(): action_text(Done(), self.controls.now.names), Pass(): _("Never mind")}
        legal = [action for action in ways_out if action in self.controls.now.legal]
        found = [Option(ways_out[action], partial(self.controls.act, action), key=action) for action in legal]
        return [*found, Option(_("See the table"), self.close)]


class RoomSheet(CardGrid):
    """The monsters in a room, with their enhancers, and what lies on its floor."""

    verb = ""

    def __init__(self, controls: Controls, at: Position) -> None:
        super().__init__(controls)
        self._at = at

    def title(self) -> str:
        return self.controls.now.names.room(self._at)

    def summary(self) -> str:
        now = self.controls.now
        room = now.survey.room(self._at)
        here = self._at == now.view.heroes[now.seat].at
        refusal = now.view.why_not(Go(self._at)) if now.destinations and not here else None
        return "\n".join([room_text(room).replace("\n", " ") or room.joke, refusal_text(refusal) if refusal else ""])

    def entries(self) -> Sequence[Entry]:
        now, found = self.controls.now, []
        for monster in now.view.monsters_at(self._at):
            found.append(Entry(monster.card, _("Level {n}").format(n=now.monster_levels[monster.card]), BAD))
            found += [Entry(card, _("On it"), CREAM) for card in monster.attached]
        return found + [
            Entry(card, _("Dropped"), GOLD) for pile in now.survey.piles_at(self._at) for card in pile.items
        ]


class ThreatSheet(CardGrid):
    verb = ""

    def title(self) -> str:
        return _("The threat row")

    def summary(self) -> str:
        words = _(
            "When your odds are over 50%, the dungeon plays the oldest of these that applies.\n"
            "With more than {n} here, the oldest is discarded and Doom rises by 1."
        )
        return words.format(n=self.controls.now.survey.threat_capacity)

    def entries(self) -> Sequence[Entry]:
        return [Entry(card, "" if age else _("Oldest")) for age, card in enumerate(self.controls.now.survey.threats)]
