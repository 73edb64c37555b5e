"""Finding a bot by name: one of ours, or a user's own as `module:Class`."""

import importlib
import inspect
import sys
from pathlib import Path

from game.bots import BOTS, Bot


def make(name: str) -> Bot:
    """Raises `ValueError`. It runs the user's code, so a name must come from the user and never from a file."""
    if name in BOTS:
        return BOTS[name]()
    module_name, colon, class_name = name.rpartition(":")
    if not (colon and module_name and class_name):
        raise ValueError(f"there is no bot called {name!r}; choose from {', '.join(BOTS)}, or write module:Class")
    maker = getattr(_imported(module_name), class_name, None)
    if not callable(maker):
        raise ValueError(f"the module {module_name!r} has no class called {class_name!r}")
    try:
        bot: Bot = maker()
    except Exception as error:
        raise ValueError(f"{name} could not be made with no arguments: {_named(error)}") from error
    try:
        inspect.signature(bot.choose).bind("view", "legal", "rng")
    except (AttributeError, TypeError, ValueError):
        raise ValueError(f"{name} has no method choose(self, view, legal, rng)") from None
    return bot


def _imported(module_name: str) -> object:
    if module_name.endswith(".py") or "/" in module_name or "\\" in module_name:
        raise ValueError(
            f"name the module and not its file: {Path(module_name).stem}, run from the folder that holds it"
        )
    if (here := str(Path.cwd())) not in sys.path:  # An installed command does not look there by itself.
        sys.path.append(here)
    try:
        return importlib.import_module(module_name)
    except Exception as error:
        missing = isinstance(error, ModuleNotFoundError) and f"{module_name}.".startswith(f"{error.name}.")
        if missing:
            raise ValueError(f"there is no module called {module_name!r}, in this folder or installed") from error
        raise ValueError(f"the module {module_name!r} failed to load: {_named(error)}") from error


def _named(error: Exception) -> str:
    return f"{type(error).__name__}: {error}"
