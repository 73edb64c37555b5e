"""The scene loop: device events become intents, time passes, and the scene is drawn."""

from abc import ABC, abstractmethod
from collections.abc import Iterator

import pygame

from game.ui.input.desk import Desk
from game.ui.input.focus import Focus
from game.ui.input.intents import MOUSE, Device, Intent
from game.ui.input.pads import Pads
from game.ui.paint.canvas import Canvas
from game.ui.sound import Speaker
from game.ui.window import Window, WindowSettings

FRAME_RATE = 60
LONGEST_FRAME = 0.1
"""After a stall, such as a dragged window, no more time than this is taken to have passed."""


class Scene(ABC):
    def __init__(self, app: "App") -> None:
        self.app = app
        self.focus = Focus()

    def handle(self, intent: Intent) -> None:
        if self.focus.handle(intent):
            self.app.speaker.play("select")

    def update(self, seconds: float) -> None:  # noqa: B027 (a still scene needs none)
        pass

    @abstractmethod
    def draw(self, canvas: Canvas) -> None: ...

    @property
    def moment(self) -> str | None:
        """The name of what is on screen, when it would make a good picture."""
        return None


class App:
    scene: Scene

    def __init__(self, settings: WindowSettings, allow_unseen: bool = False) -> None:
        self.window = Window(settings, allow_unseen)
        self.speaker = Speaker(settings.mute)
        self.running = True
        self.clock = 0.0
        """Seconds since the start, for things that bob and pulse."""
        self.device: Device = MOUSE
        """The one last used, whose buttons the hints name."""
        self._desk = Desk()
        self._pads = Pads()

    def show(self, scene: Scene) -> None:
        self.scene = scene

    def quit(self) -> None:
        self.running = False

    def run(self) -> None:
        for seconds in self.frame_times():
            self.advance(seconds)
            self.draw()

    def frame_times(self, fixed_step: float | None = None) -> Iterator[float]:
        """The time that passes in each frame, until the app quits. With a fixed step there is no waiting."""
        timer = pygame.Clock()
        while self.running:
            yield fixed_step or min(timer.tick(FRAME_RATE) / 1000, LONGEST_FRAME)

    def advance(self, seconds: float) -> None:
        for intent in self._intents(seconds):
            self.device = intent.device
            self.scene.handle(intent)
        self.clock += seconds
        self.scene.update(seconds)

    def draw(self) -> Canvas:
        canvas = self.window.canvas()
        self.scene.draw(canvas)
        self.window.flip()
        return canvas

    def close(self) -> None:
        self._pads.close()
        self.window.close()

    def _intents(self, seconds: float) -> Iterator[Intent]:
        for event in pygame.event.get():
            if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
                self.quit()
            elif event.type == pygame.KEYDOWN and event.key == pygame.K_F11:
                self.window.toggle_fullscreen()
            elif intent := self._desk.translate(event, self.window.units_a_point):
                yield intent
            else:
                yield from self._pads.translate(event)
        yield from self._pads.repeats(seconds)
