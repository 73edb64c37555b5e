"""Every hero's level, strength, health, moves and gold, always in view."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import get_args

from pygame import FRect

from game.rules.core import events as ev
from game.rules.core.data import Seat
from game.rules.fight.help import Bids
from game.rules.fight.stand import LastChance
from game.table.deciders.script_lines import HeroCounter
from game.table.questions.rule_sets import additions
from game.text.language import _, number, signed
from game.ui import widgets
from game.ui.input.focus import Focus, Spot
from game.ui.paint import art
from game.ui.paint.canvas import Canvas
from game.ui.paint.easing import arch, phase, slow_down
from game.ui.paint.layer import Layer
from game.ui.paint.theme import (
    BAD,
    CREAM,
    DEEP,
    FLOATER,
    GOLD,
    GOOD,
    INK,
    MUTED,
    NAME,
    NIGHT,
    PANEL,
    SUNKEN,
    TEXT,
    WHITE,
)
from game.ui.play.playback.beats import Beat
from game.ui.play.playback.snapshot import Snapshot
from game.ui.play.world.layout import Layout

_FLOAT_SECONDS = 1.4
_TOKEN = 28

Lit = tuple[tuple[Seat, HeroCounter], ...]
"""The counters that a caption names."""


@dataclass
class _Floater:
    seat: Seat
    icon: str
    amount: int
    row: int
    age: float = 0


class Seats:
    def __init__(self) -> None:
        self._column = Layer()
        self._floaters: list[_Floater] = []

    def note(self, beat: Beat) -> None:
        event = beat.event
        if isinstance(event, ev.HealthChanged | ev.LevelChanged | ev.GoldChanged):
            icon, row = {ev.HealthChanged: ("heart", 0), ev.LevelChanged: ("level", 1), ev.GoldChanged: ("coin", 2)}[
                type(event)
            ]
            icon = "level_down" if icon == "level" and event.new < event.old else icon
            self._float(_Floater(event.seat, f"icons/{icon}", event.new - event.old, row))

    def _float(self, new: _Floater) -> None:
        """Add a floating number in place of any that it would overlap, adding up a run of gains or of losses."""
        earlier = [it for it in self._floaters if (it.seat, it.row) == (new.seat, new.row)]
        new.amount += sum(it.amount for it in earlier if it.amount * new.amount > 0)
        self._floaters = [*(it for it in self._floaters if it not in earlier), new]

    def update(self, seconds: float) -> None:
        for floater in self._floaters:
            floater.age += seconds
        self._floaters = [floater for floater in self._floaters if floater.age < _FLOAT_SECONDS]

    def draw(
        self,
        canvas: Canvas,
        focus: Focus,
        layout: Layout,
        now: Snapshot,
        beat: Beat | None,
        awaited: tuple[Seat, ...],
        press: Callable[[Seat], None],
        verb_for_bots: str,
        lit: Lit = (),
    ) -> None:
        focus.cover(layout.seats)
        pointed_at = None
        for seat, player in enumerate(now.players):
            verb = (player.bot and verb_for_bots) or _("Hero sheet")
            if focus.add(Spot(("seat", seat), layout.seat(seat), partial(press, seat), "seats", verb)):
                pointed_at = seat
        shown = now, awaited, pointed_at, [_flip(beat, seat) for seat in range(len(now.players))], lit
        with canvas.within(layout.seats):
            self._column.draw(canvas, shown, lambda: self._paint(canvas, layout, *shown))

    def _paint(
        self,
        canvas: Canvas,
        layout: Layout,
        now: Snapshot,
        awaited: tuple[Seat, ...],
        pointed_at: Seat | None,
        flips: list[tuple[range, float]],
        lit: Lit,
    ) -> None:
        canvas.fill(layout.seats, NIGHT)
        canvas.fill(FRect(layout.seats.right - 4, 0, 4, layout.seats.height), INK)
        for seat, flip in enumerate(flips):
            rect = layout.seat(seat)
            if seat == pointed_at:
                widgets.halo(canvas, rect)
            elif seat in awaited:
                canvas.panel(rect.inflate(12, 12), GOLD, 20, width=0)
            _panel(canvas, rect, now, seat, seat in awaited, lit)
            if now.view.rules.has_health:
                _counters(canvas, rect, now, seat, flip, additions(now).moves_a_turn(now, seat))
            else:
                _belongings(canvas, rect, now, seat)

    def draw_floaters(self, canvas: Canvas, layout: Layout) -> None:
        for floater in self._floaters:
            life, rect = floater.age / _FLOAT_SECONDS, layout.seat(floater.seat)
            y, opacity = rect.y + 50 + 42 * floater.row - 30 * slow_down(life), 1 - phase(life, 0.75, 1)
            words = canvas.lettering(signed(floater.amount), FLOATER, GOOD if floater.amount > 0 else BAD)
            left = canvas.blit(words, (rect.right + 18, y), "midright", opacity=opacity).x  # Clear of the table.
            canvas.blit(art.cutout(floater.icon, canvas.px(44)), (left - 22, y), opacity=opacity)


def _panel(canvas: Canvas, rect: FRect, now: Snapshot, seat: Seat, awaited: bool, lit: Lit) -> None:
    hero, player, colour = now.view.heroes[seat], now.players[seat], now.colour(seat)
    canvas.panel(rect, PANEL if hero.alive else SUNKEN)
    header = FRect(rect.x, rect.y, rect.width, 46)
    canvas.panel(header, colour, 12)
    for counter in (counter for whose, counter in lit if whose == seat):
        canvas.panel(_counter_area(rect, counter), DEEP, 12, WHITE)
    canvas.picture(now.emblem(seat), (header.x + 24, header.centery), 26, INK)
    canvas.text(player.name, (header.x + 44, header.centery), INK, NAME, width=200)
    if status := _status(now, seat, awaited) or (player.bot and "robot"):
        canvas.picture(f"icons/{status}", (header.right - 26, header.centery), 34)

    face = (rect.x + 48, rect.y + 96)
    if hero.alive:
        canvas.blit(art.portrait(player.portrait, canvas.px(80), colour), face)
    else:
        canvas.picture("icons/grave", face, 76)
    if hero.knack:
        canvas.blit(art.cutout(art.card_art(hero.knack), canvas.px(38)), (face[0] + 26, face[1] + 28))
    if hero.alive and now.view.rules.is_winded(now.view.world, seat):
        canvas.blit(art.cutout("icons/sleep", canvas.px(38)), (face[0] + 26, face[1] - 28))
    if hero.curses:
        canvas.blit(art.cutout(art.card_art(hero.curses[-1]), canvas.px(38)), (face[0] - 22, face[1] + 28))

    rows = _rows(rect)
    canvas.text(_("Lv"), (rect.x + 226, rows[0]), MUTED, NAME, "center")
    canvas.picture("icons/sword", (rect.x + 224, rows[1]), _TOKEN)
    canvas.picture("icons/cards", (rect.x + 224, rows[2]), _TOKEN)
    for y, amount in zip(rows, (hero.level, now.strengths[seat], len(hero.hand)), strict=True):
        canvas.text(number(amount), (rect.right - 12, y), CREAM, TEXT, "midright")


def _rows(rect: FRect) -> list[float]:
    return [rect.y + 63 + 32 * row for row in range(3)]


def _counter_area(rect: FRect, counter: HeroCounter) -> FRect:
    right, row = divmod(get_args(HeroCounter).index(counter), 3)
    return FRect(rect.x + (202 if right else 84), _rows(rect)[row] - 20, 94 if right else 120, 40)


def _counters(
    canvas: Canvas, rect: FRect, now: Snapshot, seat: Seat, flip: tuple[range, float], moves_a_turn: int
) -> None:
    hero, x, rows = now.view.heroes[seat], rect.x + 104, _rows(rect)
    _tokens(canvas, (x, rows[0]), "heart", "heart_lost", hero.health, now.view.full_health, flip)
    _tokens(canvas, (x, rows[1]), "boot", "boot_spent", hero.moves, max(hero.moves, moves_a_turn))
    canvas.picture("icons/coin", (x, rows[2]), _TOKEN)
    canvas.text(str(hero.gold), (x + 17, rows[2]), GOLD, NAME, width=88)


def _belongings(canvas: Canvas, rect: FRect, now: Snapshot, seat: Seat) -> None:
    """Draw a hero's race, class and gear, where the rule set has no tokens to show."""
    pictures = [*now.kit(seat).pins, *map(art.card_art, now.view.in_use(seat))]
    for index, name in enumerate(pictures[:9]):
        canvas.blit(art.cutout(name, canvas.px(28)), (rect.x + 108 + index % 3 * 35, _rows(rect)[index // 3]))


def _status(now: Snapshot, seat: Seat, awaited: bool) -> str | None:
    """The icon, if any, for a hero who is paid to stay out or, when several are asked, is awaited or has answered."""
    view = now.view
    if view.battle and any(truce.seat == seat for truce in view.battle.truces):
        return "coin"
    if isinstance(view.step, LastChance | Bids) and view.battle and seat != view.battle.fighter:
        answered = view.step.passed if isinstance(view.step, LastChance) else [bid.seat for bid in view.step.bids]
        return "hourglass" if awaited else "check" if seat in answered else None
    return None


def _flip(beat: Beat | None, seat: Seat) -> tuple[range, float]:
    """The health tokens that are turning over, and how far they have got."""
    if beat and isinstance(event := beat.event, ev.HealthChanged) and event.seat == seat:
        return range(*sorted((event.old, event.new))), beat.progress
    return range(0), 1


def _tokens(
    canvas: Canvas,
    at: tuple[float, float],
    full: str,
    spent: str,
    count: int,
    most: int,
    flip: tuple[range, float] = (range(0), 1),
) -> None:
    pitch = min(_TOKEN, 80 / max(1, most - 1))
    for index in range(most):
        turning = index in flip[0]
        face_up = (index < count) != (turning and flip[1] < 0.5)
        image = art.picture(f"icons/{full if face_up else spent}", canvas.px(_TOKEN))
        zoom, turn = (1 + 1.2 * arch(flip[1]), math.cos(flip[1] * math.pi)) if turning else (1, 1)
        canvas.blit(image, (at[0] + index * pitch, at[1]), zoom=zoom, turn=turn)
