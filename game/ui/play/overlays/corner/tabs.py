"""The tabs on the top edge of the plates: who is next, and each closed corner with its sign."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.rules.core.data import Seat
from game.table.corner.gap import next_up
from game.text.language import N_, _, pgettext, signed
from game.ui import widgets
from game.ui.input.focus import Spot
from game.ui.input.intents import Device, Kind, Verb
from game.ui.paint import art, lettering
from game.ui.paint.theme import CREAM, GOOD, INK, RAISED, TEXT
from game.ui.play.overlays.corner.corners import Corners
from game.ui.play.world.frame import Frame
from game.ui.widgets import hints

_HEIGHT, _TARGET, _ICON, _PADDING = 36, 48, 28, 14
_SIGNS = {
    "gear": ("icons/sword", N_("There is better gear to put on.")),
    "level": ("icons/level", N_("There is a level to gain.")),
    "knack": ("icons/power", N_("Your knack would help an ally.")),
    "gift": ("icons/trade", N_("An ally in reach could use one of your cards.")),
}


class CornerTab(NamedTuple):
    """The key of a closed corner's spot."""

    seat: Seat


def draw(frame: Frame, corners: Corners, device_of: Callable[[Seat], Device], press: Callable[[Seat], None]) -> None:
    now, people = frame.now, corners.sitting.people
    if now.view.battle:
        return
    following = next_up(now.view) if corners.sitting.seating.improvised else None
    for seat in people:
        free, status = frame.layout.seat(seat), pgettext("status of a hero", "Next") * (seat == following)
        if seat != now.view.active and corners.has_one(seat) and not (now.deciding and seat == now.seat):
            shares = now.deciding and device_of(seat) == device_of(now.seat)
            free.width = _draw_tab(frame, corners, seat, device_of(seat), shares, partial(press, seat), status) - free.x
        if status:
            _draw_status(frame, free, seat, status)


def _draw_status(frame: Frame, free: FRect, seat: Seat, words: str) -> None:
    """Draw a tab over the free part of a plate. It slides left to make room, and is then pressed."""
    rect = FRect(free.x + 26, free.y - 27, min(free.width, widgets.pill_width(words)), _HEIGHT)
    rect.right = min(rect.right, free.right)
    frame.canvas.panel(rect, frame.now.colour(seat), 14, width=3)
    frame.canvas.text(words, rect.center, INK, anchor="center", width=rect.width - _PADDING)


def _draw_tab(
    frame: Frame, corners: Corners, seat: Seat, device: Device, shares: bool, press: Callable[[], None], status: str
) -> float:
    """Draw a tab that leaves room for the hero's `status`. Returns its left edge.

    A device that `shares` the deciding hero has its keys in use there, and so steps to the tab.
    """
    canvas, plate, sign = frame.canvas, frame.layout.seat(seat), corners.sign(seat)
    icon, note = _SIGNS[sign.kind] if sign else ("icons/cards", N_("Your cards, while you wait."))
    words = signed(corners.things(seat).gap.best_gear[1]) if sign and sign.kind == "gear" else ""
    if any(aside.seat == seat for aside in corners.sitting.asides.waiting):
        sign, icon, words = None, "icons/hourglass", ""
    key = 0 if shares or seat in corners.open else hints.key_width(device, Verb.SHEET)
    width = key + _ICON + 20 + round(lettering.width_of(words, TEXT))
    if not lettering.fits(status, plate.width - 22 - width - _PADDING):
        words, width = "", key + _ICON + 20
    rect = FRect(plate.right - 20 - width, plate.y - 27, width, _HEIGHT)
    group = "seats" if shares and device.kind is not Kind.MOUSE else None
    if frame.focus.add(Spot(CornerTab(seat), rect.move_to(height=_TARGET), press, group, pgettext("button", "Cards"))):
        canvas.panel(rect.inflate(8, 8), CREAM, 18, width=0)
    frame.focus.explain(rect, _(note))
    canvas.panel(rect, GOOD if sign else RAISED, 14, width=3)
    if key:
        hints.glyph(canvas, device, Verb.SHEET, (rect.x - 2, rect.centery))
    canvas.blit(art.cutout(icon, canvas.px(_ICON)), (rect.x + key + 8 + _ICON / 2, rect.centery))
    canvas.text(words, (rect.right - 8, rect.centery), INK, anchor="midright")
    return rect.x - 2
