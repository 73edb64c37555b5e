"""Choosing a language: by hand, by the system's, and by the flag."""

import pygame
import pytest

from game.cli import main
from game.table.settings.settings_file import SettingsFile
from game.text import language
from game.text.language import _
from game.ui.app import App
from game.ui.window import WindowSettings
from tests.text.languages.workshop import translate
from tests.ui.driver import Driver, Keyboard, Mouse, Pad

CZECH = {"New game": "Nová hra", "Settings": "Nastavení", "Paused": "Pauza", "End turn": "Konec tahu"}


@pytest.fixture(autouse=True)
def languages(tmp_path, monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setattr(language, "languages_folder", lambda: tmp_path)
    translate(tmp_path / "cs", "screens", CZECH)
    translate(tmp_path / "pt_BR", "screens", {})


def spoken_at_start(**launch):
    app = App(WindowSettings((640, 360), mute=True, **launch))
    code = language.present().code
    app.close()
    return code


def saved():
    return SettingsFile(pytest.fail).load().language


@pytest.mark.parametrize("hands", [Mouse, Keyboard, Pad])
def test_the_title_offers_each_folder_by_its_own_name_and_the_choice_is_kept(hands):
    driver = Driver()
    driver.title()
    (hand := hands(driver)).choose("language")
    assert all(map(driver.shows, ("English", "Čeština", "Português (Brasil)")))
    hand.choose("cs")
    assert driver.shows(CZECH["New game"])
    driver.app.close()
    assert (language.present().code, spoken_at_start()) == ("en", "cs")


def test_it_changes_in_mid_game_under_the_open_menus(driver):
    driver.start()
    keys, before = Keyboard(driver), driver.game.record()
    keys.press("menu")
    for key in ("settings", "language", "cs"):
        keys.choose(key)
    assert driver.shows(CZECH["Settings"])
    keys.back()
    assert driver.shows(CZECH["Paused"])
    keys.back()
    assert (driver.dialog, driver.scene.asking, driver.game.record()) == (None, True, before)


@pytest.mark.parametrize(
    ("preferred", "code"),
    [("cs_CZ", "cs"), ("de_DE,cs,en", "cs"), ("en_GB,cs", "en"), ("pt_BR", "pt_BR"), ("de", "en")],
)
def test_the_first_start_follows_the_system(monkeypatch, preferred, code):
    monkeypatch.setenv("SDL_PREFERRED_LOCALES", preferred)
    assert (spoken_at_start(), saved()) == (code, None)


@pytest.mark.parametrize(("setting", "code"), [("en", "en"), ("gone", "en"), ("../cs", "en")])
def test_a_setting_outranks_the_system(driver, monkeypatch, setting, code):
    driver.app.change_settings(language=setting)
    monkeypatch.setattr(pygame.system, "get_pref_locales", lambda: [{"language": "cs", "country": None}])
    assert spoken_at_start() == code


@pytest.mark.parametrize("argv", ["--language cs", "--language cs play", "play --language cs"])
def test_the_flag_holds_for_one_run(monkeypatch, argv):
    seen = []

    def run(app):
        app.change_settings(tips=False)
        seen.append(_("New game"))

    monkeypatch.setattr(App, "run", run)
    assert main([*argv.split(), "--mute", "--size", "640x360"]) == 0
    assert (seen, saved(), _("New game")) == ([CZECH["New game"]], None, "New game")


def test_on_the_title_left_leads_to_language_and_right_leads_back(driver):
    driver.title()
    keyboard, first = Keyboard(driver), driver.focus.key
    keyboard.press("left")
    assert driver.focus.key == "language"
    keyboard.press("right")
    assert driver.focus.key == first
