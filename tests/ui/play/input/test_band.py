"""The band on the screen: a cursor for each device, and no press lost or taken for another's."""

from unittest.mock import patch

import pytest

from game.rules.core import events as ev
from game.rules.core.actions import AskHelp, Counter, Fight, Join, Offer, OnDie, OnHero, Play
from game.rules.fight.help import Bids, Hiring
from game.rules.fight.stand import LastChance
from game.table.band.band import BUTTON
from game.table.band.bidding import GOLD
from game.table.band.offerings import HELP
from game.table.band.rehearsal import odds_of
from game.table.table_settings import TableSettings
from game.text.language import percent
from game.ui.input.intents import KEYBOARD, MOUSE
from game.ui.play.overlays.band.cursors import Stop
from game.ui.play.overlays.hud import targets
from game.ui.play.overlays.tabletop import THE_BOARD
from game.ui.play.world.fight.fight_view import DICE
from game.ui.play.world.frame import room_key
from tests.scenario import Scenario
from tests.table.band.test_huddle import a_bad_roll, a_close_fight
from tests.ui.driver import Keyboard, Mouse, Pad
from tests.ui.play.test_couch import a_bots_fight, seat_pads, seconds_until_the_window_shuts


def taken(driver, since=0):
    return [(it.seat, it.action) for it in driver.game.record()[1][since:]]


def together(driver, presses):
    """Each pad presses its button, and all in one frame."""
    names = {"confirm": "A", "back": "B"}
    for down in (True, False):
        for pad, name in presses.items():
            pad._hold(names.get(name, name), down)
        driver.frame()


def with_a_device(driver, kind, scenario, people):
    driver.app.change_settings(tips=False, reduced_motion=True)
    driver.title()
    device = kind(driver)
    if kind is Pad:
        device.press("down")
    driver.sit_at(scenario, people=people, held=dict.fromkeys(people, driver.app.device) if kind is Pad else None)
    driver.frame(0.1)
    return device


def four_with_cards(driver):
    s, *cards = a_close_fight(*[["potion", "spare_die"]] * 4, monster="troll", winded=(1, 2, 3))
    s.hero(0, level=1)
    return s, cards, seat_pads(driver, s, (0, 1, 2, 3))


def test_four_pads_in_one_frame_each_move_their_own_cursor_and_put_their_own_card_forward(driver):
    s, _cards, pads = four_with_cards(driver)
    before = len(taken(driver))
    together(driver, dict(zip(pads, ["right", "confirm", "right", "confirm"], strict=True)))
    together(driver, dict(zip(pads, ["confirm", "right", "confirm", "right"], strict=True)))
    forward = [[tile.chosen for tile in panel.tiles] for panel in driver.band.panels]
    assert forward == [[0, 1], [1, 0], [0, 1], [1, 0]]
    assert [driver.cursor(pad.device) for pad in pads] == [(it.seat, it.tiles[1].key) for it in driver.band.panels]
    assert taken(driver, before) == [] and all(len(hero.hand) == 2 for hero in s.heroes)


def test_the_odds_bar_shows_the_whole_plan_and_the_fighter_rolls_at_those_odds(driver):
    _s, _cards, pads = four_with_cards(driver)
    together(driver, dict.fromkeys(pads, "confirm"))
    odds = odds_of(driver.band.planned)
    driver.frame(0.1)
    assert 0 < odds < 1 and percent(odds) in driver.written
    together(driver, dict.fromkeys(pads, "back"))
    assert driver.cursor(pads[0].device) == (0, BUTTON) and driver.band, "Back alone never rolls"
    before = len(taken(driver))
    pads[0].press("confirm")
    driver.wait()
    assert sorted(seat for seat, action in taken(driver, before) if isinstance(action, Play)) == [0, 1, 2, 3]


def test_the_board_can_be_looked_at_while_the_plan_sends_a_monster_away(driver):
    s = Scenario(mode="coop")
    s.hero(0, level=7)
    s.board.helps = (1,)
    s.threats("twin")
    veto = s.give(1, "veto")
    s.meet("orc")
    _fighter, ally = seat_pads(driver, s, (0, 1))
    ally.choose(Stop(1, veto))
    assert (len(s.state.monsters), len(driver.band.planned.world.state.monsters)) == (2, 1)
    Mouse(driver).choose(THE_BOARD)
    driver.frame(1)
    assert not driver.scene.table.top.is_close and driver.spot(room_key((0, 0)))


def test_a_card_that_is_put_forward_in_the_frame_of_the_roll_goes_in(driver):
    s, potion = a_close_fight([], ["potion"], monster="rat", level=4, winded=(1,))
    fighter, ally = seat_pads(driver, s, (0, 1))
    together(driver, {fighter: "confirm", ally: "confirm"})
    driver.wait()
    assert potion not in s.heroes[1].hand and s.heroes[0].level == 5


