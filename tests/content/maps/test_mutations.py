"""Whatever is done to a map, reading it gives one that can be used, or BadFile."""

import json
import os
import re
from copy import deepcopy

import msgspec
import pygame
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from game import BadFile
from game.content.maps.board_files import BoardMap
from game.rules.core.data import read
from game.ui.paint.scenery import furnish
from tests.content.maps import forms
from tests.content.maps.workshop import BOARD, ROOM, as_json, opened, saved, understood

WORDS = st.sampled_from(
    [
        *(
            "",
            " ",
            "0",
            "1",
            "-1",
            "2",
            "7",
            "64",
            "0.5",
            "1e-320",
            "1e999",
            "nan",
            "999999",
            "4294967295",
            "²",
            "9" * 5000,
        ),
        *("wall", "room", "start", "lair", "true", "base64", "zlib", "center", "class", "0,0", "0,0 64,0", "#ffffff"),
        *("..", "/", "a" * 300, "dungeon.tsx", "torch.svg", "name", "deal", "colour", "[]", "{}", "[1]", "1979-05-27"),
        *("multiply", "add", "preserve-aspect-fit", "grid"),
    ]
) | st.text(max_size=6)
FIELDS = (
    "x",
    "width",
    "gid",
    "rotation",
    "type",
    "name",
    "value",
    "template",
    "source",
    "visible",
    "opacity",
    "offsetx",
)
FIELDS += ("infinite", "tilewidth", "firstgid", "compression", "encoding", "points", "tintcolor", "id", "trans")
FIELDS += ("mode", "fillmode", "tilerendersize", "repeatx", "repeaty", "parallaxx", "backgroundcolor", "class")
TAGS = ("layer", "objectgroup", "imagelayer", "group", "object", "tileset", "image", "data", "chunk", "polygon", "tile")
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | WORDS,
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.sampled_from(FIELDS), inner, max_size=2),
    max_leaves=3,
)

seeded = settings(
    max_examples=int(os.environ.get("MAP_MUTATIONS", 40)),
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)


@pytest.fixture(params=[(ROOM, forms.infinite_and_packed), (BOARD, forms.embedded_tileset)], ids=["room", "board"])
def original(request, tmp_path, display):
    path, form = request.param
    root = opened(path, tmp_path)
    form(root, tmp_path)
    return root


def use(path):
    try:
        found = understood(path, [path.parent])
    except BadFile as error:
        assert str(error).startswith(f"{path}: ") and not re.search(r"[\0-\x1f\x7f-\x9f]", str(error))
        return
    rules = found[0]
    assert read(msgspec.json.decode(msgspec.json.encode(rules)), type(rules)) == rules
    if isinstance(found, BoardMap):
        assert len(rules.starts) == 4 and all(map(rules.zones_of, rules.squares))
        assert len(rules.distances(rules.starts[0])) == len(rules.squares)
    furnish(pygame.Surface((32, 32)), found.sprites, found.lights, 4)


@seeded
@given(data=st.data())
def test_changed_xml(original, tmp_path, data):
    root = deepcopy(original)
    for _ in range(data.draw(st.integers(1, 3))):
        tag = data.draw(st.sampled_from(sorted({element.tag for element in root.iter()})))
        element = data.draw(st.sampled_from(list(root.iter(tag))))
        match data.draw(st.sampled_from(["set", "set", "add", "drop", "tag", "text", "prune", "double"])):
            case "set" if element.attrib:
                element.set(data.draw(st.sampled_from(element.keys())), data.draw(WORDS))
            case "add":
                element.set(data.draw(st.sampled_from(FIELDS)), data.draw(WORDS))
            case "drop" if element.attrib:
                del element.attrib[data.draw(st.sampled_from(element.keys()))]
            case "tag":
                element.tag = data.draw(st.sampled_from(TAGS))
            case "text":
                element.text = data.draw(WORDS)
            case "prune" if len(element):
                element.remove(data.draw(st.sampled_from(list(element))))
            case "double" if len(element):
                element.append(deepcopy(data.draw(st.sampled_from(list(element)))))
    use(saved(root, tmp_path / "map.tmx"))


@seeded
@given(data=st.data())
def test_changed_json(original, tmp_path, data):
    document = holder = as_json(original)
    while True:
        keys = list(holder) if isinstance(holder, dict) else list(range(len(holder)))
        deeper = [key for key in keys if holder[key] and isinstance(holder[key], dict | list)]
        if not deeper or data.draw(st.integers(0, 4)) == 4:
            break
        holder = holder[data.draw(st.sampled_from(deeper))]
    holder[data.draw(st.sampled_from(keys))] = data.draw(VALUES)
    (tmp_path / "map.tmj").write_text(json.dumps(document), "utf-8")
    use(tmp_path / "map.tmj")


@seeded
@given(where=st.floats(0, 1), cut=st.integers(0, 40), patch=st.binary(max_size=4), in_json=st.booleans())
def test_changed_bytes(original, tmp_path, where, cut, patch, in_json):
    path = saved(original, tmp_path / "map.tmx")
    whole = json.dumps(as_json(original)).encode() if in_json else path.read_bytes()
    at = int(where * len(whole))
    path.write_bytes(whole[:at] + patch + whole[at + cut :])
    use(path)
