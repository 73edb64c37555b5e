"""The race to level 10, in the corner of a game that only one can win."""

from functools import partial

from pygame import FRect

from game.rules.heroes.counters import TOP_LEVEL
from game.text.language import _
from game.ui.paint import art, lettering
from game.ui.paint.canvas import Canvas
from game.ui.paint.sticker import Sticker
from game.ui.paint.theme import DEEP, GOLD, MONSTER_RED, MUTED, PANEL, RAISED, TEXT, WHITE
from game.ui.play.world.frame import Frame

Runner = tuple[int, str, str]
"""A hero's level, portrait and colour."""
_FACE, _NUMBER, _CROWN, _TRACK = 52, 28, 48, 36
_LEAST_GAP = 12
_SLIM_TRACK = 820


class Race:
    def __init__(self) -> None:
        self._sticker = Sticker()

    def draw(self, frame: Frame, warning: str) -> None:
        """Draw the track. `warning` says who is about to win, if anyone is."""
        now, corner = frame.now, frame.layout.corner
        words = warning or _("Round {n}").format(n=now.view.round)
        heroes = enumerate(now.view.heroes)
        runners = [(hero.level, now.players[seat].portrait, now.colour(seat)) for seat, hero in heroes]
        if slim := frame.layout.corner_is_slim:
            if now.view.battle and not warning:
                return  # A row of its own would take too much from the fight.
            corner = corner.inflate(min(0, _words_width(words) + _SLIM_TRACK - corner.width), 0)
        look = runners, words, bool(warning), slim, now.view.battle is None  # A fight has numbers enough.
        self._sticker.draw(frame.canvas, corner.inflate(0, 8), look, partial(_paint, *look))
        frame.focus.cover(corner)
        frame.focus.explain(corner, _("The race to level {n}").format(n=TOP_LEVEL))


def _words_width(words: str) -> int:
    return 2 * round(lettering.width_of(words, TEXT) / 2)


def _paint(runners: list[Runner], words: str, urgent: bool, slim: bool, numbered: bool, canvas: Canvas) -> None:
    panel = canvas.rect.inflate(0, -8)
    canvas.panel(panel, MONSTER_RED if urgent else PANEL, 16, GOLD if urgent else RAISED)
    canvas.text(words, (panel.x + 18, panel.y + (26 if slim else 24)), WHITE if urgent else MUTED)
    left, y = panel.x + 14 + slim * (_words_width(words) + 18), panel.bottom - (26 if slim else 32)
    track = FRect(left, y - _TRACK / 2, panel.right - _CROWN - 8 - left, _TRACK)
    canvas.panel(track, DEEP, _TRACK / 2, width=0)
    canvas.blit(art.cutout("icons/crown", canvas.px(_CROWN)), (track.right + _CROWN / 2, y))
    for level, step in steps([runner[0] for runner in runners], track).items():
        abreast = [runner[1:] for runner in runners if runner[0] == level]
        if not abreast and numbered:
            canvas.text(str(level), step.center, MUTED, anchor="center")
        elif not abreast:
            canvas.panel(FRect(0, 0, 12, 12).move_to(center=step.center), MUTED, 6, width=0)
        for index, (portrait, colour) in enumerate(abreast):
            at = step.x + (index + 0.5) * step.width / len(abreast), y
            canvas.blit(art.portrait(portrait, canvas.px(min(_FACE, step.width / len(abreast))), colour), at)


def steps(levels: list[int], track: FRect) -> dict[int, FRect]:
    """Each level's place on the track, as wide as its faces. A short track leaves out empty ones, lowest first."""
    widths = {level: _FACE * levels.count(level) or _NUMBER for level in range(1, TOP_LEVEL + 1)}
    for level in [level for level in widths if level not in levels]:
        if sum(widths.values()) + _LEAST_GAP * len(widths) > track.width:
            del widths[level]
    gap = max(_LEAST_GAP, (track.width - sum(widths.values())) / len(widths))
    squeeze = (track.width - gap * len(widths)) / sum(widths.values())
    places, x = {}, track.x + gap / 2
    for level, width in widths.items():
        places[level] = FRect(x, track.y, width * squeeze, track.height)
        x += width * squeeze + gap
    return places
