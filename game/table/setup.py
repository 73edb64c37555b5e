"""Starting a game."""

import secrets
from collections.abc import Sequence
from typing import get_args

from game.content import shipped
from game.rules.catalogue import RULE_SETS, rules_for
from game.rules.game import Game, Watcher
from game.rules.modifiers import Look
from game.rules.options import Difficulty, Length, Mode, Options


def new_game(
    rules: str = "quest",
    players: int = 4,
    seed: int | None = None,
    *,
    mode: Mode = "versus",
    length: Length = "standard",
    difficulty: Difficulty = "normal",
    packs: Sequence[str] = (),
    looks: Sequence[Look] = (),
    one_exploration_a_turn: bool = False,
    one_level_a_turn: bool = False,
    watch: Watcher | None = None,
) -> Game:
    """Deal a game. The same arguments with the same seed give the same game. Raises `ValueError` for a bad one."""
    if packs:
        raise ValueError(f"there is no pack called {packs[0]!r}")
    options = Options(
        rules=rules,
        players=players,
        mode=mode,
        length=length,
        difficulty=difficulty,
        looks=tuple(looks),
        one_exploration_a_turn=one_exploration_a_turn,
        one_level_a_turn=one_level_a_turn,
    )
    return deal(options, seed, watch)


def deal(options: Options, seed: int | None = None, watch: Watcher | None = None) -> Game:
    check_options(options)
    if seed is None:
        seed = fresh_seed()
    elif not isinstance(seed, int):
        raise ValueError(f"the seed must be a whole number, not {seed!r}")
    return Game.deal(rules_for(options), options, shipped.box(), seed, watch)


def fresh_seed() -> int:
    """Short enough to be read out and typed in again."""
    return secrets.randbelow(10**9)


def check_options(options: Options) -> None:
    allowed: list[tuple[str, object, Sequence[str]]] = [
        ("rules", options.rules, list(RULE_SETS)),
        ("mode", options.mode, get_args(Mode)),
        ("length", options.length, get_args(Length)),
        ("difficulty", options.difficulty, get_args(Difficulty)),
        *(("a look", look, get_args(Look)) for look in options.looks),
    ]
    for name, value, choices in allowed:
        if value not in choices:
            raise ValueError(f"{name} must be {' or '.join(choices)}, not {value!r}")
    seats = RULE_SETS[options.rules].players
    if type(options.players) is not int or options.players not in seats:
        raise ValueError(f"{options.rules} is for {seats[0]} to {seats[-1]} players, not {options.players!r}")
