"""The dialog in which levels are bought."""

from functools import partial

from game.rules.core.actions import Action, Buy
from game.rules.core.data import CardId
from game.rules.heroes.market import LEVEL_PRICE
from game.table import payments
from game.text.language import N_, _, listed, ngettext, pgettext
from game.text.play.refusals import refusal_text
from game.ui.paint import art
from game.ui.paint.theme import BAD, CREAM, GOLD, GOOD, MUTED
from game.ui.play.overlays.controls import Controls
from game.ui.play.overlays.dialogs.card_tiles import ShownCard
from game.ui.play.overlays.dialogs.confirmations import are_you_sure
from game.ui.play.overlays.offers.deal_sheet import DealSheet, Fact, Ledger, Shelf, Terms, strength_fact
from game.ui.widgets import Option


class Market(DealSheet):
    verb = N_("Sell or keep")

    def __init__(self, controls: Controls, suggestion: Buy) -> None:
        super().__init__(controls)
        now = controls.now
        best = payments.least_missed(now.view, now.seat) if now.hand_is_open else None  # It may tell what is held.
        self._selling = list((best or suggestion).items)
        self.focus.key = "buy"

    def action(self) -> Buy:
        """The purchase as it stands: one level, or as many as the items alone pay for."""
        return Buy(max(1, self._worth() // LEVEL_PRICE), tuple(self._selling))

    def _worth(self) -> int:
        return self.controls.now.view.sale_worth(self.controls.now.seat, tuple(self._selling))

    def choose(self, card: CardId) -> None:
        (self._selling.remove if card in self._selling else self._selling.append)(card)

    def terms(self) -> Terms:
        now, purchase = self.controls.now, self.action()
        used, refusal = now.view.in_use(now.seat), now.view.why_not(purchase)
        entries = [
            ShownCard(card, str(item.value), GOLD if card in self._selling else CREAM)
            for card, item in now.view.items(now.seat).items()
            if now.can_see(card)
        ]
        entries.sort(key=lambda entry: -now.view.sale_worth(now.seat, (entry.card,)))
        shelves = [
            Shelf(_("Sell spare items"), [it for it in entries if it.card not in used], priced=True),
            Shelf(_("Sell equipped gear"), [it for it in entries if it.card in used], priced=True),
        ]
        label = ngettext("Buy {n} level", "Buy {n} levels", purchase.levels).format(n=purchase.levels)
        buy = Option("buy", label, partial(self._buy, purchase), "icons/level", main=True)
        buttons = [buy._replace(refused=refusal and refusal_text(refusal)), self.back_button()]
        remark = ngettext(
            "A level costs {n} gold. Items give no change.",
            "A level costs {n} gold. Items give no change.",
            LEVEL_PRICE,
        ).format(n=LEVEL_PRICE)
        ledgers = self._bill(purchase), self._gain(purchase)
        return Terms(_("Buy a level"), ledgers, shelves, buttons, ticked=frozenset(self._selling), remark=remark)

    def _bill(self, purchase: Buy) -> Ledger:
        now, worth, count = self.controls.now, self._worth(), len(purchase.items)
        items, gold = now.view.items(now.seat), now.view.heroes[now.seat].gold
        printed, coins = sum(items[card].value for card in purchase.items), min(gold, now.view.coins_due(purchase))
        # Translators: {worth} is an amount of gold.
        sold = ngettext("{worth} for {n} item", "{worth} for {n} items", count).format(n=count, worth=printed)
        facts = [Fact("icons/sack", sold)] * bool(count)
        if worth > printed and (doubler := now.view.sale_doubler(now.seat)):
            # Translators: {n} is the gold that is gained since {card} doubles a price.
            words = _("{n} more, doubled: {card}").format(n=worth - printed, card=now.names.card(doubler))
            facts.append(Fact(art.card_art(doubler) if "#" in doubler else "icons/torch", words, GOOD))
        if coins:
            # Translators: both are amounts of gold.
            facts.append(Fact("icons/coin", _("{n} in coins, leaving {left}").format(n=coins, left=gold - coins)))
        price = purchase.levels * LEVEL_PRICE
        # Translators: both are amounts of gold.
        title = _("You pay {paid} of {price}").format(paid=worth + coins, price=price)
        return Ledger(title, GOLD if worth + coins >= price else BAD, facts)

    def _gain(self, purchase: Buy) -> Ledger:
        now, excess = self.controls.now, self._worth() - purchase.levels * LEVEL_PRICE
        level = now.view.heroes[now.seat].level
        facts = [Fact("icons/level", _("Level {old} to {new}").format(old=level, new=level + purchase.levels), CREAM)]
        facts.append(strength_fact(now, now.seat, payments.strength_after(now.view, now.seat, purchase)))
        # Translators: {n} is the gold that is paid over the price.
        facts += [Fact("icons/coin", _("No change for the {n} over").format(n=excess), MUTED)] * (excess > 0)
        return Ledger(_("You get"), now.colour(now.seat), facts, [now.seat])

    def _buy(self, purchase: Buy) -> None:
        now = self.controls.now
        if not warn_of_selling(
            self.controls, [it for it in purchase.items if it in now.view.in_use(now.seat)], purchase
        ):
            self.controls.act(purchase)


def open_market(controls: Controls, suggestion: Buy) -> None:
    controls.show(Market(controls, suggestion))


def warn_of_selling(controls: Controls, worn: list[CardId], action: Action) -> bool:
    """Ask for confirmation before equipped gear is sold. Returns whether there was any to ask about."""
    if worn:
        now, view = controls.now, controls.now.view
        new = view.strength_after(now.seat, worn)
        new = payments.strength_after(view, now.seat, action) if isinstance(action, Buy) else new
        words = _("You would lose {items}.").format(items=listed([*map(now.names.card, worn)]))
        if new != (old := now.strengths[now.seat]):
            words += "\n" + _("Strength {old} to {new}.").format(old=old, new=new)
        are_you_sure(controls, _("Sell equipped gear?"), words, pgettext("button", "Sell"), action)
    return bool(worn)
