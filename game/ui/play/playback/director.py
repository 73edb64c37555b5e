"""Keeps a sitting moving at a pace that can be watched, and says whose side of the table is shown."""

from collections.abc import Callable
from typing import Protocol

from game.rules.cardplay.decks import TREASURE
from game.rules.core.actions import Action, AskHelp, Done, EndTurn, Equip, Fight, Flee, Lay, Pass, Unequip
from game.rules.core.data import Seat
from game.rules.core.events import (
    CardDiscarded,
    CardLaid,
    CardsDrawn,
    CharityGiven,
    Event,
    GearChanged,
    HelpRefused,
    TurnBegan,
)
from game.rules.game import Decision, Game
from game.table.band.bands import Bands
from game.table.sitting import Sitting
from game.text.language import present
from game.ui.play.playback.beats import HURRY, Beat, Cues, Playback
from game.ui.play.playback.snapshot import Snapshot

_THINKING: dict[type[Action], float] = {
    Pass: 0,
    Done: 0,
    Lay: 0,
    Equip: 0,
    Unequip: 0,
    EndTurn: 0.1,
    Fight: 0.65,
    AskHelp: 0.8,
}
"""Seconds before a bot acts: long enough to read a fight's odds, and none for what changes little."""
_USUAL_THINKING = 0.15
_A_LOOK = 1.2
"""Seconds for which a person sees a fight or a flight that leaves them nothing to choose."""
_BOTS_PACE = 1.12
"""How much faster a bot's turn is shown, since waiting for others feels longer than one's own turn."""
_A_SLICE = 0.003
"""Seconds of each frame that a searching bot may use. A thread would hold frames up for longer."""
TURNING_BACK = 1.6
"""Seconds that people need to hear that a hand has closed, turn round, and find their place on the screen."""
_SORTING = (CardLaid, GearChanged, CardDiscarded, CharityGiven, HelpRefused)
"""The events through which a hidden hand stays open. Anything else is for the whole couch to watch."""


class Crew(Protocol):
    """Whatever follows the beats."""

    def began(self, beat: Beat) -> None: ...

    def revealed(self, beat: Beat) -> None: ...


