"""A mistake in an adventure is refused with its file, place and cause, and all of them in one run."""

import re

import pytest

import game
from game.content.adventures import library
from game.content.adventures.faults import BadAdventure
from tests.adventure_workshop import LATE, WORDS, objective, write

LEVER = ("lever", "Lever", "a")


def faults(path):
    with pytest.raises(BadAdventure) as caught:
        library.read(str(path))
    return caught.value.faults


def assert_said(path, pattern):
    (fault,) = faults(path)
    assert re.search(pattern, fault), fault


@pytest.mark.parametrize(
    ("sketch", "props", "said"),
    [
        ("a-b", [], "it has no Entrance"),
        ("E-a-E", [], "Entrance at cell 0, 0 and another at cell 4, 0"),
        ("E", [], "at least one other room"),
        ("E-ab", [], "cell 3, 0: a room is out of step"),
        ("E-a-", [], "cell 3, 0: this passage tile does not lie between two rooms"),
        ("E-a b", [], "cell 4, 0: this room cannot be reached"),
        ("E-a-4-b", [], "cell 6, 0: with 2 or 3 heroes, this room cannot be reached"),
        ("E-a+b", [("gate", "Gate", "+")], "cell 4, 0: this room cannot be reached"),
        ("E" + "-a" * 31, [], "it has 32 rooms, and the game has only 31"),
        ("E-a", [("lever", "", "a")], "object 1.*a lever needs a name"),
        ("E-a", [("lever", "Now or Never", "a")], "object 1.*not the word 'or'"),
        ("E-a", [("levver", "L", "a")], "object 1.*did you mean 'lever'"),
        ("E-a", [("idol", "I", "E")], "object 1.*cannot be in the Entrance"),
        ("E-a", [("idol", "I", "-")], "object 1.*cell 1, 0, which is not a room"),
        ("E-a", [("gate", "G", "a")], "object 1.*between two rooms"),
        ("E-a", [("water", "W", "-")], "object 1.*covers the middle of no room"),
        ("E-a", [("door", "D", "-")], "object 1.*painted on a tile layer"),
        ("E-a", [LEVER, ("idol", "lever", "a")], "object 2.*a lever has this name too"),
        ("E-a", [("shrine", "S", "a", {"price": "lots"})], "object 1.*'price' must be a whole number from 1 to"),
        ("E-a", [("shrine", "S", "a", {"prise": 5})], "object 1.*did you mean 'price'"),
        ("E-a", [("shrine", "S", "a", {"price": 300, "prise": 5})], "object 1.*did you mean 'price'"),
        ("E-a", [("hunter", "H", "a", {"odds": 40, "odd": 5})], "object 1.*did you mean 'odds'"),
        ("E-a", [("idol", "I", "a", {"price": 5})], "object 1.*an idol has no 'price', which is for a shrine"),
        ("E-a", [("idol", "", "a")], "object 1.*an idol needs a name"),
        ("E-a", [("sign", "?", "a")], "object 1.*there are .*Budget Cells"),
        ("E-a-5-b", [], "with 2 to 4 heroes, this room"),
        ("E-a-3 3", [], "cell 6, 0: with 3 or more heroes, this room"),
        ("E-a", [("guard", "G", "a", {"monster": "fatburg"})], "object 1.*did you mean 'Fatberg'"),
        ("E-a", [("sign", "vualt", "a")], "object 1.*did you mean 'vault'"),
        ("E-a", [("sign", "vault", "a"), ("sign", "cells", "a")], "object 2.*has a sign already"),
    ],
)
def test_a_fault_in_the_map(tmp_path, sketch, props, said):
    assert_said(write(tmp_path, sketch, props), rf"trial\.tmx: .*{said}")


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ('title = "Trial"', "", "line 1: the file needs a 'title'"),
        ("Planning Officer", "Planing Oficer", "line 2: there is no Boss called .*did you mean"),
        ("[opening]", 'look = "pink"\n[opening]', "line 3: 'look' must be one of keep"),
        ("[opening]", "format = 2\n[opening]", "line 3: it is in format 2"),
        ('"In."', '"One. Two! Three? Four."', "line 4: .*limit of 3 sentences"),
        ('"In."', '"In."\npicture = "../secret"', "line 5: .*not a picture's name"),
        ('"Out."', "Out", "line 6: not TOML"),
        ("normal = 20", "normal = [9, 9]", "line 10: .*one for each party"),
        ("normal = 20", "normal = 31", "line 10: .*from 2 to 30"),
        ("normal = 20", "nromal = 9", "line 10: .*did you mean 'normal'"),
    ],
)
def test_a_fault_in_the_words(tmp_path, old, new, said):
    assert_said(write(tmp_path, "E-a", words=WORDS.replace(old, new)), rf"trial\.toml: {said}")


