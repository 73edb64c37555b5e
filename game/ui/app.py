"""The scene loop: device events become intents, time passes, and the scene is drawn."""

import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import pygame
from msgspec.structs import replace

from game.table import storage
from game.table.settings.settings_file import SettingsFile
from game.text import language
from game.ui import curtain
from game.ui.input import key_places
from game.ui.input.desk import Keyboard, Mouse
from game.ui.input.focus import Focus
from game.ui.input.hardware import is_axis
from game.ui.input.intents import MOUSE, Device, Intent, Kind, Verb
from game.ui.input.pads import Pads, Rumble
from game.ui.input.shortcuts import Shortcut
from game.ui.menus import unwritten_words
from game.ui.menus.stick_lesson import StickLesson
from game.ui.paint import heap, layer
from game.ui.paint.canvas import Canvas
from game.ui.paint.store import pictures
from game.ui.paint.theme import text_zoom
from game.ui.sound import Speaker
from game.ui.spare_time import SpareTime
from game.ui.widgets import hints
from game.ui.widgets.overlay import Overlay
from game.ui.widgets.toasts import Toasts
from game.ui.window import Window, WindowSettings

FRAME_RATE = 60
RESTING_RATE = 30
REST_AFTER = 1.0
"""Seconds that a scene must wait, with nothing touched, before the frame rate drops."""
LONGEST_FRAME = 0.1
"""The most seconds that one frame counts for, after a stall such as a dragged window."""


class Scene(ABC):
    fades_in = False
    """Whether the scene has so many pictures that they are made behind a fade."""
    resting_poses = 7.5
    """How many times a second the scene is drawn while it rests in one pose."""
    has_own_letters = False
    """Whether the scene shows letters to pick from while text is typed."""

    def __init__(self, app: "App") -> None:
        self.app = app
        self.focus = Focus()

    def heeds(self, intent: Intent) -> bool:
        """Whether a pad's tilt or held direction counts. A worn stick must not take the cursor from what is in use."""
        return intent.verb is not Verb.PAN and (intent.device == self.app.device or not intent.repeated)

    def handle(self, intent: Intent) -> None:
        if self.focus.handle(intent):
            self.app.speaker.play("select")

    def close_window(self) -> None:
        """Answer the window's close button, or the system's shortcut for it."""
        self.app.quit()

    def reword(self) -> None:  # noqa: B027
        """Drop or renew the words that are kept from frame to frame, since the language has changed."""

    def update(self, seconds: float) -> None:  # noqa: B027 (a still scene needs none)
        pass

    @abstractmethod
    def draw(self, canvas: Canvas) -> None: ...

    def pictures(self, canvas: Canvas) -> Iterable[object]:
        """Make the pictures that the scene will soon need, one at a time."""
        return ()

    def look_ahead(self, canvas: Canvas, seconds: float) -> None:  # noqa: B027
        """Spend about this much of a quick frame on pictures that may be needed later."""

    @property
    def moment(self) -> str | None:
        """The name of what is on screen, when it would make a good picture."""
        return None

    @property
    def typing(self) -> bool:
        """Whether text is being typed. Letter keys then give TYPE, and Backspace gives ERASE."""
        return False

    @property
    def waiting(self) -> bool:
        """Whether nothing but bobbing goes on until somebody presses something."""
        return False

    @property
    def resting_pose(self) -> object:
        """All that a waiting scene's picture depends on besides slight bobbing, or None if more than that moves."""
        return None

    @property
    def music(self) -> str | None:
        return "dungeon"


