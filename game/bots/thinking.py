"""What a bot is, and how one that searches is made to think a little at a time."""

from collections.abc import Generator
from random import Random
from typing import Protocol, runtime_checkable

from game.rules.core.actions import Action
from game.rules.view import View

Thought = Generator[None, None, Action]
"""A choice in the making: it yields after each small piece of work, and returns the action."""


class Bot(Protocol):
    def choose(self, view: View, legal: list[Action], rng: Random) -> Action: ...


@runtime_checkable
class Ponderer(Protocol):
    """A bot that can think a little at a time."""

    def ponder(self, view: View, legal: list[Action], rng: Random) -> Thought: ...


def think(bot: Bot, view: View, legal: list[Action], rng: Random) -> Thought:
    """Any bot's choice, in as many pieces as it offers."""
    if isinstance(bot, Ponderer):
        return (yield from bot.ponder(view, legal, rng))
    return bot.choose(view, legal, rng)


def conclude(thought: Thought) -> Action:
    while True:
        try:
            next(thought)
        except StopIteration as end:
            action: Action = end.value
            return action
