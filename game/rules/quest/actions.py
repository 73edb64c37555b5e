"""The decisions that only Quest has."""

from game.rules.core.actions import Action, Go
from game.rules.core.data import Tagged

__all__ = ["CallBoss", "Go", "MakeDeal", "PickUp", "Rest", "Search"]


class Search(Action, Tagged):
    pass


class MakeDeal(Action, Tagged):
    pass


class Rest(Action, Tagged):
    pass


class PickUp(Action, Tagged):
    pass


class CallBoss(Action, Tagged):
    pass
