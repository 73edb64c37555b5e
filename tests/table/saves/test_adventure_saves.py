"""A save whose adventure has been tampered with is refused."""

import json
from functools import cache, reduce
from operator import getitem

import pytest

import game

ADVENTURE, PROPS = ("box", "adventure"), ("state", "board", "adventure", "props")


@cache
def saved():
    return game.dumps(game.new_game(players=2, seed=1, adventure="two_keys"))


def test_a_save_from_before_adventures_opens():
    save = json.loads(game.dumps(game.new_game(players=2, seed=1, mode="coop")))
    for holder in (save["box"], save["options"], save["state"]["board"], save["opening"]["board"]):
        del holder["adventure"]
    del save["options"]["kept_items"]
    assert game.loads(json.dumps(save).encode()).waiting


@pytest.mark.parametrize(
    ("path", "value", "said"),
    [
        (ADVENTURE, None, "disagree on whether it is an adventure"),
        (("options", "adventure"), None, "disagree on whether it is an adventure"),
        (("options", "kept_items"), [["nothing"]], "no item 'nothing'"),
        (("box", "tuning", "door_hints"), False, "does not suit an adventure"),
        ((*ADVENTURE, "boss"), "damp_sock", "its Boss"),
        ((*ADVENTURE, "won", "picture"), "../../x", "no proper name"),
        ((*ADVENTURE, "places", 0, "links"), ["door"] * 4, "disagree on what joins them"),
        ((*ADVENTURE, "places", 0, "room"), "nowhere", "no room 'nowhere'"),
        ((*ADVENTURE, "props", 0, "places"), [[40, 40]], "off the map"),
        ((*ADVENTURE, "objectives", 0, "times"), 10**6, "must be from 1 to 20"),
        ((*ADVENTURE, "objectives", 0, "needs"), [[{"test": "held", "of": "ghost"}]], "called 'ghost'"),
        ((*ADVENTURE, "objectives", 0, "then"), [{"change": "treasure", "amount": 9999}], "out of range"),
        (PROPS, [], "not the adventure's"),
        ((*PROPS, 0, "status"), "flooded", "cannot be flooded"),
        ((*PROPS, 0, "bearer"), 1, "its bearer do not agree"),
        ((*PROPS, 0, "monster"), "damp_sock#1", "its monster do not agree"),
        ((*PROPS[:-1], "met"), ["brass", "brass"], "met too often"),
        (("state", "board", "hints"), [], "face-down rooms do not fit"),
        (("state", "board", "floor", "tiles", 0, "links"), ["hidden"] * 4, "does not fit the adventure's map"),
    ],
)
def test_a_damaged_adventure_is_named(path, value, said):
    save = json.loads(saved())
    reduce(getitem, path[:-1], save)[path[-1]] = value
    with pytest.raises(game.BadFile, match=said):
        game.loads(json.dumps(save).encode())
