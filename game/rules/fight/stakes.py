"""What hangs on a fight."""

from game.rules import monsters
from game.rules.counters import TOP_LEVEL
from game.rules.state import Battle
from game.rules.world import World


def is_decisive(world: World, battle: Battle) -> bool:
    """Whether winning would take the fighter to the top level, or win the game."""
    kills = [monsters.design(world, monsters.find(world, foe)) for foe in battle.slain + battle.foes]
    level, gain = world.heroes[battle.fighter].level, world.rules.kill_levels(world, battle, kills)[battle.fighter]
    return battle.boss or level < TOP_LEVEL <= level + gain
