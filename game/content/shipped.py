"""The cards and rooms that come with the game."""

from functools import cache

from game.content.board_files import BoardMap, read_board
from game.content.card_files import read_cards
from game.content.files import BadFile, data_root
from game.content.room_files import RoomMap, read_room
from game.rules.cards import Box, Card

DEFAULT_BOARD = "crossroads"


@cache
def board_maps() -> dict[str, BoardMap]:
    """The default comes first."""
    paths = sorted((data_root() / "maps" / "boards").glob("*.tmx"), key=lambda path: (path.stem != DEFAULT_BOARD, path))
    return {path.stem: read_board(path) for path in paths}


@cache
def room_maps() -> dict[str, RoomMap]:
    return {path.stem: read_room(path) for path in sorted((data_root() / "maps" / "rooms").glob("*.tmx"))}


@cache
def box() -> Box:
    cards: dict[str, Card] = {}
    for path in sorted((data_root() / "assets" / "cards").glob("*.toml")):
        for card in read_cards(path):
            if cards.setdefault(card.id, card) is not card:
                raise BadFile(f"{path}: the id '{card.id}' is used twice")
    return Box(cards, {name: room_map.room for name, room_map in room_maps().items()})
