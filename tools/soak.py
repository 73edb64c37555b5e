"""python -m tools.soak [--games N] [--seed N] [--jobs N]

Plays bot games at every kind of table, to find errors and dead ends.
"""

import argparse
import sys
from collections import Counter
from collections.abc import Iterator
from itertools import product
from random import Random
from typing import get_args

from msgspec.structs import replace
from tqdm import tqdm

from game.content import shipped
from game.content.adventures import library
from game.content.cards.card_files import BUILT_IN_PACKS
from game.rules.catalogue import RULE_SETS
from game.rules.core.options import Difficulty, HouseRule, Length, Options
from game.table.simulation.bot_games import Match, play_all

MOST_ROUNDS = 300
"""A game that lasts longer is taken for a dead end."""
_LINE_UPS = {
    ("normal",): 40,
    ("normal", "easy"): 20,
    ("normal", "random"): 20,
    ("easy",): 19,
    ("hard", "normal", "easy", "normal"): 1,
}
"""The bots at a table, and how often. Hard bots take ten times as long."""
_WITH_A_HOUSE_RULE = 0.1


def tables() -> Iterator[tuple[str, Options]]:
    """Every way to set a game up but for its house rules, each with the name of its kind."""
    lengths, difficulties, without_rooms = get_args(Length), get_args(Difficulty), {*BUILT_IN_PACKS} - {"dungeons"}
    for players in RULE_SETS["quest"].players:
        for length in lengths:
            yield "versus", Options(players=players, length=length)
        for length, difficulty in product(lengths, difficulties):
            yield "co-op", Options(players=players, mode="coop", length=length, difficulty=difficulty)
        for name, difficulty in product(library.shipped_maps(), difficulties):
            yield name, Options(players=players, mode="coop", adventure=name, difficulty=difficulty)
    for players, board, packs in product(RULE_SETS["grid"].players, shipped.board_maps(), ((), BUILT_IN_PACKS)):
        yield "grid", Options(rules="grid", players=players, board=board, packs=packs)
    for players, packs in product(RULE_SETS["classic"].players, ((), tuple(sorted(without_rooms)))):
        yield "classic", Options(rules="classic", players=players, packs=packs)


def matches(games: int, first_seed: int) -> Iterator[tuple[str, Match]]:
    """An even share of games for each kind of table."""
    kinds: dict[str, list[Options]] = {}
    for kind, options in tables():
        kinds.setdefault(kind, []).append(options)
    for number in range(games):
        kind, rng = list(kinds)[number % len(kinds)], Random(first_seed + number)
        options = rng.choice(kinds[kind])
        if options.rules == "quest" and rng.random() < _WITH_A_HOUSE_RULE:
            options = replace(options, **{rng.choice(get_args(HouseRule)): True})
        bots = rng.choices(list(_LINE_UPS), list(_LINE_UPS.values()))[0]
        yield kind, Match(0, first_seed + number, options, bots, MOST_ROUNDS)


def soak(games: int, first_seed: int, jobs: int = 1) -> tuple[Counter[str], list[str]]:
    """How many games of each kind ended, and what went wrong in the others."""
    kinds, planned = zip(*matches(games, first_seed), strict=True)
    ended, troubles = Counter[str](), []
    for kind, result in zip(kinds, tqdm(play_all(list(planned), jobs), total=games, disable=None), strict=True):
        ended[kind] += result.finished
        if not result.finished:
            troubles.append(f"{result.match}\n{result.error or f'It had not ended by round {MOST_ROUNDS}.'}")
    return ended, troubles


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.soak")
    parser.add_argument("--games", type=int, default=10_000)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--jobs", type=int, default=1)
    args = parser.parse_args()
    ended, troubles = soak(args.games, args.seed, args.jobs)
    print(*troubles, f"{ended.total()} of {args.games} games ended: {dict(ended)}", sep="\n")
    return int(bool(troubles))


if __name__ == "__main__":
    sys.exit(main())
