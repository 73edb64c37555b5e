"""Both sides' itemised strengths and the exact odds (R22, Q15)."""

from collections import Counter
from fractions import Fraction
from functools import cache
from typing import Literal

from msgspec.structs import replace

from game.rules.cardplay.modifiers import (
    DICE,
    GEAR_IGNORED,
    LEVEL_IGNORED,
    LOOT,
    MONSTER_DICE,
    MONSTER_LEVEL,
    MONSTER_STRENGTH,
    STRENGTH,
    TREASURE,
    WINS_TIES,
    Stat,
)
from game.rules.core.data import Plain, Seat
from game.rules.core.state import Battle, Boost, Die, Monster
from game.rules.core.world import World
from game.rules.fight import monsters
from game.rules.heroes import stats
from game.rules.heroes.stats import Matchup

Rollers = tuple[Seat | None, ...]
"""The owner of each die. None is the monsters."""
_CERTAIN, _HOPELESS = Fraction(1), Fraction(0)


class Term(Plain):
    """One line of a sum.

    `floor` keeps a monster at level 1 (R2), `resolve` is Q39's bonus, and `peril` and `boss` are Q34's.
    `level_ignored` and `gear_ignored` take back what a monster or a place pays no heed to.
    """

    kind: Literal["level", "bonus", "floor", "resolve", "peril", "boss", "level_ignored", "gear_ignored"]
    amount: int
    source: str | None = None
    seat: Seat | None = None


class Sum(Plain):
    """One side's strength, line by line, and its dice."""

    terms: tuple[Term, ...]
    rollers: Rollers
    rolled: tuple[int, ...] | None = None

    @property
    def strength(self) -> int:
        strength = 0
        for term in self.terms:
            strength += term.amount
        return strength

    @property
    def total(self) -> int:
        return self.strength + sum(self.rolled) if self.rolled else self.strength


class Tally(Plain):
    """Both sides' sums in a fight, and the treasure at stake."""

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
    def foes(self) -> int:
        """How many monsters are in the fight."""
        return sum(term.kind == "level" for term in self.monsters.terms)

    @property
    def odds(self) -> Fraction:
        """The heroes' chance to win; 0 or 1 once the dice lie."""
        if self.unopposed:
            return _CERTAIN
        lead = self.margin + self.wins_ties
        if self.heroes.rolled is not None:
            return _CERTAIN if lead > 0 else _HOPELESS
        return chance(lead, len(self.heroes.rollers), len(self.monsters.rollers))

    @property
    def gap(self) -> int:
        """The points that would have to shift for a certain result to be in doubt. 0 if it is in doubt already."""
        lead, own, theirs = self.margin + self.wins_ties, len(self.heroes.rollers), len(self.monsters.rollers)
        if self.heroes.rolled is not None:
            own = theirs = 0
        return max(0, 1 - (lead + 6 * own - theirs), lead + own - 6 * theirs)


@cache
def chance(lead: int, own_dice: int, other_dice: int) -> Fraction:
    """The chance that a side which leads by this much is still ahead after the dice."""
    ways = _swings(own_dice, other_dice)
    return Fraction(sum(count for swing, count in ways.items() if lead + swing > 0), ways.total())


@cache
def _swings(own_dice: int, other_dice: int) -> Counter[int]:
    """In how many ways the dice can move a lead by each amount."""
    ways = Counter({0: 1})
    for sign in [1] * own_dice + [-1] * other_dice:
        before, ways = ways, Counter()
        for swing, count in before.items():
            for pips in range(1, 7):
                ways[swing + sign * pips] += count
    return ways


def matchup_of(world: World, battle: Battle, extra_helpers: tuple[Seat, ...] = ()) -> Matchup:
    foes: tuple[Monster, ...] = ()
    for card in battle.foes:
        foes += (monsters.find(world, card),)
    return Matchup(world, battle.heroes + extra_helpers, foes, battle.at)


def fight_stat(world: World, battle: Battle, stat: Stat) -> int:
    """A stat of the fight as a whole, which is the fighter's."""
    return matchup_of(world, battle).hero_stat(battle.fighter, stat)


def of_battle(world: World, battle: Battle, extra_helpers: tuple[Seat, ...] = ()) -> Tally:
    return of_matchup(matchup_of(world, battle, extra_helpers), battle)


def of_matchup(matchup: Matchup, battle: Battle) -> Tally:
    """A battle's tally, for a caller who already has its matchup."""
    sums = weigh(matchup, battle.boosts, None if battle.stage == "open" else battle.dice)
    return replace(sums, treasure=treasure(matchup, battle)) if battle.slain or battle.banished else sums


def treasure(matchup: Matchup, battle: Battle) -> int:
    """How many Treasures a win brings. Monsters that were taken out of the fight leave theirs too (R27)."""
    if battle.slain or battle.banished:
        gone = tuple([monsters.find(matchup.world, foe) for foe in battle.slain + battle.banished])
        matchup = Matchup(matchup.world, matchup.heroes, matchup.foes + gone, battle.at)
    return _treasure(matchup)


