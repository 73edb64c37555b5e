"""What a button or a card says before it is pressed."""

import pytest

from game.rules.core.actions import Equip, Invoke, Lay, OnHero, Pick, Play
from game.rules.effects.on_possessions import LoseItem
from game.rules.grid.turn import SettingOut
from game.rules.quest.actions import Search
from game.rules.quest.effects import Teleporting
from game.table.deciders.auto_answers import auto_answer
from game.table.questions.card_answers import answers_on
from game.table.questions.card_uses import card_use
from game.table.questions.equipping import BEST_GEAR
from game.text.play.decisions import question_text
from game.ui.input.intents import Verb
from game.ui.play.overlays.hud.buttons import UNDO
from game.ui.play.overlays.hud.hand import card_key
from game.ui.play.overlays.tabletop import THE_BOARD
from game.ui.play.overlays.teaching import tips
from game.ui.widgets import hints
from tests.kit import box_with, gear, monster
from tests.scenario import Scenario
from tests.table.questions.test_forecasts import seen
from tests.table.questions.test_question import people_at, snapshot
from tests.ui.driver import Mouse, Pad
from tests.ui.play.test_party import sit_with


def test_the_key_for_more_labels_no_other_button(driver, monkeypatch):
    s, drawn = Scenario(), []
    s.hero(0, at="a")
    sit_with(driver, Pad, s)
    glyph = hints.glyph
    monkeypatch.setattr(hints, "glyph", lambda *args, **how: drawn.append(args[2]) or glyph(*args, **how))
    driver.frame()
    assert driver.spot(Search()).press and drawn.count(Verb.ACTIONS) == 1


@pytest.mark.parametrize("idle", [4, 8, 11, 20])
def test_in_a_crowded_hand_the_best_card_keeps_its_forecast(driver, idle):
    s = Scenario()
    designs = ["sword", "helmet", "pike", "pebble", "elf", "warrior", "dwarf", "bow", "crown", "halfling", "rat"]
    s.give(0, *(designs * 2)[:idle])
    potion = s.give(0, "potion")
    s.give(0, "smoke")
    s.meet("troll")
    driver.sit_at(s)
    assert driver.shows(card_use(seen(s), potion).tag)


def test_a_sure_escape_is_tagged_though_the_monster_takes_an_item_of_ones_choice():
    s = Scenario(box=box_with(monster("landlord", 20, on_escape=(LoseItem(),))))
    s.has(0, "sword", "helmet")
    smoke = s.give(0, "smoke")
    s.meet("landlord")
    s.fight(1, 6)
    assert card_use(seen(s), smoke).tag == "Escape"


def test_a_flight_from_two_asks_which_comes_first():
    s = Scenario()
    s.meet("troll", "orc")
    s.fight(1, 6, 6)
    assert question_text(0, seen(s).names) == "Run from which first?"


def test_a_teleport_names_its_rooms_before_it_is_paid_for_and_a_lone_one_is_not_taken_unseen(driver):
    s = Scenario("E-a")
    s.has(0, "dwarf")
    s.hero(0, at="a", level=10)
    payment, _other = s.give(0, "potion"), s.give(0, "smoke")
    s.do(0, Invoke("dig"))
    driver.sit_at(s)
    assert "Explored rooms in reach: " in driver.dialog.summary()
    s.do(0, Pick(payment))
    assert s.game.step == Teleporting(0, ((0, 0),))
    assert auto_answer(s.game, 0, secretive=False) is None and auto_answer(s.game, 0, secretive=True) is None


def test_the_camera_takes_in_every_room_that_a_teleport_can_reach(driver):
    s = Scenario("E-a\n  |\n  b\n  |\n  c\n  |\n  d")
    s.give(0, "shortcut")
    s.play(0, "shortcut")
    driver.sit_at(s)
    driver.frame(2)
    stage = driver.scene.table.layout.stage.inflate(2, 2)
    assert all(stage.contains(driver.scene.stage.area(at)) for at in s.game.step.rooms)


def test_a_worse_hat_is_put_on_from_the_hand_in_one_press_and_is_not_urged_off_again(driver):
    s = Scenario(box=box_with(gear("cosy", 3, slot="head"), gear("foil", 1, slot="head")))
    cosy, foil = s.give(0, "cosy"), s.give(0, "foil")
    s.do(0, Lay(cosy))
    mouse = sit_with(driver, Mouse, s)
    mouse.choose(card_key(foil))
    mouse.choose(Equip(foil))
    driver.wait()
    assert driver.game.world.heroes[0].worn == (foil,)
    assert [it.main for it in driver.scene.prompt.options if it.key == BEST_GEAR] == [False]
    mouse.choose(UNDO)
    driver.wait()
    hero = driver.game.world.heroes[0]
    assert hero.worn == (cosy,) and foil in hero.hand


def test_a_curse_says_on_whom_it_would_be_wasted_and_offers_the_others_first():
    s = Scenario(players=3)
    s.has(2, "warrior")
    curse = s.give(0, "lose_class")
    offered = [(it.key, it.note) for it in answers_on(seen(s), curse)]
    assert offered[:2] == [(Play(curse, OnHero(2)), ""), (Play(curse, OnHero(1)), "No effect")]


def test_a_second_click_on_board_goes_back_to_the_fight(driver):
    s = Scenario()
    s.meet("orc")
    mouse = sit_with(driver, Mouse, s)
    at = mouse.place_of(THE_BOARD)
    for in_view in (False, True):
        mouse.click_at(at)
        driver.frame(1)
        assert driver.scene.table.top.fight.in_view is in_view


def test_no_tip_tells_how_to_move_on_a_turn_without_a_move():
    sitting = people_at(lambda game: isinstance(game.step, SettingOut), rules="grid")
    assert tips._needed(snapshot(sitting, sitting.game.step.seat)) is None
    sitting = people_at(lambda game: isinstance(game.step, SettingOut) and game.step.rolls(game.world), rules="grid")
    assert tips._needed(snapshot(sitting, sitting.game.step.seat)) == "d4"
