"""Only what can be done here is offered. The rest is one press away, under More."""

import pytest
from pygame import Vector2

from game.rules.core.actions import Bribe, EndTurn, Fight, Propose
from game.rules.quest.actions import Rest, Search
from game.ui.play.overlays.hud.buttons import MORE
from game.ui.play.overlays.sheets.hero_sheet import HeroSheet
from tests.door_scenario import ClassicScenario, GridScenario
from tests.scenario import Scenario
from tests.ui.driver import DIRECTIONS, Keyboard, Mouse, Pad
from tests.ui.play.test_party import sit_with

any_device = pytest.mark.parametrize("kind", [Mouse, Keyboard, Pad])


def shown(driver):
    return [it.key for it in driver.scene.prompt.options if Mouse(driver).place_of(it.key)]


def more(device):
    device.choose(MORE) if isinstance(device, Mouse) else device.press("actions")


def a_fight():
    scenario = Scenario()
    scenario.meet("rat")
    return scenario


def test_a_room_offers_what_can_be_done_in_it(driver):
    scenario = Scenario()
    driver.sit_at(scenario)
    assert shown(driver) == [Search(), EndTurn()] and not driver.spot(Search()).press
    scenario.go("a")
    driver.sit_at(scenario)
    assert driver.spot(Search()).press and not {Rest(), Propose} & set(shown(driver))


@any_device
@pytest.mark.parametrize("position", [Scenario, ClassicScenario, GridScenario, a_fight])
def test_one_press_shows_the_rest_and_moves_no_button_and_back_folds_them_away(driver, kind, position):
    device = sit_with(driver, kind, position())
    offered, options = {key: driver.spot(key).rect for key in shown(driver)}, driver.scene.prompt.options
    assert len(offered) < len(options) and all(driver.spot(key).press for key in offered if key != Search())
    more(device)
    assert shown(driver) == [it.key for it in options]
    assert {key: driver.spot(key).rect for key in offered} == offered
    device.back()
    assert (shown(driver), driver.dialog) == (list(offered), None)


@any_device
def test_in_a_fight_the_hero_sheet_and_bribes_lie_under_more(driver, kind):
    device = sit_with(driver, kind, a_fight())
    assert shown(driver)[-1] == Fight() and not {Bribe, "hero_sheet"} & set(shown(driver))
    more(device)
    device.choose("hero_sheet")
    assert isinstance(driver.dialog, HeroSheet)


def test_the_mouse_crosses_the_gaps_between_buttons_without_folding_them_or_touching_the_board(driver):
    mouse = sit_with(driver, Mouse, Scenario("E-a-b-c\n  | | |\n  d-e-f"))
    more(mouse)
    keys = shown(driver)
    top, bottom = driver.spot(keys[0]).rect, driver.spot(keys[-1]).rect
    for y in range(round(top.y), round(bottom.bottom), 2):
        mouse.point_at(at := Vector2(top.centerx, y))
        assert driver.focus.under(at).group != "rooms"
    assert shown(driver) == keys


@pytest.mark.parametrize("direction", DIRECTIONS)
def test_a_step_off_the_board_never_lands_on_a_folded_button(driver, direction):
    keyboard = sit_with(driver, Keyboard, Scenario())
    offered = shown(driver)
    for place in [spot.key for spot in driver.focus.spots if spot.group in ("rooms", "seats")]:
        driver.focus.key = place
        keyboard.press(direction)
        assert shown(driver) == offered
