"""Waiting players work their corners while another plays."""

from random import Random

import pytest
from pygame import Vector2

from game.rules.core.actions import Done, EndTurn, Equip, Gift, Go, Lay, Propose, Unequip
from game.rules.core.options import Options
from game.rules.core.state import Deck
from game.rules.quest.turn import Turn
from game.table.corner.pointers import RoomPointer
from game.table.corner.things import HERE, HIDDEN_HAND
from game.table.dealing import deal
from game.table.players import seat_players
from game.table.sitting import Sitting
from game.table.table_settings import TableSettings
from game.ui.input.intents import KEYBOARD, MOUSE
from game.ui.play.input.buttons import SHOW_A_CARD
from game.ui.play.overlays.corner.tabs import CornerTab
from game.ui.play.overlays.dialogs.discards import DiscardPile
from game.ui.play.overlays.hud.buttons import UNDO
from game.ui.play.overlays.sheets.hero_sheet import HeroSheet
from game.ui.play.overlays.sheets.private_look import ShownToAll
from game.ui.play.world.frame import room_key
from tests.door_scenario import ClassicScenario, GridScenario
from tests.scenario import Scenario
from tests.table.corner.test_asides import in_the_backpack
from tests.ui.driver import Keyboard, Mouse, Pad
from tests.ui.play.test_couch import seat_pads

_BUTTONS = {"confirm": "A", "back": "B", "sheet": "Y", "next_card": "RIGHTSHOULDER"}


@pytest.fixture(autouse=True)
def _no_tips(driver):
    driver.app.change_settings(tips=False)


def in_one_frame(driver, *presses):
    for down in (True, False):
        for pad, name in presses:
            pad._hold(_BUTTONS.get(name, name), down)
        driver.frame()


def corner_of(driver, seat):
    return driver.scene.table.corners.open[seat].corner


def click_part(driver, seat, part):
    Mouse(driver).click_at(Vector2(driver.scene.table.corner_view.parts[seat, part].center) * driver.scene.table.zoom)


@pytest.mark.parametrize("order", [1, -1])
def test_three_pads_work_their_corners_in_the_frames_in_which_the_fourth_walks(driver, order):
    scenario = Scenario(players=4, mode="coop")
    sword = in_the_backpack(scenario, 1, "sword")
    scenario.knack(2, "shove")
    scenario.has(3, "helmet")
    helmet = scenario.give(3, "helmet")
    walker, *waiting = seat_pads(driver, scenario, (0, 1, 2, 3))
    for own, theirs in (("right", "sheet"), ("confirm", "confirm")):
        in_one_frame(driver, *[(walker, own), *((pad, theirs) for pad in waiting)][::order])
    driver.wait()
    heroes = scenario.heroes
    assert (heroes[0].at, heroes[0].moves, heroes[0].worn, heroes[1].worn) == ((1, 0), 3, (helmet,), (sword,))
    assert [it.action for it in driver.game.record()[1] if it.seat == 0] == [Lay(helmet), Go((1, 0))]
    walker.choose(UNDO)
    driver.wait()
    heroes = driver.game.world.heroes
    assert (heroes[0].at, heroes[0].moves, heroes[0].worn, heroes[1].worn) == ((0, 0), 4, (helmet,), (sword,))


def test_the_active_players_cursor_camera_banner_and_dialog_stay(driver):
    scenario = Scenario(mode="coop")
    sword, helmet = in_the_backpack(scenario, 1, "sword"), scenario.give(1, "helmet")
    first, second = seat_pads(driver, scenario, (0, 1))
    scene = driver.scene

    def as_it_is():
        for _ in range(5):
            driver.frame(0.3)
        return scene.focus.key, scene.stage.area((0, 0)), scene.director.beats_shown, driver.dialog, scene.asking

    for _ in range(3):
        first.press("right")
    before = as_it_is()
    second.press("sheet")
    second.press("confirm")
    assert scenario.heroes[1].worn == (sword,) and as_it_is() == before
    first.choose(room_key((0, 0)))
    first.press("sheet")
    before = as_it_is()
    second.press("right")
    second.press("confirm")
    assert scenario.heroes[0].worn == (helmet,)
    assert isinstance(driver.dialog, HeroSheet) and as_it_is() == before and driver.spot(helmet)


@pytest.mark.parametrize("button", [None, "hero_sheet", Propose])
def test_pads_that_are_mashed_in_their_corners_never_act_for_the_active_player(driver, button):
    game, rng = deal(Options(players=4, mode="coop", length="sprint"), 2), Random(1)
    while not isinstance(game.step, Turn):
        legal = game.legal(game.waiting[0])
        game.apply(game.waiting[0], Done() if Done() in legal else legal[0])
    driver.title()
    pads, active = [Pad(driver) for _ in range(4)], game.waiting[0]
    driver.sit(Sitting(game, seat_players(4, 4)), held=dict(enumerate(driver.app.pads)))
    pads.pop(active).choose(button or room_key((0, 0)))
    before, taken = (driver.scene.focus.key, driver.dialog), len(game.record()[1])
    for _ in range(50):
        presses = ("next_card", "next_card", "right", "down", "confirm", "confirm", "back")
        in_one_frame(driver, *((pad, rng.choice(presses)) for pad in pads))
        if driver.scene.sitting.asides.passing_through is not None:
            break
        assert (driver.scene.focus.key, driver.dialog) == before and driver.scene.asking
    since = driver.game.record()[1][taken:]
    assert len({it.seat for it in since} - {active}) == 3
    assert all(isinstance(it.action, Lay | Equip | Unequip) for it in since if it.seat == active)


