"""The mouse and the keyboard."""

import pygame
from pygame import Vector2

from game.ui.input.intents import KEYBOARD, MOUSE, Intent, Verb

_STEPS = {
    **dict.fromkeys((pygame.K_UP, pygame.K_w), (0, -1)),
    **dict.fromkeys((pygame.K_DOWN, pygame.K_s), (0, 1)),
    **dict.fromkeys((pygame.K_LEFT, pygame.K_a), (-1, 0)),
    **dict.fromkeys((pygame.K_RIGHT, pygame.K_d), (1, 0)),
}
_KEYS = {
    **dict.fromkeys((pygame.K_RETURN, pygame.K_KP_ENTER, pygame.K_SPACE), Verb.CONFIRM),
    **dict.fromkeys((pygame.K_ESCAPE, pygame.K_BACKSPACE), Verb.BACK),
    pygame.K_TAB: Verb.ACTIONS,
    pygame.K_q: Verb.PREVIOUS_CARD,
    pygame.K_e: Verb.NEXT_CARD,
    pygame.K_h: Verb.SHEET,
    pygame.K_p: Verb.MENU,
}
_DRAG_STARTS_AT = 24
_WHEEL_NOTCH = 90


class Desk:
    def __init__(self) -> None:
        self._pressed_at: Vector2 | None = None
        self._dragging = False

    def translate(self, event: pygame.Event, units_a_point: float) -> Intent | None:
        match event.type:
            case pygame.KEYDOWN if event.key in _STEPS:
                return Intent(Verb.STEP, KEYBOARD, Vector2(_STEPS[event.key]))
            case pygame.KEYDOWN if event.key in _KEYS and not event.mod & pygame.KMOD_ALT:
                return Intent(_KEYS[event.key], KEYBOARD)
            case pygame.MOUSEWHEEL:
                return Intent(Verb.PAN, MOUSE, Vector2(event.x, -event.y) * _WHEEL_NOTCH)
            case pygame.MOUSEMOTION:
                return self._moved(Vector2(event.pos) * units_a_point, Vector2(event.rel) * units_a_point)
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_RIGHT:
                return Intent(Verb.BACK, MOUSE)
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                self._pressed_at = Vector2(event.pos) * units_a_point
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                clicked = None if self._dragging else self._pressed_at
                self._pressed_at, self._dragging = None, False
                return None if clicked is None else Intent(Verb.CONFIRM, MOUSE, clicked)
        return None

    def _moved(self, at: Vector2, by: Vector2) -> Intent:
        if self._pressed_at is not None and self._pressed_at.distance_to(at) > _DRAG_STARTS_AT:
            self._dragging = True
        return Intent(Verb.PAN, MOUSE, -by) if self._dragging else Intent(Verb.POINT, MOUSE, at)
