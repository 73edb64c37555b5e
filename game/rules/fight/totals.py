"""A fight's bare totals, and who wins by them (R22).

They are those of its tally. Most lists in a fight ask whether it is in doubt, and itemising takes twice as long.
"""

from game.rules.cardplay.modifiers import GEAR_IGNORED, LEVEL_IGNORED, MONSTER_LEVEL, MONSTER_STRENGTH, STRENGTH
from game.rules.core.state import Battle, Boost
from game.rules.fight import tally
from game.rules.heroes.stats import Matchup


def is_certain(matchup: Matchup, battle: Battle) -> bool:
    """Whether a battle's odds are 1."""
    if battle.stage != "open":
        return prevails(matchup, *of(matchup, battle))
    own, theirs = tally.rollers(matchup, battle.boosts)
    heroes, foes = _strengths(matchup, battle.boosts)
    return prevails(matchup, heroes + len(own), foes + 6 * len(theirs))


def of(matchup: Matchup, battle: Battle) -> tuple[int, int]:
    """The heroes' strength and the monsters', each with the dice that lie."""
    heroes, foes = _strengths(matchup, battle.boosts)
    for die in battle.dice:
        if die.seat is None:
            foes += die.value
        else:
            heroes += die.value
    return heroes, foes


def prevails(matchup: Matchup, heroes: int, foes: int) -> bool:
    """Whether the heroes win with these totals."""
    return heroes > foes or not matchup.foes or (heroes == foes and tally.wins_ties(matchup))


def _strengths(matchup: Matchup, boosts: tuple[Boost, ...]) -> tuple[int, int]:
    """What the heroes' terms and the monsters' would come to. The few fights that ignore something are itemised."""
    world = matchup.world
    heroes, foes, tuning = world.rules.resolve_bonus(world, matchup.foes), 0, world.box.tuning
    for seat in matchup.heroes:
        if matchup.hero_stat(seat, LEVEL_IGNORED) or matchup.hero_stat(seat, GEAR_IGNORED):
            sums = tally.weigh(matchup, boosts)
            return sums.heroes.strength, sums.monsters.strength
        heroes += world.heroes[seat].level + matchup.hero_stat(seat, STRENGTH)
    for foe in matchup.foes:
        level = tally.printed_level(world, foe) + matchup.monster_stat(foe, MONSTER_LEVEL)
        foes += level if level > 1 else 1
        foes += matchup.monster_stat(foe, MONSTER_STRENGTH) + tuning.monster_bonus + tuning.boss_bonus * foe.boss
    for boost in boosts:
        if tally.counts(matchup, boost):
            heroes += boost.amount * boost.for_heroes
            foes += boost.amount * (not boost.for_heroes)
    return heroes, foes
