"""The events that Grid adds."""

from typing import Literal

from game.rules.core.data import CardId, Position, Seat
from game.rules.core.events import Event

Obstacle = Literal["wall", "backtrack", "crowd", "rooted"]
"""What keeps a wandering group where it is. The edge is a wall."""


class BoardDealt(Event):
    """Every square has been dealt its face-down card."""


class ExitRolled(Event):
    """The exit has been placed. Each d8 is rolled until it fits the board, so the last of each counts."""

    row_rolls: tuple[int, ...]
    column_rolls: tuple[int, ...]
    at: Position


class MoveRolled(Event):
    seat: Seat
    roll: int


class SquareTurned(Event):
    seat: Seat
    at: Position
    card: CardId


class SquareRefilled(Event):
    at: Position


class EnhancerAttached(Event):
    card: CardId
    monster: CardId


class RoomEntered(Event):
    """A room card's rule has come into force, until the fight ends."""

    card: CardId


class ZoneRuleChanged(RoomEntered):
    """A Dungeon card comes into force, for a whole zone and in place of its last (G20)."""

    zone: str


class RoomLeft(Event):
    card: CardId


class MonsterPlaced(Event):
    """A hero has put a monster from their hand in the room that they left (G11)."""

    seat: Seat
    card: CardId
    at: Position


class WanderRolled(Event):
    """A group's d4: 1 is up, 2 right, 3 down and 4 left. With no obstacle, a `MonsterMoved` follows for each."""

    monsters: tuple[CardId, ...]
    at: Position
    roll: int
    obstacle: Obstacle | None


class GroupsMerged(Event):
    at: Position
    monsters: tuple[CardId, ...]


class PileDropped(Event):
    seat: Seat
    at: Position
    items: tuple[CardId, ...]


class PilePicked(Event):
    seat: Seat
    at: Position
    card: CardId
    discarded: tuple[CardId, ...]


class ExitReached(Event):
    """A hero at level 10 has landed on the exit by an exact roll: the final fight is coming."""

    seat: Seat


class ChainTurned(Event):
    """A card has been turned from the Door deck, in the search for a Boss (G18)."""

    seat: Seat
    card: CardId


class BossesRose(Event):
    """These monsters have become Bosses, of the Boss's level."""

    monsters: tuple[CardId, ...]
