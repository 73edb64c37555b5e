"""The dialog in which a fighter picks a helper among those who bid."""

from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.rules.core.actions import Hire, Pass
from game.rules.core.data import Seat
from game.rules.fight.help import Hiring
from game.table.questions.seat_snapshot import Standing
from game.text.language import _, pgettext
from game.text.play.decisions import offer_text, question_text
from game.text.play.stakes import gives_the_game_away, helper_text
from game.ui import widgets
from game.ui.input.focus import Spot
from game.ui.paint import lettering
from game.ui.paint.canvas import Canvas
from game.ui.paint.theme import BAD, CREAM, GOLD, GOOD, HEADING, MUTED, NAME, SUNKEN, TEXT
from game.ui.play.overlays.controls import Controls
from game.ui.play.overlays.dialogs.card_grid import aside_button
from game.ui.play.overlays.offers import bargain
from game.ui.widgets import BUTTON, Option
from game.ui.widgets.dialog import Dialog

_ROW, _PITCH = 88, 96
_PRICE = bargain.WIDTH - 380
_CLOSE = 0.03
"""A difference in the odds that is not worth a higher price."""


class _Bid(NamedTuple):
    seat: Seat
    price: str
    standing: Standing
    gain: str
    costs_the_game: bool


class HelperChoice(Dialog):
    def __init__(self, controls: Controls, step: Hiring) -> None:
        """List the bids: the most useful first, unless one who took the fighter's own offer is nearly as good.

        A helper who would win the game alone comes last, and never has the cursor.
        """
        super().__init__()
        self._controls, now = controls, controls.now
        self._bids = []
        for bid in step.bids:
            # Translators: a helper's price: "For 200 gold".
            full, short = (_("For {offer}").format(offer=offer_text(bid.offer, now.names, it)) for it in (False, True))
            price = full if lettering.width_of(full, TEXT) <= _PRICE else short
            prize, standing = now.view.prize(bid.seat), now.standing(now.view.tally(bid.seat))
            gain = helper_text(bid.seat, prize)
            self._bids.append(_Bid(bid.seat, price, standing, gain, gives_the_game_away(now.seat, prize)))
        best = max((it.standing.merit for it in self._bids if not it.costs_the_game), default=0)
        agreed = {
            it.seat for it in self._bids if step.price(it.seat) == step.offer and best - it.standing.merit < _CLOSE
        }
        self._bids.sort(key=lambda it: (it.costs_the_game, it.seat not in agreed, -it.standing.merit))
        bound = None if Pass() in now.legal else _("Your own offer was accepted, so you must take somebody.")
        nobody = Option(
            Pass(),
            pgettext("button", "Nobody"),
            partial(controls.act, Pass()),
            note=now.standing().brief,
            refused=bound,
        )
        self._buttons = nobody, aside_button(self)
        way_out = self._buttons[1] if bound else nobody
        self.focus.key = way_out.key if self._bids[0].costs_the_game else Hire(self._bids[0].seat)

    def draw(self, canvas: Canvas) -> None:
        now = self._controls.now
        height = _PITCH * len(self._bids) + 40 + BUTTON
        inside = bargain.frame(canvas, now, height, question_text(now.seat, now.names), ([now.seat], ()))
        for row, bid in enumerate(self._bids):
            self._draw_bid(canvas, FRect(inside.x, inside.y + row * _PITCH, inside.width, _ROW), bid)
        widgets.button_row(canvas, self.focus, inside.move(0, inside.height - BUTTON), self._buttons, 380)
        canvas.text(
            self._buttons[0].refused or "", (inside.centerx, inside.bottom - BUTTON - 28), MUTED, anchor="center"
        )

    def _draw_bid(self, canvas: Canvas, rect: FRect, bid: _Bid) -> None:
        now, hire = self._controls.now, Hire(bid.seat)
        if self.focus.add(Spot(hire, rect, partial(self._controls.act, hire), verb=pgettext("button", "Hire"))):
            widgets.halo(canvas, rect)
        canvas.panel(rect, SUNKEN, edge=now.colour(bid.seat))
        bargain.draw_face(canvas, now, bid.seat, (rect.x + 52, rect.centery), 72)
        name = canvas.text(now.names.hero(bid.seat), (rect.x + 108, rect.y + 27), CREAM, NAME)
        canvas.text(bid.gain, (name.right + 12, rect.y + 28), BAD if bid.costs_the_game else GOLD)
        canvas.text(bid.price, (rect.x + 108, rect.y + 62), width=_PRICE)
        ink = GOOD if bid.standing.good and not bid.costs_the_game else BAD
        canvas.text(bid.standing.brief, (rect.right - 24, rect.centery), ink, HEADING, "midright")
