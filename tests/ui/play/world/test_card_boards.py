"""Grid's board and Classic's room: what they show, and what they tell whoever points at them."""

from itertools import combinations

import pygame
import pytest
from pygame import Vector2

from game.content import shipped
from game.rules.classic.actions import OpenDoor
from game.rules.classic.events import DoorOpened
from game.rules.classic.turn import Trouble
from game.rules.core.actions import Go
from game.rules.grid.actions import RollToMove
from game.rules.grid.events import SquareTurned
from game.rules.grid.survey import GridSurvey
from game.ui.input.focus import Focus
from game.ui.input.intents import KEYBOARD, Intent, Verb
from game.ui.paint import boards, cards
from game.ui.play.world.classic.stage import GATE, card_key, hero_key
from game.ui.play.world.frame import room_key
from game.ui.play.world.grid.camera import DEPTH
from tests.door_scenario import ClassicScenario, GridScenario
from tests.ui.driver import DIRECTIONS, Mouse


def point_at(driver, key):
    Mouse(driver).point_at(driver.spot(key).rect.center)


def play_until(driver, kind, progress):
    for _ in range(500):
        beat = driver.scene.director.playback.beat
        if beat and isinstance(beat.event, kind) and beat.progress >= progress:
            return driver.frame()
        driver.app.advance(0.02)
    raise AssertionError("it never happened")


def whole_board(driver):
    first, *rest = map(driver.scene.stage.area, driver.scene.now.survey(GridSurvey).plan.squares)
    return first.unionall(rest)


def is_all_in_view(driver):
    return driver.scene.table.layout.stage.inflate(2, 2).contains(whole_board(driver))


# Grid


def test_grids_marks_are_named_by_pointing(driver):
    driver.sit_at(GridScenario())
    plan = driver.scene.now.survey(GridSurvey).plan
    point_at(driver, room_key(plan.lairs[0]))
    assert driver.shows("Claw marks")
    assert not driver.shows("Lit:")
    point_at(driver, room_key(plan.starts[0]))
    assert driver.shows("where a hero starts")
    assert driver.shows("Lit:")
    point_at(driver, room_key((4, 4)))
    assert driver.shows("The exit")


@pytest.mark.parametrize("larger_text", [False, True])
@pytest.mark.parametrize("name", ["crossroads", "moat_house"])
def test_the_whole_board_fills_the_stage_when_a_person_is_to_move(driver, name, larger_text):
    driver.app.change_settings(larger_text=larger_text, reduced_motion=True)
    driver.start(rules="grid", board=name, humans=4)
    driver.frame(0.1)
    board, stage = whole_board(driver), driver.scene.table.layout.over_the_banner
    assert is_all_in_view(driver) and board.bottom <= driver.scene.table.layout.banner.y
    assert max(board.width / stage.width, board.height / stage.height) > 0.85


def test_the_camera_leans_in_on_a_walk(driver):
    s = GridScenario()
    s.reach(4)
    driver.sit_at(s)
    far, goal = whole_board(driver).width, min(driver.scene.now.destinations)
    driver.scene.commands.act(Go(goal))
    play_until(driver, SquareTurned, 0.5)
    assert whole_board(driver).width > 1.5 * far
    assert driver.scene.table.layout.stage.contains(driver.scene.stage.area(goal))


def test_a_players_own_zoom_holds_and_follows_the_cursor_until_it_is_put_back(driver):
    s = GridScenario()
    s.dice(4)
    driver.sit_at(s)
    stage = driver.scene.stage
    stage.step_zoom(1)
    driver.scene.commands.act(RollToMove())
    driver.wait()
    for at in driver.scene.now.destinations:
        stage.show(at)
        driver.frame(2)
        assert not is_all_in_view(driver)
        assert driver.scene.table.layout.stage.inflate(2, 2).contains(stage.area(at))
    stage.toggle_overview()
    driver.frame(2)
    assert is_all_in_view(driver)


