"""The flags that several commands share, and how a bad one is reported."""

import argparse
import math
import re
from collections.abc import Callable
from typing import NoReturn

from game.cli.output import say
from game.text import language

SMALLEST_WINDOW = (640, 360)
LARGEST_WINDOW = (7680, 4320)


class UsageError(Exception):
    """A mistake that the user can put right. It is shown as one line, and the exit status is 2."""


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UsageError(message)

    def print_help(self, file: object = None) -> None:
        say(self.format_help().rstrip())


def add_window_flags(parser: argparse.ArgumentParser) -> None:
    # With no defaults here, a flag given before the command is not undone by the command's own parser.
    group = parser.add_argument_group("window", argument_default=argparse.SUPPRESS)
    group.add_argument("--size", type=window_size, metavar="WxH", help="such as 1920x1080")
    group.add_argument("--fullscreen", action="store_true")
    group.add_argument("--mute", action="store_true")
    add_language_flag(group)


def add_language_flag(parser: argparse._ActionsContainer) -> None:
    parser.add_argument(
        "--language", choices=language.offered(), default=argparse.SUPPRESS, help="of the screens, for this run"
    )


def whole_number(least: int | None = None) -> Callable[[str], int]:
    def parse(text: str) -> int:
        try:
            number = int(text)
        except ValueError:
            raise argparse.ArgumentTypeError(f"{text!r} is not a whole number") from None
        if least is not None and number < least:
            raise argparse.ArgumentTypeError(f"must be {least} or more, not {number}")
        return number

    return parse


def speed(text: str) -> float:
    try:
        value = float(text)
    except ValueError:
        value = math.nan
    if not 0 <= value < math.inf:
        raise argparse.ArgumentTypeError(f"must be a number, 0 or more, not {text!r}")
    return value


def window_size(text: str) -> tuple[int, int]:
    match = re.fullmatch(r"(\d{1,9})[xX](\d{1,9})", text.strip())
    if not match:
        raise argparse.ArgumentTypeError(f"write it as WxH, such as 1920x1080, not {text!r}")
    size = int(match[1]), int(match[2])
    if not all(least <= side <= most for least, side, most in zip(SMALLEST_WINDOW, size, LARGEST_WINDOW, strict=True)):
        raise argparse.ArgumentTypeError("must be from {}x{} to {}x{}".format(*SMALLEST_WINDOW, *LARGEST_WINDOW))
    return size
