"""Several people at one screen."""

import pytest

from game.rules.core.actions import Buy, EndTurn, Fight, Pass
from game.rules.fight.stand import LastChance, Stand
from game.table.table_settings import TableSettings
from game.ui.input.intents import KEYBOARD, MOUSE, Verb
from game.ui.play.overlays.hud.hand import COVER
from game.ui.widgets import hints
from tests.scenario import Scenario
from tests.ui.driver import Keyboard, Mouse, Pad
from tests.ui.lobby import lobby_moves as lobby


def seat_pads(driver, scenario, seats, table_settings=None):
    driver.title()
    pads = {seat: Pad(driver) for seat in seats}
    for pad in pads.values():
        pad.press("down")
    held = {seat: lobby.device_of(pad) for seat, pad in pads.items()}
    driver.app.device = MOUSE
    driver.sit_at(scenario, people=seats, table_settings=table_settings, held=held)
    return list(pads.values())


def a_bots_fight(players=3, level=1, armed=(1, 2), card="wound"):
    scenario = Scenario(players=players)
    scenario.hero(0, level=level)
    for seat in range(1, players):
        scenario.hero(seat, at="c")
    for seat in armed:
        scenario.give(seat, card, *["huge"] * (card == "wound"))  # A wound alone could not spoil the fight.
    scenario.meet("rat")
    scenario.do(0, Fight())
    return scenario


def seconds_until_the_window_shuts(driver, most=20):
    for tenths in range(most * 10):
        if not isinstance(driver.game.step, LastChance):
            return tenths / 10
        driver.frame(0.1)
    return None


def test_r25_one_window_is_shared_and_a_pass_does_not_wind_it_back(driver):
    first, _second = seat_pads(driver, a_bots_fight(), (1, 2))
    for _ in range(15):
        driver.frame(0.1)
    first.back()
    assert driver.game.waiting == (2,)
    assert seconds_until_the_window_shuts(driver) == pytest.approx(1.1, abs=0.25)


def test_r25_all_may_pass_to_end_it_early(driver):
    for pad in reversed(seat_pads(driver, a_bots_fight(), (1, 2))):
        pad.back()
    assert not isinstance(driver.game.step, LastChance)


@pytest.mark.parametrize(("allowed", "lasts"), [(5, pytest.approx(5, abs=0.25)), (None, None)])
def test_r25_the_table_can_lengthen_it_or_wait_for_everyone(driver, allowed, lasts):
    seat_pads(driver, a_bots_fight(), (1, 2), TableSettings(last_chance=allowed))
    assert seconds_until_the_window_shuts(driver, most=7) == lasts


def test_r25_the_clock_ignores_the_speed_of_the_animation(driver):
    driver.app.change_settings(animation_speed=2.0)
    seat_pads(driver, a_bots_fight(), (1, 2))
    assert seconds_until_the_window_shuts(driver) == pytest.approx(2.6, abs=0.25)


def test_r25_a_fight_for_level_ten_has_no_clock_and_waits_for_whoever_has_something_to_play(driver):
    seat_pads(driver, a_bots_fight(level=9, armed=(2,)), (1, 2))
    assert seconds_until_the_window_shuts(driver, most=4) is None
    assert driver.game.waiting == (2,)


@pytest.mark.parametrize("button", ["confirm", "back"])
def test_r25_a_press_that_hurries_neither_claims_nor_passes(driver, button):
    scenario = Scenario(players=3)
    scenario.hero(1, at="c")
    scenario.give(1, "wound")
    scenario.hero(0, level=8)
    scenario.meet("rat")
    driver.title()
    pad = Pad(driver)
    pad.press("down")
    driver.app.show(driver.play_scene(scenario, people=(1,)))
    while not driver.scene.asking:
        pad.press(button)
        driver.frame(0.1)
    pad.press(button)
    assert (driver.scene.sitting.clock.claimed_by, driver.game.waiting) == (None, (1,))


def test_with_hidden_hands_the_window_is_as_long_whatever_is_held(driver):
    lengths = []
    for card in ("wound", "sword"):
        seat_pads(driver, a_bots_fight(card=card), (1, 2), TableSettings(hidden_hands=True))
        assert driver.game.waiting == (1, 2)
        lengths.append(seconds_until_the_window_shuts(driver))
    assert lengths[0] == lengths[1] > 2


def hand_shown(driver):
    return [spot.key[1] for spot in driver.focus.spots if isinstance(spot.key, tuple) and spot.key[0] == "card"]


def test_a_hidden_hand_opens_only_after_the_others_are_told_to_look_away_and_closes_again(driver):
    scenario = Scenario()
    sword, other = scenario.give(0, "sword"), scenario.give(1, "wound")
    first, _second = seat_pads(driver, scenario, (0, 1), TableSettings(hidden_hands=True))
    assert (hand_shown(driver), driver.spot("best_gear")) == ([], None)

    first.choose(COVER)
    assert driver.warns_to_look_away(0)
    first.choose("unveil")
    assert hand_shown(driver) == [sword]
    first.choose(COVER)
    assert hand_shown(driver) == []

    for key in (COVER, "unveil", EndTurn(), "sure"):
        first.choose(key)
    driver.wait()
    assert (driver.scene.now.seat, hand_shown(driver)) == (1, [])
    assert other not in driver.scene.now.open_hands.get(1, ())


