"""The two totals, and the odds between them."""

from pygame import FRect

from game.rules.fight.tally import Tally
from game.table.questions.seat_snapshot import by_margin
from game.text.language import number, percent, pgettext
from game.ui.paint import lettering
from game.ui.paint.canvas import Canvas
from game.ui.paint.easing import catch_up
from game.ui.paint.shapes import oval, path
from game.ui.paint.theme import BAD, CREAM, GOOD, HERO_BLUE, INK, MONSTER_RED, WHITE, Style, shine

DISC = 128
_BLUE = "#3D7DE8"
_TOTAL, _LONG_TOTAL = Style(False, 80, outline=4), Style(False, 58, outline=4)
"""The totals are in the text face, since the display face's 8 looks like 0."""
_ODDS, _MARGIN = Style(False, 60), Style(False, 44)
_POP_SECONDS = 0.25
_SETTLED = 0.004


class OddsBar:
    def __init__(self) -> None:
        self._lean: float | None = None
        self._totals = [0, 0]
        self._pops = [0.0, 0.0]
        """Seconds for which each total is still swollen from its last change."""

    @property
    def pose(self) -> object:
        return self._lean, *self._totals, *self._pops

    def update(self, seconds: float, tally: Tally, dicey: bool, totals: tuple[int, int]) -> None:
        rolled = tally.heroes.rolled is not None
        by_odds = tally.unopposed or (dicey and not rolled)
        lean = float(tally.odds) if by_odds else max(0.0, min(1.0, 0.5 + (tally.margin + tally.wins_ties - 0.5) / 16))
        for side, total in enumerate(totals):
            changed = self._lean is not None and total != self._totals[side]
            self._pops[side] = _POP_SECONDS if changed else max(0.0, self._pops[side] - seconds)
        self._totals = [*totals]
        gap = 0 if self._lean is None else (lean - self._lean) * (1 - catch_up(seconds, 9))
        self._lean = lean - gap * (abs(gap) > _SETTLED)

    def draw(self, canvas: Canvas, bar: FRect, tally: Tally, dicey: bool, won: bool | None) -> list[FRect]:
        """Draw the bar. `won` is None until the blow has landed. Returns where the totals and the odds lie."""
        inside = bar.inflate(-DISC + 20, 0)
        split = inside.x + inside.width * (self._lean or 0)
        canvas.fill(inside.inflate(0, 10), INK)
        canvas.fill(inside, MONSTER_RED)
        canvas.fill(inside.move_to(width=split - inside.x), _BLUE)
        discs = []
        for side, (at, colour) in enumerate(((bar.midleft, HERO_BLUE), (bar.midright, MONSTER_RED))):
            discs.append(canvas.shape(_disc(colour), (DISC, DISC), at))
            total = number(self._totals[side])
            figure = canvas.lettering(total, _TOTAL if len(total) < 3 else _LONG_TOTAL, WHITE)
            canvas.blit(figure, at, zoom=1 + 0.5 * self._pops[side] / _POP_SECONDS)
        words, style, fill = _reading(tally, dicey, won)
        knob = FRect(0, 0, round(lettering.width_of(words, style)) + 48, 78).move_to(center=(split, bar.centery))
        knob.clamp_ip(bar.inflate(-DISC - 4, 100))
        canvas.panel(knob, fill, 39, width=5)
        canvas.text(words, knob.center, INK, style, "center")
        return [*discs, knob]


def between_the_totals(bar: FRect) -> FRect:
    return bar.inflate(-DISC, 0)


def _reading(tally: Tally, dicey: bool, won: bool | None) -> tuple[str, Style, str]:
    if won is not None:
        return (
            (pgettext("result of a fight", "Won!"), _ODDS, GOOD)
            if won
            else (pgettext("result of a fight", "Lost!"), _ODDS, BAD)
        )
    if dicey and tally.heroes.rolled is None and not tally.unopposed:
        return percent(tally.odds), _ODDS, CREAM
    standing = by_margin(tally)
    return standing.brief, _MARGIN, GOOD if standing.good else BAD


def _disc(colour: str) -> str:
    middle = DISC / 2
    return path(oval(middle, middle, middle - 4), colour, width=6) + path(
        oval(middle, middle, middle - 13), edge=shine(colour), width=3
    )
