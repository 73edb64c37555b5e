"""What a set of cards in play comes to. It depends on nothing else, so it is worked out once for each set."""

from functools import lru_cache

from game.rules.cardplay.cards import Box, Companion, Dual, Gear, Role
from game.rules.cardplay.modifiers import Modifier, Stat
from game.rules.core.data import CardId, Plain

Sourced = tuple[tuple[str, Modifier], ...]
"""Modifiers, with the id of the card or room that each is on."""
Table = dict[Stat, Sourced]


class Loadout(Plain, eq=False):
    """The traits, usable gear and modifiers that a hero's cards in play give."""

    traits: frozenset[str]
    unrestricted: bool
    """Whether the hero may use gear whatever traits it asks for."""
    big: tuple[CardId, ...]
    """The Big items carried."""
    in_use: dict[CardId, Gear]
    modifiers: Table
    sums: dict[Stat, int]
    """The hero's own stats that have been asked for, and that hang on nothing but these cards."""

    def can_use(self, gear: Gear) -> bool:
        return self.unrestricted or not (gear.only or gear.never) or _suits(gear, self.traits)


class Latest(Plain):
    """A loadout, with what it was made from."""

    look: str
    carried: tuple[CardId, ...]
    worn: tuple[CardId, ...]
    roles: tuple[CardId, ...]
    curses: tuple[CardId, ...]
    loadout: Loadout


def _suits(gear: Gear, traits: frozenset[str]) -> bool:
    return gear.never not in traits and (gear.only is None or gear.only in traits)


@lru_cache(maxsize=512)
def table(box: Box, sources: tuple[str, ...]) -> Table:
    """The modifiers on some rooms and monsters. A hero's are kept in their loadout, so as not to crowd these out."""
    return _gathered(box, sources)


def _gathered(box: Box, sources: tuple[str, ...]) -> Table:
    found: Table = {}
    for source in sources:
        for stat, sourced in _printed(box, source):
            found[stat] = found[stat] + sourced if stat in found else sourced
    return found


@lru_cache(maxsize=512)
def tags(box: Box, sources: tuple[str, ...]) -> frozenset[str]:
    return frozenset([tag for source in sources for tag in box.source(source).tags])


@lru_cache(maxsize=2048)
def _printed(box: Box, source: str) -> list[tuple[Stat, Sourced]]:
    design = box.source(source)
    bonus = [Modifier(Stat.STRENGTH, design.bonus)] if isinstance(design, Gear) and design.bonus else []
    return [(modifier.stat, ((source, modifier),)) for modifier in (*bonus, *design.modifiers)]


@lru_cache(maxsize=512)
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
    ready: dict[CardId, Gear] = {}
    big: tuple[CardId, ...] = ()
    companions: dict[str, CardId] = {}
    for card in carried:
        if isinstance(gear := box.card(card), Gear):
            big += (card,) * gear.big
            if gear.slot and card not in worn:
                continue
            # Only the first companion of each kind counts (G21). A trade or a theft can bring a second.
            if type(gear) is not Companion or companions.setdefault(gear.kind, card) == card:
                ready[card] = gear
    traits = _traits(box, look, roles)
    modifiers = _gathered(box, (*ready, *roles, *curses))
    unrestricted = Stat.ANY_GEAR in modifiers and Stat.ANY_GEAR in table(box, (*ready, *roles))
    in_use = ready if unrestricted else {card: gear for card, gear in ready.items() if _suits(gear, traits)}
    if len(in_use) < len(ready):
        modifiers = _gathered(box, (*in_use, *roles, *curses))
    return Loadout(traits, unrestricted, big, in_use, modifiers, {})


@lru_cache(maxsize=512)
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
