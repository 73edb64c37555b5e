"""A mistake in a file of Bosses or knacks is refused with its place and cause."""

import pytest

from game.content.cards.card_files import read_cards
from game.content.files import BadFile
from game.content.packs.pack_files import read_pack

BOSS = """[[boss]]
id = "tyrant"
name = "Tyrant"
level = 20
treasure = 0
bad_stuff = [{ type = "hurt", amount = 1 }]
each_round = [{ type = "stir_threat" }]
prowlers = 1
weakness = { measure = "gold", a_hero = 500, dice = 2 }
lines = { crown = "Ow.", entrance = "Boo.", gloat = "Ha.", fall = "Oh." }
"""
KNACK = """[[knack]]
id = "patch"
name = "Patch"
extra_helps = 1
powers = [{ id = "patch", name = "Patch", cost = "nothing", per = "round", effects = [{ type = "patch_up" }] }]
"""


def written(folder, text):
    (folder / "cards.toml").write_text(text, "utf-8")
    return folder / "cards.toml"


def test_a_boss_and_a_knack_find_their_own_decks(tmp_path):
    assert [card.deck for card in read_cards(written(tmp_path, BOSS + KNACK))] == ["boss", "knack"]


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("[[boss]]", "[[bos]]", "line 1: 'bos' is not a kind of card; did you mean 'boss'"),
        ("weakness =", "weaknes =", "line 9: boss 'tyrant': unknown field 'weaknes'; did you mean 'weakness'"),
        ('weakness = { measure = "gold", a_hero = 500, dice = 2 }', "", "boss 'tyrant': it needs 'weakness'"),
        ('"gold"', '"glod"', "line 9: boss 'tyrant': .*did you mean 'gold'"),
        ("dice = 2", "dice = 0", "line 9: boss 'tyrant': .*1 or more"),
        ("a_hero", "a_heroe", "line 9: boss 'tyrant': .*did you mean 'a_hero'"),
        (', fall = "Oh."', "", "line 10: boss 'tyrant': .*needs 'fall'"),
        ("stir_threat", "stir_treat", "line 7: boss 'tyrant': .*did you mean 'stir_threat'"),
        ("prowlers = 1", "prowlers = -1", "line 8: boss 'tyrant': .*0 or more"),
        ("extra_helps = 1", 'extra_helps = "two"', "line 14: knack 'patch': .*whole number"),
        ('"nothing"', '"nothin"', "line 15: knack 'patch': .*did you mean 'nothing'"),
        ('"round"', '"rounds"', "line 15: knack 'patch': .*did you mean 'round'"),
        ("patch_up", "patchup", "line 15: knack 'patch': .*did you mean 'patch_up'"),
    ],
    ids=lambda text: text[:24],
)
def test_a_bad_boss_or_knack_is_refused_with_its_place_and_cause(tmp_path, old, new, said):
    assert old in BOSS + KNACK
    with pytest.raises(BadFile, match=f"cards.toml: .*{said}"):
        read_cards(written(tmp_path, (BOSS + KNACK).replace(old, new)))


def test_a_pack_can_bring_a_boss_whose_scheme_needs_no_fight(tmp_path):
    written(tmp_path, BOSS)
    assert [boss.deck for boss in read_pack(tmp_path).bosses.values()] == ["boss"]
    written(tmp_path, BOSS.replace("stir_threat", "twin"))
    with pytest.raises(BadFile, match=r"cards\.toml: line 7: .*'twin' is no scheme"):
        read_pack(tmp_path)


def test_a_pack_cannot_bring_a_knack(tmp_path):
    written(tmp_path, KNACK)
    with pytest.raises(BadFile, match=r"cards\.toml: line 1: .*only for the built-in packs"):
        read_pack(tmp_path)


@pytest.mark.parametrize("effect", ["patch_up", "lend_move", "call_over", "draw_off", "peek", "stir_threat"])
def test_a_pack_cannot_use_their_effects(tmp_path, effect):
    written(tmp_path, f'[[trick]]\nid = "it"\nname = "It"\neffects = [{{ type = "{effect}" }}]')
    with pytest.raises(BadFile, match=f"'{effect}' cannot be used in a card that is played"):
        read_pack(tmp_path)


def test_a_race_or_class_cannot_have_a_knack_s_kind_of_power(tmp_path):
    role = KNACK.replace("[[knack]]", '[[role]]\nkind = "class"\ntrait = "wizard"').replace("extra_helps = 1", "")
    with pytest.raises(BadFile, match="role 'patch': only a knack"):
        read_cards(written(tmp_path, role))
