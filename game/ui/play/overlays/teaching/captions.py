"""When a caption comes and goes, in a game that is only watched. Each keeps to the action that it tells of."""

from game.ui.play.overlays.teaching import subjects
from game.ui.play.overlays.teaching.narrator import Narrator
from game.ui.play.playback.snapshot import Snapshot

_FRESH = 0.8
"""Seconds for which an event is still worth a caption. An idea that misses its turn waits for its next event."""
_PATIENCE = 1.15
_LEAST_SECONDS = 4.0
"""How long a caption stays whatever happens. With a presenter the bots wait as long, so that little does."""
_OPENING = "goal"
"""The caption that nothing waits for, so that a demo soon reaches its first fight."""


class Captions:
    def __init__(self, narrator: Narrator) -> None:
        self._narrator = narrator
        self._waited: dict[str, float] = {}
        self._told_in: object = None
        """The turn, and the fight or the board, in which the caption came up."""

    @property
    def lingering(self) -> bool:
        narrator = self._narrator
        return narrator.idea not in (None, _OPENING) and narrator.age < _LEAST_SECONDS

    def offer(self, idea: str | None) -> None:
        if idea and self._narrator.is_new(idea):
            self._waited[idea] = 0

    def update(self, seconds: float, now: Snapshot) -> None:
        narrator, fighting = self._narrator, now.view.battle is not None
        narrator.update(seconds, _PATIENCE)
        self._waited = {
            idea: waited + seconds
            for idea, waited in self._waited.items()
            if narrator.is_new(idea) and (fighting if idea in subjects.OF_A_FIGHT else waited < _FRESH)
        }
        scene = now.view.active, fighting
        due = next((idea for idea in self._waited if subjects.is_in_view(idea, fighting)), None)
        if narrator.age >= _LEAST_SECONDS and (due or scene != self._told_in):
            narrator.fall_silent()
        if narrator.lesson is None and due:
            narrator.introduce(due)
            self._told_in = scene
