"""Keeps a sitting moving at a pace that can be watched, and says whose side of the table is shown."""

from collections.abc import Callable

from game.rules.actions import Action, AskHelp, Done, EndTurn, Equip, Fight, Lay, Pass, Unequip
from game.rules.data import Seat
from game.rules.events import Event, TurnBegan
from game.rules.game import Decision, Game
from game.table.sitting import Sitting
from game.ui.play.playback import HURRY, Beat, Playback
from game.ui.play.situation import Situation

_THINKING: dict[type[Action], float] = {
    Pass: 0,
    Done: 0,
    Lay: 0,
    Equip: 0,
    Unequip: 0,
    EndTurn: 0.2,
    Fight: 1.2,
    AskHelp: 0.9,
}
"""Seconds before a bot acts: long enough to read a fight's sums, and none for what changes little."""
_USUAL_THINKING = 0.35


class Director:
    def __init__(self, sitting: Sitting, on_beat: Callable[[Beat], None], play_sound: Callable[[str], None]) -> None:
        self.sitting = sitting
        self.front: Seat = next(iter(sitting.deciders or sitting.people), sitting.game.world.state.active)
        """Whose hand is shown: the person last asked or, among bots, the active hero."""
        self.playback = Playback(self._see_event, on_beat)
        self.now = self._see(sitting.game)
        self.thinker: Decision | None = None
        """What a bot is about to do."""
        self.thought = 0.0
        """How long it has been thinking."""
        self._play_sound = play_sound
        self._seen = -1
        """How many decisions had been taken when `now` was made."""
        sitting.watch = self.playback.watch

    @property
    def caught_up(self) -> bool:
        """Whether the screen shows the game as it really stands."""
        return not self.playback.busy and self._seen == self.sitting.decisions

    @property
    def over(self) -> bool:
        return self.caught_up and not self.sitting.game.waiting

    def bring_forward(self, seat: Seat) -> None:
        if seat != self.front:
            self.front = seat
            if self.caught_up:
                self.now = self._see(self.sitting.game, self.now.deciding and seat in self.sitting.deciders)

    def update(self, seconds: float, paused: bool) -> None:
        """While paused, what has happened is still played out, but nothing new starts and no clock runs."""
        if self.playback.busy:
            self.now = self.playback.update(seconds, self.now, self._play_sound)
            if not self.playback.busy and not self.caught_up:
                self._look_again()
        elif not self.caught_up:
            self._look_again()
        elif paused:
            return
        elif interrupt := self.sitting.pending_interrupt():
            self._take(interrupt)
        elif self.thinker:
            self.thought += seconds * (HURRY if self.playback.hurried else 1)
            if self.thought >= _THINKING.get(type(self.thinker.action), _USUAL_THINKING):
                self._take(self.thinker)
        elif self.sitting.countdown is not None:
            self.sitting.tick(seconds)
            if self.sitting.countdown == 0:
                self._look_again()

    def _take(self, decision: Decision) -> None:
        self.sitting.act(decision.seat, decision.action)
        self.thinker = None
        self.update(0, paused=True)

    def _look_again(self) -> None:
        sitting = self.sitting
        self._seen, self.thinker, self.thought = sitting.decisions, sitting.unasked_decision(), 0
        deciders = [] if self.thinker else sitting.deciders
        if deciders and self.front not in deciders:
            self.front = deciders[0]
        if deciders:
            self.playback.hurried = False
        self.now = self._see(sitting.game, bool(deciders))

    def _see(self, game: Game, deciding: bool = False) -> Situation:
        return Situation(game, self.sitting.players, self.front, deciding)

    def _see_event(self, event: Event, game: Game) -> Situation:
        if isinstance(event, TurnBegan):
            self.playback.hurried = False
            if event.seat in self.sitting.people or not self.sitting.people:
                self.front = event.seat
        return self._see(game)
