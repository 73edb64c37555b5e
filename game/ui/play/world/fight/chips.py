"""The chips at each side of a fight: what adds to that side, and what is to be won or lost."""

from collections.abc import Sequence

from pygame import FRect

from game.text.play.stakes import StakeLine
from game.ui.input.focus import Focus
from game.ui.paint import lettering
from game.ui.paint.canvas import Canvas
from game.ui.paint.theme import BAD, CREAM, GOOD, INK, LINE, MONSTER_RED, PANEL, TEXT, WHITE
from game.ui.play.world.fight.sums import Row

MOST = 5
"""The most chips of a side's sum."""
_HEIGHT, _GAP, _ICON = 46, 5, 38
_LOOKS = {"prize": (GOOD, INK), "cost": (BAD, INK), "danger": (MONSTER_RED, WHITE), "plain": (PANEL, CREAM)}


def draw(
    canvas: Canvas, focus: Focus, column: FRect, on_the_right: bool, rows: Sequence[Row], stakes: Sequence[StakeLine]
) -> FRect:
    """Draw one side's chips from the top of a column. Returns the area that they take."""
    y, taken = column.y, FRect(column.topright if on_the_right else column.topleft, (0, 0))
    chips = [(row.icon, row.figure, row.is_dice, "plain", row.label) for row in rows]
    chips += [(line.icon and f"icons/{line.icon}", line.words, False, line.tone, "") for line in stakes]
    for index, (icon, words, is_dice, tone, note) in enumerate(chips):
        left, right = 14 + _ICON * bool(icon), 14 + 32 * is_dice
        lines = lettering.wrap(words, TEXT, column.width - left - right)
        width = round(max(lettering.width_of(line, TEXT) for line in lines)) + left + right
        y += 3 * _GAP * (index == len(rows) > 0)
        rect = FRect(column.right - width if on_the_right else column.x, y, width, _HEIGHT + LINE * (len(lines) - 1))
        fill, ink = _LOOKS[tone]
        canvas.panel(rect, fill, _HEIGHT / 2, width=3)
        if icon:
            canvas.picture(icon, (rect.x + 28, rect.centery), _ICON - 4)
        for number, line in enumerate(lines):
            canvas.text(line, (rect.x + left, rect.y + _HEIGHT / 2 + LINE * number), ink)
        if is_dice:
            canvas.picture("icons/die", (rect.right - 28, rect.centery), 30)
        if note:
            focus.explain(rect, note)
        y, taken = rect.bottom + _GAP, taken.union(rect)
    return taken
