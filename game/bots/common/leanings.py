"""Which side of a fight a card could favour, read off its design. Trying it on a copy of the game costs far more."""

from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import Literal, NamedTuple

from game.bots.common.outlook import Outlook
from game.rules.cardplay import coveted_items
from game.rules.cardplay.cards import Box, Curse, Playable, card_by_card
from game.rules.cardplay.curses import Linger
from game.rules.cardplay.modifiers import MONSTER_MIGHT, Condition, Modifier, Per, Stat
from game.rules.core.actions import Play
from game.rules.core.data import CardId, SourceId
from game.rules.effects.effect import Effect
from game.rules.effects.on_fights import Attach, CallFromAfar, Reroll, Wander
from game.rules.effects.on_heroes import Heal, HealNearby, Levels
from game.rules.fight import monsters

_Side = Literal["heroes", "monsters"]
_Circumstance = Per | Literal["level", "curses"]
"""Something about a hero that a bonus may hang on."""
_BESIDE_THE_SUMS = (Stat.FLEE, Stat.MOVES, Stat.TREASURE, Stat.NO_HELP, Stat.NO_ONE_SHOTS)


class _Leaning(NamedTuple):
    """The sides that a card could favour by itself, and what it changes that another's bonus may hang on."""

    sides: frozenset[_Side] = frozenset()
    changes: frozenset[_Circumstance] = frozenset()


_EITHER_WAY = _Leaning(frozenset({"heroes", "monsters"}))


def worth_trying(look: Outlook) -> list[Play]:
    """The bot's plays, without those whose forecast is sure not to favour its side."""
    box, side = look.view.box, "heroes" if look.with_the_heroes else "monsters"
    plays, found, touchy = look.options(Play), [], None
    for play in plays:
        sides, changes = _leaning(box, play.card)
        if side not in sides:
            touchy = _circumstances(look) if touchy is None else touchy
            if "card" not in touchy and touchy.isdisjoint(changes):  # Any play may change the size of a hand.
                continue
        found.append(play)
    return found


@lru_cache(maxsize=2048)
def _leaning(box: Box, card: CardId) -> _Leaning:
    design = box.card(card)
    if not isinstance(design, Playable) or design.tags:  # A tag can set off anyone's bonus.
        return _EITHER_WAY
    if isinstance(design, Curse) and coveted_items.possible(box):  # It may seize one (G23).
        return _EITHER_WAY
    parts = [part for effect in design.effects for part in _parts(box, design, effect)]
    sides = frozenset(side for part in parts for side in part.sides)
    return _Leaning(sides, frozenset(change for part in parts for change in part.changes))


def _parts(box: Box, design: Playable, effect: Effect) -> Iterator[_Leaning]:
    match effect:
        case Attach():
            yield from map(_of_modifier, design.modifiers)
        case Linger():
            yield _Leaning(changes=frozenset({"curses"}))
            yield from map(_of_modifier, design.modifiers)
        case Levels(amount) if amount < 0 and isinstance(design, Curse):
            yield _Leaning(frozenset({"monsters"}), frozenset({"level"}))
        case Heal() | HealNearby():
            yield _Leaning(changes=frozenset({"wound"}))
        case CallFromAfar() | Reroll():
            pass  # The one changes no sum, and the other has no forecast.
        case Wander() if box.rooms:
            pass  # Nor has a newcomer to a dungeon, which rolls for its colour.
        case _:
            yield _EITHER_WAY


def _of_modifier(modifier: Modifier) -> _Leaning:
    if modifier.stat in MONSTER_MIGHT:
        return _Leaning(frozenset({"monsters" if modifier.amount > 0 else "heroes"}))
    if modifier.stat in (Stat.STRENGTH, Stat.DICE):
        return _Leaning(frozenset({"heroes" if modifier.amount > 0 else "monsters"}))
    return _Leaning() if modifier.stat in _BESIDE_THE_SUMS else _EITHER_WAY


def _circumstances(look: Outlook) -> set[_Circumstance]:
    """What the bonuses in the fight may hang on."""
    world, battle = look.view.world, look.battle
    sources = world.rules.surroundings(world, battle.at) if battle.at else ()
    for foe in battle.foes:
        sources += monsters.cards(world, monsters.find(world, foe))
    for seat in battle.heroes:
        hero = world.heroes[seat]
        sources += hero.carried + hero.roles + hero.curses
    found = set[_Circumstance]().union(*map(_hangs_on(world.box), sources))
    for boost in battle.boosts:
        found.update(_tested_by(boost.when))
    return found


@lru_cache(maxsize=16)
def _hangs_on(box: Box) -> Callable[[SourceId], list[_Circumstance]]:
    """Gives what the bonuses of a card or room hang on."""

    def of_source(source: SourceId) -> Iterator[_Circumstance]:
        for modifier in box.source(source).modifiers:
            yield from _tested_by(modifier.when)
            if modifier.per:
                yield modifier.per

    return card_by_card(lambda source: [*of_source(source)])


def _tested_by(when: Condition | None) -> Iterator[_Circumstance]:
    if when and when.level_up_to:
        yield "level"
    if when and when.cursed:
        yield "curses"
