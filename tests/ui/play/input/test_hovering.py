"""The mouse is told what an icon means when it rests on it."""

import pytest
from pygame import Vector2

from game.rules.quest.actions import Search
from game.text.cards.faces import rules_text
from game.ui.play.overlays.hud.hand import card_key
from game.ui.play.world.fight.fight_view import DICE, SUMS, foe_key
from game.ui.play.world.frame import room_key
from tests.scenario import Scenario
from tests.ui.driver import Keyboard, Mouse
from tests.ui.play.input.test_dragging import a_fight, sit


def note_at(driver, at):
    Mouse(driver).point_at(at)
    assert not driver.scene.table.hover.words, "the mouse is only passing"
    driver.frame(0.5)
    words = driver.scene.table.hover.words
    assert not words or driver.shows(words)
    return words


@pytest.mark.parametrize("larger", [False, True])
def test_each_counter_of_a_plate_has_its_own_note_until_a_key_is_pressed(driver, larger):
    driver.app.change_settings(larger_text=larger)
    sit(driver, Scenario())
    table = driver.scene.table
    counters = [rect for rect, words in driver.focus.notes if words and table.layout.seat(0).collidepoint(rect.center)]
    notes = {note_at(driver, Vector2(rect.center) * table.zoom) for rect in counters}
    assert len(notes - {""}) == len(counters) >= 5
    Keyboard(driver).press("right")
    driver.frame(0.5)
    assert not table.hover.words


def test_each_kind_of_door_has_its_own_note_and_a_passage_has_none(driver):
    sit(driver, Scenario("  a\n  L\nb+EHc\n  |\n  d"))

    def between(room):
        return driver.spot(room_key((0, 0))).rect.union(driver.spot(room_key(room)).rect).center

    passage, *doors = (note_at(driver, between(room)) for room in ((0, 1), (0, -1), (-1, 0), (1, 0)))
    assert passage == "" and len(set(doors) - {""}) == 3


def test_the_cost_of_a_route_and_of_a_button_are_explained(driver):
    scenario = Scenario("E-a-b-c")
    scenario.hero(0, at="a")
    sit(driver, scenario)
    room, button = driver.spot(room_key((2, 0))).rect, driver.spot(Search()).rect
    assert "1" in note_at(driver, (room.x + room.width * 0.2, room.bottom - 36))
    assert note_at(driver, (button.right - 40, button.centery)) and not note_at(driver, button.center)


def test_a_fights_dice_odds_and_monster_are_explained(driver):
    scenario, *_cards = a_fight()
    mouse = sit(driver, scenario)
    notes = [note_at(driver, mouse.reach(key)) for key in ((DICE, 0), SUMS, foe_key(scenario.state.battle.foes[0]))]
    assert len(set(notes) - {""}) == 3 and "orc" in notes[2]


def test_a_card_from_the_backpack_is_marked_and_the_mark_explained(driver):
    scenario = Scenario()
    packed, held = scenario.has(0, "potion"), scenario.give(0, "coin")
    sit(driver, scenario)
    corners = [driver.spot(card_key(card)).rect.topleft + Vector2(12, 6) for card in (packed, held)]
    assert [bool(note_at(driver, at)) for at in corners] == [True, False]


def test_every_curse_has_a_badge_and_its_note_gives_the_rules(driver):
    scenario = Scenario()
    curses = scenario.has(0, "gloom", "sling")
    sit(driver, scenario)
    rules = [rules_text(driver.scene.now.design(card)) for card in curses]
    badges = [rect for rect, words in driver.focus.notes if rules[0] in words]
    assert len(badges) == 2 and not badges[0].colliderect(badges[1])
    assert all(words in note_at(driver, badges[1].center) for words in rules)
