"""Nothing on the screen tells what a hidden hand holds."""

import pytest

from game.rules.core.actions import Buy, Fight, OnHero, Play
from game.rules.core.events import LootTaken
from game.rules.core.state import Deck
from game.rules.fight.stand import DiceLie, Stand
from game.rules.heroes.hands import Receive, remove
from game.rules.quest.actions import MakeDeal
from game.table import face_up
from game.table.players import seat_players
from game.table.sitting import Sitting
from game.table.table_settings import TableSettings
from game.ui.play.overlays.hud.hand import COVER, card_key
from game.ui.play.playback.director import TURNING_BACK
from game.ui.play.scene import PlayScene
from game.ui.title import TitleScene
from tests.kit import MIRROR_BOX
from tests.rules.quest.test_endings import boss_fight
from tests.scenario import MONSTERS, Scenario
from tests.sweeps import slow_except
from tests.ui.play.test_couch import a_bots_fight, hand_shown, seat_pads, seconds_until_the_window_shuts
from tools.gallery.positions import finds

HIDDEN = TableSettings(hidden_hands=True)


def open_hand(pad):
    pad.choose(COVER)
    pad.choose("unveil")


def with_other_cards(game, seat, shift):
    """The same backs, with faces from the decks."""
    game = game.clone()
    hero, decks, hand = game.world.heroes[seat], game.world.state.decks, []
    for place, card in enumerate(hero.hand):
        name = game.world.card(card).deck
        pile, at = list(decks[name].pile), shift * len(hero.hand) + place
        if at < len(pile):
            card, pile[at] = pile[at], card
        decks[name] = Deck(tuple(pile), decks[name].discards)
        hand.append(card)
    hero.hand = tuple(hand)
    return game


@pytest.mark.parametrize("table", slow_except(["versus", "classic", "grid"], "classic"))
def test_a_closed_hand_looks_the_same_whatever_is_in_it(driver, table):
    driver.app.change_settings(tips=False, reduced_motion=True)
    compared = 0
    for step, game in finds(table).prompts.items():
        seat, count = game.waiting[0], game.options.players
        screens = []
        for other in (game.clone(), *(with_other_cards(game, seat, shift) for shift in range(3))):
            if seat in other.waiting and len(other.legal(seat)) > 0:
                driver.app.show(
                    PlayScene(driver.app, Sitting(other, seat_players(count, count), table_settings=HIDDEN), TitleScene)
                )
                driver.frame()
                screens.append((sorted(driver.written), driver.focus.key, [spot.verb for spot in driver.focus.spots]))
        assert all(screen == screens[0] for screen in screens), step
        compared += len(screens) - 1
    assert compared > 20


def test_buying_a_level_does_not_tell_what_a_closed_hand_is_worth(driver):
    for card in ("crown", "pebble"):
        scenario = Scenario()
        scenario.give(0, card)
        seat_pads(driver, scenario, (0, 1), HIDDEN)
        assert driver.spot(Buy).press


def test_back_hides_the_hand_with_its_hint_and_says_that_all_may_look(driver):
    scenario = Scenario()
    scenario.give(0, "sword")
    first, _second = seat_pads(driver, scenario, (0, 1), HIDDEN)
    first.press("hint")
    first.choose("unveil")
    advice = driver.advice
    assert hand_shown(driver) and driver.message == advice
    first.back()
    assert not hand_shown(driver) and not driver.shows(advice)
    assert driver.says_all_may_look()


def test_a_hand_stays_open_for_sorting_gear_and_shuts_before_anything_is_shown_to_all(driver):
    scenario = Scenario()
    sword, _coin = scenario.give(0, "sword", "coin")
    first, _second = seat_pads(driver, scenario, (0, 1), HIDDEN)
    open_hand(first)
    first.choose(card_key(sword))
    driver.wait()
    assert len(hand_shown(driver)) == 1 and driver.shows("Everyone but Pip, look away")
    driver.scene.commands.act(scenario.to("a"))
    driver.app.draw()
    assert not hand_shown(driver)


