from random import Random

import pygame
import pytest

from game.rules.core.options import Options
from game.table.lobby import line_up_file
from game.table.players import PORTRAITS
from game.table.table_settings import TableSettings
from game.ui.input.intents import KEYBOARD, MOUSE
from game.ui.lobby import names, rules_menu
from game.ui.lobby.cursor import START, Key
from game.ui.lobby.gathering import COUNTDOWN
from game.ui.lobby.scene import LobbyScene
from game.ui.lobby.settings import DUNGEON, RULES, SETTINGS, shown
from tests.ui.driver import Keyboard, Mouse, Pad
from tests.ui.lobby import lobby_moves as moves
from tests.ui.lobby.lobby_moves import Elsewhere, company, names_at, open_lobby


def together(pads, button):
    """In one frame."""
    for down in (True, False):
        for pad in pads:
            pad.pad.button(getattr(pygame, f"CONTROLLER_BUTTON_{button}"), down)
        pads[0].driver.frame()


@pytest.mark.parametrize("kind", [Pad, Keyboard])
def test_two_presses_start_a_game_against_three_bots(driver, kind):
    (hand,) = company(driver, kind)
    hand.press("confirm")
    assert isinstance(driver.scene, LobbyScene)
    hand.press("confirm")
    assert driver.scene.held == {0: moves.device_of(hand)}
    assert [player.bot for player in driver.scene.sitting.players] == [None, "normal", "normal", "normal"]
    assert driver.game.options.mode == "versus"


def test_six_pads_choose_at_once(driver):
    pads = company(driver, *[Pad] * 6)
    together(pads, "DPAD_RIGHT")
    for button in ("DPAD_DOWN", "DPAD_DOWN", "A"):
        together(pads, button)
    for first in range(1, 6):
        together(pads[first:], "DPAD_RIGHT")
    for button in ("A", "A", "START", "A"):
        together(pads, button)
    assert driver.shows("6 of 6 ready")
    pads[4].press("confirm")
    players, options = driver.scene.sitting.players, driver.game.options
    assert [player.name for player in players] == ["Aa", "Bb", "Cc", "Dd", "Ee", "Ff"]
    assert all(player.portrait != first.id for player, first in zip(players, PORTRAITS, strict=False))
    assert len({player.portrait for player in players}) == len({player.colour for player in players}) == 6
    assert driver.scene.held == dict(enumerate(map(moves.device_of, pads)))
    assert (options.rules, options.mode, options.difficulty) == ("quest", "coop", "easy")
    assert not driver.clipped


def test_at_a_full_table_two_people_swap_colours_by_asking_for_each_others(driver):
    pads = company(driver, *[Pad] * 6)
    together(pads, "DPAD_DOWN")
    pads[0].press("right")
    assert driver.shows("To swap, Bořek picks the colour of Pip.")
    pads[1].press("left")
    assert [player.colour for player in driver.scene.line_up.players] == [1, 0, 2, 3, 4, 5]
    Keyboard(driver).press("confirm")
    assert KEYBOARD not in driver.scene.line_up.held.values() and driver.shows(driver.scene.gathering.complaint)


@pytest.mark.parametrize("kind", [Pad, Keyboard, Mouse])
def test_each_device_alone_reaches_everything(driver, kind):
    (hand,) = company(driver, kind)
    if kind is Mouse:
        moves.press(hand, Key("arrow", 0, -1))
        moves.press(hand, Key("swatch", 0, 5))
    else:
        for name in ("left", "down", "left"):
            hand.press(name)
    moves.rename(hand, "Ař ñ")
    moves.remove_bot(hand)
    moves.press(hand, Key("take", 1))
    moves.add_bot(hand)
    moves.add_hero(hand)
    moves.set_options(hand, mode="coop", difficulty="hard", length="quick")
    moves.set_options(hand, one_exploration_a_turn=True, one_level_a_turn=True)
    moves.set_options(hand, mode="versus", last_chance=None, hidden_hands=True)
    moves.start(hand)
    sitting = driver.scene.sitting
    first = sitting.players[0]
    assert (first.name, first.portrait, first.colour) == ("Ař ñ", PORTRAITS[-1].id, 5)
    assert driver.scene.held == dict.fromkeys((0, 1, 4), moves.device_of(hand))
    assert sitting.table_settings == TableSettings(last_chance=None, hidden_hands=True)
    looks = tuple(next(it.look for it in PORTRAITS if it.id == player.portrait) for player in sitting.players)
    house_rules = {"one_exploration_a_turn": True, "one_level_a_turn": True}
    assert sitting.game.options == Options(players=5, length="quick", looks=looks, **house_rules)
    assert not driver.clipped

    again = open_lobby(hand).line_up
    assert (again.players[0], again.table_settings, again.options.length) == (first, sitting.table_settings, "quick")


