"""A game with its players. Every decision passes through here, so that the parts of the table stay in step."""

from contextlib import AbstractContextManager
from functools import partial
from typing import Final

from game.rules.core.actions import Accept, Action, Counter, Done, Equip, Interrupt, Join, Lay, Pass, Unequip
from game.rules.core.data import CardId, Seat
from game.rules.core.events import Event
from game.rules.fight.stand import LastChance
from game.rules.game import Decision, Game, Watcher
from game.table import face_up, last_chance
from game.table.boss_call import BossCall
from game.table.campaign import record_book
from game.table.corner.asides import AsideResult, Asides, carry_out
from game.table.corner.pointers import Pointers
from game.table.deciders import live
from game.table.deciders.decider import Asking, Casting
from game.table.deciders.seating import Seating
from game.table.interrupts import Interrupts
from game.table.players import Player
from game.table.saves import save_file
from game.table.saves.autosave import Autosave
from game.table.table_settings import TableSettings
from game.table.undo import Undo, is_final

_DRESSING = (Interrupt, Lay, Equip, Unequip, Done)


class Sitting:
    def __init__(
        self,
        game: Game,
        players: tuple[Player, ...],
        autosave: Autosave | None = None,
        table_settings: TableSettings | None = None,
        casting: Casting = live.cast,
        settling_in: bool = False,
    ) -> None:
        self.table_settings: Final = table_settings or TableSettings()
        self.seating: Final = Seating(players, casting)
        self.clock: Final = last_chance.Clock(self.table_settings.last_chance, settling_in)
        self.resumed: Final = settling_in
        """Whether the game was loaded from a save."""
        self.interrupts: Final = Interrupts()
        self.asides: Final = Asides()
        self.pointers: Final = Pointers()
        self.boss_call: Final = BossCall()
        self.autosave: Final = autosave or Autosave(None)
        self.face_up: frozenset[CardId] = frozenset()
        """The loot that all have seen taken this turn."""
        self._game = game
        self._watch: Watcher | None = None
        self._decisions = self._questions = 0
        self._undo = Undo()
        self._formality: Decision | None = None
        """The decision last offered on a person's behalf."""
        self._keep()
        self.autosave.finish()

    # How things stand

    @property
    def game(self) -> Game:
        """The game in progress. After an undo it is another object."""
        return self._game

    @property
    def kept(self) -> Game:
        """The game as of the last whole action, which an error in the middle of the next cannot spoil."""
        return self._kept

    @property
    def decisions(self) -> int:
        """How many decisions have been taken, or taken back, at this sitting."""
        return self._decisions

    @property
    def questions(self) -> int:
        """How many questions have been put. One that several answer at once counts once."""
        return self._questions

    @property
    def players(self) -> tuple[Player, ...]:
        return self.seating.players

    @property
    def people(self) -> tuple[Seat, ...]:
        return self.seating.people

    @property
    def people_asked(self) -> list[Seat]:
        """The people who owe a decision."""
        return [seat for seat in self._game.waiting if self.seating[seat].is_person]

    @property
    def secretive(self) -> bool:
        """Whether people hide their hands from each other."""
        return self.table_settings.hidden_hands and len(self.people) > 1 and not self._game.world.rules.cooperative

    @property
    def last_chance(self) -> bool:
        """Whether rivals may interfere now."""
        return last_chance.is_open(self._game, self.secretive)

    @property
    def countdown(self) -> float | None:
        """The seconds left to answer, or None if no clock runs."""
        runs = self.clock.left is not None and self.seating.improvised
        return self.clock.left if runs and last_chance.is_timed(self._game, self.secretive, self.people_asked) else None

    # Decisions that need nobody at the screen

    def asking(self, game: Game, seat: Seat) -> Asking:
        """What a seat's decider is told, of this game or of one that might follow from it."""
        time_is_up = game is self._game and self.clock.left == 0 and self.countdown == 0
        call = self.boss_call.for_bots(game, self.people)
        pointer, passing_through = self.pointers.for_bots(game), self.asides.passing_through == seat
        told = seat in self.interrupts, time_is_up, call, pointer.at if pointer else None, passing_through
        bots_fight = (battle := game.world.state.battle) is not None and battle.fighter not in self.people
        return Asking(game, seat, self._decisions, self.secretive, *told, self.face_up, bots_fight, self.people)

    def ponder(self, seconds: float) -> bool:
        """Let whoever is awaited think for about this long. True once `unasked_decision` would answer at once."""
        seat = next(iter(self._awaited()), None)
        return seat is None or self.seating[seat].ponder(self.asking(self._game, seat), seconds)

    def unasked_decision(self) -> Decision | None:
        """The next decision that needs no person: a bot's, a formality, or a pass for someone whose time is up."""
        for seat in dict.fromkeys([*self._awaited(), *range(len(self.players))]):  # A replay may butt in.
            if action := self.seating[seat].action(self.asking(self._game, seat)):
                self._formality = Decision(seat, action) if self.seating[seat].is_person else None
                return Decision(seat, action)
        return None

    def _awaited(self) -> list[Seat]:
        """The seats that owe a decision, people last."""
        return sorted(self._game.waiting, key=lambda seat: self.seating[seat].is_person)

    # Changes

    def report_to(self, watch: Watcher) -> None:
        """Hand each event from now on to this watcher."""
        self._watch = watch

    def act(self, seat: Seat, action: Action) -> None:
        self.autosave.finish()  # So that the disk is never two actions behind.
        window, before = type(self._game.step), self._game.clone()
        events = self._game.apply(seat, action, self._watch)
        self.face_up = face_up.following(self.face_up, before, self._game, events)
        formality, self._formality = Decision(seat, action) == self._formality, None
        if self.seating[seat].is_person and not formality:
            self.clock.note_press()
        self._note_for_undo(seat, before, events, formality)
        self._decisions += 1
        # An answer wins the others who are asked no more time, and takes nobody's claim away.
        if isinstance(action, Pass | Accept | Counter | Join) and type(self._game.step) is window:
            self.clock.release(seat)
        else:
            self._ask_anew()
        if isinstance(action, Interrupt) or (window is LastChance and self._game.world.rules.cooperative):
            self.interrupts.drop(seat)
        if isinstance(action, Interrupt):
            self.asides.passing_through = None
        self.seating[seat].note(seat, action)
        self._keep()

    def take_aside(self, may_disturb: bool = True) -> AsideResult | None:
        """Settle the oldest aside that can be. A quiet one is told to no watcher, and puts no new question."""
        result = self.asides.due(self._game, self.secretive, may_disturb)
        if result and not result.quiet:
            for decision in result.decisions:
                self.act(decision.seat, decision.action)
            self._undo.clear()
            self.asides.passing_through = result.aside.seat
        elif result and result.decisions:
            self._take_unseen(result)
        return result

    def _take_unseen(self, result: AsideResult) -> None:
        """Take a quiet aside, and with it the putting on of any gear that it has brought a person."""
        self.autosave.finish()
        game, decisions, events = self._game, [*result.decisions], [*result.events]
        asked = game.step, game.waiting
        carry_out(game, decisions)
        for seat in self.people if game.world.state.battle is None else ():
            while isinstance(action := self.seating[seat].action(self.asking(game, seat)), _DRESSING):
                decisions.append(Decision(seat, action))
                events += game.apply(seat, action)
                self.seating[seat].note(seat, action)
        self._undo.carry_back(result._replace(decisions=decisions, events=events))
        self._decisions += len(decisions)
        if (game.step, game.waiting) != asked:
            self._ask_anew()
        self._keep()

    def one_press(self) -> AbstractContextManager[None]:
        """Count all that is done inside as one press, which one Undo takes back whole or not at all."""
        return self._undo.together()

    def can_undo(self, seat: Seat) -> bool:
        """Whether there is an action to take back. A rival who has claimed the clock or butted in has answered it."""
        rivals = {self.clock.claimed_by, *self.interrupts} - {seat, None}
        return self._undo.allows(seat) and not rivals

    def undo(self, seat: Seat) -> None:
        """Take back that person's last press. Raises `ValueError` unless `can_undo`."""
        if not self.can_undo(seat):
            raise ValueError(f"seat {seat} has nothing to take back")
        self.autosave.finish()
        self._game = self._undo.take_back()
        self._decisions += 1
        self._formality = None
        self._ask_anew()
        self._keep()

    def ask_to_interrupt(self, seat: Seat) -> None:
        if self.seating.improvised:
            self.interrupts.add(seat)

    def hand_over(self, seat: Seat, bot: str | None) -> None:
        """Give a seat to a bot or, with None, to a person. A replay has no seats to give."""
        if self.seating.record_status:
            return
        self._undo.clear()
        self.seating.hand_over(seat, bot)
        if bot:
            self.interrupts.drop(seat)
            self.asides.drop(seat)
            self.pointers.remove(seat)
            self.clock.release(seat)
        self._keep()

    def _ask_anew(self) -> None:
        self._questions += 1
        self.clock.reset()

    def _note_for_undo(self, seat: Seat, before: Game, events: list[Event], formality: bool) -> None:
        decider, witnesses = self.seating[seat], self.people if self.secretive else (seat,)
        if decider.is_person and decider.improvises and not is_final(seat, before, self._game, events, witnesses):
            self._undo.note(seat, before, formality)
        else:
            self._undo.clear()

    def _keep(self) -> None:
        self._kept = self._game.clone()
        if self.autosave.path and self.people and not self._game.waiting:  # Demos, tours and replays have no file.
            record_book.note(self._game, self.players)
        self.autosave.start(partial(save_file.dumps, self._kept, self.players, self.table_settings))
