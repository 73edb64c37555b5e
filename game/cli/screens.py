"""Opening a window for the commands that need one."""

import argparse
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from game.cli.flags import UsageError
from game.cli.output import CannotWrite, complain
from game.content.files import BadFile, printable
from game.table import storage
from game.table.deciders.bot_fault import BotFault

if TYPE_CHECKING:
    from game.table.error_reports import ErrorReport
    from game.ui.app import App


class Reported(Exception):
    """An unexpected error that has been reported, and that ends the program."""


@contextmanager
def opened(args: argparse.Namespace, photographed: bool = False) -> Iterator["App"]:
    # The screens are imported only here, so that the other commands start quickly.
    from game.ui.app import App
    from game.ui.title import note_last_played
    from game.ui.window import NoDisplay, WindowSettings

    try:
        launch = WindowSettings(args.size, args.fullscreen, args.mute, photographed, args.language)
        app = App(launch, allow_unseen=photographed)
    except NoDisplay as error:
        advice = "`lootlings demo --shots DIR` saves pictures of a game without one"
        raise UsageError(f"there is no display to open a window on ({error}); {advice}") from error
    app.recover = partial(apologise, app)
    try:
        yield app
        note_last_played()
    except (UsageError, BadFile, BotFault, CannotWrite):
        raise
    except Exception as error:
        report(app, error)
        raise Reported from error
    finally:
        storage.settle()
        app.close()


def apologise(app: "App", error: Exception) -> None:
    from game.ui.menus.error_screen import ErrorScene
    from game.ui.play.scene import PlayScene
    from game.ui.title import TitleScene

    if isinstance(app.scene, ErrorScene):  # Not even the apology works.
        raise error
    made = report(app, error)
    unwatched = isinstance(app.scene, PlayScene) and app.scene.mode.attracting
    app.show(TitleScene(app) if unwatched else ErrorScene(app, made))


def report(app: "App", error: Exception) -> "ErrorReport":
    from game.table import error_reports

    made = error_reports.write(error, getattr(getattr(app, "scene", None), "sitting", None))
    where = f"the report is in {made.path}" if made.path else "no report could be written"
    kept = f"; the game is kept in {made.save}" if made.save else ""
    complain(printable(f"an unexpected error ({made.cause}); {where}{kept}"))
    return made


@contextmanager
def offering_previous(save: Path) -> Iterator[None]:
    """Add to the refusal of a save the name of the one before it, if that opens."""
    try:
        yield
    except BadFile as error:
        if previous := storage.sound_previous(save):
            raise BadFile(f"{error}; the save before it opens: {previous}") from error
        raise
