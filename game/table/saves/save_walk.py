"""Checking each single value in a save, wherever it lies, by the name and type of the field that holds it.

`Seat` and `CardId` are plain `int` and `str` at run time, so the fields that hold them are listed here.
A test compares these lists with the annotations in the rules.
"""

import unicodedata
from collections.abc import Collection
from enum import Enum
from functools import cache
from typing import Any, get_args

import msgspec

from game.content import limits
from game.content.files import printable, quoted
from game.rules.cardplay.cards import Box, Role
from game.rules.cardplay.modifiers import Modifier, Stat
from game.rules.catalogue import RULE_SETS
from game.rules.core.chance import MASK
from game.rules.core.data import Position
from game.rules.core.ruleset import RuleSet
from game.rules.core.steps import Step
from game.rules.core.world import World
from game.rules.effects.effect import Effect
from game.rules.heroes.counters import TOP_LEVEL
from game.rules.quest.dungeon.floor import COLOURS, SIDES
from game.table.saves.save_faults import BadSave, damaged

SEAT_FIELDS = frozenset(
    {"seat", "to", "victim", "sender", "holder", "fighter", "first", "active"}
    | {"heroes", "helpers", "winners", "order", "asked", "ready", "passed", "declined", "given", "approached"}
    | {"powers_used", "head_starts", "chases", "newborn", "under_way", "mauled", "crossed_by"}
)
CARD_FIELDS = frozenset(
    {"card", "cards", "items", "partner", "monster", "copy_of", "attached", "enhancers", "face_up", "face_down"}
    | {"hand", "carried", "worn", "roles", "curses", "pile", "discards", "threats"}
    | {"foes", "meddling", "slain", "banished", "head_starts", "chases"}
)
SOURCE_FIELDS = frozenset({"source", "room", "stack"})
"""These name a card or a room."""
_POWER_FIELDS = ("power", "powers_used")
_WIDTHLESS = ("Cf", "Mn", "Me")
_TAG_HOLDERS = ("Condition",)

MOST_OF_A_FEW = 20
"""For what is rolled or drawn on the screen one by one, such as dice and moves."""
MOST_CARDS_AT_ONCE = 1000
MOST_CARDS = 20_000
_FEW = (Stat.DICE, Stat.MONSTER_DICE, Stat.MOVES, Stat.HANDS, Stat.TREASURE, Stat.LOOT)
_ANY = (-limits.NUMBER, limits.NUMBER)
_RANGES = {
    "luck": (0, MASK),
    "gold": (0, limits.NUMBER**2),
    "round": (1, limits.NUMBER**2),
    "Hero.level": (1, TOP_LEVEL),
    "level": (1, limits.NUMBER),
    "Die.value": (1, 6),
    "colour": (0, COLOURS - 1),
    "arrows": (0, len(SIDES) - 1),
    "finds": (0, 2),
    "copies": (1, MOST_CARDS),
    "Moves.amount": (1, MOST_OF_A_FEW),
    "Moving.roll": (1, 6),
    **dict.fromkeys(("dice", "guards"), (0, MOST_OF_A_FEW)),
    **dict.fromkeys(("count", "treasure"), (-MOST_CARDS_AT_ONCE, MOST_CARDS_AT_ONCE)),
    **dict.fromkeys(("health", "fresh", "doom", "track"), (0, 1000)),
    **dict.fromkeys(("moves", "moves_spent", "extra_moves"), (-1000, 1000)),
}


