"""Lootlings as a library: deal a game, ask what is legal, apply it. See docs/api.md."""

from importlib import import_module
from typing import TYPE_CHECKING

__all__ = [
    "BadFile",
    "Bot",
    "Game",
    "IllegalAction",
    "Refusal",
    "View",
    "actions",
    "cards",
    "dumps",
    "events",
    "loads",
    "new_game",
]

if TYPE_CHECKING:
    from game.api import (
        BadFile,
        Bot,
        Game,
        IllegalAction,
        Refusal,
        View,
        actions,
        cards,
        dumps,
        events,
        loads,
        new_game,
    )
else:

    def __getattr__(name: str) -> object:
        """Import the library when it is first used. The title screen is in this package too, and needs none of it."""
        api = import_module("game.api")
        globals().update({it: getattr(api, it) for it in __all__})
        if name not in globals():
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return globals()[name]

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
