"""A party's plan for a fight, played through on a copy of the game up to the roll."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from typing import NamedTuple

from game.rules.cardplay.powers import Paying
from game.rules.core.actions import Action, AskHelp, Done, Fight, Join, Offer, Pass, Pick
from game.rules.core.data import CardId, Seat
from game.rules.core.events import DiceRolled, Event, FightSettled, HelpJoined
from game.rules.fight import tally
from game.rules.fight.help import Rallying
from game.rules.fight.stand import DiceLie, LastChance, Stand
from game.rules.game import Decision, Game
from game.rules.heroes.hands import Receive
from game.rules.quest.events import ThreatPlayed
from game.table.band.offerings import Pledge

PLANNED_STEPS = (Rallying, Stand, LastChance, DiceLie)
BotChoice = Callable[[Game, Seat, int], Action | None]
"""What a seat's bot would do, after so many decisions of the rehearsal. None for a person."""


class Cued(NamedTuple):
    """A decision of the plan, with the odds that must hold before it is taken."""

    decision: Decision
    odds: Fraction


class Rehearsal(NamedTuple):
    script: list[Cued]
    """The decisions that carry the plan out, up to the roll or to the first whose result cannot be told."""
    pledges: list[Pledge]
    """What would be spent, the bots' own ideas too."""
    planned: Game
    """The last position that can be foreseen."""
    positions: dict[Seat, Game]
    """Where each hero could add to the plan."""
    threat: CardId | None
    concludes: bool
    """Whether the script ends with the roll or, once the dice lie, with the result."""


def odds_of(game: Game) -> Fraction:
    return tally.of_battle(game.world, game.world.battle).odds


def rehearse(guess: Game, pledges: Sequence[Pledge], bot_choice: BotChoice) -> Rehearsal:
    """Play a plan through on a `guess`, whose decks and dice are made up.

    Help comes first and then the cards. One whose result cannot be told comes last, and the party then thinks again.
    """
    return _Run(guess.clone(), pledges, bot_choice).through()


class _Run:
    def __init__(self, game: Game, pledges: Sequence[Pledge], bot_choice: BotChoice) -> None:
        self._game = game
        self._pending = list(pledges)
        self._bot_choice = bot_choice
        self._unseen = {card for deck in game.world.state.decks.values() for card in deck.pile}
        self._script: list[Cued] = []
        self._spent: list[Pledge] = []
        self._gambles: list[Pledge] = []
        self._positions: dict[Seat, tuple[Game, int]] = {}
        """Where each hero last had the word, and how long the script then was."""
        self._threat: CardId | None = None

    def through(self) -> Rehearsal:
        while True:
            pledge, before = self._next(), self._game
            then, events, seen = self._try(pledge)
            concludes = _is_over(events)
            formal = isinstance(pledge.action, Fight | Pass | Join | AskHelp)
            foreseen = not concludes and self._is_foreseeable(before, then)
            if not (foreseen or formal):
                self._gambles.append(pledge)
                continue
            self._take(pledge, events)
            if not foreseen:
                return self._ending(seen or before, concludes)
            self._game = then

    def _next(self) -> Pledge:
        game, step = self._game, self._game.step
        waiting, helper = game.waiting, next((it for it in self._pending if it.action == Join()), None)
        asking = Pledge(waiting[0], AskHelp(Offer()))
        if helper and isinstance(step, Stand) and not self._asked_for_help and self._is_legal(asking):
            return asking
        for pledge in self._pending:
            in_its_place = isinstance(step, Rallying) == (pledge.action == Join())
            if in_its_place and self._is_legal(pledge):
                self._pending.remove(pledge)
                return pledge
        if not isinstance(step, Rallying):
            self._positions |= {seat: (game, len(self._script)) for seat in waiting}
        allies_first = isinstance(step, Stand) and any(it.seat != waiting[0] for it in self._pending)
        for seat in () if allies_first else waiting:
            if own := self._own_idea(seat):
                return own
        return Pledge(waiting[0], Fight() if isinstance(step, Stand) else Pass())

    @property
    def _asked_for_help(self) -> bool:
        return any(isinstance(it.decision.action, AskHelp) for it in self._script)

    def _own_idea(self, seat: Seat) -> Pledge | None:
        """What a bot would do unprompted. It passes on a gamble that it has put forward already."""
        game, count = self._game, len(self._script)
        if (action := self._bot_choice(game, seat, count)) is None:
            return None
        pledge, then = Pledge(seat, action), game.clone()
        if not isinstance(action, Fight | Pass | Join | AskHelp):
            then.apply(seat, action)
            if isinstance(then.step, Paying) and isinstance(paid := self._bot_choice(then, seat, count + 1), Pick):
                pledge = pledge._replace(payment=paid.card)
        made_up = self._unseen.intersection((getattr(action, "card", None), pledge.payment))
        if made_up or any(it[:2] == pledge[:2] for it in self._gambles):
            return Pledge(seat, Fight() if isinstance(game.step, Stand) else Pass())
        return pledge

    def _is_legal(self, pledge: Pledge) -> bool:
        game = self._game
        if game.why_not(pledge.seat, pledge.action):
            return False
        hero = game.world.heroes[pledge.seat]
        return pledge.payment is None or pledge.payment in hero.hand + hero.carried + hero.roles

    def _try(self, pledge: Pledge) -> tuple[Game, list[Event], Game | None]:
        """The game after a pledge and any formality, its events, and the moment at which a helper had joined."""
        then, events, joined = self._game.clone(), list[Event](), list[Game]()

        def watch(event: Event, game: Game) -> None:
            joined.extend([game] * isinstance(event, HelpJoined))

        for decision in pledge.decisions:
            events += then.apply(decision.seat, decision.action, watch if pledge.action == Join() else None)
        while then.waiting and not isinstance(then.step, PLANNED_STEPS) and not _is_over(events):
            seat = then.waiting[0]
            legal: list[Action] = [Done()] if isinstance(then.step, Receive) else then.legal(seat)
            if len(legal) > 1:
                break
            events += then.apply(seat, legal[0])
        return then, events, next(iter(joined), None)

    def _is_foreseeable(self, before: Game, then: Game) -> bool:
        old, new = before.world.state, then.world.state
        if new.battle is None or new.luck != old.luck or not isinstance(then.step, PLANNED_STEPS):
            return False
        scene = then.world.rules.surroundings(then.world, new.battle.at) if new.battle.at else ()
        return not self._unseen.intersection((*scene, *new.battle.foes))

    def _take(self, pledge: Pledge, events: list[Event]) -> None:
        odds = odds_of(self._game)
        self._script += [Cued(decision, odds) for decision in pledge.decisions]
        if not isinstance(pledge.action, Fight | Pass):
            self._spent.append(pledge)
            self._positions.clear()
        for event in events:
            if isinstance(event, ThreatPlayed):
                self._threat, self._positions = event.card, {}

    def _ending(self, planned: Game, concludes: bool) -> Rehearsal:
        positions = {seat: game for seat, (game, _length) in self._positions.items()}
        planned = positions.get(planned.world.battle.fighter, planned)
        for gamble in self._gambles:
            game, length = self._positions.get(gamble.seat, (None, 0))
            if game and game.why_not(gamble.seat, gamble.action) is None:
                script = self._script[:length] + [Cued(it, odds_of(game)) for it in gamble.decisions]
                return Rehearsal(script, self._spent + self._gambles, planned, positions, self._threat, False)
        return Rehearsal(self._script, self._spent, planned, positions, self._threat, concludes)


def _is_over(events: list[Event]) -> bool:
    return any(isinstance(event, DiceRolled | FightSettled) for event in events)
