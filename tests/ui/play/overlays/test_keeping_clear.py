"""Things stay where they were, and nothing covers what is being read."""

import pytest
from pygame import FRect

from game.rules.core.actions import Fight
from game.rules.fight.stand import Stand
from game.ui.paint import cards
from game.ui.play.overlays.teaching.narrator import Narrator
from game.ui.play.overlays.teaching.tips import Tips
from game.ui.play.world.frame import room_key
from game.ui.play.world.layout import Layout
from tests.scenario import Scenario
from tests.ui.driver import Keyboard, Mouse

SCREEN = FRect(0, 0, 1920, 1080)


def a_hand_of(driver, count):
    scenario = Scenario()
    for index in range(count):
        scenario.give(0, ("sword", "potion", "helmet", "coin", "smoke")[index % 5])
    driver.sit_at(scenario)
    return [spot.rect for spot in driver.focus.spots if spot.group == "cards"]


@pytest.mark.parametrize(("count", "named"), [(6, 6), (8, 3), (14, 0)])
def test_a_big_hand_spreads_out_and_keeps_what_names_it_can(driver, count, named):
    shown, layout = a_hand_of(driver, count), driver.scene.table.layout
    assert len(shown) == count and min(rect.width for rect in shown) >= cards.TILE[0] / 2
    assert sum(rect.height == cards.SMALL[1] for rect in shown) >= named
    assert layout.minimap.right < shown[0].x and shown[-1].right < layout.side.x


def test_the_corners_stay_put_beside_a_narrow_band_and_go_straight_up_over_a_wide_one():
    plain = Layout.of(SCREEN, 4)
    narrow, wide = (plain.over_a_band(FRect(960 - width / 2, 864, width, 216)) for width in (800, 1856))
    assert (narrow.minimap, narrow.side) == (plain.minimap, plain.side)
    assert wide.minimap.x == plain.minimap.x and max(wide.minimap.bottom, wide.side.bottom) < 864


def test_ones_own_room_has_a_tooltip_only_once_it_is_pointed_at(driver):
    scenario = Scenario(rooms={"a": "garden"})
    scenario.hero(0, at="a")
    driver.sit_at(scenario)
    assert driver.focus.key == room_key((1, 0)) and driver.scene.stage.tooltip is None
    Mouse(driver).point_at(driver.spot(room_key((1, 0))).rect.center)
    assert driver.scene.stage.tooltip


def test_a_tip_makes_way_for_the_list_of_keys(driver):
    driver.app.change_settings(tips=True, larger_text=True)
    scenario = Scenario("E-a-b-c-d")
    scenario.hero(0, at="b", moves=0)
    driver.sit_at(scenario)
    driver.frame(0.1)
    narrator = driver.scene.teacher.narrator
    before = narrator.panel
    Keyboard(driver).press("actions")
    driver.frame()  # Tips lie under the buttons, so they are placed by the frame before.
    legend = driver.scene.table.buttons.legend
    assert before.colliderect(legend) and not (narrator.in_sight and narrator.panel.colliderect(legend))


def test_a_tip_that_is_always_hurried_past_comes_twice_and_no_more(driver):
    narrator, shown = Narrator((), lambda idea: None), []
    tips = Tips(narrator, lambda idea: idea if idea == "moves" else None)
    for _ in range(4):
        driver.sit_at(Scenario())
        for _frame in range(2):
            tips.update(0.1, driver.scene.now, asking=True)
        shown.append(narrator.idea)
        narrator.withdraw()
    assert shown == ["moves", "moves", None, None]


def test_a_fighter_is_asked_in_words_only_while_looking_at_the_board(driver):
    scenario = Scenario()
    scenario.give(0, "potion")
    scenario.meet("orc")
    driver.sit_at(scenario)
    assert driver.spot(Fight()) and not driver.asks(Stand)
    driver.scene.table.top.toggle_board()
    driver.wait()
    assert driver.asks(Stand)
