"""Trying out a save that has been edited, since no list of checks foresees all that can be wrong with one."""

import time
from random import Random

from game.bots import Bot, RandomBot
from game.bots.normal import NormalBot
from game.rules.core.actions import Action
from game.rules.core.steps import Step
from game.rules.core.world import World
from game.rules.game import Game
from game.rules.view import View
from game.table.saves.save_faults import BadSave, damaged
from game.table.saves.state_checks import MOST_STEPS, check_state

SECONDS = 0.8
"""Of processor time. What has not failed by then is let through."""
_GRACE_SECONDS = 0.3
_MOST_STEPS_AN_ACTION = 5 * MOST_STEPS


class _OutOfTime(Exception):
    pass


class _HastyBot:
    """Mostly takes the first choice, which moves the game on, and so gets through all that is pending."""

    def choose(self, view: View, legal: list[Action], rng: Random) -> Action:
        return legal[0] if rng.random() < 0.8 else rng.choice(legal)


class _Watched(World):
    """Stops rules that would run on for ever."""

    __slots__ = ("deadline", "steps_left")

    def __init__(self, world: World, deadline: float) -> None:
        super().__init__(world.rules, world.options, world.box, world.state.clone())
        self.deadline = deadline
        self.steps_left = _MOST_STEPS_AN_ACTION

    def finish(self, *then: Step) -> None:
        self.steps_left -= 1
        if self.steps_left < 0 or time.process_time() > self.deadline + _GRACE_SECONDS:
            raise damaged("its game would never come to another decision")
        super().finish(*then)

    def begin_action(self) -> None:
        if time.process_time() > self.deadline:
            raise _OutOfTime
        self.steps_left = _MOST_STEPS_AN_ACTION


def rehearse(game: Game) -> None:
    """Plays on copies, with fixed seeds. Raises `BadSave`."""
    world, deadline = game.world, time.process_time() + SECONDS
    try:
        _play(_Watched(world, deadline), NormalBot(), 40)
        replayed = _replay(game, deadline)
        if replayed.state != world.state:  # The log and the awards will follow new decisions from there.
            _play(replayed, _HastyBot(), 25)
        for seed in range(1, 4):
            _play(_Watched(world, deadline), _HastyBot(), 40, seed)
        _play(_Watched(world, deadline), RandomBot(), 120)
        rematch = Game.deal(world.rules, world.options, world.box, seed=0)
        _play(_Watched(rematch.world, deadline), _HastyBot(), 25)
    except _OutOfTime:
        return
    except BadSave:
        raise
    except Exception as error:  # The rules assume a sound state, and may fail in any way on another.
        raise damaged(f"its game cannot be played on ({error!r})") from error


def _replay(game: Game, deadline: float) -> _Watched:
    """A record that the rules no longer allow is no fault: a replay stops there."""
    world, (opening, decisions) = game.world, game.record()
    watched = _Watched(World(world.rules, world.options, world.box, opening), deadline)
    again = Game(watched)
    for decision in decisions:
        watched.begin_action()
        if again.why_not(decision.seat, decision.action):
            break
        again.apply(decision.seat, decision.action)
    return watched


def _play(world: _Watched, bot: Bot, decisions: int, seed: int = 0) -> None:
    game, rng = Game(world), Random(seed)
    world.state.luck ^= seed
    for _decision in range(decisions):
        if not game.waiting:
            break
        world.begin_action()
        seat = rng.choice(game.waiting)
        view = game.view(seat)
        if view.battle and view.battle.stage == "open":
            view.tally()
        game.apply(seat, bot.choose(view, game.legal(seat), rng))
    check_state(world, "the game that follows from it")
