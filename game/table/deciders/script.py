"""A game's decisions, written down beforehand, and the seats that follow them."""

from collections.abc import Sequence

from game.rules.core.actions import Action, Done, Pass
from game.rules.core.data import Seat
from game.rules.game import Game
from game.table.deciders.decider import Asking, Decider
from game.table.deciders.script_lines import ScriptLine
from game.table.players import Player


class Script:
    """The decisions that matter, in order. Whoever is asked something in between lets it pass."""

    def __init__(self, lines: Sequence[ScriptLine]) -> None:
        self._lines = list(lines)

    @property
    def finished(self) -> bool:
        return not self._lines

    @property
    def ahead(self) -> Sequence[ScriptLine]:
        return tuple(self._lines)

    def due(self, game: Game) -> ScriptLine | None:
        line = self._lines[0] if self._lines else None
        return line if line and line.seat in game.waiting and game.why_not(line.seat, line.action) is None else None

    def action(self, game: Game, seat: Seat) -> Action | None:
        """A seat's line if it is due, or else a pass if no line is. None if it must wait, or has left the script."""
        if line := self.due(game):
            return line.action if line.seat == seat else None
        return next((way for way in (Pass(), Done()) if game.why_not(seat, way) is None), None)

    def note(self, seat: Seat, action: Action) -> None:
        if self._lines and self._lines[0][:2] == (seat, action):
            del self._lines[0]

    def cast(self, player: Player) -> Decider:
        return _Actor(self) if player.bot else _GuidedPerson(self)


class _Actor(Decider):
    """A seat that the script plays."""

    improvises = False
    narrated = True

    def __init__(self, script: Script) -> None:
        self._script = script

    def action(self, asking: Asking) -> Action | None:
        return self._script.action(asking.game, asking.seat)

    def note(self, seat: Seat, action: Action) -> None:
        self._script.note(seat, action)

    def line_due(self, game: Game) -> ScriptLine | None:
        return self._script.due(game)

    def lines_ahead(self) -> Sequence[ScriptLine]:
        return self._script.ahead


class _GuidedPerson(_Actor):
    """A person who presses for their own lines, and may do nothing else."""

    is_person = True

    def action(self, asking: Asking) -> Action | None:
        return None if self.line_due(asking.game) else super().action(asking)
