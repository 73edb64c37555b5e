"""The red frame round the screen, which tells anyone who glances back that a hidden hand is still open."""

from pygame import FRect

from game.text.language import _
from game.ui.paint.canvas import Canvas
from game.ui.paint.theme import BAD, INK

_BAR, _EDGE = 36, 14


def draw(canvas: Canvas, hero: str) -> None:
    screen = canvas.rect
    bar = FRect(screen.topleft, (screen.width, _BAR))
    for part in bar, screen.move_to(width=_EDGE), screen.move_to(width=_EDGE, right=screen.right):
        canvas.fill(part, BAD)
    canvas.text(_("Everyone but {hero}, look away").format(hero=hero), bar.center, INK, anchor="center")