@pytest.mark.parametrize(
    ("written", "said"),
    [
        (objective("hled Lever", "gold 1"), "line 13: .*did you mean 'held'"),
        (objective("held", "gold 1"), "line 13: .*needs a name"),
        (objective("held Lever", "doom 9"), "line 14: .*from -5 to 5"),
        (objective(7, "gold 1"), "line 13: 'needs' must be a short phrase"),
        (objective(["round 1"] * 9, "gold 1"), "line 13: .*limit of 8"),
        (objective("held Leaver", "gold 1"), "line 13: .*called 'Leaver'; did you mean 'Lever'"),
        (objective("held Lever", "wake The Wulf"), "line 14: .*called 'The Wulf'"),
        (objective("held Lever", "gold 1", unless="held Leaver"), "line 15: .*called 'Leaver'"),
        (objective("held Lever and level 5", "gold 1"), "line 13: .*there is no 'and', so write a list"),
        (objective("level 5 and held Lever", "gold 1"), "line 13: .*there is no 'and', so write a list"),
        (objective("held Lever", "gold 1, heal 1"), "line 14: .*write a list"),
        (objective("home Lever", "gold 1"), "line 13: .*is for an idol or captive"),
        (objective("done My Jbo", "gold 1", name="My Job"), "line 13: .*'My Jbo'; did you mean 'My Job'"),
        (objective("held Lever", "gold 1", unless="reached Lever"), "line 15: .*'unless' rules out what it needs"),
        (objective("paid Lever", "gold 1"), "line 13: .*is a lever, and 'paid' is for a shrine"),
        (objective("done it", "gold 1"), "line 13: .*no objective has the name 'it'"),
        (objective("round 1", "gold 1", times=2), "line 15: .*'times' needs when"),
        (objective("round 1", "gold 1", times=99, when="round_ends"), "line 15: .*from 1 to 20"),
        (objective("done me", "gold 1", name="me"), "line 13: .*never be met: it waits for 'me'"),
        (objective("killed Wolf", "gold 1"), "line 13: .*never be met: nothing can wake 'Wolf'"),
        (objective("flooded Pit", "gold 1"), "line 13: .*never be met: nothing can flood 'Pit'"),
        (objective("held Three", "gold 1"), "line 13: .*with 2 heroes, it can never be met: .*3 rooms at once"),
        (
            objective("reached Big", "gold 1"),
            "line 13: .*with 2 or 3 heroes, 'Big' is .* room for 4 or more, at cell 8, 0",
        ),
        (objective("doom 19", "gold 1"), "line 13: .*on easy or hard, .*lost before Doom is 19"),
        (objective("doom 3", "gold 1", unless="doom 2"), "line 15: .*'unless' rules out what it needs"),
        (objective("held Lever", "gold 1", unless="round 1"), "line 15: .*'unless' holds from the start"),
    ],
)
def test_a_fault_in_an_objective(tmp_path, written, said):
    props = [LEVER, ("hunter", "Wolf", "a"), ("water", "Pit", "a"), ("flag", "Big", "4")]
    props += [("lever", "Three", room) for room in "abc"]
    assert_said(write(tmp_path, "E-a-b-c-4", props, (written, LATE, LATE)), rf"trial\.toml: {said}")


def test_a_lever_behind_its_own_gate_is_named(tmp_path):
    path = write(tmp_path, "E-b+a", [LEVER, ("gate", "G", "+")], (objective("held Lever", "open G"), LATE, LATE))
    assert "'Lever' cannot be reached" in faults(path)[1]


def test_there_must_be_two_crowns_and_a_toml_file(tmp_path):
    assert_said(path := write(tmp_path, "E-a", objectives=[LATE]), "2 objectives must have 'break_crown', not 1")
    path.with_suffix(".toml").unlink()
    assert_said(path, r"trial\.tmx: there is no trial\.toml beside it")


def test_an_unless_that_the_need_sets_off_is_refused_only_if_it_comes_first(tmp_path):
    props, flood = [LEVER, ("water", "Pit", "a")], objective("held Lever", "flood Pit", name="Splash")
    crown, later = (objective(it, "break_crown", unless="flooded Pit") for it in ("held Lever", "done Splash"))
    for number, objectives in enumerate([(flood, crown, LATE), (later, flood, LATE)]):
        assert_said(write(tmp_path / str(number), "E-a", props, objectives), "'unless' is set off by what it needs")
    assert library.read(str(write(tmp_path, "E-a", props, (crown, flood, LATE)))).title == "Trial"


def test_a_name_may_hold_the_word_and(tmp_path):
    props, objectives = (
        [("lever", "Hearth and Home Lever", "a")],
        (objective("held Hearth and Home Lever", "gold 1"), LATE, LATE),
    )
    assert library.read(str(write(tmp_path, "E-a", props, objectives))).title == "Trial"


def test_faults_of_both_files_are_told_in_one_run(tmp_path):
    props, words = [("idol", "", "a"), ("sign", "nowhere", "a")], WORDS.replace("title", "titel")
    found = faults(write(tmp_path, "E-a-", props, (objective("hled x", "flod y"), LATE, LATE), words))
    assert (sum(".tmx" in it for it in found), sum(".toml" in it for it in found)) == (3, 4)


@pytest.mark.parametrize(
    ("options", "said"),
    [
        ({"adventure": "two_key"}, "did you mean 'two_keys'"),
        ({"adventure": 3}, "a name or a path"),
        ({"adventure": "two_keys", "rules": "grid"}, "quest's rules"),
        ({"adventure": "two_keys", "length": "sprint"}, "standard length"),
    ],
)
def test_a_game_that_cannot_be_an_adventure_is_refused(options, said):
    with pytest.raises(ValueError, match=said):
        game.new_game(**options)
