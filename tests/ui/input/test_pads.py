"""Real SDL controllers, made of software."""

import pygame

from game import new_game
from game.rules.core.actions import Done, EndTurn, Fight, Interrupt
from game.rules.core.turns import Interruption
from game.rules.fight.stand import Stand
from game.table.band.band import BUTTON
from game.text.language import percent
from game.ui.play.overlays.band.cursors import Stop
from game.ui.play.world.frame import room_key
from tests.ui.driver import Mouse, Pad
from tests.ui.lobby.lobby_moves import device_of


def taken(driver, seat):
    return [decision.action for decision in driver.game.record()[1] if decision.seat == seat]


def seated_pad(driver):
    pad = Pad(driver)
    pad.press("confirm")
    return pad


def start_with_pip_first(driver, humans):
    seed = next(seed for seed in range(20) if new_game(players=2, seed=seed).view(0).active == 0)
    driver.start(seed=seed, humans=humans, players=2)


def test_a_pad_plays_a_turn_and_a_fight(driver):
    start_with_pip_first(driver, humans=1)
    pad = seated_pad(driver)
    assert driver.scene.owners.held == {0: device_of(pad)} and "Pip" in driver.message
    assert taken(driver, 0) == []

    pad.choose(Stop(0, BUTTON))
    driver.wait()
    assert driver.game.view(0).heroes[0].carried
    for button in ("up", "confirm"):
        pad.press(button)
    driver.wait()
    assert driver.game.view(0).heroes[0].at == (0, -1)
    assert isinstance(driver.game.step, Stand)
    assert driver.spot(Fight()) and percent(driver.scene.now.view.tally().odds) in driver.written

    pad.press("confirm")
    assert taken(driver, 0)[-1] == Fight()
    for _ in range(20):
        driver.wait()
        if driver.spot(EndTurn()):
            break
        pad.press("confirm")
    pad.choose(EndTurn())
    assert EndTurn() in taken(driver, 0)


def test_the_stick_moves_the_cursor_once_a_push_and_not_inside_its_dead_zone(driver):
    start_with_pip_first(driver, humans=1)
    pad = seated_pad(driver)
    pad.choose(Stop(0, BUTTON))
    driver.wait()
    pad.choose(room_key((0, 0)))
    driver.focus.key = room_key((-1, 0))

    for tilt, expected in ((9000, (-1, 0)), (30000, (0, 0)), (32000, (0, 0)), (0, (0, 0)), (30000, (1, 0))):
        pad.pad.axis(pygame.CONTROLLER_AXIS_LEFTX, tilt)
        driver.frame()
        assert driver.focus.key == room_key(expected)


def test_back_never_ends_the_turn(driver):
    start_with_pip_first(driver, humans=1)
    pad = seated_pad(driver)
    pad.choose(Stop(0, BUTTON))
    driver.wait()
    for _ in range(3):
        pad.back()
    assert taken(driver, 0)[-1] == Done()


def test_each_pad_acts_only_for_its_own_hero_and_can_butt_in(driver):
    start_with_pip_first(driver, humans=2)
    first, second = seated_pad(driver), seated_pad(driver)
    first.choose(Stop(0, BUTTON))
    driver.wait()
    second.choose(Stop(1, BUTTON))
    driver.wait()

    for button in ("up", "confirm"):
        second.press(button)
    assert driver.says_not_yours(0, butt_in="X")
    assert taken(driver, 0)[-1] == Done()

    second.press("actions")
    driver.wait()
    assert taken(driver, 1)[-1] == Interrupt()
    assert driver.game.step == Interruption(1)


def test_the_mouse_serves_a_seat_only_while_no_pad_holds_it(driver):
    start_with_pip_first(driver, humans=1)
    pad, mouse = seated_pad(driver), Mouse(driver)
    mouse.choose(Stop(0, BUTTON))
    assert taken(driver, 0) == []

    pad.pad.unplug()
    driver.frame()
    assert driver.waits_for_the_pad_of(0)
    mouse.choose("desk")
    driver.wait()
    mouse.choose(Stop(0, BUTTON))
    assert taken(driver, 0)[-1] == Done()


def test_the_mouse_may_look_at_a_pads_hero_and_leave_again_but_not_act(driver):
    start_with_pip_first(driver, humans=1)
    seated_pad(driver)
    mouse = Mouse(driver)

    for key in (("seat", 0), "best_gear"):
        mouse.choose(key)
    assert driver.says_not_yours(0)
    assert taken(driver, 0) == []

    mouse.choose("back")
    assert driver.scene.dialogs.top is None
