"""The heroes in Classic's room: where each stands, and what stands with them."""

import math

from pygame import FRect, Vector2

from game.rules.cardplay.cards import Companion
from game.rules.core.data import CardId, Seat
from game.ui.paint import art, shapes, standees
from game.ui.paint.canvas import Canvas
from game.ui.paint.easing import arch, phase, smooth
from game.ui.paint.theme import WHITE
from game.ui.play.playback.snapshot import Snapshot
from game.ui.play.world.classic.chamber import Chamber
from game.ui.play.world.pieces import Stance

_AT_THE_DOOR = Stance(Vector2(-190, 160), 290)
_WAITING = 200
_WINGS = {1: ((560, 110),), 2: ((520, 150), (745, 50)), 3: ((515, 180), (655, 46), (845, 60))}
"""Where those who wait stand on one side of the door, by how many they are. The outer ones clear the buttons."""
_STEP_UP = 0.35
"""Seconds that a hero takes to come to the door, or to go back."""
_COMPANIONS = ((-0.56, -0.42, 120), (0.58, -0.46, 120))
_TRINKETS = ((0.56, 0.1, 62), (-0.56, 0.1, 62), (0.3, 0.24, 56), (-0.3, 0.24, 56))
_CURSES = ((0.46, -1.0, 68), (-0.46, -1.0, 68), (0.7, -0.86, 60))
"""Where each goes, from a hero's feet and in shares of the hero's size, and its own size."""


class Adventurers:
    def __init__(self) -> None:
        self._forward: dict[Seat, float] = {}
        """How far each hero has come from their own place to the door."""

    @property
    def pose(self) -> object:
        return tuple(self._forward.values())

    def update(self, seconds: float, now: Snapshot) -> None:
        for seat, hero in enumerate(now.view.heroes):
            goal, step = float(seat == now.view.active and now.view.turn_open and hero.alive), seconds / _STEP_UP
            was = self._forward.get(seat, goal)
            self._forward[seat] = max(was - step, min(was + step, goal))

    def stance(self, chamber: Chamber, seat: Seat) -> Stance:
        left, way = (len(self._forward) + 1) // 2, smooth(self._forward.get(seat, 0))
        side, wing = (-1, _WINGS[left][::-1]) if seat < left else (1, _WINGS[len(self._forward) - left])
        x, y = wing[seat - left * (side > 0)]
        feet = Vector2(side * x, y).lerp(_AT_THE_DOOR.feet, way) - (0, 50 * arch(way))
        return Stance(chamber.at(*feet), (_WAITING + (_AT_THE_DOOR.size - _WAITING) * way) * chamber.zoom)

    def area(self, chamber: Chamber, seat: Seat) -> FRect:
        feet, size = self.stance(chamber, seat)
        return FRect(0, 0, size * 0.8, size * 1.15).move_to(center=feet - (0, size * 0.42))

    def back_to_front(self, chamber: Chamber) -> list[Seat]:
        return sorted(self._forward, key=lambda seat: (self._forward[seat], self.stance(chamber, seat).feet.y))

    def things(self, chamber: Chamber, now: Snapshot, seat: Seat) -> dict[CardId, FRect]:
        """Where a hero's companions and curses are, and the best of the gear that is used without being worn."""
        (feet, size), used = self.stance(chamber, seat), now.view.in_use(seat)
        best = sorted(used, key=lambda card: -used[card].bonus)
        companions = [card for card in best if isinstance(used[card], Companion)]
        trinkets = [card for card in best if card not in companions and not used[card].slot]
        kinds = (companions, _COMPANIONS), (trinkets, _TRINKETS), (now.view.heroes[seat].curses, _CURSES)
        return {
            card: FRect(0, 0, side * chamber.zoom, side * chamber.zoom).move_to(center=feet + Vector2(x, y) * size)
            for cards, places in kinds
            for card, (x, y, side) in zip(cards, places, strict=False)
        }

    def draw(self, canvas: Canvas, chamber: Chamber, now: Snapshot, kick: float, clock: float) -> None:
        """Draw everyone. `kick` runs from 0 to 2 as the active hero flies at the door and drops back."""
        for seat in self.back_to_front(chamber):
            (feet, size), forward = self.stance(chamber, seat), self._forward[seat]
            if not now.view.heroes[seat].alive:
                canvas.blit(art.cutout("icons/grave", canvas.px(150 * chamber.zoom)), feet, "midbottom")
                canvas.picture(now.emblem(seat), feet, 40)
                continue
            if forward == 1 and not 0 < kick < 2:
                canvas.shape(_ring(size), (size * 1.2, size * 0.5), feet + Vector2(0, size * 0.05))
            for card, area in self.things(chamber, now, seat).items():
                canvas.blit(art.cutout(art.card_art(card), canvas.px(area.width)), area.center)
            lunge = (phase(kick, 0.45, 1) ** 2 - 0.2 * arch(phase(kick, 0, 0.6)) - smooth(phase(kick, 1, 2))) * forward
            start = 36 * arch(phase(kick, 1, 1.7)) * (1 - forward)
            full = (_AT_THE_DOOR.size if forward else _WAITING) * chamber.zoom
            standees.draw(
                canvas,
                now.hero_art(seat),
                now.palette[seat],
                feet + Vector2(200 * lunge, -270 * max(0, lunge) - start) * chamber.zoom,
                full,
                1 if forward in (0, 1) else size / full,
                kit=now.kit(seat),
                tilt=55 * lunge,
                breath=0 if lunge else round(math.sin(clock * 2.2 + seat * 1.3)),
            )


def _ring(size: float) -> str:
    return shapes.path(shapes.oval(size * 0.6, size * 0.25, size * 0.54, size * 0.2), edge=WHITE, width=7)
