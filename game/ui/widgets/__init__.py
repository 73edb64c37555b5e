"""Buttons, pills, ribbons and the other small parts that screens share."""

from collections.abc import Callable, Hashable, Sequence
from typing import NamedTuple

from pygame import FRect
from pygame.typing import Point

from game.ui.input.focus import Focus, Spot
from game.ui.paint import lettering, theme
from game.ui.paint.canvas import Anchor, Canvas, paragraph_height
from game.ui.paint.shapes import path
from game.ui.paint.theme import CREAM, GOLD, INK, NAME, PRESSED, RAISED, SUNKEN, TEXT, WHITE, WOOD

BUTTON = 56
BUTTON_PITCH = 62
_TIGHTEST_PITCH, _PAIRED, _GUTTER = 56, 500, 20
_BLOCK = 580
"""The height that a dialog's buttons may take, unless it says otherwise."""
_WIDEST_NOTICE = 760
_PLATE_STYLES = (theme.HEADING, theme.Style(True, 33), NAME)


class Option(NamedTuple):
    """Something to press. One that is `refused` is still shown, with the reason."""

    key: Hashable
    """The option's identity, whatever its words. The focus and the tests know it by this."""
    label: str
    press: Callable[[], object]
    icon: str | None = None
    note: str = ""
    note_icon: str | None = None
    tip: str = ""
    refused: str | None = None
    main: bool = False


def button(
    canvas: Canvas, focus: Focus, rect: FRect, option: Option, in_column: bool = False, haloed: bool = True
) -> bool:
    """Draw a button and list its spot. Returns whether it has the focus."""
    press = None if option.refused else option.press
    verb = "" if option.refused else option.label
    focused = focus.add(Spot(option.key, rect, press, verb=verb, in_column=in_column))
    fill, ink = (SUNKEN, "#9C92C9") if option.refused else (GOLD, INK) if option.main else (RAISED, CREAM)
    if focused and haloed:
        halo(canvas, rect)
    canvas.panel(rect, theme.shade(fill))
    canvas.panel(FRect(rect.x + 4, rect.y + 4, rect.width - 8, rect.height - 13), fill, 10, width=0)
    left, right, middle = rect.x + 16, rect.right - 16, rect.centery - 2
    if option.note:
        spare = right - left - 8 - 34 * bool(option.note_icon) - lettering.width_of(option.label, PRESSED)
        room = max(spare, lettering.width_of(option.note, PRESSED))
        right = canvas.text(option.note, (right, middle), ink, NAME, "midright", room).x - 6
    if option.note_icon:
        right = canvas.picture(option.note_icon, (right - 14, middle), 30).x - 4
    if option.icon and lettering.width_of(option.label, TEXT) <= right - left - 44:  # The words matter more.
        canvas.picture(option.icon, (left + 16, middle), 38, theme.STONE if option.refused else None)
        left += 44
    if option.icon or option.note:
        canvas.text(option.label, (left, middle), ink, NAME, width=right - left)
    else:
        canvas.text(option.label, (rect.centerx, middle), ink, NAME, "center", right - left)
    return focused


def button_column(
    canvas: Canvas,
    focus: Focus,
    at: Point,
    width: float,
    options: Sequence[Option],
    wraps: bool = False,
    pitch: float = BUTTON_PITCH,
) -> Option | None:
    """Draw buttons from the top left corner down. Returns the option that has the focus."""
    focused, height = None, pitch - (BUTTON_PITCH - BUTTON)
    for row, option in enumerate(options):
        if button(canvas, focus, FRect(at[0], at[1] + row * pitch, width, height), option, wraps):
            focused = option
    return focused


