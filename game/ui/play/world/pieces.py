"""The pawns and monster tokens: where each stands, and how it gets there."""

import math
from collections import defaultdict
from collections.abc import Iterator, Mapping
from itertools import combinations
from typing import NamedTuple, Protocol

from pygame import FRect, Vector2

from game.rules.core import events as ev
from game.rules.core.data import CardId, Position, Seat
from game.rules.quest import ranks
from game.ui.paint import art, cards, shapes, standees
from game.ui.paint.canvas import Canvas
from game.ui.paint.easing import arch, bounce, glide, smooth
from game.ui.paint.theme import WHITE
from game.ui.play.playback.beats import Beat
from game.ui.play.playback.snapshot import Snapshot
from game.ui.play.world.frame import Piece

_BADGE = 50
_ABREAST = 2
"""The most pieces that stand abreast in one place. More stand in rows."""


class Stance(NamedTuple):
    """Where a piece stands, and how large it is."""

    feet: Vector2
    size: float


class Stride(NamedTuple):
    """How the moving piece is lifted, tilted and scaled just now."""

    piece: Piece
    lift: float
    tilt: float
    growth: float = 1


class Ground(Protocol):
    """What the pieces stand on, in units of its own."""

    def middle(self, at: Position) -> Vector2:
        """Where a lone piece's feet go."""

    def stances(self, count: int) -> list[Stance]:
        """The stances of this many pieces in one place, back to front, as offsets from its middle."""

    def badge_offset(self, size: float) -> Vector2:
        """The offset from a monster's feet to the badge of its level."""

    def place(self, spot: Vector2) -> Vector2:
        """Where a spot of the ground is on the canvas that the pieces are drawn on."""

    def on_screen(self, spot: Vector2) -> Vector2: ...


def in_rows(count: int, columns: int, size: float, pitch: Vector2, middle: Vector2) -> list[Stance]:
    rows = [min(columns, count - start) for start in range(0, count, columns)]
    return [
        Stance(middle + Vector2((column - (abreast - 1) / 2) * pitch.x, (row - (len(rows) - 1) / 2) * pitch.y), size)
        for row, abreast in enumerate(rows)
        for column in range(abreast)
    ]


def _arrange(ground: Ground, now: Snapshot, others: Mapping[Piece, Position]) -> dict[Piece, Stance]:
    """Each piece's stance. The `others` stand behind monsters, and those behind heroes. The active hero is in front."""
    crowds: defaultdict[Position | None, list[Piece]] = defaultdict(list)
    for piece, place in others.items():
        crowds[place].append(piece)
    for monster in now.view.monsters:
        crowds[monster.at].append(monster.card)
    for seat, hero in enumerate(now.view.heroes):
        crowds[hero.at].append(seat)
    for crowd in crowds.values():
        if len(crowd) > _ABREAST:
            crowd.sort(key=lambda piece: piece == now.view.active)
    return {
        piece: Stance(ground.middle(at) + offset, size)
        for at, crowd in crowds.items()
        if at
        for piece, (offset, size) in zip(crowd, ground.stances(len(crowd)), strict=True)
    }


