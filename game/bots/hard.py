"""The hard bot."""

from random import Random

from game.bots.normal import NormalBot
from game.bots.thinking import Thought, conclude
from game.rules.actions import Action
from game.rules.view import View


class HardBot:
    def choose(self, view: View, legal: list[Action], rng: Random) -> Action:
        return conclude(self.ponder(view, legal, rng))

    def ponder(self, view: View, legal: list[Action], rng: Random) -> Thought:
        yield
        return NormalBot().choose(view, legal, rng)
