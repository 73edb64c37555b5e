"""Every screen, prompt and card is proofread from its pixels, and the play screen is measured by them."""

from functools import partial
from itertools import islice, product

import pygame
import pytest

from game.text import language
from game.text.play.decisions import ASKED_STEPS
from game.ui.paint import cards, lettering
from game.ui.paint.canvas import Canvas
from game.ui.paint.sticker import Sticker
from game.ui.paint.theme import CREAM, INK, NIGHT, STONE, TEXT, Style
from game.ui.play.overlays.hud.buttons import Buttons
from game.ui.play.world.fight import arena, throw
from game.ui.play.world.quest import camera, close_up, dungeon, shots
from tests.sweeps import slow_except
from tools.gallery import films, made_up, rulers, scenes, targets
from tools.gallery.bands import huddles
from tools.gallery.driving import sit
from tools.gallery.exhibits import EXHIBITS, proofread
from tools.gallery.front import demos, front_of_house
from tools.gallery.packs import packs
from tools.gallery.party import first_rally
from tools.gallery.positions import TABLES, finds
from tools.gallery.proofreader import Proofreader
from tools.gallery.saving import saving
from tools.gallery.spreads import box
from tools.gallery.staging import close_ups

TIGHTEST = (front_of_house, packs, close_ups, huddles, box)
TRANSLATIONS = [code for code in language.offered() if code != language.ENGLISH]


@pytest.fixture
def app(open_app):
    return open_app((1280, 720))


@pytest.mark.parametrize("larger_text", slow_except((False, True), False), ids=("usual", "larger"))
@pytest.mark.parametrize("exhibit", slow_except(EXHIBITS, saving), ids=lambda exhibit: exhibit.__name__)
def test_no_text_is_clipped_covered_small_or_faint(app, exhibit, larger_text):
    app.change_settings(larger_text=larger_text)
    assert_faultless(app, exhibit)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("exhibit", "code"),
    [*product(TIGHTEST, [made_up.CODE, *TRANSLATIONS]), (demos, made_up.CODE)],
    ids=lambda it: getattr(it, "__name__", it),
)
def test_layouts_give_way_to_longer_words(app, exhibit, code):
    app.change_settings(larger_text=True, language=language.ENGLISH if code == made_up.CODE else code)
    if code == made_up.CODE:
        language.use(made_up.MadeUp())
    assert language.present().code == code
    assert_faultless(app, exhibit)


def assert_faultless(app, exhibit):
    reader = Proofreader()
    with reader.watching():
        faults = {name: proofread(app, reader) for name in exhibit(app)}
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


def a_little_too_long(canvas):
    width = 0.82 * lettering.width_of("A little too long", TEXT)
    assert canvas.text("A little too long", (0, 50), width=width).width <= width


def on_a_sticker(paint):
    """It is painted in a frame that is not read, and only placed in the one that is."""
    sticker = Sticker()
    return lambda canvas: sticker.draw(canvas, pygame.FRect(50, 50, 400, 200), "same", paint)


def tilted(canvas, covered):
    card = Canvas.blank((300, 100), canvas.scale)
    card.fill(card.rect, INK)
    card.text("A leaning card", (20, 50))
    canvas.blit(pygame.transform.rotozoom(card.surface, 5, 1), (300, 300))
    canvas.fill(pygame.FRect(300, 0, 400 * covered, 600), STONE)


def covered_after_a_still_shake(canvas):
    canvas.text("Half of this is hidden", (100, 100))
    canvas.shake(canvas.rect, (0, 0))
    canvas.veil(canvas.rect, 0)
    canvas.fill(pygame.FRect(250, 0, 400, 400), STONE)


@pytest.mark.parametrize(
    ("draw", "fault"),
    [
        (lines(("Fine", (100, 100)), ("Also fine", (100, 131))), None),
        (lines(("One line", (100, 100)), ("Another line", (130, 108))), "overlap"),
        (lines(("Hold the hatchet tight", (100, 100)), ("Ábel", (100, 126))), None),
        (lines(("gypsy jig", (100, 100)), ("Ábel", (100, 126))), "overlap"),
        (lines(("Over the edge", (1850, 100))), "cut off"),
        (half_covered, "partly covered"),
        (lines(("Faint", (100, 100), STONE)), "contrast of"),
        (lines(("Small print", (100, 100), CREAM, Style(False, 24))), "px high"),
        (lambda canvas: canvas.text("Far too long for its place", (0, 50), width=200), "shortened"),
        (a_little_too_long, None),
        (
            lambda canvas: (cards.badge(canvas, "8", (99, 99), 50, False), canvas.text("Oh no", (70, 99), INK)),
            "'Oh no'",
        ),
        (covered_after_a_still_shake, "partly covered"),
        (on_a_sticker(lines(("Fine", (20, 50)))), None),
        (on_a_sticker(lines(("Over the film's edge", (300, 50)))), "cut off"),
        (on_a_sticker(lines(("Faint", (20, 50), STONE))), "contrast of"),
        (on_a_sticker(lambda canvas: canvas.text("Far too long for its place", (0, 50), width=200)), "shortened"),
        (lambda canvas: canvas.zoomed(1.5).text("Enlarged small print", (50, 50), CREAM, Style(False, 24)), None),
        (lambda canvas: canvas.zoomed(0.8).text("Shrunk", (50, 50)), "px high"),
        (lambda canvas: canvas.zoomed(1.22).text("Over the edge", (1500, 100)), "cut off"),
        (partial(tilted, covered=False), None),
        (partial(tilted, covered=True), "partly covered"),
    ],
)
def test_the_proofreader_finds_each_kind_of_fault(app, draw, fault):
    reader, canvas = Proofreader(), Canvas(pygame.Surface((1920, 1080)), 1)
    with reader.watching():
        draw(canvas)
        canvas.surface.fill(NIGHT)
        found = reader.read(canvas, lambda: draw(canvas))
    assert any(fault in it for it in found) if fault else found == [] != reader.legible


