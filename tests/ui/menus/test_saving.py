"""Continuing, loading, saving under a name, and unexpected errors, as a player meets them."""

import json
import re

import pygame
import pytest

import game
from game.cli import main
from game.rules.core import referee
from game.rules.core.actions import Done
from game.rules.core.options import Options
from game.table import start, storage
from game.table.band.band import BUTTON
from game.table.saves import save_list
from game.table.saves.save_text import FORMAT
from game.ui.app import App
from game.ui.menus.error_screen import ErrorScene
from game.ui.menus.saves_menu import save_as
from game.ui.paint import art
from game.ui.play.overlays.band.cursors import Stop
from game.ui.title import TitleScene
from tests.ui.driver import Keyboard, Mouse, Pad


def one_action_in(seed=5, humans=2):
    sitting = start.play(Options(), humans, seed)
    sitting.act(0, Done())
    sitting.autosave.finish()
    return sitting


def test_continue_comes_first_and_resumes_the_autosave(driver):
    driver.title()
    assert (driver.spot("continue"), driver.spot("load")) == (None, None)
    left = one_action_in().game.world.state
    driver.title()
    Keyboard(driver).press("confirm")
    assert driver.game.world.state == left


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (lambda data: data[:900], "cut off"),
        (lambda data: data.replace(b'"heroes"', b'"herons"'), "damaged"),
        (lambda data: data.replace(b'"format":%d' % FORMAT, b'"format":%d' % (FORMAT + 1)), "from a newer Lootlings"),
    ],
)
def test_a_bad_autosave_is_named_and_kept_and_the_previous_one_is_offered(driver, home, spoil, words):
    one_action_in()
    storage.autosave_path().write_bytes(spoilt := spoil(storage.autosave_path().read_bytes()))
    driver.title()
    assert driver.shows(f"The last game's save is {words}.")
    Mouse(driver).choose("continue")
    assert driver.shows(f"This save is {words}.")
    assert storage.autosave_path().read_bytes() == spoilt
    Mouse(driver).choose("open_the_previous_save")
    assert (driver.game.seed, driver.game.record()[1]) == (5, [])
    assert (home / "saves" / "unfinished-1.json").read_bytes() == spoilt


def test_a_save_that_cannot_be_written_gives_a_notice_and_play_goes_on(driver, home):
    home.write_text("a file where the folder should be")
    driver.start()
    Mouse(driver).choose(Stop(0, BUTTON))
    driver.wait()
    assert driver.shows(driver.scene.sitting.autosave.failure.strerror)
    assert driver.scene.sitting.decisions > 1


def test_a_pad_loads_a_game_that_was_set_aside_and_pads_claim_the_seats(driver):
    one_action_in(seed=1)
    one_action_in(seed=2)
    driver.title()
    first, second = Pad(driver), Pad(driver)
    first.choose("load")
    assert driver.shows("Quest, round 1 Pip, Bořek, Žofka and Iñigo")
    first.choose("unfinished-1.json")
    first.choose("load")
    second.press("confirm")
    held = driver.scene.owners.held
    assert (driver.game.seed, sorted(held), len(set(held.values()))) == (1, [0, 1], 2)
    assert sorted(save_list.entry(path).saved.game.seed for path in save_list.paths()) == [1, 2]


def test_a_save_is_replayed_from_the_list(driver):
    one_action_in()
    driver.title()
    for key in ("load", "autosave.json", "replay"):
        Mouse(driver).choose(key)
    for _ in range(8):
        driver.frame(10)
    assert driver.scene.sitting.seating.record_status[1:] == (True, False)


def test_deleting_asks_first_and_every_page_can_be_reached(driver):
    sitting = one_action_in()
    for number in range(6):
        save_list.save_as(sitting, f"Number {number}")
    driver.title()
    oldest = save_list.paths()[-1]
    for key in ("load", "next_page", oldest.name, "delete", "keep_it"):
        Mouse(driver).choose(key)
    assert oldest.exists()
    for key in ("delete", "delete_it_for_good"):
        Mouse(driver).choose(key)
    assert (oldest.exists(), len(save_list.paths()), driver.spot("next_page")) == (False, 6, None)


