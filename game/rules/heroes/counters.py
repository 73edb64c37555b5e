"""A hero's level and gold. Every change is reported."""

from game.rules.core.data import Seat
from game.rules.core.events import GoldChanged, LevelChanged
from game.rules.core.world import World

TOP_LEVEL = 10


def change_level(world: World, seat: Seat, amount: int, cause: str, source: str | None = None) -> None:
    """Change a hero's level, within 1 to 10 (R2). Few causes give the last (R3)."""
    hero = world.heroes[seat]
    old = hero.level
    ceiling = TOP_LEVEL if cause in world.rules.top_level_causes else max(old, TOP_LEVEL - 1)
    hero.level = max(1, min(ceiling, old + amount))
    if hero.level != old:
        world.emit(LevelChanged(seat, old, hero.level, cause, source))


def change_gold(world: World, seat: Seat, amount: int, cause: str, source: str | None = None) -> None:
    hero = world.heroes[seat]
    old = hero.gold
    hero.gold = max(0, old + amount)
    if hero.gold != old:
        world.emit(GoldChanged(seat, old, hero.gold, cause, source))
