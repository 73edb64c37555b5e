"""Each device alone can play a whole game, from the title screen to the end."""

from random import Random

import pytest

from game.bots import BOTS
from game.table import setup
from game.ui.play.scene import PlayScene
from game.ui.victory import VictoryScene
from tests.ui.driver import Keyboard, Mouse, Pad
from tests.ui.performer import perform


def play_out(driver, device, bot="normal", most=1000):
    chooser, rng = BOTS[bot](), Random(1)
    for _ in range(most):
        if not isinstance(driver.scene, PlayScene):
            break
        seat = driver.scene.now.seat
        perform(driver, device, chooser.choose(driver.game.view(seat), driver.game.legal(seat), rng))
        driver.wait()


@pytest.mark.parametrize(("kind", "seed"), [(Mouse, 1), (Keyboard, 2), (Pad, 3)])
def test_one_device_plays_from_the_title_to_the_end(driver, monkeypatch, kind, seed):
    monkeypatch.setattr(setup, "fresh_seed", lambda: seed)
    driver.title()
    device = kind(driver)
    for key in ("New game", "Length", "Length", "Heroes", "Heroes", "Heroes", "Start"):
        device.choose(key)
    driver.wait()
    game = driver.game
    assert (game.options.players, game.options.length) == (2, "sprint")

    play_out(driver, device)

    assert isinstance(driver.scene, VictoryScene)
    assert driver.shows("wins!" if game.winners else "The monsters win!")
    assert not driver.clipped


def test_one_person_plays_two_heroes_through_a_co_op_game(driver, monkeypatch):
    monkeypatch.setattr(setup, "fresh_seed", lambda: 1)
    driver.title()
    mouse = Mouse(driver)
    for key in ("New game", "Mode", "Length", "Length", *["Heroes"] * 4, "Played by people", "Start"):
        mouse.choose(key)
    driver.wait()
    game = driver.game
    assert (game.options.mode, game.options.players, driver.scene.sitting.people) == ("coop", 3, (0, 1))

    play_out(driver, mouse)

    assert driver.shows("The party wins!" if game.winners else "The monsters win!")
    assert not driver.clipped


@pytest.mark.parametrize(("kind", "mode"), [(Mouse, "versus"), (Keyboard, "versus"), (Keyboard, "coop")])
def test_six_people_share_a_device_and_can_do_anything_legal(driver, kind, mode):
    driver.start(seed=4, humans=6, players=6, length="quick", mode=mode)

    play_out(driver, kind(driver), bot="random", most=120)

    assert {decision.seat for decision in driver.game.record()[1]} == set(range(6))
    assert not driver.clipped
