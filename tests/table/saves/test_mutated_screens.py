"""The screens can draw whatever save loads."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import game
from game.table.players import seat_players
from game.table.saves import save_file
from game.table.sitting import Sitting
from game.ui.play.scene import PlayScene
from game.ui.title import TitleScene
from tests.sweeps import slow_except
from tests.table.saves.mutations import SEEDED, TABLES, mutated_saves, resealed, sound_saves
from tests.ui.driver import Driver


@pytest.fixture
def driver(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    driver = Driver()
    yield driver
    driver.app.close()


def draw(driver, data):
    loaded, players, table_settings = save_file.load_sitting(data)
    sitting = Sitting(loaded, players or seat_players(loaded.options.players, humans=0), table_settings=table_settings)
    sitting.hand_over(next(iter(loaded.waiting), 0), None)
    driver.app.show(PlayScene(driver.app, sitting, TitleScene))
    driver.frame(0.5)
    driver.frame(0.5)


@pytest.mark.parametrize("table", slow_except(TABLES, TABLES[0]), ids="-".join)
@settings(SEEDED, max_examples=12)
@given(data=st.data())
def test_a_mutated_save_is_refused_or_drawn(driver, table, data):
    """It is sealed again, so that it meets only the checks that every save does."""
    mutated = resealed(json.loads(data.draw(mutated_saves(table))))
    try:
        save_file.loads(mutated)
    except game.BadFile:
        return
    draw(driver, mutated)


def test_a_name_stays_text_and_an_unknown_portrait_is_drawn(driver):
    save = json.loads(sound_saves(TABLES[0])[0])
    save["players"][0].update(name="{0}%s<b>", portrait="nobody")
    draw(driver, resealed(save))
    assert driver.shows("{0}%s<b>")
