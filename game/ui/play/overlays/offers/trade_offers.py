"""Drafting a trade, and answering another's."""

from collections.abc import Sequence
from functools import partial

from game.rules.core.actions import Agree, Goods, Pass, Propose
from game.rules.core.data import Seat
from game.rules.heroes.trade import Trading
from game.table.wardrobe import strength_after_trade
from game.text.language import _, pgettext
from game.ui.play.overlays.controls import Controls
from game.ui.play.overlays.dialogs.card_tiles import ShownCard
from game.ui.play.overlays.offers.deal_sheet import (
    DealSheet,
    Ledger,
    Shelf,
    Terms,
    goods_facts,
    item_entries,
    strength_fact,
)
from game.ui.play.overlays.offers.draft import Draft, gets
from game.ui.play.playback.snapshot import Snapshot
from game.ui.widgets import Option


class TradeOffer(Draft):
    """A trade being drafted. Its gold is what the drafter pays; below zero, what they ask for."""

    def __init__(self, controls: Controls, partners: Sequence[Seat], start: Agree | None = None) -> None:
        get, pay = (start.get, start.pay) if start else (Goods(), Goods())
        if isinstance(advised := controls.advised, Propose) and advised.to in partners:
            get, pay, partners = advised.take, advised.give, sorted(partners, key=lambda seat: seat != advised.to)
        super().__init__(controls, pay.gold - get.gold, get.items + pay.items, partners)
        if get == pay:  # There is nothing to send yet.
            self.focus.key = next((it.card for shelf in self._shelves() for it in shelf.entries), ("gold", 1))

    def action(self) -> Propose:
        seat, partner = self.controls.now.seat, self.partners[0]
        give, take = Goods(max(0, self.gold), self.chosen(seat)), Goods(max(0, -self.gold), self.chosen(partner))
        return Propose(partner, give, take)

    def gold_range(self) -> tuple[int, int]:
        heroes = self.controls.now.view.heroes
        return -heroes[self.partners[0]].gold, heroes[self.controls.now.seat].gold

    def terms(self) -> Terms:
        now, trade = self.controls.now, self.action()
        name, broke = now.names.hero(trade.to), _("{hero} has no more gold.")
        gold = [
            self.gold_dial(pgettext("gold", "Give {n}"), 1, broke.format(hero=now.names.hero(now.seat))),
            self.gold_dial(pgettext("gold", "Ask for {n}"), -1, broke.format(hero=name)),
        ]
        return Terms(
            _("Trade with {hero}").format(hero=name),
            _exchange(now, trade.to, trade.give, trade.take),
            self._shelves(),
            self.buttons(),
            self.dial_row(gold),
            frozenset(self.items),
            _("Only items that are equipped or in a backpack can be traded."),
        )

    def _shelves(self) -> list[Shelf]:
        now, partner = self.controls.now, self.partners[0]
        theirs = _("Ask for one of {hero}'s items").format(hero=now.names.hero(partner))
        sides = (_("Give an item"), now.seat), (theirs, partner)
        return [Shelf(title, item_entries(now, seat, now.view.heroes[seat].carried)) for title, seat in sides]


class TradeOnOffer(DealSheet):
    """The dialog that answers someone else's proposal."""

    verb = ""

    def __init__(self, controls: Controls) -> None:
        super().__init__(controls)
        step = controls.now.view.step
        assert isinstance(step, Trading)
        self._from = step.seat
        self._deal = self.focus.key = Agree(step.trade.give, step.trade.take)

    def action(self) -> Agree:
        return self._deal

    def terms(self) -> Terms:
        controls, now, deal = self.controls, self.controls.now, self._deal
        title = _("{hero}, will you trade?").format(hero=now.names.hero(now.seat))
        sides = (_("You give"), deal.pay), (_("You get"), deal.get)
        shelves = [Shelf(label, [*map(ShownCard, goods.items)]) for label, goods in sides if goods.items]
        buttons = [
            Option(deal, pgettext("button", "Agree"), partial(controls.act, deal), "icons/deal", main=True),
            Option(
                "haggle",
                pgettext("button", "Haggle"),
                lambda: controls.show(TradeOffer(controls, [self._from], deal)),
                "icons/trade",
            ),
            Option(Pass(), _("No, thanks"), partial(controls.act, Pass())),
        ]
        return Terms(title, _exchange(now, self._from, deal.pay, deal.get), shelves, buttons)

    def _previewed(self, shelves: Sequence[Shelf]) -> ShownCard | None:
        """An item is in view from the start, so that nobody agrees to one unseen."""
        return super()._previewed(shelves) or (shelves[-1].entries[0] if shelves else None)


def _exchange(now: Snapshot, partner: Seat, give: Goods, get: Goods) -> tuple[Ledger, Ledger]:
    """The two ledgers of a trade. Each strength counts the gear that its hero would put on."""

    def ledger(seat: Seat, out: Goods, back: Goods) -> Ledger:
        new = strength_after_trade(now.view.world, seat, out.items, back.items)
        change = [strength_fact(now, seat, new)] * (new != now.strengths[seat])
        return gets(now, seat, goods_facts(now, back.gold, back.items) + change)

    return ledger(partner, get, give), ledger(now.seat, give, get)
