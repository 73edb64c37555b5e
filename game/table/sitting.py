"""A game with its players: who decides next, the clock on a fight's last chance, and the autosave."""

from pathlib import Path
from random import Random

from msgspec.structs import replace

from game.bots import BOTS
from game.rules.actions import Action, Interrupt, Pass
from game.rules.data import Seat
from game.rules.fight.stakes import is_decisive
from game.rules.fight.stand import DiceLie, LastChance
from game.rules.game import Decision, Game, Watcher
from game.table import saves, storage
from game.table.manners import Manners
from game.table.routine import routine_action
from game.table.script import Script
from game.table.seats import Player


class Sitting:
    def __init__(
        self, game: Game, players: tuple[Player, ...], save_to: Path | None = None, manners: Manners | None = None
    ) -> None:
        self.game = game
        self.players = players
        self.manners = manners or Manners()
        self.script: Script | None = None
        """While there is one, it plays the bots' seats and is all that people may do."""
        self.watch: Watcher | None = None
        self.decisions = 0
        """How many have been taken at this sitting."""
        self.save_to = save_to
        self.save_failure: OSError | None = None
        self.device_is_shared = False
        """Then there is no clock, since a controller must be handed over first."""
        self.claimed_by: Seat | None = None
        """The person who stopped the clock to interfere."""
        self.interrupting: list[Seat] = []
        """People who have asked to interrupt, and wait for a gap between the active hero's actions (R32)."""
        self._seconds_gone = 0.0
        self._bots = {seat: BOTS[player.bot]() for seat, player in enumerate(players) if player.bot}
        self._rng = Random(game.seed)
        self.save()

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
        return self.manners.hidden_hands and len(self.people) > 1 and not self.game.world.rules.cooperative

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
        world, allowed = self.game.world, self.manners.last_chance
        if allowed is None or not self.last_chance or self.claimed_by is not None or self.device_is_shared:
            return None
        untimed = self.script or is_decisive(world, world.battle) or self._fighter_would_lose()
        return None if untimed else max(0.0, allowed - self._seconds_gone)

    def _fighter_would_lose(self) -> bool:
        """A fighter's reply to the dice is never timed."""
        fighter = self.game.world.battle.fighter
        return fighter in self.deciders and self.game.view(None).tally().odds < 1

    def hand_over(self, seat: Seat, bot: str | None) -> None:
        """Give a seat to a bot or, with None, to a person."""
        self.players = tuple(replace(it, bot=bot) if own == seat else it for own, it in enumerate(self.players))
        self._bots.pop(seat, None)
        if bot:
            self._bots[seat] = BOTS[bot]()
            self.interrupting = [other for other in self.interrupting if other != seat]
            self.claimed_by = None if self.claimed_by == seat else self.claimed_by
        self.save()

    def act(self, seat: Seat, action: Action) -> None:
        window = type(self.game.step)
        self.game.apply(seat, action, self.watch)
        self.decisions += 1
        self.claimed_by = None
        if action != Pass() or type(self.game.step) is not window:  # Passing does not win the others more time.
            self._seconds_gone = 0
        if isinstance(action, Interrupt) and seat in self.interrupting:
            self.interrupting.remove(seat)
        if self.script:
            self.script.note(seat, action)
        self.save()

    def tick(self, seconds: float) -> None:
        """Let time pass while people can see the question."""
        if self.countdown is not None:
            self._seconds_gone += seconds

    def ask_to_interrupt(self, seat: Seat) -> None:
        if seat not in self.interrupting and not self.script:
            self.interrupting.append(seat)

    def pending_interrupt(self) -> Decision | None:
        """A request lapses when its hero dies or gets a turn of their own."""
        world = self.game.world
        self.interrupting = [seat for seat in self.interrupting if world.heroes[seat].alive and not world.on_turn(seat)]
        ready = (seat for seat in self.interrupting if self.game.why_not(seat, Interrupt()) is None)
        return next((Decision(seat, Interrupt()) for seat in ready), None)

    def unasked_decision(self) -> Decision | None:
        """The next decision that needs no person: a bot's, a formality, or a pass for someone whose time is up."""
        if self.script:
            if line := self.script.due(self.game):
                return Decision(line.seat, line.action) if line.seat in self._bots else None
            return self.script.filler(self.game)
        for seat in self.game.waiting:
            if bot := self._bots.get(seat):
                return Decision(seat, bot.choose(self.game.view(seat), self.game.legal(seat), self._rng))
        for seat in self.deciders:
            if action := Pass() if self.countdown == 0 else routine_action(self.game, seat, self.secretive):
                return Decision(seat, action)
        return None

    def save(self) -> None:
        """A failure is noted and play goes on."""
        if self.save_to is None:
            return
        try:
            storage.write_atomically(self.save_to, saves.dumps(self.game, self.players, self.manners))
            self.save_failure = None
        except OSError as error:
            self.save_failure = error
