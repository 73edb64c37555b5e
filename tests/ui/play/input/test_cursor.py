"""Where the cursor starts, how it moves, and what the buttons say that they will do."""

import pytest

from game.rules.classic.actions import LootRoom
from game.rules.core.actions import AskHelp, EndTurn, Fight, Flee, Go, Invoke, Pass, Play, Unequip
from game.rules.core.refusals import Refusal
from game.rules.quest.actions import CallBoss, Rest, Search
from game.table.questions.card_uses import card_use
from game.table.questions.equipping import BEST_GEAR
from game.table.questions.main_answers import CHOOSE
from game.text.play.decisions import action_text
from game.text.play.refusals import refusal_text
from game.ui.play.overlays.hud.hand import card_key
from game.ui.play.overlays.offers.picker import TAKER
from game.ui.play.world.frame import focused_room, room_key
from tests.door_scenario import ClassicScenario, GridScenario
from tests.scenario import Scenario
from tests.ui.driver import Keyboard, Mouse
from tests.ui.play.test_couch import seat_pads


def press(driver, *buttons):
    for button in buttons:
        Keyboard(driver).press(button)


def column(driver):
    return [spot for spot in driver.focus.spots if spot.group == "buttons"]


def is_reworded(driver, action):
    """Whether its button has words for this occasion, in place of the usual ones."""
    return driver.spot(action).verb == driver.answer(action).label != action_text(action, driver.scene.now.names)


def ended(driver):
    return EndTurn() in [it.action for it in driver.game.record()[1] if it.seat == 0]


# Ending the turn


def test_back_on_the_board_asks_about_what_is_left_and_never_ends_the_turn_alone(driver):
    driver.sit_at(Scenario())
    press(driver, "right", "back")
    assert driver.asks_first(EndTurn())
    assert driver.shows("You have 3 moves left. You could explore a new room.")
    press(driver, "back", "back", "back")
    assert (ended(driver), driver.focus.key) == (False, room_key((0, 0)))
    press(driver, "back", "confirm")
    assert ended(driver)


def test_with_only_walking_left_back_asks_in_the_same_way_and_warns_of_nothing(driver):
    scenario = Scenario(rooms_left=0)
    scenario.hero(0, moves=1)
    driver.sit_at(scenario)
    assert driver.scene.now.destinations
    press(driver, "back")
    assert driver.shows("End the turn?") and not driver.shows("You have 1 move left.")
    press(driver, "confirm")
    assert ended(driver)


def test_confirm_on_ones_own_room_leads_to_end_turn_and_never_to_a_search(driver):
    scenario = Scenario()
    scenario.go("a")
    driver.sit_at(scenario)
    assert Search() in driver.scene.now.legal
    press(driver, "confirm")
    assert driver.focus.key == EndTurn()


def test_the_boss_comes_before_ending_the_turn_even_with_no_moves(driver):
    scenario = Scenario()
    scenario.hero(0, level=10, moves=0)
    driver.sit_at(scenario)
    assert driver.focus.key == CallBoss()
    assert driver.shows("Level 10! Call the Boss")


# The column of buttons


def test_actions_skips_grey_buttons_and_steps_wrap_and_reach_them(driver):
    driver.sit_at(Scenario())
    press(driver, "actions")
    assert driver.focus.key == Search()
    visited = []
    for _ in column(driver):
        press(driver, "actions")
        visited.append(driver.focus.key)
    assert set(visited) == {spot.key for spot in column(driver) if spot.press}
    assert Rest() not in visited

    driver.focus.key = EndTurn()
    for spot in column(driver):
        press(driver, "down")
        assert driver.focus.key == spot.key
    press(driver, "down", "up")
    assert driver.focus.key == EndTurn()


def test_the_way_to_go_on_is_always_in_one_place(driver):
    fight, flight, trouble = Scenario(), Scenario(), ClassicScenario()
    fight.has(0, "warrior")
    fight.give(0, "coin")
    fight.meet("rat")
    flight.hero(0, level=7)
    troll = flight.meet("troll")
    flight.fight(1, 6)
    trouble.open()
    trouble.give(0, "troll")
    places = set()
    for scenario, key in ((Scenario(), EndTurn()), (fight, Fight()), (flight, Flee(troll)), (trouble, LootRoom())):
        driver.sit_at(scenario)
        places.add(tuple(driver.spot(key).rect))
    assert len(places) == 1
    assert [spot.key for spot in column(driver)][-2:] == [CHOOSE, LootRoom()]


def test_undo_moves_no_button_and_is_not_where_actions_starts(driver):
    scenario = Scenario()
    scenario.give(0, "sword")
    driver.sit_at(scenario)
    before = {spot.key: spot.rect for spot in column(driver) if spot.key != BEST_GEAR}
    press(driver, "confirm")
    driver.wait()
    assert {spot.key: spot.rect for spot in column(driver) if spot.key != "undo"} == before
    press(driver, "actions")
    assert driver.spot("undo") and driver.focus.key != "undo"


