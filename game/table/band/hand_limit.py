"""The band in which a hero gets down to the hand limit in one step (R7)."""

from collections import Counter
from collections.abc import Hashable, Sequence

from msgspec.structs import replace

from game.bots.common.worth import boss_swing, card_worth
from game.rules.cardplay.cards import Enhancer, Item, MonsterCard, OneShot, Playable, Trick
from game.rules.core.actions import Action, Give, Lay, OnHero, Play
from game.rules.core.data import CardId, Seat
from game.rules.effects.on_heroes import Gold, Levels
from game.rules.game import Decision
from game.rules.heroes.counters import TOP_LEVEL
from game.rules.view import View
from game.table import wardrobe
from game.table.band.band import BUTTON, HIDDEN, BandTile, Panel, PanelButton, Reply
from game.table.band.settling import Settling
from game.table.sitting import Sitting
from game.text.language import _, listed, ngettext, pgettext
from game.text.play.decisions import action_text

BACK_TO_THE_TURN = "undo"
_Fate = Play | Lay | Give


def _is_cash(view: View, card: CardId) -> bool:
    design = view.card(card)
    return isinstance(design, Trick) and all(isinstance(it, Gold) and it.amount > 0 for it in design.effects)


def _worth_keeping(view: View, seat: Seat, card: CardId) -> float:
    """A card's usual worth, but for what the end of the game changes: only a kill gives the last level (R3)."""
    design, worth = view.card(card), card_worth(view, seat, card)
    level = min(hero.level for hero in view.heroes) if view.cooperative else view.heroes[seat].level
    if isinstance(design, Playable) and all(isinstance(it, Levels) and it.amount > 0 for it in design.effects):
        return worth if level < TOP_LEVEL - 1 else 0
    if isinstance(design, MonsterCard) and level == TOP_LEVEL:
        return worth / 2
    return worth + boss_swing(view.box, card) / 10 if isinstance(design, Enhancer) else worth


