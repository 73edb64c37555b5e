"""Knacks, opening gear, loot and the hand limit are each settled in one step, by all concerned at once."""

import pygame
import pytest
from msgspec.structs import replace

from game.rules.core.actions import EndTurn, Gift, Give
from game.rules.core.turns import Outfit
from game.rules.fight.loot import DivideLoot
from game.rules.game import Game
from game.rules.heroes.charity import Charity
from game.rules.heroes.hands import Receive
from game.rules.quest.actions import Search
from game.rules.quest.turn import Turn
from game.table.band.band import BUTTON, HIDDEN
from game.table.band.dressing import Dressing
from game.table.band.hand_limit import BACK_TO_THE_TURN
from game.table.players import seat_players
from game.table.questions.equipping import BEST_GEAR
from game.table.questions.for_an_ally import CHIP_IN, GOOD_TURN
from game.table.questions.main_answers import CHOOSE
from game.table.sitting import Sitting
from game.table.table_settings import TableSettings
from game.text.language import signed
from game.ui.play.overlays.band.cursors import Stop
from tests.kit import box_with, gear
from tests.scenario import Scenario, deal
from tests.ui.driver import Keyboard, Mouse, Pad
from tests.ui.performer import perform
from tests.ui.play.test_couch import seat_pads
from tests.ui.play.test_party import sit_with

HIDDEN_HANDS = TableSettings(hidden_hands=True)
DEVICES = pytest.mark.parametrize("kind", [Mouse, Keyboard, Pad])


def at_once(driver, pads):
    """All press A in the same frame."""
    for down in (True, False):
        for pad in pads:
            pad.pad.button(pygame.CONTROLLER_BUTTON_A, down)
        driver.app.advance(0)
    driver.wait()


def ticked(driver, seat):
    return {tile.key for tile in driver.band.panel(seat).tiles if tile.chosen}


# Knacks


def at_the_knacks(driver, players, people):
    driver.title()
    pads = {seat: Pad(driver) for seat in people}
    for pad in pads.values():
        pad.press("down")
    cast = tuple(replace(it, bot=None) if seat in people else it for seat, it in enumerate(seat_players(players, 0)))
    driver.sit(Sitting(deal(players, mode="coop"), cast), held={seat: pad.device for seat, pad in pads.items()})
    return list(pads.values())


def knacks(driver):
    return [hero.knack for hero in driver.game.world.heroes]


def test_four_pads_take_four_knacks_in_one_frame_each_with_its_rule_in_view(driver):
    pads = at_the_knacks(driver, 4, range(4))
    under = [driver.tile(*driver.cursor(pad.device)) for pad in pads]
    assert all(driver.shows(tile.name) and driver.shows(tile.about) for tile in under)
    at_once(driver, pads)
    assert knacks(driver) == [tile.card for tile in under]


def test_the_first_to_press_gets_a_knack_whatever_their_seat(driver):
    first, second = at_the_knacks(driver, 2, (0, 1))
    second.choose(Stop(1, "stamina#1"))
    first.choose(Stop(0, "stamina#1"))
    assert driver.message == driver.tile(0, "stamina#1").refused
    first.choose(Stop(0, "peek#1"))
    driver.wait()
    assert knacks(driver) == ["peek#1", "stamina#1"]


def test_a_bot_between_two_people_takes_no_knack_that_was_promised(driver):
    first, last = at_the_knacks(driver, 3, (0, 2))
    assert driver.band.awaited == (0,)
    at_once(driver, [first])
    wanted = driver.cursor(last.device).key
    at_once(driver, [last])
    assert knacks(driver)[2] == wanted and len(set(knacks(driver))) == 3


# The opening


class Opening(Scenario):
    def give(self, seat, *designs):
        self.heroes[seat].fresh += len(designs)
        return super().give(seat, *designs)


def an_opening(players=2, **options):
    s = Opening(players=players, **options)
    s.state.turn_open = False
    s.world.push(Outfit())
    s.game = Game(s.world)
    return s


