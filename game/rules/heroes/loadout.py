"""What a set of cards in play comes to. It depends on nothing else, so it is worked out once for each set."""

from collections import defaultdict
from functools import lru_cache
from typing import NamedTuple

from game.rules.cardplay.cards import Box, Companion, Dual, Gear, Role
from game.rules.cardplay.modifiers import Modifier, Stat
from game.rules.core.data import CardId

Sourced = tuple[tuple[str, Modifier], ...]
"""Modifiers, with the id of the card or room that each is on."""
Table = dict[Stat, Sourced]


class Loadout(NamedTuple):
    """The traits, usable gear and modifiers that a hero's cards in play give."""

    traits: frozenset[str]
    unrestricted: bool
    """Whether the hero may use gear whatever traits it asks for."""
    in_use: dict[CardId, Gear]
    modifiers: Table

    def can_use(self, gear: Gear) -> bool:
        return self.unrestricted or (gear.never not in self.traits and (gear.only is None or gear.only in self.traits))


@lru_cache(maxsize=2048)
def table(box: Box, sources: tuple[str, ...]) -> Table:
    found: Table = defaultdict(tuple)
    for source in sources:
        design = box.source(source)
        if isinstance(design, Gear) and design.bonus:
            found[Stat.STRENGTH] += ((source, Modifier(Stat.STRENGTH, design.bonus)),)
        for modifier in design.modifiers:
            found[modifier.stat] += ((source, modifier),)
    return dict(found)


@lru_cache(maxsize=2048)
def of(
    box: Box,
    look: str,
    carried: tuple[CardId, ...],
    worn: tuple[CardId, ...],
    roles: tuple[CardId, ...],
    curses: tuple[CardId, ...],
) -> Loadout:
    """The loadout that these cards give.

    In use are the worn items and those that need no slot, as far as the hero can use them (R18).
    """
    ready = {card: it for card in carried if isinstance(it := box.card(card), Gear) and (not it.slot or card in worn)}
    _bench_spare_companions(ready)
    bare = Loadout(_traits(box, look, roles), Stat.ANY_GEAR in table(box, (*ready, *roles)), {}, {})
    in_use = {card: gear for card, gear in ready.items() if bare.can_use(gear)}
    return bare._replace(in_use=in_use, modifiers=table(box, (*in_use, *roles, *curses)))


def _bench_spare_companions(ready: dict[CardId, Gear]) -> None:
    """Drop all but the first companion of each kind (G21). A trade or a theft can bring a second."""
    first: dict[str, CardId] = {}
    for card, gear in list(ready.items()):
        if isinstance(gear, Companion) and first.setdefault(gear.kind, card) != card:
            del ready[card]


def _traits(box: Box, look: str, roles: tuple[CardId, ...]) -> frozenset[str]:
    found, missing_races = {look}, 1
    for card in roles:
        match box.card(card):
            case Role(kind=kind, trait=trait):
                found.add(trait)
                missing_races -= kind == "race"
            case Dual(kind="race"):
                missing_races += 1
    return frozenset(found | {"human"} if missing_races > 0 else found)
