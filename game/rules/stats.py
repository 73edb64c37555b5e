"""Adds up modifiers. Nothing is cached in the state, so abilities start and stop at once (R10, R18)."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from game.rules import monsters
from game.rules.cards import Design, Dual, Gear, Role
from game.rules.data import CardId, Position, Seat
from game.rules.modifiers import Condition, Stat
from game.rules.state import Monster
from game.rules.world import World

Bonus = tuple[str, int]
"""The id of a card or room, and what it adds."""


class Matchup(NamedTuple):
    """Who faces whom, and where: a real fight or one that is only being weighed."""

    heroes: tuple[Seat, ...]
    foes: tuple[Monster, ...] = ()
    at: Position | None = None


def traits(world: World, seat: Seat) -> set[str]:
    hero = world.heroes[seat]
    found: set[str] = {hero.look}
    missing_races = 1
    for card in hero.roles:
        match world.card(card):
            case Role(kind=kind, trait=trait):
                found.add(trait)
                missing_races -= kind == "race"
            case Dual(kind="race"):
                missing_races += 1
    return found | {"human"} if missing_races > 0 else found


def can_use(world: World, seat: Seat, gear: Gear) -> bool:
    if gear.only is None and gear.never is None:
        return True
    own = traits(world, seat)
    return gear.never not in own and (gear.only is None or gear.only in own)


def in_use(world: World, seat: Seat) -> dict[CardId, Gear]:
    """What is worn, and the usable gear that needs no slot (R18)."""
    carried = ((card, world.card(card)) for card in world.heroes[seat].carried)
    return {card: gear for card, gear in carried if isinstance(gear, Gear) and _counts(world, seat, card, gear)}


def _counts(world: World, seat: Seat, card: CardId, gear: Gear) -> bool:
    return (gear.slot is None or card in world.heroes[seat].worn) and can_use(world, seat, gear)


def hero_bonuses(world: World, seat: Seat, stat: Stat, matchup: Matchup) -> Iterator[Bonus]:
    hero, seats = world.heroes[seat], (seat,)
    for card in hero.carried:
        if isinstance(gear := world.card(card), Gear):
            amount = gear.bonus if stat is Stat.STRENGTH else 0
            if gear.modifiers:
                amount += _amount(world, gear, stat, seats, matchup)
            if amount and _counts(world, seat, card, gear):
                yield card, amount
    sources: list[tuple[str, Design]] = [(card, world.card(card)) for card in hero.roles + hero.curses]
    sources += _room(world, matchup)
    for foe in matchup.foes:
        sources += _monster_cards(world, foe)
    for source, design in sources:
        if amount := _amount(world, design, stat, seats, matchup):
            yield source, amount


def hero_stat(world: World, seat: Seat, stat: Stat, foes: tuple[Monster, ...] = ()) -> int:
    """The sum of a hero's modifiers where they stand."""
    return total(hero_bonuses(world, seat, stat, Matchup((seat,), foes, world.heroes[seat].at)))


def strength(world: World, seat: Seat) -> int:
    """Level and bonuses, before any room or monster has its say."""
    return world.heroes[seat].level + total(hero_bonuses(world, seat, Stat.STRENGTH, Matchup((seat,))))


def monster_bonuses(world: World, foe: Monster, stat: Stat, matchup: Matchup) -> Iterator[Bonus]:
    """A bonus against a race or class counts once, however many heroes have it (R22)."""
    alone = matchup._replace(foes=(foe,))
    for source, design in _monster_cards(world, foe) + _room(world, matchup):
        if amount := _amount(world, design, stat, matchup.heroes, alone):
            yield source, amount


def total(bonuses: Iterable[Bonus]) -> int:
    return sum(amount for _, amount in bonuses)


def _room(world: World, matchup: Matchup) -> list[tuple[str, Design]]:
    room = matchup.at and world.rules.room(world, matchup.at)
    return [(room.id, room)] if room else []


def _monster_cards(world: World, foe: Monster) -> list[tuple[str, Design]]:
    return [(card, world.card(card)) for card in (monsters.original(world, foe).card, *monsters.enhancers(world, foe))]


def _amount(world: World, design: Design, stat: Stat, seats: tuple[Seat, ...], matchup: Matchup) -> int:
    amount = 0
    for modifier in design.modifiers:
        if modifier.stat is stat and (modifier.when is None or _holds(world, modifier.when, seats, matchup)):
            amount += modifier.amount
    return amount


def _holds(world: World, when: Condition, seats: tuple[Seat, ...], matchup: Matchup) -> bool:
    if when.hero and not any(when.hero in traits(world, seat) for seat in seats):
        return False
    if when.monster and not any(when.monster in monsters.design(world, foe).tags for foe in matchup.foes):
        return False
    if when.room and not any(when.room in room.tags for _, room in _room(world, matchup)):
        return False
    if when.gear and not any(when.gear in gear.tags for seat in seats for gear in in_use(world, seat).values()):
        return False
    return when.helped is None or when.helped == (len(matchup.heroes) > 1)