def button_row(
    canvas: Canvas, focus: Focus, area: FRect, options: Sequence[Option], widest: float = 324
) -> Option | None:
    """Draw buttons of one width side by side, in the middle of an area. Returns the option that has the focus."""
    focused, pitch = None, min(widest + 12, (area.width + 12) // max(1, len(options)))
    for place, option in enumerate(options):
        left = area.centerx + 6 + (place - len(options) / 2) * pitch
        if button(canvas, focus, FRect(left, area.y, pitch - 12, BUTTON), option):
            focused = option
    return focused


def _block_rows(count: int, tallest: float) -> tuple[int, float]:
    """How many rows a dialog's buttons take, and their pitch."""
    rows = count if count * _TIGHTEST_PITCH <= tallest else -(-count // 2)
    return rows, min(BUTTON_PITCH, tallest // max(1, rows))


def block_size(count: int, width: float, tallest: float = _BLOCK) -> tuple[float, float]:
    """The room for a dialog's buttons: one column of this width or, if that would be too tall, two."""
    rows, pitch = _block_rows(count, tallest)
    return width if rows == count else 2 * _PAIRED + _GUTTER, rows * pitch


def button_block(
    canvas: Canvas, focus: Focus, at: Point, width: float, options: Sequence[Option], tallest: float = _BLOCK
) -> Option | None:
    """Draw a dialog's buttons in the room that `block_size` gave. Returns the option that has the focus."""
    rows, pitch = _block_rows(len(options), tallest)
    if rows == len(options):
        return button_column(canvas, focus, at, width, options, True, pitch)
    left = button_column(canvas, focus, at, _PAIRED, options[:rows], True, pitch)
    beside = at[0] + _PAIRED + _GUTTER, at[1]
    return button_column(canvas, focus, beside, _PAIRED, options[rows:], True, pitch) or left


def halo(canvas: Canvas, rect: FRect) -> None:
    """Marks what has the focus."""
    canvas.panel(rect.inflate(18, 18), GOLD, 23, width=0, opacity=0.3)
    canvas.panel(rect.inflate(8, 8), WHITE, 18, width=0)


def pill_width(words: str) -> float:
    return round(lettering.width_of(words, TEXT)) + 26


def pill(
    canvas: Canvas,
    words: str,
    at: Point,
    fill: str = CREAM,
    ink: str = INK,
    icon: str | None = None,
    anchor: Anchor = "center",
    tint: str | None = None,
) -> FRect:
    rect = FRect(0, 0, pill_width(words) + 32 * bool(icon), 42)
    setattr(rect, anchor, at)
    canvas.panel(rect, fill, 16)
    if icon:
        canvas.picture(icon, (rect.x + 26, rect.centery), 28, tint)
    canvas.text(words, (rect.right - 13, rect.centery), ink, anchor="midright")
    return rect


def name_plate(canvas: Canvas, name: str, at: Point, between: tuple[float, float] | None = None) -> FRect:
    """Draw a monster's name, large. To stay `between` a left and a right, it slides aside, and then it shrinks."""
    left, right = between or (0, canvas.rect.right)
    style = next((it for it in _PLATE_STYLES if lettering.width_of(name, it) + 44 <= right - left), TEXT)
    width = round(lettering.width_of(name, style)) + 44
    rect = FRect(max(left, min(at[0] - width / 2, right - width)), at[1] - 27, width, 54).clamp(canvas.rect)
    canvas.panel(rect, theme.MONSTER_RED, 27)
    canvas.text(name, rect.center, WHITE, style, "center")
    return rect


def ribbon(canvas: Canvas, rect: FRect, fill: str) -> None:
    tail = path("M2 2H70V50H2L20 26Z", WOOD)
    canvas.shape(tail, (72, 52), (rect.x - 8, rect.centery + 12))
    canvas.shape(
        f'<g transform="translate(72 0) scale(-1 1)">{tail}</g>', (72, 52), (rect.right + 8, rect.centery + 12)
    )
    canvas.panel(rect, fill, 12)
    canvas.panel(FRect(rect.x + 12, rect.y + 7, rect.width - 24, 5), theme.shine(fill), 2, width=0)


def notice(canvas: Canvas, words: str, midtop: Point, fill: str) -> None:
    width = min(_WIDEST_NOTICE, round(lettering.width_of(words, TEXT)) + 2)
    rect = FRect(0, 0, width + 36, paragraph_height(words, width) + 24).move_to(midtop=midtop)
    canvas.panel(rect, fill)
    canvas.paragraph(words, (rect.x + 18, rect.y + 12), width, INK, centred=True)