class Director:
    def __init__(self, sitting: Sitting, cues: Cues, holding: Callable[[], bool]) -> None:
        """Start following a sitting. While `holding` is true, nothing new starts."""
        self.sitting = sitting
        self.crew: list[Crew] = []
        self.front: Seat = next(iter(sitting.people_asked or sitting.people), sitting.game.world.state.active)
        """Whose hand is shown: the person last asked or, among bots, the active hero."""
        self.unveiled = False
        """With hidden hands, whether that person has opened theirs."""
        self.unseen_loot: set[Seat] = set()
        """Those who have drawn a Treasure face down this turn, and not opened their hand since."""
        self.turning_back = 0.0
        """Seconds for which the show and the clock still wait for those who looked away."""
        self.clock_waits = False
        """Whether the last chance's clock is stopped for someone who is reading."""
        self.playback = Playback(self, cues)
        self.now = self._see(sitting.game)
        self._last_seen = sitting.kept
        """The game that `now` shows, between beats."""
        self._foreseen: tuple[object, Snapshot] | None = None
        self.bands = Bands(sitting)
        self._planned: tuple[Game, Snapshot] | None = None
        self.thinker: Decision | None = None
        """What a bot is about to do."""
        self.thought = 0.0
        """Seconds for which that bot has been thinking."""
        self.turns_begun = self.beats_shown = 0
        self._holding = holding
        self._seen = -1
        """How many decisions had been taken when `now` was made."""
        sitting.report_to(self._watch)

    def _watch(self, event: Event, game: Game) -> None:
        if self.unveiled and not isinstance(event, _SORTING):
            self._veil()
            self.now = self._see(self.sitting.kept)  # A roll goes on showing the state before it.
        self.playback.watch(event, game)

    @property
    def caught_up(self) -> bool:
        """Whether the screen shows the game as it really stands."""
        return not self.playback.busy and self._seen == self.sitting.decisions

    @property
    def asking(self) -> bool:
        """Whether a question to a person is on the screen."""
        return self.caught_up and self.now.deciding and not self.holding

    @property
    def staged(self) -> Snapshot:
        """What the world shows: the fight as the party has planned it, or else the game as it is."""
        return self._planned[1] if self._planned else self.now

    @property
    def coming(self) -> Snapshot:
        """The game as it stands, while playback is behind. If it is the next question, its work has then been done."""
        if self.caught_up:
            return self.now
        asked = self.sitting.people_asked
        seat = asked[0] if asked and self.front not in asked else self.front
        if self._foreseen is None or self._foreseen[0] != self._standpoint(seat, bool(asked)):
            self._foreseen = self._standpoint(seat, bool(asked)), self._see_as(seat, self.sitting.game, bool(asked))
        return self._foreseen[1]

    def _standpoint(self, seat: Seat, deciding: bool) -> object:
        """All that a snapshot of the game as it stands depends on."""
        sitting = self.sitting
        return sitting.kept, sitting.decisions, sitting.players, seat, deciding, self._open_hands(seat), present()

    @property
    def over(self) -> bool:
        return self.caught_up and not self.sitting.game.waiting

    def bring_forward(self, seat: Seat) -> None:
        if seat != self.front:
            self._turn_to(seat)
            self.reconsider()

    def unveil(self, shown: bool) -> None:
        if shown:
            self.unveiled, self.turning_back = True, 0
        else:
            self._veil()
        self.unseen_loot.discard(self.front)
        if not (shown or self.caught_up or self.playback.beat):  # What is to come waits, but not with the hand open.
            self.now = self._see(self._last_seen)
        self.reconsider()

    def _veil(self) -> None:
        if self.unveiled:
            self.unveiled = False
            self.let_heads_turn()

    def let_heads_turn(self) -> None:
        """Show nothing new until those who looked away can have turned back."""
        self.turning_back = TURNING_BACK

    def reconsider(self) -> None:
        """Look at the table again after a change, such as who plays a seat."""
        if self.caught_up and self.sitting.ponder(_A_SLICE):
            self._look_again()
        else:
            self._seen = -1

    def reword(self) -> None:
        """Look at the same table again, since snapshots and bands keep their words."""
        if self.bands.latest:
            self.bands.latest.reword()
        if self.caught_up:
            self.now = self._see(self.sitting.game, self.now.deciding)
        if self._planned:
            self._plan(self._planned[0], self._planned[1].deciding)

    def update(self, seconds: float, paused: bool) -> None:
        """Advance the show and let bots act. While paused, what has happened plays out but nothing new starts."""
        if self.now.view.active not in self.sitting.people and not self.sitting.seating.narrated:
            seconds *= _BOTS_PACE
        ready = self.sitting.ponder(_A_SLICE)  # A bot thinks while the last action is still being shown.
        if self.turning_back and (self.playback.busy or self.caught_up):
            return
        if self.playback.busy:
            self.now = self.playback.update(seconds, self.now)
            if not self.playback.busy and not self.caught_up and ready:
                self._look_again()
        elif not self.caught_up:
            if ready:
                self._look_again()
        elif (
            paused or self.holding or self.sitting.autosave.busy
        ):  # Or a bot's action would wait for the disk in mid-frame.
            return
        elif interrupt := self.sitting.interrupts.due(self.sitting.game):
            self._take(interrupt)
        elif self.thinker:
            self.thought += seconds * (HURRY if self.playback.hurried else 1)
            if self.thought >= self._thinking_time(self.thinker.action):
                self._take(self.thinker)

    def _thinking_time(self, action: Action) -> float:
        unasked = self.thinker is not None and self.thinker.seat in self.sitting.people and not self._planned
        if unasked and isinstance(action, Fight | Flee) and self.now.view.battle and self.now.view.battle.foes:
            return _A_LOOK
        if self._planned:  # It has been thought about together.
            return 0
        certain = isinstance(action, Fight) and self.now.view.battle and self.now.forecast.odds in (0, 1)
        return _USUAL_THINKING if certain else _THINKING.get(type(action), _USUAL_THINKING)

    def tick(self, seconds: float, reading: bool) -> None:
        """Run the last chance's clock, in real seconds whatever the speed of the animation."""
        band = self.bands.open
        looking = self.unveiled or self.turning_back > 0
        self.clock_waits = reading or looking or bool(band and band.touched.intersection(band.awaited))
        if self.clock_waits:
            self.sitting.clock.rewind()
        elif self.caught_up and self.now.deciding and self.sitting.countdown:
            self.sitting.clock.tick(seconds)
            if self.sitting.countdown == 0:
                self._look_again()

    def wait_for_heads(self, seconds: float) -> None:
        """Let real seconds of turning back go by."""
        self.turning_back = max(0, self.turning_back - seconds)

    def _take(self, decision: Decision) -> None:
        self.sitting.act(decision.seat, decision.action)
        self.bands.note(decision)
        if not (self.bands.latest and self.bands.latest.goes_on):
            self._planned = None
        self.thinker = None
        self.update(0, paused=True)

    def _look_again(self) -> None:
        sitting = self.sitting
        self._seen, self.thinker, self.thought = sitting.decisions, self.bands.next_decision(), 0
        band = self.bands.open
        deciders = () if self.thinker else band.awaited if band else sitting.people_asked
        if deciders and self.front not in deciders:
            self._turn_to(deciders[0])
        elif sitting.people and self.front not in sitting.people:
            self._turn_to(sitting.people[0])
        if deciders:
            self.playback.hurried = False
        self._last_seen = sitting.kept
        foreseen, self._foreseen = self._foreseen, None
        if foreseen and foreseen[0] == self._standpoint(self.front, bool(deciders)):
            self.now = foreseen[1]
        else:
            self.now = self._see(sitting.game, bool(deciders))
        if (plan := self.bands.latest.planned if self.bands.latest else None) is None:
            self._planned = None
        elif self._planned is None or (plan, bool(deciders)) != (self._planned[0], self._planned[1].deciding):
            self._plan(plan, bool(deciders))

    def _plan(self, plan: Game, deciding: bool) -> None:
        self._planned = plan, Snapshot(plan, self.sitting.players, plan.world.battle.fighter, deciding, ())

    def _turn_to(self, seat: Seat) -> None:
        self.front = seat
        self._veil()

    def _see(self, game: Game, deciding: bool = False) -> Snapshot:
        return self._see_as(self.front, game, deciding)

    def _see_as(self, seat: Seat, game: Game, deciding: bool) -> Snapshot:
        return Snapshot(game, self.sitting.players, seat, deciding, self._open_hands(seat), self.sitting.face_up)

    def _open_hands(self, seat: Seat) -> tuple[Seat, ...]:
        if self.unveiled:
            return (seat,)
        return () if self.sitting.secretive else self.sitting.people or (seat,)

    # What playback asks of its audience

    @property
    def holding(self) -> bool:
        return self._holding()

    def see(self, event: Event, game: Game) -> Snapshot:
        if isinstance(event, CardsDrawn) and event.deck == TREASURE:
            self.unseen_loot.add(event.seat)
        if isinstance(event, TurnBegan):
            self.unseen_loot.clear()
            self.playback.hurried, self.unveiled = False, False
            self.turns_begun += 1
            if event.seat in self.sitting.people or not self.sitting.people:
                self.front = event.seat
        self._last_seen = game
        return self._see(game)

    def began(self, beat: Beat) -> None:
        self.beats_shown += beat.seconds > 0
        for member in self.crew:
            member.began(beat)

    def revealed(self, beat: Beat) -> None:
        for member in self.crew:
            member.revealed(beat)
