"""The decisions that Classic adds."""

from game.rules.core.actions import Action
from game.rules.core.data import Tagged


class OpenDoor(Action, Tagged):
    """Turn up a Door card: the deck's top one, or on a first turn in Grid the one underfoot."""


class LootRoom(Action, Tagged):
    """Look for no trouble, and draw a second Door card in secret (C7)."""
