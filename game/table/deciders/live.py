"""The deciders of an ordinary game: people and bots."""

import time
from random import Random

from game.bots import Bot, thinking
from game.bots.quest.heeding import heed
from game.bots.quest.party import answer_the_call
from game.rules.cardplay.decks import TREASURE
from game.rules.core.actions import Action, Done, Interrupt, Pass
from game.rules.core.data import Seat
from game.rules.core.turns import Interruption
from game.rules.fight.stand import LastChance
from game.rules.game import Game
from game.rules.heroes.counters import TOP_LEVEL
from game.rules.heroes.hands import Receive, is_fresh
from game.rules.quest.actions import CallBoss
from game.rules.quest.turn import Turn
from game.table import face_up
from game.table.deciders import new_gear, own_bots
from game.table.deciders.auto_answers import auto_answer
from game.table.deciders.decider import Asking, Decider
from game.table.deciders.found_gear import FoundGear
from game.table.passed_over import prefer_a_person
from game.table.players import Player


def cast(player: Player) -> Decider:
    return BotDecider(own_bots.make(player.bot)) if player.bot else Person()


class Person(Decider):
    """Someone at the screen. Only formalities, and a pass when time is up, are taken for them."""

    is_person = True

    def __init__(self) -> None:
        self._offered_to_dress = self._dressing = False
        """Whether it would butt in, and whether it has, only to put on new gear."""
        self._found = FoundGear()

    def ponder(self, asking: Asking, seconds: float) -> bool:
        self._found.look(asking.game, asking.seat)
        return True

    def action(self, asking: Asking) -> Action | None:
        game, seat = asking.game, asking.seat
        if action := self._found.action(game, seat, asking.face_up if asking.secretive else None):
            return action
        if seat not in game.waiting:
            free = not asking.wants_a_say and game.why_not(seat, Interrupt()) is None
            self._offered_to_dress = free and _would_dress(game, seat)
            return Interrupt() if self._offered_to_dress else None
        if asking.time_is_up:
            return Pass()
        if asking.secretive and isinstance(game.step, Receive) and not asking.wants_a_say:
            return _on_receiving(asking)
        # A rival who has asked to butt in gets a word before the roll, whatever it is for.
        if asking.wants_a_say and isinstance(game.step, LastChance) and not game.world.rules.cooperative:
            return None
        passing = self._dressing or asking.passing_through
        done = Done() if passing and isinstance(game.step, Interruption) else None
        return auto_answer(game, seat, asking.secretive, asking.fighter_is_a_bot) or done

    def note(self, seat: Seat, action: Action) -> None:
        self._found.note(action)
        if isinstance(action, Interrupt):
            self._dressing, self._offered_to_dress = self._offered_to_dress, False


def _on_receiving(asking: Asking) -> Action | None:
    """The answer for a hidden hand that gets cards out of turn. Only an unseen Treasure is worth a look by itself."""
    game, seat = asking.game, asking.seat
    hero = game.world.heroes[seat]
    unseen = [card for card in hero.hand if is_fresh(hero, card) and card not in asking.face_up]
    if any(game.world.card(card).deck == TREASURE for card in unseen):
        return auto_answer(game, seat, secretive=True)
    as_seen = face_up.with_only(game, seat, asking.face_up)
    return auto_answer(as_seen, seat, secretive=False) if seat in as_seen.waiting else Done()


def _would_dress(game: Game, seat: Seat) -> bool:
    if not (wanted := new_gear.putting_on(game, seat)):
        return False
    then = game.clone()
    then.apply(seat, Interrupt())
    return any(then.why_not(seat, action) is None for action in wanted)


class BotDecider(Decider):
    """A bot, whose thinking about one decision can be spread over many frames."""

    def __init__(self, bot: Bot) -> None:
        self._bot = bot
        self._deliberation: _Deliberation | None = None

    def ponder(self, asking: Asking, seconds: float) -> bool:
        return self._deliberating(asking).go_on(seconds)

    def action(self, asking: Asking) -> Action | None:
        return self._deliberating(asking).conclusion() if asking.seat in asking.game.waiting else None

    def _deliberating(self, asking: Asking) -> "_Deliberation":
        known = self._deliberation
        if known is None or known.number != asking.number or known.game is not asking.game:
            known = self._deliberation = _Deliberation(self._bot, asking)
        return known


class _Deliberation:
    def __init__(self, bot: Bot, asking: Asking) -> None:
        self.game, self.number = asking.game, asking.number
        game, seat = asking.game, asking.seat
        # Each has dice of its own, so that one cut short by an interruption leaves the next as it was.
        view, legal = game.view(seat), game.legal(seat)
        if asking.call == "wait":
            legal = [action for action in legal if action != CallBoss()]
        self._thought = thinking.think(bot, view, legal, Random(f"{game.seed} {self.number}"))
        told = asking.call == "now" and isinstance(game.step, Turn) and view.heroes[seat].level == TOP_LEVEL
        self._pointed_at = asking.pointed_at if isinstance(game.step, Turn) else None
        self._view, self._legal, self._people = view, legal, asking.people
        self._action: Action | None = answer_the_call(view, legal) if told else None

    def go_on(self, seconds: float) -> bool:
        """Think for about this long, and say whether that was enough. The clock changes when, and never what."""
        until = time.perf_counter() + seconds
        while self._action is None:
            try:
                next(self._thought)
            except StopIteration as end:
                self._action = self._steer(end.value)
            if time.perf_counter() >= until:
                break
        return self._action is not None

    def conclusion(self) -> Action:
        self._action = self._action or self._steer(thinking.conclude(self._thought))
        return self._action

    def _steer(self, action: Action) -> Action:
        action = prefer_a_person(self._view, action, self._people)
        return heed(self._view, self._legal, action, self._pointed_at) if self._pointed_at else action
