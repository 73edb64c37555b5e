"""Whose press it is when several are asked, and what Back does."""

from random import Random

import pygame
import pytest

from game.bots import BOTS
from game.rules.core.actions import AskHelp, Fight, Offer, Pass
from game.rules.core.options import Options
from game.rules.core.turns import Interruption
from game.rules.fight.help import Bids, Hiring
from game.rules.fight.stand import LastChance, Stand
from game.table import start, storage
from game.table.dealing import deal
from game.table.deciders.auto_answers import auto_answer
from game.table.players import seat_players
from game.table.saves.autosave import Autosave
from game.table.sitting import Sitting
from game.text.play.decisions import action_text
from game.ui.input.intents import MOUSE
from game.ui.play.overlays.hud.buttons import MORE
from game.ui.play.overlays.hud.hand import card_key
from tests.scenario import Scenario
from tests.ui.driver import Keyboard, Mouse, Pad
from tests.ui.lobby import lobby_moves as lobby
from tests.ui.play.input.test_cursor import is_reworded
from tests.ui.play.test_couch import a_bots_fight, hand_shown, seat_pads, seconds_until_the_window_shuts


def test_r25_the_banner_calls_on_everyone_and_pads_need_no_button_each(driver):
    seat_pads(driver, a_bots_fight(players=4, armed=(1, 2, 3)), (1, 2, 3))
    assert driver.shows("A to interfere, B to pass") and driver.scene.prompt.question.awaited == (1, 2, 3)
    assert [seat for seat in range(4) if driver.spot(("claim", seat))] == [1]


def test_r25_the_mouse_gets_its_own_cards_when_a_pad_is_asked_too(driver):
    scenario = a_bots_fight()
    driver.title()
    (pad := Pad(driver)).press("down")
    driver.app.device = MOUSE
    driver.sit_at(scenario, people=(1, 2), held={1: lobby.device_of(pad), 2: MOUSE})
    assert (driver.scene.prompt.question.awaited, driver.scene.now.seat) == ((1, 2), 2)
    assert hand_shown(driver) == list(scenario.heroes[2].hand)


def test_r25_the_mouse_gets_them_too_when_the_pad_joins_during_the_window(driver):
    driver.sit_at(a_bots_fight(), people=(1, 2))
    Pad(driver).press("down")
    assert (list(driver.scene.owners.held), driver.scene.now.seat) == ([1], 2)


def test_r25_the_clock_waits_while_a_card_is_read_and_then_starts_afresh(driver):
    scenario = a_bots_fight()
    driver.sit_at(scenario, people=(1,))

    def point_at(key):
        at = [length / driver.app.window.units_a_point for length in driver.spot(key).rect.center]
        pygame.event.post(pygame.Event(pygame.MOUSEMOTION, pos=at, rel=(9, 9), buttons=(0, 0, 0)))

    driver.frame(0.1)
    point_at(card_key(scenario.heroes[1].hand[0]))
    assert seconds_until_the_window_shuts(driver, most=4) is None
    point_at(Pass())
    assert seconds_until_the_window_shuts(driver) == pytest.approx(2.6, abs=0.25)


def test_r25_the_clock_waits_while_a_waiting_player_leafs_through_their_cards(driver):
    _first, second = seat_pads(driver, a_bots_fight(), (1, 2))
    second.press("next_card")
    assert seconds_until_the_window_shuts(driver, most=4) is None


def test_r25_no_clock_runs_after_continue_until_somebody_has_pressed_something():
    game, bot, rng = deal(Options(players=6, length="quick"), 0), BOTS["normal"](), Random(0)
    while not (isinstance(game.step, LastChance) and auto_answer(game, game.waiting[0], secretive=False) is None):
        seat = game.waiting[0]
        game.apply(seat, bot.choose(game.view(seat), game.legal(seat), rng))
    game.world.heroes[game.world.battle.fighter].level = 1
    game.world.state.steps = (LastChance(), *game.world.state.steps[1:])
    played = Sitting(game, seat_players(6, 6), Autosave(storage.autosave_path()))
    resumed = start.resume(storage.autosave_path())
    assert (played.countdown, resumed.countdown) == (2.6, None)
    resumed.act(resumed.people_asked[0], Pass())
    assert resumed.countdown == 2.6


