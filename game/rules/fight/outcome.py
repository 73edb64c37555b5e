"""Settling a fight (R22, R26, R27)."""

from itertools import product

from game.rules.core.events import FightSettled
from game.rules.core.state import Battle
from game.rules.core.steps import Step
from game.rules.core.world import World
from game.rules.effects.effect import Use, resolving
from game.rules.fight import ending, monsters, tally, totals
from game.rules.fight.fleeing import Flight
from game.rules.fight.loot import Loot
from game.rules.heroes.counters import TOP_LEVEL, change_level


def settle(world: World, battle: Battle) -> None:
    matchup = tally.matchup_of(world, battle)
    heroes, foes = totals.of(matchup, battle)
    won = totals.prevails(matchup, heroes, foes)
    world.emit(FightSettled(battle.fighter, battle.helpers, heroes, foes, won, battle.boss))
    if won:
        win(world, battle, tally.treasure(matchup, battle))
    else:
        lose(world, battle)


def win(world: World, battle: Battle, treasure: int) -> None:
    if world.rules.fight_won(world, battle):
        return
    if world.heroes[battle.fighter].level == TOP_LEVEL and (winners := world.rules.winners(world, battle)):
        world.end(winners)
        return
    kills = [monsters.find(world, foe) for foe in battle.slain + battle.foes]
    designs = [monsters.design(world, kill) for kill in kills]
    for kill in kills:
        world.rules.killed(world, kill)
    for seat, levels in world.rules.kill_levels(world, battle, designs).items():
        change_level(world, seat, levels, "kill" if seat == battle.fighter else "help")
    world.rules.levels_won(world)

    rewards: list[Step] = []
    if not battle.boss or world.rules.boss_drops_loot:
        sharers = tuple(dict.fromkeys(battle.heroes + battle.backers * world.rules.cooperative))
        rewards.append(Loot(sharers, treasure, battle.bargain.picks if battle.bargain else ()))
        for kill, design in zip(kills, designs, strict=True):
            rewards += resolving(design.on_kill, Use(monsters.original(world, kill).card, battle.fighter))
    rewards += [step for helper in battle.helpers for step in world.rules.thanks(world, helper)]
    battle.slain, battle.foes = battle.slain + battle.foes, ()
    world.push(*rewards)
    ending.close(world, battle)


def lose(world: World, battle: Battle) -> None:
    battle.stage = "lost"
    battle.chases = tuple(product(battle.heroes, world.rules.pursuers(world, battle)))
    afterwards = world.rules.lose_fight(world, battle)
    world.push(*map(Flight, battle.heroes), *afterwards, ending.EndFight())
