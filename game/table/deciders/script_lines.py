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
    corner: bool = False
    """Whether it points out the corner that has Doom and the Boss."""
    pace: float = 0.8
    """The speed of the animation under it."""
    head_start: float = 0.55
    """The share of its reading time that goes by before its action starts."""


class ScriptLine(NamedTuple):
    seat: Seat
    action: Action
    chapters: tuple[Chapter, ...] = ()
    """What there is to say about it."""


def line(seat: Seat, action: Action, *chapters: Chapter) -> ScriptLine:
    return ScriptLine(seat, action, chapters)
