"""The three ranks of heroes and monsters, by which the dungeon grows with those in it (Q40)."""

from bisect import bisect_right

HIGHEST = 3
HERO_LEVELS = (1, 4, 7)
MONSTER_LEVELS = (1, 6, 11)
"""The lowest level of each rank."""


def of_hero(level: int) -> int:
    return bisect_right(HERO_LEVELS, level)


def of_monster(printed_level: int) -> int:
    return bisect_right(MONSTER_LEVELS, printed_level)