class Pieces:
    def __init__(self, ground: Ground) -> None:
        self._ground = ground
        self._arranged: Snapshot | None = None
        self._stances: dict[Piece, Stance] = {}
        self._feet: dict[Piece, Vector2] = {}
        self._stride: Stride | None = None
        self._departure = Vector2()
        self._beat: Beat | None = None

    @property
    def pose(self) -> object:
        return [(*feet, self._drop(piece)) for piece, feet in self._feet.items()], self._stride

    def middle(self, piece: Piece) -> Vector2 | None:
        """The middle of a piece, in the ground's units."""
        return self._feet[piece] - (0, self._stances[piece].size * 0.45) if piece in self._feet else None

    def update(
        self, seconds: float, now: Snapshot, beat: Beat | None, wrapping: Mapping[Position, Position] | None = None
    ) -> None:
        """Move the pieces. `wrapping` has the heading of each step round the board's edge, by its start."""
        if now is not self._arranged:
            self._arranged, self._stances = now, _arrange(self._ground, now, self._others(now, beat))
        mover, way = self._journey(beat)
        if beat is not self._beat and mover is not None:
            self._departure = self._feet.get(mover, self._ground.middle(way[0]))
        self._beat = beat
        self._feet = {
            piece: glide(self._feet.get(piece, stance.feet), stance.feet, seconds, 12)
            for piece, stance in self._stances.items()
        }
        self._stride = (
            self._travel(mover, way, beat.progress, wrapping or {})
            if beat and mover is not None and mover in self._stances and way[1:]
            else None
        )

    def _others(self, now: Snapshot, beat: Beat | None) -> dict[Piece, Position]:
        """What stands on the board besides heroes and monsters."""
        return {}

    def _journey(self, beat: Beat | None) -> tuple[Piece | None, tuple[Position, ...]]:
        """The piece that a beat moves, and its way. Any event with a monster and a path moves that monster."""
        event = beat and beat.event
        if isinstance(event, ev.HeroMoved):
            return event.seat, (event.start, event.end)
        way: tuple[Position, ...] = getattr(event, "path", ())
        return getattr(event, "monster", None) if way else None, way

    def _travel(
        self, mover: Piece, way: tuple[Position, ...], progress: float, wrapping: Mapping[Position, Position]
    ) -> Stride:
        """Move a piece along its way, through the doors. Heroes hop, monsters waddle, and over a gap either leaps."""
        stops = [self._departure, *map(self._ground.middle, way[1:-1]), self._stances[mover].feet]
        leg = min(int(progress * (len(way) - 1)), len(way) - 2)
        along, start, end = progress * (len(way) - 1) - leg, stops[leg], stops[leg + 1]
        if heading := wrapping.get(way[leg]):
            out = (self._ground.middle(heading) - self._ground.middle((0, 0))) / 2
            self._feet[mover] = start + out * 2 * along if along < 0.5 else end - out * 2 * (1 - along)
            return Stride(mover, 0, 0, min(1, abs(along - 0.5) * 4))
        if Vector2(way[leg]).distance_to(way[leg + 1]) > 1:
            self._feet[mover] = start.lerp(end, smooth(along))
            return Stride(mover, 140 * arch(along), 0)
        door, gone = self._ground.middle(way[leg]).lerp(self._ground.middle(way[leg + 1]), 0.5), 2 * smooth(along)
        self._feet[mover] = start.lerp(door, gone) if gone < 1 else door.lerp(end, min(1, gone - 1))
        if isinstance(mover, int):
            hops = max(1, round(start.distance_to(end) / 85))
            return Stride(mover, 30 * arch(along * hops % 1), (start.x - end.x) / 30 * arch(along))
        return Stride(mover, 4 * arch(along * 4 % 1), 11 * math.sin(along * 4 * math.pi))

    def pictures(self, lens: Canvas, now: Snapshot) -> Iterator[object]:
        """Make the standees of a position, at the sizes that they would have on this canvas."""
        stances = _arrange(self._ground, now, self._others(now, None))
        for seat in filter(stances.__contains__, range(len(now.players))):
            yield standees.standee(now.hero_art(seat), now.palette[seat], lens.px(stances[seat].size), now.kit(seat))
        for monster in (it for it in now.view.monsters if it.card in stances):
            size = lens.px(stances[monster.card].size)
            yield standees.standee(now.monster_art(monster.card), now.base_colour(monster), size, standees.BARE)

    def draw(self, lens: Canvas, now: Snapshot, clock: float) -> None:
        mover = self._stride and self._stride.piece
        for piece in sorted(self._feet, key=lambda piece: (piece == mover, self._feet[piece].y)):
            lift, tilt, growth = self._stride[1:] if self._stride and piece == mover else (0, 0, 1)
            size, feet = self._stances[piece].size, self._ground.place(self._feet[piece]) - (0, lift)
            if lens.rect.inflate(2 * size, 3 * size).collidepoint(feet):
                self._draw_piece(lens, now, piece, Stance(feet, size), tilt, growth, clock)
        if now.view.active in self._feet and now.view.turn_open:
            self._draw_turn_marker(lens, now, clock)

    def _draw_piece(
        self, lens: Canvas, now: Snapshot, piece: Piece, stance: Stance, tilt: float, growth: float, clock: float
    ) -> None:
        feet, size = stance
        if isinstance(piece, int):
            _hero(lens, now, piece, feet - (0, 1.5 + 1.5 * math.sin(clock * 2 + piece)), size, tilt)
            return
        monster = now.view.monster(piece)
        feet = feet - (0, 3 + 3 * math.sin(clock * 2.4 + len(piece)) + self._drop(piece))
        standees.draw(
            lens, now.monster_art(piece), now.base_colour(monster), feet, size, growth, tilt=tilt, hurtling=True
        )
        if monster.hunter:
            lens.blit(art.cutout(self._badge(now, piece), lens.px(40)), feet + Vector2(0.4, -0.86) * size)

    def _badge(self, now: Snapshot, monster: CardId) -> str:
        return "icons/hunter"

    def _draw_turn_marker(self, lens: Canvas, now: Snapshot, clock: float) -> None:
        """Draw the marker over the active hero's head or, in a crowd where that is another's face, at the feet."""
        active, bob = now.view.active, 4 * math.sin(clock * 4)
        at, size = now.view.heroes[active].at, self._stances[active].size
        places = [it.at for it in now.view.monsters] + [it.at for it in now.view.heroes]
        crowded = [*places, *self._others(now, None).values()].count(at) > _ABREAST
        outline, drop = ("M4 32H40L22 4Z", size * 0.2 + 18) if crowded else ("M4 4H40L22 32Z", -size * 1.08 - 16)
        feet = self._ground.place(self._feet[active])
        lens.shape(shapes.path(outline, now.colour(active), width=5), (44, 38), feet + Vector2(0, drop - bob))

    def draw_levels(self, canvas: Canvas, now: Snapshot) -> list[FRect]:
        """Draw the monsters' levels, and return where they lie.

        They come after the pieces, so that no neighbour hides one, and are the same size at any zoom.
        """
        taken = []
        rooms: defaultdict[Position | None, list[CardId]] = defaultdict(list)
        for monster in now.view.monsters:
            if monster.card in self._feet:
                rooms[monster.at].append(monster.card)
        for crowd in rooms.values():
            offset = self._ground.badge_offset(self._stances[crowd[0]].size)
            places = [self._ground.on_screen(self._feet[card] + offset) for card in crowd]
            levels = [now.monster_levels[card] for card in crowd]
            stripes = [ranks.of_monster(now.view.monster_design(now.view.monster(card)).level) for card in crowd]
            if any(one.distance_to(other) < _BADGE + 4 for one, other in combinations(places, 2)):
                places, levels, stripes = places[:1], [sum(levels)], [max(stripes)]
            for level, rank, at in zip(levels, stripes, places, strict=True):
                if not canvas.rect.collidepoint(at):
                    continue
                taken.append(FRect(0, 0, _BADGE, _BADGE).move_to(center=at))
                if now.view.box.tuning.ranks:
                    cards.stripes(canvas, rank, (taken[-1].centerx, taken[-1].bottom - 12), _BADGE * 0.8)
                cards.badge(canvas, str(level), taken[-1].center, _BADGE, spiked=True)
        return taken

    def _drop(self, monster: Piece) -> float:
        """How far above the floor a monster is, as it falls into the room."""
        beat = self._beat
        arriving = beat and isinstance(beat.event, ev.MonsterAppeared) and beat.event.monster == monster
        return 320 * (1 - bounce(min(1, 2 * beat.progress))) if beat and arriving else 0


def _hero(canvas: Canvas, now: Snapshot, seat: Seat, feet: Vector2, size: float, tilt: float) -> None:
    if not now.view.heroes[seat].alive:
        canvas.picture("icons/grave", feet - (0, size * 0.2), size * 0.7)
        canvas.picture(now.emblem(seat), feet + Vector2(0, size * 0.1), 30)
        return
    if seat == now.view.active:
        ring = shapes.path(shapes.oval(size * 0.6, size * 0.3, size * 0.52, size * 0.22), edge=WHITE, width=5)
        canvas.shape(ring, (size * 1.2, size * 0.6), feet + Vector2(0, size * 0.04))
    standees.draw(
        canvas, now.hero_art(seat), now.palette[seat], feet, size, kit=now.kit(seat), tilt=tilt, hurtling=True
    )