class Saving(TitleScene):
    @property
    def typing(self):
        return self.dialogs.typing


def open_save_as(driver, sitting):
    driver.app.show(scene := Saving(driver.app))
    scene.dialogs.show(save_as(driver.app, scene.dialogs, sitting))
    driver.frame()


def names():
    return sorted(filter(None, (save_list.entry(path).name for path in save_list.paths())))


def test_a_pad_saves_with_one_press_under_a_name_that_is_free(driver):
    driver.title()
    sitting, pad = one_action_in(), Pad(driver)
    for _ in range(2):
        open_save_as(driver, sitting)
        pad.press("confirm")
    assert names() == ["Pip's Quest, round 1", "Pip's Quest, round 1 (2)"]


def test_a_typed_name_replaces_another_save_only_when_told_to(driver):
    path = save_list.save_as(one_action_in(seed=1), "a/b: é?")
    open_save_as(driver, one_action_in(seed=2))
    pygame.event.post(pygame.Event(pygame.TEXTINPUT, text="A/B: É?!"))
    for key in ("backspace", "confirm", "confirm"):
        Keyboard(driver).press(key)
    assert storage.read_save(path).game.seed == 1
    Keyboard(driver).press("confirm")
    Keyboard(driver).choose("replace_it")
    assert (storage.read_save(path).game.seed, names()) == (2, ["A/B: É?"])


def test_a_named_save_that_cannot_be_written_says_so(driver, home):
    home.write_text("a file where the folder should be")
    open_save_as(driver, one_action_in())
    Keyboard(driver).press("confirm")
    assert driver.shows("Not saved")


@pytest.mark.parametrize("name", ["heroes/../icons/coin", "heroes/nobody", "heroes/" + "x" * 300, "heroes/\0"])
def test_art_that_is_missing_or_outside_its_folder_is_the_placeholder(driver, name):
    pixels = [pygame.image.tobytes(art.picture(it, 32), "RGBA") for it in (name, art.PLACEHOLDER)]
    assert pixels[0] == pixels[1]


@pytest.fixture
def third_action_fails(monkeypatch):
    take, calls = referee.take, []

    def faulty(world, seat, action):
        if world.state.luck and len(calls) < 3 and isinstance(action, Done):
            calls.append(action)
            if len(calls) == 3:
                world.heroes[seat].hand = ("half done",)
                raise KeyError("gremlin")
        take(world, seat, action)

    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setattr(referee, "take", faulty)


def test_an_unexpected_error_keeps_the_game_and_says_where_the_report_is(third_action_fails, monkeypatch, capsys):
    seen = {}

    def frames(app):
        while not isinstance(app.scene, ErrorScene):
            yield 1.0
        seen["words"] = "".join(app.draw().written)
        for _press in ("title_screen", "continue"):
            pygame.event.post(pygame.Event(pygame.KEYDOWN, key=pygame.K_RETURN, mod=0))
            yield 0.0
        seen["game"] = app.scene.sitting.game

    monkeypatch.setattr(App, "frame_times", frames)
    assert main(["play", "--humans", "0", "--seed", "77", "--size", "640x360", "--mute"]) == 0
    (line,) = capsys.readouterr().err.splitlines()
    (path,) = (storage.home() / "reports").glob("*.txt")
    assert str(path) in line
    assert str(path) in seen["words"]
    report = path.read_text("utf-8")
    assert all(part in report for part in ("Traceback", "gremlin", "Seed: 77"))
    actions = [json.loads(it) for it in re.findall(r"^\[\d.*", report, re.MULTILINE)]
    assert len(seen["game"].record()[1]) == len(actions) - 1
    assert game.loads(path.with_suffix(".json").read_bytes()).world.state == seen["game"].world.state


def test_an_error_in_a_demo_that_nobody_watches_ends_it_with_a_report(third_action_fails, capsys):
    assert main(["demo", "--once", "--speed", "0", "--seed", "1", "--size", "640x360"]) == 1
    (line,) = capsys.readouterr().err.splitlines()
    assert "the report is in" in line