def test_all_are_dressed_by_one_press_each_to_the_strength_that_was_shown(driver):
    s = an_opening(4)
    outfits = [s.give(seat, design, role) for seat, design, role in ((0, "sword", "elf"), (1, "pike", "dwarf"))]
    outfits += [(s.give(2, "sword"),), (s.give(3, "wizard"),)]
    pads = seat_pads(driver, s, range(4))
    assert [ticked(driver, seat) for seat in range(4)] == [*map(set, outfits)]
    tag, before = driver.tile(0, outfits[0][0]).tag, s.view.strength(0)
    at_once(driver, pads)
    assert [{*hero.worn, *hero.roles} for hero in s.heroes] == [*map(set, outfits)]
    assert isinstance(driver.game.step, Turn) and tag == signed(s.view.strength(0) - before)


def test_whoever_is_ready_leaves_the_others_choice_as_it_was(driver):
    s = an_opening()
    sword, _pike = s.give(0, "sword"), s.give(1, "pike")
    slow, quick = seat_pads(driver, s, (0, 1))
    slow.choose(Stop(0, sword))
    at_once(driver, [quick])
    assert driver.cursor(slow.device) == Stop(0, sword) and not ticked(driver, 0)
    slow.back()
    assert s.heroes[0].hand == (sword,) and isinstance(driver.game.step, Turn)


@DEVICES
def test_the_other_race_takes_the_place_of_the_ticked_one_and_nothing_is_thrown_away(driver, kind):
    s = an_opening()
    races, sword = set(s.give(0, "elf", "dwarf")), s.give(1, "sword")
    device = sit_with(driver, kind, s)
    (other,) = races - ticked(driver, 0)
    device.choose(Stop(0, other))
    device.choose(Stop(0, BUTTON))
    assert (s.heroes[0].roles, set(s.heroes[0].hand), s.heroes[1].worn) == ((other,), races - {other}, (sword,))


def test_a_hidden_opening_looks_the_same_whatever_is_held(driver):
    def panels(*designs):
        s = an_opening()
        s.give(0, designs[0])
        s.give(1, designs[1])
        driver.sit_at(s, people=(0, 1), table_settings=HIDDEN_HANDS)
        return driver.band.panels, driver.written

    assert panels("sword", "elf") == panels("level_up", "wound")


def test_one_hidden_hand_is_opened_at_a_time_and_closes_when_its_owner_is_ready(driver):
    s = an_opening()
    sword, pike = s.give(0, "sword"), s.give(1, "pike")
    first, second = seat_pads(driver, s, (0, 1), HIDDEN_HANDS)
    second.choose(Stop(1, HIDDEN))
    assert driver.warns_to_look_away(1)
    second.choose("unveil")
    first.choose(Stop(0, HIDDEN))
    assert ticked(driver, 1) == {pike} and not driver.tile(0, sword) and driver.says_not_yours(1, next_in_line=True)
    at_once(driver, [second])
    assert not driver.scene.director.unveiled and not driver.tile(0, sword)
    first.back()
    assert (s.heroes[0].worn, s.heroes[1].worn) == ((sword,), (pike,))


# Loot


def loot(*designs, players=2):
    s = Scenario(mode="coop", players=players)
    for seat in range(1, players):
        s.hero(seat, "c")
    return s, lambda: _lay_out(s, designs, players)


def _lay_out(s, designs, players):
    cards = s.give(0, *designs, "coin")[:-1]
    s.heroes[0].hand, s.state.face_up = (), cards
    s.world.push(DivideLoot(cards, tuple(range(players))), *map(Receive, range(1, players)))
    s.game = Game(s.world)
    return cards


def test_one_press_shares_loot_and_everyone_wears_what_is_better(driver):
    s, lay_out = loot("sword", "pike", "potion")
    sword, pike, _potion = lay_out()
    fighter, _ally = seat_pads(driver, s, (0, 1))
    shares, before = [ticked(driver, seat) for seat in (0, 1)], s.view.strength(1)
    (theirs,) = shares[1] & {sword, pike}
    tag = driver.tile(1, theirs).tag
    at_once(driver, [fighter])
    assert [set(hero.worn) for hero in s.heroes] == [share & {sword, pike} for share in shares]
    assert driver.game.step == Turn(0) and not driver.band and tag == signed(s.view.strength(1) - before)


def test_a_helpers_only_new_card_takes_the_place_of_what_they_wore(driver):
    s, lay_out = loot("pike")
    s.has(0, "pike")
    old = s.has(1, "sword")
    (pike,) = lay_out()
    at_once(driver, seat_pads(driver, s, (0, 1))[:1])
    assert (s.heroes[1].worn, set(s.heroes[1].carried)) == ((pike,), {old, pike})


