"""The hero sheet: the figure, its slots and its shelves."""

from unittest.mock import patch

import pytest

from game.rules.core import actions as act
from game.ui.paint import art, standees
from game.ui.play.overlays.dialogs.card_grid import MORE_CARDS
from game.ui.play.overlays.sheets.outfit import Belongings
from tests.scenario import Scenario
from tests.ui.driver import Keyboard, Mouse, Pad
from tests.ui.play.overlays import openings


def slots(driver, seat=0):
    outfit = Belongings.of(driver.scene.now, seat)
    return [(slot.kind, slot.card) for slot in (*outfit.left, *outfit.right)]


def cards_shown(driver):
    return [spot.key for spot in driver.focus.spots if spot.group == "cards"]


def test_what_is_equipped_fills_its_slot_and_the_other_slots_stay_empty(driver):
    scenario = Scenario()
    helmet, sword, elf, potion, gloom = scenario.has(0, "helmet", "sword", "elf", "potion", "gloom")
    driver.sit_at(scenario)

    Mouse(driver).choose(("seat", 0))

    worn = [("head", helmet), ("body", None), ("feet", None), ("race", elf)]
    assert slots(driver) == [*worn, ("hand", sword), ("hand", None), ("class", None)]
    assert cards_shown(driver) == [helmet, elf, sword, potion, gloom]
    outfit = Belongings.of(driver.scene.now, 0)
    assert driver.shows(" ".join(slot.label for slot in outfit.left[1:]))


def test_the_hands_are_as_many_as_the_hero_has_and_a_two_handed_item_takes_two(driver):
    scenario = Scenario(players=3)
    pike = scenario.has(0, "pike")
    scenario.has(1, "third_arm")
    scenario.has(2, "sling")
    driver.sit_at(scenario)

    hands = [[slot for slot in slots(driver, seat) if slot[0] in ("hand", "lost")] for seat in range(3)]

    assert hands == [[("hand", pike)] * 2, [("hand", None)] * 3, [("hand", None), ("lost", None)]]


@pytest.mark.parametrize("larger", [False, True])
def test_every_card_that_a_hero_has_is_on_some_page_once(driver, larger):
    driver.app.change_settings(larger_text=larger)
    openings.hero_sheet(driver)
    hero, mouse, seen = driver.game.world.heroes[1], Mouse(driver), set()

    for _page in range(4):
        assert len(set(cards_shown(driver))) == len(cards_shown(driver))
        seen.update(cards_shown(driver))
        mouse.choose(MORE_CARDS)

    assert seen == {*hero.carried, *hero.roles, *hero.curses, *hero.hand, hero.knack}


def test_a_hidden_hand_is_not_on_a_rivals_sheet(driver):
    scenario = Scenario()
    sword = scenario.has(1, "sword")
    scenario.give(1, "wound")
    driver.sit_at(scenario)

    Mouse(driver).choose(("seat", 1))

    assert cards_shown(driver) == [sword]


@pytest.mark.parametrize("kind", [Mouse, Keyboard, Pad])
def test_gear_is_changed_from_the_sheet_and_the_large_figure_wears_it(driver, kind):
    scenario = Scenario()
    helmet, crown = scenario.has(0, "helmet", "crown")
    driver.title()
    hand = kind(driver)
    if kind is not Mouse:
        hand.press("down")
    driver.sit_at(scenario, held={0: driver.app.device})
    hand.choose(("seat", 0))
    assert ("head", crown) in slots(driver)

    hand.choose(helmet)
    hand.choose(act.Equip(helmet))
    driver.wait()
    if driver.dialog is None:
        hand.choose(("seat", 0))

    assert ("head", helmet) in slots(driver) and crown in cards_shown(driver)
    with patch.object(standees, "draw") as figure:
        driver.words_of(driver.dialog)
    assert figure.call_args.kwargs["kit"].gear == (("head", art.card_art(helmet)),)
    assert figure.call_args.args[4] >= 330
