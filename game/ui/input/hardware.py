"""One pad or stick: its SDL events become named controls that go down and up."""

from collections.abc import Iterator
from typing import NamedTuple

import pygame
from pygame import Vector2
from pygame._sdl2 import controller

from game.table.settings.bindings import BUTTONS, DPAD
from game.ui.input.families import family_of
from game.ui.input.intents import DIRECTIONS, Device, Kind

_BUTTONS = {
    getattr(pygame, f"CONTROLLER_BUTTON_{name.upper().replace('DP', 'DPAD_')}"): name
    for name in BUTTONS + DPAD
    if not name.endswith("trigger")
}
_TRIGGERS = {pygame.CONTROLLER_AXIS_TRIGGERLEFT: "lefttrigger", pygame.CONTROLLER_AXIS_TRIGGERRIGHT: "righttrigger"}
_LEFT_STICK = (pygame.CONTROLLER_AXIS_LEFTX, pygame.CONTROLLER_AXIS_LEFTY)
_RIGHT_STICK = (pygame.CONTROLLER_AXIS_RIGHTX, pygame.CONTROLLER_AXIS_RIGHTY)
_FULL_TILT = 32768
# A stick must come well back before it counts again, or one that trembles at the threshold would repeat.
_PUSHED, _RELEASED = 0.6, 0.35
_SWUNG = 1.4
"""How much further a stick must lean a new way than the old, so that one held on a diagonal does not zigzag."""
_PAN_DEAD_ZONE = 0.25


class Signal(NamedTuple):
    device: Device
    control: str
    down: bool


class Hardware:
    def __init__(self, index: int) -> None:
        self._joystick = pygame.Joystick(index)
        """The open joystick, whose events stop if it is dropped."""
        self.guid = self._joystick.get_guid()
        self.name = self._joystick.get_name() or ""
        self.device = Device(Kind.PAD, self._joystick.get_instance_id(), family_of(index, self.guid, self.name))
        self._down: set[str] = set()

    def read(self, event: pygame.Event) -> Iterator[Signal]:
        yield from ()

    def settle(self) -> Iterator[Signal]:
        """The signals that can be given only once all of a frame's events are read."""
        yield from ()

    @property
    def pan(self) -> Vector2:
        return Vector2()

    def rumble(self, low: float, high: float, milliseconds: int) -> None:
        self._joystick.rumble(low, high, milliseconds)

    def _set(self, control: str, down: bool) -> Iterator[Signal]:
        if down != (control in self._down):
            self._down ^= {control}
            yield Signal(self.device, control, down)

    def _squeeze(self, control: str, amount: float) -> Iterator[Signal]:
        return self._set(control, amount > (_RELEASED if control in self._down else _PUSHED))


class KnownPad(Hardware):
    """A pad that SDL has a mapping for. Its controls have SDL's names, and the left stick's are "stickup" and so on."""

    def __init__(self, index: int) -> None:
        super().__init__(index)
        self._controller = controller.Controller(index)
        self._left, self._right = Vector2(), Vector2()
        self._leaning: str | None = None

    def read(self, event: pygame.Event) -> Iterator[Signal]:
        match event.type:
            case pygame.CONTROLLERBUTTONDOWN | pygame.CONTROLLERBUTTONUP if event.button in _BUTTONS:
                yield from self._set(_BUTTONS[event.button], event.type == pygame.CONTROLLERBUTTONDOWN)
            case pygame.CONTROLLERAXISMOTION if event.axis in _TRIGGERS:
                yield from self._squeeze(_TRIGGERS[event.axis], event.value / _FULL_TILT)
            case pygame.CONTROLLERAXISMOTION if event.axis in _LEFT_STICK:
                self._left[_LEFT_STICK.index(event.axis)] = event.value / _FULL_TILT
            case pygame.CONTROLLERAXISMOTION if event.axis in _RIGHT_STICK:
                self._right[_RIGHT_STICK.index(event.axis)] = event.value / _FULL_TILT

    def settle(self) -> Iterator[Signal]:
        """Signal the left stick's lean. Its axes come as two events, and between them it seems where it never was."""
        before, self._leaning = self._leaning, self._lean()
        if before and before != self._leaning:
            yield from self._set(f"stick{before}", False)
        if self._leaning:
            yield from self._set(f"stick{self._leaning}", True)

    @property
    def pan(self) -> Vector2:
        tilt = min(1, self._right.length())
        if tilt <= _PAN_DEAD_ZONE:
            return Vector2()
        return self._right.normalize() * (tilt - _PAN_DEAD_ZONE) / (1 - _PAN_DEAD_ZONE)

    def _lean(self) -> str | None:
        along = {name: self._left.dot(way) for name, way in DIRECTIONS.items()}
        most = max(along, key=along.__getitem__)
        held = along[self._leaning] if self._leaning else 0
        if self._left.length() > _PUSHED and along[most] > held * _SWUNG:
            return most
        return self._leaning if held > 0 and self._left.length() > _RELEASED else None


class UnknownStick(Hardware):
    """A stick that SDL has no mapping for. Its controls are numbered: button "b3", axis "-a1", hat "h0up"."""

    def __init__(self, index: int) -> None:
        super().__init__(index)
        self._rests: dict[int, float] = {}

    def read(self, event: pygame.Event) -> Iterator[Signal]:
        match event.type:
            case pygame.JOYBUTTONDOWN | pygame.JOYBUTTONUP:
                yield from self._set(f"b{event.button}", event.type == pygame.JOYBUTTONDOWN)
            case pygame.JOYHATMOTION:
                for name, (x, y) in DIRECTIONS.items():
                    yield from self._set(f"h{event.hat}{name}", Vector2(event.value).dot((x, -y)) > 0)
            case pygame.JOYAXISMOTION:
                # SDL's first word on an axis is where it rests. A trigger rests at one end, which is no press.
                rest = self._rests.setdefault(event.axis, event.value)
                for name, sign in (("-", -1), ("+", 1)):
                    if rest * sign < _PUSHED:
                        yield from self._squeeze(f"{name}a{event.axis}", event.value * sign)


def is_axis(control: str) -> bool:
    return control.startswith(("-a", "+a"))
