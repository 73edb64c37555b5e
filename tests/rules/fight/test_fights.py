"""Strength, interference, kills and flight (R22, R24 to R29)."""

from fractions import Fraction
from itertools import product

import pytest

from game import Refusal
from game.rules.core.actions import Buy, Fight, Flee, Pass, Play
from game.rules.core.events import DiceRolled, FightSettled, FleeRolled, LootShown
from game.rules.fight.stakes import is_decisive
from game.rules.fight.tally import chance
from tests.door_scenario import ClassicScenario
from tests.kit import box_with, gear, mod
from tests.scenario import HEROES, MONSTERS, Scenario, names


def test_r22_strengths_are_levels_plus_bonuses():
    s = Scenario()
    s.hero(0, level=3)
    s.hero(1, level=2)
    s.has(0, "sword")
    s.has(1, "ring")
    s.meet("orc", "troll")
    assert s.strengths == (5, 14)
    s.hire(1)
    assert s.strengths == (8, 14)


@pytest.mark.parametrize(("level", "won"), [(3, False), (4, False), (5, True)])
def test_r22_heroes_win_only_if_strictly_stronger(level, won):
    s = Scenario()
    s.hero(0, level=level)
    s.meet("orc")
    s.fight(2, 2)
    assert s.last(FightSettled) == FightSettled(0, (), level + 2, 6, won, boss=False)


@pytest.mark.parametrize(("elves", "strength"), [((), 4), ((0,), 7), ((1,), 7), ((0, 1), 7)])
def test_r22_a_bonus_against_a_race_counts_once_if_any_hero_has_it(elves, strength):
    s = Scenario()
    for seat in elves:
        s.has(seat, "elf")
    s.meet("elf_hater")
    s.hire(1)
    assert s.strengths == (2, strength)


def test_r22_a_monsters_effects_touch_the_helper_too():
    s = Scenario()
    s.meet("stinker")
    s.hire(1)
    assert s.strengths == (0, 4)


def test_r22_the_helpers_abilities_count():
    s = Scenario()
    s.has(1, "cleric", "two_classes", "warrior")
    s.meet("ghost")
    s.hire(1)
    s.fight(1, 1, 3)
    assert s.last(FightSettled) == FightSettled(0, (1,), 7, 7, won=True, boss=False)


@pytest.mark.parametrize(("room", "strength"), [("plain", 4), ("pond", 7)])
def test_r22_a_bonus_may_hang_on_the_room(room, strength):
    s = Scenario(rooms={"a": room})
    s.meet("eel")
    assert s.strengths == (1, strength)


@pytest.mark.parametrize(("gear", "strength"), [(["helmet"], 7), (["helmet", "crown"], 4)])
def test_r22_a_bonus_may_hang_on_gear_in_use(gear, strength):
    s = Scenario()
    s.has(0, *gear)
    s.meet("magnet")
    assert s.strengths[1] == strength


def test_r22_a_bonus_may_hang_on_having_help():
    s = Scenario()
    s.meet("bully")
    assert s.strengths == (1, 7)
    s.hire(1)
    assert s.strengths == (2, 4)


@pytest.mark.parametrize(("own", "other"), [(0, 0), (1, 0), (0, 1), (1, 1), (2, 1), (1, 3), (2, 2)])
def test_r22_the_odds_match_a_count_of_every_roll(own, other):
    margins = [sum(roll[:own]) - sum(roll[own:]) for roll in product(range(1, 7), repeat=own + other)]
    for lead in range(-13, 20):
        assert chance(lead, own, other) == Fraction(sum(lead + margin > 0 for margin in margins), len(margins))


@pytest.mark.parametrize(("cards", "foe", "dice"), [(["ring"], "orc", 2), (["warrior", "sword"], "hydra", 3)])
def test_r22_the_odds_shown_match_fighting_it_out_with_every_roll(cards, foe, dice):
    results = []
    for roll in product(range(1, 7), repeat=dice):
        s = Scenario()
        s.has(0, *cards)
        s.meet(foe)
        odds = s.tally.odds
        s.fight(*roll)
        results.append(s.last(FightSettled).won)
    assert 0 < odds == Fraction(sum(results), len(results)) < 1


def test_r24_a_one_shot_comes_from_hand_or_play_for_either_side():
    s = Scenario()
    carried = s.has(1, "potion")
    s.meet("orc")
    s.play(0, "potion", on=MONSTERS)
    s.act(1, Play(carried, HEROES))
    assert s.strengths == (4, 7)
    assert (s.heroes[1].carried, s.discards("treasure")) == ((), ["potion", "potion"])


def test_r24_a_one_shot_lasts_one_fight():
    s = Scenario()
    s.meet("rat")
    s.play(0, "potion", on=HEROES)
    s.fight()
    s.meet("rat", room="b")
    assert s.strengths == (2, 1)


@pytest.mark.parametrize("design", ["potion", "huge", "twin", "wander", "flute", "poison", "horn"])
def test_r24_there_is_no_interfering_without_a_fight(design):
    assert Scenario().play_refusal(0, design) is Refusal.NO_FIGHT


