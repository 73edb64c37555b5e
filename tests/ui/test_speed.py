"""What makes frames cheap must not change them. No test here judges a time."""

import math
from contextlib import suppress
from itertools import pairwise
from random import Random
from unittest.mock import patch

import pygame
import pytest
from pygame._sdl2.video import Renderer

from game.bots.normal import NormalBot
from game.rules.core import events as ev
from game.ui import curtain
from game.ui.app import FRAME_RATE, REST_AFTER, RESTING_RATE
from game.ui.bench import late_game
from game.ui.paint import art, aside, rooms, scenery, shapes, sheets
from game.ui.paint.canvas import Canvas
from game.ui.paint.easing import glide
from game.ui.paint.layer import Layer
from game.ui.paint.scroll import Scroll
from game.ui.paint.store import NotYet, Store, pictures
from game.ui.play.overlays.hud.hand import Hand
from game.ui.play.playback import snapshot
from game.ui.screens import PlainScreen, RenderedScreen
from tests.scenario import Scenario
from tests.ui.driver import Keyboard, Pad
from tests.ui.lobby.lobby_moves import company


def is_as_if_drawn_afresh(app, kept):
    """If it is not, something that a layer paints is missing from its key."""
    pixels = kept.surface.get_buffer().raw  # Taking the surface also has the next frame painted whole.
    with (
        patch.object(Layer, "draw", lambda _layer, _canvas, _key, paint, *_, **_flat: paint()),
        patch.object(Scroll, "draw", lambda _scroll, _canvas, _origin, _key, _marks, paint: paint()),
    ):
        fresh = app.draw()
    return fresh.surface.get_buffer().raw == pixels and fresh.written == kept.written


@pytest.mark.slow
def test_kept_layers_look_as_if_drawn_afresh_all_through_the_benchmarks_game(driver):
    app, events, dialogs, fights = driver.app, set(), set(), 0
    for frame, _ in enumerate(late_game.perform(app, late_game.find(), 1500)):
        app.advance(1 / 15)
        kept = app.draw()
        if not hasattr(app.scene, "director"):
            continue
        beat = app.scene.director.playback.beat
        events.add(beat and beat.event)
        dialogs.add(type(app.scene.dialogs.top).__name__)
        fights += app.scene.now.view.battle is not None
        if frame % 4 == 0:
            # Steps this short let the table be kept. A scene at rest repeats whole frames on purpose.
            for _ in range(0 if app.resting else 3):
                app.advance(1 / 120)
                kept = app.draw()
            assert is_as_if_drawn_afresh(app, kept), f"frame {frame}, {beat and beat.event}"
    assert fights and {"CardMenu", "HeroSheet", "Menu"} <= dialogs
    assert any(isinstance(event, ev.FightBegan) and event.boss for event in events)
    assert any(isinstance(event, ev.HeroMoved) for event in events)


@pytest.mark.parametrize("fill", ["#334455", "none"])
@pytest.mark.parametrize("opacity", [1, 0.5])
def test_a_tall_panel_laid_in_strips_looks_as_if_made_whole(driver, fill, opacity):
    in_strips, whole = (Canvas(pygame.Surface((300, 400)), 1) for _ in range(2))
    for canvas in (in_strips, whole):
        canvas.fill(canvas.rect, "#FF00FF")
    in_strips.panel(in_strips.rect, fill, 14, "#000000", 4, opacity)
    whole.surface.blit(shapes.rounded((300, 400), 14, fill, "#000000", 4, opacity))
    assert pygame.image.tobytes(in_strips.surface, "RGB") == pygame.image.tobytes(whole.surface, "RGB")


@pytest.mark.slow
@pytest.mark.parametrize("width", [5, 7.5, 16])
def test_a_wide_rim_lies_evenly_all_round(driver, width):
    disc = shapes.rasterise(shapes.path(shapes.oval(50, 50, 50), "#FFFFFF", width=0), (100, 100), 1)
    rimmed = art.rimmed(disc, "#FF0000", width)
    middle = pygame.Vector2(rimmed.size) / 2
    edge = pygame.mask.from_surface(rimmed).outline()
    reach = [middle.distance_to((x + 0.5, y + 0.5)) - 50 for x, y in edge]
    assert width - 2 < min(reach) and max(reach) < width + 1
    assert rimmed.get_at((round(middle.x), 2)) == pygame.Color("red") and rimmed.get_at(middle) == pygame.Color("white")


