"""The numbers and switches that a game is played by."""

from typing import Annotated

from game.rules.core.data import Few, Plain, Within


class Tuning(Plain, kw_only=True):
    """A game's numbers and switches. They are in its box, and so in its save: it keeps the rules it was dealt with.

    Today's values are in `assets/rules`. The defaults are those of release 1.0's Standard versus, and never change, so
    that a field may be added with no migration.
    """

    start_level: Annotated[int, Within(1, 9)] = 1
    extra_treasures: Few = 0
    """How many more Treasure cards each hero is dealt (Q38)."""
    boss_level: Annotated[int, Within(1, 100)] = 20
    one_level_a_turn: bool = False
    one_exploration_a_turn: bool = False

    # Quest

    finds_a_room: Annotated[int, Within(1, 2)] = 2
    """How many finds leave a room Looted Out (Q10)."""
    ransacked_penalty: Few = 2
    """What an earlier find takes off a search (Q10)."""
    levels_lost_to_boss: Few = 1
    resolve_a_defeat: Few = 2
    """What each lost Boss fight adds to the heroes' side of later ones (Q39)."""

    # Co-op

    track: Annotated[int, Within(0, 1000)] = 0
    """The steps of the Doom track (Q34). Versus has none."""
    monster_bonus: int = 0
    """What is added to every monster's strength."""
    boss_bonus: int = 0
    """What is added to the Boss's strength, on top of `monster_bonus`."""
    guards: Few = 0
    """How many monsters come with the Boss (Q37)."""
