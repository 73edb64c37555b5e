"""A waiting player's look through their own cards, under their own plate."""

from dataclasses import dataclass

from pygame import FRect

from game.rules.core.data import CardId, Seat
from game.text.language import _
from game.ui import widgets
from game.ui.paint import cards
from game.ui.paint.canvas import Canvas
from game.ui.paint.theme import CREAM, INK
from game.ui.play.playback.snapshot import Snapshot
from game.ui.play.world.layout import Layout

_SECONDS_SHOWN = 6.0


@dataclass
class _Peek:
    index: int
    age: float = 0


class Peeks:
    """The open peeks, by seat. With hidden hands there is a `PrivateLook` instead."""

    def __init__(self) -> None:
        self._open: dict[Seat, _Peek] = {}

    def __contains__(self, seat: Seat) -> bool:
        return seat in self._open

    def leaf(self, seat: Seat, by: int) -> None:
        self._open[seat] = _Peek(self._open[seat].index + by if seat in self._open else 0)

    def close(self, seat: Seat) -> bool:
        return self._open.pop(seat, None) is not None

    def update(self, seconds: float) -> None:
        for peek in self._open.values():
            peek.age += seconds
        self._open = {seat: peek for seat, peek in self._open.items() if peek.age < _SECONDS_SHOWN}

    def draw(self, canvas: Canvas, layout: Layout, now: Snapshot) -> None:
        for seat, peek in sorted(self._open.items()):
            x = max(layout.seat(seat).centerx, cards.WIDTH / 2 + 16)
            if not (owned := _owned(now, seat)):
                widgets.notice(canvas, _("No cards."), (x, layout.stage.y), CREAM)
                continue
            card, words = owned[peek.index % len(owned)]
            face = cards.face(now.view.card(card), canvas.scale, joke=False, picture=110)
            rect = FRect(x - cards.WIDTH / 2, layout.stage.y + 28, cards.WIDTH, face.height / canvas.scale)
            canvas.blit(face, rect.center)
            widgets.pill(canvas, words, (x, rect.y - 8), now.colour(seat), INK, now.emblem(seat), tint=INK)


def _owned(now: Snapshot, seat: Seat) -> list[tuple[CardId, str]]:
    """A hero's cards, each with where it is, counted as their panel counts. The newest in the Hand comes first."""
    hero, used = now.view.heroes[seat], now.view.in_use(seat)
    places = (
        (_("Hand: {n} of {count}"), now.hand_of(seat)[::-1]),
        (_("Backpack: {n} of {count}"), tuple(card for card in hero.carried if card not in used)),
        (_("Equipped: {n} of {count}"), (*used, *hero.roles)),
        (_("Curse: {n} of {count}"), hero.curses),
    )
    return [(card, words.format(n=n, count=len(held))) for words, held in places for n, card in enumerate(held, 1)]