def test_a_room_laid_in_strips_looks_as_if_its_sprites_were_laid_whole(driver):
    in_strips = rooms.room_picture.__wrapped__("entrance", 700)
    with patch.object(scenery, "_A_STRIP", 10**9):
        assert rooms.room_picture.__wrapped__("entrance", 700).get_buffer().raw == in_strips.get_buffer().raw


def test_the_table_is_not_drawn_again_while_a_card_is_held_up(driver):
    app, held, drawn = driver.app, 0, 0
    with patch.object(Hand, "draw", autospec=True, side_effect=Hand.draw) as hand:
        for _ in late_game.perform(app, late_game.find(), 900):
            app.advance(1 / 15)
            beat = hasattr(app.scene, "director") and app.scene.director.playback.beat
            if beat and isinstance(beat.event, ev.CardPlayed) and 0.3 < beat.progress < 0.8:
                hand.reset_mock()
                app.draw()
                held, drawn = held + 1, drawn + hand.call_count
    assert 0 < drawn < held / 2


def test_a_new_scene_is_prepared_behind_a_fade_so_that_its_first_frame_makes_no_picture(driver):
    app = driver.app
    driver.paints = True
    driver.title()
    app.show(driver.play_scene(Scenario("E-a-b")))
    pictures.clear()
    made_by_draw, draw = [], app.draw

    def counting_draw():
        before, canvas = pictures.held, draw()
        made_by_draw.append(pictures.held - before)
        return canvas

    with patch.object(app, "draw", counting_draw):
        assert list(app.play_frame(0)) and not list(app.play_frame(0))
    assert made_by_draw == [0, 0] and pictures.held


def test_an_error_behind_the_fade_is_not_lost(driver):
    driver.title()
    driver.app.show(scene := driver.play_scene(Scenario()))
    with patch.object(scene, "draw", side_effect=ZeroDivisionError), pytest.raises(ZeroDivisionError):
        list(curtain.fade(driver.app.window, (), scene.draw))


@pytest.mark.parametrize(("window", "drawn"), [((640, 360), (640, 360)), ((3840, 2160), (1920, 1080))])
def test_a_renderer_shows_the_canvas_over_its_whole_window_and_enlarges_for_a_tall_one(driver, window, drawn):
    renderer = Renderer(own := pygame.Window(size=window), accelerated=0)
    screen = RenderedScreen(renderer)
    assert screen.surface().size == drawn
    screen.surface().fill("#336699")
    screen.flip()
    assert renderer.to_surface().get_at((window[0] - 1, window[1] - 1))[:3] == (0x33, 0x66, 0x99)
    own.size = 800, 450
    pygame.event.pump()
    assert screen.surface().size == (800, 450)


@pytest.mark.parametrize(("every_pixel", "drawn"), [(False, (1920, 1080)), (True, (3840, 2160))])
def test_with_no_renderer_a_tall_window_is_filled_from_a_smaller_picture(driver, every_pixel, drawn):
    screen = PlainScreen(own := pygame.Window(size=(3840, 2160)), every_pixel)
    assert screen.surface().size == drawn
    screen.surface().fill("#336699")
    screen.flip()
    assert own.get_surface().get_at((3839, 2159))[:3] == (0x33, 0x66, 0x99)


def test_what_glides_moves_a_pixel_or_more_in_each_frame_until_it_rests_exactly():
    way, goal = [pygame.Vector2()], pygame.Vector2(242, -100.3)
    for _ in range(FRAME_RATE):
        way.append(glide(way[-1], goal, 1 / FRAME_RATE, 7))
    steps = [one.distance_to(other) for one, other in pairwise(way) if tuple(one) != tuple(other)]
    assert tuple(way[-1]) == tuple(goal) and steps[0] > 20 and min(steps[:-1]) > 1
    assert glide(way[0], goal, 0, 7) == way[0] and glide(way[0], goal, math.inf, 7) == goal


