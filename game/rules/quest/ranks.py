"""The three ranks of heroes and monsters, by which the dungeon grows with those in it (Q40)."""

from bisect import bisect_right

from game.rules.cardplay.cards import MonsterCard

HIGHEST = 3
HERO_LEVELS = (1, 4, 7)
MONSTER_LEVELS = (1, 6, 11)
"""The lowest level of each rank."""


def of_hero(level: int) -> int:
    return bisect_right(HERO_LEVELS, level)


def of_monster(printed_level: int) -> int:
    return bisect_right(MONSTER_LEVELS, printed_level)


def is_fearsome(monster: MonsterCard) -> bool:
    """Whether a monster is fit to be a hunter or a guard."""
    return monster.formidable and of_monster(monster.level) == HIGHEST
