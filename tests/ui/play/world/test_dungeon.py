"""Quest's map: its camera, the way home, the monsters' turn and a room's sheet."""

from typing import get_args

import pygame
import pytest

from game.rules.core import events as ev
from game.rules.core.actions import EndTurn, Go
from game.rules.quest.dungeon.board import DoorHint, RoomKind
from game.rules.quest.events import MonsterDieRolled, RoomLaid
from game.ui.paint import cards
from game.ui.paint.canvas import Canvas
from game.ui.play.world.frame import room_key
from game.ui.play.world.quest import rooms
from game.ui.play.world.quest.camera import ACTION, CHOOSING, OPENING, ROAMING
from game.ui.play.world.quest.minimap import WHOLE_DUNGEON, map_key
from tests.scenario import EAST, Scenario
from tests.ui.driver import Keyboard, Mouse, Pad

LONG = "E-a-b-c-d-e-f-g-h-i-j-k"


def settle(driver):
    for _frame in range(4):
        canvas = driver.frame(0.5)
    return canvas


def monsters_turn(driver, s, colour):
    """Returns each beat of it, with what was written at its end."""
    s.dice(colour + 1)
    driver.sit_at(s, people=(0, 1))
    driver.scene.sitting.act(0, EndTurn())
    seen = {}
    while not driver.scene.director.caught_up:
        driver.frame(0.05)
        if beat := driver.scene.director.playback.beat:
            seen[type(beat.event)] = " ".join(driver.written)
    return seen


@pytest.mark.parametrize(("level", "told"), [(9, False), (10, True)])
def test_a_level_10_hero_is_told_the_way_to_an_entrance_that_is_out_of_sight(driver, level, told):
    s = Scenario("ELa-b-c-d-e-f-g-h-i-j-k")
    s.hero(0, "k", level=level)
    driver.sit_at(s)
    settle(driver)
    assert not driver.scene.table.layout.stage.colliderect(driver.scene.stage.area((0, 0)))
    assert driver.shows("13 moves") is told


def test_the_way_home_goes_round_a_monster(driver):
    s = Scenario("E-a-b\n|   |\nc-d-e")
    s.hero(0, "b", level=10)
    s.monster("troll", "a")
    driver.sit_at(s)
    assert driver.shows("4 moves")


@pytest.mark.parametrize(("layout", "zoom"), [("E", OPENING), (LONG, CHOOSING)])
def test_the_camera_stands_close_at_the_start_and_back_once_there_are_rooms_to_choose(driver, layout, zoom):
    driver.sit_at(Scenario(layout))
    settle(driver)
    assert driver.scene.stage.camera.zoom == zoom


@pytest.mark.parametrize("calm", [False, True])
def test_the_camera_leans_in_on_a_door_and_with_reduced_motion_cuts(driver, calm):
    driver.app.change_settings(reduced_motion=calm)
    driver.sit_at(Scenario(LONG))
    settle(driver)
    driver.scene.sitting.act(0, Go((0, -1)))
    zooms = set()
    for _frame in range(40):
        driver.app.advance(1 / 50)
        zooms.add(driver.scene.stage.camera.zoom)
    assert max(zooms) == ACTION and (zooms <= {CHOOSING, ACTION}) is calm


def test_the_camera_stands_back_for_the_monsters_turn(driver):
    s = Scenario("E-a-b-c")
    s.monster("troll", "a")
    s.arrows(2, a=EAST, b=EAST)
    s.dice(3)
    driver.sit_at(s, people=(0, 1))
    driver.scene.sitting.act(0, EndTurn())
    while not driver.scene.stage.tracks.legs:
        driver.frame(0.05)
    assert driver.scene.stage.camera.zoom == ROAMING


def test_the_camera_stays_where_a_player_puts_it(driver):
    driver.sit_at(Scenario(LONG))
    Mouse(driver).choose(map_key((9, 0)))
    driver.scene.stage.step_zoom(-1)
    for _ in range(3):
        settle(driver)
    assert driver.scene.stage.camera.zoom == ROAMING
    assert driver.scene.table.layout.stage.contains(driver.scene.stage.area((9, 0)))


def test_one_button_shows_the_whole_dungeon_and_then_goes_back(driver):
    driver.sit_at(Scenario(LONG))
    for whole in (True, False):
        Mouse(driver).choose(WHOLE_DUNGEON)
        settle(driver)
        stage = driver.scene.table.layout.stage
        assert all(stage.contains(driver.scene.stage.area((x, 0))) for x in range(12)) is whole


def test_a_roaming_monster_leaves_tracks_and_is_logged_when_it_passes_a_hero(driver):
    s = Scenario("E-a-b-c")
    s.hero(1, "b")
    s.monster("troll", "a")
    s.arrows(2, a=EAST, b=EAST)

    seen = monsters_turn(driver, s, colour=2)

    assert "roams past Bořek" in seen[ev.MonsterMoved]
    assert [(leg.start, leg.end) for leg in driver.scene.stage.tracks.legs] == [((1, 0), (2, 0)), ((2, 0), (3, 0))]


def test_the_monster_die_is_not_shown_when_nothing_moves(driver):
    s = Scenario("E-a-b-c")
    s.monster("troll", "a")
    seen = monsters_turn(driver, s, colour=2)
    assert ev.TurnBegan in seen
    assert MonsterDieRolled not in seen


@pytest.mark.parametrize("kind", [Mouse, Keyboard, Pad])
def test_inspecting_the_entrance_tells_what_a_lost_boss_fight_brings(driver, kind):
    s = Scenario("E-a")
    s.hero(0, "a")
    s.tune(resolve_a_defeat=3)
    s.board.boss_defeats = 2
    driver.sit_at(s)
    hand = kind(driver)
    if kind is Mouse:
        hand.click_at(driver.spot(room_key((0, 0))).rect.center, pygame.BUTTON_RIGHT)
    else:
        hand.press("up")  # A pad's first press takes the seat.
        driver.focus.key = room_key((0, 0))
        hand.press("sheet")
    assert driver.scene.dialogs.top
    for words in ("If it wins, all get +3 against the next.", "So far: +6 against the Boss."):
        assert words in " ".join(driver.words_of(driver.dialog))


@pytest.mark.parametrize("kind", get_args(RoomKind))
def test_an_unexplored_place_tells_what_is_heard_behind_its_door(driver, kind):
    s = Scenario("E-a")
    s.board.hints = (DoorHint((0, -1), kind),)
    driver.sit_at(s)
    driver.focus.key = room_key((0, -1))
    driver.frame()
    assert [it for it, (words, _colour) in rooms.HINTS.items() if driver.shows(words)] == [kind]


def test_each_rank_has_a_badge_of_its_own(driver):
    def badge(rank):
        canvas = Canvas(pygame.Surface((60, 60), pygame.SRCALPHA), 1)
        cards.stripes(canvas, rank, (30, 0), 60)
        return pygame.mask.from_surface(canvas.surface).count()

    assert 0 < badge(1) < badge(2) < badge(3)


def test_whoever_opens_a_door_to_the_north_stays_on_the_stage(driver):
    driver.app.change_settings(reduced_motion=True)
    driver.sit_at(Scenario())
    driver.scene.sitting.act(0, Go((0, -1)))
    driver.frame(0.05)
    driver.frame(0.05)
    camera = driver.scene.stage.camera
    assert isinstance(driver.scene.director.playback.beat.event, RoomLaid)
    assert camera.stage.collidepoint(camera.on_screen(camera.middle((0, 0))))
    assert camera.stage.contains(camera.room_on_screen((0, -1)))