def test_in_a_lobby_left_alone_the_ready_hero_hops_on_and_a_complaint_runs_out(driver):
    driver.paints, looks = True, set()
    pad, _other = company(driver, Pad, Pad)
    pad.press("confirm")
    driver.scene.gathering.refuse("Not now.", seconds=2)
    for _ in range(30):
        kept = driver.frame(0.1)
        if driver.app.resting:
            looks.add(kept.surface.get_buffer().raw)
        assert is_as_if_drawn_afresh(driver.app, kept)
    assert len(looks) > 2 and not driver.shows("Not now.")


def test_a_layer_is_painted_again_only_when_its_key_or_area_changes(driver):
    canvas, layer, painted = driver.app.window.canvas(), Layer(), []
    for key in "aaaabbb":
        with canvas.easel.frame():
            layer.draw(canvas, key, lambda key=key: painted.append(key))
    with canvas.within(pygame.FRect(0, 0, 90, 90)):
        layer.draw(canvas, "b", lambda: painted.append("smaller"))
    for _ in range(3):
        layer.draw(canvas, None, lambda: painted.append(None))
    assert painted == ["a", "b", "smaller", None, None, None]


def test_the_store_drops_the_picture_unused_for_longest_to_stay_within_its_bytes():
    store, made = Store(budget=100_000), []

    @store.keep
    def square(name, side=100):
        made.append(name)
        return pygame.Surface((side, side), pygame.SRCALPHA)

    for name in "abacab":
        square(name)
        assert store.held <= store.budget
    assert made == list("abcb")
    assert square("a", side=500) is square("a", side=500) and made[4:] == ["a"]  # Too large, but still needed.


def test_a_scroll_paints_only_what_is_new_and_looks_as_if_painted_whole(driver):
    kept, fresh = (Canvas(pygame.Surface((120, 80)), 1) for _ in range(2))
    ground = pygame.image.frombytes(Random(1).randbytes(3 * 600 * 600), (600, 600), "RGB")
    scroll, areas, spot = Scroll(), [], pygame.Rect(330, 320, 10, 10)

    def pixels_painted(x, y, marked=False):
        def paint(canvas=kept):
            areas.append(canvas.surface.get_clip())
            canvas.surface.blit(ground, (x, y))
            canvas.surface.fill("red", spot.move(x, y) if marked else (0, 0, 0, 0))

        paint(fresh)
        areas.clear()
        kept.surface.fill("blue")
        scroll.draw(kept, (x, y), "ground", {"spot": spot} if marked else {}, paint)
        assert pygame.image.tobytes(kept.surface, "RGB") == pygame.image.tobytes(fresh.surface, "RGB")
        return sum(area.width * area.height for area in areas)

    assert [pixels_painted(-300, -300), pixels_painted(-300, -300)] == [120 * 80, 0]
    assert pixels_painted(-303, -300) == 3 * 80
    assert pixels_painted(-290, -305) == 120 * 80 - 107 * 75
    assert [pixels_painted(-290, -305, marked) for marked in (True, True, False)] == [100, 0, 100]
    assert pixels_painted(-10, -10) == 120 * 80


def test_a_picture_made_ahead_stops_when_time_is_up_and_goes_on_from_its_finished_parts():
    store, made = Store(), []

    @store.keep
    def picture(name, *parts):
        for part in parts:
            picture(part)
        made.append(name)
        return pygame.Surface((1, 1))

    for so_far in ("a", "ab"):
        with pytest.raises(NotYet), store.ahead(-1):
            picture("whole", "a", "b", "c")
        assert made == list(so_far)
    picture("whole", "a", "b", "c")
    assert made == [*"abc", "whole"]


def test_a_drawing_ordered_ahead_is_the_one_that_would_be_drawn_at_once(driver):
    at_once, ahead = art.picture("icons/coin", 77), None
    pictures.clear()
    while ahead is None:
        with suppress(NotYet), pictures.ahead(1):
            ahead = art.picture("icons/coin", 77)
    assert ahead is not at_once and ahead.get_buffer().raw == at_once.get_buffer().raw


