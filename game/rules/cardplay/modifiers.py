"""Continuous effects: what a card or room adds to a number for as long as it is in play."""

from enum import StrEnum, auto
from typing import Literal

from game.rules.core.data import Plain

Look = Literal["scruffy", "dapper"]
Trait = Literal["human", "elf", "dwarf", "halfling", "warrior", "wizard", "thief", "cleric", "scruffy", "dapper"]
Per = Literal["card", "wound", "gear", "300_gold"]


class Stat(StrEnum):
    # Counted for each hero.
    STRENGTH = auto()
    DICE = auto()
    FLEE = auto()
    SEARCH = auto()
    MOVES = auto()
    HAND_SIZE = auto()
    HANDS = auto()
    ANY_BIG_ITEMS = auto()
    WINS_TIES = auto()
    HELPER_LEVELS = auto()
    ANY_GEAR = auto()
    GEAR_IGNORED = auto()
    LEVEL_IGNORED = auto()
    NO_HELP = auto()
    NO_ONE_SHOTS = auto()
    HELP_FROM_AFAR = auto()
    CURSE_PROOF = auto()
    REST = auto()
    LOOT = auto()
    DOUBLE_SALE = auto()
    BIG_ITEMS = auto()
    SPELLS = auto()
    COVETED = auto()
    # Counted for each monster.
    MONSTER_LEVEL = auto()
    MONSTER_STRENGTH = auto()
    MONSTER_DICE = auto()
    TREASURE = auto()
    ROOTED = auto()


# The stats that most decisions ask for have bare names too, since Python 3.11 is slow to find an enum's member.
STRENGTH = Stat.STRENGTH
DICE = Stat.DICE
MOVES = Stat.MOVES
WINS_TIES = Stat.WINS_TIES
GEAR_IGNORED = Stat.GEAR_IGNORED
LEVEL_IGNORED = Stat.LEVEL_IGNORED
NO_HELP = Stat.NO_HELP
HELP_FROM_AFAR = Stat.HELP_FROM_AFAR
CURSE_PROOF = Stat.CURSE_PROOF
LOOT = Stat.LOOT
DOUBLE_SALE = Stat.DOUBLE_SALE
MONSTER_LEVEL = Stat.MONSTER_LEVEL
MONSTER_STRENGTH = Stat.MONSTER_STRENGTH
MONSTER_DICE = Stat.MONSTER_DICE
TREASURE = Stat.TREASURE

MONSTER_MIGHT = (MONSTER_LEVEL, MONSTER_STRENGTH, MONSTER_DICE)
"""The stats that make a monster harder to beat."""


class Condition(Plain):
    """A test that holds when every field that is set holds. `monster`, `room` and `gear` name tags."""

    hero: Trait | None = None
    monster: str | None = None
    room: str | None = None
    gear: str | None = None
    helped: bool | None = None
    cursed: bool = False
    boss: bool = False
    level_up_to: int | None = None


class Modifier(Plain):
    stat: Stat
    amount: int = 1
    when: Condition | None = None
    per: Per | None = None
    """What the amount is multiplied by: how many of these the hero has, or for a monster the fighter."""

    @property
    def varies(self) -> bool:
        """Whether it can change while a hero's cards in play stay the same, with no room or monster about."""
        return self.per is not None or (self.when is not None and self.when.level_up_to is not None)
