"""Quest's part of the state."""

from functools import lru_cache
from typing import Annotated, Literal

from msgspec import Struct
from msgspec.structs import replace

from game.rules.cardplay.cards import Room
from game.rules.core.data import MANY, CardId, Coins, Plain, Position, Seat, SourceId, TagKeeper, Within
from game.rules.core.state import Board
from game.rules.core.world import World
from game.rules.quest.adventure.progress import AdventureProgress
from game.rules.quest.dungeon.floor import Floor

MONSTER, TWIST, BOSS, KNACK = "monster", "twist", "boss", "knack"


class Pile(Plain):
    """What the dead left in a room (Q28)."""

    at: Position
    items: tuple[CardId, ...]
    gold: Coins


class Progress(Plain):
    """What the active hero has done this turn."""

    moves_spent: Annotated[int, MANY] = 0
    extra_moves: Annotated[int, MANY] = 0
    halted: bool = False
    """Whether the hero has lost a fight, which spends their moves (Q21)."""
    done: bool = False
    explored: bool = False
    called_boss: bool = False
    searched: tuple[Position, ...] = ()
    dealt: tuple[Position, ...] = ()
    throwers: tuple[Seat, ...] = ()
    """The allies who have made their long throw (Q47)."""


RoomKind = Literal["danger", "deal", "search", "nothing"]


class DoorHint(Plain):
    """What kind of room lies face down at an unexplored place (Q43)."""

    at: tuple[int, int]
    kind: RoomKind


class LastStand(Plain):
    """The Last Stand while it lasts (Q37)."""

    champion: Seat
    weakened: bool
    """Whether the party had met the Boss's weakness as it called (Q45)."""
    lost: tuple[Seat, ...] = ()
    """The allies who have lost their duels."""


class Dungeon(Board, Struct, tag="dungeon", forbid_unknown_fields=True, metaclass=TagKeeper):
    floor: Floor = Floor()
    stack: tuple[SourceId, ...] = ()
    """The rooms still to be laid; the last is next."""
    piles: tuple[Pile, ...] = ()
    progress: Progress = Progress()
    boss_defeats: int = 0
    """How often the Boss has won (Q39)."""
    doom: Annotated[int, Within(0, 1000)] = 0
    threats: tuple[CardId, ...] = ()
    """The cards in the threat row, oldest first."""
    hunters_woken: int = 0
    hints: tuple[DoorHint, ...] = ()
    """The face-down rooms. Each stays in the stack until it is explored, so that a view need hide nothing more."""
    boss: CardId | None = None
    """Co-op's Boss. Until it is called, its card lies face up on its deck's discards."""
    crowns: Annotated[int, Within(0, 2)] = 0
    """How many of the Boss's Crowns are whole (Q45)."""
    last_stand: LastStand | None = None
    helps: tuple[Seat, ...] = ()
    """A seat for each time that its hero has helped since their own turn last began (Q44)."""
    shoved: tuple[Seat, ...] = ()
    """The heroes who have been lent a move for their next turn (Q46)."""
    adventure: AdventureProgress = AdventureProgress()

    def cards(self) -> tuple[CardId, ...]:
        return self.threats + tuple(card for pile in self.piles for card in pile.items)

    def hide_secrets(self) -> None:
        self.stack = _in_order(self.stack)

    def note(self, **changes: object) -> None:
        self.progress = replace(self.progress, **changes)


@lru_cache(maxsize=16)
def _in_order(rooms: tuple[SourceId, ...]) -> tuple[SourceId, ...]:
    return tuple(sorted(rooms))


def dungeon(world: World) -> Dungeon:
    """A game's board. Most of Quest's rules begin with it, so its type is not checked."""
    return world.state.board  # type: ignore[return-value]


def position(world: World, seat: Seat) -> Position:
    at = world.heroes[seat].at
    assert at is not None
    return at


def room_at(world: World, at: Position) -> Room:
    return world.box.rooms[dungeon(world).floor.by_position[at].room]
