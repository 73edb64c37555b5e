"""The marks that show a choice of place."""

from functools import cache

from game.ui.paint.shapes import line, oval, path
from game.ui.paint.theme import INK, WHITE

DOT = path(oval(9, 9, 6), WHITE, width=3)


@cache
def cursor_shape(side: float) -> str:
    """The cursor's shape: four corners, in a box 16 larger than `side`."""
    arms = ((8, min(44, side / 4)), (side + 8, -min(44, side / 4)))
    corners = "".join(line([(x, y + dy), (x, y), (x + dx, y)]) for x, dx in arms for y, dy in arms)
    return path(corners, edge=INK, width=14) + path(corners, edge=WHITE, width=8)