@pytest.mark.parametrize("kind", [Mouse, Keyboard, Pad])
def test_r25_back_still_passes_after_interfere(driver, kind):
    driver.title()
    hand = kind(driver)
    if kind is Pad:
        hand.press("down")
    driver.sit_at(a_bots_fight(armed=(1,)), people=(1,))
    hand.choose(("claim", 1))
    hand.back()
    assert not isinstance(driver.game.step, LastChance)


def test_r25_passing_takes_nobody_elses_claim_or_cursor_away(driver):
    first, second = seat_pads(driver, a_bots_fight(), (1, 2))
    first.press("confirm")
    first.press("actions")
    cursor = driver.focus.key
    second.back()
    driver.wait()
    assert (driver.game.waiting, driver.scene.sitting.clock.claimed_by, driver.focus.key) == ((1,), 1, cursor)


def a_call_for_help(driver):
    scenario = Scenario(players=5)
    scenario.meet("troll")
    scenario.do(0, AskHelp(Offer(gold=100)))
    return seat_pads(driver, scenario, (0, 1, 2, 3, 4))[1:]


def test_r23_a_call_for_help_is_answered_by_all_at_once_even_while_an_answer_is_shown(driver):
    first, second, third, fourth = a_call_for_help(driver)
    assert driver.shows("A to help, X to name a price, B to pass")
    assert driver.scene.prompt.question.awaited == (1, 2, 3, 4)
    assert driver.spot(MORE) is None, "X cannot be for More too"
    fourth.back()
    assert not driver.scene.asking
    third.press("confirm")
    first.back()
    second.press("confirm")
    assert isinstance(driver.game.step, Hiring)
    assert [bid.seat for bid in driver.game.step.bids] == [3, 2]


def test_r23_naming_a_price_is_not_cut_short_by_the_others_answers(driver):
    first, second, third, _fourth = a_call_for_help(driver)
    third.press("actions")
    draft = driver.scene.dialogs.top
    first.back()
    second.press("confirm")
    driver.wait()
    assert isinstance(driver.game.step, Bids)
    assert (driver.game.waiting, driver.scene.now.seat) == ((3, 4), 3)
    assert draft is not None and driver.scene.dialogs.top is draft


def test_the_banner_says_who_spoiled_the_fight_until_the_fighter_plays(driver):
    scenario = Scenario()
    scenario.hero(0, level=8)
    scenario.give(1, "huge")
    potion = scenario.give(0, "potion")
    scenario.meet("rat")
    driver.sit_at(scenario, people=(0, 1))
    commands = driver.scene.commands
    for card in (None, scenario.heroes[1].hand[0], potion):
        commands.act(next(it for it in commands.now.legal if getattr(it, "card", None) == card))
        driver.wait()
        assert driver.shows("Bořek played huge: 100% to 72%") == (card not in (None, potion))


def an_allys_fight(driver, level):
    scenario = Scenario(mode="coop")
    scenario.hero(0, level=level)
    scenario.has(0, "pike", "crown", "armour", "ring")
    potion = scenario.give(1, "potion")
    scenario.meet("troll")
    scenario.join(1)
    assert isinstance(scenario.game.step, Stand)
    return potion, *seat_pads(driver, scenario, (0, 1))


def test_q33_the_fighters_button_says_when_an_ally_gets_a_word_before_the_dice(driver):
    potion, first, _second = an_allys_fight(driver, level=4)
    assert driver.shows("Allies' turn") and driver.shows("then Bořek's")
    first.choose(Fight())
    driver.wait()
    assert hand_shown(driver) == [potion]


@pytest.mark.parametrize("button", ["confirm", "actions"])
def test_q33_an_ally_can_ask_for_a_word_however_good_the_odds(driver, button):
    potion, first, second = an_allys_fight(driver, level=9)
    assert driver.spot(Fight()).verb == action_text(Fight(), driver.scene.now.names)
    second.press(button)
    assert [*driver.scene.sitting.interrupts] == [1] and "Bořek" in driver.message and "Pip" in driver.message
    assert is_reworded(driver, Fight()) and driver.answer(Fight()).icon == "icons/cards"
    first.choose(Fight())
    driver.wait()
    assert hand_shown(driver) == [potion]
    second.back()
    assert [*driver.scene.sitting.interrupts] == []


def test_a_waiting_player_is_told_how_to_butt_in_and_that_it_was_heard(driver):
    _first, second = seat_pads(driver, Scenario(), (0, 1))
    second.press("confirm")
    assert driver.says_not_yours(0, butt_in="X") and "X" in driver.message
    second.press("actions")
    assert driver.game.step == Interruption(1) and "Bořek" in driver.message
