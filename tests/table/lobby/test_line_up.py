import json
from random import Random

import pytest

from game.table.dealing import check_options
from game.table.lobby import line_up_file
from game.table.lobby.line_up import LineUp
from game.table.lobby.line_up_file import DEFAULTS, PLACES, PORTRAIT_BY_ID
from game.table.table_settings import TableSettings


def company(*holders, last=DEFAULTS):
    line_up = LineUp(last)
    for holder in holders:
        line_up.join(holder)
    return line_up


def next_time(line_up, *holders):
    line_up_file.remember(line_up.set_up)
    recalled = line_up_file.recall()
    assert not recalled.damaged
    return company(*holders, last=recalled.set_up)


def bots(line_up):
    return [bool(player.bot) for player in line_up.players]


def test_one_person_gets_versus_against_three_bots():
    line_up = company("a")
    assert (line_up.options.mode, line_up.options.players) == ("versus", 4)
    assert bots(line_up) == [False, True, True, True]


def test_two_people_get_easy_coop_with_no_bots_and_the_bots_return_when_one_leaves():
    line_up = company("a", "b")
    assert (line_up.options.rules, line_up.options.mode, line_up.options.difficulty) == ("quest", "coop", "easy")
    assert bots(line_up) == [False, False]
    line_up.vacate(0)
    assert (line_up.mode, line_up.held, sum(bots(line_up))) == ("versus", {1: "b"}, 3)


def test_a_game_alone_does_not_spoil_the_first_game_with_friends():
    line_up = next_time(company("a"), "a", "b", "c")
    assert (line_up.mode, bots(line_up)) == ("coop", [False] * 3)


@pytest.mark.parametrize(("setting", "value"), [("mode", "versus"), ("hidden_hands", True)])
def test_what_somebody_chose_outlasts_a_join(setting, value):
    line_up = company("a")
    line_up.choose(setting, value)
    line_up.vacate(3)
    line_up.join("b")
    assert (line_up.mode, bots(line_up)) == ("versus", [False, True, True, False])


def test_a_person_takes_a_bots_seat_at_a_full_table_and_a_seventh_person_none():
    line_up = company(*"abcde")
    line_up.add_bot(5)
    assert line_up.join("f") == 5
    assert line_up.join("g") is None
    assert line_up.join("g", 2) is None
    assert line_up.held == dict(enumerate("abcdef"))


def test_gaps_close_and_looks_follow_the_portraits():
    line_up = company("a")
    line_up.join("b", 4)
    line_up.add_bot(2)
    line_up.wear(0, "portrait", "squeak")
    line_up.wear(4, "portrait", "hugo")
    line_up.wear(2, "portrait", "priya")
    assert line_up.held == {0: "a", 2: "b"}
    assert [player.name for player in line_up.players] == ["Sir Squeak", "Priya", "Hugo"]
    assert line_up.options.looks == ("dapper", "scruffy", "scruffy")


def test_what_does_not_apply_is_left_out_of_the_game_but_not_forgotten():
    line_up = company("a")
    line_up.choose("hidden_hands", True)
    line_up.choose("mode", "coop")
    assert not line_up.applies("hidden_hands")
    assert line_up.table_settings == TableSettings()
    line_up.choose("mode", "versus")
    assert line_up.table_settings.hidden_hands


def test_a_bot_swaps_its_colour_but_a_person_must_agree():
    line_up = company("a", "b")
    line_up.add_bot(2)
    assert line_up.wear_next(0, "colour", 1)
    assert [player.colour for player in line_up.players] == [2, 1, 0]
    assert not line_up.wear(0, "colour", 1)
    assert not line_up.covet(0, 1)
    assert line_up.covet(1, 2)
    assert [player.colour for player in line_up.players] == [1, 2, 0]


def test_a_name_follows_the_portrait_until_it_is_edited_and_again_when_it_is_blanked():
    line_up = company("a")
    line_up.rename(0, "Pip")
    line_up.wear(0, "portrait", "hugo")
    assert line_up.name(0) == "Hugo"
    line_up.rename(0, "  Jir\N{COMBINING CARON}í   K ")
    line_up.wear(0, "portrait", "priya")
    assert line_up.name(0) == "Ji\N{LATIN SMALL LETTER R WITH CARON}í K"
    line_up.rename(0, " ")
    assert line_up.name(0) == "Priya"