def test_equip_lists_what_it_will_do(driver):
    scenario = Scenario()
    scenario.give(0, "sword", "boots", "elf", "bow", "staff")
    driver.sit_at(scenario)
    assert driver.focus.key == BEST_GEAR
    for words in ("Equip (+6)", "Play as elf.", "Into the backpack: staff.", "Moves a turn: +1."):
        assert driver.shows(words)
    assert not driver.shows("Strength 1 to 7")  # The button has said so.


def test_gear_that_adds_nothing_does_not_take_the_cursor(driver):
    scenario = Scenario()
    staff = scenario.give(0, "staff")
    driver.sit_at(scenario)
    to_the_backpack = action_text(Unequip(staff), driver.scene.now.names)
    assert (driver.spot(BEST_GEAR).verb, driver.focus.key) == (to_the_backpack, room_key((0, 0)))


def test_a_monster_in_the_hand_that_can_be_beaten_takes_the_cursor(driver):
    for design, wanted in (("rat", CHOOSE), ("troll", LootRoom())):
        scenario = ClassicScenario()
        scenario.hero(0, level=3)
        scenario.open()
        scenario.give(0, design)
        driver.sit_at(scenario)
        assert driver.focus.key == wanted


# Fights


def test_a_hopeless_fight_says_run_away_and_points_at_what_would_win_it(driver):
    def losing(*hand, rival=1):
        scenario = ClassicScenario()
        scenario.hero(0, level=2)
        scenario.hero(1, level=rival)
        scenario.open("orc")
        cards = [scenario.give(0, design) for design in hand]
        driver.sit_at(scenario)
        assert is_reworded(driver, Fight()) and driver.answer(Fight()).icon == "icons/boot"
        return cards

    losing("huge")
    assert driver.focus.key == Fight()
    losing(rival=5)
    assert driver.focus.key == AskHelp
    potion, _huge = losing("potion", "huge")
    assert driver.focus.key == card_key(potion)


def test_a_card_that_only_hurts_is_not_lit_even_when_the_odds_cannot_fall(driver):
    scenario = Scenario()
    huge, potion = scenario.give(0, "huge", "potion")
    scenario.meet("troll")
    driver.sit_at(scenario)
    assert [card_use(driver.scene.now, card).lit for card in (huge, potion)] == [False, True]


def test_a_lone_power_is_named_on_its_button(driver):
    scenario = Scenario()
    scenario.has(0, "halfling")
    scenario.give(0, "coin")
    scenario.meet("rat")
    scenario.roll(2, 3)
    driver.sit_at(scenario)
    Keyboard(driver).show_more(0)
    assert (driver.focus.key, driver.spot(Invoke).verb) == (Invoke, "luck")
    assert is_reworded(driver, Pass())


def test_each_flee_names_its_monster_and_the_retreat_starts_on_an_empty_room(driver):
    scenario = Scenario("E-a-b-c")
    scenario.hero(1, at="c")
    foes = scenario.meet("troll", "hound")
    scenario.monster("orc", "E")
    scenario.fight(1, 6, 6)
    driver.sit_at(scenario)
    assert [driver.spot(Flee(foe)).verb for foe in foes] == ["troll", "hound"]
    scenario.flee(6)
    scenario.flee(6)
    driver.sit_at(scenario)
    assert driver.scene.now.destinations == {(0, 0), (2, 0)}
    assert driver.focus.key == room_key((2, 0))


# Grid's squares


@pytest.mark.parametrize("roll", [1, 2, 3, 4])
def test_steps_jump_between_the_squares_of_a_roll(driver, roll):
    scenario = GridScenario()
    scenario.hero(0, at=(3, 3))
    lit = scenario.reach(roll)
    driver.sit_at(scenario)
    reached = [focused_room(driver.focus)]
    for start in reached:
        for direction in ("up", "down", "left", "right"):
            driver.focus.key = room_key(start)
            press(driver, direction)
            reached += {focused_room(driver.focus)} - {None, *reached}
    assert set(reached) == lit


def test_at_level_ten_the_cursor_starts_nearest_the_exit(driver):
    scenario = GridScenario()
    scenario.hero(0, level=10)
    lit = scenario.reach(2)
    driver.sit_at(scenario)
    distances = {at: scenario.box.plan.distance((4, 4), at) for at in lit}
    assert distances[focused_room(driver.focus)] == min(distances.values()) < max(distances.values())


# Cards


