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
_FACE = 54
_SLIM_TRACK = 560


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
        look = runners, words, bool(warning), slim
        self._sticker.draw(frame.canvas, corner.inflate(0, 8), look, partial(_paint, *look))
        frame.focus.cover(corner)
        frame.focus.explain(corner, _("The race to level {n}").format(n=TOP_LEVEL))


def _words_width(words: str) -> int:
    return 2 * round(lettering.width_of(words, TEXT) / 2)


def _paint(runners: list[Runner], words: str, urgent: bool, slim: bool, canvas: Canvas) -> None:
    panel = canvas.rect.inflate(0, -8)
    canvas.panel(panel, MONSTER_RED if urgent else PANEL, 16, GOLD if urgent else RAISED)
    canvas.text(words, (panel.x + 18, panel.y + (26 if slim else 24)), WHITE if urgent else MUTED)
    left = panel.x + 60 + slim * (_words_width(words) + 10)
    track = FRect(left, panel.bottom - (33 if slim else 39), panel.right - 44 - left, 14)
    canvas.panel(track, DEEP, 7, width=0)
    pitch = track.width / (TOP_LEVEL - 1)
    for step in range(TOP_LEVEL - 1):
        canvas.panel(FRect(0, 0, 16, 16).move_to(center=(track.x + step * pitch, track.centery)), MUTED, 8, DEEP, 3)
    canvas.blit(art.cutout("icons/crown", canvas.px(48)), track.midright)
    for index, (level, portrait, colour) in sorted(enumerate(runners), key=lambda it: it[1][0]):
        abreast = [at for at, runner in enumerate(runners) if runner[0] == level]
        shift = (abreast.index(index) - (len(abreast) - 1) / 2) * min(26, 0.7 * pitch / len(abreast) + 4)
        face = FRect(0, 0, _FACE, _FACE).move_to(center=(track.x + (level - 1) * pitch + shift, track.centery))
        canvas.blit(art.portrait(portrait, canvas.px(_FACE), colour), face.clamp(canvas.rect).center)
