"""Drafting a fighter's offer: for help, or for staying out."""

from collections.abc import Callable, Sequence
from functools import partial

from game.rules.core.actions import Action, AskHelp, Bribe, Counter, Offer
from game.rules.core.data import Seat
from game.rules.fight.help import Bids
from game.text.language import _, ordinal, pgettext
from game.text.play.decisions import offer_text
from game.text.play.stakes import gives_the_game_away, helper_text
from game.ui.paint.theme import BAD, GOLD, GOOD
from game.ui.play.overlays.controls import Controls
from game.ui.play.overlays.offers.deal_sheet import (
    Dial,
    Fact,
    Ledger,
    Shelf,
    Terms,
    fits,
    goods_facts,
    item_entries,
    strength_facts,
)
from game.ui.play.overlays.offers.draft import Draft, gets
from game.ui.play.playback.snapshot import Snapshot
from game.ui.widgets import Option

_MOST_PICKS, _MOST_ROOMY_PICKS = 11, 6


class FightOffer(Draft):
    """A draft of an offer in a fight. Whoever drafts it, it is the fighter who pays."""

    def __init__(self, controls: Controls, offer: Offer, partners: Sequence[Seat] = ()) -> None:
        super().__init__(controls, offer.gold, offer.items, partners)
        assert controls.now.view.battle is not None
        self.battle = controls.now.view.battle
        self.picks = set(offer.picks)

    def offer(self) -> Offer:
        return Offer(self.gold, self.chosen(self.battle.fighter), tuple(sorted(self.picks)))

    def gold_range(self) -> tuple[int, int]:
        return 0, max(0, self.controls.now.view.heroes[self.battle.fighter].gold - self.battle.promised.gold)

    def laid_out(self, title: str, ledgers: tuple[Ledger, Ledger], picks: Sequence[Dial] = ()) -> Terms:
        now, fighter = self.controls.now, self.battle.fighter
        own, name = now.seat == fighter, now.names.hero(fighter)
        more = pgettext("gold", "Give {n}") if own else pgettext("gold", "Ask for {n}")
        gold = [
            self.gold_dial(more, 1, _("{hero} has no more gold.").format(hero=name)),
            self.gold_dial(pgettext("gold", "{n} less"), -1, _("There is no gold in the offer.")),
        ]
        free = [card for card in now.view.heroes[fighter].carried if card not in self.battle.promised.items]
        heading = _("Add an item") if own else _("Ask for one of {hero}'s items").format(hero=name)
        dials = self.dial_row(gold) + [(_("Choice of loot"), list(picks))] * bool(picks)
        remark = _("Gold and items are paid when the fight ends, won or lost.")
        remark = remark if now.view.rules.has_gold else _("Items are handed over when the fight ends, won or lost.")
        shelves = [Shelf(heading, item_entries(now, fighter, free))]
        return Terms(title, ledgers, shelves, self.buttons(), dials, frozenset(self.items), remark)


