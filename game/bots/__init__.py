"""Bots choose an action from one seat's view, with randomness of their own."""

from collections.abc import Callable
from random import Random
from typing import Protocol

from game.bots.normal import NormalBot
from game.rules.actions import Action
from game.rules.view import View


class Bot(Protocol):
    def choose(self, view: View, legal: list[Action], rng: Random) -> Action: ...


class RandomBot:
    def choose(self, view: View, legal: list[Action], rng: Random) -> Action:
        return rng.choice(legal)


BOTS: dict[str, Callable[[], Bot]] = {"random": RandomBot, "normal": NormalBot}
