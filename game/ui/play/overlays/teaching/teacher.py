"""Decides what the narrator says: the tour's chapters, a demo's captions or a game's tips."""

from functools import partial

from game.rules.core import events as ev
from game.rules.quest.turn import Turn
from game.table.sitting import Sitting
from game.text.teaching.lessons import idea_of
from game.text.teaching.rule_sets import idea_in
from game.ui.app import App
from game.ui.play.overlays.teaching.captions import Captions
from game.ui.play.overlays.teaching.guide import Guide
from game.ui.play.overlays.teaching.narrator import Narrator
from game.ui.play.overlays.teaching.tips import Tips
from game.ui.play.playback.beats import BOSS_FALLS, Beat
from game.ui.play.playback.snapshot import Snapshot


class Teacher:
    def __init__(self, app: App, sitting: Sitting, demo: bool) -> None:
        self._app = app
        self._sitting = sitting
        self._demo = demo
        self._has_moved = self._turn_is_new = False
        """Whether any hero has set out, and whether a later one is about to, which is when to tell of moves."""
        self.narrator = Narrator(() if demo else app.settings.tips_seen, self._remember)
        self.guide = Guide(sitting, self.narrator)
        self._in_this_game = partial(idea_in, sitting.game.options, sitting.game.world.box.tuning)
        self._tips, self._captions = Tips(self.narrator, self._in_this_game), Captions(self.narrator)
        if sitting.seating.narrated:
            self.guide.update(0, caught_up=True)
        elif demo:
            self._caption("goal")

    @property
    def holding(self) -> bool:
        """Whether the game waits for a chapter of the tour to be read."""
        return self._sitting.seating.narrated and self.guide.holding

    @property
    def lingering(self) -> bool:
        """Whether a demo's next decision waits for a new caption to be read."""
        return self._speaks and not self._sitting.people and self._captions.lingering

    def hurry(self) -> None:
        self.guide.hurry()

    def began(self, beat: Beat) -> None:
        if isinstance(beat.event, ev.GameOver) and not self._sitting.seating.narrated:
            self.narrator.fall_silent()
        if beat.cue is BOSS_FALLS:
            self.guide.boss_fell()

    def revealed(self, beat: Beat) -> None:
        battle = beat.after.view.battle
        if isinstance(beat.event, ev.TurnBegan | ev.HeroMoved | ev.FightBegan):
            self._turn_is_new = isinstance(beat.event, ev.TurnBegan) and self._has_moved
            self._has_moved |= not isinstance(beat.event, ev.TurnBegan)
        idea = idea_of(beat.event, battle.fighter if battle and not beat.after.view.cooperative else None)
        if self._gives_tips:
            self._tips.revealed(beat, idea)
        else:
            self._caption(idea)

    def update(self, seconds: float, now: Snapshot, caught_up: bool) -> None:
        if self._sitting.seating.narrated:
            self.guide.update(seconds, caught_up)
        elif self._gives_tips:
            self._tips.update(seconds, now, caught_up and now.deciding)
        else:
            if caught_up and isinstance(now.view.step, Turn) and self._turn_is_new:
                self._caption("moves")
                self._caption(now.view.heroes[now.view.active].knack and "knack")
            self._captions.update(seconds, now)

    @property
    def _speaks(self) -> bool:
        return self._sitting.seating.improvised and (self._demo or self._app.settings.tips)

    @property
    def _gives_tips(self) -> bool:
        return self._speaks and bool(self._sitting.people)

    def _caption(self, idea: str | None) -> None:
        if self._speaks:
            self._captions.offer(self._in_this_game(idea))

    def _remember(self, idea: str) -> None:
        if not self._demo and idea not in self._app.settings.tips_seen:
            self._app.remember_tip(idea)
