"""What `lootlings` does with no command."""

import argparse

from game.cli.screens import opened


def run(args: argparse.Namespace) -> int:
    from game.ui.title import TitleScene

    with opened(args) as app:
        app.show(TitleScene(app))
        app.run()
    return 0