def test_a_look_out_of_turn_is_private_and_stops_the_clock(driver):
    scenario = a_bots_fight(card="gloom")
    scenario.give(0, "sword")
    fighter, first, _second = seat_pads(driver, scenario, (0, 1, 2), HIDDEN)
    fighter.press("next_card")
    first.press("confirm")
    assert driver.warns_to_look_away(0)
    fighter.press("confirm")
    assert "Pip" in driver.dialog.title() and driver.shows(driver.dialog.title())
    assert driver.spot(driver.game.world.heroes[0].hand[0])
    assert seconds_until_the_window_shuts(driver, most=4) is None
    fighter.back()
    assert driver.says_all_may_look()
    assert seconds_until_the_window_shuts(driver) == pytest.approx(TURNING_BACK + 2.6, abs=0.25)


def test_nobody_looks_at_their_hand_while_another_is_open(driver):
    first, second = seat_pads(driver, a_bots_fight(), (1, 2), HIDDEN)
    first.press("confirm")
    first.choose("unveil")
    second.press("next_card")
    assert driver.scene.dialogs.top is None
    assert driver.says_not_yours(1, next_in_line=True)


@pytest.mark.parametrize(("card", "step"), [("elf", Stand), ("gloom", Stand), ("sword", Receive), ("helmet", Receive)])
def test_a_card_drawn_out_of_turn_stops_the_table_only_if_its_back_is_a_treasures(driver, card, step):
    scenario = Scenario()
    scenario.meet("rat")
    scenario.give(1, card)
    scenario.hero(1, fresh=1)
    scenario.game.world.push(Receive(1))
    seat_pads(driver, scenario, (0, 1), HIDDEN)
    assert isinstance(driver.game.step, step)


def test_a_stab_takes_four_presses_and_is_shown_once_heads_have_turned(driver):
    first, _second = seat_pads(driver, a_bots_fight(card="gloom"), (1, 2), HIDDEN)
    for button in ("confirm", "confirm", "next_card", "confirm"):
        first.press(button)
    assert isinstance(driver.game.record()[1][-1].action, Play) and not hand_shown(driver)
    shown = driver.scene.director.beats_shown
    driver.frame(TURNING_BACK - 0.3)
    assert driver.scene.director.beats_shown == shown and not driver.shows("look away")
    driver.frame(0.5)
    assert driver.scene.director.beats_shown > shown


def test_whoever_is_told_then_you_gets_the_screen_next(driver):
    first, second = seat_pads(driver, a_bots_fight(), (1, 2), HIDDEN)
    first.press("confirm")
    second.press("confirm")
    assert driver.says_not_yours(1, next_in_line=True)
    first.choose("unveil")
    first.back()
    driver.frame()
    assert driver.game.waiting == (2,) and driver.warns_to_look_away(2)
    assert seconds_until_the_window_shuts(driver, most=6) is None


def test_equip_closes_the_hand(driver):
    scenario = Scenario()
    scenario.give(0, "sword", "gloom")
    first, _second = seat_pads(driver, scenario, (0, 1), HIDDEN)
    open_hand(first)
    first.choose("best_gear")
    assert not hand_shown(driver) and driver.says_all_may_look()


def test_loot_that_all_saw_is_equipped_with_no_look_and_tells_nothing_of_the_rest(driver):
    screens = []
    for secret in ("helmet", "coin"):
        scenario = Scenario()
        sword, kept = scenario.give(0, "sword", secret)
        first, _second = seat_pads(driver, scenario, (0, 1), HIDDEN)
        driver.scene.sitting.face_up = frozenset({sword})
        driver.scene.director.reconsider()
        screens.append(sorted(driver.frame().written))
        first.choose("best_gear")
        assert (driver.game.world.heroes[0].hand, driver.dialog) == ((kept,), None)
    assert screens[0] == screens[1]


def test_loot_is_known_to_all_until_a_card_leaves_the_hand_unseen():
    scenario = Scenario()
    sword, coin = scenario.give(0, "sword", "coin")
    before = scenario.game.clone()
    seen = face_up.following(frozenset(), before, before, [LootTaken(0, sword)])
    assert seen == {sword}
    for lost in (sword, coin):
        after = before.clone()
        remove(after.world.heroes[0], lost)
        assert not face_up.following(seen, before, after, [])


def test_a_level_is_bought_for_coins_with_no_look(driver):
    scenario = Scenario()
    scenario.hero(0, gold=1000)
    crown = scenario.give(0, "crown")
    first, _second = seat_pads(driver, scenario, (0, 1), HIDDEN)
    first.choose(Buy)
    assert driver.spot("buy") and not driver.spot(crown)


