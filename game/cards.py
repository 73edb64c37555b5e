"""The public home of the kinds of design that `View.card` returns."""

from game.rules.cardplay.cards import (
    Companion,
    Curse,
    Dual,
    DungeonCard,
    Enhancer,
    Gear,
    MonsterCard,
    Omen,
    OneShot,
    Role,
    RoomCard,
    Trick,
)

__all__ = [
    "Companion",
    "Curse",
    "Dual",
    "DungeonCard",
    "Enhancer",
    "Gear",
    "MonsterCard",
    "Omen",
    "OneShot",
    "Role",
    "RoomCard",
    "Trick",
]