def test_an_ally_claims_a_card_and_the_fighter_waits_for_their_word(driver):
    s, lay_out = loot("sword")
    (sword,) = lay_out()
    fighter, ally = seat_pads(driver, s, (0, 1))
    assert driver.tile(1, sword).holder == 0
    ally.choose(Stop(1, sword))
    fighter.press("confirm")
    assert isinstance(driver.game.step, DivideLoot) and driver.tile(0, sword).holder == 1
    ally.back()
    at_once(driver, [fighter])
    assert s.heroes[1].worn == (sword,)


@DEVICES
def test_a_card_can_be_sent_to_any_sharer_even_a_bot(driver, kind):
    s, lay_out = loot("sword", players=3)
    (sword,) = lay_out()
    device = sit_with(driver, kind, s, people=(0,))
    device.vary(Stop(0, sword), -1)
    assert driver.tile(0, sword).action == Give(sword, 2)
    device.choose(Stop(0, BUTTON))
    driver.wait()
    assert s.heroes[2].worn == (sword,)


@pytest.mark.parametrize("taker", [0, 1, 2])
def test_a_card_is_dragged_to_whoever_is_to_have_it(driver, taker):
    s, lay_out = loot("sword", players=3)
    (sword,) = lay_out()
    mouse = sit_with(driver, Mouse, s, people=(0,))
    mouse.drag(mouse.reach(Stop(0, sword)), mouse.reach(("seat", taker)))
    assert driver.tile(0, sword).action == Give(sword, taker)


def test_a_person_has_a_say_in_a_bots_loot(driver):
    s, lay_out = loot("sword")
    (sword,) = lay_out()
    (ally,) = seat_pads(driver, s, (1,))
    ally.choose(Stop(1, sword))
    ally.back()
    driver.wait()
    assert s.heroes[1].worn == (sword,)


@pytest.mark.parametrize("mode", ["coop", "versus"])
def test_found_gear_is_put_on_for_an_ally_and_left_to_a_rival(driver, mode):
    s = Scenario(mode=mode)
    s.hero(0, "a")
    sword = s.on_top("sword")
    s.dice(5)
    sit_with(driver, Pad, s).choose(Search())
    driver.wait()
    assert (s.heroes[0].worn, bool(driver.spot(BEST_GEAR))) == (((sword,), False) if mode == "coop" else ((), True))


# The hand limit


def too_many(*designs, players=2):
    """A hero who is ahead, and holds these as well as five cards that are worth keeping."""
    s = Scenario(players=players)
    s.hero(0, level=3)
    kept = s.give(0, "wound", "tax", "gloom", "limp", "hex")
    return s, kept, s.give(0, *designs)


def test_one_press_packs_what_fits_and_gives_the_rest(driver):
    s, kept, (potion, elf, wizard) = too_many("potion", "elf", "wizard")
    pad = sit_with(driver, Pad, s, people=(0,))
    pad.choose(EndTurn())
    pad.choose("sure")
    driver.wait()
    pad.press("confirm")
    assert (s.heroes[0].hand, s.heroes[0].carried) == (kept, (potion,)) and {elf, wizard} <= set(s.heroes[1].hand)


@DEVICES
def test_one_press_on_another_card_gives_that_instead(driver, kind):
    s, kept, elf = too_many("elf")
    s.end_turn()
    device = sit_with(driver, kind, s, people=(0,))
    device.choose(Stop(0, kept[0]))
    device.choose(Stop(0, BUTTON))
    assert elf in s.heroes[0].hand and kept[0] in s.heroes[1].hand


def test_too_few_ticks_are_refused_and_back_gives_nothing_away(driver):
    s, _kept, (elf, _wizard) = too_many("elf", "wizard")
    s.end_turn()
    pad = sit_with(driver, Pad, s, people=(0,))
    pad.back()
    pad.choose(Stop(0, elf))
    pad.choose(Stop(0, BUTTON))
    assert driver.message and len(s.heroes[0].hand) == 7