def test_a_sheet_that_is_given_back_is_lent_again_as_new_and_only_for_its_own_size(driver):
    sheet = sheets.borrow(size := (50, 40))
    sheet.set_clip(0, 0, 5, 5)
    sheets.give_back(sheet)
    assert sheets.borrow(size) is sheet and sheet.get_clip() == (0, 0, *size)
    assert sheets.borrow(size) is not sheet
    sheets.give_back(sheet)
    assert sheets.borrow((60, 40)).size == (60, 40)


def test_a_resting_scene_is_drawn_only_for_each_new_pose_and_at_once_for_a_press_or_a_notice(driver):
    app = driver.app
    driver.start()
    app.play(0)
    driver.frame(REST_AFTER + 0.1)
    with patch.object(app, "draw", side_effect=app.draw) as draw:

        def frames_drawn(frames):
            draw.reset_mock()
            for _ in range(frames):
                app.play(1 / RESTING_RATE)
            return draw.call_count

        assert 7 <= frames_drawn(RESTING_RATE) <= 9
        Keyboard(driver).press("down")
        assert frames_drawn(4) == 4
        driver.frame(REST_AFTER + 0.1)
        app.notify("Saved.")
        assert frames_drawn(4) == 4


def test_the_frame_rate_drops_while_a_player_is_awaited_and_a_press_restores_it(driver):
    app = driver.app
    for show in (driver.title, driver.start):
        show()
        driver.frame(REST_AFTER + 0.1)
        assert app.frame_rate == RESTING_RATE
        Keyboard(driver).press("down")
        assert app.frame_rate == FRAME_RATE


def test_the_frame_rate_stays_up_while_bots_play(driver):
    driver.title()
    driver.frame(31)
    for _ in range(30):
        driver.app.advance(0.1)
    assert not driver.scene.sitting.people and driver.app.frame_rate == FRAME_RATE


def look_all_the_way_ahead(app):
    with patch.object(aside, "fetched", lambda _key, make: make()):  # Or it would stop for each drawing.
        app.scene.look_ahead(app.window.canvas(), 60)


@pytest.mark.parametrize("hands_over", [False, True])
def test_a_question_that_was_rehearsed_during_playback_is_put_only_if_it_still_holds(driver, hands_over):
    (scenario := Scenario("E-a-b")).give(0, "potion")
    driver.sit_at(scenario, people=(0, 1))
    scene, app = driver.scene, driver.app
    scene.commands.act(scenario.to("a"))
    app.advance(0.01)
    coming = scene.director.coming
    assert coming.deciding and coming is not scene.now
    look_all_the_way_ahead(app)
    if hands_over:
        scene.sitting.hand_over(1 - coming.seat, "easy")
    with patch.object(snapshot, "card_use", side_effect=snapshot.card_use) as weighed:
        while not scene.director.caught_up:
            app.advance(0.5)
        scene.table._hand.held(scene.now)
    assert (scene.now is coming) != hands_over
    assert any(call.args[0] is scene.now for call in weighed.call_args_list) == hands_over
    assert scene.now.players == scene.sitting.players


@pytest.mark.slow
@pytest.mark.parametrize("options", [{}, {"mode": "coop"}, {"rules": "classic"}, {"rules": "grid"}], ids=str)
def test_any_position_that_playback_is_on_its_way_to_can_be_rehearsed(driver, options):
    driver.start(seed=2, humans=2, **options)
    scene, app, rng, rehearsed = driver.scene, driver.app, Random(0), 0
    for _ in range(150):
        for seat in scene.sitting.people_asked[:1] * scene.asking:
            scene.sitting.act(seat, NormalBot().choose(driver.game.view(seat), driver.game.legal(seat), rng))
        app.advance(0.01)
        rehearsed += scene.director.coming.deciding and not scene.director.caught_up
        look_all_the_way_ahead(app)
        app.advance(3)
    assert rehearsed > 10
