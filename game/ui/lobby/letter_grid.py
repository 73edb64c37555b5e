"""Draws a name, and the grid on which it is entered. The grid fits its seat, so that six can be open at once."""

from pygame import FRect

from game.text.language import _
from game.ui.lobby import parts
from game.ui.lobby.cursor import Key
from game.ui.lobby.layout import SeatLayout
from game.ui.lobby.names import PAGES, WIDEST, NameEntry
from game.ui.lobby.spots import grid_keys
from game.ui.paint import lettering
from game.ui.paint.canvas import Canvas, paragraph_height
from game.ui.paint.shapes import path
from game.ui.paint.theme import BAD, CREAM, INK, MUTED, NAME, RAISED, TEXT, WHITE

_NAME_INDENT = 44
_SIGNS = {
    "shift": "M20 4L34 18H26V28H14V18H6Z",
    "space": "M6 14V24H34V14",
    "erase": "M14 5H37V27H14L3 16ZM20 11L30 21M30 11L20 21",
}
_SELECTION = "#B9D4FF"


def draw_name(canvas: Canvas, seat: SeatLayout, name: str) -> None:
    canvas.text(name, (seat.header.x + _NAME_INDENT, seat.header.centery), INK, NAME, width=WIDEST)


def draw(canvas: Canvas, seat: SeatLayout, entry: NameEntry, advice: str, pointed: list[Key], colour: str) -> None:
    """Draw the name and its grid. A key is too small for a ring, so one that is `pointed` at gets the seat's colour."""
    _field(canvas, seat, entry)
    for key, rect in grid_keys(seat, entry.place):
        if key.part == "done":
            parts.button(canvas, rect, _("Done"), main=True)
            continue
        ink = INK if key in pointed else CREAM
        if key in pointed:
            canvas.panel(rect.inflate(3, 4), colour, 10, WHITE, 3)
        else:
            canvas.panel(rect.inflate(-3, -2), RAISED, 8, width=0)
        if isinstance(key.value, int):
            canvas.text(entry.cased(PAGES[entry.page][key.value]), rect.center, ink, anchor="center")
        elif key.part == "page":
            canvas.text("abc" if entry.page else "áñř", rect.center, ink, anchor="center")
        else:
            fill = ink if key.part == "shift" and entry.capitals else "none"
            canvas.shape(path(_SIGNS[key.part], fill, ink, 3), (40, 32), rect.center)
    words, area = entry.trouble or advice, seat.advice
    top = area.centery - paragraph_height(words, area.width) / 2
    canvas.paragraph(words, (area.x, top), area.width, BAD if entry.trouble else MUTED, centred=True)


def _field(canvas: Canvas, seat: SeatLayout, entry: NameEntry) -> None:
    left, middle = seat.header.x + _NAME_INDENT, seat.header.centery
    canvas.panel(FRect(left - 4, middle - 22, WIDEST + 8, 43), WHITE, 7, width=0)
    width = lettering.width_of(entry.text, TEXT)
    if entry.selected:
        canvas.fill(FRect(left - 1, middle - 17, width + 2, 34), _SELECTION)
    else:
        canvas.fill(FRect(left + width, middle - 16, 3, 32), INK)
    canvas.text(entry.text, (left, middle), INK)
