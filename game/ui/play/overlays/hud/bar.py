"""The bar along the bottom: the round, which button does what, the hint and the menu."""

from collections.abc import Callable

from pygame import FRect

from game.table.deciders.decider import RecordStatus
from game.text.language import _
from game.ui.input.focus import Focus, Spot
from game.ui.input.intents import Kind, Verb
from game.ui.paint.canvas import Canvas
from game.ui.paint.layer import Layer
from game.ui.paint.theme import CREAM, GOLD, INK, NAME, RAISED
from game.ui.play.overlays.prompting import Prompting
from game.ui.play.world.frame import Frame
from game.ui.widgets import hints


def draw(frame: Frame, prompting: Prompting, record: RecordStatus | None, attracting: bool, layer: Layer) -> None:
    canvas, focus, device = frame.canvas, frame.focus, prompting.device
    bar, menu = hints.area(canvas), prompting.presses.menu
    hints.draw(canvas, device, [] if attracting else prompting.hints(), layer)
    focus.cover(bar)
    words = _("Replay: round {n} of {last}") if record else _("Round {n}")
    words = words.format(n=frame.now.view.round, last=record and record.recorded.round)
    canvas.text(words, (bar.x + 36, bar.y + 32), GOLD, NAME)
    if attracting:
        canvas.text(_("Press any button to play"), (bar.centerx, bar.y + 32), CREAM, NAME, "center")
    elif device.kind is Kind.MOUSE:
        _button(canvas, focus, FRect(bar.right - 140, bar.y + 10, 108, 46), "menu", _("Menu"), menu)
        if prompting.question:
            _button(
                canvas, focus, FRect(bar.right - 256, bar.y + 10, 108, 46), "hint", _("Hint"), prompting.presses.hint
            )
    else:
        label = canvas.text(_("Menu"), (bar.right - 32, bar.y + 32), anchor="midright")
        key = hints.glyph(canvas, device, Verb.MENU, (label.x - 10, label.centery), "midright")
        focus.add(Spot("menu", label.union(key), menu, None, _("Menu")))


def _button(canvas: Canvas, focus: Focus, rect: FRect, key: str, label: str, press: Callable[[], None]) -> None:
    focused = focus.add(Spot(key, rect, press, None, label))
    canvas.panel(rect, GOLD if focused else RAISED, 12)
    canvas.text(label, rect.center, INK if focused else CREAM, anchor="center")
