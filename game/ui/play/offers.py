"""The dialogs in which an offer is drafted: for help, for staying out of a fight, or for a trade."""

from abc import abstractmethod
from collections.abc import Callable, Sequence
from functools import partial

from game.rules.actions import Action, Agree, AskHelp, Bribe, Counter, Goods, Offer, Pass, Propose
from game.rules.data import CardId, Seat
from game.rules.fight.help import Bids
from game.rules.trade import Trading
from game.text.decisions import action_text, offer_text
from game.text.language import _
from game.text.refusals import refusal_text
from game.ui.paint.theme import BAD, CREAM, GOLD, GOOD
from game.ui.play.card_grid import CardGrid, Dial, Entry
from game.ui.play.controls import Controls
from game.ui.widgets import Option

GOLD_STEP = 100
_MOST_PICKS = 12
_MOST_NAMED = 3
"""More helpers would not fit on a line. Each shows their own figure when they bid."""


class Draft(CardGrid):
    """Gold and items, and perhaps a choice of whom to offer them to."""

    verb = _("Add or remove")

    def __init__(self, controls: Controls, gold: int, items: Sequence[CardId], partners: Sequence[Seat] = ()) -> None:
        super().__init__(controls)
        self.gold = gold
        self.items = set(items)
        self.partners = list(partners)
        """The first is the one chosen."""
        self.focus.key = "send"

    @abstractmethod
    def action(self) -> Action: ...

    @abstractmethod
    def gold_range(self) -> tuple[int, int]: ...

    def chosen(self, seat: Seat) -> tuple[CardId, ...]:
        return tuple(card for card in self.controls.now.view.heroes[seat].carried if card in self.items)

    def choose(self, card: CardId) -> None:
        self.items ^= {card}

    def dials(self) -> list[Dial]:
        least, most = self.gold_range()

        def add(amount: int) -> None:
            self.gold = max(least, min(most, self.gold + amount))

        dials = [
            Dial(Option(_("Less gold"), partial(add, -GOLD_STEP), "icons/coin", key=("gold", -1)), 220),
            Dial(Option(_("More gold"), partial(add, GOLD_STEP), "icons/coin", key=("gold", 1)), 220),
        ] * self.controls.now.view.rules.has_gold
        if len(self.partners) > 1:
            name, emblem = self.controls.now.names.hero(self.partners[0]), self.controls.now.emblem(self.partners[0])
            dials.insert(0, Dial(Option(name, self._next_partner, emblem, key="partner"), 300))
        return dials

    def _next_partner(self) -> None:
        self.partners.append(self.partners.pop(0))

    def buttons(self) -> list[Option]:
        action = self.action()
        refusal = self.controls.now.view.why_not(action)
        send = Option(_("Make the offer"), partial(self.controls.act, action), "icons/deal", main=True, key="send")
        return [send._replace(refused=refusal and refusal_text(refusal)), self.back_button()]


class FightOffer(Draft):
    """Whoever drafts it, it is the fighter who pays."""

    def __init__(self, controls: Controls, offer: Offer, partners: Sequence[Seat] = ()) -> None:
        super().__init__(controls, offer.gold, offer.items, partners)
        assert controls.now.view.battle is not None
        self.battle = controls.now.view.battle
        self.picks = set(offer.picks)

    def offer(self) -> Offer:
        return Offer(self.gold, self.chosen(self.battle.fighter), tuple(sorted(self.picks)))

    def gold_range(self) -> tuple[int, int]:
        return 0, max(0, self.controls.now.view.heroes[self.battle.fighter].gold - self.battle.promised.gold)

    def entries(self) -> Sequence[Entry]:
        carried = self.controls.now.view.heroes[self.battle.fighter].carried
        free = (card for card in carried if card not in self.battle.promised.items)
        return [Entry(card, _("Offered") if card in self.items else "", GOLD) for card in free]


class HelpOffer(FightOffer):
    """The fighter's call for help, or a bidder's counter-offer."""

    def __init__(self, controls: Controls) -> None:
        view = controls.now.view
        self._treasure = 0 if view.battle is None or view.battle.boss else view.tally().treasure
        self._kind: Callable[[Offer], Action] = Counter if isinstance(view.step, Bids) else AskHelp
        super().__init__(controls, self._sensible(controls))

    def _sensible(self, controls: Controls) -> Offer:
        """The meanest listed offer that gives something and has not been tried; for a bidder, the most generous."""
        assert controls.now.view.battle is not None
        if isinstance(controls.advised, AskHelp | Counter):
            return controls.advised.offer
        offers = [action.offer for action in controls.now.legal if isinstance(action, AskHelp | Counter)]
        untried = [offer for offer in offers if offer != Offer() and offer not in controls.now.view.battle.offers]
        if self._kind is Counter:
            return untried[-1] if untried else Offer()
        return min(untried, key=lambda offer: not offer.picks, default=Offer())

    def action(self) -> Action:
        return self._kind(self.offer())

    def title(self) -> str:
        return action_text(self.action(), self.controls.now.names)

    def summary(self) -> str:
        now = self.controls.now
        helpers = [now.seat] if self._kind is Counter else now.view.helpers_in_reach()
        best_first = sorted(((now.standing(now.view.tally(seat)), seat) for seat in helpers), reverse=True)
        odds = ", ".join(f"{now.names.hero(seat)} {standing.brief}" for standing, seat in best_first[:_MOST_NAMED])
        words = _("The helper gets {offer}.\nOdds alone: {alone}. With {odds}.")
        if not now.view.rules.has_fight_dice:
            words = _("The helper gets {offer}.\nLead alone: {alone}. With {odds}.")
        return words.format(
            offer=offer_text(self.offer(), now.names, brief=True), alone=now.standing().brief, odds=odds
        )

    def dials(self) -> list[Dial]:
        def toggle(pick: int) -> None:
            self.picks ^= {pick}

        picks = range(1, min(self._treasure, _MOST_PICKS) + 1)
        hint = _("The loot is picked card by card, and pick 1 is first choice.")
        tip = f"{self.summary().splitlines()[0]}\n{hint}"
        roomy = len(picks) <= 5
        return super().dials() + [
            Dial(
                Option(
                    _("Pick {n}").format(n=pick) if roomy else str(pick),
                    partial(toggle, pick),
                    "icons/chest" if roomy else None,
                    tip=tip,
                    main=pick in self.picks,
                    key=("pick", pick),
                ),
                164 if roomy else 62,
            )
            for pick in picks
        ]


