"""A screen that the app itself puts over the scene. The scene's clock stops, and it gets no presses."""

from abc import ABC, abstractmethod

from game.ui.input.intents import Intent
from game.ui.paint.canvas import Canvas


class Overlay(ABC):
    open = True

    @abstractmethod
    def handle(self, intent: Intent) -> None:
        """Handle an intent. Unlike a scene, an overlay also gets the keys and buttons that have no job."""

    def update(self, seconds: float) -> None:  # noqa: B027 (a still overlay needs none)
        pass

    @abstractmethod
    def draw(self, canvas: Canvas) -> None: ...
