"""A fight's score: its tally without the lines. Bots weigh many fights, and never read those."""

from fractions import Fraction

from game.rules.core.data import Plain
from game.rules.core.state import Battle
from game.rules.fight import tally, totals
from game.rules.fight.tally import Tally
from game.rules.heroes.stats import Matchup


class Score(Plain):
    """A tally's `margin`, `wins_ties` and `odds`, and how many dice each side has."""

    margin: int
    wins_ties: bool
    own_dice: int
    their_dice: int
    odds: Fraction


def of(matchup: Matchup, battle: Battle) -> Score:
    if battle.stage != "open" or not matchup.foes:
        return of_tally(tally.of_matchup(matchup, battle))
    heroes, foes = totals.of(matchup, battle)
    own, theirs = map(len, tally.rollers(matchup, battle.boosts))
    wins_ties = tally.wins_ties(matchup)
    return Score(heroes - foes, wins_ties, own, theirs, tally.chance(heroes - foes + wins_ties, own, theirs))


def of_tally(sums: Tally) -> Score:
    return Score(sums.margin, sums.wins_ties, len(sums.heroes.rollers), len(sums.monsters.rollers), sums.odds)
