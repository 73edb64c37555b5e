"""Allies' loot, laid out with a fair split that one press accepts."""

import math
from functools import partial

from pygame import FRect

from game.bots.common.worth import upgrade
from game.rules.cardplay.cards import Gear
from game.rules.core.actions import Give
from game.rules.core.data import CardId, Seat
from game.rules.fight.loot import DivideLoot
from game.rules.view import View
from game.text.language import _, listed
from game.text.play.decisions import action_text, question_text
from game.ui import widgets
from game.ui.input.focus import Spot
from game.ui.paint import cards
from game.ui.paint.canvas import Canvas, paragraph_height
from game.ui.paint.theme import MUTED
from game.ui.play.overlays.controls import Controls
from game.ui.play.overlays.dialogs import card_tiles
from game.ui.play.overlays.dialogs.card_grid import aside_button, more_cards
from game.ui.play.overlays.dialogs.card_tiles import ShownCard
from game.ui.play.overlays.offers import bargain
from game.ui.widgets import BUTTON_PITCH, Option
from game.ui.widgets.dialog import Dialog

SHARE = "share"
_ABREAST, _BUTTONS_ABREAST = 5, 3
_FACE, _CARDS = 92, cards.SMALL[1] + 116


class LootSplit(Dialog):
    """The dialog that shares loot. A press hands a card to the next ally; a lone card has a button for each."""

    def __init__(self, controls: Controls, step: DivideLoot) -> None:
        super().__init__()
        self.controls, now = controls, controls.now
        self._page = 0
        self._title, self._heroes = question_text(now.seat, now.names), step.heroes
        self.takers = best_split(now.view, step)
        self._gainers = {it: [seat for seat in step.heroes if upgrade(now.view, seat, it) > 0] for it in step.cards}
        self.focus.key = SHARE if len(step.cards) > 1 else self._gifts()[0]

    def _gifts(self) -> list[Give]:
        return [Give(card, seat) for card, seat in self.takers.items()]

    def draw(self, canvas: Canvas) -> None:
        now, pages, summary = self.controls.now, math.ceil(len(self._gainers) / _ABREAST), self._summary()
        shown = [*self._gainers][self._page % pages * _ABREAST :][:_ABREAST]
        options = [*self._buttons(), *more_cards(self._page, pages, self._turn_page)]
        rows = [options[first:][:_BUTTONS_ABREAST] for first in range(0, len(options), _BUTTONS_ABREAST)]
        above, half = _CARDS + paragraph_height(summary, bargain.WIDTH) + 10, (len(self._heroes) + 1) // 2
        sides = self._heroes[:half], self._heroes[half:]
        inside = bargain.frame(canvas, now, above + len(rows) * BUTTON_PITCH, self._title, sides, has_cards=True)
        for place, card in enumerate(shown):
            x = inside.centerx + (place - (len(shown) - 1) / 2) * inside.width / _ABREAST
            self._draw_card(canvas, FRect((0, 0), cards.SMALL).move_to(midtop=(x, inside.y + 8)), card)
        canvas.paragraph(summary, (inside.x, inside.y + _CARDS), inside.width, MUTED, centred=True)
        for row, buttons in enumerate(rows):
            widgets.button_row(canvas, self.focus, inside.move(0, above + row * BUTTON_PITCH), buttons, 360)
        previewed = next((card for card in shown if card == self.focus.key), shown[0])
        card_tiles.draw_whole(canvas, bargain.card_area(inside), now.design(previewed), ShownCard(previewed))

    def _draw_card(self, canvas: Canvas, rect: FRect, card: CardId) -> None:
        """Draw a card over the face and name of whoever gets it."""
        now, taker = self.controls.now, self.takers[card]
        if self.focus.add(Spot(card, rect, partial(self._hand_on, card), "cards", _("Change who gets it"))):
            widgets.halo(canvas, rect.inflate(8, 8))
        canvas.blit(cards.small_face(now.design(card), canvas.scale), rect.center)
        bargain.draw_face(canvas, now, taker, (rect.centerx, rect.bottom + 24), _FACE)
        canvas.text(now.names.hero(taker), (rect.centerx, rect.bottom + 88), anchor="center")

    def _turn_page(self) -> None:
        self._page += 1

    def _summary(self) -> str:
        if len(self.takers) > 1:
            return _("Gear goes to whoever gains most. Choose a card to change that.")
        (gainers,) = self._gainers.values()
        heroes = listed([*map(self.controls.now.names.hero, gainers)])
        return _("It improves the gear of {heroes}.").format(heroes=heroes) if gainers else ""

    def _hand_on(self, card: CardId) -> None:
        self.takers[card] = self._heroes[(self._heroes.index(self.takers[card]) + 1) % len(self._heroes)]

    def _buttons(self) -> list[Option]:
        now, (first, *others) = self.controls.now, self._gifts()
        found = [Option(SHARE, _("Share it out"), self._share, "icons/check", main=True)] * bool(others)
        for seat in () if others else self._heroes:
            gift = Give(first.card, seat)
            give = partial(self.controls.act, gift)
            found.append(Option(gift, action_text(gift, now.names), give, now.emblem(seat), main=gift == first))
        return [*found, aside_button(self)]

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
