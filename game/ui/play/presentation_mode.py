"""How a game is put on."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from game.rules.core.data import Seat
from game.table.sitting import Sitting
from game.ui.input.intents import Device


class PresentationMode(NamedTuple):
    speed: float = 1
    once: bool = False
    """Whether to quit after this game."""
    presented: bool = False
    """Whether it is a demo, with a presenter's controls and a caption for each idea."""
    attracting: bool = False
    """Whether it is a demo that the title screen started by itself, and that any press ends."""
    briefed: bool = False
    """Whether to open with how to win and lose."""
    introduced: bool = False
    """Whether co-op's Boss introduces itself all the same, to players who need no briefing."""
    afterwards: Callable[[], None] | None = None
    """What follows the game, if not its own end screen."""
    onwards: Callable[[Sitting, Mapping[Seat, Device]], None] | None = None
    """Where the end screen leads in a campaign, in place of a rematch."""
