"""How a game is put on."""

from collections.abc import Callable
from typing import NamedTuple


class PresentationMode(NamedTuple):
    speed: float = 1
    once: bool = False
    """Quit after this game."""
    presented: bool = False
    """A demo, with a presenter's controls and a caption for each idea."""
    attracting: bool = False
    """A demo that the title screen started by itself, and that any press ends."""
    briefed: bool = False
    """Open with how to win and lose."""
    afterwards: Callable[[], None] | None = None
    """What follows the game, if not its own end screen."""
