"""The decision that Grid adds."""

from game.rules.core.actions import Action
from game.rules.core.data import Tagged


class RollToMove(Action, Tagged):
    """Roll the d4 (G6). Where to go is asked next."""
