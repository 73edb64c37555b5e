"""watch bots play"""

import argparse
from pathlib import Path

from msgspec.structs import replace

from game.cli.album import Album
from game.cli.flags import UsageError, add_window_flags, speed
from game.cli.game_flags import add_bots_flag, add_game_flags, bots_for, game_options
from game.cli.screens import opened
from game.rules.core.options import Options
from game.table import start


def add_flags(parser: argparse.ArgumentParser) -> None:
    add_game_flags(parser)
    add_window_flags(parser)
    add_bots_flag(parser)
    parser.add_argument("--tour", action="store_true", help="Quest in five minutes: a prepared game, with captions")
    parser.add_argument("--speed", type=speed, metavar="X", help="default 1; 0 is as fast as it can go")
    parser.add_argument("--once", action="store_true", help="exit after one game")
    parser.add_argument(
        "--shots",
        type=Path,
        metavar="DIR",
        help="save a picture of each kind of moment in one game; needs no display, and defaults to --speed 0",
    )


def run(args: argparse.Namespace) -> int:
    from game.cli.demo_run import DemoRun
    from game.ui import shots
    from game.ui.play.presentation_mode import PresentationMode

    options = game_options(args)
    if args.tour and (replace(options, looks=()) != Options() or args.seed is not None or args.bots):
        raise UsageError("--tour is a prepared game, so it takes no flags that set a game up")
    bots = bots_for(args, options.players)
    photographer = shots.Photographer(Album(args.shots).save) if args.shots else None
    pace = args.speed if args.speed is not None else 0 if photographer else 1
    args.mute = args.mute or pace == 0
    with opened(args, photographed=photographer is not None) as app:
        sitting = start.tour(guided=False) if args.tour else start.demo(options, args.seed, bots)
        mode = PresentationMode(pace or 1, once=args.once or photographer is not None, presented=True)
        demos = DemoRun(app, sitting, mode)
        app.recover = demos.recover
        shots.run(app, flat_out=pace == 0, photographer=photographer)
    return 1 if demos.errors else 0
