"""The bar that says which button does what, on the device in hand."""

from collections.abc import Sequence

from pygame import FRect

from game.text.language import _
from game.ui.input.intents import Kind, Verb
from game.ui.paint import lettering
from game.ui.paint.canvas import Canvas
from game.ui.paint.theme import CREAM, DEEP, GOOD, INK, RAISED, TEXT

HEIGHT = 76
Hint = tuple[Verb, str]

_KEY = "#DDD7F5"
_CAPS: dict[Kind, dict[Verb, str]] = {
    Kind.MOUSE: {Verb.CONFIRM: _("Click"), Verb.BACK: _("Right click"), Verb.PAN: _("Drag")},
    Kind.KEYBOARD: {
        Verb.STEP: _("Arrows"),
        Verb.CONFIRM: _("Enter"),
        Verb.BACK: _("Esc"),
        Verb.ACTIONS: _("Tab"),
        Verb.NEXT_CARD: "Q E",
        Verb.SHEET: "H",
        Verb.MENU: "P",
    },
    Kind.PAD: {
        Verb.STEP: _("D-pad"),
        Verb.CONFIRM: "A",
        Verb.BACK: "B",
        Verb.ACTIONS: "X",
        Verb.NEXT_CARD: "LB RB",
        Verb.SHEET: "Y",
        Verb.MENU: _("Start"),
    },
}
_PAD_COLOURS = {Verb.CONFIRM: GOOD, Verb.BACK: "#FF8F80", Verb.ACTIONS: "#7FB8FF", Verb.SHEET: "#FFD84D"}
_GAP = 30


def area(canvas: Canvas) -> FRect:
    return FRect(0, canvas.rect.bottom - HEIGHT, canvas.rect.width, HEIGHT + 1)


def draw(canvas: Canvas, kind: Kind, hints: Sequence[Hint]) -> None:
    bar = area(canvas)
    canvas.fill(bar, DEEP)
    canvas.fill(FRect(0, bar.y, bar.width, 3), RAISED)
    shown = [(verb, _CAPS[kind][verb], words) for verb, words in hints if words and verb in _CAPS[kind]]
    total = sum(_cap_width(cap) + 10 + lettering.width_of(words, TEXT) + _GAP for _verb, cap, words in shown)
    x, y = bar.centerx - (total - _GAP) / 2, bar.y + 32
    for verb, cap, words in shown:
        colour = _PAD_COLOURS.get(verb) if kind is Kind.PAD else None
        key = FRect(x, y - 20, _cap_width(cap), 40)
        canvas.panel(key, colour or _KEY, 20 if colour else 10, width=0)
        canvas.text(cap, key.center, INK, anchor="center")
        x = canvas.text(words, (key.right + 10, y), CREAM).right + _GAP


def with_key(kind: Kind, verb: Verb, words: str) -> str:
    cap = _CAPS[kind].get(verb)
    return _("{words} ({key})").format(words=words, key=cap) if cap else words


def _cap_width(cap: str) -> float:
    return max(40, round(lettering.width_of(cap, TEXT)) + 18)
