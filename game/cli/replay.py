"""play a saved game back"""

import argparse
from pathlib import Path

from game.cli.flags import add_window_flags
from game.cli.screens import offering_previous, opened
from game.table import start


def add_flags(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE")
    add_window_flags(parser)


def run(args: argparse.Namespace) -> int:
    from game.ui.play.presentation_mode import PresentationMode
    from game.ui.play.scene import PlayScene
    from game.ui.title import TitleScene

    with offering_previous(args.file):
        sitting = start.replay(args.file)
    with opened(args) as app:
        app.show(PlayScene(app, sitting, TitleScene, PresentationMode(presented=True)))
        app.run()
    return 0