@pytest.mark.parametrize(("monster", "asked"), [("orc", True), ("troll", False)])
def test_after_a_losing_roll_only_the_fighter_is_awaited_and_only_if_a_die_could_mend_it(driver, monster, asked):
    scenario = Scenario(players=3)
    scenario.hero(0, level=4)
    for seat in range(3):
        scenario.give(seat, "sword")
    scenario.meet(monster)
    scenario.dice(2, 3)
    first, *rivals = seat_pads(driver, scenario, (0, 1, 2), HIDDEN)
    first.choose(Fight())
    driver.wait()
    for rival in rivals:
        rival.back()
    driver.wait()
    assert isinstance(driver.game.step, DiceLie) == asked
    assert (driver.game.waiting, driver.scene.now.seat) == ((0,), 0)
    assert bool(driver.band and driver.shows(driver.band.panel(0).button.label)) == asked
    if asked:
        assert driver.shows("Got a card that changes a die?")
        first.press("confirm")
        assert driver.dialog is None and not isinstance(driver.game.step, DiceLie)


@pytest.mark.parametrize("design", ["coin", "sword"])
def test_a_sale_asks_the_others_to_look_away_whether_or_not_the_hand_holds_an_item(driver, design):
    s = Scenario(rooms={"a": "pawnshop"})
    s.hero(0, "a")
    s.has(0, "helmet")
    s.give(0, design)
    s.do(0, MakeDeal())
    driver.sit_at(s, people=(0, 1), table_settings=HIDDEN)
    assert driver.warns_to_look_away(0)


@pytest.mark.parametrize("cards", [("gloom",), ("sword",), ("gloom", "sword")])
def test_one_press_too_many_only_closes_a_rivals_hand(driver, cards):
    scenario = a_bots_fight(armed=(2,))
    scenario.give(1, *cards)
    first, _second = seat_pads(driver, scenario, (1, 2), HIDDEN)
    decisions = driver.scene.sitting.decisions
    for _ in range(2):
        first.press("confirm")
    assert hand_shown(driver)
    first.press("confirm")
    assert not hand_shown(driver) and driver.scene.sitting.decisions == decisions


@pytest.mark.parametrize("fighting", [False, True])
def test_one_press_too_many_neither_plays_a_card_nor_rolls_on_ones_own_turn(driver, fighting):
    scenario = Scenario()
    scenario.give(0, "potion", "level_up")
    if fighting:
        scenario.meet("rat")
    first, _second = seat_pads(driver, scenario, (0, 1), HIDDEN)
    open_hand(first)
    first.press("confirm")
    assert not hand_shown(driver) and driver.scene.sitting.decisions == 0


def test_a_rival_who_has_thrown_their_card_at_the_boss_is_marked_and_not_asked_again(driver):
    scenario, _boss = boss_fight(players=3)
    for seat in (1, 2):
        scenario.give(seat, "gloom")
    scenario.play(1, "potion", on=MONSTERS)
    scenario.do(0, Fight())
    _fighter, spent, _other = seat_pads(driver, scenario, (0, 1, 2), HIDDEN)
    assert driver.game.waiting == (2,) and driver.shows("Played") and not driver.band.panel(1).tiles
    for button in ("confirm", "left", "next_card", "back", "back"):
        spent.press(button)
    assert driver.game.waiting == (2,)


def test_a_curse_is_asked_about_in_plain_words_and_taken_with_one_press(driver):
    scenario = Scenario(box=MIRROR_BOX)
    scenario.give(1, "gloom")
    scenario.do(0, Play(scenario.give(0, "wound"), OnHero(1)))
    _first, victim = seat_pads(driver, scenario, (0, 1), HIDDEN)
    assert driver.shows("Got a card that sends a curse back?")
    victim.press("confirm")
    assert driver.dialog is None and driver.game.waiting == (0,)


@pytest.mark.parametrize("wish", [Buy, MakeDeal()])
def test_one_press_too_many_sells_nothing_from_a_hand_that_has_just_opened(driver, wish):
    scenario = Scenario(rooms={"a": "pawnshop"})
    scenario.hero(0, "a", gold=900)
    crown = scenario.give(0, "crown")
    first, _second = seat_pads(driver, scenario, (0, 1), HIDDEN)
    first.choose(wish)
    driver.wait()
    first.choose("unveil")
    assert driver.spot(crown)
    first.press("confirm")
    assert driver.dialog is None and driver.game.world.heroes[0].hand == (crown,)
