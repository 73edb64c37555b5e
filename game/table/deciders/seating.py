"""Who has each seat of a sitting, and who decides for it."""

from msgspec.structs import replace

from game.rules.core.actions import Action
from game.rules.core.data import Seat
from game.rules.game import Game
from game.table.deciders import live
from game.table.deciders.decider import Casting, Decider, RecordStatus
from game.table.deciders.script_lines import ScriptLine
from game.table.players import Player


class Seating:
    """The players and their deciders. Screens ask this about a decider, and never which kind it is."""

    def __init__(self, players: tuple[Player, ...], casting: Casting) -> None:
        self._players = players
        self._casting = casting
        self._deciders = [casting(player) for player in players]

    def __getitem__(self, seat: Seat) -> Decider:
        return self._deciders[seat]

    @property
    def players(self) -> tuple[Player, ...]:
        """The players' names and faces. In a replay, those who played the game."""
        return self._players

    @property
    def people(self) -> tuple[Seat, ...]:
        return tuple(seat for seat, decider in enumerate(self._deciders) if decider.is_person)

    @property
    def improvised(self) -> bool:
        """Whether every seat is free to decide."""
        return all(decider.improvises for decider in self._deciders)

    @property
    def narrated(self) -> bool:
        """Whether the game follows lines, and tells their chapters."""
        return any(decider.narrated for decider in self._deciders)

    @property
    def record_status(self) -> RecordStatus | None:
        """How far the game has come, if it has been played before. Nobody can then take a seat."""
        return next(filter(None, (decider.record_status() for decider in self._deciders)), None)

    def line_due(self, game: Game) -> ScriptLine | None:
        return next(filter(None, (self._deciders[seat].line_due(game) for seat in game.waiting)), None)

    def allows(self, game: Game, seat: Seat, action: Action) -> bool:
        """Whether a seat may choose this. One that does not improvise may choose only its line."""
        line = self.line_due(game)
        return self._deciders[seat].improvises or (line is not None and line[:2] == (seat, action))

    def hand_over(self, seat: Seat, bot: str | None) -> None:
        self._players = tuple(replace(it, bot=bot) if own == seat else it for own, it in enumerate(self._players))
        self._deciders[seat] = self._casting(self._players[seat])

    def improvise(self) -> None:
        """Leave the script: from here people and bots decide for themselves."""
        self._casting = live.cast
        self._deciders = [live.cast(player) for player in self._players]
