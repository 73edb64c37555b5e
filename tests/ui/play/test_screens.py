"""What is on the screen, and when."""

import pygame
import pytest

from game.content import shipped
from game.rules.core import events
from game.rules.core.actions import Done, Fight, Pass
from game.rules.core.refusals import Refusal
from game.rules.fight.stand import LastChance
from game.table.band.band import BUTTON
from game.text.play.refusals import refusal_text
from game.ui.paint import cards, lettering
from game.ui.paint.canvas import Canvas
from game.ui.paint.theme import TEXT
from game.ui.play.overlays.band.cursors import Stop
from game.ui.play.world.fight.fight_view import SUMS
from game.ui.play.world.frame import room_key
from tests.scenario import Scenario
from tests.ui.driver import Keyboard, Mouse


def test_reachable_rooms_show_their_cost_and_the_others_say_why_not(driver):
    scenario = Scenario("E-a-b-c-d")
    driver.sit_at(scenario)
    assert driver.scene.now.destinations >= {(1, 0), (2, 0), (3, 0)}
    assert driver.shows("1 2 2 2 2 3")  # Room a; b and the Entrance's three unexplored sides; and c.

    Keyboard(driver).choose(room_key((4, 0)))
    assert driver.shows(refusal_text(Refusal.NOT_ENOUGH_MOVES))


def test_a_fight_shows_both_sums_and_the_odds_and_no_result_before_the_dice_land(driver):
    scenario = Scenario()
    scenario.meet("rat")
    scenario.dice(2, 5)
    driver.sit_at(scenario)
    mouse = Mouse(driver)
    assert driver.shows("1 1 42%")
    mouse.choose(SUMS)
    assert driver.shows("Pip, level") and driver.written.count("1 + 1 die") == 2
    mouse.back()

    mouse.choose(Fight())
    playback = driver.scene.director.playback
    while not (playback.beat and isinstance(playback.beat.event, events.DiceRolled)):
        driver.frame(0.02)
    roll = playback.beat
    assert driver.shows("1 1 42%")
    while not roll.revealed:
        assert not driver.shows("Lost!") and driver.scene.now.view.heroes[0].health == 4
        driver.frame(0.05)
    assert driver.shows("3 6")
    driver.wait()
    assert driver.scene.now.view.heroes[0].health == 3


def last_chance(driver):
    """A bot's fight, which Pip could spoil."""
    scenario = Scenario()
    scenario.hero(1, at="c")
    boost = scenario.give(1, "huge")
    scenario.meet("rat")
    driver.sit_at(scenario, people=(1,))
    assert driver.asks(LastChance)
    return boost


def test_r25_the_last_chance_passes_by_itself(driver):
    last_chance(driver)
    before = driver.scene.sitting.decisions
    for _ in range(24):
        driver.app.advance(0.1)
    assert driver.scene.sitting.decisions == before
    for _ in range(5):
        driver.app.advance(0.1)
    assert driver.game.record()[1][before + 1].action == Pass()
    assert driver.game.record()[1][before + 1].seat == 1


def test_a_press_that_hurries_does_not_answer_the_next_question(driver):
    driver.start(seed=1, players=2)
    keyboard = Keyboard(driver)
    keyboard.choose(Stop(0, BUTTON))
    while not driver.scene.now.deciding:
        keyboard.press("confirm")
        driver.frame(0.1)
    asked = driver.scene.sitting.decisions
    keyboard.press("confirm")
    assert (driver.scene.sitting.decisions, driver.scene.dialogs.top) == (asked, None)


@pytest.mark.parametrize("size", [(1280, 720), (1280, 1024), (2560, 1080), (3840, 2160)])
def test_every_spot_stays_on_screen_at_any_size(driver, size):
    driver.start(players=6)
    driver.app.window.resize(size)
    driver.frame()
    canvas = driver.frame()
    assert canvas.surface.size == (size if size[1] <= 1440 else (size[0] // 2, size[1] // 2))
    assert all(canvas.rect.contains(spot.rect) for spot in driver.focus.spots if spot.group in ("buttons", "seats"))
    Mouse(driver).choose(Stop(0, BUTTON))
    assert Done() in [decision.action for decision in driver.game.record()[1] if decision.seat == 0]


def test_every_card_fits_its_faces(driver, monkeypatch):
    monkeypatch.setattr(lettering, "shorten", lambda words, style, width: _fitting(words, width))
    designs = shipped.box(mode="coop").cards | shipped.box().cards
    for card in designs.values():
        cards.small_face(card, 0.31)
    assert [card.id for card in designs.values() if cards.face(card, 0.31).height / 0.31 >= 660] == []


def _fitting(words, width):
    assert lettering.width_of(words, TEXT) <= width, words
    return words


def test_text_that_cannot_fit_is_shortened_and_noted(driver):
    canvas = Canvas(pygame.Surface((400, 100)), 1)
    assert canvas.text("A name far too long for its place", (0, 50), width=200).width <= 200
    assert canvas.clipped == ["A name far too long for its place"]


def test_letters_with_no_width_are_drawn_as_nothing(driver):
    assert Canvas(pygame.Surface((400, 100)), 1).text("\u200b\u00ad", (0, 50)).width < 30


def test_a_run_of_gains_floats_up_as_one_sum(driver):
    scenario = Scenario()
    driver.sit_at(scenario)
    for gold in (300, 400, 500):
        driver.scene.director.playback.watch(events.GoldChanged(0, gold, gold + 100, "effect"), scenario.game)
    while driver.scene.director.playback.busy:
        driver.frame(0.1)
    assert "+300" in driver.written
    assert "+100" not in driver.written
