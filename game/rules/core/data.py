"""The base of every immutable value in the rules, and how such values are read back."""

import re
from functools import cache
from typing import Any, TypeVar, dataclass_transform

import msgspec

T = TypeVar("T")

Seat = int
Position = tuple[int, int]
CardId = str
"""One physical card: its design's id and a copy number, such as `swordfish#2`."""


def snake_case(name: str) -> str:
    return re.sub(r"(?<!^)(?=[A-Z])", "_", name).lower()


@dataclass_transform(frozen_default=True)
class Plain(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """An immutable value that compares by its fields."""


class Tagged(Plain, tag=snake_case):
    """A value that is written with a `type` field: its class name in snake case."""


class Family:
    """An open set of tagged types, such as all steps or all effects.

    A field may name the family and hold any member, so a rule set adds its own without editing a central union.
    """

    __slots__ = ()


def members(family: type[T]) -> list[type[T]]:
    """The concrete types of a family: those with no subclass."""
    heirs = family.__subclasses__()
    return [member for heir in heirs for member in members(heir)] if heirs else [family]


def read(raw: object, kind: type[T]) -> T:
    """Turn parsed JSON or TOML into typed values. Raises `msgspec.ValidationError`."""
    return msgspec.convert(raw, kind, dec_hook=_read_member)


def well_typed(value: object) -> bool:
    """Whether a value holds just what its fields declare. Comparing cannot tell, since `1.0 == True == 1`."""
    try:
        return isinstance(value, Plain) and read(msgspec.to_builtins(value), type(value)) == value
    except (TypeError, msgspec.ValidationError):
        return False


def _read_member(family: type, raw: object) -> Any:
    """Looks the tag up itself: decoding into a union of the whole family would rebuild that union for every value."""
    if not isinstance(raw, dict):
        raise TypeError(f"Expected a table with a `type`, got `{type(raw).__name__}`")
    tag, known = raw.get("type"), _by_tag(family)
    if not isinstance(tag, str) or tag not in known:
        raise ValueError(f"Unknown {family.__name__.lower()} type {tag!r}")
    return read(raw, known[tag])


@cache
def _by_tag(family: type) -> dict[str, type]:
    kinds: list[type] = members(family)
    return {snake_case(kind.__name__): kind for kind in kinds}
