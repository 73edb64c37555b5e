"""A game's decisions, written down beforehand."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from game.rules.core.actions import Action, Done, Pass
from game.rules.core.data import CardId, Position, Seat
from game.rules.game import Decision, Game

HeroCounter = Literal["hearts", "moves", "gold", "level", "strength", "cards"]


class Chapter(NamedTuple):
    """The name of a caption, and what it points out."""

    name: str
    counters: tuple[tuple[Seat, HeroCounter], ...] = ()
    cards: tuple[CardId, ...] = ()
    monster: CardId | None = None
    room: Position | None = None
    pace: float = 0.6
    """Of the animation under it."""


class ScriptLine(NamedTuple):
    seat: Seat
    action: Action
    chapters: tuple[Chapter, ...] = ()
    """What there is to say about it."""


class Script:
    """It lists only the decisions that matter. Whoever is asked something in between lets it pass."""

    def __init__(self, lines: Sequence[ScriptLine]) -> None:
        self._lines = list(lines)

    @property
    def finished(self) -> bool:
        return not self._lines

    def due(self, game: Game) -> ScriptLine | None:
        line = self._lines[0] if self._lines else None
        return line if line and line.seat in game.waiting and game.why_not(line.seat, line.action) is None else None

    def expects(self, game: Game, seat: Seat, action: Action) -> bool:
        line = self.due(game)
        return line is not None and (line.seat, line.action) == (seat, action)

    def filler(self, game: Game) -> Decision | None:
        """None if the game has left the script."""
        ways = (Decision(seat, action) for seat in game.waiting for action in (Pass(), Done()))
        return next((way for way in ways if game.why_not(way.seat, way.action) is None), None)

    def note(self, seat: Seat, action: Action) -> None:
        if self._lines and self._lines[0][:2] == (seat, action):
            del self._lines[0]
