"""Tips and hints: there when they are needed, and out of the way."""

from itertools import islice
from pathlib import Path
from random import Random

import pytest
from pygame import FRect

from game.rules.core import events as ev
from game.rules.core.actions import AskHelp, Fight, Join
from game.rules.core.options import Options
from game.rules.quest.actions import CallBoss
from game.table import start
from game.table.band.band import BUTTON
from game.text.teaching.lessons import IDEAS
from game.text.teaching.rule_sets import idea_in
from game.ui.play.overlays.band.cursors import Stop
from game.ui.play.overlays.tabletop import THE_BOARD
from game.ui.play.overlays.teaching import subjects, tips
from game.ui.play.scene import PlayScene
from game.ui.play.world.frame import room_key
from game.ui.title import TitleScene
from tests.scenario import Scenario
from tests.ui.driver import Keyboard, Mouse
from tests.ui.performer import answer_as_a_bot

RELEASED = Path(__file__).parents[3] / "table" / "fixtures" / "format-1"


def tip(driver):
    return driver.scene.teacher.narrator.idea


def drawn_tip(driver):
    """Where the tip is in the next frame, in the screen's units, or None if it is not drawn."""
    narrator = driver.scene.teacher.narrator
    driver.frame()
    if narrator.lesson and driver.shows(narrator.lesson.words):
        return FRect([length * driver.scene.table.zoom for length in narrator.panel])
    return None


def play_on(driver, seconds, step=0.1):
    """Play a game with a bot's choices for the person, who takes two seconds over each. Yields at every step."""
    scene, rng, thought = driver.scene, Random(0), 0
    for _ in range(round(seconds / step)):
        thought = thought + step if scene.asking else 0
        if thought > 2:
            scene.dialogs.close_all()
            answer_as_a_bot(scene, rng)
        driver.app.advance(step)
        if driver.scene is not scene:
            return
        yield


def test_every_tip_that_a_question_calls_for_has_its_words():
    assert {*tips._NEEDED_FOR.values(), *subjects.OF_A_FIGHT, *subjects.OF_THE_BOARD, *tips._NOT_FROM_EVENTS} <= set(
        IDEAS
    )


def test_a_tip_gives_way_to_the_first_fights_which_leaves_with_the_fight(driver):
    scenario = Scenario()
    scenario.hero(0, level=8)
    scenario.has(0, "potion")  # With nothing to choose, it would roll by itself.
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


@pytest.mark.parametrize(
    ("options", "larger_text"), [(Options(players=6), False), (Options(mode="coop"), False), (Options(), True)]
)
def test_a_tip_covers_no_figure_button_or_roll_and_speaks_of_what_is_in_view(driver, options, larger_text):
    driver.app.change_settings(larger_text=larger_text)
    driver.app.show(scene := PlayScene(driver.app, start.play(options, 1, seed=3), TitleScene))
    told, rolls, fight = set(), 0, scene.table.top.fight
    for _ in islice(play_on(driver, 90), 0, None, 5):
        if not tip(driver):
            continue
        panel, beat = drawn_tip(driver), scene.director.playback.beat
        if beat and isinstance(beat.event, ev.DiceRolled | ev.FleeRolled):
            rolls += 1
            assert panel is None
        if panel:
            told.add(tip(driver))
            assert tip(driver) not in (subjects.OF_THE_BOARD if fight.in_view else subjects.OF_A_FIGHT)
            pressed = [spot for spot in scene.focus.spots if spot.group in ("buttons", "cards", "monsters")]
            assert not [spot.key for spot in pressed if spot.rect.colliderect(panel)]
            heroes = fight.shown.view.battle.heroes if fight.in_view and fight.shown else ()
            assert not [seat for seat in heroes if panel.collidepoint(fight.locate(seat) * scene.table.zoom)]
    assert rolls and told & subjects.OF_A_FIGHT and told & subjects.OF_THE_BOARD


@pytest.mark.parametrize("larger_text", [False, True])
def test_the_tip_on_moves_hides_no_room_that_can_be_picked(driver, larger_text):
    driver.app.change_settings(larger_text=larger_text)
    driver.sit_at(Scenario())
    driver.frame(1)
    panel, places = drawn_tip(driver), driver.scene.now.destinations
    assert tip(driver) == "moves" and places
    assert not [at for at in places if panel.colliderect(driver.spot(room_key(at)).rect.scale_by(0.3))]


def test_a_fights_tip_waits_while_the_board_is_looked_at(driver):
    scenario = Scenario()
    scenario.meet("rat")
    driver.sit_at(scenario)
    mouse = Mouse(driver)
    for in_sight in (False, True):
        mouse.choose(THE_BOARD)
        driver.frame(1)
        assert (tip(driver), drawn_tip(driver) is not None) == ("fight", in_sight)


@pytest.mark.parametrize(
    ("save", "lacking"),
    [
        ("quest.json", {"moves", "explore", "rank", "boss"}),
        (
            "quest-coop.json",
            {"moves", "explore", "rank", "fight", "help", "ten", "boss", "hunter", "last_stand", "knack"},
        ),
    ],
)
def test_a_game_saved_by_release_1_0_gets_no_tip_about_rules_that_it_lacks(driver, save, lacking):
    sitting = start.resume(RELEASED / save, humans=1)
    options, old = sitting.game.options, sitting.game.world.box.tuning
    todays = start.demo(Options(mode=options.mode), seed=1).game.world.box.tuning
    assert not [idea for idea in lacking if idea_in(options, old, idea)]
    withheld = {idea_in(options, todays, idea) for idea in lacking}
    assert withheld <= set(IDEAS)

    driver.app.show(PlayScene(driver.app, sitting, TitleScene))
    told = {tip(driver) for _ in play_on(driver, 90)} - {None}
    assert told and not told & withheld


def test_whoever_waits_on_a_bot_is_reminded_that_a_press_hurries_until_they_know(driver):
    driver.start(players=6)
    scene, reminded = driver.scene, []
    hint = scene.table.hurry_hint
    for _ in play_on(driver, 150):
        if hint.shown:
            driver.frame()
            assert driver.shows("Hurry") and scene.now.view.active != 0
            reminded.append(scene.director.turns_begun)
            Keyboard(driver).press("confirm")
            assert scene.director.playback.hurried and not driver.shows("Hurry")
    assert len(reminded) == 3
    assert scene.director.turns_begun >= reminded[-1] + 2  # So a whole turn of a bot went by without it.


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
    driver.scene.commands.act(Join(), 1)
    assert "coop_fight" in tips_until_asked(driver)
    assert "plan" in {tip(driver) for _second in range(40) if driver.frame(1)}


def test_the_last_stand_and_its_boss_fight_are_explained_as_they_begin(driver):
    scenario = Scenario(mode="coop")
    scenario.hero(0, level=10)
    driver.sit_at(scenario, people=(0, 1))
    driver.scene.commands.act(CallBoss())
    tips_until_asked(driver)
    assert tip(driver) == "last_stand"
    driver.frame(0.4)
    Keyboard(driver).choose(Stop(1, BUTTON))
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
