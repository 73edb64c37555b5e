"""Decides what the narrator says: the tour's chapters, a demo's captions or a game's tips."""

from game.rules import events as ev
from game.rules.quest.turn import Turn
from game.table.script import Line
from game.table.sitting import Sitting
from game.text.lessons import TOUR, TOUR_OPENING, idea_in, idea_of
from game.ui.app import App
from game.ui.play.narrator import Narrator
from game.ui.play.playback import Beat
from game.ui.play.situation import Situation


class Teacher:
    def __init__(self, app: App, sitting: Sitting, demo: bool) -> None:
        self._app = app
        self._sitting = sitting
        self._demo = demo
        self._line: Line | None = None
        self.narrator = Narrator(() if demo else app.settings.tips_seen, self._remember)
        if sitting.script:
            for chapter in TOUR_OPENING:
                self.narrator.say(TOUR[chapter])
        elif demo:
            self._introduce("goal")

    @property
    def holding(self) -> bool:
        """A caption is given time to be read. A tip never holds a game up."""
        lesson, sitting = self.narrator.lesson, self._sitting
        return bool(lesson and not lesson.task and (sitting.script or not sitting.people))

    def began(self, beat: Beat) -> None:
        if isinstance(beat.event, ev.GameOver):
            self.narrator.fall_silent()

    def revealed(self, beat: Beat) -> None:
        battle = beat.after.view.battle
        self._introduce(idea_of(beat.event, battle.fighter if battle and not beat.after.view.cooperative else None))

    def acted(self) -> None:
        if (lesson := self.narrator.lesson) and lesson.task:
            self.narrator.dismiss()

    def recast(self) -> None:
        """A seat has changed hands, so a chapter may have become a task, or stopped being one."""
        if self._line:
            self._line = None
            self.narrator.fall_silent()

    def update(self, seconds: float, now: Situation, caught_up: bool) -> None:
        sitting = self._sitting
        self.narrator.update(seconds, 1 if self.holding else 1.3)
        if not caught_up:
            return
        if isinstance(now.view.step, Turn):
            self._introduce("moves")
        if sitting.script and (line := sitting.script.due(sitting.game)) and line is not self._line:
            self._line = line
            guided = line.seat in sitting.people
            if line.chapter:
                self.narrator.say(TOUR[line.chapter] if guided else TOUR[line.chapter]._replace(task=""))

    def _introduce(self, idea: str | None) -> None:
        """A tip that had to queue would come when its moment has passed, so it waits for the next one."""
        if self._sitting.script or self._sitting.replay or not (self._demo or self._app.settings.tips):
            return
        if not (self._sitting.people and self.narrator.lesson):
            self.narrator.introduce(idea_in(self._sitting.game.options.rules, idea))

    def _remember(self, idea: str) -> None:
        if not self._demo:
            self._app.change_settings(tips_seen=(*self._app.settings.tips_seen, idea))
