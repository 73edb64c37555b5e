"""When a caption comes and goes, in a game that is only watched. The game never waits for one."""

from game.ui.play.overlays.teaching import subjects
from game.ui.play.overlays.teaching.narrator import Narrator
from game.ui.play.playback.snapshot import Snapshot

_FRESH = 2.5
"""Seconds for which an event is still worth a caption. An idea that misses its turn waits for its next event."""
_PATIENCE = 1.15
_LEAST_SECONDS = 4.0
"""How long a caption stays even if its subject has gone."""


class Captions:
    def __init__(self, narrator: Narrator) -> None:
        self._narrator = narrator
        self._waited: dict[str, float] = {}

    def offer(self, idea: str | None) -> None:
        if idea and self._narrator.is_new(idea):
            self._waited[idea] = 0

    def update(self, seconds: float, now: Snapshot) -> None:
        narrator, fighting = self._narrator, now.view.battle is not None
        narrator.update(seconds, _PATIENCE)
        if narrator.age >= _LEAST_SECONDS and not subjects.is_in_view(narrator.idea, fighting):
            narrator.fall_silent()
        self._waited = {
            idea: waited + seconds
            for idea, waited in self._waited.items()
            if narrator.is_new(idea) and (fighting if idea in subjects.OF_A_FIGHT else waited < _FRESH)
        }
        due = (idea for idea in self._waited if subjects.is_in_view(idea, fighting))
        if narrator.lesson is None and (idea := next(due, None)):
            narrator.introduce(idea)
