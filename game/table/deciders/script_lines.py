"""What a script is written in: its decisions, and the chapters that are told with them."""

from typing import Literal, NamedTuple

from game.rules.core.actions import Action
from game.rules.core.data import CardId, Position, Seat

HeroCounter = Literal["hearts", "moves", "gold", "level", "strength", "cards"]


class Chapter(NamedTuple):
    """The name of a caption, and what it points out."""

    name: str
    counters: tuple[tuple[Seat, HeroCounter], ...] = ()
    cards: tuple[CardId, ...] = ()
    monster: CardId | None = None
    room: Position | None = None
    pace: float = 0.6
    """The speed of the animation under it."""


class ScriptLine(NamedTuple):
    seat: Seat
    action: Action
    chapters: tuple[Chapter, ...] = ()
    """What there is to say about it."""
