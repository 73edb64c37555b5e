"""The events that only Quest has."""

from game.rules.core.actions import Target
from game.rules.core.data import CardId, Position, Seat
from game.rules.core.events import Event


class RoomLaid(Event):
    at: Position
    room: str


class DungeonComplete(Event):
    """The last room is laid, and the unexplored exits have become walls."""


class Searched(Event):
    seat: Seat
    at: Position
    roll: int
    bonus: int
    ambush: bool
    gold: int
    treasures: int


class DealMade(Event):
    seat: Seat
    room: str


class Rested(Event):
    seat: Seat


class PilePickedUp(Event):
    seat: Seat
    items: tuple[CardId, ...]
    gold: int


class MonsterDieRolled(Event):
    colour: int


class MonsterLured(Event):
    monster: CardId
    path: tuple[Position, ...]


class DoomChanged(Event):
    old: int
    new: int
    cause: str


class ThreatDrawn(Event):
    card: CardId


class ThreatSpilled(Event):
    """The threat row was too long, and lost its oldest card."""

    card: CardId


class ThreatPlayed(Event):
    card: CardId
    target: Target


class HunterWoke(Event):
    monster: CardId


class KnackChosen(Event):
    seat: Seat
    card: CardId


class MoveLent(Event):
    seat: Seat
    to: Seat


class SchemeStruck(Event):
    """The Boss's scheme acts, after a round."""

    boss: CardId


class CrownBroken(Event):
    boss: CardId
    left: int
    """How many Crowns are still whole."""


class LastStandBegan(Event):
    seat: Seat
    """The champion."""
    boss: CardId


class DuelEnded(Event):
    seat: Seat
    won: bool
    dice: int
    """The dice that the Boss gains by it."""


class LastStandEnded(Event):
    seat: Seat
    boss: CardId
    won: bool
