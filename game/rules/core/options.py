"""The choices made before a game starts."""

from typing import Literal

from game.rules.cardplay.modifiers import Look
from game.rules.core.data import Plain

Mode = Literal["versus", "coop"]
Length = Literal["standard", "quick", "sprint"]
Difficulty = Literal["easy", "normal", "hard"]
HouseRule = Literal["one_exploration_a_turn", "one_level_a_turn"]
"""The name of a house rule. Each is a switch in `Options`."""


class Options(Plain, kw_only=True):
    rules: str = "quest"
    players: int = 4
    mode: Mode = "versus"
    length: Length = "standard"
    difficulty: Difficulty = "normal"
    looks: tuple[Look, ...] = ()
    """Each seat's look (R15). Seats beyond these alternate."""
    one_exploration_a_turn: bool = False
    one_level_a_turn: bool = False
    board: str | None = None
    """The name of a shipped board or the path of a map. The plan read from it is in the game's box."""
    packs: tuple[str, ...] = ()
    adventure: str | None = None
    """The name of a shipped adventure or the path of one's map. What was read from it is in the game's box."""
    kept_items: tuple[tuple[str, ...], ...] = ()
    """For each seat of Quest, the designs of the items that its hero is dealt besides the usual hand (A6)."""

    def look(self, seat: int) -> Look:
        if seat < len(self.looks):
            return self.looks[seat]
        return "dapper" if seat % 2 else "scruffy"