class HandLimit(Settling):
    """Gold is cashed in and items that fit are packed first, and then the least missed cards are given away."""

    def __init__(self, sitting: Sitting, seat: Seat) -> None:
        super().__init__(sitting, [seat])
        self._seat, view = seat, self._now.view
        self._excess = view.excess_cards(seat)
        self._takers = list(dict.fromkeys(it.to for it in sitting.game.legal(seat) if isinstance(it, Give)))
        """Those among whom cards are split evenly. None is the discard pile."""
        hand = sorted(view.heroes[seat].hand, key=lambda card: _worth_keeping(view, seat, card))
        items = wardrobe.best_first(view, seat, [card for card in hand if isinstance(view.card(card), Item)])
        packed = wardrobe.try_on(sitting.game, seat, items).laid
        if sitting.secretive:  # A backpack is open to all, and a one-shot is worth more as a surprise.
            packed.sort(key=lambda card: isinstance(view.card(card), OneShot))
        own = (it for it in sitting.game.legal(seat) if isinstance(it, Play) and it.target in (None, OnHero(seat)))
        self._cash = {it.card: it for it in own if it.card in hand and _is_cash(view, it.card)}
        self._cards = list(dict.fromkeys([*self._cash, *packed, *hand]))
        self._fates: dict[CardId, _Fate] = {}
        """What becomes of each ticked card. The first is the next to make way for another."""
        for card in self._cards[: self._excess]:
            self._tick(card, self._ways(card)[0])
        self._fates = dict(reversed(self._fates.items()))

    def _ways(self, card: CardId) -> list[_Fate]:
        """What can become of a card: gold, or the backpack if it fits, and then each taker, who has had least first."""
        others = [it for it in self._fates.values() if it.card != card]
        packed = [*(it.card for it in others if isinstance(it, Lay)), card]
        is_item = isinstance(self._now.view.card(card), Item)
        fits = is_item and card in wardrobe.try_on(self.sitting.game, self._seat, packed).laid
        had = Counter(it.to for it in others if isinstance(it, Give))
        kept: list[_Fate] = [self._cash[card]] if card in self._cash else [Lay(card)] * fits
        return [*kept, *(Give(card, taker) for taker in sorted(self._takers, key=had.__getitem__))]

    def _tick(self, card: CardId, fate: _Fate) -> None:
        """Settle one card's fate, and keep the split even by changing the others'."""
        self._fates[card], self._panels = fate, None
        while True:
            gifts = [it for it in self._fates.values() if isinstance(it, Give)]
            had = Counter(it.to for it in gifts)
            poorest = min(self._takers, key=had.__getitem__)
            if not (spare := [it for it in gifts if it.card != card and had[it.to] > had[poorest] + 1]):
                return
            self._fates[spare[0].card] = Give(spare[0].card, poorest)

    # What is shown

    def _panel(self, seat: Seat) -> Panel:
        back = BandTile(BACK_TO_THE_TURN, _("Back to your turn"), icon="icons/undo")
        way_back = (back,) * self.sitting.can_undo(seat)
        if self._is_hidden(seat):
            blind = PanelButton(
                pgettext("button", "Choose for me"),
                True,
                True,
                _("Pack what fits and part with the least use, without looking."),
            )
            return Panel(seat, (self._cover(), *way_back), blind, start=HIDDEN)
        button = PanelButton(self._label(), leads=True, lit=len(self._fates) == self._excess)
        tiles = *map(self._offer, self._cards), *way_back
        tags = pgettext("tag on a card", "Pack"), self._loss, *[pgettext("button", "Cash in")] * bool(self._cash)
        summary = listed([self._now.names.card(card) for card in self._cards if card in self._fates])
        start = tiles[0].key if self.sitting.secretive else BUTTON  # One press too many must not give cards away.
        return Panel(seat, tiles, button, start=start, more=_("Play a card instead"), summary=summary, tags=tags)

    @property
    def _loss(self) -> str:
        return pgettext("tag on a card", "Discard") if self._takers == [None] else pgettext("tag on a card", "Give")

    def _label(self) -> str:
        kinds = {type(fate) for fate in self._fates.values()}
        if kinds == {Give}:
            return pgettext("button", "Discard") if self._takers == [None] else pgettext("button", "Give away")
        return pgettext("button", "Put in backpack") if kinds == {Lay} else pgettext("button", "Done")

    def _offer(self, card: CardId) -> BandTile:
        tile = self._tile(card)
        if (fate := self._fates.get(card)) is None:
            return tile
        about = "\n".join(filter(None, (tile.about, action_text(fate, self._now.names))))
        tile = replace(tile, about=about, chosen=1, varies=len(self._ways(card)) > 1, action=fate)
        if isinstance(fate, Play):
            return replace(tile, tag=pgettext("button", "Cash in"), tone="good")
        if isinstance(fate, Lay):
            return replace(tile, tag=pgettext("tag on a card", "Pack"), tone="good")
        return replace(tile, tag=self._loss, tone="bad" if fate.to is None else "plain", holder=fate.to)

    # Presses

    def press(self, seat: Seat, key: Hashable, own: Sequence[Seat]) -> Reply:
        """A press on a card unticks it, or else ticks it in the place of another."""
        if key in (HIDDEN, BACK_TO_THE_TURN):
            return Reply(request="look" if key == HIDDEN else "undo")
        if key == BUTTON:
            return self._settle()
        card, self._panels = str(key), None
        if self._fates.pop(card, None) is None:
            if len(self._fates) == self._excess:
                del self._fates[next(iter(self._fates))]
            self._tick(card, self._ways(card)[0])
        return Reply()

    def vary(self, seat: Seat, key: Hashable, by: int) -> None:
        card = str(key)
        ways = sorted(self._ways(card), key=lambda it: self._takers.index(it.to) if isinstance(it, Give) else -1)
        self._tick(card, ways[(ways.index(self._fates[card]) + by) % len(ways)])

    def _settle(self) -> Reply:
        if short := self._excess - len(self._fates):
            return Reply(refusal=ngettext("Tick {n} more card.", "Tick {n} more cards.", short).format(n=short))
        game, seat = self.sitting.game, self._seat
        packing = wardrobe.try_on(game, seat, [it.card for it in self._fates.values() if isinstance(it, Lay)])
        gifts = [it for it in self._fates.values() if isinstance(it, Give)]
        rounds = {gift: sum(it.to == gift.to for it in gifts[:place]) for place, gift in enumerate(gifts)}
        cash = [it for it in self._fates.values() if isinstance(it, Play)]  # Last, since a rival may answer a card.
        actions = wardrobe.while_asked(game, seat, [*packing.steps, *sorted(gifts, key=rounds.__getitem__), *cash])
        return Reply([Decision(seat, action) for action in actions])

    def lead_to(self, seat: Seat, action: Action) -> Hashable:
        if action in self._fates.values():
            return BUTTON
        listed_here = isinstance(action, _Fate) and action.card in self._cards and action in self._ways(action.card)
        return getattr(action, "card", None) if listed_here else None
