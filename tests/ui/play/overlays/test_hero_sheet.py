"""The hero sheet: the figure, its slots and its shelves."""

from unittest.mock import patch

import pytest

from game.rules.core import actions as act
from game.text.cards.faces import badge_text
from game.ui.paint import art, standees
from game.ui.play.overlays.dialogs.card_grid import MORE_CARDS
from game.ui.play.overlays.dialogs.card_menu import CardMenu
from game.ui.play.overlays.sheets.outfit import Belongings
from tests.kit import box_with, gear, mod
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


def test_the_badges_and_the_level_add_up_to_the_strength_whatever_is_printed(driver):
    scenario = Scenario(box=box_with(gear("moustache", 1, mod("strength", 2, hero="elf"))))
    scenario.hero(0, level=4)
    scenario.has(0, "sword", "gloom", "elf", "moustache")
    driver.sit_at(scenario)
    now = driver.scene.now
    hero = now.view.heroes[0]
    cards = [*now.view.in_use(0), *hero.roles, *hero.curses]
    assert any(now.badge(card) != badge_text(now.design(card)) for card in cards)
    assert (
        hero.level + sum(int((now.badge(card) or "0").replace("\N{MINUS SIGN}", "-")) for card in cards)
        == now.strengths[0]
    )


def test_an_item_that_cannot_be_equipped_says_why(driver):
    scenario = Scenario()
    scenario.has(0, "sling")
    pike = scenario.give(0, "pike")
    driver.sit_at(scenario)
    driver.scene.dialogs.show(CardMenu(driver.scene.answering, pike))
    driver.frame()
    assert driver.shows("You cannot equip it. You have too few hands to hold it.")


@pytest.mark.parametrize(("owned", "too_many"), [(("anvil", "anvil"), True), (("dwarf", "anvil", "anvil"), False)])
def test_a_big_item_too_many_is_said_to_last_until_the_fight_is_over(driver, owned, too_many):
    scenario = Scenario()
    scenario.meet("rat")
    scenario.has(0, *owned)
    driver.sit_at(scenario)
    Mouse(driver).choose(("seat", 0))
    assert bool(driver.shows("Too many Big items.")) == too_many
