"""The command line: one small module a command."""

import argparse
import sys
from collections.abc import Sequence
from contextlib import suppress
from importlib import import_module

from game.cli import title
from game.cli.flags import Parser, UsageError, add_window_flags
from game.cli.output import CannotWrite, complain, escape_missing_letters, say
from game.cli.screens import Reported
from game.content.files import BadFile
from game.table.deciders.bot_fault import BotFault

COMMANDS = ("play", "demo", "simulate", "new", "check", "translate", "replay", "bench")


def main(argv: Sequence[str] | None = None) -> int:
    escape_missing_letters()
    try:
        words = sys.argv[1:] if argv is None else argv
        args = make_parser(_commands_for(words)).parse_args(words)
        return int(args.run(args))
    except (UsageError, BadFile, CannotWrite) as error:
        complain(error)
        return 2
    except BotFault as fault:
        complain(fault)
        return 1
    except Reported:
        return 1
    except KeyboardInterrupt:
        return 130


def _commands_for(words: Sequence[str]) -> Sequence[str]:
    """The commands that a parser of these words must know. Importing the others would hold up the start."""
    if words and words[0] in COMMANDS:
        return words[:1]
    add_window_flags(window := Parser(add_help=False))
    with suppress(UsageError):
        window.parse_args(words)
        return ()
    return COMMANDS


def make_parser(names: Sequence[str] = COMMANDS) -> Parser:
    parser = Parser(prog="lootlings", description="A comic dungeon board game. With no command: the title screen.")
    parser.add_argument("--version", action=_Version, nargs=0, help="show the version and exit")
    add_window_flags(parser)
    parser.set_defaults(run=title.run, size=None, fullscreen=False, mute=False, language=None)
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")
    for name in names:
        command = import_module(f"{__name__}.{name}")
        subparser = commands.add_parser(name, help=command.__doc__, description=command.__doc__)
        command.add_flags(subparser)
        subparser.set_defaults(run=command.run)
    return parser


class _Version(argparse.Action):
    """Prints the version. Looking it up is slow, so that waits until it is asked for."""

    def __call__(self, parser: argparse.ArgumentParser, *_args: object, **_named: object) -> None:
        from importlib.metadata import PackageNotFoundError, version

        try:
            say(f"Lootlings {version('lootlings')}")
        except PackageNotFoundError:
            say("Lootlings (not installed)")
        parser.exit()
