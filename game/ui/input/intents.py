"""What a person means, whichever device they say it with."""

from enum import Enum, auto
from typing import NamedTuple

from pygame import Vector2


class Verb(Enum):
    STEP = auto()
    POINT = auto()
    PAN = auto()
    CONFIRM = auto()
    BACK = auto()
    ACTIONS = auto()
    PREVIOUS_CARD = auto()
    NEXT_CARD = auto()
    SHEET = auto()
    MENU = auto()
    UNPLUGGED = auto()


class Kind(Enum):
    MOUSE = auto()
    KEYBOARD = auto()
    PAD = auto()


class Device(NamedTuple):
    kind: Kind
    pad: int | None = None
    """SDL's instance id, which is the only name that a pad keeps while others come and go."""


MOUSE = Device(Kind.MOUSE)
KEYBOARD = Device(Kind.KEYBOARD)


class Intent(NamedTuple):
    verb: Verb
    device: Device
    vector: Vector2 | None = None
    """A direction for STEP, a distance for PAN, and for the mouse's POINT and CONFIRM a place."""

    @property
    def is_press(self) -> bool:
        return self.verb not in (Verb.POINT, Verb.PAN, Verb.UNPLUGGED)