def test_r24_enhancers_stack_on_one_monster_and_change_its_treasure():
    s = Scenario()
    orc, _ = s.meet("orc", "rat")
    s.play(1, "huge", on=orc)
    s.play(1, "huge", on=orc)
    assert (s.strengths[1], s.tally.treasure) == (14 + 1, 4 + 1)
    s.play(0, "tiny", on=orc)
    assert (s.strengths[1], s.tally.treasure) == (9 + 1, 2 + 1)


def test_r24_a_monsters_treasure_is_never_below_0():
    s = Scenario()
    rat, _ = s.meet("rat", "orc")
    s.play(0, "tiny", on=rat)
    assert s.tally.treasure == 2


def test_r24_a_twin_has_all_the_enhancers_present_and_future():
    s = Scenario()
    orc = s.meet("orc")
    s.play(1, "huge", on=orc)
    s.play(1, "twin", on=orc)
    assert s.strengths[1] == 2 * 9
    s.play(1, "huge", on=orc)
    assert (s.strengths[1], s.tally.treasure) == (2 * 14, 2 * 4)


def test_r24_a_twin_fights_on_when_its_original_is_removed():
    s = Scenario()
    orc = s.meet("orc")
    s.play(1, "twin", on=orc)
    s.play(0, "flute", on=orc)
    s.fight(6, 1)
    assert (s.heroes[0].level, len(s.heroes[0].hand), s.state.monsters) == (2, 4, ())


def test_r25_every_rival_gets_a_last_chance_before_the_dice():
    s = Scenario(players=3)
    s.hero(2, at="c")
    s.meet("orc")
    s.do(0, Fight())
    assert s.game.waiting == (1, 2)
    s.do(2, Pass())
    assert not s.all(DiceRolled)
    s.do(1, Pass())
    assert s.all(DiceRolled)


def test_r25_a_card_played_reopens_it_for_those_who_passed():
    s = Scenario(players=3)
    s.meet("orc")
    s.do(0, Fight())
    s.do(2, Pass())
    s.play(1, "potion", on=MONSTERS)
    assert s.game.waiting == (0,)
    s.do(0, Fight())
    assert s.game.waiting == (1, 2)


@pytest.mark.parametrize(("helper", "level", "decisive"), [("elf", 9, True), ("elf", 8, False), ("dwarf", 9, False)])
def test_r25_a_fight_of_classic_is_decisive_if_it_could_take_the_helper_to_level_10(helper, level, decisive):
    s = ClassicScenario()
    s.hero(1, level=level)
    s.has(1, helper)
    s.open("orc")
    s.hire(1)
    assert is_decisive(s.world, s.state.battle) is decisive


def test_r26_each_kill_gives_a_level_and_its_treasure_in_secret():
    s = Scenario()
    s.hero(0, level=5)
    s.meet("rat", "orc")
    s.fight(6, 1, 1)
    assert (s.heroes[0].level, names(s.heroes[0].hand)) == (7, ["pebble"] * 3)
    assert "pebble" not in repr(s.events)
    assert sorted(s.discards("monster")) == ["orc", "rat"]


def test_r26_with_a_helper_the_loot_is_face_up_and_the_helper_gains_no_level():
    s = Scenario()
    s.meet("orc")
    s.hire(1)
    s.fight()
    assert s.last(LootShown).cards == s.heroes[0].hand
    assert [hero.level for hero in s.heroes] == [2, 1]


def test_r26_on_kill_effects_apply_for_each_kill():
    s = Scenario()
    s.play(1, "twin", on=s.meet("pinata"))
    s.fight(6, 1, 1)
    assert s.heroes[0].gold == 300 + 2 * 200


def test_r26_what_happens_on_a_kill_happens_to_the_fighter_and_not_the_helper():
    s = Scenario()
    s.meet("pinata")
    s.hire(1)
    s.fight()
    assert [hero.gold for hero in s.heroes] == [500, 300]


@pytest.mark.parametrize(("wearer", "treasure"), [(0, 3), (1, 2)])
def test_r26_a_bonus_to_loot_counts_only_for_the_fighter(wearer, treasure):
    s = Scenario(box=box_with(gear("sack", 0, mod("loot"))))
    s.has(wearer, "sack")
    s.meet("orc")
    s.hire(1)
    assert s.tally.treasure == treasure


def test_r27_a_removed_monster_gives_its_treasure_and_no_level():
    s = Scenario()
    s.play(0, "flute", on=s.meet("pinata"))
    s.fight()
    assert (s.heroes[0].level, len(s.heroes[0].hand), s.heroes[0].gold) == (1, 1, 300)
    assert (s.state.monsters, s.all(DiceRolled)) == ((), [])


