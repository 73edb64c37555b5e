"""Nothing slides under a cursor, Undo takes back one press, and a step stays off the buttons."""

import pytest

from game.rules.core.actions import Buy, EndTurn, Fight, Invoke, Propose
from game.rules.quest.actions import Rest, Search
from game.rules.quest.turn import Turn
from game.table.band.band import BUTTON
from game.table.questions.equipping import BEST_GEAR
from game.table.questions.for_an_ally import GOOD_TURN
from game.ui.play.overlays.hud.buttons import UNDO
from game.ui.play.world.frame import focused_room, room_under_cursor
from tests.scenario import Scenario
from tests.ui.driver import DIRECTIONS, Keyboard, Mouse, Pad
from tests.ui.play.test_couch import seat_pads
from tests.ui.play.test_party import sit_with


def with_gear_to_put_on(driver):
    scenario = Scenario()
    scenario.hero(0, at="a")
    scenario.give(0, "sword", "helmet")
    driver.app.change_settings(tips=False)
    driver.sit_at(scenario)
    return scenario.state.clone()


@pytest.mark.parametrize("kind", [Mouse, Keyboard])
def test_one_undo_takes_back_the_whole_of_equip_and_more_presses_do_nothing(driver, kind):
    before, device = with_gear_to_put_on(driver), kind(driver)
    device.choose(BEST_GEAR)
    driver.wait()
    assert len(driver.game.record()[1]) == 2
    at = device.place_of(UNDO) if kind is Mouse else None
    device.choose(UNDO)
    for _ in range(5):
        driver.wait()
        assert driver.game.world.state == before and driver.dialog is None
        device.click_at(at) if at else device.press("confirm")


def test_a_button_that_goes_leaves_its_row_empty_under_the_mouse(driver):
    scenario = Scenario()
    scenario.hero(0, at="a", gold=1000)
    scenario.give(0, "sword")
    driver.sit_at(scenario)
    mouse = Mouse(driver)
    at, foot = mouse.place_of(BEST_GEAR), mouse.place_of(EndTurn())
    mouse.click_at(at)
    driver.wait()
    assert driver.spot(BEST_GEAR) is None and driver.focus.under(at).key is None
    assert mouse.place_of(EndTurn()) == foot and mouse.place_of(Search())
    column = driver.scene.table.buttons
    held = column.area.height
    mouse.point_at((900, 300))
    assert column.area.height < held


def test_while_a_room_is_picked_no_steps_lead_to_a_button(driver):
    with_gear_to_put_on(driver)
    assert driver.focus.key == BEST_GEAR and driver.spot(Search()) and not driver.asks(Turn)
    keyboard = Keyboard(driver)
    keyboard.press("right")
    assert focused_room(driver.focus) == (2, 0)
    reached = [driver.focus.key]
    for key in reached:
        for direction in DIRECTIONS:
            driver.focus.key = key
            keyboard.press(direction)
            assert driver.focus.current.group != "buttons"
            reached += [driver.focus.key] * (driver.focus.key not in reached)
    driver.focus.key = reached[0]
    keyboard.press("actions")
    assert driver.focus.key == Search()


@pytest.mark.parametrize(("mode", "buying"), [("versus", [Buy]), ("coop", [])])
def test_the_board_shows_its_fixed_rows_and_one_more_and_the_rest_under_more(driver, mode, buying):
    scenario = Scenario(mode=mode)
    scenario.hero(0, at="a", gold=1000, health=1)
    scenario.hero(1, at="a")
    scenario.give(0, "sword")
    driver.sit_at(scenario)
    mouse, keys = Mouse(driver), [it.key for it in driver.scene.prompt.options]
    in_sight = [key for key in keys if mouse.place_of(key)]
    assert len(keys) >= 6 and in_sight == [BEST_GEAR, *buying, Search(), EndTurn()]
    assert mouse.reach(Rest()) and Buy in keys and all(map(mouse.place_of, keys))


