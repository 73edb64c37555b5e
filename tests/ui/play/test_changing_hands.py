"""A hero changes hands while a dialog of theirs is open."""

import pytest

from game.rules.core.actions import Buy
from game.table.table_settings import TableSettings
from game.ui.play.overlays.hud.hand import COVER
from game.ui.play.overlays.offers.market import Market
from tests.scenario import Scenario
from tests.ui.driver import Pad
from tests.ui.play.test_couch import hand_shown, seat_pads


def at_the_market(driver, hidden_hands=False):
    scenario = Scenario(players=3)
    scenario.hero(0, gold=900)
    sword = scenario.has(0, "sword")
    scenario.give(1, "wound")
    pads = seat_pads(driver, scenario, (0, 1, 2), TableSettings(hidden_hands=hidden_hands))
    for key in [COVER, "unveil"] * hidden_hands + [Buy]:
        pads[0].choose(key)
    assert driver.dialog.action().items == (sword,)
    return pads


@pytest.mark.parametrize("hidden_hands", [False, True])
def test_a_bot_that_takes_an_unplugged_hero_closes_their_dialog_and_plays_on(driver, hidden_hands):
    first, second, _third = at_the_market(driver, hidden_hands)
    first.pad.unplug()
    driver.frame()
    second.choose("bot")
    assert driver.dialog is None and bool(hand_shown(driver)) != hidden_hands
    driver.wait()
    assert any(decision.seat == 0 for decision in driver.game.record()[1])


def test_one_who_leaves_by_the_pause_menu_leaves_no_dialog_under_it(driver):
    first, *_others = at_the_market(driver)
    first.press("menu")
    first.choose("players")
    first.choose(("player", 0))
    first.back()
    assert driver.spot("resume")
    first.back()
    assert driver.dialog is None and driver.scene.sitting.people == (1, 2)


@pytest.mark.parametrize("by_mouse", [False, True])
def test_another_device_goes_on_with_the_dialog_of_an_unplugged_hero(driver, by_mouse):
    first, second, _third = at_the_market(driver)
    first.pad.unplug()
    driver.frame()
    second.choose("desk") if by_mouse else Pad(driver).press("confirm")
    assert isinstance(driver.dialog, Market)
