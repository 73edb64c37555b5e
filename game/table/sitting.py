"""A game with its players: who decides next, the clock on a fight's last chance, and the autosave."""

from pathlib import Path
from random import Random

from game.bots import BOTS
from game.rules.actions import Action, Done, Interrupt, Invoke, Lay, Pass, Play
from game.rules.cards import Card, Curse, Playable
from game.rules.data import Seat
from game.rules.fight.stand import DiceLie, LastChance
from game.rules.game import Decision, Game, Watcher
from game.rules.hands import Receive
from game.rules.playing import IncomingCurse
from game.table import saves, storage
from game.table.manners import LAST_CHANCE_SECONDS, Manners
from game.table.seats import Player

_MOST_A_DIE_CHANGES = 5
_NO_WORRY, _NO_WORRY_WITH_THE_BOSS = 0.75, 0.95


class Sitting:
    def __init__(
        self, game: Game, players: tuple[Player, ...], save_to: Path | None = None, manners: Manners | None = None
    ) -> None:
        self.game = game
        self.manners = manners or Manners()
        self.players = players
        self.people = tuple(seat for seat, player in enumerate(players) if player.bot is None)
        self.watch: Watcher | None = None
        self.decisions = 0
        """How many have been taken at this sitting."""
        self.save_failure: OSError | None = None
        self.claimed_by: Seat | None = None
        """The person who stopped the clock to interfere."""
        self.interrupting: list[Seat] = []
        """People who have asked to interrupt, and wait for a gap between the active hero's actions (R32)."""
        self._seconds_left = LAST_CHANCE_SECONDS
        self._save_to = save_to
        self._bots = {seat: BOTS[player.bot]() for seat, player in enumerate(players) if player.bot}
        self._rng = Random(game.seed)
        self.save()

    @property
    def deciders(self) -> list[Seat]:
        """The people who owe a decision."""
        return [seat for seat in self.game.waiting if seat in self.people]

    @property
    def last_chance(self) -> bool:
        """Whether rivals may interfere now. Among allies there is no such ceremony (Q33)."""
        return isinstance(self.game.step, LastChance) and not self.game.world.rules.cooperative

    @property
    def countdown(self) -> float | None:
        """The seconds left to interfere (R25). There is no clock once it is claimed, or when the game is at stake."""
        running = self.last_chance and self.claimed_by is None and not self.game.world.battle.boss
        return self._seconds_left if running else None

    def act(self, seat: Seat, action: Action) -> None:
        self.game.apply(seat, action, self.watch)
        self.decisions += 1
        self.claimed_by = None
        if not self.last_chance or (seat in self.people and self._seconds_left > 0):
            self._seconds_left = LAST_CHANCE_SECONDS
        if isinstance(action, Interrupt) and seat in self.interrupting:
            self.interrupting.remove(seat)
        self.save()

    def tick(self, seconds: float) -> None:
        """Let time pass while people can see the question."""
        if self.countdown is not None:
            self._seconds_left = max(0.0, self._seconds_left - seconds)

    def ask_to_interrupt(self, seat: Seat) -> None:
        if seat not in self.interrupting:
            self.interrupting.append(seat)

    def pending_interrupt(self) -> Decision | None:
        """A request lapses when its hero dies or gets a turn of their own."""
        world = self.game.world
        self.interrupting = [seat for seat in self.interrupting if world.heroes[seat].alive and not world.on_turn(seat)]
        ready = (seat for seat in self.interrupting if self.game.why_not(seat, Interrupt()) is None)
        return next((Decision(seat, Interrupt()) for seat in ready), None)

    def unasked_decision(self) -> Decision | None:
        """The next decision that needs no person: a bot's, or a pass for someone with no time or nothing to play."""
        for seat in self.game.waiting:
            if bot := self._bots.get(seat):
                return Decision(seat, bot.choose(self.game.view(seat), self.game.legal(seat), self._rng))
        for seat in self.deciders:
            if action := self._routine(seat):
                return Decision(seat, action)
        return None

    def _routine(self, seat: Seat) -> Action | None:
        step, legal = self.game.step, self.game.legal(seat)
        if isinstance(step, Receive):
            return None if any(isinstance(action, Lay) for action in legal) else Done()
        if isinstance(step, IncomingCurse) and legal == [Pass()]:
            return Pass()
        if isinstance(step, LastChance | DiceLie) and (self.countdown == 0 or not self._could_sway(seat, legal)):
            return Pass()
        return None

    def _could_sway(self, seat: Seat, legal: list[Action]) -> bool:
        """Whether a person has anything that bears on this fight, and a reason to use it. If not, nobody waits."""
        view = self.game.view(seat)
        assert view.battle is not None
        means = {action.card for action in legal if isinstance(action, Play) and _meddles(view.card(action.card))}
        powers = (action.power for action in legal if isinstance(action, Invoke))
        means.update(power for power in powers if any(it.interferes for it in view.powers(seat)[power][1].effects))
        sums = view.tally()
        if view.battle.stage == "rolled":
            content = sums.odds == 1 and (view.cooperative or seat in view.battle.heroes)
            return not content and 0 < len(means) >= abs(sums.heroes.total - sums.monsters.total) / _MOST_A_DIE_CHANGES
        if view.cooperative:
            return bool(means) and sums.odds < (_NO_WORRY_WITH_THE_BOSS if view.battle.boss else _NO_WORRY)
        return bool(means) or seat in view.battle.helpers

    def save(self) -> None:
        """A failure is noted and play goes on."""
        if self._save_to is None:
            return
        try:
            storage.write_atomically(self._save_to, saves.dumps(self.game, self.players, self.manners))
            self.save_failure = None
        except OSError as error:
            self.save_failure = error


def _meddles(card: Card) -> bool:
    return isinstance(card, Curse) or (isinstance(card, Playable) and any(it.interferes for it in card.effects))
