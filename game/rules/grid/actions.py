"""The decision that Grid adds."""

from game.rules.actions import Action
from game.rules.data import Tagged


class RollToMove(Action, Tagged):
    """Roll the d4 (G6). Where to go is asked next."""
