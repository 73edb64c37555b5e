"""The flags that set up a game and its bots."""

import argparse
from functools import partial
from typing import get_args

from game.bots import BOTS, USUAL_BOT
from game.cli.flags import UsageError, whole_number
from game.content.adventures import library
from game.content.cards.card_files import BUILT_IN_PACKS
from game.rules.catalogue import RULE_SETS
from game.rules.core.options import Difficulty, Length, Mode, Options
from game.table.dealing import box_for, settled
from game.table.deciders import own_bots
from game.table.players import PORTRAITS


class _ChosenMode(argparse.Action):
    """Stores the mode as `chosen_mode` too, since an adventure overrides only the default."""

    def __call__(self, parser: object, args: argparse.Namespace, mode: object, flag: str | None = None) -> None:
        args.mode = args.chosen_mode = mode


def add_game_flags(parser: argparse.ArgumentParser) -> None:
    parser.set_defaults(chosen_mode=None)
    group = parser.add_argument_group("game")
    group.add_argument("--rules", choices=list(RULE_SETS), default="quest")
    group.add_argument("--mode", choices=get_args(Mode), default="versus", action=_ChosenMode)
    group.add_argument("--difficulty", choices=get_args(Difficulty), default="normal", help="for co-op")
    group.add_argument("--length", choices=get_args(Length), default="standard", help="start at level 1, 4 or 7")
    group.add_argument("--players", type=whole_number(), default=4, metavar="N", help=f"{_table_sizes()} (default 4)")
    group.add_argument("--board", metavar="FILE", help="for grid: a Tiled map, or the name of a shipped board")
    group.add_argument(
        "--adventure",
        metavar="NAME_OR_PATH",
        help=f"co-op in a drawn dungeon: {', '.join(library.shipped_maps())} or your own",
    )
    group.add_argument(
        "--pack",
        action="append",
        default=[],
        metavar="NAME_OR_PATH",
        help=f"add a pack: {', '.join(BUILT_IN_PACKS)} or your own; repeat it for more",
    )
    group.add_argument("--seed", type=whole_number(), metavar="N", help="the same seed deals the same game")


def _table_sizes() -> str:
    return ", ".join(f"{name} {rules.players[0]} to {rules.players[-1]}" for name, rules in RULE_SETS.items())


def add_bots_flag(parser: argparse.ArgumentParser, own: bool = True) -> None:
    """Add `--bots`. Without `own` it takes only ours: a save names its bots, and opening one must run nobody's code."""
    kinds = ", ".join(BOTS) + (", or your own as module:Class" if own else "")
    parser.add_argument(
        "--bots",
        type=partial(_bots, own),
        metavar="A,B,...",
        help=f"{kinds}; a short list repeats (default {USUAL_BOT})",
    )


def _bots(own: bool, text: str) -> tuple[str, ...]:
    names = tuple(name.strip() for name in text.split(","))
    for name in names:
        if ":" in name and not own:
            raise argparse.ArgumentTypeError(f"{name} cannot sit in a saved game; use it with simulate or demo")
        try:
            own_bots.make(name)
        except ValueError as error:
            raise argparse.ArgumentTypeError(error) from error
    return names


def bots_for(args: argparse.Namespace, seats: int) -> tuple[str, ...]:
    bots: tuple[str, ...] = args.bots or ()
    if len(bots) > seats:
        raise UsageError(f"--bots names {len(bots)} bots for {seats} seats")
    return bots or (USUAL_BOT,)


def game_options(args: argparse.Namespace) -> Options:
    if args.adventure is not None and args.chosen_mode == "versus":
        raise UsageError("an adventure is played in co-op; leave out --mode versus or --adventure")
    options = Options(
        rules=args.rules,
        players=args.players,
        mode=args.mode,
        length=args.length,
        difficulty=args.difficulty,
        board=args.board,
        adventure=args.adventure,
        packs=tuple(args.pack),
        looks=tuple(portrait.look for portrait in PORTRAITS[: args.players]),
    )
    try:
        options = settled(options)
        if options.board is not None or options.packs or options.adventure:
            box_for(options)
    except ValueError as error:
        raise UsageError(error) from error
    return options