@pytest.mark.parametrize("roll", [1, 2, 3, 4])
@pytest.mark.parametrize("start", [(1, 4), (2, 2), (4, 4), (4, 2), (7, 7), (3, 6)])
def test_steps_reach_every_lit_square_from_every_other(driver, start, roll):
    s = GridScenario()
    s.hero(0, at=start)
    lit = {room_key(at) for at in s.reach(roll)}
    driver.sit_at(s)
    focus = Focus()
    focus.spots = driver.focus.spots

    def step(key, way):
        focus.key = key
        focus.handle(Intent(Verb.STEP, KEYBOARD, Vector2(way)))
        return focus.key

    for first in lit:
        reached = {first}
        for _ in lit:
            reached |= {step(key, way) for key in reached for way in DIRECTIONS.values()} & lit
        assert reached == lit


def test_a_square_is_drawn_where_the_boards_picture_has_it(driver):
    driver.sit_at(GridScenario())
    camera, plan = driver.scene.stage.camera, shipped.board_maps()["crossroads"].plan
    picture, margin = boards.board_picture(plan, camera.square_px, DEPTH), boards.margin_px(camera.square_px)
    squares = picture.get_rect(topleft=camera.corner() * camera.detail * camera.scale).inflate(-2 * margin, -2 * margin)
    assert [length * camera.scale for length in whole_board(driver)] == pytest.approx([*squares], abs=1)


def test_each_floor_gives_its_fights_a_setting_of_their_own(driver):
    driver.sit_at(GridScenario())
    settings = set()
    for at in ((2, 2), (6, 2), (4, 2), (4, 4)):
        canvas = driver.app.window.canvas()
        canvas.surface.set_clip(None)
        list(driver.scene.stage.paint_close_up(canvas, driver.scene.now, at))
        settings.add(pygame.image.tobytes(canvas.surface, "RGB"))
    assert len(settings) == 4


# Classic


def test_pointing_at_a_trinket_in_classics_room_shows_its_card(driver, monkeypatch):
    s = ClassicScenario()
    card = s.has(1, "ring")
    driver.sit_at(s)
    shown, face = [], cards.face
    monkeypatch.setattr(cards, "face", lambda design, *how: shown.append(design) or face(design, *how))
    point_at(driver, card_key(card))
    assert shown == [driver.scene.now.view.card(card)]


@pytest.mark.parametrize("players", [3, 4, 5, 6])
def test_classics_heroes_stand_apart_and_in_view_when_the_window_changes_shape(driver, players):
    driver.sit_at(ClassicScenario(players))
    for size in ((1280, 360), (480, 360), (640, 360)):
        driver.app.window.resize(size)
        driver.frame()
        layout, areas = driver.scene.table.layout, [driver.spot(hero_key(seat)).rect for seat in range(players)]
        for seat, area in enumerate(areas):
            assert layout.screen.contains(area)
            assert layout.stage.top < area.centery < layout.stage.bottom
            assert area.collidepoint(driver.scene.stage.locate(seat))
        assert not any(one.collidepoint(other.center) for one, other in combinations(areas, 2))


def test_a_click_on_the_door_kicks_it(driver):
    driver.sit_at(ClassicScenario())
    Mouse(driver).choose(GATE)
    driver.wait()
    assert isinstance(driver.scene.now.view.step, Trouble)
    assert driver.spot(GATE) is None


def test_a_monster_behind_the_door_is_named_only_once_it_has_leapt_out(driver):
    s = ClassicScenario()
    name = s.box.card(s.on_top("troll")).name
    driver.sit_at(s)
    driver.scene.commands.act(OpenDoor())
    assert name not in play_until(driver, DoorOpened, 0.3).written
    assert name in play_until(driver, DoorOpened, 0.7).written


# Both


@pytest.mark.parametrize(("scenario", "level"), [(ClassicScenario, 9), (GridScenario, 10)])
def test_the_race_names_whoever_is_about_to_win(driver, scenario, level):
    def warning(*levels):
        s = scenario(3)
        for hero, reached in zip(s.heroes, levels, strict=True):
            hero.level = reached
        driver.sit_at(s)
        return driver.scene.stage.warning(driver.scene.now)

    assert not warning(1, level - 1, 1)
    assert "2" in warning(1, level, level)
    words = warning(1, level, 1)
    assert driver.scene.now.names.hero(1) in words
    assert driver.shows(words)
