"""What flies, sparkles and shakes. It runs alongside the beats, and holds none of them up."""

import math
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from random import Random

from pygame import Surface, Vector2

from game.rules.core import events as ev
from game.rules.core.data import Seat
from game.ui.paint import art, cards, sunburst
from game.ui.paint.canvas import Canvas
from game.ui.paint.easing import arch, phase, slow_down, smooth
from game.ui.paint.shapes import cached, oval, path
from game.ui.paint.theme import CREAM, GOLD
from game.ui.play.playback.beats import Beat
from game.ui.play.world.places import Place, Places

_SHAKE_SECONDS = 0.35
_MOST_COINS = 8
_DUST = path(oval(20, 20, 17), CREAM, width=0, opacity=0.7)

Painter = Callable[[Canvas, Places, float], None]
"""Paints a flourish, given how far through its time it is."""


@dataclass
class Flourish:
    paint: Painter
    seconds: float
    age: float = 0
    """Seconds since it started. Below zero it has yet to start."""


class Flourishes:
    def __init__(self) -> None:
        self._running: list[Flourish] = []
        self._shake, self._shake_left = 0.0, 0.0

    @property
    def running(self) -> bool:
        return bool(self._running) or self._shake_left > 0

    @property
    def tremor(self) -> Vector2:
        """How far the table is shaken out of place."""
        force = self._shake * max(0.0, self._shake_left / _SHAKE_SECONDS) ** 2
        return Vector2(math.sin(self._shake_left * 70), 0.6 * math.cos(self._shake_left * 55)) * force

    def began(self, beat: Beat, own: Iterable[Flourish]) -> None:
        """Start a beat's opening flourishes. `own` is what the rule set's stage adds."""
        self._running += [*_opening(beat), *own]

    def revealed(self, beat: Beat, own: Iterable[Flourish], own_jolt: float) -> None:
        self._running += [*_result(beat), *own]
        if force := _jolt(beat.event) or own_jolt:
            self._shake, self._shake_left = force, _SHAKE_SECONDS

    def update(self, seconds: float) -> None:
        self._shake_left -= seconds
        for flourish in self._running:
            flourish.age += seconds
        self._running = [flourish for flourish in self._running if flourish.age < flourish.seconds]

    def draw(self, canvas: Canvas, places: Places) -> None:
        for flourish in self._running:
            if flourish.age >= 0:
                flourish.paint(canvas, places, flourish.age / flourish.seconds)


def _jolt(event: ev.Event) -> float:
    match event:
        case ev.FightBegan(boss=True):
            return 26
        case ev.HealthChanged(old=old, new=new) if new < old:
            return 16
        case ev.FightSettled(won=True, boss=True):
            return 34
        case ev.FightSettled() | ev.MonsterRemoved(slain=True):
            return 10
    return 0


def pawn(seat: Seat) -> Place:
    return lambda places: places.piece(seat)


def panel(seat: Seat) -> Place:
    return lambda places: Vector2(places.layout.seat(seat).center)