def test_a_persons_name_cannot_be_taken_and_an_offered_one_steps_aside():
    line_up = company("a", "b")
    assert not line_up.rename(1, "PIP")
    assert line_up.rename(1, "hugo")
    line_up.wear(0, "portrait", "hugo")
    assert line_up.name(0) == "Hugo 2"


def test_the_whole_set_up_is_remembered():
    line_up = company("a", "b")
    line_up.add_bot(4)
    line_up.wear(4, "portrait", "cinders")
    line_up.wear(1, "colour", 5)
    line_up.rename(1, "Zoë")
    for setting, value in (("mode", "versus"), ("length", "sprint"), ("last_chance", None), ("one_level_a_turn", True)):
        line_up.choose(setting, value)
    again = next_time(line_up, "c", "d")
    assert (again.options, again.players, again.table_settings) == (
        line_up.options,
        line_up.players,
        line_up.table_settings,
    )


def test_a_friend_who_misses_a_game_keeps_their_hero():
    line_up = company("a", "b")
    line_up.rename(1, "Zoë")
    assert next_time(next_time(line_up, "a"), "a", "b").name(1) == "Zoë"


def test_one_person_has_bots_to_play_even_if_the_last_company_wanted_none():
    line_up = company("a", "b")
    line_up.add_bot(2)
    line_up.vacate(2)
    assert sum(bots(next_time(line_up, "a"))) == 3


def seated(**hero):
    return {"format": 1, "people": [{"portrait": "pip", "colour": 0, **hero}, *[None] * 5]}


DAMAGE = [
    b"",
    b"\xff\xfe",
    b'{"format": 1, "people": [',
    b"[" * 5000,
    {},
    {"format": 2},
    {"format": 1, "options": {"rules": "chess"}},
    {"format": 1, "manners": {"last_chance": -1}},
    {"format": 1, "bots": [None]},
    seated(portrait="../nobody"),
    seated(colour=6),
    seated(name=""),
    seated(name=" "),
    seated(name="a\0"),
]


@pytest.mark.parametrize("damage", DAMAGE, ids=range(len(DAMAGE)))
def test_a_damaged_file_is_set_aside(home, damage):
    data = damage if isinstance(damage, bytes) else json.dumps(damage).encode()
    home.mkdir()
    (home / "lobby-damaged-1.json").write_text("an earlier one")
    line_up_file.path().write_bytes(data)
    recalled = line_up_file.recall()
    assert recalled == (DEFAULTS, True, home / "lobby-damaged-2.json")
    assert recalled.kept_as.read_bytes() == data
    assert line_up_file.recall() == (DEFAULTS, False, None)


@pytest.mark.parametrize("seed", range(5))
def test_no_two_are_ever_alike(seed):
    rng, line_up = Random(seed), LineUp()
    for _ in range(400):
        place = rng.randrange(PLACES)
        match rng.randrange(9), line_up.places[place]:
            case 0, _:
                line_up.join(rng.choice("abcdef"), rng.choice((None, place)))
            case 1, None:
                line_up.add_bot(place)
            case 2, _ if rng.random() < 0.2:
                line_up = next_time(line_up, *"abc"[: rng.randrange(4)])
            case _, None:
                pass
            case 3, _:
                line_up.vacate(place)
            case 4 | 5, _:
                line_up.wear_next(place, rng.choice(("portrait", "colour")), rng.choice((-1, 1)))
            case 6, _:
                line_up.covet(place, rng.randrange(6))
            case _:
                line_up.rename(place, rng.choice(("", "Pip", "pip 2", "Bořek", "ŽOFKA", "Ann")))
        players = line_up.players
        for parts in zip(*((it.name.casefold(), it.portrait, it.colour) for it in players), strict=True):
            assert len(set(parts)) == len(players)
        assert all(player.name and player.portrait in PORTRAIT_BY_ID for player in players)
        if line_up.playable:
            check_options(line_up.options)
