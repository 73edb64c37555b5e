"""The public home of the kinds of design that `View.card` returns."""

from game.rules.cardplay.cards import (
    BossCard,
    Companion,
    Curse,
    Dual,
    DungeonCard,
    Enhancer,
    Gear,
    Knack,
    MonsterCard,
    Omen,
    OneShot,
    Role,
    RoomCard,
    Trick,
)

__all__ = [
    "BossCard",
    "Companion",
    "Curse",
    "Dual",
    "DungeonCard",
    "Enhancer",
    "Gear",
    "Knack",
    "MonsterCard",
    "Omen",
    "OneShot",
    "Role",
    "RoomCard",
    "Trick",
]
