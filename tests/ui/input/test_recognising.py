"""A loaded game gives each pad its own hero back."""

import pytest

from game.rules.core.options import Options
from game.table import start, storage
from game.table.seat_memory import DeviceMark
from game.ui.input import recognising
from game.ui.input.intents import KEYBOARD, MOUSE, Device, Kind
from game.ui.input.recognising import recognise
from tests.ui.driver import Pad

A, B = Device(Kind.PAD, 1), Device(Kind.PAD, 2)


def pad(model="m", **known):
    return DeviceMark("pad", model, **known)


@pytest.mark.parametrize("restarted", [False, True])
def test_whichever_pad_loads_the_game_each_has_its_own_hero(driver, monkeypatch, restarted):
    driver.title()
    pads = [Pad(driver) for _ in range(3)]
    held = dict(zip((2, 0, 1), driver.app.pads, strict=True))
    driver.sit(start.play(Options(players=3), 3, 1), held=held)
    if restarted:
        monkeypatch.setattr(recognising, "_THIS_RUN", "another")
    driver.scene.sitting.autosave.finish()
    driver.title()
    pads[0].choose("continue")
    driver.wait()
    assert driver.scene.owners.held == held


def test_a_damaged_memory_only_means_that_pads_go_in_the_order_of_pressing(driver):
    driver.title()
    pads = [Pad(driver) for _ in range(2)]
    driver.sit(start.play(Options(players=2), 2, 1), held=dict(enumerate(driver.app.pads)))
    storage.settle()
    (storage.home() / "devices.json").write_text('{"1": [')
    driver.title()
    pads[1].choose("continue")
    assert driver.scene.owners.held == {0: driver.app.pads[1]}


@pytest.mark.parametrize(
    ("before", "after"),
    [
        (
            [pad(serial="x", port="1"), pad(serial="y", port="2")],
            [pad(serial="y", port="1"), pad(serial="x", port="2")],
        ),
        (
            [pad(serial="0", port="1"), pad(serial="0", port="2")],
            [pad(serial="0", port="2"), pad(serial="0", port="1")],
        ),
        ([pad(port="1"), pad(port="2", rank=1)], [pad(port="2"), pad(port="1", rank=1)]),
        ([pad("m"), pad("n")], [pad("n"), pad("m")]),
    ],
    ids=["serial", "one serial for all", "port", "model"],
)
def test_pads_are_known_again_in_another_order(before, after):
    assert recognise(dict(enumerate(before)), dict(zip((A, B), after, strict=True))) == {0: B, 1: A}


def test_a_pad_keeps_all_its_heroes_and_a_missing_one_leaves_its_hero_free():
    assert recognise({0: pad(), 1: pad("gone"), 2: pad(), 3: DeviceMark("mouse")}, {A: pad()}) == {0: A, 2: A, 3: MOUSE}


def test_a_game_played_alone_at_the_desk_is_anyones():
    assert recognise({0: DeviceMark("mouse")}, {A: pad()}) == {}
    assert recognise({0: DeviceMark("keyboard"), 1: DeviceMark("mouse")}, {}) == {0: KEYBOARD, 1: MOUSE}