@pytest.mark.parametrize("kind", [Pad, Mouse])
def test_a_table_full_of_bots_still_invites_people(driver, kind):
    (keyboard,) = company(driver, Keyboard)
    moves.add_bot(keyboard)
    moves.add_bot(keyboard)
    assert driver.shows("Join in place of a bot")
    assert moves.join(kind(driver)) == 1
    assert len(driver.scene.line_up.places_of(None)) == 4


def test_a_pad_cannot_reach_another_persons_seat(driver):
    first, _second = company(driver, Pad, Pad)
    assert 1 not in {spot.key.place for spot in driver.scene.controls.cursor(moves.device_of(first)).spots}


@pytest.mark.parametrize("button", ["confirm", "menu"])
def test_a_join_never_starts_the_game(driver, button):
    (first,) = company(driver, Pad)
    first.press("confirm")
    Pad(driver).press(button)
    driver.frame(COUNTDOWN)
    assert driver.scene.line_up.people == 2


def test_somebody_who_is_not_ready_can_stop_the_countdown(driver):
    eager, slow = company(driver, Pad, Pad)
    for objection in ("back", "right"):
        eager.press("menu")
        driver.frame(COUNTDOWN - 0.1)
        assert driver.shows("Still choosing: Bořek. B stops the countdown.")
        slow.press(objection)
        driver.frame(COUNTDOWN)
        assert driver.scene.line_up.people == 2
    moves.start(eager)
    assert len(driver.scene.held) == 2


def test_the_mouse_is_the_keyboards_until_it_joins(driver):
    (keyboard,) = company(driver, Keyboard)
    mouse = Mouse(driver)
    moves.press(mouse, Key("name", 0))
    moves.type_text(driver, "Ann")
    moves.press(mouse, Key("setting", None, "length"))
    assert (names_at(driver), driver.scene.line_up.held) == (["Ann"], {0: KEYBOARD})
    moves.join(mouse)
    assert driver.scene.line_up.held == {0: KEYBOARD, 1: MOUSE}
    assert 0 not in {spot.key.place for spot in driver.focus.spots}
    mouse.back()
    assert moves.places_of(keyboard) and not moves.places_of(mouse)


@pytest.mark.parametrize("kind", [Pad, Keyboard, Mouse])
def test_back_cancels_a_name_then_leaves_the_seat_then_the_lobby(driver, kind):
    (hand,) = company(driver, kind)
    moves.press(hand, Key("name", 0))
    moves.spell(hand, "A", 0)
    hand.back()
    assert names_at(driver) == ["Pip"]
    hand.back()
    assert driver.scene.line_up.players == ()
    hand.back()
    assert driver.scene.sitting is None


def test_back_on_a_spare_pad_turns_nobody_out(driver):
    company(driver, Pad)
    Pad(driver).back()
    assert driver.scene.line_up.people == 1


def test_an_unplugged_pad_frees_its_seats_and_gets_its_hero_back(driver):
    first, second = company(driver, Pad, Pad)
    moves.rename(second, "B")
    moves.press(second, Key("name", moves.add_hero(second)))
    second.pad.unplug()
    driver.frame(0.5)
    assert driver.shows("the seats of B and Žofka are free")
    assert driver.scene.line_up.held == {0: moves.device_of(first)}
    assert driver.scene.gathering.obstacle is None
    moves.join(Pad(driver))
    assert names_at(driver) == ["Pip", "B"]


