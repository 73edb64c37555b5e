"""An adventure as one party plays it: its outline, props, objectives and words. It is part of the game's box."""

from functools import cached_property
from typing import Annotated, Literal

from game.rules.core.data import Plain, Within
from game.rules.quest.dungeon.floor import Link, beside

Site = tuple[int, int]
"""A place of the outline, counted from the Entrance. Unlike a `Position`, it need not be explored."""
PropKind = Literal["lever", "idol", "captive", "shrine", "guard", "hunter", "gate", "water", "pump", "flag"]
LOADS: tuple[PropKind, ...] = ("idol", "captive")
FOES: tuple[PropKind, ...] = ("guard", "hunter")
IN_A_ROOM: tuple[PropKind, ...] = ("lever", *LOADS, "shrine", *FOES, "pump", "flag")
Decor = Literal["keep", "mansion", "warehouse", "office", "sewer", "temple"]

Trigger = Literal["at_once", "turn_ends", "round_ends"]
Test = Literal[
    "reached", "cleared", "held", "taken", "home", "caught", "paid", "killed", "open", "flooded",
    "done", "doom", "round", "level",
]  # fmt: skip
Change = Literal["break_crown", "doom", "open", "flood", "wake", "dismiss", "summon", "gold", "heal", "treasure"]
TESTED: dict[Test, tuple[PropKind, ...]] = {
    "reached": IN_A_ROOM,
    "cleared": IN_A_ROOM,
    "held": ("lever",),
    "taken": LOADS,
    "home": LOADS,
    "caught": ("captive",),
    "paid": ("shrine",),
    "killed": FOES,
    "open": ("gate",),
    "flooded": ("water",),
}
CHANGED: dict[Change, tuple[PropKind, ...]] = {
    "open": ("gate",),
    "flood": ("water",),
    "wake": ("hunter",),
    "dismiss": FOES,
    "summon": IN_A_ROOM,
}
"""The tests and the changes that name props, each with the kinds that it may name."""
MOST_TIMES = 20


class Place(Plain, dict=True, gc=True):
    """One place of the outline."""

    at: Site
    links: tuple[Link, Link, Link, Link]
    """Its links once every gate is open."""
    room: str | None = None
    """The room that lies there in every game. With none, it is dealt one from the stack."""

    @cached_property
    def exits(self) -> dict[Site, Link]:
        return {beside(self.at, side): link for side, link in enumerate(self.links) if link is not Link.WALL}


class Prop(Plain, kw_only=True):
    """A thing on the map that objectives speak of."""

    id: str
    group: str
    """What objectives call it. They mean every prop of that group together."""
    name: str
    kind: PropKind
    places: tuple[Site, ...]
    """The room that it starts in; a gate's two rooms; all that a water covers."""
    price: Annotated[int, Within(0, 100_000)] = 0
    """The gold that a shrine wants in all."""
    weight: Annotated[int, Within(0, 2)] = 1
    """The moves that a load costs its bearer."""
    odds: Annotated[int, Within(1, 99)] = 40
    """The best chance, in percent, that any one hero has against a guard or hunter as it wakes."""
    monster: str | None = None
    """The design that plays a guard or hunter, if a copy can be had."""
    drawing: str = ""
    """The name of its picture among the props', if not its kind's."""


class Need(Plain):
    """A condition. It speaks `of` a group of props or of an objective, or else counts up to `amount`."""

    test: Test
    of: str = ""
    amount: int = 0


class Upshot(Plain):
    """An objective's effect, `on` a group of props or by an `amount`."""

    change: Change
    on: str = ""
    amount: int = 0


class Objective(Plain, kw_only=True):
    """A rule of the adventure: at its trigger, if all that it needs holds, its effects happen."""

    id: str
    line: str = ""
    """What the party is told to do. An objective with none is the dungeon's own business."""
    news: str = ""
    """What the log says when it is met."""
    when: Trigger = "at_once"
    needs: tuple[tuple[Need, ...], ...]
    """Each entry lists alternatives, of which one must hold."""
    unless: tuple[Need, ...] = ()
    """Once any of these holds, the objective has failed for good."""
    then: tuple[Upshot, ...] = ()
    times: Annotated[int, Within(1, MOST_TIMES)] = 1

    @property
    def breaks_a_crown(self) -> bool:
        return any(upshot.change == "break_crown" for upshot in self.then)


class Tale(Plain):
    """An opening or an ending (A4)."""

    picture: str
    text: str


class Adventure(Plain, kw_only=True, dict=True, gc=True):
    id: str
    title: str
    look: Decor
    boss: str
    """The id of the Boss's design."""
    opening: Tale
    won: Tale
    lost: Tale
    places: tuple[Place, ...]
    props: tuple[Prop, ...]
    objectives: tuple[Objective, ...]

    @cached_property
    def outline(self) -> dict[Site, Place]:
        return {place.at: place for place in self.places}

    @cached_property
    def fixed_rooms(self) -> dict[Site, str]:
        return {place.at: place.room for place in self.places if place.room}

    @cached_property
    def by_id(self) -> dict[str, Prop]:
        return {prop.id: prop for prop in self.props}

    def group(self, name: str) -> list[Prop]:
        return [prop for prop in self.props if prop.group == name]

    def objective(self, name: str) -> Objective:
        return next(objective for objective in self.objectives if objective.id == name)