class App:
    scene: Scene

    def __init__(self, launch: WindowSettings, allow_unseen: bool = False) -> None:
        """Open the window and the devices. What `launch` asks for holds for this run, and is not saved."""
        heap.tune()
        self.window = Window(launch, allow_unseen)
        self.speaker = Speaker(launch.mute, put_off=0.5)
        self.running = True
        self._closing = False
        self.clock = 0.0
        """Seconds since the start, for things that bob and pulse."""
        self.device: Device = MOUSE
        """The device last used, whose buttons the hints name."""
        self.overlay: Overlay | None = None
        self.recover: Callable[[Exception], None] | None = None
        """What `guard` hands an unexpected error to. It shows another scene, or raises."""
        self.flowing = False
        """Whether the frame being drawn will be followed at once by another, so that work may be left for that."""
        self._waited = self._busy = 0.0
        self._spare_time = SpareTime()
        self._fading = False
        self._pointing = True
        """Whether the mouse has been used since any pad was."""
        self._toasts = Toasts()
        self._on_show: object = None
        self._timer = pygame.Clock()
        self._settings_file = SettingsFile(self.notify)
        self._scribe = ThreadPoolExecutor(1)
        """Writes the settings, so that an earlier change never lands on top of a later one."""
        self._speak(launch.language or _system_language())  # Trouble with the settings is told in this one.
        self.settings = self._settings_file.load().migrated(key_places.places())
        self._speak(launch.language or self.settings.language or language.present().code)
        self._mouse, self._keyboard, self._pads = Mouse(), Keyboard(), Pads(self.settings)
        self.window.set_fullscreen(launch.fullscreen or self.settings.fullscreen)
        self._apply_settings()

    @property
    def pads(self) -> list[Device]:
        """The pads plugged in now. No PLUGGED comes for one that was there at the start."""
        return self._pads.devices

    @property
    def resting(self) -> bool:
        return self._waited > REST_AFTER

    @property
    def frame_rate(self) -> int:
        return RESTING_RATE if self.resting or self.window.minimised else FRAME_RATE

    def show(self, scene: Scene) -> None:
        if sitting := getattr(scene, "sitting", None):
            from game.ui.paint import pack_art  # It needs the rules, and the title screen comes up without them.

            pack_art.use(sitting.game.options, saved=bool(sitting.people))
        layer.release_all()
        self._fading = scene.fades_in
        self.scene = scene

    def quit(self) -> None:
        self.running = False

    def change_settings(self, **changes: object) -> None:
        self.settings = replace(self.settings, **changes)
        if "fullscreen" in changes:
            self.window.set_fullscreen(self.settings.fullscreen)
        if "language" in changes:
            self._speak(self.settings.language or _system_language())
            self.reword()
        self._apply_settings()
        self._scribe.submit(self._settings_file.save, self.settings).result()

    def remember_tip(self, idea: str) -> None:
        """Note that a tip has been read. This comes in the midst of play, so the frame does not wait for the disk."""
        self.settings = replace(self.settings, tips_seen=(*self.settings.tips_seen, idea))
        self._scribe.submit(self._settings_file.save, self.settings)

    def reword(self) -> None:
        """Show everything anew in the present language."""
        pictures.clear()
        layer.release_all()
        self._toasts, self._on_show = Toasts(), None
        if hasattr(self, "scene"):
            self.scene.reword()

    def toggle_fullscreen(self) -> None:
        if self.window.has_desktop:
            self.change_settings(fullscreen=not self.window.fullscreen)

    def notify(self, words: str) -> None:
        self._toasts.add(words)

    def is_stranger(self, device: Device) -> bool:
        """Whether the device is a stick that is plugged in, and whose buttons are not known."""
        return self._pads.stranger(device) is not None

    def rumble(self, device: Device, kind: Rumble) -> None:
        self._pads.rumble(device, kind)

    def run(self) -> None:
        for seconds in self.frame_times():
            with self.guard():
                self.play(seconds)

    def play(self, seconds: float) -> None:
        """Play one frame, and any fade before it at the frame rate."""
        for _ in self.play_frame(seconds):
            self._timer.tick(FRAME_RATE)

    def play_frame(self, seconds: float) -> Iterator[None]:
        """Advance and draw. Before a scene's first picture, this yields after each frame of the fade to it."""
        self.advance(seconds)
        if self.window.minimised:
            self._on_show = None
            return
        if self._fading:
            self._fading = False
            yield from curtain.fade(self.window, self.scene.pictures(self.window.canvas()), self.scene.draw)
        canvas = self.window.canvas()
        if (pose := self._resting_pose(canvas)) is None or pose != self._on_show:
            self.flowing = not self.resting
            try:
                self.draw()
            finally:
                self.flowing = False
            self._on_show = pose
            self._spare_time.note(self._busy)
        if spare := self._spare_time.after(self._busy):
            self.scene.look_ahead(canvas, spare)

    def _resting_pose(self, canvas: Canvas) -> object:
        """All that the window shows, or None. Left alone, things bob by so little that most frames are skipped."""
        pose = self.resting and not (self.overlay or self._toasts.showing) and self.scene.resting_pose
        return (pose, canvas.easel, canvas.rect, int(self.clock * self.scene.resting_poses)) if pose else None

    @contextmanager
    def guard(self) -> Iterator[None]:
        try:
            yield
        except Exception as error:
            if self.recover is None:
                raise
            self.overlay = None
            self.recover(error)

    def frame_times(self, fixed_step: float | None = None) -> Iterator[float]:
        """The time that passes in each frame, until the app quits. With a fixed step there is no waiting."""
        self._timer.tick()
        while self.running:
            yield fixed_step or min(self._timer.tick(self.frame_rate) / 1000, LONGEST_FRAME)

    def advance(self, seconds: float) -> None:
        began = time.perf_counter()
        self._waited = self._waited + seconds if self.scene.waiting else 0
        for intent in self._intents(seconds):
            if self._counts(intent):
                self._waited = 0
                self._deliver(intent)
        if self._closing:
            self._closing = False
            self.scene.close_window()
        if self.window.follow_the_system(seconds):
            self.change_settings(fullscreen=self.window.fullscreen)
        for words in unwritten_words.news():
            self.notify(words)
        if not self.window.minimised:
            self.clock += seconds
            self._toasts.update(seconds)
            (self.overlay or self.scene).update(seconds)
        self._drop_closed_overlay()
        self.window.set_typing(self._typing, self.scene.has_own_letters)
        self.window.show_pointer(self._pointing)
        self.speaker.follow_devices(self.resting)
        self.speaker.play_music(None if self.window.minimised else self.scene.music)
        self._busy = time.perf_counter() - began

    def draw(self) -> Canvas:
        began, canvas = time.perf_counter(), self.window.canvas()
        with canvas.easel.frame():
            self.scene.draw(canvas)
            if self.overlay:
                self.overlay.draw(canvas)
            self._toasts.draw(canvas.zoomed(text_zoom(self.settings.larger_text)))
        self._busy += time.perf_counter() - began
        self.window.flip()
        self.speaker.go_ahead()
        return canvas

    def close(self) -> None:
        self.speaker.wait()
        self._scribe.shutdown()
        self._pads.close()
        self.window.close()
        language.use(language.Language())  # What the command line goes on to print is in English.

    @property
    def _typing(self) -> bool:
        return self.scene.typing and not self.overlay

    def _speak(self, code: str) -> None:
        if code != language.present().code:
            language.use(language.named(code, storage.home() / "cache"))

    def _apply_settings(self) -> None:
        self.speaker.set_volumes(self.settings.effects_volume, self.settings.music_volume)
        self._pads.use(self.settings)
        hints.use(self.settings.bindings)

    def _intents(self, seconds: float) -> Iterator[Intent]:
        """The frame's intents. The pads are read first, since the keys that echo them must be known."""
        events = pygame.event.get()
        for event in events:
            self._pads.read(event)
            if event.type == pygame.WINDOWFOCUSLOST:
                self._pads.let_go()
        of_the_pads = self._pads.intents(seconds)
        for event in self._pads.echoes.sift(events):
            of_the_mouse = self._mouse.translate(event, self.window.units_a_point)
            match of_the_mouse or self._keyboard.translate(event, self.settings.bindings.keys, self._typing):
                case Intent() as intent:
                    yield intent
                case Shortcut() as shortcut:
                    self._take_shortcut(shortcut)
                case None:
                    self._note(event)
        self._mouse.tick(seconds)
        yield from self._keyboard.tick(seconds)
        yield from of_the_pads

    def _take_shortcut(self, shortcut: Shortcut) -> None:
        match shortcut:
            case Shortcut.FULL_SCREEN:
                self.toggle_fullscreen()
            case Shortcut.LEAVE_FULL_SCREEN if self.window.fullscreen_by_request:
                self.toggle_fullscreen()
            case Shortcut.MINIMISE:
                self.window.minimise()
            case Shortcut.QUIT:
                self._closing = True

    def _note(self, event: pygame.Event) -> None:
        """Take note of an event that is nobody's press."""
        self.window.read(event)
        self.speaker.read(event)
        match event.type:
            case pygame.QUIT | pygame.WINDOWCLOSE:  # One click sends both.
                self._closing = True
            case pygame.WINDOWFOCUSLOST:  # The release may go to another window.
                self._mouse.let_go()
                self._keyboard.let_go()
            case pygame.KEYMAPCHANGED:
                hints.use(self.settings.bindings)
                layer.release_all()
                self._on_show = None

    def _counts(self, intent: Intent) -> bool:
        """Whether somebody who can see the game means this intent."""
        if intent.verb in (Verb.PLUGGED, Verb.UNPLUGGED):
            return True
        if self.window.minimised:  # Pads are heard in the background too.
            return False
        if is_axis(intent.control) and not self.overlay:  # Pedals and tilt sensors are unknown sticks too.
            return False
        if intent.verb is Verb.POINT:
            return self.device == MOUSE or (self._mouse.stirred and not self.window.changing)
        return not intent.may_be_drift or (intent.verb is not Verb.PAN if self.overlay else self.scene.heeds(intent))

    def _deliver(self, intent: Intent) -> None:
        plugging = intent.verb in (Verb.PLUGGED, Verb.UNPLUGGED)
        if not (plugging or intent.device.kind is Kind.KEYBOARD):
            self._pointing = intent.device == MOUSE
        if plugging:
            if intent.device == self.device:
                self.device, self._pointing = MOUSE, True
            self.scene.handle(intent)
        elif self.overlay:
            self.overlay.handle(intent)
            self._drop_closed_overlay()
        elif stick := self._pads.stranger(intent.device):
            self.overlay = StickLesson(self, stick)
        elif intent.verb is not Verb.UNBOUND:
            self.device = intent.device
            self.scene.handle(intent)

    def _drop_closed_overlay(self) -> None:
        if self.overlay and not self.overlay.open:
            self.overlay = None
            self._keyboard.let_go()
            self._pads.let_go()


def _system_language() -> str:
    """The first of the languages that the system prefers which we have."""
    wanted = ((f"{it['language']}_{it['country']}", it["language"]) for it in pygame.system.get_pref_locales())
    return next((code for codes in wanted for code in codes if code in language.offered()), language.ENGLISH)
