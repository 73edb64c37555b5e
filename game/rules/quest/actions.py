"""The decisions that only Quest has."""

from game.rules.actions import Action
from game.rules.data import Position, Tagged


class Go(Action, Tagged):
    """Walk by the cheapest way, or explore if no room lies there. It also answers where to retreat or teleport."""

    to: Position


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
