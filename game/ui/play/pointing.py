"""Where on the screen an action is taken, for hints and the tour to point at."""

import math
from collections.abc import Hashable

from game.rules import actions as act
from game.rules.actions import Go
from game.ui.input.focus import Focus
from game.ui.paint.canvas import Canvas
from game.ui.paint.shapes import path
from game.ui.paint.theme import GOOD
from game.ui.play.equipping import BEST_GEAR
from game.ui.play.hand import card_key
from game.ui.play.stage import room_key

_ARROW = path("M62 22H36V6L4 34L36 62V46H62Z", GOOD, width=5)


def first_step(focus: Focus, action: act.Action, seat: int) -> Hashable:
    """The spot to press next, among those that are shown."""
    card = getattr(action, "card", None)
    keys: list[object] = [("claim", seat)] * (action != act.Pass())
    keys += [action, room_key(action.to) if isinstance(action, Go) else type(action), "send", "buy"]
    keys += [("join", seat)] * isinstance(action, act.Join) + [BEST_GEAR] * isinstance(action, act.Lay | act.Equip)
    keys += [card_key(card), card, "Answer", ("seat", seat)] if card else []
    return next((spot.key for key in keys for spot in focus.spots if spot.key == key), None)


def draw_arrow(canvas: Canvas, focus: Focus, key: Hashable, clock: float) -> None:
    if key is None or not (spot := next((spot for spot in focus.spots if spot.key == key), None)):
        return
    sway = 36 + 8 * math.sin(clock * 6)
    if spot.rect.right > canvas.rect.right - 120:
        arrow = f'<g transform="rotate(180 34 34)">{_ARROW}</g>'
        canvas.shape(arrow, (68, 68), (spot.rect.x - sway, spot.rect.centery))
    else:
        canvas.shape(_ARROW, (68, 68), (spot.rect.right + sway, spot.rect.centery))
