"""A map opens however an editor has encoded it, as it did in release 1.0."""

from pathlib import Path

import pytest

from game.content.files import BadFile
from game.content.maps.tiled.syntax import parse

XML = '<?xml version="1.0" encoding="{}"?>\n<map class="café"/>\n'


@pytest.mark.parametrize(
    "data",
    [
        XML.format("UTF-8").encode(),
        XML.format("ISO-8859-1").encode("latin-1"),
        XML.format("UTF-8").encode("utf-8-sig"),
        XML.format("UTF-8").encode("utf-16"),
        XML.format("UTF-16").encode("utf-16"),
        XML.format("UTF-16").encode("utf-16-le"),
        ("\N{BYTE ORDER MARK}" + XML.format("UTF-8")).encode("utf-16-be"),
        *(("\r\n" + XML.format("UTF-8")).encode(encoding) for encoding in ("utf-8", "utf-8-sig", "utf-16")),
        *('{"type": "map", "class": "café"}'.encode(encoding) for encoding in ("utf-8", "utf-8-sig", "utf-16")),
    ],
)
def test_each_encoding_gives_the_same_words(data):
    assert parse(data, Path("room.tmx"), "map").get("class") == "café"


@pytest.mark.parametrize("text", [XML.format("UTF-8"), '{"class": "café"}'])
def test_bytes_that_are_not_what_the_file_claims_are_named(text):
    with pytest.raises(BadFile, match="it is not UTF-8 text"):
        parse(text.encode("cp1252"), Path("room.tmx"), "map")
