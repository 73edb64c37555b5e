"""Classic's part of the state."""

from msgspec import Struct

from game.rules.core.data import CardId, Seat, TagKeeper
from game.rules.core.state import Board
from game.rules.core.world import World

DOOR = "door"
FAVOUR, SPELL, WILD = "favour", "spell", "wild"
"""The decks that packs add."""


class ClassicBoard(Board, Struct, tag="tabletop", forbid_unknown_fields=True, metaclass=TagKeeper):
    newborn: tuple[Seat, ...] = ()
    """The heroes who have died and not yet drawn their new cards (C12)."""
    met_a_foe: bool = False
    """Whether this turn's fight had a monster that did not turn out friendly (C7)."""

    def cards(self) -> tuple[CardId, ...]:
        return ()

    def hide_secrets(self) -> None:
        pass


def classic_board(world: World) -> ClassicBoard:
    assert isinstance(world.state.board, ClassicBoard)
    return world.state.board
