"""Finding a bot by name: one of ours, or a user's own as `module:Class`."""

import importlib
import inspect
import sys
import traceback
from pathlib import Path
from random import Random

from game.bots import BOTS, Bot
from game.rules.core.actions import Action
from game.rules.view import View
from game.table.deciders.bot_fault import BotFault

_FAILURES = (Exception, SystemExit)
"""What is caught from a user's code. A script that calls `sys.exit` must not end the program without a word."""


class _Guest:
    """A user's bot, whose faults are told apart from the game's."""

    def __init__(self, name: str, bot: Bot) -> None:
        self._name = name
        self._bot = bot

    def choose(self, view: View, legal: list[Action], rng: Random) -> Action:
        who = f"the bot {self._name}, in seat {view.seat} and round {view.round},"
        listed = tuple(legal)
        try:
            action = self._bot.choose(view, legal, rng)
        except _FAILURES as error:
            frames = "".join(traceback.format_tb(error.__traceback__)[1:])
            raise BotFault(f"{who} raised {_named(error)}\n{frames}".rstrip()) from error
        if any(action is it for it in listed):
            return action
        if not isinstance(action, Action):
            raise BotFault(f"{who} returned {action!r}, which is not an action")
        if refusal := view.why_not(action):
            raise BotFault(f"{who} chose {action!r}, which is illegal: {refusal.replace('_', ' ')}")
        return action


def make(name: str) -> Bot:
    """Make the bot of this name. Raises `ValueError`.

    It runs the user's code, so a name must come from the user and never from a file.
    """
    if name in BOTS:
        return BOTS[name]()
    module_name, colon, class_name = name.rpartition(":")
    if not (colon and module_name and class_name):
        raise ValueError(f"there is no bot called {name!r}; choose from {', '.join(BOTS)}, or write module:Class")
    module = _imported(module_name)
    maker = getattr(module, class_name, None)
    if not callable(maker):
        origin = getattr(module, "__file__", None) or "built in"  # Another of that name may hide the user's.
        raise ValueError(f"the module {module_name!r} ({origin}) has no class called {class_name!r}")
    try:
        bot: Bot = maker()
    except _FAILURES as error:
        raise ValueError(f"{name} could not be made with no arguments: {_named(error)}") from error
    try:
        inspect.signature(bot.choose).bind("view", "legal", "rng")
    except (AttributeError, TypeError, ValueError):
        raise ValueError(f"{name} has no method choose(self, view, legal, rng)") from None
    return _Guest(name, bot)


def _imported(module_name: str) -> object:
    if module_name.endswith(".py") or "/" in module_name or "\\" in module_name:
        raise ValueError(
            f"name the module and not its file: {Path(module_name).stem}, run from the folder that holds it"
        )
    if (here := str(Path.cwd())) not in sys.path:  # An installed command does not look there by itself.
        sys.path.append(here)
    try:
        return importlib.import_module(module_name)
    except _FAILURES as error:
        missing = isinstance(error, ModuleNotFoundError) and f"{module_name}.".startswith(f"{error.name}.")
        if missing:
            raise ValueError(f"there is no module called {module_name!r}, in this folder or installed") from error
        raise ValueError(f"the module {module_name!r} failed to load: {_named(error)}") from error


def _named(error: BaseException) -> str:
    return f"{type(error).__name__}: {error}"
