"""Grid's part of the state. The walls and zones never change, so they are in the box's plan."""

from collections.abc import Callable

from msgspec import Struct

from game.rules.classic.board import DOOR
from game.rules.core.data import CardId, Plain, Position, Seat, TagKeeper
from game.rules.core.state import BACK, Board, Monster
from game.rules.core.world import World
from game.rules.grid.plan import Plan


class Heap(Plain):
    """What a dead hero carried (G15)."""

    at: Position
    items: tuple[CardId, ...]


class ZoneRule(Plain):
    """A Dungeon card, and the id of the zone that it rules (G20)."""

    zone: str
    card: CardId


class GridBoard(Board, Struct, tag="grid_board", forbid_unknown_fields=True, metaclass=TagKeeper):
    face_down: tuple[CardId | None, ...] = ()
    """Each square's card, in reading order."""
    exit: Position = (1, 1)
    piles: tuple[Heap, ...] = ()
    trails: tuple[tuple[Position, Position], ...] = ()
    """Where a group is, and the square that it has just come from (G12)."""
    under_way: tuple[Seat, ...] = ()
    """The heroes who have had their first turn since they last came onto the board."""
    landing: Position | None = None
    """The square whose card was turned this turn."""
    room: CardId | None = None
    """The room card in force on that square."""
    mauled: tuple[Seat, ...] = ()
    """Who has paid the Boss's extra level in this fight (G17)."""
    zone_rules: tuple[ZoneRule, ...] = ()
    """The Dungeon cards in force, oldest first."""
    fought: bool = False
    """Whether this turn has had its fight."""

    def cards(self) -> tuple[CardId, ...]:
        piled = (card for pile in self.piles for card in pile.items)
        return *filter(None, (*self.face_down, self.room)), *piled, *(rule.card for rule in self.zone_rules)

    def hide_secrets(self) -> None:
        back = BACK + DOOR
        self.face_down = tuple([card and back for card in self.face_down])

    def fill_backs(self, guess: Callable[[CardId], CardId]) -> None:
        self.face_down = tuple([card and guess(card) for card in self.face_down])


def board(world: World) -> GridBoard:
    assert isinstance(world.state.board, GridBoard)
    return world.state.board


def plan(world: World) -> Plan:
    assert world.box.plan is not None
    return world.box.plan


def position(world: World, seat: Seat) -> Position:
    """The square of a hero who is on the board."""
    at = world.heroes[seat].at
    assert at is not None
    return at


def card_at(world: World, at: Position) -> CardId | None:
    return board(world).face_down[plan(world).squares.index(at)]


def put_card(world: World, at: Position, card: CardId | None) -> None:
    cards = list(board(world).face_down)
    cards[plan(world).squares.index(at)] = card
    board(world).face_down = tuple(cards)


def groups(world: World) -> dict[Position, tuple[Monster, ...]]:
    """The face-up monsters by their square, oldest first. Those on one square are one group (G8)."""
    found: dict[Position, tuple[Monster, ...]] = {}
    for monster in world.state.monsters:
        assert monster.at is not None
        found[monster.at] = (*found.get(monster.at, ()), monster)
    return found