def test_the_keyboard_points_at_a_room_and_a_bot_ally_answers(driver):
    driver.sit_at(Scenario(players=3, mode="coop"), people=(0, 1), held={0: MOUSE, 1: KEYBOARD})
    keyboard, cursor = Keyboard(driver), driver.focus.key
    for name in ("sheet", "right", "confirm", "right", "right", "confirm"):
        keyboard.press(name)
    table = driver.scene.table
    assert driver.scene.sitting.pointers.standing(driver.game) == [RoomPointer(1, (2, 0), for_help=True)]
    assert table.bubbles.shown.seat == 2 and not table.corners.open and driver.focus.key == cursor


def test_the_mouse_equips_and_points_without_moving_the_keyboards_cursor(driver):
    scenario = Scenario(mode="coop")
    sword = in_the_backpack(scenario, 1, "sword")
    driver.sit_at(scenario, people=(0, 1), held={0: KEYBOARD, 1: MOUSE})
    mouse, cursor = Mouse(driver), driver.focus.key
    mouse.choose(CornerTab(1))
    click_part(driver, 1, "use")
    while corner_of(driver, 1).key != HERE:
        click_part(driver, 1, "previous")
    click_part(driver, 1, "use")
    mouse.choose(("map", (3, 0)))
    assert scenario.heroes[1].worn == (sword,) and driver.focus.key == cursor
    assert driver.scene.sitting.pointers.standing(driver.game) == [RoomPointer(1, (3, 0))]


def test_one_pad_for_two_heroes_steps_to_the_others_corner(driver):
    scenario = Scenario()
    sword = in_the_backpack(scenario, 1, "sword")
    (pad,) = seat_pads(driver, scenario, (0,))
    driver.scene.commands.give(1, driver.scene.owners.held[0])
    pad.press("up")
    pad.choose(CornerTab(1))
    pad.press("confirm")
    pad.back()
    assert scenario.heroes[1].worn == (sword,) and not driver.scene.table.corners.open


def test_a_corner_closes_when_its_hero_is_up_and_whoever_is_next_feels_it(driver, monkeypatch):
    scenario, rumbles = Scenario(players=3), []
    first, second, _third = seat_pads(driver, scenario, (0, 1, 2))
    monkeypatch.setattr(driver.app, "rumble", lambda device, kind: rumbles.append((device, kind)))
    second.press("sheet")
    assert 1 in driver.scene.table.corners.open
    first.choose(EndTurn())
    first.choose("sure")
    driver.wait()
    held = driver.scene.owners.held
    assert not driver.scene.table.corners.open and rumbles == [(held[2], "next"), (held[1], "decision")]


@pytest.mark.parametrize("seat", [0, 1])
def test_r6_one_card_of_a_hidden_hand_is_shown_to_the_table(driver, seat):
    scenario = Scenario()
    sword, wound = scenario.give(seat, "sword", "wound")
    pad = seat_pads(driver, scenario, (0, 1), TableSettings(hidden_hands=True))[seat]
    if seat:
        pad.press("sheet")
        assert corner_of(driver, 1).key == HIDDEN_HAND
        pad.press("confirm")
    else:
        pad.choose(SHOW_A_CARD)
    for key in ("unveil", sword, "sure"):
        pad.choose(key)
    assert isinstance(driver.dialog, ShownToAll) and driver.spot(sword)
    assert not driver.shows(driver.scene.now.names.card(wound)) and not driver.scene.now.hand_is_open
    pad.back()
    assert driver.dialog is None and Lay(sword) not in [it.action for it in driver.game.record()[1]]


@pytest.mark.parametrize(("kind", "rules"), [(Mouse, Scenario), (Keyboard, GridScenario), (Pad, ClassicScenario)])
def test_r5_every_discard_pile_can_be_looked_through(driver, kind, rules):
    scenario = rules()
    decks = scenario.state.decks
    for name, deck in decks.items():
        decks[name] = Deck(deck.pile[18:], deck.pile[:18])
    driver.sit_at(scenario)
    device = kind(driver)
    if kind is Pad:
        device.press("up")
    device.choose("menu") if kind is Mouse else device.press("menu")
    device.choose("discards")
    for name, deck in decks.items():
        device.choose(("pile", name))
        assert isinstance(driver.dialog, DiscardPile) and driver.spot(deck.discards[-1])
        device.choose(deck.discards[0])
        device.back()


def test_a_corner_opens_on_the_cards_and_closes_after_a_gift(driver):
    scenario = Scenario(mode="coop")
    card = scenario.give(1, "wound")
    _first, second = seat_pads(driver, scenario, (0, 1))
    second.press("sheet")
    corner = corner_of(driver, 1)
    assert corner.key == card
    for _ in corner.ways:
        if not isinstance(corner.way.actions[0], Gift):
            second.press("down")
    second.press("confirm")
    assert card in driver.game.world.heroes[0].hand and not driver.scene.table.corners.open
