"""The dialog in which any offer is put together."""

from abc import abstractmethod
from collections.abc import Sequence
from functools import partial

from game.rules.core.actions import Action
from game.rules.core.data import CardId, Seat
from game.table.band.bidding import GOLD_STEP
from game.text.language import _
from game.text.play.refusals import refusal_text
from game.ui.play.overlays.controls import Controls
from game.ui.play.overlays.offers.deal_sheet import DealSheet, Dial, Fact, Ledger
from game.ui.play.playback.snapshot import Snapshot
from game.ui.widgets import Option


class Draft(DealSheet):
    """An offer being drafted: gold and items, and perhaps a choice of whom to offer them to."""

    def __init__(self, controls: Controls, gold: int, items: Sequence[CardId], partners: Sequence[Seat] = ()) -> None:
        super().__init__(controls)
        self.gold = gold
        self.items = set(items)
        self.partners = list(partners)
        """Those to whom the offer can be made. The first is the one chosen."""
        self.focus.key = "send"

    @abstractmethod
    def action(self) -> Action: ...

    @abstractmethod
    def gold_range(self) -> tuple[int, int]: ...

    def chosen(self, seat: Seat) -> tuple[CardId, ...]:
        return tuple(card for card in self.controls.now.view.heroes[seat].carried if card in self.items)

    def choose(self, card: CardId) -> None:
        self.items ^= {card}

    def gold_dial(self, label: str, sign: int, limit: str) -> Dial:
        """The button that steps the gold up or down. `limit` says why it can go no further."""
        least, most = self.gold_range()
        gold = max(least, min(most, self.gold + sign * GOLD_STEP))
        press, refused = partial(setattr, self, "gold", gold), limit if gold == self.gold else None
        return Dial(Option(("gold", sign), label.format(n=GOLD_STEP), press, "icons/coin", refused=refused), 260)

    def dial_row(self, gold: list[Dial]) -> list[tuple[str, list[Dial]]]:
        now, dials = self.controls.now, gold * self.controls.now.view.rules.has_gold
        if len(self.partners) > 1:
            tip = _("The next is {hero}.").format(hero=now.names.hero(self.partners[1]))
            dials.append(Dial(Option("partner", _("Someone else"), self._next_partner, "icons/trade", tip=tip), 276))
        return [(_("Gold") * self.controls.now.view.rules.has_gold, dials)] * bool(dials)

    def _next_partner(self) -> None:
        self.partners.append(self.partners.pop(0))
        least, most = self.gold_range()
        self.gold = max(least, min(most, self.gold))

    def buttons(self) -> list[Option]:
        action = self.action()
        refusal = self.controls.now.view.why_not(action)
        send = Option("send", _("Make the offer"), partial(self.controls.act, action), "icons/deal", main=True)
        return [send._replace(refused=refusal and refusal_text(refusal)), self.back_button()]


def gets(now: Snapshot, seat: Seat, facts: Sequence[Fact]) -> Ledger:
    return Ledger(_("{hero} gets").format(hero=now.names.hero(seat)), now.colour(seat), facts, [seat])
