"""The base of every immutable value in the rules, and how such values are read back."""

import re
from enum import Enum, auto
from functools import cache
from typing import Annotated, Any, NamedTuple, TypeVar, dataclass_transform

import msgspec

T = TypeVar("T")


class Refers(Enum):
    """Marks a type whose values must exist in the game. A save is checked by these marks."""

    SEAT = auto()
    PLACE = auto()
    CARD = auto()
    SOURCE = auto()
    POWER = auto()
    DECK = auto()


class Within(NamedTuple):
    """Marks a type of number with the range that a save may hold."""

    least: int
    most: int


Seat = Annotated[int, Refers.SEAT]
Position = Annotated[tuple[int, int], Refers.PLACE]
CardId = Annotated[str, Refers.CARD]
"""One physical card: its design's id and a copy number, such as `swordfish#2`."""
SourceId = Annotated[str, Refers.SOURCE]
"""The id of a card or a room."""
PowerId = Annotated[str, Refers.POWER]
DeckName = Annotated[str, Refers.DECK]
FEW = Within(0, 20)
"""The range for what is rolled or drawn on the screen one by one, such as dice."""
MANY = Within(-1000, 1000)
Few = Annotated[int, FEW]
Coins = Annotated[int, Within(0, 10**12)]
LAST_PICK = 10**100
LootPick = Annotated[int, Within(1, LAST_PICK)]
"""A turn at the loot. An offer may name any, since nobody knows yet how much there will be."""
Pips = Annotated[int, Within(1, 6)]


@cache
def design_id(card: CardId) -> str:
    return card.partition("#")[0]


def snake_case(name: str) -> str:
    return re.sub(r"(?<!^)(?=[A-Z])", "_", name).lower()


@dataclass_transform(frozen_default=True)
class Plain(msgspec.Struct, frozen=True, forbid_unknown_fields=True, gc=False):
    """An immutable value that compares by its fields.

    None is ever part of a cycle, so the garbage collector is spared them. One with `dict=True` needs `gc=True`.
    """


class Family:
    """An open set of tagged types, such as all steps or all effects.

    A field may name the family and hold any member, so a rule set adds its own without editing a central union.
    """

    __slots__ = ()


_members: dict[type, dict[str, type]] = {}
"""Each family's tagged classes, by tag."""


class TagKeeper(msgspec.StructMeta):
    """The metaclass that enters a tagged class in its family as it is defined. Raises `TypeError` for a tag in use."""

    def __init__(self, *definition: Any, **options: Any) -> None:
        super().__init__(*definition, **options)
        tag = str(self.__struct_config__.tag)
        for family in (base for base in self.__mro__ if Family in base.__bases__):
            if (holder := _members.setdefault(family, {}).setdefault(tag, self)) is not self:
                raise TypeError(f"{self.__qualname__} has the tag {tag!r}, which is {holder.__qualname__}'s")


class Tagged(Plain, tag=snake_case, metaclass=TagKeeper):
    """A value that is written with a `type` field: its class name in snake case."""


def members(family: type[T]) -> dict[str, type[T]]:
    """The tagged classes of a family, by tag, whether or not they have subclasses."""
    return _members.get(family, {})


def read(raw: object, kind: type[T]) -> T:
    """Turn parsed JSON or TOML into typed values. Raises `msgspec.ValidationError`."""
    return msgspec.convert(raw, kind, dec_hook=_read_member)


def well_typed(value: object) -> bool:
    """Whether a value holds just what its fields declare. Comparing cannot tell, since `1.0 == True == 1`."""
    try:
        return isinstance(value, Plain) and (
            not value.__struct_fields__ or read(msgspec.to_builtins(value), type(value)) == value
        )
    except (TypeError, msgspec.ValidationError):
        return False


def _read_member(family: type, raw: object) -> Any:
    """Read a value by its tag. Decoding into a union of the whole family would rebuild that union for every value."""
    if not isinstance(raw, dict):
        raise TypeError(f"Expected a table with a `type`, got `{type(raw).__name__}`")
    tag = raw.get("type")
    root = next(base for base in family.__mro__ if Family in base.__bases__)
    if not isinstance(tag, str) or not issubclass(kind := members(root).get(tag, object), family):
        raise ValueError(f"Unknown {family.__name__.lower()} type {tag!r}")
    return read(raw, kind)