def test_every_choice_is_explained_and_what_does_not_apply_says_why(driver):
    (mouse,) = company(driver, Mouse)
    line_up, seen = driver.scene.line_up, set()
    turned = [setting for setting in SETTINGS if setting not in (RULES, DUNGEON)]
    for choices in ({"mode": "versus"}, {"mode": "coop"}, {"adventure": "two_keys"}, {"rules": "grid"}):
        moves.set_options(mouse, **choices)
        for setting in (it for it in shown(line_up) if it in turned or not line_up.applies(it.name)):
            before = line_up.value(setting.name)
            for _ in setting.choices:
                moves.press(mouse, Key("setting", None, setting.name))
                seen.update(driver.written)
                assert line_up.applies(setting.name) or line_up.value(setting.name) == before
    assert {choice.tip for setting in turned for choice in setting.choices} <= seen
    assert {setting.unfit.reason for setting in SETTINGS} - {""} <= seen
    assert not driver.clipped


def test_one_hero_is_not_a_game(driver):
    (mouse,) = company(driver, Mouse)
    for _ in range(3):
        moves.remove_bot(mouse)
    moves.press(mouse, START)
    gathering = driver.scene.gathering
    assert driver.scene.line_up.table_sizes == range(2, 7)
    assert gathering.complaint == gathering.wrong_size and driver.shows(gathering.complaint)


def test_the_game_starts_even_if_the_set_up_cannot_be_saved(driver):
    (mouse,) = company(driver, Mouse)
    line_up_file.path().mkdir(parents=True)
    moves.start(mouse)
    assert driver.scene.held == {0: MOUSE}
    driver.frame(0.5)
    assert driver.shows("could not be saved")


def monkey(driver, seed, inputs):
    rng, (mouse,), keyboard = Random(seed), company(driver, Mouse), Keyboard(driver)
    pads = [Pad(driver) for _ in range(6)]
    buttons = ["up", "down", "down", "left", "right", "confirm", "confirm", "back", "actions", "sheet", "next_card"]
    for _ in range(inputs):
        roll = rng.random()
        if roll < 0.65:
            rng.choice([*pads, keyboard, keyboard]).press(rng.choice(buttons) if roll > 0.02 else "menu")
        elif roll < 0.85:
            mouse.click_at(rng.choice(driver.focus.spots).rect.center)
        elif roll < 0.88:
            mouse.back()
        elif roll < 0.94:
            moves.type_text(driver, rng.choice(("W", " ", "ř", "\N{COMBINING TILDE}", "中", "Pip")))
        elif roll < 0.96:
            pads.pop(rng.randrange(6)).pad.unplug()
            pads.append(Pad(driver))
            driver.frame()
        else:
            driver.frame(rng.random() * 4)
        if isinstance(driver.scene, Elsewhere):
            open_lobby(rng.choice([*pads, keyboard, mouse]))
        players = driver.scene.line_up.players
        assert len({player.colour for player in players}) == len({player.name for player in players}) == len(players)
        assert not any(names.trouble_with(player.name) for player in players)
    assert not driver.clipped


def test_random_input(driver):
    monkey(driver, seed=1, inputs=300)


def test_a_mode_that_changes_by_itself_is_announced(driver):
    _first, second = company(driver, Pad, Pad)
    gathering, mode = driver.scene.gathering, next(it for it in SETTINGS if it.name == "mode")
    labels = {choice.value: choice.label for choice in mode.choices}

    def announces(new, old):
        return driver.shows(gathering.news) and gathering.news.index(labels[new]) < gathering.news.index(labels[old])

    assert announces("coop", "versus")
    news = gathering.news
    driver.frame(20)
    assert driver.shows("Mode is now") and not driver.shows(news)
    second.press("back")
    assert announces("versus", "coop")


def test_nobody_is_ready_for_a_mode_that_they_have_not_seen(driver):
    (first,) = company(driver, Pad)
    gathering = driver.scene.gathering
    first.press("confirm")
    assert gathering.ready
    Pad(driver).press("confirm")
    assert not gathering.ready
    driver.frame(20)
    first.press("confirm")
    assert driver.shows("The game is now Co-op")


@pytest.mark.parametrize("kind", [Pad, Keyboard])
def test_the_settings_start_on_the_tile_that_names_the_three_games(driver, kind):
    (hand,) = company(driver, kind)
    assert driver.shows("Quest, Grid or Classic")
    hand.press("actions")
    hand.press("confirm")
    assert driver.scene.gathering.page == 0 and driver.spot(rules_menu.CLOSE)
