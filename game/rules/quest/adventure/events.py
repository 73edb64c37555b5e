"""The events that only an adventure has. `prop` and `objective` are ids in the box's adventure."""

from game.rules.core.data import CardId, Position, Seat
from game.rules.core.events import Event


class LeverHeld(Event):
    prop: str
    seat: Seat


class LeverReleased(Event):
    prop: str


class GateOpened(Event):
    prop: str


class LoadTaken(Event):
    """An idol is picked up, or a captive is freed or found again."""

    prop: str
    seat: Seat
    first: bool


class LoadCarried(Event):
    """An idol or a captive has come one room along with its bearer."""

    prop: str
    seat: Seat
    start: Position
    end: Position


class LoadHandedOn(Event):
    prop: str
    seat: Seat
    to: Seat


class LoadDropped(Event):
    """An idol or a captive is left behind."""

    prop: str
    seat: Seat
    at: Position


class LoadDelivered(Event):
    """An idol or a captive has reached the Entrance."""

    prop: str
    seat: Seat


class CaptiveCaught(Event):
    """A round has ended with a monster in a freed captive's room."""

    prop: str
    monster: CardId


class ShrinePaid(Event):
    prop: str
    seat: Seat
    gold: int
    due: int
    """What the shrine still wants."""


class WaterRose(Event):
    prop: str


class HeroSoaked(Event):
    """A hero has ended a round under water, and is about to lose a heart."""

    seat: Seat


class GuardWoke(Event):
    prop: str
    monster: CardId


class FoeDismissed(Event):
    prop: str
    monster: CardId


class ObjectiveMet(Event):
    """Its effects follow."""

    objective: str


class ObjectiveFailed(Event):
    objective: str