def weigh(matchup: Matchup, boosts: tuple[Boost, ...] = (), dice: tuple[Die, ...] | None = None) -> Tally:
    heroes, foes = _hero_terms(matchup), _monster_terms(matchup)
    for boost in boosts:
        if boost.amount and counts(matchup, boost):
            (heroes if boost.for_heroes else foes).append(Term("bonus", boost.amount, boost.source))
    if dice is None:
        own, theirs = rollers(matchup, boosts)
        sums = Sum(tuple(heroes), own), Sum(tuple(foes), theirs)
    else:
        sums = _rolled(heroes, dice, for_heroes=True), _rolled(foes, dice, for_heroes=False)
    return Tally(*sums, wins_ties(matchup), _treasure(matchup), not matchup.foes)


def wins_ties(matchup: Matchup) -> bool:
    wins = False
    for seat in matchup.heroes:
        wins |= matchup.hero_stat(seat, WINS_TIES) > 0
    return wins


def rollers(matchup: Matchup, boosts: tuple[Boost, ...]) -> tuple[Rollers, Rollers]:
    """The owner of each of the heroes' dice, and of the monsters'. With no monster left, nobody rolls."""
    each = matchup.world.rules.fight_dice
    own: Rollers = ()
    theirs: Rollers = ()
    for seat in matchup.heroes:
        own += (seat,) * (each + matchup.hero_stat(seat, DICE))
    for foe in matchup.foes:
        theirs += (None,) * (each + matchup.monster_stat(foe, MONSTER_DICE))
    if dangers := matchup.world.rules.danger(matchup):
        theirs = (None,) * max(1, len(theirs) + sum([danger.dice for danger in dangers]))
    for boost in boosts:
        if boost.dice and counts(matchup, boost):
            own += matchup.heroes[:1] * boost.dice * boost.for_heroes
            theirs += (None,) * boost.dice * (not boost.for_heroes)
    return (own, theirs) if matchup.foes else ((), ())


def _rolled(terms: list[Term], dice: tuple[Die, ...], for_heroes: bool) -> Sum:
    owners, values = [], []
    for die in dice:
        if (die.seat is not None) == for_heroes:
            owners.append(die.seat)
            values.append(die.value)
    return Sum(tuple(terms), tuple(owners), tuple(values))


def printed_level(world: World, foe: Monster) -> int:
    original = monsters.original(world, foe) if foe.copy_of else foe
    return original.level or monsters.design(world, original).level


def level(world: World, foe: Monster) -> int:
    """A monster's level with its enhancers. Those on the Boss change only its strength (Q32)."""
    enhancement = 0 if foe.boss else Matchup(world, (), (foe,), foe.at).monster_stat(foe, MONSTER_LEVEL)
    return max(1, printed_level(world, foe) + enhancement)


def counts(matchup: Matchup, boost: Boost) -> bool:
    holder = boost.holder
    if holder is not None and not (holder in matchup.heroes and boost.source in matchup.world.heroes[holder].roles):
        return False
    return boost.when is None or matchup.holds(boost.when, matchup.heroes, matchup.foes)


def _treasure(matchup: Matchup) -> int:
    count = matchup.hero_stat(matchup.heroes[0], LOOT)
    for foe in matchup.foes:
        if (own := monsters.design(matchup.world, foe).treasure + matchup.monster_stat(foe, TREASURE)) > 0:
            count += own
    return count if count > 0 else 0


def _hero_terms(matchup: Matchup) -> list[Term]:
    world, terms = matchup.world, []
    for seat in matchup.heroes:
        level, bonuses = world.heroes[seat].level, matchup.hero_bonuses(seat, STRENGTH)
        terms.append(Term("level", level, None, seat))
        if matchup.hero_stat(seat, LEVEL_IGNORED):
            terms.append(Term("level_ignored", -level, _cause(matchup, seat, LEVEL_IGNORED), seat))
        for source, amount in bonuses.items():
            terms.append(Term("bonus", amount, source, seat))
        if matchup.hero_stat(seat, GEAR_IGNORED):
            gear = sum(bonuses.get(card, 0) for card in stats.in_use(world, seat))
            terms += [Term("gear_ignored", -gear, _cause(matchup, seat, GEAR_IGNORED), seat)] * bool(gear)
    if bonus := world.rules.resolve_bonus(world, matchup.foes):
        terms.append(Term("resolve", bonus))
    return terms


def _cause(matchup: Matchup, seat: Seat, stat: Stat) -> str:
    return next(iter(matchup.hero_bonuses(seat, stat)))


def _monster_terms(matchup: Matchup) -> list[Term]:
    world, terms, peril = matchup.world, [], 0
    for foe in matchup.foes:
        level = printed_level(world, foe)
        terms.append(Term("level", level, monsters.original(world, foe).card))
        for source, amount in matchup.monster_bonuses(foe, MONSTER_LEVEL).items():
            terms.append(Term("bonus", amount, source))
            level += amount
        if level < 1:
            terms.append(Term("floor", 1 - level))
        for source, amount in matchup.monster_bonuses(foe, MONSTER_STRENGTH).items():
            terms.append(Term("bonus", amount, source))
        if foe.boss and (bonus := world.box.tuning.boss_bonus):
            terms.append(Term("boss", bonus))
        peril += world.box.tuning.monster_bonus
    return [*terms, Term("peril", peril)] if peril else terms
