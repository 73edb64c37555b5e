"""Game controllers."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field

import pygame
from pygame import Vector2
from pygame._sdl2 import controller

from game.ui.input.intents import Device, Intent, Kind, Verb

_BUTTONS = {
    pygame.CONTROLLER_BUTTON_A: Verb.CONFIRM,
    pygame.CONTROLLER_BUTTON_B: Verb.BACK,
    pygame.CONTROLLER_BUTTON_X: Verb.ACTIONS,
    pygame.CONTROLLER_BUTTON_Y: Verb.SHEET,
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: Verb.PREVIOUS_CARD,
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: Verb.NEXT_CARD,
    pygame.CONTROLLER_BUTTON_START: Verb.MENU,
}
_DPAD = {
    pygame.CONTROLLER_BUTTON_DPAD_UP: (0, -1),
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: (0, 1),
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: (-1, 0),
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: (1, 0),
}
_STICK_AXES = (pygame.CONTROLLER_AXIS_LEFTX, pygame.CONTROLLER_AXIS_LEFTY)
_FULL_TILT = 32768
# A stick must come well back before it counts again, or one that trembles at the threshold would repeat.
_PUSHED, _RELEASED = 0.6, 0.35
_FIRST_REPEAT, _REPEAT = 0.4, 0.14


@dataclass
class _Pad:
    handle: controller.Controller
    """Its events stop if this is dropped."""
    device: Device
    stick: Vector2 = field(default_factory=Vector2)
    stick_pushed: bool = False
    held: Vector2 | None = None
    repeat_in: float = 0

    def hold(self, direction: tuple[float, float]) -> Intent:
        self.held, self.repeat_in = Vector2(direction), _FIRST_REPEAT
        return Intent(Verb.STEP, self.device, self.held)


class Pads:
    def __init__(self) -> None:
        controller.init()
        self._pads: dict[int, _Pad] = {}
        self._rescan()

    def translate(self, event: pygame.Event) -> Iterator[Intent]:
        if event.type in (pygame.CONTROLLERDEVICEADDED, pygame.CONTROLLERDEVICEREMOVED):
            yield from self._rescan()
        elif (pad := self._pads.get(getattr(event, "instance_id", -1))) is None:
            return
        elif event.type == pygame.CONTROLLERBUTTONDOWN and event.button in _BUTTONS:
            yield Intent(_BUTTONS[event.button], pad.device)
        elif event.type == pygame.CONTROLLERBUTTONDOWN and event.button in _DPAD:
            yield pad.hold(_DPAD[event.button])
        elif event.type == pygame.CONTROLLERBUTTONUP and event.button in _DPAD:
            pad.held = None
        elif event.type == pygame.CONTROLLERAXISMOTION and event.axis in _STICK_AXES:
            pad.stick[_STICK_AXES.index(event.axis)] = event.value / _FULL_TILT
            yield from _tilted(pad)

    def repeats(self, seconds: float) -> Iterator[Intent]:
        for pad in self._pads.values():
            pad.repeat_in -= seconds
            if pad.held and pad.repeat_in <= 0:
                pad.repeat_in = _REPEAT
                yield Intent(Verb.STEP, pad.device, pad.held)

    def close(self) -> None:
        self._pads.clear()
        controller.quit()

    def _rescan(self) -> list[Intent]:
        """SDL can lose or double its notices of plugging, so each is taken only as a cue to look again."""
        before, self._pads = self._pads, {}
        for index in filter(controller.is_controller, range(controller.get_count())):
            with suppress(pygame.error):  # Unplugged again already.
                name = pygame.Joystick(index).get_instance_id()
                self._pads[name] = before.get(name) or _Pad(controller.Controller(index), Device(Kind.PAD, name))
        return [Intent(Verb.UNPLUGGED, pad.device) for name, pad in before.items() if name not in self._pads]


def _tilted(pad: _Pad) -> Iterator[Intent]:
    x, y = pad.stick
    if not pad.stick_pushed and pad.stick.length() > _PUSHED:
        pad.stick_pushed = True
        yield pad.hold((x / abs(x), 0) if abs(x) > abs(y) else (0, y / abs(y)))
    elif pad.stick_pushed and pad.stick.length() < _RELEASED:
        pad.stick_pushed, pad.held = False, None
