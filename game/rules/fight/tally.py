"""Both sides' itemised strengths and the exact odds (R22, Q15)."""

from collections import Counter
from collections.abc import Iterator
from fractions import Fraction
from functools import cache
from typing import Literal

from game.rules import monsters, stats
from game.rules.data import Plain, Seat
from game.rules.modifiers import Stat
from game.rules.state import Battle, Boost, Die, Monster
from game.rules.stats import Matchup
from game.rules.world import World


class Term(Plain):
    """One line of a sum. `floor` keeps a monster at level 1 (R2), and `resolve` is Q39's bonus."""

    kind: Literal["level", "bonus", "floor", "resolve"]
    amount: int
    source: str | None = None
    seat: Seat | None = None


class Sum(Plain):
    terms: tuple[Term, ...]
    rollers: tuple[Seat | None, ...]
    """The owner of each die."""
    rolled: tuple[int, ...] | None = None

    @property
    def strength(self) -> int:
        return sum(term.amount for term in self.terms)

    @property
    def total(self) -> int:
        return self.strength + sum(self.rolled or ())


class Tally(Plain):
    heroes: Sum
    monsters: Sum
    wins_ties: bool
    treasure: int
    unopposed: bool

    @property
    def odds(self) -> Fraction:
        """The heroes' chance to win; 0 or 1 once the dice lie."""
        if self.unopposed:
            return Fraction(1)
        lead = self.heroes.total - self.monsters.total + self.wins_ties
        if self.heroes.rolled is not None:
            return Fraction(lead > 0)
        return chance(lead, len(self.heroes.rollers), len(self.monsters.rollers))


@cache
def chance(lead: int, own_dice: int, other_dice: int) -> Fraction:
    """The chance that a side which leads by this much is still ahead after the dice."""
    ways = Counter({lead: 1})
    for sign in [1] * own_dice + [-1] * other_dice:
        before, ways = ways, Counter()
        for margin, count in before.items():
            for pips in range(1, 7):
                ways[margin + sign * pips] += count
    return Fraction(sum(count for margin, count in ways.items() if margin > 0), ways.total())


def matchup_of(world: World, battle: Battle) -> Matchup:
    return Matchup(battle.heroes, tuple(monsters.find(world, foe) for foe in battle.foes), battle.at)


def of_battle(world: World, battle: Battle, extra_helper: Seat | None = None) -> Tally:
    matchup = matchup_of(world, battle)
    if extra_helper is not None:
        matchup = matchup._replace(heroes=(*matchup.heroes, extra_helper))
    gone = tuple(monsters.find(world, foe) for foe in battle.slain + battle.banished)
    return weigh(world, matchup, battle.boosts, None if battle.stage == "open" else battle.dice, gone)


def weigh(
    world: World,
    matchup: Matchup,
    boosts: tuple[Boost, ...] = (),
    dice: tuple[Die, ...] | None = None,
    gone: tuple[Monster, ...] = (),
) -> Tally:
    def side(for_heroes: bool, terms: list[Term], rollers: list[Seat | None]) -> Sum:
        terms += [Term("bonus", boost.amount, boost.source) for boost in boosts if boost.for_heroes == for_heroes]
        if dice is None:
            return Sum(tuple(terms), tuple(rollers) if matchup.foes else ())
        own = [die for die in dice if (die.seat is not None) == for_heroes]
        return Sum(tuple(terms), tuple(die.seat for die in own), tuple(die.value for die in own))

    def hero_stat(seat: Seat, stat: Stat) -> int:
        return stats.total(stats.hero_bonuses(world, seat, stat, matchup))

    def foe_stat(foe: Monster, stat: Stat) -> int:
        return stats.total(stats.monster_bonuses(world, foe, stat, matchup))

    each, seats, foes = world.rules.fight_dice, matchup.heroes, matchup.foes
    return Tally(
        heroes=side(
            True,
            [*_hero_terms(world, matchup)],
            [seat for seat in seats for _ in range(each + hero_stat(seat, Stat.DICE))],
        ),
        monsters=side(
            False,
            [term for foe in foes for term in _monster_terms(world, foe, matchup)],
            [None for foe in foes for _ in range(each + foe_stat(foe, Stat.MONSTER_DICE))],
        ),
        wins_ties=any(hero_stat(seat, Stat.WINS_TIES) > 0 for seat in seats),
        treasure=sum(
            max(0, monsters.design(world, foe).treasure + foe_stat(foe, Stat.TREASURE)) for foe in foes + gone
        ),
        unopposed=not foes,
    )


def printed_level(world: World, foe: Monster) -> int:
    return world.rules.boss_level if monsters.original(world, foe).boss else monsters.design(world, foe).level


def level(world: World, foe: Monster) -> int:
    """A monster's level with its enhancers. Those on the Boss change only its strength (Q32)."""
    if foe.boss:
        return world.rules.boss_level
    enhancement = stats.total(stats.monster_bonuses(world, foe, Stat.MONSTER_LEVEL, Matchup((), (), foe.at)))
    return max(1, printed_level(world, foe) + enhancement)


def _hero_terms(world: World, matchup: Matchup) -> Iterator[Term]:
    for seat in matchup.heroes:
        yield Term("level", world.heroes[seat].level, seat=seat)
        for source, amount in stats.hero_bonuses(world, seat, Stat.STRENGTH, matchup):
            yield Term("bonus", amount, source, seat)
    if bonus := world.rules.resolve_bonus(world, matchup.foes):
        yield Term("resolve", bonus)


def _monster_terms(world: World, foe: Monster, matchup: Matchup) -> Iterator[Term]:
    levels = [Term("level", printed_level(world, foe), monsters.original(world, foe).card)]
    for source, amount in stats.monster_bonuses(world, foe, Stat.MONSTER_LEVEL, matchup):
        levels.append(Term("bonus", amount, source))
    yield from levels
    if (shortfall := 1 - sum(term.amount for term in levels)) > 0:
        yield Term("floor", shortfall)
    for source, amount in stats.monster_bonuses(world, foe, Stat.MONSTER_STRENGTH, matchup):
        yield Term("bonus", amount, source)