def test_a_roll_that_is_held_up_says_by_whom(driver):
    fighter, _ally = seat_pads(driver, a_close_fight([], ["potion"])[0], (0, 1))
    fighter.choose(Stop(0, BUTTON))
    assert driver.scene.now.names.hero(1) in driver.message and driver.band


@pytest.mark.parametrize("kind", [Mouse, Keyboard, Pad])
def test_one_device_plans_for_several_heroes_and_rolls_in_one_press(driver, kind):
    s, potion = a_close_fight([], [], ["potion"], monster="troll")
    device = with_a_device(driver, kind, s, (0, 1, 2))
    device.choose(Stop(1, HELP))
    device.choose(Stop(2, potion))
    device.choose(Stop(0, BUTTON))
    driver.wait()
    assert (1, Join()) in taken(driver) and potion not in s.heroes[2].hand


def test_a_click_on_the_dice_rolls(driver):
    s, _potion = a_close_fight([], ["potion"])
    with_a_device(driver, Mouse, s, (0, 1)).choose((DICE, 0))
    driver.wait()
    assert (0, Fight()) in taken(driver)


def test_the_mouse_cannot_work_a_pads_panel(driver):
    s, potion = a_close_fight([], ["potion"])
    driver.title()
    (pad := Pad(driver)).press("down")
    driver.sit_at(s, people=(0, 1), held={0: MOUSE, 1: pad.device})
    Mouse(driver).choose(Stop(1, potion))
    assert driver.says_not_yours(1) and not driver.tile(1, potion).chosen


def test_a_card_under_a_cursor_shows_its_name_and_once_moved_to_its_rule(driver):
    s, potion = a_close_fight([], ["potion"])
    _fighter, ally = seat_pads(driver, s, (0, 1))
    tile = driver.tile(1, potion)
    assert not driver.shows(tile.about)
    ally.go_to(Stop(1, potion))
    assert driver.shows(tile.name) and driver.shows(tile.about)


def test_a_hint_goes_to_the_card_that_the_usual_bot_would_play(driver):
    s, _sword, potion = a_close_fight(["sword", "potion"], [], winded=(1,))
    keyboard = with_a_device(driver, Keyboard, s, (0, 1))
    keyboard.go_to(Stop(0, BUTTON))
    keyboard.press("/")
    assert driver.cursor(KEYBOARD) == (0, potion) and driver.message


def test_an_ally_with_no_panel_can_ask_for_one(driver):
    s, sword = a_close_fight([], ["sword"], winded=(1,))
    _fighter, ally = seat_pads(driver, s, (0, 1))
    assert driver.band.panel(1) is None
    ally.press("actions")
    assert driver.tile(1, sword).refused and driver.band.awaited == (0,), "to read is not to hold up the roll"


def test_a_die_is_changed_by_dragging_the_card_onto_it(driver):
    s, reroll, _six = a_bad_roll(["reroll", "six"], [])
    mouse = with_a_device(driver, Mouse, s, (0, 1))
    unwanted = driver.tile(0, reroll).action.target.index
    mouse.hold_at(at := mouse.reach(Stop(0, reroll)))
    mouse.point_at(at - (0, 80))
    mouse.point_at(dict(driver.scene.table.band._targets)[OnDie(1 - unwanted)].center)
    mouse.let_go()
    assert driver.tile(0, reroll).chosen and driver.tile(0, reroll).action == Play(reroll, OnDie(1 - unwanted))


def test_r25_every_rival_has_their_cards_and_a_cursor_at_once(driver):
    s = a_bots_fight(players=4, armed=(1, 2, 3), card="gloom")
    pads = seat_pads(driver, s, (1, 2, 3))
    assert [driver.cursor(pad.device) for pad in pads] == [(seat, s.heroes[seat].hand[0]) for seat in (1, 2, 3)]
    assert all(driver.spot(driver.cursor(pad.device)) for pad in pads)


def test_r25_a_press_stops_the_clock_until_that_rival_has_answered(driver):
    first, second = seat_pads(driver, a_bots_fight(card="gloom"), (1, 2))
    together(driver, {first: "confirm", second: "right"})
    second.press("left")
    first.back()
    assert seconds_until_the_window_shuts(driver, most=4) is None
    second.press("confirm")
    assert taken(driver)[-1][0] == 2 and isinstance(taken(driver)[-1][1], Play)


def test_r25_the_clock_starts_afresh_for_the_others_when_the_one_who_stopped_it_passes(driver):
    first, _second = seat_pads(driver, a_bots_fight(card="gloom"), (1, 2))
    driver.frame(1)
    first.press("confirm")
    driver.frame(0.1)
    first.back()
    assert seconds_until_the_window_shuts(driver) == pytest.approx(2.6, abs=0.25)


def test_r25_a_card_that_is_dragged_stops_the_clock_and_is_played_where_it_is_let_go(driver):
    s = a_bots_fight(armed=(1,), card="gloom")
    mouse, (curse,) = with_a_device(driver, Mouse, s, (1,)), s.heroes[1].hand
    mouse.hold_at(mouse.reach(Stop(1, curse)))
    mouse.point_at(driver.scene.table.top.fight.locate(0))
    assert seconds_until_the_window_shuts(driver, most=6) is None
    mouse.let_go()
    assert taken(driver)[-1] == (1, Play(curse, OnHero(0)))


