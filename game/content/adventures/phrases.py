"""An objective's conditions and effects, from short phrases such as `held Red Lever` or `doom 50%`."""

import re
from collections.abc import Collection
from typing import NamedTuple, TypeVar, get_args

from game.content import limits
from game.content.cards.card_toml import word
from game.content.files import did_you_mean, quoted
from game.content.maps.tiled.sheet import slug
from game.rules.quest.adventure.design import Change, Need, Test, Upshot

T = TypeVar("T", bound=str)

COUNTS: dict[Test, tuple[int, int]] = {"doom": (0, limits.DOOM_TRACK), "round": (1, 99), "level": (1, 10)}
AMOUNTS: dict[Change, tuple[int, int]] = {
    "doom": (-5, 5),
    "gold": (-limits.CARD_GOLD, limits.CARD_GOLD),
    "heal": (1, 4),
    "treasure": (1, 3),
}
"""The tests and the changes that take a number, each with its least and most."""
_OR = re.compile(r"\s+or\s+", re.IGNORECASE)


class PhraseFault(Exception):
    """What is wrong with a phrase. Whoever catches it knows the file."""


class WrittenNeed(NamedTuple):
    need: Need
    in_percent: bool = False
    """Whether its amount is a share of the Doom track, whose length depends on the party."""

    def on_track(self, track: int) -> Need:
        return Need("doom", amount=round(track * self.need.amount / 100)) if self.in_percent else self.need


def alternatives(phrase: str) -> tuple[WrittenNeed, ...]:
    """The conditions of a phrase such as `paid West Shrine or killed Bailiff`."""
    return tuple(map(_need, _OR.split(phrase)))


def names(phrase: str) -> list[str]:
    """What follows each verb of a phrase, as it was typed."""
    return [part.strip().partition(" ")[2].strip() for part in _OR.split(phrase)]


def _need(phrase: str) -> WrittenNeed:
    tests: tuple[Test, ...] = get_args(Test)
    test, rest = _split(phrase, tests, "a condition")
    if test == "doom" and rest.endswith("%"):
        return WrittenNeed(Need(test, amount=_number(phrase, rest[:-1], 0, 99)), in_percent=True)
    if test in COUNTS:
        return WrittenNeed(Need(test, amount=_number(phrase, rest, *COUNTS[test])))
    return WrittenNeed(Need(test, _name(phrase, rest)))


def upshot(phrase: str) -> Upshot:
    if word(phrase) == "break_crown":
        return Upshot("break_crown")
    changes: tuple[Change, ...] = get_args(Change)
    change, rest = _split(phrase, changes, "an effect")
    if change == "break_crown":
        raise PhraseFault(f"{quoted(phrase)}: nothing follows 'break_crown'")
    if change in AMOUNTS:
        return Upshot(change, amount=_number(phrase, rest, *AMOUNTS[change]))
    return Upshot(change, _name(phrase, rest))


def _split(phrase: str, verbs: Collection[T], what: str) -> tuple[T, str]:
    first, _, rest = phrase.strip().partition(" ")
    for verb in verbs:
        if verb == word(first):
            return verb, rest.strip()
    advice = did_you_mean(word(first), verbs) or f"; start it with one of {', '.join(verbs)}"
    raise PhraseFault(f"{quoted(phrase)} is not {what}{advice}")


def _name(phrase: str, rest: str) -> str:
    if not rest:
        raise PhraseFault(f"{quoted(phrase)} needs a name after it")
    return slug(rest)


def _number(phrase: str, rest: str, least: int, most: int) -> int:
    if not (re.fullmatch(r"[+-]?[0-9]{1,9}", rest.strip()) and least <= int(rest) <= most):
        raise PhraseFault(f"{quoted(phrase)} needs a whole number from {least:,} to {most:,}")
    return int(rest)
