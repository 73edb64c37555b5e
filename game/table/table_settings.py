"""What a table agrees on that is no rule of the game."""

from typing import Annotated

from msgspec import Meta

from game.rules.core.data import Plain

LAST_CHANCE_SECONDS = 2.6


class TableSettings(Plain, kw_only=True):
    last_chance: Annotated[float, Meta(gt=0, le=60)] | None = LAST_CHANCE_SECONDS
    """The seconds that rivals get to interfere (R25). With None, the fight waits for everyone."""
    hidden_hands: bool = False
    """Whether, in versus, a person's cards are shown only while they ask to see them."""
