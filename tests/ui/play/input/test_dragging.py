"""With a mouse, a card is dragged onto its target, or one is clicked and then the other."""

import pygame
import pytest
from pygame import Vector2

from game.rules.core.actions import Fight, Gift, Lay, OnDie, OnHero, OnMonster, Play
from game.rules.core.refusals import Refusal
from game.text.play.refusals import refusal_text
from game.ui.input.intents import MOUSE
from game.ui.play.overlays.dialogs.card_menu import CardMenu
from game.ui.play.overlays.hud.carried import aim_key
from game.ui.play.overlays.hud.hand import card_key
from game.ui.play.world.fight.fight_view import DICE, foe_key
from game.ui.play.world.frame import room_key
from tests.door_scenario import ClassicScenario, GridScenario
from tests.scenario import HEROES, MONSTERS, Scenario
from tests.ui.driver import Keyboard, Mouse
from tests.ui.play.test_couch import a_bots_fight, seat_pads


def sit(driver, scenario, **how):
    """Sit down with the whole hand in view, and it and the camera at rest."""
    driver.app.change_settings(tips=False, reduced_motion=True)
    driver.sit_at(scenario, **how)
    driver.frame(0.1)
    if driver.band:
        Mouse(driver).show_more(driver.scene.now.seat)
        driver.frame(0.1)
    driver.taken_before = len(driver.game.record()[1])
    return Mouse(driver)


def taken(driver):
    return [it.action for it in driver.game.record()[1][driver.taken_before :]]


def lit(driver):
    return {key for key, allowed in driver.scene.table.carried.spots.items() if allowed}


def drag(mouse, card, to):
    mouse.drag(mouse.reach(card_key(card)), to)


def click_both(mouse, card, to):
    mouse.choose(card_key(card))
    mouse.click_at(to)


def figure(driver, piece):
    table = driver.scene.table
    return (table.top.fight if table.top.fight.in_view else driver.scene.stage).locate(piece) * table.zoom


def a_fight(*hand, foes=("orc",)):
    scenario = Scenario()
    cards = [scenario.give(0, design) for design in hand]
    scenario.meet(*foes)
    return scenario, *cards


either_way = pytest.mark.parametrize("play", [drag, click_both])


@either_way
@pytest.mark.parametrize("larger", [False, True])
@pytest.mark.parametrize("side", [HEROES, MONSTERS])
def test_a_card_goes_to_the_side_that_it_is_put_on(driver, play, side, larger):
    scenario, potion = a_fight("potion")
    driver.app.change_settings(larger_text=larger)
    mouse = sit(driver, scenario)
    play(mouse, potion, figure(driver, 0 if side.heroes else scenario.state.battle.foes[0]))
    assert taken(driver) == [Play(potion, side)]


@either_way
@pytest.mark.parametrize("index", range(3))
def test_a_card_goes_to_the_monster_that_it_is_put_on(driver, play, index):
    scenario, poison = a_fight("poison", foes=("orc", "ghost", "eel"))
    mouse, foe = sit(driver, scenario), scenario.state.battle.foes[index]
    play(mouse, poison, mouse.reach(foe_key(foe)))
    assert taken(driver) == [Play(poison, OnMonster(foe))]


@either_way
@pytest.mark.parametrize("where", ["plate", "pawn"])
@pytest.mark.parametrize("kind", [Scenario, ClassicScenario, GridScenario])
def test_a_curse_goes_to_the_hero_whose_plate_or_pawn_it_is_put_on(driver, play, where, kind):
    scenario = kind(players=3)
    if kind is GridScenario:  # A curse reaches only one's own zone.
        scenario.hero(2, at=scenario.heroes[0].at)
    curse = scenario.give(0, "demote")
    mouse = sit(driver, scenario)
    play(mouse, curse, mouse.reach(("seat", 2)) if where == "plate" else figure(driver, 2))
    assert taken(driver)[0] == Play(curse, OnHero(2))


@either_way
def test_a_card_goes_to_the_die_that_it_is_put_on(driver, play):
    scenario, nudge = a_fight("nudge", foes=("rat",))
    scenario.roll(2, 5)
    mouse = sit(driver, scenario)
    mouse.choose(card_key(nudge))
    ours, theirs = (driver.spot(Play(nudge, OnDie(index))).rect for index in range(2))
    assert figure(driver, 0).x < ours.centerx < theirs.centerx < figure(driver, scenario.state.battle.foes[0]).x
    mouse.back()
    play(mouse, nudge, theirs.center)
    assert taken(driver)[0] == Play(nudge, OnDie(1))


def test_a_card_with_no_target_is_dragged_into_ones_own_room_and_no_other(driver):
    scenario = Scenario()
    card = scenario.give(0, "level_up")
    mouse = sit(driver, scenario)
    drag(mouse, card, mouse.reach(room_key((1, 0))))
    assert taken(driver) == []
    drag(mouse, card, Vector2(driver.spot(room_key((0, 0))).rect.topleft) + Vector2(10))
    assert taken(driver) == [Play(card)]


@pytest.mark.parametrize("seat", [0, 1])
def test_gear_is_dragged_onto_oneself_to_wear_it_and_onto_an_ally_to_give_it(driver, seat):
    scenario = Scenario(mode="coop")
    sword = scenario.give(0, "sword")
    mouse = sit(driver, scenario)
    drag(mouse, sword, mouse.reach(("seat", seat)))
    assert taken(driver) == [Gift(sword, 1) if seat else Lay(sword)]


