"""Where a fight's dice and special rules come from. The sums name their own sources."""

from collections import Counter
from typing import NamedTuple

from game.rules.cardplay.modifiers import Modifier, Stat
from game.rules.core.ruleset import Danger
from game.rules.core.state import Battle
from game.rules.core.world import World
from game.rules.fight import tally
from game.rules.heroes.stats import Bonuses

_OUTSIDE_FIGHTS = {
    *(Stat.SEARCH, Stat.MOVES, Stat.REST, Stat.ROOTED, Stat.SPELLS, Stat.COVETED),
    *(Stat.HAND_SIZE, Stat.HANDS, Stat.BIG_ITEMS, Stat.ANY_BIG_ITEMS, Stat.DOUBLE_SALE),
}


class Causes(NamedTuple):
    """The cards and rooms behind a fight's extra dice and special rules."""

    hero_dice: Bonuses
    monster_dice: Bonuses
    ties: str | None
    """The card or room that lets the heroes win ties."""
    place: dict[str, tuple[Modifier, ...]]
    """The rooms and cards in force here, each with those of its rules that bear on fights."""
    danger: tuple[Danger, ...]


def of_battle(world: World, battle: Battle) -> Causes:
    matchup = tally.matchup_of(world, battle)
    ours, theirs, ties = Counter[str](), Counter[str](), Counter[str]()
    for seat in battle.heroes:
        ours.update(matchup.hero_bonuses(seat, Stat.DICE))
        ties.update(matchup.hero_bonuses(seat, Stat.WINS_TIES))
    for foe in matchup.foes:
        theirs.update(matchup.monster_bonuses(foe, Stat.MONSTER_DICE))
    for boost in battle.boosts:
        if boost.dice and tally.counts(matchup, boost):
            (ours if boost.for_heroes else theirs)[boost.source] += boost.dice
    place = {
        source: tuple(it for it in world.box.source(source).modifiers if it.stat not in _OUTSIDE_FIGHTS)
        for source in (world.rules.surroundings(world, battle.at) if battle.at else ())
    }
    return Causes(dict(ours), dict(theirs), next(iter(+ties), None), place, tuple(world.rules.danger(matchup)))
