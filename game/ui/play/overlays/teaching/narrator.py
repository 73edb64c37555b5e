"""Captions in a demo, and tips in a game."""

from collections import deque
from collections.abc import Callable, Iterable, Sequence

from pygame import FRect

from game.text.teaching.lessons import IDEAS, Lesson
from game.ui.paint import art
from game.ui.paint.canvas import Canvas, paragraph_height
from game.ui.paint.easing import phase, slow_down
from game.ui.paint.theme import CREAM, GOLD, HEADING, HERO_BLUE, INK, NAME, PAPER_DARK, SEPIA
from game.ui.play.world.layout import Layout

_LETTERS_A_SECOND = 12
_SECONDS_TO_NOTICE = 3.0
_CAPTION_ZOOM = 1.25


class Narrator:
    def __init__(self, told: Iterable[str], remember: Callable[[str], None]) -> None:
        self._told = set(told)
        self._remember = remember
        self._waiting: deque[tuple[Lesson, str | None]] = deque()
        self._age = 0.0
        self._read: set[str] = set()
        self.in_sight = True
        """Whether the tip is in sight: False while there is no room for it."""

    @property
    def idea(self) -> str | None:
        return self._waiting[0][1] if self._waiting else None

    @property
    def lesson(self) -> Lesson | None:
        """The lesson on show. A task stays up after it is read, until it is done."""
        return self._waiting[0][0] if self._waiting else None

    def is_new(self, idea: str) -> bool:
        return idea not in self._told

    def count_as_read(self) -> None:
        if self.idea and self.idea not in self._read:
            self._read.add(self.idea)
            self._remember(self.idea)

    def withdraw(self) -> None:
        """Take a tip away before its time. Unless it counts as read, it can be introduced again."""
        if self.idea:
            self._told -= {self.idea} - self._read
            self._waiting.popleft()
            self._age = 0

    def introduce(self, idea: str | None) -> None:
        """Queue an idea's lesson, unless it has come up before."""
        if idea and idea not in self._told:
            self._told.add(idea)
            self.say(IDEAS[idea], idea)

    def say(self, lesson: Lesson, idea: str | None = None) -> None:
        self._waiting.append((lesson, idea))

    def dismiss(self) -> None:
        if self._waiting and (idea := self._waiting.popleft()[1]):
            self._remember(idea)
        self._age = 0

    def fall_silent(self) -> None:
        while self._waiting:
            self.dismiss()

    def update(self, seconds: float, patience: float = 1) -> None:
        """Dismiss the lesson once it is read. `patience` stretches the time, for people who are also playing."""
        if lesson := self.lesson:
            self._age += seconds
            read = self._age >= patience * (_SECONDS_TO_NOTICE + len(lesson.words) / _LETTERS_A_SECOND)
            if read and not lesson.task:
                self.dismiss()

    def draw_caption(self, canvas: Canvas, layout: Layout) -> FRect | None:
        """Draw the lesson large, where the hand would be, for those who only watch."""
        if not (lesson := self.lesson):
            return None
        self.in_sight = True
        panel = FRect(layout.hand.x, 0, layout.hand.width, 172).move_to(bottom=layout.screen.bottom - 8)
        panel.y += 60 * (1 - slow_down(phase(self._age, 0, 0.25)))
        canvas.panel(panel, CREAM, 22, width=5)
        canvas.panel(FRect(panel.x + 16, panel.y + 16, 140, 140), PAPER_DARK, 70, width=0)
        canvas.picture(f"icons/{lesson.icon}", (panel.x + 86, panel.centery), 100)
        canvas.text(lesson.title, (panel.x + 176, panel.y + 40), HERO_BLUE, HEADING, width=panel.width - 200)
        corner = (panel.x + 176) / _CAPTION_ZOOM, (panel.y + 72) / _CAPTION_ZOOM
        canvas.zoomed(_CAPTION_ZOOM).paragraph(lesson.words, corner, (panel.width - 196) / _CAPTION_ZOOM, INK)
        return panel

    def draw_tip(self, canvas: Canvas, areas: Sequence[FRect]) -> FRect | None:
        """Draw the tip atop the first area that it fits. With no room, it waits."""
        if not (lesson := self.lesson):
            return None
        for area in areas:
            width = area.width - 28
            heading = paragraph_height(lesson.title, area.width - 78)
            body = sum(paragraph_height(words, width) for words in (lesson.words, lesson.task))
            panel = FRect(area.x, area.y, area.width, heading + body + 34 + 10 * bool(lesson.task))
            self.in_sight = panel.height <= area.height
            if self.in_sight:
                break
        else:
            return None
        glow = 1 - phase(self._age, 0.4, 1.2)
        if glow:
            canvas.panel(panel.inflate(16, 16), GOLD, 22, width=0, opacity=round(glow * 8) / 8)
        canvas.panel(panel, CREAM)
        canvas.blit(art.picture(f"icons/{lesson.icon}", canvas.px(38)), (panel.x + 32, panel.y + 12 + heading / 2))
        if heading > 40:
            canvas.paragraph(lesson.title, (panel.x + 58, panel.y + 12), panel.width - 78, HERO_BLUE)
        else:
            canvas.text(lesson.title, (panel.x + 58, panel.y + 28), HERO_BLUE, NAME, width=panel.width - 70)
        x, y = panel.x + 14, panel.y + heading + 20
        y += canvas.paragraph(lesson.words, (x, y), width, SEPIA if lesson.task else INK)
        canvas.paragraph(lesson.task, (x, y + 10), width, INK)
        return panel