def test_r27_a_wandering_monster_may_join_after_the_last_was_removed():
    s = Scenario()
    troll = s.meet("troll")
    s.play(0, "flute", on=troll)
    assert s.play_refusal(1, "huge", on=troll)
    assert s.play_refusal(1, "twin", on=troll)
    s.on_top("orc")
    s.play(1, "wander")
    assert s.strengths == (1, 4)
    s.fight(6, 1)
    assert (s.heroes[0].level, len(s.heroes[0].hand)) == (2, 3 + 2)


def test_r27_a_card_may_kill_one_monster_and_the_rest_are_fought():
    s = Scenario()
    orc, _ = s.meet("orc", "rat")
    s.play(0, "poison", on=orc)
    assert (s.strengths, s.heroes[0].level) == ((1, 1), 1)
    s.fight(6, 1)
    assert (s.heroes[0].level, len(s.heroes[0].hand)) == (3, 3)


def test_r27_a_cards_level_limit_counts_enhancers():
    s = Scenario()
    orc = s.meet("orc")
    s.play(1, "huge", on=orc)
    assert s.play_refusal(0, "poison", on=orc) is Refusal.TOO_STRONG


@pytest.mark.parametrize("design", ["flute", "poison"])
def test_r27_a_hero_who_flees_gets_nothing_from_any_monster(design):
    s = Scenario()
    pinata, troll = s.meet("pinata", "troll")
    s.play(0, design, on=pinata)
    s.fight()
    assert s.legal(0, Flee) == [Flee(troll)]
    s.flee(6)
    s.go("E")
    assert (s.heroes[0].level, s.heroes[0].hand, s.heroes[0].gold) == (1, (), 300)
    assert s.discards("monster") == ["pinata"]


@pytest.mark.parametrize(("card", "gold"), [("poison", 500), ("flute", 300)])
def test_r27_what_happens_on_a_kill_follows_an_outright_kill_and_not_a_removal(card, gold):
    s = Scenario()
    s.play(0, card, on=s.meet("pinata"))
    s.fight()
    assert (s.state.battle, s.heroes[0].gold) == (None, gold)


@pytest.mark.parametrize(("roll", "gold"), [(4, 200), (5, 300)])
def test_r28_a_5_escapes_and_a_miss_brings_the_bad_stuff(roll, gold):
    s = Scenario()
    s.meet("troll")
    s.fight()
    s.flee(roll)
    assert s.heroes[0].gold == gold


def test_r28_one_roll_for_each_monster_in_the_heros_order_with_that_monsters_modifiers():
    s = Scenario()
    s.has(0, "elf", "cloak")
    troll, hound = s.meet("troll", "hound")
    s.fight()
    s.dice(2, 2)
    s.do(0, Flee(hound))
    s.do(0, Flee(troll))
    assert s.all(FleeRolled) == [FleeRolled(0, hound, 2, 2, False), FleeRolled(0, troll, 2, 3, True)]


def test_r28_the_helper_rolls_too():
    s = Scenario()
    s.meet("troll")
    s.hire(1)
    s.fight(1, 1, 6)
    s.flee(6, seat=0)
    s.flee(1, seat=1)
    assert [hero.gold for hero in s.heroes] == [300, 200]


def test_r28_some_monsters_hurt_even_those_who_escape():
    s = Scenario()
    s.meet("spitter")
    s.fight()
    s.flee(6)
    assert s.heroes[0].gold == 250


def test_r28_a_card_may_escape_without_a_roll():
    s = Scenario()
    s.meet("troll", "biter")
    assert s.play_refusal(0, "smoke") is Refusal.NOT_FLEEING
    s.fight()
    s.play(0, "smoke")
    s.go("E")
    assert (s.all(FleeRolled), s.heroes[0].health, s.heroes[0].gold) == ([], 3, 300)


def test_r28_escaping_by_a_card_is_still_an_escape():
    s = Scenario()
    s.meet("spitter")
    s.fight()
    s.play(0, "smoke")
    assert s.heroes[0].gold == 250


def test_r28_death_ends_the_rolls():
    s = Scenario()
    s.hero(0, health=3)
    s.meet("biter", "troll")
    s.fight()
    s.flee(1)
    assert (len(s.all(FleeRolled)), s.heroes[0].alive, s.state.active) == (1, False, 1)


@pytest.mark.parametrize(("wearer", "escapes"), [(0, [True, False]), (1, [False, True])])
def test_r28_each_hero_flees_with_their_own_modifiers(wearer, escapes):
    s = Scenario()
    s.has(wearer, "cloak")
    s.meet("troll")
    s.hire(1)
    s.fight(1, 1, 6)
    s.flee(3, seat=0)
    s.flee(3, seat=1)
    assert [event.escaped for event in s.all(FleeRolled)] == escapes


def test_r29_nothing_is_sold_in_a_fight_or_a_flight():
    s = Scenario()
    purchase = Buy(1, (s.has(0, "crown"),))
    s.meet("troll")
    assert s.refusal(0, purchase) is Refusal.IN_A_FIGHT
    s.fight()
    assert s.refusal(0, purchase) is Refusal.IN_A_FIGHT
