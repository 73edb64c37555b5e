"""go straight into a game"""

import argparse
from pathlib import Path

from game.cli.flags import UsageError, add_window_flags, whole_number
from game.cli.game_flags import add_bots_flag, add_game_flags, bots_for, game_options
from game.cli.screens import offering_previous, opened
from game.table import start, storage


def add_flags(parser: argparse.ArgumentParser) -> None:
    add_game_flags(parser)
    add_window_flags(parser)
    add_bots_flag(parser, own=False)
    parser.add_argument(
        "--humans", type=whole_number(0), metavar="N", help="the first N seats are people's (default 1)"
    )
    parser.add_argument("--load", type=Path, metavar="FILE", help="go on with a saved game")


def run(args: argparse.Namespace) -> int:
    from game.ui.play.presentation_mode import PresentationMode
    from game.ui.play.scene import PlayScene
    from game.ui.title import TitleScene

    # Everything is checked before the window opens, and the last autosave is not touched until it has.
    if args.load:
        with offering_previous(args.load):
            options = storage.read_save(args.load).game.options
    else:
        options = game_options(args)
    if (args.humans or 0) > options.players:
        raise UsageError(f"--humans is {args.humans}, but the game has only {options.players} seats")
    if args.load and args.bots:
        raise UsageError("--load seats the save's own bots, so it takes no --bots")
    humans = 1 if args.humans is None else args.humans
    bots = bots_for(args, options.players - humans)
    with opened(args) as app:
        sitting = start.resume(args.load, args.humans) if args.load else start.play(options, humans, args.seed, bots)
        app.show(PlayScene(app, sitting, TitleScene, PresentationMode(briefed=bool(sitting.people) and not args.load)))
        app.run()
    return 0
