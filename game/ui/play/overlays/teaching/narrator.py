"""The one lesson that is on show, as a caption or a tip, and the ideas that have been told."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from pygame import FRect

from game.text.teaching.lessons import IDEAS, Lesson
from game.ui.paint.canvas import Canvas
from game.ui.paint.easing import phase
from game.ui.paint.sticker import Sticker
from game.ui.paint.theme import GOLD
from game.ui.play.overlays.teaching import panels
from game.ui.play.world.layout import Layout

_SECONDS_TO_NOTICE = 1.5
_LETTERS_A_SECOND = 14


def reading_time(lesson: Lesson) -> float:
    return _SECONDS_TO_NOTICE + len(lesson.words) / _LETTERS_A_SECOND


class Narrator:
    def __init__(self, told: Iterable[str], remember: Callable[[str], None]) -> None:
        self.lesson: Lesson | None = None
        """The lesson on show. A task stays up after it is read, until it is done."""
        self.idea: str | None = None
        self.age = 0.0
        self.in_sight = True
        """Whether the lesson can be read. A tip waits while it has no room, or its subject is out of view."""
        self.panel: FRect | None = None
        """Where the lesson was last drawn."""
        self._sticker = Sticker()
        self._told = set(told)
        self._remember = remember
        self._read: set[str] = set()

    def is_new(self, idea: str) -> bool:
        return idea not in self._told

    def count_as_read(self) -> None:
        if self.idea and self.idea not in self._read:
            self._read.add(self.idea)
            self._remember(self.idea)

    def introduce(self, idea: str) -> None:
        self.say(IDEAS[idea])
        self.idea = idea
        self._told.add(idea)

    def say(self, lesson: Lesson) -> None:
        """Show a lesson in place of the one on show."""
        self.withdraw()
        self.lesson = lesson

    def withdraw(self) -> None:
        """Take the lesson away before its time. Unless it counts as read, it can be introduced again."""
        self._told -= {self.idea} - self._read
        self.lesson, self.idea, self.panel, self.age = None, None, None, 0

    def fall_silent(self) -> None:
        self.count_as_read()
        self.withdraw()

    def update(self, seconds: float, patience: float = 1) -> None:
        """Take the lesson away once it is read. `patience` stretches the time, for people who are also playing."""
        if lesson := self.lesson:
            self.age += seconds
            if self.age >= patience * reading_time(lesson) and not lesson.task:
                self.fall_silent()

    def draw_caption(self, canvas: Canvas, layout: Layout, progress: tuple[int, int] | None) -> FRect | None:
        """Draw the lesson large, where the hand would be, for those who only watch."""
        if lesson := self.lesson:
            self.in_sight = True
            self.panel = panels.caption_area(layout)
            self._sticker.draw(canvas, self.panel, (lesson, progress), partial(panels.paint_caption, lesson, progress))
        return self.panel

    def draw_tip(self, canvas: Canvas, areas: Sequence[FRect]) -> FRect | None:
        """Draw the tip where it was, or else atop the first area that it fits. With no room, it waits."""
        if not (lesson := self.lesson):
            return None
        places = [area.move_to(height=panels.tip_height(lesson, area.width)) for area in areas]
        places = [self.panel, *places] if self.panel else places
        panel = next((place for place in places if any(area.contains(place) for area in areas)), None)
        self.in_sight = panel is not None
        if panel:
            self.panel = panel
            if glow := 1 - phase(self.age, 0.4, 1.2):
                canvas.panel(panel.inflate(16, 16), GOLD, 22, width=0, opacity=round(glow * 8) / 8)
            self._sticker.draw(canvas, panel, lesson, partial(panels.paint_tip, lesson))
        return panel