def _opening(beat: Beat) -> Iterator[Flourish]:
    """What travels from one place to another as a beat starts."""
    match event := beat.event:
        case ev.GoldChanged(seat):
            ends = pawn(seat), lambda places: places.purse(seat)
            start, end = ends if event.new > event.old else ends[::-1]
            for coin in range(min(_MOST_COINS, 1 + abs(event.new - event.old) // 100)):
                yield Flourish(flight("icons/coin", 44, start, end, 60 + 22 * coin), 0.4, -0.045 * coin)
        case ev.CardsDrawn(seat, deck, count) if not beat.own_cards:
            for index in range(count):
                yield Flourish(_dealt(deck, lambda places: places.deck(deck), panel(seat)), 0.5, -0.1 * index)
        case ev.CharityGiven(seat, to):
            yield Flourish(_dealt("twist", panel(seat), panel(to)), 0.5)
        case ev.CardLaid(seat, card):
            yield Flourish(flight(art.card_art(card), 100, panel(seat), pawn(seat)), 0.55)
        case ev.LootTaken(seat, card):
            yield Flourish(flight(art.card_art(card), 110, Places.middle, panel(seat)), 0.55)
        case ev.ItemGiven(seat, to, card):
            yield Flourish(flight(art.card_art(card), 100, pawn(seat), panel(to)), 0.6)
        case ev.CardDiscarded(seat, card):
            yield Flourish(
                flight(
                    art.card_art(card), 100, panel(seat), lambda places: places.deck(beat.after.view.card(card).deck)
                ),
                0.65,
            )


def _result(beat: Beat) -> Iterator[Flourish]:
    match event := beat.event:
        case ev.LevelChanged(seat) if event.new > event.old:
            for place in (pawn(seat), lambda places: places.portrait(seat)):
                yield Flourish(shine(place), 1.2)
                yield Flourish(scatter("icons/sparkle", place, 120), 0.9)
        case ev.HealthChanged(seat):
            yield Flourish(scatter("icons/heart" if event.new > event.old else "icons/bolt", pawn(seat), 90, 5), 0.6)
        case ev.Respawned(seat) | ev.LookSwapped(seat) | ev.PowerUsed(seat):
            yield Flourish(scatter("icons/sparkle", pawn(seat), 100), 0.7)
        case ev.FightSettled(seat):
            foes = beat.before.view.battle.foes if beat.before.view.battle else ()
            loser = (lambda places: places.piece(foes[0])) if event.won and foes else pawn(seat)
            yield Flourish(scatter("icons/sparkle", loser, 260), 0.6)
        case ev.MonsterAppeared(monster) | ev.MonsterRemoved(monster):
            yield Flourish(scatter(None, lambda places: places.piece(monster), 150), 0.45)


def _along(start: Vector2, end: Vector2, progress: float, height: float) -> Vector2:
    return start.lerp(end, smooth(progress)) - (0, height * arch(progress))


def flight(picture: str, size: float, start: Place, end: Place, height: float = 90) -> Painter:
    def paint(canvas: Canvas, places: Places, progress: float) -> None:
        at = _along(start(places), end(places), progress, height)
        canvas.blit(art.cutout(picture, canvas.px(size)), at, zoom=0.6 + 0.5 * arch(progress))

    return paint


def dealt_back(canvas: Canvas, deck: str) -> Surface:
    return cards.back(deck, (canvas.px(104), canvas.px(134)), canvas.scale / 2)


def _dealt(deck: str, start: Place, end: Place) -> Painter:
    def paint(canvas: Canvas, places: Places, progress: float) -> None:
        back = dealt_back(canvas, deck)
        at = _along(start(places), end(places), progress, 50)
        canvas.blit(back, at, tilt=360 * slow_down(progress), zoom=1 - 0.5 * phase(progress, 0.7, 1))

    return paint


def shine(place: Place) -> Painter:
    def paint(canvas: Canvas, places: Places, progress: float) -> None:
        sunburst.draw_turning(canvas, GOLD, place(places), 260 * slow_down(progress), 50 * progress, 2 - 2 * progress)

    return paint


def scatter(picture: str | None, place: Place, reach: float, count: int = 9, inner: float = 0.2) -> Painter:
    """A painter of pictures that burst out from a place. With no picture it is dust."""
    rng = Random(count)
    ways = [Vector2(reach * rng.uniform(0.75, 1), 0).rotate(360 * (it + rng.random()) / count) for it in range(count)]

    def paint(canvas: Canvas, places: Places, progress: float) -> None:
        size = 4 * math.ceil(10 * (1 - progress**2))  # In steps, so that the pictures come from the cache.
        image = art.picture(picture, canvas.px(size)) if picture else cached(_DUST, (40, 40), canvas.scale * size / 40)
        for way in ways:
            canvas.blit(image, place(places) + way * (inner + (1 - inner) * slow_down(progress)))

    return paint