def test_a_target_with_several_uses_asks_which_and_offers_no_others(driver):
    scenario = Scenario(mode="coop", players=3)
    scenario.hero(1, health=1)
    bandage = scenario.give(0, "bandage")
    mouse = sit(driver, scenario)
    drag(mouse, bandage, mouse.reach(("seat", 1)))
    assert {spot.key for spot in driver.focus.spots} == {Play(bandage, OnHero(1)), Gift(bandage, 1), "back"}
    assert taken(driver) == []


def test_only_the_allowed_targets_are_lit_and_another_says_why_not(driver):
    scenario, poison = a_fight("poison", foes=("orc", "troll"))
    mouse, (orc, troll) = sit(driver, scenario), scenario.state.battle.foes
    mouse.choose(card_key(poison))
    assert lit(driver) == {Play(poison, OnMonster(orc))}
    mouse.choose(aim_key(OnMonster(troll)))
    why = driver.game.why_not(0, Play(poison, OnMonster(troll)))
    assert (taken(driver), driver.message) == ([], refusal_text(why, driver.scene.now.view.rules))


def test_each_side_shows_the_odds_that_the_card_would_leave(driver):
    scenario, potion = a_fight("potion")
    mouse = sit(driver, scenario)
    odds = [driver.scene.now.standing_after(Play(potion, side)).brief for side in (HEROES, MONSTERS)]
    before = [*map(driver.written.count, odds)]
    mouse.choose(card_key(potion))
    assert [*map(driver.written.count, odds)] == [count + 1 for count in before]


def test_a_card_that_has_no_use_now_says_why_when_it_is_dropped(driver):
    scenario = a_bots_fight(armed=(1,), card="potion")
    (potion,) = scenario.heroes[1].hand
    scenario.give(1, "huge")
    mouse = sit(driver, scenario, people=(1,))
    drag(mouse, potion, figure(driver, 0))
    assert driver.message == refusal_text(Refusal.OUT_OF_REACH, driver.scene.now.view.rules)
    assert taken(driver) == []


@either_way
def test_a_card_that_is_put_down_elsewhere_goes_back_and_moves_neither_hero_nor_board(driver, play):
    scenario = Scenario()
    curse = scenario.give(0, "wound")
    mouse, room = sit(driver, scenario), room_key((1, 0))
    before = driver.spot(room).rect
    play(mouse, curse, mouse.reach(room))
    driver.frame(1)
    assert (taken(driver), lit(driver), driver.dialog, driver.spot(room).rect) == ([], set(), None, before)
    mouse.drag(before.center, before.move(200, 0).center)
    driver.frame(1)
    assert driver.spot(room).rect.x > before.x


def test_a_card_that_is_dropped_on_a_button_does_not_press_it_but_a_click_does(driver):
    scenario, potion = a_fight("potion")
    mouse = sit(driver, scenario)
    drag(mouse, potion, mouse.reach(Fight()))
    assert taken(driver) == []
    click_both(mouse, potion, mouse.reach(Fight()))
    assert taken(driver)[0] == Fight()


def test_a_second_click_opens_the_menu_and_a_click_on_another_card_takes_that(driver):
    scenario, potion, poison = a_fight("potion", "poison")
    mouse = sit(driver, scenario)
    for card in (poison, potion):
        mouse.choose(card_key(card))
    assert (lit(driver), driver.dialog) == ({Play(potion, HEROES), Play(potion, MONSTERS)}, None)
    mouse.choose(card_key(potion))
    assert isinstance(driver.dialog, CardMenu) and driver.scene.table.carried.card is None


def test_keys_open_the_menu_at_once(driver):
    scenario, potion = a_fight("potion")
    sit(driver, scenario)
    Keyboard(driver).choose(card_key(potion))
    assert isinstance(driver.dialog, CardMenu)


@pytest.mark.parametrize("kind", [Mouse, Keyboard])
def test_back_puts_the_card_back_and_does_not_pass(driver, kind):
    scenario = a_bots_fight(armed=(1,))
    mouse = sit(driver, scenario, people=(1,))
    mouse.choose(card_key(scenario.heroes[1].hand[0]))
    assert lit(driver)
    kind(driver).back()
    assert (lit(driver), taken(driver)) == (set(), [])


def test_a_drag_that_ends_in_another_window_plays_nothing(driver):
    scenario, potion = a_fight("potion")
    mouse = sit(driver, scenario)
    mouse.hold_at(mouse.reach(card_key(potion)))
    mouse.point_at(figure(driver, 0))
    assert lit(driver)
    pygame.event.post(pygame.Event(pygame.WINDOWFOCUSLOST))
    mouse.point_at(figure(driver, 0) + Vector2(5))
    mouse.let_go()
    assert (lit(driver), taken(driver)) == (set(), [])


def test_the_mouse_cannot_drag_the_cards_of_a_hero_with_a_pad(driver):
    scenario, potion = a_fight("potion")
    driver.app.change_settings(tips=False, reduced_motion=True)
    seat_pads(driver, scenario, (0,))
    driver.scene.commands.give(1, MOUSE)
    driver.wait()
    drag(Mouse(driver), potion, figure(driver, 0))
    assert potion in scenario.heroes[0].hand and not lit(driver)


@pytest.mark.parametrize("side", [0, 1])
def test_a_click_on_the_dice_rolls_them(driver, side):
    mouse = sit(driver, a_fight()[0])
    mouse.choose((DICE, side))
    assert taken(driver)[0] == Fight()
