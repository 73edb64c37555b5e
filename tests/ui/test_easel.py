"""A frame that is only patched looks as if it had been painted whole."""

from random import Random
from unittest.mock import patch

import pygame
import pytest
from pygame import FRect

from game.rules.core.options import Options
from game.table import start
from game.ui.paint.canvas import Canvas
from game.ui.paint.easel import Easel
from game.ui.paint.layer import Layer
from game.ui.play.presentation_mode import PresentationMode
from game.ui.play.scene import PlayScene
from game.ui.title import TitleScene

_SIZE = 320, 240
_COLOURS = "#FF0000", "#20C060", "#3050FF"


def pixels(surface):
    return pygame.image.tobytes(surface, "RGB")


def some_stroke(rng):
    rect, colour = (
        FRect([rng.randint(*it) for it in ((-30, 300), (-30, 220), (40, 90), (40, 130))]),
        rng.choice(_COLOURS),
    )

    def clipped(canvas):
        with canvas.within(rect):
            canvas.picture("icons/coin", rect.topleft, 80)

    return rng.choice(
        [
            clipped,
            lambda canvas: canvas.fill(rect, colour),
            lambda canvas: canvas.tint(rect, colour),
            lambda canvas: canvas.veil(rect, 0.4),
            lambda canvas: canvas.border(rect, colour, 3),
            lambda canvas: canvas.ring(rect, colour, 9, 3),
            lambda canvas: canvas.panel(rect, colour, 6, opacity=0.5),
            lambda canvas: canvas.text("Loot", rect.center, colour),
        ]
    )


@pytest.mark.parametrize("seed", range(4))
def test_whatever_comes_goes_or_changes_places_the_picture_is_that_of_painting_it_whole(driver, seed):
    rng, screen, layer = Random(seed), pygame.Surface(_SIZE), Layer()
    patched, whole = Canvas(Easel(screen), 1), Canvas(pygame.Surface(_SIZE), 1)
    under, over = [some_stroke(rng) for _ in range(6)], [some_stroke(rng) for _ in range(6)]

    def ground(canvas):
        canvas.fill(canvas.rect, "#808080")
        for stroke in under:
            stroke(canvas)

    for _ in range(150):
        strokes, deed = rng.choice([under, over, over]), rng.randrange(6)
        if deed == 0:
            strokes.insert(rng.randint(0, len(strokes)), rng.choice([some_stroke(rng), *strokes[:1]]))
        elif deed < 3 and strokes:
            taken = strokes.pop(rng.randrange(len(strokes)))
            strokes += [[taken], [some_stroke(rng)], []][rng.randrange(3)]
        with patched.easel.frame():
            layer.draw(patched, [*under], lambda: ground(patched), flat=seed % 2 == 0)
            for stroke in over:
                stroke(patched)
        ground(whole)
        for stroke in over:
            stroke(whole)
        for canvas in (patched, whole) if deed == 5 else ():
            canvas.shake(canvas.rect, (3, 2))
        assert pixels(screen) == pixels(whole.surface)


def test_only_what_has_changed_is_painted():
    easel, areas = Easel(pygame.Surface(_SIZE)), []

    def painted(x):
        areas.clear()
        with easel.frame():
            easel.add((0, 0, *_SIZE), note)
            easel.add((x, 10, 20, 20), pygame.Surface.fill, "red", (x, 10, 20, 20))
        return areas

    def note(surface):
        areas.append(surface.get_clip())

    assert painted(10) == [(0, 0, *_SIZE)]
    assert painted(10) == []
    assert painted(15) == [(10, 10, 25, 20)]
    easel.surface.fill("blue")
    assert painted(15) == [(0, 0, *_SIZE)]


@pytest.mark.parametrize("options", [{}, {"mode": "coop"}, {"rules": "classic"}, {"rules": "grid"}])
def test_a_table_that_waits_is_drawn_without_taking_the_screens_pixels(driver, options):
    app, taken = driver.app, []
    driver.paints = True
    driver.start(**options)
    for _ in range(3):
        app.advance(1)
        app.draw()
    easel, take = app.window.canvas().easel, Easel.surface.fget
    with patch.object(Easel, "surface", property(lambda it: taken.append(it) or take(it))):
        app.advance(0.5)
        app.draw()
    assert easel not in taken


def test_a_window_that_may_have_lost_its_picture_is_painted_whole(driver):
    app = driver.app
    driver.paints = True
    driver.title()
    before = pixels(screen := app.draw().surface)
    app.draw()
    screen.fill("black")
    app.window.read(pygame.Event(pygame.WINDOWRESTORED))
    app.draw()
    assert pixels(screen) == before


@pytest.mark.slow
@pytest.mark.parametrize(
    "options", [{}, {"mode": "coop", "adventure": "removal_day"}, {"rules": "classic"}, {"rules": "grid"}], ids=str
)
def test_all_through_a_demo_the_patched_screen_is_that_of_its_strokes(driver, options):
    app, patched = driver.app, 0
    driver.paints = True
    app.show(PlayScene(app, start.demo(Options(**options), 3), TitleScene, PresentationMode(presented=True)))
    screen = app.window.canvas().surface
    whole = screen.copy()
    for frame in range(900):
        app.advance(1 / 15)
        if (strokes := app.draw().easel._shown) and frame % 3 == 0:
            Easel(whole).repeat(strokes)
            assert screen.get_buffer().raw == whole.get_buffer().raw, f"frame {frame}"
            patched += 1
    assert patched > 100
