"""Opening a window for the commands that need one."""

import argparse
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from game.cli.flags import UsageError
from game.content.files import BadFile
from game.table import storage

if TYPE_CHECKING:
    from game.ui.app import App


@contextmanager
def opened(args: argparse.Namespace, allow_unseen: bool = False) -> Iterator["App"]:
    # The screens are imported only here, so that the other commands start quickly.
    from game.ui.app import App
    from game.ui.window import NoDisplay, WindowSettings

    try:
        app = App(WindowSettings(args.size, args.fullscreen, args.mute), allow_unseen)
    except NoDisplay as error:
        advice = "`lootlings demo --shots DIR` saves pictures of a game without one"
        raise UsageError(f"there is no display to open a window on ({error}); {advice}") from error
    try:
        yield app
    finally:
        app.close()


@contextmanager
def offering_previous(save: Path) -> Iterator[None]:
    """If that save is refused, the message also names the one before it."""
    try:
        yield
    except BadFile as error:
        if previous := storage.sound_previous(save):
            raise BadFile(f"{error}; the save before it opens: {previous}") from error
        raise
