"""The pawns and monster tokens: where each stands, and how it gets there."""

import math
from collections import defaultdict
from itertools import combinations
from typing import NamedTuple

from pygame import Vector2

from game.rules import events as ev
from game.rules.data import CardId, Position, Seat
from game.rules.quest.events import MonsterLured
from game.ui.paint import art, cards, shapes, standees
from game.ui.paint.canvas import Canvas
from game.ui.paint.easing import arch, catch_up, overshoot, smooth
from game.ui.paint.theme import WHITE
from game.ui.play.camera import PITCH, Camera
from game.ui.play.playback import Beat
from game.ui.play.situation import Situation

Piece = Seat | CardId
_SIZES = {1: 112, 2: 92, 3: 80, 4: 80}
_CROWDED = 68
_BADGE = 50


class Stance(NamedTuple):
    feet: Vector2
    size: float


class Stride(NamedTuple):
    piece: Piece
    lift: float
    tilt: float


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
                x = (column - (len(pieces) - 1) / 2) * size * (0.94 if columns == 2 else 1.02)
                y = 40 + (row - (len(rows) - 1) / 2) * min(84, 140 / max(1, len(rows) - 1)) - 6 * (len(rows) == 2)
                stances[piece] = Stance(Vector2(at) * PITCH + (x, y), size)
    return stances


class Pieces:
    def __init__(self) -> None:
        self._arranged: Situation | None = None
        self._stances: dict[Piece, Stance] = {}
        self._feet: dict[Piece, Vector2] = {}
        self._stride: Stride | None = None
        self._departure = Vector2()
        self._beat: Beat | None = None

    def middle(self, piece: Piece) -> Vector2 | None:
        """In the dungeon's units."""
        return self._feet[piece] - (0, self._stances[piece].size * 0.45) if piece in self._feet else None

    def is_crowded(self, room: Position) -> bool:
        """Whether the pieces there stand right up to its corners."""
        middle = Vector2(room) * PITCH
        return sum(max(map(abs, stance.feet - middle)) < PITCH / 2 for stance in self._stances.values()) > 4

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
        self._stride = self._travel(mover, way, beat.progress) if beat and mover is not None else None

    def _travel(self, mover: Piece, way: tuple[Position, ...], progress: float) -> Stride:
        """Heroes hop and monsters waddle, by way of the doors. Over a gap, either leaps."""
        stops = [self._departure, *(Vector2(at) * PITCH + (0, 40) for at in way[1:-1]), self._stances[mover].feet]
        leg = min(int(progress * (len(way) - 1)), len(way) - 2)
        along, start, end = progress * (len(way) - 1) - leg, stops[leg], stops[leg + 1]
        if Vector2(way[leg]).distance_to(way[leg + 1]) > 1:
            self._feet[mover] = start.lerp(end, smooth(along))
            return Stride(mover, 140 * arch(along), 0)
        door, gone = Vector2(way[leg]).lerp(way[leg + 1], 0.5) * PITCH + (0, 24), 2 * smooth(along)
        self._feet[mover] = start.lerp(door, gone) if gone < 1 else door.lerp(end, min(1, gone - 1))
        if isinstance(mover, int):
            return Stride(mover, 30 * arch(along * 3 % 1), (start.x - end.x) / 30 * arch(along))
        return Stride(mover, 4 * arch(along * 4 % 1), 11 * math.sin(along * 4 * math.pi))

    def draw(self, lens: Canvas, camera: Camera, now: Situation, clock: float) -> None:
        mover = self._stride and self._stride.piece
        for piece in sorted(self._feet, key=lambda piece: (piece == mover, self._feet[piece].y)):
            lift, tilt = self._stride[1:] if self._stride and piece == mover else (0, 0)
            size, feet = self._stances[piece].size, camera.place(self._feet[piece]) - (0, lift)
            if not lens.rect.inflate(PITCH, PITCH).collidepoint(feet):
                continue
            if isinstance(piece, int):
                _hero(lens, now, piece, feet, size, tilt)
                continue
            monster = now.view.monster(piece)
            feet.y -= 3 + 3 * math.sin(clock * 2.4 + len(piece))
            standees.draw(
                lens, now.monster_art(piece), now.base_colour(monster), feet, size, self._growth(piece), tilt=tilt
            )
            if monster.hunter:
                lens.blit(art.cutout("icons/hunter", lens.px(40)), feet + Vector2(0.4, -0.86) * size)

    def draw_levels(self, canvas: Canvas, camera: Camera, now: Situation) -> None:
        """After the pieces, so that no neighbour hides one, and the same size at any zoom."""
        rooms: defaultdict[Position | None, list[CardId]] = defaultdict(list)
        for monster in now.view.monsters:
            if monster.card in self._feet:
                rooms[monster.at].append(monster.card)
        for crowd in rooms.values():
            size = self._stances[crowd[0]].size
            # Beside a small standee the badge would hide it, or the row in front, so it goes above the head.
            offset = (
                Vector2(0, -0.85 - 22 / size / camera.zoom) if size * camera.zoom <= _CROWDED else Vector2(-0.36, -0.04)
            )
            places = [camera.on_screen(self._feet[card] + offset * size) for card in crowd]
            levels = [now.monster_levels[card] for card in crowd]
            if any(one.distance_to(other) < _BADGE + 4 for one, other in combinations(places, 2)):
                places, levels = places[:1], [sum(levels)]
            for level, at in zip(levels, places, strict=True):
                cards.badge(canvas, str(level), at, _BADGE, spiked=True)

    def _growth(self, monster: CardId) -> float:
        beat = self._beat
        arriving = beat and isinstance(beat.event, ev.MonsterAppeared) and beat.event.monster == monster
        return overshoot(min(1, 2 * beat.progress)) if beat and arriving else 1


def _hero(canvas: Canvas, now: Situation, seat: Seat, feet: Vector2, size: float, tilt: float) -> None:
    if not now.view.heroes[seat].alive:
        canvas.picture("icons/grave", feet - (0, size * 0.2), size * 0.7)
        canvas.picture(now.emblem(seat), feet + Vector2(0, size * 0.1), 30)
        return
    if seat == now.view.active:
        ring = shapes.path(shapes.oval(size * 0.6, size * 0.3, size * 0.52, size * 0.22), edge=WHITE, width=5)
        canvas.shape(ring, (size * 1.2, size * 0.6), feet + Vector2(0, size * 0.04))
    standees.draw(canvas, now.hero_art(seat), now.palette[seat], feet, size, kit=now.kit(seat), tilt=tilt)


def _journey(beat: Beat | None) -> tuple[Piece | None, tuple[Position, ...]]:
    match beat and beat.event:
        case ev.HeroMoved(seat, start, end):
            return seat, (start, end)
        case ev.MonsterMoved(monster, path) | MonsterLured(monster, path):
            return monster, path
    return None, ()
