"""The mouse and the keyboard."""

from collections.abc import Iterator

import pygame
from pygame import Vector2

from game.table.settings.bindings import DEFAULT_KEYS, SAME_KEY, KeyMap, job_of
from game.ui.input.intents import DIRECTIONS, KEYBOARD, MOUSE, Drag, Intent, Verb, intent_for
from game.ui.input.repeat import Repeater

_DRAG_STARTS_AT = 24
_WHEEL_NOTCH = 90
_GESTURE_LINGERS = 0.3
"""Seconds for which a scroll still counts as a trackpad's, since one now and then moves by a whole notch."""
_FIXED_WHILE_TYPING = ("return", "keypad enter", "escape", *DIRECTIONS)
"""The keys that keep their usual jobs during typing, since remapping may have given those to letters."""
_SHORTCUTS = pygame.KMOD_LALT | pygame.KMOD_GUI


class Keyboard:
    def __init__(self) -> None:
        self._repeater = Repeater()

    def translate(self, event: pygame.Event, keys: KeyMap, typing: bool) -> Intent | None:
        # Only a key with a place on the keyboard can be held: no release follows one that a program posts.
        place = getattr(event, "scancode", 0)
        match event.type:
            case pygame.TEXTINPUT if typing:
                return Intent(Verb.TYPE, KEYBOARD, text=event.text)
            case pygame.KEYDOWN if not event.mod & _SHORTCUTS:
                name = pygame.key.name(event.key, use_compat=False).lower()
                intent = _meaning(SAME_KEY.get(name, name), keys, typing)
                if intent and intent.verb in (Verb.STEP, Verb.ERASE) and place:
                    self._repeater.hold(place, intent)
                return intent
            case pygame.KEYUP:
                self._repeater.release(place)
        return None

    def tick(self, seconds: float) -> Iterator[Intent]:
        return self._repeater.tick(seconds)

    def let_go(self) -> None:
        self._repeater.release_all()


def _meaning(key: str, keys: KeyMap, typing: bool) -> Intent | None:
    if typing and key in _FIXED_WHILE_TYPING:
        keys = DEFAULT_KEYS
    elif typing and key == "backspace":
        return Intent(Verb.ERASE, KEYBOARD, control=key)
    elif typing and (len(key) == 1 or key == "space" or key.startswith("keypad")):
        return None
    return intent_for(job_of(keys, key), KEYBOARD, key)


class Mouse:
    def __init__(self) -> None:
        self._at: Vector2 | None = None
        self._pressed_at: Vector2 | None = None
        self._dragging = False
        self._gesture_left = 0.0
        self._notches = 0.0

    def translate(self, event: pygame.Event, units_a_point: float) -> Intent | None:
        match event.type:
            case pygame.MOUSEWHEEL:
                return self._scrolled(getattr(event, "precise_x", event.x), getattr(event, "precise_y", event.y))
            case pygame.MOUSEMOTION:
                return self._moved(Vector2(event.pos) * units_a_point, Vector2(event.rel) * units_a_point)
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_RIGHT:
                return Intent(Verb.BACK, MOUSE)
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                self._pressed_at = Vector2(event.pos) * units_a_point
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                clicked, dragged = self._pressed_at, self._dragging
                self.let_go()
                if dragged:
                    return Intent(Verb.DROP, MOUSE, Vector2(event.pos) * units_a_point)
                return None if clicked is None else Intent(Verb.CONFIRM, MOUSE, clicked)
        return None

    def tick(self, seconds: float) -> None:
        self._gesture_left -= seconds

    def let_go(self) -> None:
        self._pressed_at, self._dragging = None, False

    def _moved(self, at: Vector2, by: Vector2) -> Intent:
        self._at = at
        if self._pressed_at is not None and (self._dragging or self._pressed_at.distance_to(at) > _DRAG_STARTS_AT):
            self._dragging = True
            return Intent(Verb.PAN, MOUSE, -by, drag=Drag(self._pressed_at, at))
        return Intent(Verb.POINT, MOUSE, at)

    def _scrolled(self, across: float, up: float) -> Intent | None:
        if not pygame.key.get_mods() & pygame.KMOD_CTRL and (across or up % 1 or self._gesture_left > 0):
            self._gesture_left = _GESTURE_LINGERS
            return Intent(Verb.PAN, MOUSE, Vector2(across, -up) * _WHEEL_NOTCH)
        self._notches = up + (self._notches if self._notches * up >= 0 else 0)
        if abs(self._notches) < 1:
            return None
        self._notches = 0
        return Intent(Verb.ZOOM_IN if up > 0 else Verb.ZOOM_OUT, MOUSE, self._at)
