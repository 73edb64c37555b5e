"""What hangs on a fight."""

from game.rules import monsters
from game.rules.counters import TOP_LEVEL
from game.rules.state import Battle
from game.rules.world import World


def is_decisive(world: World, battle: Battle) -> bool:
    """Whether winning would take a hero to the top level, or win the game."""
    kills = [monsters.design(world, monsters.find(world, foe)) for foe in battle.slain + battle.foes]
    gains = world.rules.kill_levels(world, battle, kills)
    climbers = battle.heroes if "help" in world.rules.top_level_causes else (battle.fighter,)
    return battle.boss or any(0 < TOP_LEVEL - world.heroes[seat].level <= gains[seat] for seat in climbers)