def test_a_card_that_is_pure_gain_takes_one_click_and_one_with_a_price_asks(driver):
    scenario = Scenario()
    scenario.hero(0, gold=500)
    free, dear = scenario.give(0, "level_up", "tuition")
    driver.sit_at(scenario)
    assert driver.shows("+1 level")
    Mouse(driver).choose(card_key(free))
    driver.wait()
    Mouse(driver).choose(card_key(dear))
    assert (scenario.heroes[0].level, driver.focus.key) == (2, Play(dear))


def test_a_cards_menu_gives_the_reason_that_it_cannot_be_played_first_and_keeps_its_top_edge(driver):
    scenario = Scenario()
    scenario.hero(1, at="c")
    potion, wound, _spoiler = scenario.give(1, "potion", "wound", "huge")
    scenario.meet("rat")
    driver.sit_at(scenario, people=(1,))
    Mouse(driver).show_more(1)
    Mouse(driver).choose(card_key(potion))
    top = column(driver)[0].rect.y
    assert driver.shows(refusal_text(Refusal.OUT_OF_REACH, driver.scene.now.view.rules))
    assert not driver.shows(refusal_text(Refusal.IN_A_FIGHT))
    Mouse(driver).back()
    Keyboard(driver).choose(card_key(wound))
    assert column(driver)[0].rect.y == top


def test_the_backpack_lies_after_the_hand_and_no_card_changes_places_when_a_fight_comes(driver):
    scenario = Scenario()
    packed = scenario.has(0, "potion")
    held = scenario.give(0, "coin", "huge", "wound")

    def fan():
        driver.sit_at(scenario)
        return sorted((*held, packed), key=lambda card: driver.spot(card_key(card)).rect.x)

    assert fan() == [*held[::-1], packed]
    scenario.meet("orc")
    assert fan() == [*held[::-1], packed]


@pytest.mark.parametrize("larger", [False, True])
@pytest.mark.parametrize("fighting", [False, True])
def test_the_mouse_reaches_every_card_of_a_large_hand_with_no_paging(driver, fighting, larger):
    scenario = Scenario()
    held = scenario.give(0, *["coin"] * 16, "potion", "wound", "huge", "poison")
    if fighting:
        scenario.meet("orc")
    driver.app.change_settings(larger_text=larger)
    driver.sit_at(scenario)
    assert [card for card in held if Mouse(driver).place_of(card_key(card)) is None] == []


def test_a_big_item_too_many_goes_to_whichever_poorer_hero_is_named(driver):
    scenario = Scenario(players=3)
    spare, _kept = scenario.has(0, "anvil", "anvil")
    driver.sit_at(scenario)
    for key in (TAKER, spare):
        Mouse(driver).choose(key)
    assert spare in scenario.heroes[2].carried


def test_a_class_in_play_is_told_from_its_twin_in_the_hand(driver):
    scenario = Scenario()
    scenario.has(0, "warrior", "elf")
    twin = scenario.give(0, "elf")
    scenario.meet("orc")
    scenario.do(0, Invoke("rage"))
    driver.sit_at(scenario)
    assert driver.focus.key == twin
    assert {"Hand", "Equipped"} <= set(driver.written)


def allies_win(design, *loot):
    scenario = Scenario(mode="coop")
    scenario.hero(0, level=9)
    scenario.has(0, "crown")
    cards = [scenario.on_top(it) for it in loot]
    scenario.meet(design)
    scenario.join(1)
    scenario.fight(6, 6, 1)
    return scenario, cards


def test_allies_share_loot_in_one_press_by_who_gains(driver):
    scenario, (helmet, sword, potion) = allies_win("troll", "helmet", "sword", "potion")
    pad, _other = seat_pads(driver, scenario, (0, 1))
    pad.press("confirm")
    assert helmet in scenario.heroes[1].hand
    assert sword in scenario.heroes[0].hand
    assert potion in scenario.heroes[0].hand + scenario.heroes[1].hand


def test_a_lone_treasure_starts_on_the_ally_who_gains(driver):
    scenario, (helmet,) = allies_win("biter", "helmet")
    driver.sit_at(scenario, people=(0, 1))
    assert driver.tile(1, helmet).chosen and not driver.tile(0, helmet).chosen


def test_back_declines_to_leave_a_monster_behind(driver):
    scenario = GridScenario()
    rat = scenario.give(0, "rat")
    scenario.hero(0, at=(2, 2))
    here = set(scenario.box.plan.zones_of((2, 2)))
    scenario.do(0, Go(next(at for at in sorted(scenario.reach(4)) if not here & set(scenario.box.plan.zones_of(at)))))
    driver.sit_at(scenario)
    assert driver.spot(rat) and driver.focus.key == Pass()
    press(driver, "back")
    assert driver.game.record()[1][-1].action == Pass()
    assert rat in scenario.heroes[0].hand
