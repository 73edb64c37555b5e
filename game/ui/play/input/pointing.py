"""Where on the screen an action is taken, for hints and the tour to point at."""

import math
from collections.abc import Hashable

from game.rules.core import actions as act
from game.rules.fight.loot import DivideLoot
from game.rules.quest.actions import CallBoss
from game.table.band.band import BUTTON
from game.table.band.offerings import key_of
from game.table.questions.card_answers import picks_of, wants_a_card
from game.table.questions.equipping import BEST_GEAR
from game.table.questions.main_answers import CHOOSE
from game.table.questions.powers import IDLE_POWERS, KNACK
from game.ui.input.focus import Focus
from game.ui.paint.canvas import Canvas
from game.ui.paint.shapes import path
from game.ui.paint.theme import GOOD
from game.ui.play.overlays.band.cursors import Stop
from game.ui.play.overlays.dialogs.card_grid import MORE_CARDS, SEE_THE_TABLE
from game.ui.play.overlays.hud.hand import card_key
from game.ui.play.overlays.offers.picker import TAKER, Picker
from game.ui.play.playback.snapshot import Snapshot
from game.ui.play.world.frame import room_key
from game.ui.widgets.dialog import Dialog

_ARROW = path("M62 22H36V6L4 34L36 62V46H62Z", GOOD, width=5)


def first_step(now: Snapshot, dialog: Dialog | None, focus: Focus, action: act.Action) -> Hashable:
    """The spot to press next, among those that are shown. For a step to the best outfit, that is the one button."""
    shown = {spot.key for spot in focus.spots}
    keys = [*[BEST_GEAR] * (action in now.dressing[0]), *spots_for(now, dialog, action)]
    return next((key for key in keys if key in shown), None)


def spots_for(now: Snapshot, dialog: Dialog | None, action: act.Action) -> list[Hashable]:
    """The spots on the ways to an action. Of those that are shown, the first is the one to press."""
    card = getattr(action, "card", None)
    if isinstance(now.view.step, DivideLoot):
        return [Stop(now.seat, BUTTON)]
    answers = card is not None and wants_a_card(now) and action in picks_of(now, card)
    if isinstance(dialog, Picker) and card and answers:
        return [card, MORE_CARDS] if dialog.answer(card) == action else [TAKER]
    if isinstance(dialog, Picker):
        return [action, SEE_THE_TABLE]
    keys: list[Hashable] = [Stop(now.seat, key_of(action) or BUTTON), action]
    match action:
        case act.Go(to):
            keys += [room_key(to)]
        case CallBoss():
            keys += ["sure"]
        case act.Agree() | act.Hire():
            keys += [CHOOSE]
        case act.Invoke(power):
            is_a_knack = now.view.powers(now.seat).get(power, ("",))[0] == now.view.heroes[now.seat].knack
            keys += [("power", power), *[KNACK] * is_a_knack, act.Invoke, IDLE_POWERS, ("seat", now.seat)]
        case act.Claim():
            keys += [("prize", card)]
        case act.AskHelp() | act.Counter() | act.Bribe() | act.Propose() | act.Buy():
            keys += ["send", "buy", type(action)]
        case _ if card:
            keys += [CHOOSE] if answers else [card_key(card), card, MORE_CARDS, ("seat", now.seat)]
    return keys


def draw_arrow(canvas: Canvas, focus: Focus, key: Hashable, clock: float) -> None:
    if key is None or not (spot := next((spot for spot in focus.spots if spot.key == key), None)):
        return
    sway = 36 + 8 * math.sin(clock * 6)
    if spot.rect.right > canvas.rect.right - 120:
        arrow = f'<g transform="rotate(180 34 34)">{_ARROW}</g>'
        canvas.shape(arrow, (68, 68), (spot.rect.x - sway, spot.rect.centery))
    else:
        canvas.shape(_ARROW, (68, 68), (spot.rect.right + sway, spot.rect.centery))