class HelpOffer(FightOffer):
    """The fighter's call for help, or a bidder's counter-offer."""

    def __init__(self, controls: Controls) -> None:
        now, view = controls.now, controls.now.view
        self._treasure = 0 if view.battle is None or view.battle.boss else view.tally().treasure
        self._kind: Callable[[Offer], Action] = Counter if isinstance(view.step, Bids) else AskHelp
        helpers = [now.seat] if self._kind is Counter else view.helpers_in_reach()
        self._helpers = sorted(helpers, key=lambda seat: -now.standing(view.tally(seat)).merit)
        super().__init__(controls, self._sensible(controls))
        if any(gives_the_game_away(now.seat, view.prize(seat)) for seat in helpers):  # An offer that is taken binds.
            self.focus.key = self.buttons()[-1].key

    def _sensible(self, controls: Controls) -> Offer:
        """The offer to start from: the meanest untried one that gives something; for a bidder, the most generous."""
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

    def terms(self) -> Terms:
        now, offer, fighter = self.controls.now, self.offer(), self.battle.fighter
        facts = goods_facts(now, offer.gold, offer.items) + self._loot_facts(offer.picks)
        paid = Ledger(_("The helper gets"), GOLD, facts + strength_facts(now, fighter, offer.items), self._helpers)
        if len(self._helpers) == 1:
            paid = gets(now, self._helpers[0], paid.facts)
        alone = _("{hero} alone: {odds}").format(hero=now.names.hero(fighter), odds=now.standing().brief)
        helped = Ledger(alone, now.colour(fighter), [self._outlook(seat) for seat in self._helpers], [fighter])
        title = _("{hero} names a price") if self._kind is Counter else _("{hero} calls for help")
        title = title.format(hero=now.names.hero(now.seat if self._kind is Counter else fighter))
        return self.laid_out(title, (paid, helped), self._pick_dials())

    def _loot_facts(self, picks: tuple[int, ...]) -> list[Fact]:
        # Translators: "1st and 3rd choice of loot (2 of 4)".
        names, words = self.controls.now.names, _("{picks} ({n} of {most})")
        full, short = (
            words.format(picks=offer_text(Offer(picks=picks), names, brief), n=len(picks), most=self._treasure)
            for brief in (False, True)
        )
        return [Fact("icons/chest", full if fits(full) else short)] if picks else []

    def _outlook(self, helper: Seat) -> Fact:
        now = self.controls.now
        standing, prize = now.standing(now.view.tally(helper)), now.view.prize(helper)
        # Translators: a possible helper: "Pip: 80%, gains 1 level".
        words = _("{hero}: {odds}, {gain}") if (gain := helper_text(helper, prize)) else _("With {hero}: {odds}")
        words = words.format(hero=now.names.hero(helper), odds=standing.brief, gain=gain)
        ink = GOLD if helper in prize.winners else GOOD if standing.good else BAD
        return Fact(now.emblem(helper), words, BAD if gives_the_game_away(now.seat, prize) else ink)

    def _pick_dials(self) -> list[Dial]:
        picks = range(1, min(self._treasure, _MOST_PICKS) + 1)
        roomy, tip = len(picks) <= _MOST_ROOMY_PICKS, _("The loot is taken card by card. The 1st choice is the best.")

        def dial(pick: int) -> Dial:
            toggle = partial(self.picks.symmetric_difference_update, {pick})
            label = ordinal(pick) if roomy else str(pick)
            return Dial(Option(("pick", pick), label, toggle, tip=tip, main=pick in self.picks), 110 if roomy else 60)

        return [*map(dial, picks)]


class BribeOffer(FightOffer):
    def __init__(self, controls: Controls) -> None:
        bribes = [action for action, _refusal in controls.now.choices if isinstance(action, Bribe)]
        if isinstance(advised := controls.advised, Bribe):
            offer, bribes = advised.offer, [advised, *bribes]
        else:
            offer = self._painless(controls.now, bribes[0].offer)
        super().__init__(controls, offer, [*dict.fromkeys(bribe.to for bribe in bribes)])

    @staticmethod
    def _painless(now: Snapshot, usual: Offer) -> Offer:
        """The bribe to start from: the usual gold, or else the cheapest spare item, and never equipped gear."""
        assert now.view.battle is not None
        kept = {*now.view.in_use(now.seat), *now.view.battle.promised.items}
        spares = [card for card in now.view.heroes[now.seat].carried if card not in kept]
        spares.sort(key=lambda card: now.view.items(now.seat)[card].value)
        return usual if usual.gold else Offer(items=tuple(spares[:1]))

    def action(self) -> Action:
        return Bribe(self.partners[0], self.offer())

    def terms(self) -> Terms:
        now, offer, rival = self.controls.now, self.offer(), self.partners[0]
        name = now.names.hero(rival)
        peace = [Fact("icons/shield", _("{hero} may not help or interfere").format(hero=name))]
        bought = gets(now, now.seat, peace + strength_facts(now, now.seat, offer.items))
        title = _("Pay {hero} to stay out").format(hero=name)
        return self.laid_out(title, (gets(now, rival, goods_facts(now, offer.gold, offer.items)), bought))
