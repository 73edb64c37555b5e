"""Allies' loot, laid out with a fair split that one press accepts."""

from collections.abc import Sequence
from functools import partial

from game.bots.common.worth import upgrade
from game.rules.cardplay.cards import Gear
from game.rules.core.actions import Give
from game.rules.core.data import CardId, Seat
from game.rules.fight.loot import DivideLoot
from game.rules.view import View
from game.text.language import _, listed
from game.text.play.decisions import action_text, question_text
from game.ui.play.overlays.controls import Controls
from game.ui.play.overlays.dialogs.card_grid import CardGrid, ShownCard
from game.ui.widgets import Option

SHARE = "share"


class LootSplit(CardGrid):
    """The dialog that shares loot. A press hands a card to the next ally; a lone card has a button for each."""

    verb = _("Change who gets it")

    def __init__(self, controls: Controls, step: DivideLoot) -> None:
        super().__init__(controls)
        now = controls.now
        self._title, self._heroes = question_text(now.seat, now.names), step.heroes
        self.takers = best_split(now.view, step)
        self._gainers = {it: [seat for seat in step.heroes if upgrade(now.view, seat, it) > 0] for it in step.cards}
        self.focus.key = SHARE if len(step.cards) > 1 else self._gifts()[0]

    def _gifts(self) -> list[Give]:
        return [Give(card, seat) for card, seat in self.takers.items()]

    def title(self) -> str:
        return self._title

    def summary(self) -> str:
        if len(self.takers) > 1:
            return _("Gear goes to whoever gains most from it, and the rest evens out. Choose a card to change that.")
        (gainers,) = self._gainers.values()
        heroes = listed([*map(self.controls.now.names.hero, gainers)])
        return _("It improves the gear of {heroes}.").format(heroes=heroes) if gainers else ""

    def entries(self) -> Sequence[ShownCard]:
        now = self.controls.now
        return [
            ShownCard(card, now.names.hero(self.takers[card]), now.colour(self.takers[card])) for card in self._gainers
        ]

    def choose(self, card: CardId) -> None:
        self.takers[card] = self._heroes[(self._heroes.index(self.takers[card]) + 1) % len(self._heroes)]

    def buttons(self) -> list[Option]:
        now, (first, *others) = self.controls.now, self._gifts()
        found = [Option(SHARE, _("Share it out"), self._share, "icons/check", main=True)] * bool(others)
        for seat in () if others else self._heroes:
            gift = Give(first.card, seat)
            give = partial(self.controls.act, gift)
            found.append(Option(gift, action_text(gift, now.names), give, now.emblem(seat), main=gift == first))
        return [*found, self.aside_button()]

    def _share(self) -> None:
        for gift in self._gifts():
            if not self.controls.act(gift):
                return


def best_split(view: View, step: DivideLoot) -> dict[CardId, Seat]:
    """Who gets each card. The best gear goes first, one to a slot, to whoever gains most; ties to whoever has least."""
    takers: dict[CardId, Seat] = {}
    filled: set[tuple[Seat, str]] = set()

    def slot(card: CardId) -> str:
        design = view.card(card)
        return design.slot or card if isinstance(design, Gear) else card

    def claim(card: CardId, seat: Seat) -> tuple[float, int, int]:
        gain = 0 if (seat, slot(card)) in filled else upgrade(view, seat, card)
        return gain, -list(takers.values()).count(seat), -len(view.heroes[seat].hand)

    for card in sorted(step.cards, key=lambda card: -max(upgrade(view, seat, card) for seat in step.heroes)):
        takers[card] = max(step.heroes, key=partial(claim, card))
        filled.add((takers[card], slot(card)))
    return takers