def test_steps_up_the_list_meet_an_allys_good_first_and_the_seldom_wanted_last(driver):
    scenario = Scenario(mode="coop")
    scenario.hero(0, at="a", gold=1000, health=1)
    scenario.hero(1, at="a")
    scenario.knack(0, "shove")
    driver.sit_at(scenario)
    keyboard, met = Keyboard(driver), []
    keyboard.press("actions")
    for _ in range(4):
        keyboard.press("up")
        met.append(driver.focus.key)
    assert met[:3] == [GOOD_TURN, Rest(), Invoke] and met[3] in (Buy, Propose, "hero_sheet")


def test_a_step_after_undo_is_a_step_on_the_board(driver):
    with_gear_to_put_on(driver)
    keyboard = Keyboard(driver)
    for key in (BEST_GEAR, UNDO):
        keyboard.choose(key)
        driver.wait()
    keyboard.press("right")
    assert focused_room(driver.focus) == (2, 0)


def test_the_sheets_equip_stays_in_its_place_when_it_is_done(driver):
    scenario = Scenario()
    scenario.has(0, "sword")
    scenario.hero(0, worn=(), gold=1000)
    driver.sit_at(scenario)
    mouse = Mouse(driver)
    mouse.choose(("seat", 0))
    at = mouse.place_of(BEST_GEAR)
    mouse.click_at(at)
    driver.wait()
    spot = driver.focus.under(at)
    assert driver.dialog and scenario.heroes[0].worn and (spot.key, spot.press) == (BEST_GEAR, None)


def turns():
    """Turns with nothing to do, with a suggestion, with a wound to sleep off, and with no moves."""
    for place, gear, changes in (
        ("E", (), {}),
        ("a", ("sword",), {}),
        ("a", (), {"health": 1}),
        ("a", (), {"moves": 0}),
    ):
        scenario = Scenario()
        scenario.hero(0, at=place, gold=1000, **changes)
        for item in gear:
            scenario.give(0, item)
        yield scenario


def test_search_and_buy_a_level_never_change_places_and_the_key_for_more_always_finds_search(driver):
    places = set()
    for scenario in turns():
        driver.sit_at(scenario)
        places.add(tuple(tuple(Mouse(driver).place_of(key)) for key in (Buy, Search(), EndTurn())))
        Keyboard(driver).press("actions")
        assert driver.focus.key == Search()
    assert len(places) == 1


def test_a_suggestion_borrows_confirm_while_the_cursor_is_seen_on_the_board(driver):
    with_gear_to_put_on(driver)
    assert (driver.focus.key, room_under_cursor(driver.focus)) == (BEST_GEAR, (1, 0))
    keyboard = Keyboard(driver)
    keyboard.press("actions")
    assert room_under_cursor(driver.focus) is None
    keyboard.press("down")
    assert driver.focus.key == EndTurn()
    keyboard.back()
    assert (driver.focus.key, room_under_cursor(driver.focus)) == (BEST_GEAR, (1, 0))


@pytest.mark.parametrize("direction", ["left", "right"])
def test_a_step_sideways_never_leaves_the_board(driver, direction):
    with_gear_to_put_on(driver)
    for room in [spot.key for spot in driver.focus.spots if spot.group == "rooms"]:
        driver.focus.key = room
        Keyboard(driver).press(direction)
        assert focused_room(driver.focus)


def test_the_right_trigger_rolls_outside_a_band_too(driver):
    scenario = Scenario()
    scenario.give(0, "coin")
    scenario.meet("rat")
    pad = sit_with(driver, Pad, scenario)
    assert driver.band is None
    pad.press("next_card")
    pad.press("zoom_in")
    assert Fight() in [it.action for it in driver.game.record()[1]]


def test_down_from_roll_reaches_the_cards_below_it_and_up_leads_back(driver):
    scenario = Scenario(mode="coop")
    scenario.has(0, "potion")
    scenario.meet("rat")
    pad, _ally = seat_pads(driver, scenario, (0, 1))
    pad.back()
    assert driver.cursor(pad.device).key == BUTTON
    pad.press("down")
    assert driver.cursor(pad.device).key == driver.band.panel(0).tiles[0].key
    pad.press("up")
    assert driver.cursor(pad.device).key == BUTTON