class BribeOffer(FightOffer):
    def __init__(self, controls: Controls) -> None:
        bribes = [action for action, _refusal in controls.now.choices if isinstance(action, Bribe)]
        bribes = [controls.advised, *bribes] if isinstance(controls.advised, Bribe) else bribes
        super().__init__(controls, bribes[0].offer, [*dict.fromkeys(bribe.to for bribe in bribes)])

    def action(self) -> Action:
        return Bribe(self.partners[0], self.offer())

    def title(self) -> str:
        return _("Pay {hero} to stay out").format(hero=self.controls.now.names.hero(self.partners[0]))

    def summary(self) -> str:
        words = _("They get {offer} when the fight ends, won or lost.\nThey can then neither help nor interfere.")
        return words.format(offer=offer_text(self.offer(), self.controls.now.names, brief=True))


class TradeOffer(Draft):
    """Its gold is what the drafter pays; below zero, what they ask for."""

    def __init__(self, controls: Controls, partners: Sequence[Seat], start: Agree | None = None) -> None:
        get, pay = (start.get, start.pay) if start else (Goods(), Goods())
        if isinstance(advised := controls.advised, Propose) and advised.to in partners:
            get, pay, partners = advised.take, advised.give, sorted(partners, key=lambda seat: seat != advised.to)
        super().__init__(controls, pay.gold - get.gold, get.items + pay.items, partners)

    def action(self) -> Propose:
        seat, partner = self.controls.now.seat, self.partners[0]
        give, take = Goods(max(0, self.gold), self.chosen(seat)), Goods(max(0, -self.gold), self.chosen(partner))
        return Propose(partner, give, take)

    def gold_range(self) -> tuple[int, int]:
        heroes = self.controls.now.view.heroes
        return -heroes[self.partners[0]].gold, heroes[self.controls.now.seat].gold

    def title(self) -> str:
        return _("Trade with {hero}").format(hero=self.controls.now.names.hero(self.partners[0]))

    def summary(self) -> str:
        trade = self.action()
        return _terms(self.controls, trade.give, trade.take)

    def entries(self) -> Sequence[Entry]:
        heroes = self.controls.now.view.heroes
        own, theirs = heroes[self.controls.now.seat].carried, heroes[self.partners[0]].carried
        return [Entry(card, _("You give"), BAD) if card in self.items else Entry(card, _("Yours")) for card in own] + [
            Entry(card, _("You get"), GOOD) if card in self.items else Entry(card, _("Theirs"), CREAM)
            for card in theirs
        ]


class TradeOnOffer(CardGrid):
    """Someone else's proposal."""

    verb = ""

    def __init__(self, controls: Controls) -> None:
        super().__init__(controls)
        step = controls.now.view.step
        assert isinstance(step, Trading)
        self._from = step.seat
        self._deal = self.focus.key = Agree(step.trade.give, step.trade.take)

    def title(self) -> str:
        names = self.controls.now.names
        return _("{hero} offers {to} a trade").format(
            hero=names.hero(self._from), to=names.hero(self.controls.now.seat)
        )

    def summary(self) -> str:
        return _terms(self.controls, self._deal.pay, self._deal.get)

    def entries(self) -> Sequence[Entry]:
        get, pay = self._deal.get.items, self._deal.pay.items
        return [Entry(card, _("You get"), GOOD) for card in get] + [Entry(card, _("You give"), BAD) for card in pay]

    def buttons(self) -> list[Option]:
        controls = self.controls
        return [
            Option(_("Agree"), partial(controls.act, self._deal), "icons/deal", main=True, key=self._deal),
            Option(
                _("Haggle"),
                lambda: controls.dialogs.show(TradeOffer(controls, [self._from], self._deal)),
                "icons/trade",
            ),
            Option(_("No, thanks"), partial(controls.act, Pass()), key=Pass()),
        ]


def _terms(controls: Controls, give: Goods, get: Goods) -> str:
    given, got = (offer_text(goods, controls.now.names, brief=True) for goods in (give, get))
    return _("You give {give}.\nYou get {get}.").format(give=given, get=got)
