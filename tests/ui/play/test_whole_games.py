"""Each device alone can play a whole game, from the title screen to the end."""

from random import Random

import pytest

from game.bots import BOTS
from game.table import dealing
from game.ui.play.end_screen.victory import VictoryScene
from game.ui.play.overlays.sheets.boss_sheet import BossSheet
from game.ui.play.scene import PlayScene
from game.ui.widgets.primer import Primer
from tests.ui.driver import Keyboard, Mouse, Pad
from tests.ui.lobby import lobby_moves as lobby
from tests.ui.performer import perform, play_as

pytestmark = pytest.mark.slow


def play_out(driver, device, bot="normal", most=1000):
    chooser, rng = BOTS[bot](), Random(1)
    for _ in range(most):
        if not isinstance(driver.scene, PlayScene):
            break
        play_as(chooser, driver, device, rng)
        driver.wait()


def shows_the_result(driver, game):
    """test_demos.py has the words of each headline."""
    return isinstance(driver.scene, VictoryScene) and not game.waiting and driver.spot("rematch")


def sit_down(driver, device):
    lobby.start(device)
    driver.frame()
    assert isinstance(driver.dialog, Primer)
    device.choose("way_out")
    if driver.game.options.mode == "coop":
        assert isinstance(driver.dialog, BossSheet)
        device.back()
    driver.wait()


@pytest.mark.parametrize(("kind", "seed"), [(Mouse, 1), (Keyboard, 2), (Pad, 3)])
def test_one_device_plays_from_the_title_to_the_end(driver, monkeypatch, kind, seed):
    monkeypatch.setattr(dealing, "fresh_seed", lambda: seed)
    driver.title()
    device = kind(driver)
    device.choose("new_game")
    for _ in range(2):
        lobby.remove_bot(device)
    lobby.set_options(device, length="sprint")
    sit_down(driver, device)
    game = driver.game
    assert (game.options.players, game.options.length) == (2, "sprint")

    play_out(driver, device)

    assert shows_the_result(driver, game)
    assert not driver.clipped


def test_six_pads_play_a_sprint_from_the_title_with_one_pulled_and_replugged_in_a_fight(driver, monkeypatch):
    monkeypatch.setattr(dealing, "fresh_seed", lambda: 4)
    driver.title()
    pads = [Pad(driver) for _ in range(6)]
    pads[0].choose("new_game")
    for pad in pads[1:]:
        lobby.join(pad)
    lobby.set_options(pads[0], mode="versus", length="sprint")
    sit_down(driver, pads[0])
    game, bot, rng, replugged = driver.game, BOTS["normal"](), Random(1), False
    assert driver.scene.sitting.people == (0, 1, 2, 3, 4, 5)

    while isinstance(driver.scene, PlayScene):
        seat = driver.scene.now.seat
        if driver.scene.now.view.battle and not replugged:
            others = {other: device for other, device in driver.scene.owners.held.items() if other != seat}
            pads[seat].pad.unplug()
            driver.frame(1)
            assert driver.waits_for_the_pad_of(seat)
            pads[seat], replugged = Pad(driver), True
            pads[seat].press("confirm")
            driver.wait()
            assert driver.scene.owners.held == {**others, seat: lobby.device_of(pads[seat])}
        perform(driver, pads[seat], bot.choose(game.view(seat), game.legal(seat), rng))
        driver.wait()

    assert replugged and game.winners and shows_the_result(driver, game)
    assert not driver.clipped


@pytest.mark.parametrize(("rules", "players", "kind"), [("classic", 3, Mouse), ("grid", 2, Pad)])
def test_classic_and_grid_are_played_on_screen_to_the_end(driver, rules, players, kind):
    driver.start(seed=1, rules=rules, players=players, length="sprint")
    device = kind(driver)
    if kind is Pad:
        device.press("down")

    play_out(driver, device)

    assert isinstance(driver.scene, VictoryScene)
    assert not driver.clipped


def test_one_person_plays_two_heroes_through_a_co_op_game(driver, monkeypatch):
    monkeypatch.setattr(dealing, "fresh_seed", lambda: 1)
    driver.title()
    mouse = Mouse(driver)
    mouse.choose("new_game")
    lobby.remove_bot(mouse)
    lobby.add_hero(mouse)
    lobby.set_options(mouse, mode="coop", length="sprint")
    sit_down(driver, mouse)
    game = driver.game
    assert (game.options.mode, len(driver.scene.sitting.people)) == ("coop", 2)

    play_out(driver, mouse)

    assert shows_the_result(driver, game)
    assert not driver.clipped


@pytest.mark.parametrize(("kind", "mode"), [(Mouse, "versus"), (Keyboard, "versus"), (Keyboard, "coop")])
def test_six_people_share_a_device_and_can_do_anything_legal(driver, kind, mode):
    driver.start(seed=4, humans=6, players=6, length="quick", mode=mode)

    play_out(driver, kind(driver), bot="random", most=120)

    assert {decision.seat for decision in driver.game.record()[1]} == set(range(6))
    assert not driver.clipped
