"""An adventure's part of the state: what has become of its props and objectives."""

from typing import Literal

from game.rules.core.data import CardId, Coins, Plain, Seat
from game.rules.quest.adventure.design import PropKind, Site

Status = Literal[
    "waiting", "held", "borne", "dropped", "home", "paid", "open", "flooded", "waking", "awake", "killed", "gone"
]
"""Every prop starts as `waiting`."""
STATUSES: dict[PropKind, tuple[Status, ...]] = {
    "lever": ("held",),
    "idol": ("borne", "dropped", "home"),
    "captive": ("borne", "dropped", "home"),
    "shrine": ("paid",),
    "guard": ("awake", "killed", "gone"),
    "hunter": ("waking", "awake", "killed", "gone"),
    "gate": ("open",),
    "water": ("flooded",),
    "pump": (),
    "flag": (),
}
"""What else each kind of prop can be."""


class PropState(Plain):
    id: str
    at: Site
    """Where it lies, or last lay: a load is with its bearer, and a foe that is awake is where its monster is."""
    status: Status = "waiting"
    bearer: Seat | None = None
    paid: Coins = 0
    monster: CardId | None = None


class AdventureProgress(Plain):
    props: tuple[PropState, ...] = ()
    """In the order of the adventure's props."""
    met: tuple[str, ...] = ()
    """An objective's id for each time that it has been met."""
    failed: tuple[str, ...] = ()
