"""Trying out a save that has been edited, since no list of checks foresees all that can be wrong with one.

It is bounded by counts and uses fixed seeds, so a save is accepted or refused alike on every machine.
"""

from random import Random

from game.bots import Bot, RandomBot
from game.bots.normal import NormalBot
from game.rules.core.actions import Action
from game.rules.core.state import State
from game.rules.core.steps import Step
from game.rules.core.world import World
from game.rules.game import Game
from game.rules.view import View
from game.table.saves.save_faults import BadSave, damaged
from game.table.saves.state_checks import MOST_STEPS, check_state

_MOST_REPLAYED = 1000
"""How many decisions of the record are followed. A whole game seldom has more."""
_MOST_STEPS = 10 * MOST_STEPS
"""The steps that one trial may take before its game counts as endless."""


class _HastyBot:
    """A bot that mostly takes the first choice, which moves the game on, and so gets through all that is pending."""

    def choose(self, view: View, legal: list[Action], rng: Random) -> Action:
        return legal[0] if rng.random() < 0.8 else rng.choice(legal)


class _Watched(World):
    """A world that stops rules that would run on for ever."""

    __slots__ = ("steps_left",)

    def __init__(self, world: World, state: State) -> None:
        super().__init__(world.rules, world.options, world.box, state.clone())
        self.steps_left = _MOST_STEPS

    def finish(self, *then: Step) -> None:
        self.steps_left -= 1
        if self.steps_left < 0:
            raise damaged("its game would never come to another decision")
        super().finish(*then)


def rehearse(game: Game) -> None:
    """Play on copies of a game, from its record and from a new deal of its box. Raises `BadSave`."""
    world = game.world
    try:
        _play(world, NormalBot(), 40)
        if (replayed := _replay(game)).state != world.state:  # The log and the awards follow new decisions from there.
            _play(replayed, _HastyBot(), 25)
        for seed in range(1, 4):
            _play(world, _HastyBot(), 40, seed)
        _play(world, RandomBot(), 120)
        _play(Game.deal(world.rules, world.options, world.box, seed=0).world, _HastyBot(), 25)
    except BadSave:
        raise
    except Exception as error:  # The rules assume a sound state, and may fail in any way on another.
        raise damaged(f"its game cannot be played on ({error!r})") from error


def _replay(game: Game) -> World:
    """Where the record leads. One that the rules no longer allow is no fault: a replay stops there."""
    opening, decisions = game.record()
    again = Game(_Watched(game.world, opening))
    for decision in decisions[:_MOST_REPLAYED]:
        if again.why_not(decision.seat, decision.action):
            break
        again.apply(decision.seat, decision.action)
    return again.world


def _play(start: World, bot: Bot, decisions: int, seed: int = 0) -> None:
    world = _Watched(start, start.state)
    world.state.luck ^= seed
    game, rng = Game(world), Random(seed)
    for _decision in range(decisions):
        if not game.waiting:
            break
        seat = rng.choice(game.waiting)
        view = game.view(seat)
        if view.battle and view.battle.stage == "open":
            view.tally()
        game.apply(seat, bot.choose(view, game.legal(seat), rng))
    check_state(world, "the game that follows from it")
