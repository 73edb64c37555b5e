"""Tips, hints and the feed: there when they are needed, and out of the way."""

from unittest.mock import patch

import pytest
from game.ui.play.overlays.hud.feed import Feed

from game.rules.core.actions import AskHelp, Fight
from game.rules.quest.actions import CallBoss
from game.text.teaching.lessons import IDEAS
from game.ui.paint.layer import Layer
from game.ui.play.overlays.teaching import tips
from game.ui.play.world.frame import room_key
from tests.scenario import Scenario
from tests.ui.driver import Keyboard, Mouse


def tip(driver):
    return driver.scene.teacher.narrator.idea


def feed(driver):
    """What the feed writes in the next frame."""
    words, draw = [], Feed.draw

    def noting(feed, canvas, *how):
        before = len(canvas.written)
        draw(feed, canvas, *how)
        words.extend(canvas.written[before:])

    with patch.object(Feed, "draw", noting), patch.object(Layer, "draw", lambda _layer, _canvas, _key, paint: paint()):
        driver.frame()
    return words


def test_every_tip_that_a_question_calls_for_has_its_words():
    assert {*tips._NEEDED_FOR.values(), *tips._OF_A_FIGHT, *tips._TOO_LATE} <= set(IDEAS)


def test_a_tip_gives_way_to_the_first_fights_which_leaves_with_the_fight(driver):
    scenario = Scenario()
    scenario.hero(0, level=8)
    scenario.monster("rat", "a")
    driver.sit_at(scenario)
    assert tip(driver) == "moves"
    Mouse(driver).choose(room_key((1, 0)))
    while not driver.scene.asking:
        driver.frame(0.1)
    assert driver.shows(IDEAS["fight"].words)
    driver.frame(0.4)
    driver.scene.commands.act(Fight())
    while driver.scene.now.view.battle:
        driver.frame(0.1)
    assert tip(driver) != "fight"


@pytest.mark.parametrize(("seconds", "again"), [(1, True), (5, False)])
def test_a_tip_comes_again_only_if_there_was_no_time_to_read_it(driver, seconds, again):
    driver.sit_at(Scenario())
    driver.frame(seconds)
    driver.sit_at(Scenario())
    assert (tip(driver) == "moves") == again


def test_with_six_heroes_the_feed_and_a_fights_tip_lie_in_the_right_hand_column(driver, monkeypatch):
    scenario = Scenario(players=6)
    scenario.monster("rat", "a")
    driver.sit_at(scenario)
    Mouse(driver).choose(room_key((1, 0)))
    while not driver.scene.asking:
        driver.frame(0.1)
    narrator, drawn = driver.scene.teacher.narrator, []
    draw = narrator.draw_tip
    monkeypatch.setattr(narrator, "draw_tip", lambda *how: drawn.append(draw(*how)) or drawn[-1])
    driver.frame()
    assert driver.scene.table.layout.side.contains(drawn[0])
    assert not [spot.key for spot in driver.focus.spots if spot.key and spot.rect.colliderect(drawn[0])]
    driver.app.change_settings(tips=False)
    narrator.fall_silent()
    driver.scene.commands.act(Fight())
    driver.wait()
    assert feed(driver)


def test_a_hint_goes_with_its_question(driver):
    scenario = Scenario()
    scenario.hero(0, level=8)
    scenario.hero(1, at="c")
    scenario.meet("rat")
    driver.sit_at(scenario)
    keyboard = Keyboard(driver)
    keyboard.press("/")
    advice = driver.advice
    assert driver.message == advice
    keyboard.press("confirm")
    assert not driver.message and not driver.shows(advice)


def test_a_hinted_offer_is_filled_in_and_not_covered_by_the_hint(driver):
    scenario = Scenario()
    scenario.hero(1, level=8)
    scenario.meet("troll")
    driver.sit_at(scenario)
    keyboard = Keyboard(driver)
    keyboard.press("/")
    advised, advice = driver.scene.answering.advised, driver.advice
    assert isinstance(advised, AskHelp)
    keyboard.press("confirm")
    assert driver.scene.dialogs.top.action() == advised
    assert not driver.message and not driver.shows(advice)


def tips_until_asked(driver):
    seen = [tip(driver)]
    while not driver.scene.asking:
        driver.frame(0.1)
        seen.append(tip(driver))
    driver.frame(0.1)
    return {*seen, tip(driver)}


def test_co_op_has_its_own_tips_for_help_and_fights(driver):
    scenario = Scenario(mode="coop")
    scenario.meet("orc")
    driver.sit_at(scenario, people=(0, 1))
    assert tip(driver) == "coop_help"
    Mouse(driver).choose(("join", 1))
    assert "coop_fight" in tips_until_asked(driver)


def test_the_last_stand_and_its_boss_fight_are_explained_as_they_begin(driver):
    scenario = Scenario(mode="coop")
    scenario.hero(0, level=10)
    driver.sit_at(scenario, people=(0, 1))
    driver.scene.commands.act(CallBoss())
    tips_until_asked(driver)
    assert tip(driver) == "last_stand"
    driver.frame(0.4)
    driver.scene.commands.act(Fight())
    tips_until_asked(driver)
    assert tip(driver) == "coop_boss"


@pytest.mark.parametrize(("level", "idea"), [(2, "kill"), (3, "rank"), (6, "rank")])
def test_a_rise_in_rank_is_explained(driver, level, idea):
    scenario = Scenario()
    scenario.hero(0, level=level)
    scenario.meet("rat")
    driver.sit_at(scenario)
    driver.scene.commands.act(Fight())
    assert tips_until_asked(driver) & {"kill", "rank"} == {idea}


@pytest.mark.parametrize("has_one", [False, True])
def test_a_knack_is_explained_on_its_heros_turn_once_nothing_else_is_being_told(driver, has_one):
    scenario, told = Scenario(mode="coop"), set()
    if has_one:
        scenario.knack(0, "patch")
    driver.sit_at(scenario)
    for _second in range(60):
        driver.frame(1)
        told.add(tip(driver))
    assert ("knack" in told) == has_one