class Walk:
    """Checks numbers, text, nesting, and that steps and effects belong to the rule set."""

    def __init__(self, rules: RuleSet, part: str) -> None:
        self._rules = rules
        self._part = part

    def check(self, value: object, owner: type = object, field: str = "", depth: int = 0) -> None:
        if isinstance(value, str):
            if not isinstance(value, Enum):
                self.text(value, owner, field)
        elif isinstance(value, int):
            if not isinstance(value, bool):
                self.number(value, owner, field)
        elif depth > limits.NESTING:
            raise damaged(f"it is nested more than {limits.NESTING} deep")
        elif isinstance(value, msgspec.Struct):
            self.struct(value)
            for name in value.__struct_fields__:
                if (inner := getattr(value, name)) not in (None, ()):
                    self.check(inner, type(value), name, depth + 1)
        elif isinstance(value, tuple | list | dict):
            if isinstance(value, tuple) and value and isinstance(value[0], int) and _holds_positions(owner, field):
                self.position((value[0], value[1]), owner, field)
                return
            for inner in value.values() if isinstance(value, dict) else value:
                self.check(inner, owner, field, depth + 1)

    def fault(self, owner: type, field: str, cause: str) -> BadSave:
        return damaged(f"in {self._part}, {owner.__name__}.{field} {cause}")

    def struct(self, value: msgspec.Struct) -> None:
        kind = type(value)
        if isinstance(value, Step | Effect) and _package(kind) in _foreign_packages(self._rules):
            raise damaged(f"in {self._part}, {kind.__name__} belongs to another rule set")
        if isinstance(value, Modifier) and value.stat in _FEW and abs(value.amount) > MOST_OF_A_FEW:
            raise self.fault(kind, "amount", f"is beyond the limit of {MOST_OF_A_FEW} for {value.stat}")

    def number(self, value: int, owner: type, field: str) -> None:
        least, most = _range(owner, field)
        if not least <= value <= most:
            raise self.fault(owner, field, f"must be from {least} to {most}")

    def position(self, at: Position, owner: type, field: str) -> None:
        if max(map(abs, at)) > limits.NUMBER:
            raise self.fault(owner, field, "is far off any board")

    def text(self, value: str, owner: type, field: str) -> None:
        longest = limits.TEXT_LENGTH if field == "joke" else limits.NAME_LENGTH
        if len(value) > longest:
            raise self.fault(owner, field, f"is longer than the limit of {longest} characters")
        if printable(value) != value:
            raise self.fault(owner, field, f"holds a control character: {quoted(value)}")
        if is_invisible(value):
            raise self.fault(owner, field, "holds only characters that cannot be seen")
        if field == "deck" and value not in self._rules.decks:
            raise self.fault(owner, field, f"names an unknown deck, {quoted(value)}")


class RecordWalk(Walk):
    """Also checks that seats, cards, rooms and powers exist."""

    def __init__(self, world: World, part: str) -> None:
        super().__init__(world.rules, part)
        self._world = world
        self._known = _known(world.box, world.rules)

    def number(self, value: int, owner: type, field: str) -> None:
        if field not in SEAT_FIELDS:
            super().number(value, owner, field)
        elif not 0 <= value < self._world.options.players:
            raise self.fault(owner, field, "names a seat that is not at the table")

    def text(self, value: str, owner: type, field: str) -> None:
        known = self._known.get(field)
        if known is None or owner.__name__ in _TAG_HOLDERS:
            super().text(value, owner, field)
        elif value not in known:
            raise self.fault(owner, field, f"names {quoted(value)}, which is not in the box")


class StateWalk(RecordWalk):
    """Also checks that each position is on the board as it lies."""

    def position(self, at: Position, owner: type, field: str) -> None:
        if not is_on_board(self._world, at):
            raise self.fault(owner, field, "is a place that is not on the board")


def is_invisible(text: str) -> bool:
    """Whether it has letters and no width, which a font refuses to draw."""
    return bool(text) and all(unicodedata.category(letter) in _WIDTHLESS for letter in text)


def is_on_board(world: World, at: Position) -> bool:
    if world.box.plan is not None:
        return at in world.box.plan
    try:
        return world.rules.room(world, at) is not None
    except KeyError:
        return False


def _known(box: Box, rules: RuleSet) -> dict[str, Collection[str]]:
    cards = {card for name in rules.decks for card in box.deck(name)}
    powers = {power.id for role in box.cards.values() if isinstance(role, Role) for power in role.powers}
    return {
        **dict.fromkeys(CARD_FIELDS, cards),
        **dict.fromkeys(SOURCE_FIELDS, cards.union(box.rooms)),
        **dict.fromkeys(_POWER_FIELDS, powers),
    }


@cache
def _range(owner: type, field: str) -> tuple[int, int]:
    return _RANGES.get(f"{owner.__name__}.{field}") or _RANGES.get(field, _ANY)


@cache
def _holds_positions(owner: Any, field: str) -> bool:
    return _mentions_position(next(it.type for it in msgspec.structs.fields(owner) if it.name == field))


def _mentions_position(hint: object) -> bool:
    return hint == Position or any(map(_mentions_position, get_args(hint)))


def _package(kind: type) -> str:
    return ".".join(kind.__module__.split(".")[:3])


@cache
def _foreign_packages(rules: RuleSet) -> set[str]:
    """Those of the rule sets that this one is not built on."""
    return {_package(type(other)) for other in RULE_SETS.values()} - set(map(_package, type(rules).__mro__))
