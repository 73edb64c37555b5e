"""Where a fight's dice and special rules come from. The sums name their own sources."""

from collections import Counter
from typing import NamedTuple

from game.rules.cardplay.modifiers import Modifier, Stat
from game.rules.core.ruleset import Danger
from game.rules.core.state import Battle
from game.rules.core.world import World
from game.rules.fight import tally
from game.rules.heroes.stats import Bonuses, Matchup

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
    shifts: Bonuses
    """How much more or less each card or room gives the heroes in this fight than outside any."""
    bans: dict[Stat, str | None]
    """`NO_HELP` and `NO_ONE_SHOTS` where they hold, each with its card or room if that is still in play."""
    far_help: Bonuses
    """The cards and rooms that let help come from anywhere."""


def of_battle(world: World, battle: Battle) -> Causes:
    matchup = tally.matchup_of(world, battle)
    ours, theirs, ties, shifts = (Counter[str]() for _ in range(4))
    for seat in battle.heroes:
        ours.update(matchup.hero_bonuses(seat, Stat.DICE))
        ties.update(matchup.hero_bonuses(seat, Stat.WINS_TIES))
        shifts.update(matchup.hero_bonuses(seat, Stat.STRENGTH))
        shifts.subtract(Matchup(world, (seat,)).hero_bonuses(seat, Stat.STRENGTH))
    for foe in matchup.foes:
        theirs.update(matchup.monster_bonuses(foe, Stat.MONSTER_DICE))
    for boost in battle.boosts:
        if boost.dice and tally.counts(matchup, boost):
            (ours if boost.for_heroes else theirs)[boost.source] += boost.dice
    place = {
        source: tuple(it for it in world.box.source(source).modifiers if it.stat not in _OUTSIDE_FIGHTS)
        for source in (world.rules.surroundings(world, battle.at) if battle.at else ())
    }
    return Causes(
        dict(ours),
        dict(theirs),
        next(iter(+ties), None),
        place,
        tuple(world.rules.danger(matchup)),
        {source: amount for source, amount in shifts.items() if amount},
        _bans(matchup, battle),
        matchup.hero_bonuses(battle.fighter, Stat.HELP_FROM_AFAR),
    )


def _bans(matchup: Matchup, battle: Battle) -> dict[Stat, str | None]:
    bans: dict[Stat, str | None] = {Stat.NO_HELP: None} if battle.alone else {}
    for stat in (Stat.NO_ONE_SHOTS,) if battle.boss else (Stat.NO_HELP, Stat.NO_ONE_SHOTS):  # Q32
        if matchup.hero_stat(battle.fighter, stat):
            bans[stat] = next(iter(matchup.hero_bonuses(battle.fighter, stat)))
    return bans
