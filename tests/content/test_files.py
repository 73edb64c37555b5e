import shutil
from xml.etree import ElementTree

import pytest

from game import BadFile
from game.content import shipped
from game.content.cards.card_files import CARD_SETS, KINDS, card_set, read_cards
from game.content.files import data_root
from game.content.maps.room_files import read_room

GOOD_CARD = 'deck = "treasure"\n[[gear]]\nid = "stick"\nname = "Stick"\nvalue = 100\n'


def test_the_box_has_every_kind_of_card_and_one_entrance():
    box = shipped.box()
    assert {type(card) for name in CARD_SETS for card in card_set(name).values()} == set(KINDS.values())
    assert sum(room.entrance for room in box.rooms.values()) == 1


def test_every_design_has_its_own_name_and_joke():
    designs = [*shipped.box().cards.values(), *shipped.box().rooms.values()]
    assert len({design.name for design in designs}) == len({design.joke for design in designs} - {""}) == len(designs)


def test_drawings_use_only_what_the_loader_draws():
    files = [*data_root().glob("assets/art/**/*.svg"), *data_root().glob("maps/**/*.svg")]
    tags = {element.tag.rpartition("}")[2] for file in files for element in ElementTree.parse(file).iter()}
    assert tags == {"svg", "g", "path"}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (GOOD_CARD.replace("[[gear]]", "[[gear]"), "line 2"),
        (GOOD_CARD.replace("gear", "gears"), "'gears' is not a kind of card"),
        (GOOD_CARD.replace("[[gear]]", "[gear]"), r"\[\[gear\]\] heading"),
        (GOOD_CARD.replace("100", '"lots"'), "gear 'stick'.*value"),
        (GOOD_CARD + "bonsu = 1", "unknown field 'bonsu'; did you mean 'bonus'"),
        (GOOD_CARD.replace("gear", "one_shot") + 'effects = [{ type = "explode" }]', "'explode' is not an effect"),
    ],
)
def test_a_bad_card_file_is_refused_with_its_cause(tmp_path, text, cause):
    (tmp_path / "cards.toml").write_text(text, "utf-8")
    with pytest.raises(BadFile, match=cause):
        read_cards(tmp_path / "cards.toml")


def test_a_card_file_may_have_a_byte_order_mark_and_windows_line_ends(tmp_path):
    (tmp_path / "cards.toml").write_bytes(GOOD_CARD.replace("\n", "\r\n").encode("utf-8-sig"))
    assert [card.name for card in read_cards(tmp_path / "cards.toml")] == ["Stick"]


def test_a_room_has_its_rules_turned_walls_and_lights():
    forge = shipped.room_maps()["forge"]
    walls = {sprite.area[:2]: sprite for sprite in forge.sprites if sprite.image.parent.name == "walls"}
    assert (forge.room.tags, forge.room.modifiers[0].when.gear) == (("hot",), "metal")
    assert len(walls) == 24
    assert (walls[3, 0][2:5], walls[3, 6][2:5], walls[6, 3][2:5]) == (
        (False,) * 3,
        (False, True, False),
        (True, False, True),
    )
    assert [light.colour for light in forge.lights] == ["#ff6a2a"] * 2


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"name"', '"nme"', "'nme' is not known; did you mean 'name'"),
        ("amount = 2", "amount 2", "'modifiers' property is not a TOML value"),
        ("strength", "might", "might"),
        ('renderorder="right-down" width="7"', 'width="8"', "7x7 tiles, not 8x7"),
        ("</map>", "", "not a Tiled map"),
    ],
)
def test_a_bad_room_is_refused_with_its_cause(tmp_path, old, new, cause):
    (tmp_path / "tilesets").mkdir()
    shutil.copy(data_root() / "maps/tilesets/dungeon.tsx", tmp_path / "tilesets")
    path = tmp_path / "rooms" / "forge.tmx"
    path.parent.mkdir()
    path.write_text((data_root() / "maps/rooms/forge.tmx").read_text("utf-8").replace(old, new), "utf-8")
    with pytest.raises(BadFile, match=cause):
        read_room(path)
