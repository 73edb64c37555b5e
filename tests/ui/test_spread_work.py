"""Work that is spread over frames, or done once for many, gives the picture that doing it at once would."""

import math
from itertools import product
from random import Random
from threading import Event
from unittest.mock import patch

import pygame
import pytest
from pygame import FRect

from game.table.settings.settings_file import SettingsFile
from game.ui.app import FRAME_RATE
from game.ui.paint import aside, lettering
from game.ui.paint.canvas import Canvas
from game.ui.paint.store import NotYet, Store
from game.ui.paint.theme import TEXT
from game.ui.play.overlays.chores import Chores
from game.ui.play.overlays.hud.hand import Hand
from game.ui.play.world.fight.approach import Approach
from game.ui.play.world.quest.camera import Camera
from game.ui.play.world.quest.minimap import Minimap
from tests.scenario import Scenario
from tests.ui.test_speed import is_as_if_drawn_afresh


def set_off(driver):
    """Send a hero with a card to the next room."""
    (scenario := Scenario("E-a-b")).give(0, "potion")
    driver.paints = True
    driver.sit_at(scenario, people=(0, 1))
    driver.app.draw()
    driver.scene.commands.act(scenario.to("a"))


def test_the_strip_and_the_banner_are_at_most_three_frames_behind_the_news(driver):
    set_off(driver)
    app, director, news, behind = driver.app, driver.scene.director, [], 0
    for _ in range(FRAME_RATE):
        app.advance(1 / FRAME_RATE)
        beat = director.playback.beat
        news.append((director.now, beat, beat and beat.revealed))
        with patch.object(app, "flowing", True):
            kept = app.draw()
        if news[-4:] == [news[-1]] * 4:
            assert is_as_if_drawn_afresh(app, kept)
        else:
            behind += driver.scene.table._late_seats._behind > 0
    assert 0 < behind < FRAME_RATE / 4 and director.asking


def test_the_fan_and_the_map_lie_as_if_laid_out_afresh(driver):
    set_off(driver)
    app, scene = driver.app, driver.scene
    for frame in range(12):
        app.change_settings(larger_text=frame % 6 > 2)
        app.advance(0.1)
        kept, spots = app.draw(), [(it.key, it.rect, it.verb) for it in scene.focus.spots]
        scene.table._hand._fan, scene.stage._minimap = Hand()._fan, Minimap()
        assert is_as_if_drawn_afresh(app, kept)
        assert spots == [(it.key, it.rect, it.verb) for it in scene.focus.spots]


def test_flames_are_left_out_only_while_the_camera_rushes():
    camera, places, rushing = Camera(), [(0, 0), (3, 0)], []
    camera.update(0, places, cut=True)
    camera.direct((3, 0))
    for _ in range(FRAME_RATE):
        camera.update(1 / FRAME_RATE, places, cut=False)
        rushing.append(camera.rushing)
    assert rushing == sorted(rushing, reverse=True) and 0 < sum(rushing) < 0.7 * FRAME_RATE


def test_the_columns_and_rows_within_an_area_are_those_of_the_rooms_that_touch_it():
    camera, rng, places = Camera(), Random(0), [*product(range(-9, 9), repeat=2)]
    camera.snap(1)
    for _ in range(50):
        area = FRect(rng.randint(-900, 900), rng.randint(-900, 900), rng.randint(1, 700), rng.randint(1, 700))
        assert [*product(*camera.within(area))] == [at for at in places if area.colliderect(camera.room(at))]


def test_a_line_that_fits_is_wrapped_as_it_would_be_word_by_word(driver):
    words = "Bořek  puts it\n\non"
    width = lettering.width_of("Bořek puts it", TEXT)
    assert lettering.wrap(words, TEXT, width) == ("Bořek puts it", "", "on")
    assert lettering.wrap(words, TEXT, width - 1) == ("Bořek puts", "it", "", "on")


def test_small_pictures_outlast_large_ones_but_only_within_their_share():
    store, made = Store(budget=160_000), []

    @store.keep
    def square(name, side):
        made.append(name)
        return pygame.Surface((side, side), pygame.SRCALPHA)

    for name in range(9):
        square("icon" if name % 8 == 0 else name, 20 if name % 8 == 0 else 100)
    assert made.count("icon") == 1
    for name in range(100):
        square(name, 20)
        assert store.held <= store.budget
    square("icon", 20)
    assert made.count("icon") == 2


def test_chores_go_on_where_they_stopped_and_begin_again_after_a_wait_or_for_a_new_occasion():
    chores, done, ready = Chores(), [], []

    def batch():
        yield done.append("a")
        yield done.append("b")
        if not ready:
            raise NotYet
        yield done.append("c")

    with patch("time.perf_counter", lambda: len(done)):
        chores.work(1, [batch], deadline=0)
        assert done == ["a"]
        with pytest.raises(NotYet):
            chores.work(1, [batch], math.inf)
        ready.append(True)
        for occasion in (1, 1, 2):
            chores.work(occasion, [batch], math.inf)
    assert "".join(done) == "ab" + "abc" + "abc"


def test_no_frame_waits_for_a_close_ups_thread_until_the_camera_has_arrived(driver):
    approach, canvas, let_go, painted = Approach(), Canvas(pygame.Surface((8, 8)), 1), Event(), []

    def paint(_canvas):
        painted.append((yield from aside.awaited(aside.order(lambda: let_go.wait(30)))))

    approach.prepare(canvas, None, paint)
    approach.work(math.inf)
    assert not painted
    let_go.set()
    approach.update(0, wanted=True, cut=True)
    approach.prepare(canvas, None, paint)
    assert painted == [True]


def test_a_tip_is_saved_without_holding_the_frame_up_and_before_any_later_change(driver):
    app, let_go, saved = driver.app, Event(), []

    def save(_file, settings):
        let_go.wait(30)
        saved.append(settings.tips_seen)

    with patch.object(SettingsFile, "save", save):
        app.remember_tip("doors")
        assert app.settings.tips_seen == ("doors",) and not saved
        let_go.set()
        app.change_settings(tips_seen=())
    assert saved == [("doors",), ()]
