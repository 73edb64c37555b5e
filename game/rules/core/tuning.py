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
    onlookers_change_gear: bool = False
    """Whether heroes outside a fight may change gear while it lasts (R18)."""

    # Quest

    explore_cost: Annotated[int, Within(1, 3)] = 1
    """The moves that it takes to explore through a passage or a door (Q6)."""
    finds_a_room: Annotated[int, Within(1, 2)] = 2
    """How many finds leave a room Looted Out (Q10)."""
    ransacked_penalty: Few = 2
    """What an earlier find takes off a search (Q10)."""
    ranks: bool = False
    """Whether a new monster is of the rank of the hero whose turn it is (Q40)."""
    prowlers_from: Few | None = None
    """The first round after which monsters appear in empty rooms (Q42)."""
    arrows_a_room: Annotated[int, Within(0, 6)] = 4
    """For how many of the six colours a room has an arrow (Q24)."""
    monsters_a_room: Annotated[int, Within(1, 3)] = 3
    """How many monsters fill a room, so that no other roams into it (Q24)."""
    door_hints: bool = False
    """Whether each unexplored place tells what kind of room it is (Q43)."""
    levels_lost_to_boss: Few = 1
    """What a lost Boss fight costs its fighter. Where it is nothing, no card takes a level in that fight (Q32)."""
    resolve_a_defeat: Few = 2
    """What each lost Boss fight adds to the heroes' side of later ones (Q39)."""
    one_card_for_the_boss: bool = False
    """Whether a Boss fight takes only one card from each rival or, in co-op, from each hero (Q32, Q37)."""
    moves_kept_up: bool = False
    """Whether moves are always up to date. In release 1.0 a hero could come back to life with an old count."""

    # Grid

    twins_stay: bool = False
    """Whether an unbeaten monster's twin stays on the board with it (G8)."""
    restless_boss: bool = False
    """Whether a surviving Boss on the exit wanders after every turn, and not only after the round (G19)."""
    death_lifts_curses: bool = False
    """Whether a hero's lasting curses end with their death (G15)."""

    # Co-op

    track: Annotated[int, Within(0, 1000)] = 0
    """The steps of the Doom track (Q34). Versus has none."""
    calm_rounds: Few = 0
    """How many rounds end with no prowlers but those of a Boss's scheme (Q42)."""
    last_stand: bool = False
    """Whether co-op is today's, with a Boss of its own and the Last Stand. Otherwise it is release 1.0's."""
    crowns: Annotated[int, Within(0, 2)] = 0
    crown_dice: Few = 0
    """The dice that each whole Crown gives the Boss (Q45)."""
    duel_dice: Few = 0
    """The dice that each lost duel gives the Boss (Q45)."""
    long_throws: bool = False
    """Whether one card from each ally reaches the hero whose turn it is, anywhere (Q47)."""
    late_bans_wait: bool = False
    """Whether a threat that only bars help stays in the row once a helper has joined (Q35)."""

    # Release 1.0's co-op

    monster_bonus: int = 0
    """What is added to every monster's strength."""
    boss_bonus: int = 0
    """What is added to the Boss's strength as well."""
    guards: Few = 0
    """How many monsters fight beside the Boss."""
