"""The rooms that people have pointed at. A pointer lasts a round, and is not saved."""

from typing import NamedTuple

from game.rules.core.data import Position, Seat
from game.rules.game import Game
from game.rules.quest.dungeon.board import Dungeon
from game.rules.quest.survey import QuestSurvey
from game.rules.view import View


class RoomPointer(NamedTuple):
    seat: Seat
    at: Position
    for_help: bool = False
    """Whether it says "Help!", and not "Here!"."""


class Pointers:
    def __init__(self) -> None:
        self._placed: dict[Seat, tuple[RoomPointer, int]] = {}
        """Each seat's pointer with the turn in which it was placed, oldest first."""

    def place(self, game: Game, pointer: RoomPointer) -> None:
        self.remove(pointer.seat)
        self._placed[pointer.seat] = pointer, _turn(game)

    def remove(self, seat: Seat) -> None:
        self._placed.pop(seat, None)

    def standing(self, game: Game) -> list[RoomPointer]:
        return [it for it, turn in self._placed.values() if _turn(game) - turn <= game.options.players]

    def for_bots(self, game: Game) -> RoomPointer | None:
        """The pointer that allies heed: the latest call for help, or else the latest of all."""
        pointers = self.standing(game) if game.world.rules.cooperative else []
        return max(reversed(pointers), key=lambda it: it.for_help, default=None)


def places_to_point_at(view: View) -> list[Position]:
    """The rooms, and where more can be found. Only a dungeon has any."""
    if not isinstance(view.world.state.board, Dungeon):
        return []
    dungeon = QuestSurvey(view)
    return [*dungeon.floor.by_position, *dungeon.unexplored()]


def _turn(game: Game) -> int:
    state = game.world.state
    return state.round * len(state.heroes) + (state.active - state.first) % len(state.heroes)
