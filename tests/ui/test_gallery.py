"""Every screen, prompt and card is proofread from its pixels."""

import pygame
import pytest

from game.text.play.decisions import ASKED_STEPS
from game.ui.app import App
from game.ui.paint import cards
from game.ui.paint.canvas import Canvas
from game.ui.paint.theme import CREAM, INK, NIGHT, STONE, Style
from game.ui.window import WindowSettings
from tests.sweeps import slow_except
from tools.gallery.exhibits import EXHIBITS
from tools.gallery.party import first_rally
from tools.gallery.positions import TABLES, finds
from tools.gallery.proofreader import Proofreader
from tools.gallery.saving import saving


@pytest.fixture
def app(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    app = App(WindowSettings((1280, 720), mute=True))
    app.change_settings(tips=False)
    yield app
    app.close()


@pytest.mark.parametrize("exhibit", slow_except(EXHIBITS, saving), ids=lambda exhibit: exhibit.__name__)
def test_no_text_is_clipped_covered_small_or_faint(app, exhibit):
    reader = Proofreader()
    with reader.watching():
        faults = {name: reader.read(app.window.canvas(), app.draw) for name in exhibit(app)}
    assert {name: found for name, found in faults.items() if found} == {}
    assert reader.words_read > 8 * len(faults) > 0


@pytest.mark.slow
def test_the_gallery_has_every_question():
    dealt_today = {step for table in TABLES for step in finds(table).prompts}
    assert dealt_today | {type(first_rally().step)} >= ASKED_STEPS


def lines(*calls):
    return lambda canvas: [canvas.text(*call) for call in calls]


def half_covered(canvas):
    canvas.text("Half of this is hidden", (100, 100))
    canvas.fill(pygame.FRect(250, 0, 400, 400), STONE)


@pytest.mark.parametrize(
    ("draw", "fault"),
    [
        (lines(("Fine", (100, 100)), ("Also fine", (100, 131))), None),
        (lines(("One line", (100, 100)), ("Another line", (130, 108))), "overlap"),
        (lines(("Over the edge", (1850, 100))), "cut off"),
        (half_covered, "partly covered"),
        (lines(("Faint", (100, 100), STONE)), "contrast of"),
        (lines(("Small print", (100, 100), CREAM, Style(False, 24))), "px high"),
        (lambda canvas: canvas.text("Far too long for its place", (0, 50), width=200), "shortened"),
        (
            lambda canvas: (cards.badge(canvas, "8", (99, 99), 50, False), canvas.text("Oh no", (70, 99), INK)),
            "'Oh no'",
        ),
    ],
)
def test_the_proofreader_finds_each_kind_of_fault(app, draw, fault):
    reader, canvas = Proofreader(), Canvas(pygame.Surface((1920, 1080)), 1)
    canvas.surface.fill(NIGHT)
    with reader.watching():
        found = reader.read(canvas, lambda: draw(canvas))
    assert any(fault in it for it in found) if fault else found == []