def test_peoples_hands_are_open_and_a_rival_bots_is_not(driver):
    scenario = Scenario(players=3)
    cards = scenario.give(1, "wound"), scenario.give(2, "sword")
    driver.sit_at(scenario, people=(0, 1))
    mouse, seen = Mouse(driver), []
    for seat, card in zip((1, 2), cards, strict=True):
        mouse.choose(("seat", seat))
        seen.append(driver.spot(card) is not None)
        mouse.back()
    assert seen == [True, False]


def test_a_waiting_player_leafs_through_their_cards_without_moving_the_cursor(driver):
    scenario = Scenario()
    cards = scenario.give(1, "wound", "sword")
    _first, second = seat_pads(driver, scenario, (0, 1))
    cursor = driver.focus.key
    for expected in map(driver.scene.now.view.card, reversed(cards)):
        second.press("next_card")
        assert driver.shows(expected.name)
    second.press("up")
    second.back()
    assert not driver.scene.table.corners.open and not driver.shows(expected.name)
    assert (driver.focus.key, driver.scene.now.seat, driver.scene.dialogs.top) == (cursor, 0, None)


def test_an_unplugged_pad_stops_the_game_until_a_free_one_takes_its_hero(driver):
    first, second = seat_pads(driver, a_bots_fight(), (1, 2))
    second.pad.unplug()
    assert seconds_until_the_window_shuts(driver, most=4) is None
    assert driver.waits_for_the_pad_of(2)

    first.press("confirm")
    assert driver.waits_for_the_pad_of(2)
    third = Pad(driver)
    third.press("confirm")
    assert driver.scene.dialogs.top is None
    assert driver.scene.owners.held == {1: lobby.device_of(first), 2: lobby.device_of(third)}


def test_a_bot_can_take_an_unplugged_hero(driver):
    first, second = seat_pads(driver, Scenario(), (0, 1))
    first.pad.unplug()
    driver.frame()
    second.choose("bot")
    driver.wait()
    assert driver.scene.sitting.people == (1,)
    assert any(decision.seat == 0 for decision in driver.game.record()[1])


def test_people_drop_in_and_out_and_take_nobody_elses_hero(driver):
    (first,) = seat_pads(driver, Scenario(players=3), (0,))
    newcomer = Pad(driver)
    newcomer.press("confirm")
    for seat in (0, 2):
        newcomer.choose(("player", seat))
    assert driver.scene.owners.held == {0: lobby.device_of(first), 2: lobby.device_of(newcomer)}

    first.press("up")
    first.choose(("player", 0))
    assert driver.scene.sitting.people == (2,)


def test_the_mouse_and_the_keyboard_can_be_two_people(driver):
    driver.sit_at(Scenario(), people=(0, 1), held={0: MOUSE, 1: KEYBOARD})
    Keyboard(driver).press("confirm")
    assert driver.says_not_yours(0, butt_in=hints.key_name(KEYBOARD, Verb.ACTIONS))
    assert driver.scene.sitting.clock.left is not None


def test_a_pad_rumbles_for_its_own_decision_and_its_own_wound(driver, monkeypatch):
    rumbles = []
    monkeypatch.setattr(driver.app, "rumble", lambda device, kind: rumbles.append((device, kind)))
    scenario = Scenario()
    scenario.hero(1, at="c")
    scenario.meet("rat")
    scenario.dice(1, 6)
    first, _second = seat_pads(driver, scenario, (0, 1))
    first.choose(Fight())
    driver.wait()
    assert rumbles == [(lobby.device_of(first), "decision"), (lobby.device_of(first), "hit")]


def test_ending_a_turn_with_moves_left_asks_first(driver):
    driver.sit_at(Scenario())
    keyboard = Keyboard(driver)
    keyboard.choose(EndTurn())
    assert driver.asks_first(EndTurn())
    keyboard.back()
    assert driver.scene.sitting.decisions == 0


def test_selling_gear_in_use_asks_first(driver):
    scenario = Scenario()
    scenario.hero(0, gold=900)
    sword = scenario.has(0, "sword")
    driver.sit_at(scenario)
    mouse = Mouse(driver)
    mouse.choose(Buy)
    if sword not in driver.dialog.action().items:
        mouse.choose(sword)
    mouse.choose("buy")
    assert driver.spot("sure") and "sword" in " ".join(driver.words_of(driver.dialog))
    assert driver.scene.sitting.decisions == 0
    mouse.choose("sure")
    assert scenario.heroes[0].level == 2


def test_a_step_with_one_option_plays_itself_but_a_roll_does_not(driver):
    scenario = Scenario()
    scenario.hero(1, at="c")
    scenario.meet("rat")
    driver.sit_at(scenario, people=(0, 1))
    assert isinstance(driver.game.step, Stand)
    before = len(driver.game.record()[1])
    Mouse(driver).choose(Fight())
    driver.wait()
    assert (1, Pass()) in [(it.seat, it.action) for it in driver.game.record()[1][before:]]
