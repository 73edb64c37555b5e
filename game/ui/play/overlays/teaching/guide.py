"""Keeps the tour's captions in step with its script, so that each stays up while what it tells of happens."""

import math

from game.table.deciders.script_lines import Chapter, ScriptLine
from game.table.sitting import Sitting
from game.text.teaching.tour import TOUR, WON
from game.ui.play.overlays.teaching.narrator import Narrator, reading_time


class Guide:
    def __init__(self, sitting: Sitting, narrator: Narrator) -> None:
        self.chapter: Chapter | None = None
        self.chapters_begun = 0
        self._sitting = sitting
        self._narrator = narrator
        self._line: ScriptLine | None = None
        self._to_come: list[Chapter] = []
        self._age = 0.0
        self._tasked = False
        """Whether the caption asks a person to do something, and so holds nothing up."""

    @property
    def holding(self) -> bool:
        return bool(self._to_come) or (self.chapter is not None and self._share_read < self.chapter.head_start)

    @property
    def pace(self) -> float:
        """The pace of the animation, for someone who reads along."""
        return self.chapter.pace if self.chapter else 1

    @property
    def progress(self) -> tuple[int, int] | None:
        """The number of the chapter, and of the tour's last."""
        return (list(TOUR).index(self.chapter.name) + 1, len(TOUR)) if self.chapter else None

    @property
    def _due(self) -> ScriptLine | None:
        return self._sitting.seating.line_due(self._sitting.game)

    @property
    def _share_read(self) -> float:
        if self.chapter is None or self._tasked:
            return 1
        return self._age / reading_time(TOUR[self.chapter.name])

    def update(self, seconds: float, caught_up: bool) -> None:
        self._age += seconds
        self._narrator.update(seconds, patience=math.inf)
        if caught_up and (line := self._due) and line is not self._line:
            self._line, self._to_come = line, list(line.chapters)
        if self._to_come and self._share_read >= 1:
            self.chapter, self._age = self._to_come.pop(0), 0
            self.chapters_begun += 1
            self._caption()

    def pass_on_to(self, chapter: str) -> None:
        """Leave out those chapters of the present line that come before this one."""
        while self._to_come and self.chapter and self.chapter.name != chapter:
            self.hurry()
            self.update(0, caught_up=False)

    def hurry(self) -> None:
        self._age = math.inf

    def acted(self) -> None:
        """Take the task off the caption, now that it is done. The words stay for the result."""
        if self._tasked and self.chapter:
            self._narrator.say(TOUR[self.chapter.name].without_task())

    def boss_fell(self) -> None:
        """Say who has won the versus game, which has no end screen."""
        if self.chapter and not self._sitting.game.world.rules.cooperative:
            self._narrator.say(WON)

    def recast(self) -> None:
        """Renew the caption after a seat changes hands, which may make a chapter a task or stop it being one."""
        if self._sitting.seating.narrated:
            self._caption()
        elif self.chapter:
            self.chapter, self._to_come = None, []
            self._narrator.fall_silent()

    def _caption(self) -> None:
        if (line := self._line) and self.chapter:
            lesson, due = TOUR[self.chapter.name], self._due is line
            self._tasked = bool(lesson.task) and due and line.seat in self._sitting.people
            self._narrator.say(lesson if self._tasked else lesson.without_task())
