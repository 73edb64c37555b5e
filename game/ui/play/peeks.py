"""A waiting player's look through their own cards, beside their seat and out of everyone else's way."""

from dataclasses import dataclass

from pygame import FRect

from game.rules.data import Seat
from game.text.language import _
from game.ui import widgets
from game.ui.paint import cards
from game.ui.paint.canvas import Canvas
from game.ui.paint.theme import CREAM, INK
from game.ui.play.layout import Layout
from game.ui.play.situation import Situation

_SECONDS_SHOWN = 6.0


@dataclass
class _Peek:
    index: int | None
    """None while the others are being asked to look away."""
    age: float = 0


class Peeks:
    def __init__(self) -> None:
        self._open: dict[Seat, _Peek] = {}

    def leaf(self, seat: Seat, by: int, secretive: bool) -> None:
        peek = self._open.get(seat)
        if peek is None:
            self._open[seat] = _Peek(None if secretive else 0)
        else:
            self._open[seat] = _Peek(0 if peek.index is None else peek.index + by)

    def close(self, seat: Seat) -> bool:
        return self._open.pop(seat, None) is not None

    def update(self, seconds: float) -> None:
        for peek in self._open.values():
            peek.age += seconds
        self._open = {seat: peek for seat, peek in self._open.items() if peek.age < _SECONDS_SHOWN}

    def draw(self, canvas: Canvas, layout: Layout, now: Situation) -> None:
        for column, (seat, peek) in enumerate(sorted(self._open.items())):
            x, y = layout.seats.right + cards.WIDTH / 2 + 20 + column * (cards.WIDTH - 16), layout.seat(seat).y
            owned, name = now.cards_of(seat), now.names.hero(seat)
            if peek.index is None or not owned:
                words = _("Everyone but {hero}, look away. Press again to see your cards.") if owned else _("No cards.")
                widgets.notice(
                    canvas,
                    words.format(hero=name),
                    (x, min(max(y, layout.stage.y), layout.hand.y - 160)),
                    CREAM,
                    cards.WIDTH - 60,
                )
                continue
            place = peek.index % len(owned)
            face = cards.face(now.view.card(owned[place]), canvas.scale, joke=False, picture=110)
            rect = FRect(x - cards.WIDTH / 2, y + 30, cards.WIDTH, face.height / canvas.scale)
            rect.y = max(layout.stage.y + 36, min(rect.y, layout.hand.y - rect.height))
            canvas.blit(face, rect.center)
            words = _("Own card {n} of {count}").format(n=place + 1, count=len(owned))
            widgets.pill(canvas, words, (x, rect.y - 8), now.colour(seat), INK, now.emblem(seat), tint=INK)