@pytest.mark.parametrize(
    ("name", "lines"),
    [
        ("Old Hat", ("Old Hat",)),
        ("Old Hat of the Deep", ("Old Hat of", "the Deep")),
        ("Twice-Removed Gran", ("Twice-", "Removed Gran")),
        ("Kitchenmaidservant", ("Kitchenma-", "idservant")),
        ("far too long " * 6, ("far too long " * 6,)),
    ],
)
def test_a_name_is_folded_into_the_fewest_and_evenest_lines(app, name, lines):
    assert lettering.folded(name, 174) == lines


def test_the_proofreader_finds_text_that_larger_text_leaves_small(app):
    reader, canvas = Proofreader(), Canvas(pygame.Surface((1920, 1080)), 1)
    with reader.watching():
        assert reader.read(canvas, lambda: canvas.zoomed(1.22).text("Grown", (50, 50)), 1.22) == []
        assert "not enlarged" in reader.read(canvas, lambda: canvas.text("Left", (50, 250)), 1.22)[0]


@pytest.mark.parametrize("larger_text", [False, True])
def test_the_proofreader_reads_the_kept_parts_of_the_play_screen(app, larger_text):
    app.change_settings(larger_text=larger_text)
    reader = Proofreader()
    with reader.watching():
        now = sit(app, next(scenes.positions(scenes.VERSUS, scenes.is_choosing))).now
        proofread(app, reader)
    read = {word for mark in reader.legible for word in mark.words.split()}
    names = [player.name for player in now.players] + [now.names.card(it) for it in now.view.heroes[now.seat].hand]
    assert len(names) > len(now.players)
    assert {name.split()[0] for name in names} <= read


@pytest.fixture
def full_hd(app):
    app.window.resize((1920, 1080))
    return app


@pytest.mark.slow
@pytest.mark.parametrize("target", targets.TARGETS, ids=lambda target: target.measure.__name__)
def test_the_play_screen_meets_its_targets(full_hd, target):
    assert targets.take(full_hd, target).misses == []


@pytest.mark.slow
@pytest.mark.parametrize("party", scenes.PARTIES)
def test_a_fighter_who_is_asked_alone_has_no_more_words_to_read_than_a_band(full_hd, party):
    reader = Proofreader()
    with reader.watching():
        for game in islice(scenes.positions(scenes.PARTIES[party], scenes.is_fighting), 0, 60, 5):
            assert 0 < len(rulers.words_besides_the_strip(full_hd, sit(full_hd, game, pads=True), reader)) <= 45


def before(owner, name, also):
    """A patch under which something more is drawn with a part of the screen."""
    draw = getattr(owner, name)
    return owner, name, lambda self, frame, *rest: (also(frame.canvas), draw(self, frame, *rest))


def framed(self, canvas, *rest, draw=dungeon.DungeonView.draw):
    with canvas.within(canvas.rect.scale_by(0.65)):
        draw(self, canvas, *rest)


SPOILERS = {
    targets.with_dungeon: (dungeon.DungeonView, "draw", framed),
    targets.covered: before(Buttons, "draw", lambda canvas: canvas.panel(canvas.rect.scale_by(0.4), INK)),
    targets.room_while_choosing: (shots, "CHOOSING", camera.ZOOMS[4]),
    targets.room_in_action: (shots, "ACTION", camera.CHOOSING),
    targets.room_in_a_fight: (close_up, "room_in_close_up", lambda screen: pygame.FRect(560, 140, 800, 800)),
    targets.pawn_on_the_board: (camera, "_SIZES", {1: 80}),
    targets.pawn_in_a_fight: (arena, "FIGURE", 180),
    targets.boss: (arena, "BOSS_FIGURE", 330),
    targets.die_size: (arena, "DIE", 120),
    targets.tumble: (throw, "_STILL", 0.3),
    targets.words_in_a_fight: before(Buttons, "draw", lambda canvas: canvas.text("so " * 30, (400, 420))),
}


@pytest.mark.parametrize(
    "target", slow_except(targets.TARGETS, targets.TARGETS[2]), ids=lambda target: target.measure.__name__
)
def test_each_target_is_missed_by_a_screen_that_is_spoilt_for_it(app, monkeypatch, target):
    monkeypatch.setattr(*SPOILERS[target.measure])
    result = targets.take(app, target, {"four": scenes.VERSUS})
    assert result.misses
    assert min(result.readings.values()) > 0


def test_a_target_with_nothing_to_measure_is_missed(app):
    assert targets.take(app, targets.Target("Nothing", lambda _app, _options: iter(()))).misses


@pytest.mark.parametrize("film", slow_except(films.FILMS, films.walk), ids=lambda film: film.__name__)
def test_a_film_strip_shows_movement(app, film):
    strip = films.strip(app, film)
    frames = {pygame.image.tobytes(strip.subsurface(x, 0, 480, 270), "RGB") for x in range(0, strip.width, 480)}
    assert len(frames) == 4
    assert strip.height > 2 * 270
