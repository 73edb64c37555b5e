"""The tuning that goes with a game's options, from `assets/rules`.

A file is a list of layers. Each applies if its `when` matches the options, and overrides those before it. A value may
be a table by the number of heroes.
"""

import tomllib
from functools import cache, lru_cache
from typing import Any, get_args

from msgspec.structs import replace

from game.content.files import data_root
from game.rules.cardplay.cards import Box
from game.rules.catalogue import RULE_SETS
from game.rules.core.data import read
from game.rules.core.options import HouseRule, Options
from game.rules.core.tuning import Tuning


def tuning_for(options: Options) -> Tuning:
    values = {name: getattr(options, name) for name in get_args(HouseRule)}
    for layer in _layers(RULE_SETS[options.rules].tuning_file):
        if all(getattr(options, name) == wanted for name, wanted in layer.get("when", {}).items()):
            values |= {name: value for name, value in layer.items() if name != "when"}
    return read({name: it[str(options.players)] if isinstance(it, dict) else it for name, it in values.items()}, Tuning)


@lru_cache(maxsize=16)
def tuned(box: Box, tuning: Tuning) -> Box:
    """The box with this tuning. It is the same object each time, since much is cached by a box's identity."""
    return replace(box, tuning=tuning)


@cache
def _layers(name: str) -> list[dict[str, Any]]:
    with (data_root() / "assets" / "rules" / f"{name}.toml").open("rb") as file:
        layers: list[dict[str, Any]] = tomllib.load(file)["layer"]
    return layers
