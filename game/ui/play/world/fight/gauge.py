"""The dial between a fight's sums: the odds or the margin, and at last the verdict."""

from fractions import Fraction
from functools import cache

from pygame import Vector2

from game.rules.fight.tally import Tally
from game.text.language import _, number, percent
from game.ui.paint import lettering, shapes
from game.ui.paint.canvas import Canvas
from game.ui.paint.easing import catch_up, overshoot, phase
from game.ui.paint.shapes import arc, oval, path, polygon
from game.ui.paint.theme import (
    BAD,
    CREAM,
    GOLD,
    GOOD,
    INK,
    NAME,
    PANEL,
    WHITE,
    Style,
)
from game.ui.play.playback.beats import BLOW_LANDS

_SIDE, _ZOOM = 310, 0.84
_SWEEP = 130
_VERDICT = Style(True, 54, outline=5)


class Gauge:
    def __init__(self) -> None:
        self._needle = 0.0

    @property
    def reading(self) -> float:
        """The needle's position, in steps so that its pictures are few."""
        return round(self._needle * 50) / 50

    def update(self, seconds: float, tally: Tally, dicey: bool) -> None:
        lean = float(tally.odds) if dicey or tally.unopposed else max(0, min(1, 0.5 + tally.margin / 20))
        self._needle += (lean - self._needle) * catch_up(seconds)

    def draw(
        self, canvas: Canvas, at: tuple[float, float], tally: Tally, dicey: bool, won: bool | None, blow: float
    ) -> None:
        """Draw the dial. `won` is None until the fight is settled; `blow` is how far the winners' blow has got."""
        for part in (_dial(), _reading(self.reading)):
            canvas.zoomed(_ZOOM).shape(part, (_SIDE, _SIDE), Vector2(at) / _ZOOM)
        x, y = at
        if won is not None and blow >= BLOW_LANDS:
            zoom = overshoot(phase(blow, BLOW_LANDS, 0.5))
            verdict = canvas.lettering(_("Won!") if won else _("Lost!"), _VERDICT, GOOD if won else BAD)
            canvas.blit(verdict, (x, y), zoom=zoom)
        elif tally.heroes.rolled is not None or not dicey:
            words, colour = (_("Winning"), GOOD) if tally.odds == 1 else (_("Losing"), BAD)
            canvas.text(words, (x, y - 24), colour, Style(True, 35), "center")
            by = _("by {n}").format(n=abs(tally.margin)) if tally.margin else _("the tie")
            canvas.text("" if tally.unopposed else by, (x, y + 20), WHITE, Style(True, 42), "center")
        else:
            canvas.text(percent(tally.odds), (x, y - 10), WHITE, Style(True, 68 if tally.odds < 1 else 54), "center")
            canvas.text(_("to win"), (x, y + 36), GOOD if tally.odds >= Fraction(1, 2) else BAD, NAME, "center")
        score = _("{ours} vs {theirs}").format(ours=number(tally.heroes.total), theirs=number(tally.monsters.total))
        if lettering.width_of(score, NAME) < 132:  # Else it would run into the needle's track.
            canvas.text(score, (x, y + 90), CREAM, NAME, "center")


@cache
def _dial() -> str:
    middle = _SIDE / 2
    body = path(oval(middle, middle, middle - 8), PANEL, INK, 14) + path(
        oval(middle, middle, middle - 8), edge=GOLD, width=5
    )
    track = arc(middle, middle, 118, -_SWEEP, _SWEEP)
    return body + path(track, edge=INK, width=36) + path(track, edge="#6B2447", width=28)


@cache
def _reading(odds: float) -> str:
    middle, angle = _SIDE / 2, -_SWEEP + 2 * _SWEEP * odds
    body = path(arc(middle, middle, 118, -_SWEEP, angle), edge=GOOD, width=28) if odds else ""
    tip = [shapes.around(middle, middle, radius, angle + turn) for radius, turn in ((104, 0), (146, -6), (146, 6))]
    return body + path(polygon(tip), WHITE)
