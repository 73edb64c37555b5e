"""What is heard and felt as the beats go by."""

from collections.abc import Sequence

from game.rules.cardplay.cards import Curse
from game.rules.core import events as ev
from game.rules.core.data import Seat
from game.table.corner.gap import next_up
from game.ui.app import App
from game.ui.input.owners import Owners
from game.ui.play.playback.beats import Beat
from game.ui.play.playback.snapshot import Snapshot


class Soundtrack:
    def __init__(self, app: App, owners: Owners) -> None:
        self._app = app
        self._owners = owners
        self._last_asked: Seat | None = None

    def began(self, beat: Beat) -> None:
        event = beat.event
        cursing = isinstance(event, ev.CardPlayed) and isinstance(beat.after.view.card(event.card), Curse)
        if beat.cue.sound:
            self._app.speaker.play("curse" if cursing else beat.cue.sound)
        if getattr(event, "seat", self._last_asked) != self._last_asked or isinstance(event, ev.TurnBegan):
            self._last_asked = None
        if isinstance(event, ev.TurnBegan) and (following := next_up(beat.after.view)) is not None:
            device = self._owners.held.get(following)
            if device and device != self._owners.held.get(event.seat):
                self._app.rumble(device, "next")

    def revealed(self, beat: Beat) -> None:
        event = beat.event
        if beat.cue.then:
            self._app.speaker.play(beat.cue.then)
        hit = isinstance(event, ev.HealthChanged) and event.new < event.old
        if hit and (device := self._owners.held.get(getattr(event, "seat", -1))):
            self._app.rumble(device, "hit")

    def asked(self, seats: list[Seat]) -> None:
        """Nudge those whose decision it has become, unless they have had the table's attention all along."""
        if seats != [self._last_asked]:
            self._app.speaker.play("turn")
            self.nudge(seats)
        self._last_asked = next(iter(seats), None)

    def nudge(self, seats: Sequence[Seat]) -> None:
        for device in {self._owners.held[seat] for seat in seats if seat in self._owners.held}:
            self._app.rumble(device, "decision")


def theme(now: Snapshot) -> str:
    battle = now.view.battle
    return "dungeon" if battle is None else "boss" if battle.boss else "fight"
