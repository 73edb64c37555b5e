"""The pawns and monster tokens: where each stands, and how it gets there."""

import math
from collections import defaultdict
from itertools import pairwise
from typing import NamedTuple

from pygame import Vector2

from game.rules import events as ev
from game.rules.data import CardId, Position, Seat
from game.rules.quest.events import MonsterLured
from game.ui.paint import art, cards, shapes, standees
from game.ui.paint.canvas import Canvas
from game.ui.paint.easing import catch_up, overshoot, smooth
from game.ui.paint.theme import WHITE
from game.ui.play.camera import PITCH, Camera
from game.ui.play.playback import Beat
from game.ui.play.situation import Situation

Piece = Seat | CardId
_SIZES = {1: 112, 2: 92, 3: 80, 4: 80}
_CROWDED = 66


class Stance(NamedTuple):
    feet: Vector2
    size: float


def arrange(now: Situation) -> dict[Piece, Stance]:
    """Those who share a room stand in rows, monsters behind."""
    crowds: defaultdict[Position, list[Piece]] = defaultdict(list)
    for monster in now.view.monsters:
        if monster.at:
            crowds[monster.at].append(monster.card)
    for seat in range(len(now.players)):
        crowds[now.survey.position(seat)].append(seat)
    stances = {}
    for at, crowd in crowds.items():
        size = _SIZES.get(len(crowd), _CROWDED)
        columns = 2 if len(crowd) <= 4 else 3
        rows = [crowd[start : start + columns] for start in range(0, len(crowd), columns)]
        for row, pieces in enumerate(rows):
            for column, piece in enumerate(pieces):
                x = (column - (len(pieces) - 1) / 2) * size * 0.94
                y = 40 + (row - (len(rows) - 1) / 2) * min(84, 130 / max(1, len(rows) - 1)) - 6 * (len(rows) > 1)
                stances[piece] = Stance(Vector2(at) * PITCH + (x, y), size)
    return stances


class Pieces:
    def __init__(self) -> None:
        self._arranged: Situation | None = None
        self._stances: dict[Piece, Stance] = {}
        self._feet: dict[Piece, Vector2] = {}
        self._lift: dict[Piece, float] = {}
        self._departure = Vector2()
        self._beat: Beat | None = None

    def update(self, seconds: float, now: Situation, beat: Beat | None) -> None:
        if now is not self._arranged:
            self._arranged, self._stances = now, arrange(now)
        mover, way = _journey(beat)
        if beat is not self._beat and mover is not None:
            self._departure = self._feet.get(mover, Vector2(way[0]) * PITCH)
        self._beat = beat
        closing = catch_up(seconds, 12)
        self._feet = {
            piece: self._feet.get(piece, stance.feet).lerp(stance.feet, closing)
            for piece, stance in self._stances.items()
        }
        self._lift = {}
        if beat and mover is not None:
            self._travel(mover, way, beat.progress)

    def _travel(self, mover: Piece, way: tuple[Position, ...], progress: float) -> None:
        stops = [self._departure, *(Vector2(at) * PITCH + (0, 40) for at in way[1:-1]), self._stances[mover].feet]
        legs = list(pairwise(stops))
        leg = min(int(progress * len(legs)), len(legs) - 1)
        along, (start, end) = progress * len(legs) - leg, legs[leg]
        self._feet[mover] = start.lerp(end, smooth(along))
        leaps = start.distance_to(end) > 1.6 * PITCH
        self._lift[mover] = abs(math.sin(along * math.pi * (1 if leaps else 3))) * (140 if leaps else 20)

    def draw(self, canvas: Canvas, camera: Camera, now: Situation, clock: float) -> None:
        event = self._beat and self._beat.event
        badges = []
        for piece in sorted(self._feet, key=lambda piece: (piece in self._lift, self._feet[piece].y)):
            size = self._stances[piece].size
            feet = camera.place(self._feet[piece]) - (0, self._lift.get(piece, 0))
            if not canvas.rect.inflate(PITCH, PITCH).collidepoint(feet):
                continue
            if isinstance(piece, int):
                _hero(canvas, now, piece, feet, size)
                continue
            arriving = self._beat and isinstance(event, ev.MonsterAppeared) and event.monster == piece
            zoom = overshoot(min(1, 2 * self._beat.progress)) if self._beat and arriving else 1
            monster = now.view.monster(piece)
            feet.y -= 2 + 2 * math.sin(clock * 2.4 + len(piece))
            picture = art.card_art(now.view.monster_design(monster).id)
            standees.draw(canvas, picture, monster.colour, feet, size, zoom)
            if monster.hunter:
                canvas.blit(art.cutout("icons/hunter", canvas.px(40)), feet + Vector2(0.4, -0.86) * size)
            badges.append((str(now.monster_levels[piece]), feet + Vector2(-0.36, -0.04) * size))
        for level, at in badges:  # Last, so that no neighbour hides one.
            cards.badge(canvas, level, at, 50, spiked=True)


def _hero(canvas: Canvas, now: Situation, seat: Seat, feet: Vector2, size: float) -> None:
    if not now.view.heroes[seat].alive:
        canvas.picture("icons/grave", feet - (0, size * 0.2), size * 0.7)
        canvas.picture(art.emblem(seat), feet + Vector2(0, size * 0.1), 30)
        return
    if seat == now.view.active:
        ring = shapes.path(shapes.oval(size * 0.6, size * 0.3, size * 0.52, size * 0.22), edge=WHITE, width=5)
        canvas.shape(ring, (size * 1.2, size * 0.6), feet + Vector2(0, size * 0.04))
    standees.draw(canvas, now.hero_art(seat), seat, feet, size)


def _journey(beat: Beat | None) -> tuple[Piece | None, tuple[Position, ...]]:
    match beat and beat.event:
        case ev.HeroMoved(seat, start, end):
            return seat, (start, end)
        case ev.MonsterMoved(monster, path) | MonsterLured(monster, path):
            return monster, path
    return None, ()
