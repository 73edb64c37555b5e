"""The bar along the bottom: the round, which button does what, the hint and the menu."""

from collections.abc import Callable

from pygame import FRect

from game.rules.fight.help import Bids
from game.rules.fight.stand import DiceLie
from game.text.language import _
from game.text.play.decisions import action_text
from game.ui.input.focus import Focus, Spot
from game.ui.input.intents import Device, Kind, Verb
from game.ui.paint.canvas import Canvas
from game.ui.paint.layer import Layer
from game.ui.paint.theme import CREAM, GOLD, INK, NAME, RAISED
from game.ui.play.input import together
from game.ui.play.input.cursor import back_ends_turn
from game.ui.play.overlays.controls import Controls
from game.ui.play.world.stage import Frame, focused_room
from game.ui.widgets import hints


def draw(
    frame: Frame,
    controls: Controls,
    device: Device,
    asking: bool,
    menu: Callable[[], None],
    hint: Callable[[], None],
    layer: Layer,
) -> None:
    canvas, focus, now, showing = frame.canvas, frame.focus, frame.now, controls.showing
    bar = hints.area(canvas)
    shown = [] if showing.attracting else _hints(focus, controls, device, asking)
    hints.draw(canvas, device, shown, layer)
    focus.cover(bar)
    replay = controls.sitting.replay
    words = _("Replay: round {n} of {last}") if replay else _("Round {n}")
    canvas.text(
        words.format(n=now.view.round, last=replay and replay.recorded.round), (bar.x + 36, bar.y + 32), GOLD, NAME
    )
    if showing.attracting:
        canvas.text(_("Press any button to play"), (bar.centerx, bar.y + 32), CREAM, NAME, "center")
        return
    if device.kind is Kind.MOUSE:
        _button(canvas, focus, FRect(bar.right - 140, bar.y + 10, 108, 46), "menu", _("Menu"), menu)
        if asking:
            _button(canvas, focus, FRect(bar.right - 256, bar.y + 10, 108, 46), "hint", _("Hint"), hint)
    else:
        label = canvas.text(_("Menu"), (bar.right - 32, bar.y + 32), anchor="midright")
        key = hints.glyph(canvas, device, Verb.MENU, (label.x - 10, label.centery), "midright")
        focus.add(Spot("menu", label.union(key), menu, None, _("Menu")))


def _button(canvas: Canvas, focus: Focus, rect: FRect, key: str, label: str, press: Callable[[], None]) -> None:
    focused = focus.add(Spot(key, rect, press, None, label))
    canvas.panel(rect, GOLD if focused else RAISED, 12)
    canvas.text(label, rect.center, INK if focused else CREAM, anchor="center")


def _hints(focus: Focus, controls: Controls, device: Device, asking: bool) -> list[hints.Hint]:
    now, sitting, spot, showing = controls.now, controls.sitting, focus.current, controls.showing
    at = focused_room(focus)
    inspects = at is not None and at != now.view.heroes[now.seat].at and controls.stage.sheet(controls, at) is not None
    on_the_board = now.view.battle is None and controls.stage.steerable
    looking = [(Verb.PAN, _("Look around") * on_the_board), (Verb.ZOOM_IN, _("Zoom") * on_the_board)]
    if not asking and showing.presented:
        if device.kind is Kind.MOUSE:
            return [(Verb.CONFIRM, _("Hurry") if sitting.replay else _("Hurry, or take over a hero")), *looking]
        return [(Verb.STEP, _("Choose")), (Verb.CONFIRM, spot.verb if spot and spot.press else _("Hurry")), *looking]
    if not asking:
        butt_in = _("Butt in") if sitting.people else ""
        return [(Verb.CONFIRM, _("Hurry")), (Verb.ACTIONS, butt_in), (Verb.NEXT_CARD, _("Your cards")), *looking]
    several, no = together.on_their_own_pads(controls), together.declining(now)
    anyones = _("Interfere") if sitting.last_chance else _("Help")
    anyones = _("Change a die") if isinstance(now.view.step, DiceLie) else anyones
    back = (
        _("End turn") if back_ends_turn(now, focus, device) else _("Inspect") * (inspects and device.kind is Kind.MOUSE)
    )
    return [
        (Verb.CONFIRM, anyones if several else spot.verb if spot else ""),
        (Verb.BACK, _("Hide hand") if controls.director.unveiled else action_text(no, now.names) if no else back),
        (Verb.STEP, _("Choose")),
        (Verb.ACTIONS, _("Name a price") if several and isinstance(now.view.step, Bids) else _("Actions")),
        (Verb.NEXT_CARD, _("Cards")),
        (Verb.SHEET, _("Inspect") if inspects else _("Hero")),
        (Verb.HINT, _("Hint")),
        *looking,
    ]