def test_the_split_stays_even_when_a_taker_is_changed_and_both_takers_are_asked_at_once(driver):
    s, _kept, (elf, wizard) = too_many("elf", "wizard", players=3)
    s.end_turn()
    giver, first, second = seat_pads(driver, s, range(3))
    was = driver.tile(0, elf).holder
    giver.vary(Stop(0, elf))
    assert (driver.tile(0, elf).holder, driver.tile(0, wizard).holder) == (3 - was, was)
    giver.choose(Stop(0, BUTTON))
    driver.wait()
    assert isinstance(driver.band, Dressing) and set(driver.band.awaited) == {1, 2}
    waits = {1: first, 2: second}
    for seat in sorted(waits, key=driver.game.waiting.__contains__):  # Whom the rules ask last answers first.
        at_once(driver, [waits[seat]])
    assert (s.heroes[3 - was].roles, s.heroes[was].roles) == ((elf,), (wizard,))


def test_a_card_that_a_receiver_passes_on_brings_its_taker_into_the_band(driver):
    s = Scenario(mode="coop", players=4)
    elf, _wizard = s.give(1, "elf"), s.give(2, "wizard")
    s.heroes[1].fresh = s.heroes[2].fresh = 1
    s.world.push(Receive(1), Receive(2))
    s.game = Game(s.world)
    perform(driver, sit_with(driver, Pad, s, people=range(4)), Gift(elf, 3), 1)
    driver.wait()
    assert set(driver.band.awaited) == {2, 3}


@DEVICES
def test_there_is_a_way_back_to_the_turn(driver, kind):
    s, _kept, _elf = too_many("elf")
    device = sit_with(driver, kind, s, people=(0,))
    device.choose(EndTurn())
    device.choose("sure")
    driver.wait()
    device.choose(Stop(0, BACK_TO_THE_TURN))
    driver.wait()
    assert driver.game.step == Turn(0) and len(driver.game.world.heroes[0].hand) == 6


def test_the_whole_hand_can_be_had_and_put_away_again(driver):
    s, _kept, _elf = too_many("elf")
    s.end_turn()
    pad = sit_with(driver, Pad, s, people=(0,))
    pad.show_more(0)
    assert not (driver.band or driver.dialog)
    pad.choose(CHOOSE)
    assert driver.band and isinstance(driver.game.step, Charity)


def test_a_hidden_hand_shows_no_card_at_the_limit_until_it_is_opened(driver):
    s, _kept, elf = too_many("elf")
    s.end_turn()
    pad, _other = seat_pads(driver, s, (0, 1), HIDDEN_HANDS)
    assert [tile.key for tile in driver.band.panel(0).tiles] == [HIDDEN]
    pad.press("confirm")
    pad.choose("unveil")
    assert ticked(driver, 0) == {elf}
    pad.press("confirm")
    assert elf in s.heroes[0].hand
    pad.back()
    assert not driver.tile(0, elf)


# Good turns


def test_a_spare_that_suits_an_ally_is_handed_over_by_one_press_and_worn(driver):
    s = Scenario(mode="coop")
    spare, _better = s.has(0, "sword", "pike")
    pad, _ally = seat_pads(driver, s, (0, 1))
    assert driver.focus.key != GOOD_TURN
    pad.choose(GOOD_TURN)
    driver.wait()
    assert s.heroes[1].worn == (spare,) and driver.game.step == Turn(0) and not driver.spot(GOOD_TURN)


@pytest.mark.parametrize(("theirs", "offered"), [("armour", True), ("anvil", False)])
def test_a_big_item_is_offered_only_to_an_ally_who_can_carry_it(driver, theirs, offered):
    s = Scenario(mode="coop", box=box_with(gear("log", 2, slot="head", big=True)))
    s.has(0, "log", "crown")
    s.has(1, theirs)
    seat_pads(driver, s, (0, 1))
    assert bool(driver.spot(GOOD_TURN)) == offered


def test_chipping_in_asks_the_giver_once_and_the_ally_not_at_all(driver):
    s = Scenario(mode="coop")
    s.hero(0, level=8, gold=700)
    s.hero(1, level=7)
    pad, _ally = seat_pads(driver, s, (0, 1))
    assert driver.focus.key != CHIP_IN
    pad.choose(CHIP_IN)
    pad.choose("sure")
    driver.wait()
    assert [hero.gold for hero in s.heroes] == [0, 1000] and driver.game.step == Turn(0)