@pytest.mark.parametrize("kind", [Mouse, Keyboard, Pad])
def test_r25_back_passes_for_all_of_a_devices_heroes_also_once_it_has_taken_the_screen(driver, kind):
    device = with_a_device(driver, kind, a_bots_fight(), (1, 2))
    assert seconds_until_the_window_shuts(driver, most=4) is None, "a shared device has no clock"
    device.show_more(2)
    assert (driver.band, driver.scene.now.seat) == (None, 2)
    device.back()
    driver.wait()
    device.back()
    assert not isinstance(driver.game.step, LastChance)


def test_r25_passing_takes_nobody_elses_screen_or_cursor_away(driver):
    first, second = seat_pads(driver, a_bots_fight(), (1, 2))
    first.press("actions")
    first.press("actions")
    cursor = driver.focus.key
    second.back()
    driver.wait()
    assert (driver.game.waiting, driver.scene.sitting.clock.claimed_by, driver.focus.key) == ((1,), 1, cursor)


def test_hidden_hands_look_alike_in_the_band_whatever_they_hold(driver):
    seen = []
    driver.app.change_settings(tips=False)
    for card in ("gloom", "coin"):
        first, _second = seat_pads(driver, a_bots_fight(card=card), (1, 2), TableSettings(hidden_hands=True))
        seen.append((driver.band.panels, driver.written, [spot.key for spot in driver.focus.spots]))
        first.press("confirm")
        assert driver.band is None and driver.warns_to_look_away(1)
    assert seen[0] == seen[1]


def a_call_for_help(driver):
    scenario = Scenario(players=5)
    scenario.meet("troll")
    scenario.do(0, AskHelp(Offer(gold=100)))
    return seat_pads(driver, scenario, (0, 1, 2, 3, 4))[1:]


def test_r23_four_pads_answer_a_call_for_help_in_one_frame(driver):
    first, second, third, fourth = a_call_for_help(driver)
    third.vary(Stop(3, GOLD), -1)
    third.go_to(Stop(3, HELP))
    together(driver, {first: "back", second: "confirm", third: "confirm", fourth: "back"})
    assert isinstance(driver.game.step, Hiring)
    assert {bid.seat: bid.offer.gold for bid in driver.game.step.bids} == {2: 100, 3: 200}


def test_r23_the_band_stays_while_an_answer_is_shown(driver):
    first, second, *_others = a_call_for_help(driver)
    first.back()
    assert not driver.scene.asking and driver.spot(Stop(2, HELP))
    second.press("confirm")
    assert driver.game.waiting == (3, 4)


def test_r23_asking_for_items_is_not_cut_short_by_the_others_passes(driver):
    first, _second, third, _fourth = a_call_for_help(driver)
    third.press("actions")
    third.choose(Counter)
    draft = driver.dialog
    first.back()
    driver.wait()
    assert isinstance(driver.game.step, Bids) and (driver.game.waiting, driver.scene.now.seat) == ((2, 3, 4), 3)
    assert draft is not None and driver.dialog is draft


def test_the_plan_stays_on_the_screen_while_it_is_carried_out(driver):
    s, potion = a_close_fight([], ["potion"])
    mouse, shown = with_a_device(driver, Mouse, s, (0, 1)), set()
    mouse.choose(Stop(1, potion))
    odds = odds_of(driver.band.planned)
    mouse.choose(Stop(0, BUTTON))
    while not ((beat := driver.scene.director.playback.beat) and isinstance(beat.event, ev.DiceRolled)):
        shown.add(driver.scene.director.staged.sums.odds)
        driver.app.advance(0.1)
    assert shown == {odds}


def test_the_trigger_rolls_from_a_card_for_the_fighter_alone(driver):
    s = Scenario(mode="coop")
    s.hero(0, level=3)
    s.board.helps = (1,)
    potion, _theirs = s.give(0, "potion"), s.give(1, "potion")
    s.meet("orc")
    fighter, ally = seat_pads(driver, s, (0, 1))
    fighter.choose(Stop(0, potion))
    ally.press("zoom_in")
    assert taken(driver)[-1][1] != Fight() and driver.cursor(fighter.device) == Stop(0, potion)
    fighter.press("zoom_in")
    driver.wait()
    assert (0, Fight()) in taken(driver) and potion not in s.heroes[0].hand


def test_the_die_that_a_card_would_change_is_ringed_before_the_cursor_moves(driver):
    s = Scenario()
    nudge = s.give(0, "nudge")
    s.meet("orc")
    s.roll(5, 3)
    driver.sit_at(s, people=(0,))
    with patch.object(targets, "areas", wraps=targets.areas) as areas:
        driver.frame()
    assert areas.call_args.args[2] == driver.tile(0, nudge).action.target == OnDie(1)
