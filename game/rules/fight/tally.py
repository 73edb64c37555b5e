"""Both sides' itemised strengths and the exact odds (R22, Q15)."""

from collections import Counter
from collections.abc import Iterator
from fractions import Fraction
from functools import cache
from typing import Literal

from msgspec.structs import replace

from game.rules import monsters, stats
from game.rules.data import Plain, Seat
from game.rules.modifiers import Stat
from game.rules.state import Battle, Boost, Die, Monster
from game.rules.stats import Matchup
from game.rules.world import World


class Term(Plain):
    """One line of a sum.

    `floor` keeps a monster at level 1 (R2), `resolve` is Q39's bonus, `peril` is Q34's, and
    `ignored` takes back a hero's level or gear
    against a monster that pays it no heed.
    """

    kind: Literal["level", "bonus", "floor", "resolve", "peril", "ignored"]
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
        return sum([term.amount for term in self.terms])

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
    def margin(self) -> int:
        """How far the heroes are ahead, or behind if it is negative. At 0, `wins_ties` decides."""
        return self.heroes.total - self.monsters.total

    @property
    def odds(self) -> Fraction:
        """The heroes' chance to win; 0 or 1 once the dice lie."""
        if self.unopposed:
            return Fraction(1)
        lead = self.margin + self.wins_ties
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


def matchup_of(world: World, battle: Battle, extra_helpers: tuple[Seat, ...] = ()) -> Matchup:
    foes = tuple(monsters.find(world, foe) for foe in battle.foes)
    return Matchup(world, battle.heroes + extra_helpers, foes, battle.at)


def fight_stat(world: World, battle: Battle, stat: Stat) -> int:
    """A stat of the fight as a whole, which is the fighter's."""
    return matchup_of(world, battle).hero_stat(battle.fighter, stat)


def of_battle(world: World, battle: Battle, extra_helpers: tuple[Seat, ...] = ()) -> Tally:
    matchup = matchup_of(world, battle, extra_helpers)
    sums = weigh(matchup, battle.boosts, None if battle.stage == "open" else battle.dice)
    if gone := tuple(monsters.find(world, foe) for foe in battle.slain + battle.banished):
        return replace(sums, treasure=_treasure(Matchup(world, matchup.heroes, matchup.foes + gone, battle.at)))
    return sums


def weigh(matchup: Matchup, boosts: tuple[Boost, ...] = (), dice: tuple[Die, ...] | None = None) -> Tally:
    def side(for_heroes: bool, terms: list[Term], rollers: list[Seat | None]) -> Sum:
        for boost in boosts:
            if boost.for_heroes == for_heroes and _counts(matchup, boost):
                terms += [Term("bonus", boost.amount, boost.source)] * bool(boost.amount)
                rollers += [seats[0] if for_heroes else None] * boost.dice
        if dice is None:
            return Sum(tuple(terms), tuple(rollers) if foes else ())
        own = [die for die in dice if (die.seat is not None) == for_heroes]
        return Sum(tuple(terms), tuple(die.seat for die in own), tuple(die.value for die in own))

    each, seats, foes = matchup.world.rules.fight_dice, matchup.heroes, matchup.foes
    peril = sum(matchup.world.rules.peril_bonus(matchup.world, foe) for foe in foes)
    return Tally(
        heroes=side(
            True,
            [*_hero_terms(matchup)],
            [seat for seat in seats for _ in range(each + matchup.hero_stat(seat, Stat.DICE))],
        ),
        monsters=side(
            False,
            [term for foe in foes for term in _monster_terms(matchup, foe)] + [Term("peril", peril)] * bool(peril),
            [None for foe in foes for _ in range(each + matchup.monster_stat(foe, Stat.MONSTER_DICE))],
        ),
        wins_ties=any(matchup.hero_stat(seat, Stat.WINS_TIES) > 0 for seat in seats),
        treasure=_treasure(matchup),
        unopposed=not foes,
    )


def printed_level(world: World, foe: Monster) -> int:
    original = monsters.original(world, foe)
    return original.level or monsters.design(world, original).level


def level(world: World, foe: Monster) -> int:
    """A monster's level with its enhancers. Those on the Boss change only its strength (Q32)."""
    enhancement = 0 if foe.boss else Matchup(world, (), (foe,), foe.at).monster_stat(foe, Stat.MONSTER_LEVEL)
    return max(1, printed_level(world, foe) + enhancement)


def _counts(matchup: Matchup, boost: Boost) -> bool:
    holder = boost.holder
    if holder is not None and not (holder in matchup.heroes and boost.source in matchup.world.heroes[holder].roles):
        return False
    return boost.when is None or matchup.holds(boost.when, matchup.heroes, matchup.foes)


def _treasure(matchup: Matchup) -> int:
    printed = ((foe, monsters.design(matchup.world, foe).treasure) for foe in matchup.foes)
    hoards = sum(max(0, count + matchup.monster_stat(foe, Stat.TREASURE)) for foe, count in printed)
    return max(0, hoards + matchup.hero_stat(matchup.heroes[0], Stat.LOOT))


def _hero_terms(matchup: Matchup) -> Iterator[Term]:
    world = matchup.world
    for seat in matchup.heroes:
        level, bonuses = world.heroes[seat].level, matchup.hero_bonuses(seat, Stat.STRENGTH)
        yield Term("level", level, seat=seat)
        if matchup.hero_stat(seat, Stat.LEVEL_IGNORED):
            yield Term("ignored", -level, seat=seat)
        yield from (Term("bonus", amount, source, seat) for source, amount in bonuses.items())
        if matchup.hero_stat(seat, Stat.GEAR_IGNORED):
            gear = sum(bonuses.get(card, 0) for card in stats.in_use(world, seat))
            yield from [Term("ignored", -gear, seat=seat)] * bool(gear)
    if bonus := world.rules.resolve_bonus(world, matchup.foes):
        yield Term("resolve", bonus)


def _monster_terms(matchup: Matchup, foe: Monster) -> Iterator[Term]:
    world = matchup.world
    levels = [Term("level", printed_level(world, foe), monsters.original(world, foe).card)]
    levels += [
        Term("bonus", amount, source) for source, amount in matchup.monster_bonuses(foe, Stat.MONSTER_LEVEL).items()
    ]
    yield from levels
    if (shortfall := 1 - sum(term.amount for term in levels)) > 0:
        yield Term("floor", shortfall)
    for source, amount in matchup.monster_bonuses(foe, Stat.MONSTER_STRENGTH).items():
        yield Term("bonus", amount, source)
