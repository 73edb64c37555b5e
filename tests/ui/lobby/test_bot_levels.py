"""Choosing each bot's level, in the lobby and in play."""

import json

import pytest

from game.table import storage
from game.table.lobby import line_up_file
from game.table.players import seat_players
from game.table.sitting import Sitting
from game.text.bots.levels import level_words
from game.ui.lobby.cursor import Key
from tests.scenario import Scenario
from tests.ui.driver import Keyboard, Mouse, Pad
from tests.ui.lobby import lobby_moves as moves


def bots_of(table):
    return [player.bot for player in table.players]


def open_players(driver, hand):
    hand.choose("menu") if isinstance(hand, Mouse) else hand.press("menu")
    hand.choose("players")


@pytest.mark.parametrize("kind", [Pad, Keyboard, Mouse])
def test_each_bot_gets_a_level_that_is_explained_played_and_remembered(driver, kind):
    (hand,) = moves.company(driver, kind)
    moves.press(hand, Key("level", 1))
    assert all(map(driver.shows, level_words("hard")))
    for _ in range(2):
        moves.press(hand, Key("level", 3))
    assert all(map(driver.shows, level_words("easy")))
    moves.start(hand)
    assert bots_of(driver.scene.sitting) == [None, "hard", "normal", "easy"]

    assert bots_of(moves.open_lobby(hand).line_up) == [None, "hard", "normal", "easy"]
    assert not driver.clipped


def test_up_from_ones_own_portrait_is_a_bots_level(driver):
    (pad,) = moves.company(driver, Pad)
    for name in ("up", "confirm", "right", "confirm"):
        pad.press(name)
    assert bots_of(driver.scene.line_up) == [None, "hard", "hard", "normal"]


def test_a_bot_that_is_removed_comes_back_at_its_level(driver):
    (mouse,) = moves.company(driver, Mouse)
    for part in ("level", "remove", "bot"):
        moves.press(mouse, Key(part, 2))
    assert bots_of(driver.scene.line_up) == [None, "normal", "hard", "normal"]


@pytest.mark.parametrize("levels", [["os:getcwd"] * 6, ["random"] * 6, ["easy"]])
def test_a_remembered_level_must_be_one_of_those_offered(levels):
    line_up_file.remember(line_up_file.DEFAULTS)
    line_up_file.path().write_text(json.dumps({"format": 1, "levels": levels}), "utf-8")
    assert line_up_file.recall()[:2] == (line_up_file.DEFAULTS, True)


def test_a_seat_goes_back_to_the_bot_that_had_it_or_to_one_like_the_rest(driver):
    mouse = Mouse(driver)
    driver.sit(Sitting(Scenario(players=4).game, seat_players(4, 1, ("hard", "easy", "easy"))))
    open_players(driver, mouse)
    mouse.choose(("player", 1))
    assert bots_of(driver.scene.sitting) == [None, None, "easy", "easy"]
    for seat in (1, 0):
        mouse.choose(("player", seat))
    assert bots_of(driver.scene.sitting) == ["easy", "hard", "easy", "easy"]


@pytest.mark.parametrize("kind", [Pad, Keyboard, Mouse])
def test_the_pause_menu_changes_a_level_and_the_save_keeps_it(driver, kind):
    driver.start(players=3)
    hand = kind(driver)
    if kind is Pad:
        hand.press("confirm")  # It takes the seat.
    open_players(driver, hand)
    for key in ("bot_levels", ("level", 2)):
        hand.choose(key)
    assert driver.shows(level_words("hard").meaning)
    driver.scene.sitting.autosave.finish()
    saved = storage.read_save(storage.autosave_path())
    assert bots_of(driver.scene.sitting) == bots_of(saved) == [None, "normal", "hard"]


def test_a_bots_sheet_gives_its_level_and_its_grudges_and_a_persons_neither(driver):
    scenario, mouse = Scenario(players=3), Mouse(driver)
    scenario.hero(0, crossed_by=(1,))
    scenario.hero(1, crossed_by=(0, 2, 0))
    driver.sit(Sitting(scenario.game, seat_players(3, 1, ("hard", "easy"))))
    for seat, title in enumerate(("Pip", "Bořek (Hard bot) holds a grudge against Pip and Žofka", "Žofka (Easy bot)")):
        mouse.choose(("seat", seat))
        assert title in driver.written
        assert driver.shows("grudge") == (seat == 1)
        mouse.back()
