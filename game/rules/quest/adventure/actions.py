"""The decisions that only an adventure has. None costs a move."""

from game.rules.core.actions import Action
from game.rules.core.data import Seat, Tagged


class TakeLoad(Action, Tagged):
    """Pick up an idol, or take a captive by the hand."""

    prop: str


class HandOn(Action, Tagged):
    """Pass the idol that you carry to an ally in reach."""

    to: Seat


class PayShrine(Action, Tagged):
    """Pay a shrine what it still wants, or all your coins if they are fewer."""

    prop: str
