"""The chips at each side of a fight: as many as there is room for, the weightiest first."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from game.ui.input.focus import Focus
from game.ui.paint import art, lettering
from game.ui.paint.canvas import LAYOUT, Canvas
from game.ui.paint.theme import BAD, CREAM, GOLD, GOOD, INK, LINE, MONSTER_RED, PANEL, TEXT, WHITE

MOST_WORDS = 32
"""The most words and numbers on both sides' chips together."""
_HEIGHT, _GAP, _ICON = 44, 5, 42
_DRAWING = 52
"""The size of a card's picture, which has more air round it than an icon."""
_LOOKS = {
    "prize": (GOOD, INK),
    "cost": (BAD, INK),
    "danger": (MONSTER_RED, WHITE),
    "rule": (GOLD, INK),
    "plain": (PANEL, CREAM),
}


class Chip(NamedTuple):
    icon: str
    words: str
    tone: str = "plain"
    rank: int = 0
    """How readily it is left out. One of rank 0 never is."""
    fuller: tuple[str, int] | None = None
    """Words that say more, and their rank."""
    note: str = ""
    """What the mouse is told."""
    is_dice: bool = False
    is_a_stake: bool = False
    face: tuple[str, str] | None = None
    """A hero's portrait and colour, in place of the icon."""


def choose(
    sides: Sequence[Sequence[Chip]], columns: Sequence[FRect], most_words: int, packed: bool
) -> list[list[Chip]]:
    """Each side's chips that fit its column, within so many words in all. Those that stay keep their order."""
    wishes = [(chip.rank, side, at, chip) for side, chips in enumerate(sides) for at, chip in enumerate(chips)]
    wishes += [
        (chip.fuller[1], side, at, chip._replace(words=chip.fuller[0]))
        for _rank, side, at, chip in wishes
        if chip.fuller
    ]
    kept: list[dict[int, Chip]] = [{} for _side in sides]
    for rank, side, at, chip in sorted(wishes, key=lambda wish: wish[0]):
        trial = [dict(sorted((it | {at: chip}).items())) if index == side else it for index, it in enumerate(kept)]
        words = sum(len(it.words.split()) for chips in trial for it in chips.values())
        foot = _places([*trial[side].values()], columns[side], False, packed)[-1].bottom
        if not rank or (words <= most_words and foot <= columns[side].bottom):
            kept = trial
    return [_all_heroes_or_none([*it.values()], chips) for it, chips in zip(kept, sides, strict=True)]


def _all_heroes_or_none(kept: list[Chip], wanted: Sequence[Chip]) -> list[Chip]:
    others = [it for it in kept if not it.face]
    return kept if len(kept) - len(others) == sum(bool(it.face) for it in wanted) else others


def are_packed(canvas: Canvas) -> bool:
    """Whether chips share rows, as they do in the short columns of larger text."""
    return canvas.rect.height < LAYOUT[1] - 1


def _lines(chip: Chip, width: float) -> tuple[tuple[str, ...], int, int]:
    """A chip's lines, and its margins to their left and right."""
    left, right = 14 + _ICON * bool(chip.icon or chip.face), 14 + 32 * chip.is_dice
    return lettering.wrap(chip.words, TEXT, width - left - right), left, right


def _places(chips: Sequence[Chip], column: FRect, on_the_right: bool, packed: bool) -> list[FRect]:
    places: list[FRect] = []
    y, used = column.y, 0.0
    for index, chip in enumerate(chips):
        lines, left, right = _lines(chip, column.width)
        width = round(max(lettering.width_of(line, TEXT) for line in lines)) + left + right
        if index and not (packed and used + width <= column.width):
            apart = chip.is_a_stake and not chips[index - 1].is_a_stake and not packed
            y, used = max(it.bottom for it in places) + _GAP * (4 if apart else 1), 0
        x = column.right - used - width if on_the_right else column.x + used
        places.append(FRect(x, y, width, _HEIGHT + LINE * (len(lines) - 1)))
        used += width + _GAP
    return places


def draw(canvas: Canvas, focus: Focus, column: FRect, on_the_right: bool, chips: Sequence[Chip]) -> FRect:
    """Draw one side's chips from the top of a column. Returns the area that they take."""
    places = _places(chips, column, on_the_right, are_packed(canvas))
    for chip, rect in zip(chips, places, strict=True):
        (fill, ink), (lines, left, _right) = _LOOKS[chip.tone], _lines(chip, column.width)
        canvas.panel(rect, fill, _HEIGHT / 2, width=3)
        if chip.face:
            canvas.blit(art.portrait(chip.face[0], canvas.px(_DRAWING - 4), chip.face[1]), (rect.x + 24, rect.centery))
        elif chip.icon:
            size = _DRAWING if chip.icon.startswith("cards/") else _ICON - 4
            canvas.picture(chip.icon, (rect.x + min(29, left - 6 - size / 2), rect.centery), size)
        for number, line in enumerate(lines):
            canvas.text(line, (rect.x + left, rect.y + _HEIGHT / 2 + LINE * number), ink)
        if chip.is_dice:
            canvas.picture("icons/die", (rect.right - 28, rect.centery), 30)
        if chip.note:
            focus.explain(rect, chip.note)
    return FRect(column.topright if on_the_right else column.topleft, (0, 0)).unionall(places)
