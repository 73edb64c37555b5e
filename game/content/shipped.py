"""The cards and rooms that come with the game."""

from functools import cache

from game.content.card_files import read_cards
from game.content.files import BadFile, data_root
from game.content.room_files import RoomMap, read_room
from game.rules.cards import Box, Card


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
