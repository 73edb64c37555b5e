"""Playing without a rulebook, and the settings that ease it."""

import re
from random import Random

import pytest

from game import new_game
from game.bots import BOTS
from game.content import manual
from game.rules.core.actions import Fight
from game.rules.core.options import Options
from game.table.band.band import BUTTON
from game.table.dealing import deal
from game.text.names import Names
from game.text.teaching.advice import advice_text
from game.text.teaching.lessons import IDEAS
from game.text.teaching.rule_sets import INTRODUCTIONS
from game.ui.input.intents import MOUSE, Intent, Verb
from game.ui.play.overlays.band.cursors import Stop
from game.ui.play.world.frame import room_key
from game.ui.play.world.quest.camera import ZOOMS
from tests.scenario import Scenario
from tests.ui.driver import Keyboard, Mouse, Pad


def test_new_loot_is_equipped_in_one_press_that_says_what_it_adds(driver):
    scenario = Scenario()
    sword = scenario.give(0, "sword")
    driver.sit_at(scenario)
    assert driver.shows(f"Equip (+{scenario.box.card(sword).bonus})")
    Keyboard(driver).press("confirm")
    assert scenario.heroes[0].worn == (sword,)


def test_a_tip_comes_once_ever_and_not_at_all_with_tips_off(driver):
    tip = IDEAS["moves"].words
    driver.app.change_settings(tips=False)
    driver.sit_at(Scenario())
    assert not driver.shows(tip)

    driver.app.change_settings(tips=True)
    driver.sit_at(Scenario())
    assert driver.shows(tip)
    driver.frame(30)
    driver.sit_at(Scenario())
    assert not driver.shows(tip)


def test_a_hint_says_what_a_bot_would_do_and_puts_the_cursor_on_it(driver):
    scenario = Scenario("E-a-b")
    scenario.hero(0, level=8)
    scenario.hero(1, at="b")
    scenario.give(0, "potion")  # With nothing to choose, it would roll by itself.
    scenario.meet("rat")
    driver.sit_at(scenario)
    pad = Pad(driver)
    for button in ("confirm", "down", "hint"):
        pad.press(button)
    assert driver.shows("A bot would choose “Roll!”. The odds are 100%")
    assert driver.focus.key == Fight()


def test_every_choice_of_a_bot_can_be_put_as_a_hint():
    for mode in ("versus", "coop"):
        game, bot, rng, hints = deal(Options(mode=mode, length="sprint"), 1), BOTS["normal"](), Random(1), set()
        while game.waiting:
            view = game.view(seat := game.waiting[0])
            action = bot.choose(view, game.legal(seat), rng)
            hints.add(advice_text(seat, action, Names(view, "ABCD")))
            game.apply(seat, action)
        assert len(hints) > 20
        assert not [hint for hint in hints if "{" in hint or "None" in hint]


def test_a_room_in_reach_can_be_inspected_without_going_there(driver):
    scenario = Scenario()
    rat = scenario.monster("rat", "a")
    driver.sit_at(scenario)
    keyboard, mouse = Keyboard(driver), Mouse(driver)
    keyboard.press("right")
    keyboard.press("sheet")
    assert driver.spot(rat)
    keyboard.back()
    mouse.click_at(driver.spot(room_key((1, 0))).rect.center, button=3)
    assert driver.spot(rat)
    assert driver.scene.sitting.decisions == 0


def test_a_heros_tokens_are_explained(driver):
    driver.sit_at(Scenario())
    for key in (("seat", 1), "icon_guide"):
        Mouse(driver).choose(key)
    assert driver.shows("Hearts: 4 of 4")


def opens_with_an_elf(seed):
    view = new_game(players=2, seed=seed).view(0)
    races = [it.id for it in map(view.card, view.heroes[0].hand) if getattr(it, "kind", None) == "race"]
    return view.active == 0 and races == ["elf"]


def test_the_pause_menu_has_the_manual_and_the_whole_log(driver):
    driver.start(seed=next(filter(opens_with_an_elf, range(500))), players=2)
    keyboard = Keyboard(driver)
    keyboard.choose(Stop(0, BUTTON))
    driver.wait()
    driver.title()
    keyboard.choose("continue")
    driver.wait()
    keyboard.press("menu")
    keyboard.choose("the_log")
    assert driver.shows("Pip now plays as Elf.")
    keyboard.back()
    for key in ("the_manual", ("chapter", 0)):
        keyboard.choose(key)
    assert driver.shows("There are three decks.")
    keyboard.press("menu")
    assert driver.scene.dialogs.top is None


@pytest.mark.parametrize(("rules", "letter", "last"), [("quest", "Q", 39), ("classic", "C", 12), ("grid", "G", 19)])
def test_the_manual_has_every_rule_and_no_markup(rules, letter, last):
    text = " ".join(
        paragraph for chapter in manual.chapters(INTRODUCTIONS[rules].pages) for paragraph in chapter.paragraphs
    )
    assert set(re.findall(rf"\b{letter}(\d+)", text)) >= set(map(str, range(1, last + 1)))
    assert not set(text) & set("*|`[#")


@pytest.mark.parametrize("zoom", [zoom for zoom in ZOOMS if zoom >= 0.5])
def test_rooms_are_picked_at_every_zoom(driver, zoom):
    scenario = Scenario()
    driver.sit_at(scenario)
    driver.frame(2)
    steps = ZOOMS.index(zoom) - ZOOMS.index(driver.scene.stage.camera.zoom)
    for _ in range(abs(steps)):
        driver.scene.handle(Intent(Verb.ZOOM_IN if steps > 0 else Verb.ZOOM_OUT, MOUSE))
    driver.frame(2)
    assert driver.scene.stage.camera.zoom == zoom
    Mouse(driver).choose(room_key((1, 0)))
    assert scenario.where(0) == "a"


def test_rooms_are_picked_while_the_whole_dungeon_is_shown(driver):
    scenario = Scenario()
    driver.sit_at(scenario)
    Keyboard(driver).press("-")
    driver.frame(2)
    assert driver.scene.stage.camera.overview
    Mouse(driver).choose(room_key((1, 0)))
    assert scenario.where(0) == "a"


def test_with_reduced_motion_a_waiting_screen_is_still(driver):
    def frames_differ():
        scenario = Scenario()
        scenario.monster("rat", "a")
        driver.sit_at(scenario)
        driver.frame(5)
        return len({driver.frame(0.3).surface.get_buffer().raw for _ in range(4)}) > 1

    driver.paints = True
    driver.app.change_settings(tips=False)
    assert frames_differ()
    driver.app.change_settings(reduced_motion=True)
    assert not frames_differ()
