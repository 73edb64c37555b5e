"""Telling an adventure's faults in plain words, and with the names that its maker typed."""

import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import get_args

from game.content.files import near_name, quoted
from game.content.maps.tiled.sheet import slug
from game.rules.core.options import Difficulty
from game.rules.quest.ruleset import Quest

_AND = re.compile(r"\band\b|[,&]", re.IGNORECASE)


@dataclass(frozen=True)
class MakersNames:
    """What the files know of names and an `Adventure` does not. A save has none of it."""

    typed: Mapping[str, str] = field(default_factory=dict)
    """Each name in the objectives as it was typed, by its id."""
    absent: Mapping[str, str] = field(default_factory=dict)
    """Why this party lacks a prop that is on the map, by its group."""

    def of(self, name: str) -> str:
        return self.typed.get(name, name)

    def unknown(self, name: str, known: Collection[str]) -> str:
        """The end of a message about a name that is none of these."""
        typed = self.of(name)
        near = nearest(typed, known)
        advice = "" if near and _AND.search(near) else list_advice(typed)
        return quoted(typed) + (advice or (f"; did you mean {quoted(near)}?" if near else ""))


def nearest(name: str, known: Collection[str]) -> str | None:
    """The known name that is most like this one, whatever the letter case."""
    by_id = {slug(it): it for it in known}
    return by_id.get(near_name(slug(name), by_id, 0.6) or "")


def list_advice(phrase: str) -> str:
    """The end of a message about a faulty phrase, if it looks like two in one."""
    return '; there is no \'and\', so write a list, as in ["...", "..."]' if _AND.search(phrase) else ""


def a_kind(kind: str) -> str:
    return f"{'an' if kind[0] in 'aeiou' else 'a'} {kind}"


def either(words: Sequence[str]) -> str:
    return " or ".join(filter(None, (", ".join(words[:-1]), words[-1])))


def with_whom(parties: Collection[tuple[int, Difficulty]]) -> str:
    """The start of a message about a fault that only these parties have."""
    levels_by_sizes: dict[tuple[int, ...], list[str]] = {}
    for level in get_args(Difficulty):
        if sizes := tuple(it for it in Quest.players if (it, level) in parties):
            levels_by_sizes.setdefault(sizes, []).append(level)
    groups = []
    for sizes, levels in levels_by_sizes.items():
        words = [f"with {_sizes(sizes)} heroes"] * (len(sizes) < len(Quest.players))
        words += [f"on {either(levels)}"] * (len(levels) < len(get_args(Difficulty)))
        groups.append(" ".join(words))
    return f"{', and '.join(groups)}, " if any(groups) else ""


def _sizes(sizes: tuple[int, ...]) -> str:
    if len(sizes) < 3 or sizes[-1] - sizes[0] >= len(sizes):
        return either(list(map(str, sizes)))
    return f"{sizes[0]} or more" if sizes[-1] == Quest.players[-1] else f"{sizes[0]} to {sizes[-1]}"
