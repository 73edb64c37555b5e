"""A game with its players: who decides next, the clock on a fight's last chance, undo and the autosave."""

from functools import partial
from pathlib import Path
from random import Random

from msgspec.structs import replace

from game.rules.cardplay.decks import TREASURE
from game.rules.core.actions import Accept, Action, Counter, Done, Fight, Interrupt, Join, Pass
from game.rules.core.data import Seat
from game.rules.core.events import Event
from game.rules.fight import tally
from game.rules.fight.stakes import is_decisive
from game.rules.fight.stand import DiceLie, LastChance, Stand
from game.rules.game import Decision, Game, Watcher
from game.rules.heroes.hands import Receive
from game.table.deciders import own_bots
from game.table.deciders.auto_answers import auto_answer, dice_to_change
from game.table.deciders.deliberation import Deliberation
from game.table.deciders.replay import Replay
from game.table.deciders.script import Script
from game.table.players import Player
from game.table.saves import save_file
from game.table.saves.autosave import Autosave
from game.table.table_settings import TableSettings
from game.table.undo import Undo, is_final


class Sitting:
    def __init__(
        self,
        game: Game,
        players: tuple[Player, ...],
        save_to: Path | None = None,
        table_settings: TableSettings | None = None,
        continuing: bool = False,
    ) -> None:
        """An unfinished game in `save_to` is set aside, unless this sitting is `continuing` it."""
        self.game = game
        """An undo puts another object here."""
        self.kept = game.clone()
        """The game as of the last whole action, which an error in the middle of the next cannot spoil."""
        self.players = players
        self.table_settings = table_settings or TableSettings()
        self.script: Script | None = None
        """While there is one, it plays the bots' seats and is all that people may do."""
        self.replay: Replay | None = None
        """While there is one, it takes every decision."""
        self.recorded_players: tuple[Player, ...] = ()
        """In a replay, those who played the game."""
        self.watch: Watcher | None = None
        self.decisions = 0
        """How many have been taken, or taken back, at this sitting."""
        self.question = 0
        """Counts the questions put. One that several answer at once counts once."""
        self.settling_in = False
        """After a game is loaded, no clock runs until a person has pressed something."""
        self.device_is_shared = False
        """Then there is no clock, since a controller must be handed over first."""
        self.claimed_by: Seat | None = None
        """The person who stopped the clock to interfere."""
        self.interrupting: list[Seat] = []
        """People who have asked to interrupt, and wait for a gap between the active hero's actions (R32)."""
        self._seconds_gone = 0.0
        self._bots = {seat: own_bots.make(player.bot) for seat, player in enumerate(players) if player.bot}
        self._deliberation: tuple[tuple[int, Seat], Deliberation] | None = None
        """With the count of decisions and the seat that it is for."""
        self._undo = Undo()
        self._formality: Decision | None = None
        self._allies: tuple[object, list[Seat]] = None, []
        self._autosave = Autosave(save_to, continuing) if save_to else None
        self.save()
        self.flush()

    @property
    def cast(self) -> tuple[Player, ...]:
        """The players as they are shown."""
        return self.recorded_players or self.players

    @property
    def save_to(self) -> Path | None:
        return self._autosave.path if self._autosave else None

    @property
    def save_failure(self) -> OSError | None:
        """Why the last save was not written. Play goes on, and the next action tries again."""
        return self._autosave.failure if self._autosave else None

    @property
    def saving(self) -> bool:
        """While this is true, `act` would first wait for the disk."""
        return self._autosave is not None and self._autosave.busy

    @property
    def people(self) -> tuple[Seat, ...]:
        return tuple(seat for seat in range(len(self.players)) if seat not in self._bots)

    @property
    def deciders(self) -> list[Seat]:
        """The people who owe a decision."""
        return [seat for seat in self.game.waiting if seat not in self._bots]

    @property
    def secretive(self) -> bool:
        """Whether people hide their hands from each other."""
        return self.table_settings.hidden_hands and len(self.people) > 1 and not self.game.world.rules.cooperative

    @property
    def last_chance(self) -> bool:
        """Whether rivals may interfere now. Among allies there is no such ceremony (Q33).

        With hidden hands, the chance to change a die gets the same window, as everyone has to be asked.
        """
        step = self.game.step
        window = isinstance(step, LastChance) or (isinstance(step, DiceLie) and self.secretive)
        return window and not self.game.world.rules.cooperative

    @property
    def countdown(self) -> float | None:
        """The seconds left to interfere (R25). There is no clock once it is claimed, or when much is at stake."""
        allowed = self.table_settings.last_chance
        waits = self.claimed_by is not None or self.device_is_shared or self.settling_in or self.script or self.replay
        return None if allowed is None or waits or not self._is_timed() else max(0.0, allowed - self._seconds_gone)

    def _is_timed(self) -> bool:
        world, step = self.game.world, self.game.step
        if isinstance(step, Receive):  # A hidden hand is always asked, and but for Treasure there is seldom a reason.
            hero = world.heroes[step.seat]
            return self.secretive and all(world.card(card).deck != TREASURE for card in hero.hand[-hero.fresh :])
        if not self.last_chance or is_decisive(world, world.battle):
            return False
        if isinstance(step, DiceLie) and world.battle.fighter in self.deciders:  # The reply to a near miss is not.
            sums = tally.of_battle(world, world.battle)
            return sums.odds == 1 or dice_to_change(sums) != 1
        return True

    def hand_over(self, seat: Seat, bot: str | None) -> None:
        """Give a seat to a bot or, with None, to a person. A replay has no seats to give."""
        if self.replay:
            return
        self._undo.clear()
        self.players = tuple(replace(it, bot=bot) if own == seat else it for own, it in enumerate(self.players))
        self._bots.pop(seat, None)
        self._deliberation = None
        if bot:
            self._bots[seat] = own_bots.make(bot)
            self.interrupting = [other for other in self.interrupting if other != seat]
            self.claimed_by = None if self.claimed_by == seat else self.claimed_by
        self.save()

    def act(self, seat: Seat, action: Action) -> None:
        self.flush()  # So that the disk is never two actions behind.
        window, before = type(self.game.step), self.game.clone()
        events = self.game.apply(seat, action, self.watch)
        if seat not in self._bots and Decision(seat, action) != self._formality:
            self.settling_in = False
        self._note_for_undo(Decision(seat, action), before, events)
        self.decisions += 1
        # An answer wins the others who are asked no more time, and takes nobody's claim away.
        if not isinstance(action, Pass | Accept | Counter | Join) or type(self.game.step) is not window:
            self._ask_anew()
        elif seat == self.claimed_by:
            self.claimed_by = None
        had_a_say = window is LastChance and self.game.world.rules.cooperative
        if (isinstance(action, Interrupt) or had_a_say) and seat in self.interrupting:
            self.interrupting.remove(seat)
        if self.script:
            self.script.note(seat, action)
        if self.replay:
            self.replay.advance()
        self.save()

    def _ask_anew(self) -> None:
        self.question += 1
        self.claimed_by, self._seconds_gone = None, 0

    def _note_for_undo(self, decision: Decision, before: Game, events: list[Event]) -> None:
        seat, formality, self._formality = decision.seat, self._formality, None
        witnesses = self.people if self.secretive else (seat,)
        if seat in self._bots or self.script or is_final(seat, before, self.game, events, witnesses):
            self._undo.clear()
        else:
            self._undo.note(seat, None if decision == formality else before, self.decisions)

    def can_undo(self, seat: Seat) -> bool:
        """A rival who has stopped the clock or asked to interrupt has already answered the last action."""
        rivals = {self.claimed_by, *self.interrupting} - {seat, None}
        return self._undo.allows(seat) and not rivals

    def undo(self, seat: Seat) -> int:
        """Take back that person's last action, and return `decisions` as it was before that.

        Raises `ValueError` unless `can_undo`.
        """
        if not self.can_undo(seat):
            raise ValueError(f"seat {seat} has nothing to take back")
        self.flush()
        self.game, earlier = self._undo.take_back()
        self.decisions += 1
        self._formality = None
        self._ask_anew()
        self.save()
        return earlier

    def tick(self, seconds: float) -> None:
        """Let time pass while people can see the question."""
        if self.countdown is not None:
            self._seconds_gone += seconds

    def rewind_clock(self) -> None:
        """Whoever has been reading gets the whole time again."""
        self._seconds_gone = 0

    def ask_to_interrupt(self, seat: Seat) -> None:
        if seat not in self.interrupting and not (self.script or self.replay):
            self.interrupting.append(seat)

    def pending_interrupt(self) -> Decision | None:
        """A request lapses when its hero dies or gets a turn of their own."""
        world = self.game.world
        self.interrupting = [seat for seat in self.interrupting if world.heroes[seat].alive and not world.on_turn(seat)]
        ready = (seat for seat in self.interrupting if self.game.why_not(seat, Interrupt()) is None)
        return next((Decision(seat, Interrupt()) for seat in ready), None)

    def ponder(self, seconds: float) -> bool:
        """Let an awaited bot think for about this long. True once `unasked_decision` would answer at once."""
        deliberation = None if self.replay or self.script else self._deliberating()
        return deliberation is None or deliberation.go_on(seconds)

    def _deliberating(self) -> Deliberation | None:
        seat = next((seat for seat in self.game.waiting if seat in self._bots), None)
        if seat is None:
            return None
        if self._deliberation is None or self._deliberation[0] != (self.decisions, seat):
            # Each has dice of its own, so that one cut short by an interruption leaves the next as it was.
            rng = Random(f"{self.game.seed} {self.decisions}")
            self._deliberation = (self.decisions, seat), Deliberation(self._bots[seat], self.game, seat, rng)
        return self._deliberation[1]

    def unasked_decision(self) -> Decision | None:
        """The next decision that needs no person: a bot's, a formality, or a pass for someone whose time is up."""
        if self.replay:
            return self.replay.due
        if self.script:
            if line := self.script.due(self.game):
                return Decision(line.seat, line.action) if line.seat in self._bots else None
            return self.script.filler(self.game)
        if deliberation := self._deliberating():
            return deliberation.conclusion()
        for seat in self.deciders:
            too_late = Pass() if self.last_chance else Done()
            if action := too_late if self.countdown == 0 else self._routine(self.game, seat):
                self._formality = Decision(seat, action)
                return self._formality
        return None

    def _routine(self, game: Game, seat: Seat) -> Action | None:
        """An ally who has asked to butt in gets a word before the roll, however good the odds."""
        eager = seat in self.interrupting and game.world.rules.cooperative and isinstance(game.step, LastChance)
        return None if eager else auto_answer(game, seat, self.secretive)

    @property
    def allies_to_ask(self) -> list[Seat]:
        """The people who would be asked for cards before the dice, if the fighter were ready now."""
        if self.script or not (isinstance(self.game.step, Stand) and self.game.world.rules.cooperative):
            return []
        if self._allies[0] != (asked_of := (self.decisions, self.people, *self.interrupting)):
            then = self.game.clone()
            then.apply(then.waiting[0], Fight())
            asked = then.waiting if isinstance(then.step, LastChance) else ()
            self._allies = asked_of, [seat for seat in asked if seat in self.people and not self._routine(then, seat)]
        return self._allies[1]

    def save(self) -> None:
        """It is written in the background."""
        self.kept = self.game.clone()
        if self._autosave:
            self._autosave.start(partial(save_file.dumps, self.kept, self.players, self.table_settings))

    def flush(self) -> None:
        """Wait until the last save is on the disk, or has failed."""
        if self._autosave:
            self._autosave.finish()
