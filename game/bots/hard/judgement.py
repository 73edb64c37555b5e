"""Judging a position: each hero's standing, and from those one hero's chance of winning the game."""

import math

from game.bots.common.odds import A_DIE
from game.bots.hard.values import scale_of, stored_worth
from game.rules.cardplay.modifiers import Stat
from game.rules.core.data import Seat
from game.rules.core.state import Battle
from game.rules.core.world import World
from game.rules.fight import monsters, tally
from game.rules.heroes import stats
from game.rules.heroes.counters import TOP_LEVEL

A_POINT = 0.09
"""What a point of gear adds to the log-odds of winning."""
A_HEART = 0.8
A_TREASURE = 1.2
A_DEFEAT = 2.5
A_DEFEAT_ON_THE_LAST_HEART = 7


def prospects(world: World, seat: Seat) -> float:
    """A hero's chance of winning the game. A fight in progress is settled as it stands, at its exact odds."""
    state = world.state
    if state.decided:
        return float(seat in state.winners)
    standings = [_standing(world, hero) for hero in range(len(world.heroes))]
    if state.battle is None:
        return _share(standings, seat)
    sums = tally.of_battle(world, state.battle)
    odds = float(sums.odds)
    won = _after_winning(world, state.battle, standings.copy(), sums.treasure, seat) if odds else 0
    return odds * won + (1 - odds) * _share(_after_losing(world, state.battle, standings), seat)


def _standing(world: World, seat: Seat) -> float:
    hero, used, scale = world.heroes[seat], stats.in_use(world, seat), scale_of(world.rules)
    gear = stats.own_stat(world, seat, Stat.STRENGTH) + A_DIE * stats.own_stat(world, seat, Stat.DICE)
    stored = sum([stored_worth(world.box, scale, card) for card in hero.hand + hero.carried if card not in used])
    return gear + stored + len(hero.roles) + hero.level * scale.level + hero.health * A_HEART + hero.gold * scale.gold


def _after_winning(world: World, battle: Battle, standings: list[float], treasure: int, seat: Seat) -> float:
    rules = world.rules
    if world.heroes[battle.fighter].level == TOP_LEVEL and (winners := rules.winners(world, battle)):
        return float(seat in winners)
    kills = [monsters.design(world, monsters.find(world, foe)) for foe in battle.slain + battle.foes]
    gains = {
        hero: min(levels, TOP_LEVEL - world.heroes[hero].level)
        for hero, levels in rules.kill_levels(world, battle, kills).items()
    }
    topped = [hero for hero, levels in gains.items() if world.heroes[hero].level + levels == TOP_LEVEL]
    if topped and not rules.has_boss:
        return float(seat in topped)
    for hero, levels in gains.items():
        standings[hero] += levels * scale_of(world.rules).level
    if not battle.boss:
        shared = sum(pick <= treasure for pick in battle.bargain.picks) if battle.bargain else 0
        standings[battle.fighter] += (treasure - shared) * A_TREASURE
        standings[battle.heroes[-1]] += shared * A_TREASURE
    return _share(standings, seat)


def _after_losing(world: World, battle: Battle, standings: list[float]) -> list[float]:
    for seat in battle.heroes:
        standings[seat] -= A_DEFEAT_ON_THE_LAST_HEART if world.heroes[seat].health == 1 else A_DEFEAT
    standings[battle.fighter] -= scale_of(world.rules).level * battle.boss
    return standings


def _share(standings: list[float], seat: Seat) -> float:
    best = max(standings)
    weights = [math.exp(A_POINT * (standing - best)) for standing in standings]
    return weights[seat] / sum(weights)
