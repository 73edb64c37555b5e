"""Quest's map: its frame, the way home, the monsters' turn and a room's sheet."""

from typing import get_args

import pygame
import pytest

from game.rules.core import events as ev
from game.rules.core.actions import EndTurn
from game.rules.quest.dungeon.board import DoorHint, RoomKind
from game.rules.quest.events import MonsterDieRolled
from game.ui.paint import cards
from game.ui.paint.canvas import Canvas
from game.ui.play.world.frame import room_key
from game.ui.play.world.quest import edges, rooms
from tests.scenario import EAST, Scenario
from tests.ui.driver import Keyboard, Mouse, Pad

LONG = "E-a-b-c-d-e-f-g-h-i-j-k"
TALL = "\n|\n".join("Eabcdefg")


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


def test_the_dungeon_stays_inside_its_frame(driver):
    driver.paints, pictures = True, []
    for layout, room in (("E-a", "a"), (TALL, "d")):
        s = Scenario(layout)
        s.hero(0, room)
        driver.sit_at(s)
        canvas, stage = settle(driver), driver.scene.table.layout.stage
        strips = pygame.FRect(stage.x, 0, stage.width, 20), pygame.FRect(stage.x, stage.bottom + 4, stage.width, 20)
        pictures.append([pygame.image.tobytes(canvas.surface.subsurface(canvas.pixels(it)), "RGB") for it in strips])
    assert pictures[0] == pictures[1]


def test_the_camera_stands_back_from_a_large_dungeon_until_somebody_zooms(driver):
    driver.sit_at(Scenario("E-a"))
    settle(driver)
    assert driver.scene.stage.camera.zoom == 1
    driver.sit_at(Scenario(LONG))
    settle(driver)
    assert driver.scene.stage.camera.zoom < 1
    Mouse(driver).choose("zoom_in")
    settle(driver)
    assert driver.scene.stage.camera.zoom == 1
    assert driver.scene.table.layout.stage.contains(driver.scene.stage.area((0, 0)))


def test_signs_for_what_is_out_of_sight_keep_off_each_other_and_the_buttons(driver):
    canvas, stage = driver.app.window.canvas(), pygame.FRect(300, 100, 1200, 740)
    taken = [pygame.FRect(312, 713, 52, 110)]
    edges.draw_signs(canvas, stage, [edges.Sign(pygame.Vector2(0, 800), pygame.Surface((9, 9)), "#FFFFFF")] * 5, taken)
    assert len(taken) == 6
    assert all(len(rect.collidelistall(taken)) == 1 and stage.contains(rect) for rect in taken)


def test_a_roaming_monster_leaves_tracks_and_is_logged_when_it_passes_a_hero(driver):
    s = Scenario("E-a-b-c")
    s.hero(1, "b")
    s.monster("troll", "a")
    s.arrows(2, a=EAST, b=EAST)

    seen = monsters_turn(driver, s, colour=2)

    assert "Monsters follow the arrows of this colour." in seen[ev.MonsterMoved]
    assert [(leg.start, leg.end) for leg in driver.scene.stage.tracks.legs] == [((1, 0), (2, 0)), ((2, 0), (3, 0))]
    assert driver.shows("roams past Bořek")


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
        assert " ".join(driver.written).count(words) == 2  # In the side panel, and in the sheet.


@pytest.mark.parametrize("kind", get_args(RoomKind))
def test_an_unexplored_place_tells_what_is_heard_behind_its_door(driver, kind):
    s = Scenario("E-a")
    s.board.hints = (DoorHint((0, -1), kind),)
    driver.sit_at(s)
    driver.focus.key = room_key((0, -1))
    driver.frame()
    assert [it for it, (words, _colour) in rooms._HINTS.items() if driver.shows(words)] == [kind]


def test_each_rank_has_a_badge_of_its_own(driver):
    def badge(rank):
        canvas = Canvas(pygame.Surface((60, 60), pygame.SRCALPHA), 1)
        cards.stripes(canvas, rank, (30, 0), 60)
        return pygame.mask.from_surface(canvas.surface).count()

    assert 0 < badge(1) < badge(2) < badge(3)
