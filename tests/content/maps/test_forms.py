"""A map means the same however Tiled saved it. Equal sprites and lights make an equal picture."""

import json

import pygame
import pytest

from game.cli import main
from game.content.maps.board_files import read_board
from tests.content.maps import forms
from tests.content.maps.workshop import BOARD, CROSSROADS, ROOM, as_json, drawn, edited, opened, saved, understood

both = pytest.mark.parametrize("original", [ROOM, BOARD], ids=["room", "board"])
RED, GREEN, BLUE, YELLOW, BLACK = (pygame.Color(it) for it in ("red", "green", "blue", "yellow", "black"))


@both
@pytest.mark.parametrize("form", forms.FORMS, ids=lambda form: form.__name__)
def test_each_way_of_saving_reads_the_same_in_xml_and_json(tmp_path, original, form):
    root = opened(original, tmp_path)
    form(root, tmp_path)
    paths = [saved(root, tmp_path / original.name)]
    if form is not forms.xml_data:
        paths.append(paths[0].with_suffix(".tmj"))
        paths[1].write_text(json.dumps(as_json(root)), "utf-8")
    assert [understood(path) for path in paths] == [understood(original)] * len(paths)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
@pytest.mark.parametrize("suffix", [".tmx", ".tmj"])
def test_a_byte_order_mark_and_windows_line_ends_change_nothing(tmp_path, encoding, suffix):
    text = ROOM.read_text("utf-8") if suffix == ".tmx" else json.dumps(as_json(opened(ROOM, tmp_path)), indent=1)
    (path := tmp_path / f"forge{suffix}").write_bytes(text.replace("\n", "\r\n").encode(encoding))
    assert understood(path) == understood(ROOM)


@both
def test_check_gives_one_summary_for_two_files_that_mean_the_same(tmp_path, capsys, original):
    root = opened(original, tmp_path)
    forms.infinite_and_packed(root, tmp_path)
    copies = [tmp_path / "Kopie č. 2.TMJ", tmp_path / "old.json"]
    for copy in copies:
        copy.write_text(json.dumps(as_json(root)), "utf-8")
    assert main(["check", "--json", *map(str, (original, *copies))]) == 0
    first, *others = ((it["kind"], it["summary"]) for it in map(json.loads, capsys.readouterr().out.splitlines()))
    assert others == [first] * 2
    assert (first[0], first[1]["name"]) in (("room", "Lava Forge"), ("board", "The Moat House"))


def test_hiding_a_layer_leaves_the_rules_alone(tmp_path):
    path = edited(CROSSROADS, tmp_path, ("<objectgroup ", '<objectgroup visible="0" '))
    assert (read_board(path).plan, read_board(path).lights) == (read_board(CROSSROADS).plan, ())


def test_an_object_has_the_class_of_its_tile(tmp_path):
    tileset = '<tileset firstgid="900"><tile id="0" class="Lair"><image source="board/skull.svg"/></tile></tileset>'
    lair = '<objectgroup><object gid="900" x="0" y="64"/></objectgroup>'
    assert (1, 1) in read_board(edited(CROSSROADS, tmp_path, ("</map>", f"{tileset}{lair}</map>"))).plan.lairs


def quarters(folder, layer: str, tileset_fields: str = "", image_fields: str = "") -> list[pygame.Color]:
    """Draws a map of one tile, whose tile 2 has four colours and lies on a sheet with a margin and spacing."""
    sheet = pygame.Surface((37, 18))
    for index, colour in enumerate((RED, GREEN, BLUE, YELLOW)):
        sheet.fill(colour, (20 + index % 2 * 8, 1 + index // 2 * 8, 8, 8))
    pygame.image.save(sheet, folder / "sheet.png")
    (folder / "one.tmx").write_text(
        '<map width="1" height="1" tilewidth="16" tileheight="16">'
        f'<tileset firstgid="1" tilewidth="16" tileheight="16" margin="1" spacing="3" {tileset_fields}>'
        f'<image source="sheet.png" {image_fields}/></tileset>{layer}</map>',
        "utf-8",
    )
    picture = drawn(folder / "one.tmx", 16)
    return [picture.get_at(at) for at in ((4, 4), (12, 4), (4, 12), (12, 12))]


def cell(gid: int, fields: str = "") -> str:
    return f'<layer {fields}><data encoding="csv">{gid}</data></layer>'


@pytest.mark.parametrize("flips", range(8))
def test_all_eight_flips_are_drawn(tmp_path, display, flips):
    a, b, c, d = RED, GREEN, BLUE, YELLOW
    if flips & 1:
        b, c = c, b
    if flips & 4:
        a, b, c, d = b, a, d, c
    if flips & 2:
        a, b, c, d = c, d, a, b
    assert quarters(tmp_path, cell(flips << 29 | 2)) == [a, b, c, d]


@pytest.mark.parametrize(
    ("layer", "tileset", "image", "expected"),
    [
        ('<objectgroup><object gid="2" rotation="90"/></objectgroup>', "", "", [BLUE, RED, YELLOW, GREEN]),
        ('<objectgroup><object gid="2"/></objectgroup>', 'objectalignment="topleft"', "", [RED, GREEN, BLUE, YELLOW]),
        (f'<group offsetx="8">{cell(2)}</group>', "", "", [BLACK, RED, BLACK, BLUE]),
        (f'<group opacity="0">{cell(2)}</group>', "", "", [BLACK] * 4),
        (cell(2, 'tintcolor="#ff0000"'), "", "", [RED, BLACK, BLACK, RED]),
        (cell(2), "", 'trans="00ff00"', [RED, BLACK, BLUE, YELLOW]),
        ('<imagelayer offsetx="-20"><image source="sheet.png"/></imagelayer>', "", "", [RED, GREEN, BLUE, YELLOW]),
    ],
    ids=["rotation", "alignment", "offset", "opacity", "tint", "transparent colour", "image layer"],
)
def test_what_tiled_does_to_a_picture_is_drawn(tmp_path, display, layer, tileset, image, expected):
    assert quarters(tmp_path, layer, tileset, image) == expected
