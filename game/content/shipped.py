"""The cards and rooms that come with the game."""

from collections.abc import Iterable
from functools import cache, lru_cache
from pathlib import Path

from game.content.cards.card_files import card_set
from game.content.cards.deck_names import in_its_deck
from game.content.files import BadFile, data_root, did_you_mean, quoted
from game.content.maps.board_files import BoardMap, read_board
from game.content.maps.room_files import RoomMap, read_room
from game.rules.cardplay.cards import Box
from game.rules.catalogue import RULE_SETS, rules_for
from game.rules.core.options import Mode, Options
from game.rules.grid.plan import Plan

DEFAULT_BOARD = "crossroads"


@cache
def board_maps() -> dict[str, BoardMap]:
    """The shipped boards by name, the default first."""
    paths = sorted((data_root() / "maps" / "boards").glob("*.tmx"), key=lambda path: (path.stem != DEFAULT_BOARD, path))
    return {path.stem: read_board(path) for path in paths}


@cache
def room_maps() -> dict[str, RoomMap]:
    return {name: _read_room(path) for name, path in room_files().items()}


def room_map(name: str) -> RoomMap | None:
    """One shipped room's map. No other is read."""
    return _read_room(room_files()[name]) if name in room_files() else None


@cache
def room_files() -> dict[str, Path]:
    return {path.stem: path for path in sorted((data_root() / "maps" / "rooms").glob("*.tmx"))}


_read_room = cache(read_room)


def board_map(board: str | None = None) -> BoardMap:
    """A shipped board by its name, or any other by its path. Raises `BadFile`."""
    name = DEFAULT_BOARD if board is None else board
    if name in board_maps():
        return board_maps()[name]
    if not Path(name).suffix:
        hint = did_you_mean(name, board_maps()) or f"; name a map file, or one of {', '.join(board_maps())}"
        raise BadFile(f"there is no board called {quoted(name)}{hint}")
    return read_board(Path(name))


def box(rules: str = "quest", board: str | None = None, packs: Iterable[str] = (), mode: Mode = "versus") -> Box:
    """The shipped box of a rule set, with its board and any built-in `packs`, in any order."""
    return _box(rules, mode, board_map(board).plan if RULE_SETS[rules].has_plan else None, tuple(sorted(set(packs))))


@lru_cache(maxsize=16)
def _box(rules: str, mode: Mode, plan: Plan | None, packs: tuple[str, ...]) -> Box:
    rule_set = rules_for(Options(rules=rules, mode=mode))
    cards = {card.id: card for name in rule_set.card_sets for card in card_set(name).values()}
    cards |= {card.id: in_its_deck(card, rule_set) for name in packs for card in card_set(name).values()}
    rooms = {name: room_map.room for name, room_map in room_maps().items()} if rule_set.has_rooms else {}
    return Box(cards, rooms, plan)
