"""Races, classes, looks and items (R10 to R19, R21)."""

import pytest

from game import Refusal
from game.rules.cardplay.cards import Curse, Gear
from game.rules.core.actions import Accept, AskHelp, Buy, Discard, Done, Equip, Fight, Give, Lay, Offer, Pass, Unequip
from game.rules.core.events import FightSettled, FleeRolled, LevelsBought
from game.rules.heroes import loadout, stats
from tests.scenario import Scenario, names


def roles(s, seat=0):
    return s.view.traits(seat) - {"scruffy", "dapper"}


def receiving(design):
    """Seat 1 has just been given a card in charity."""
    s = Scenario()
    s.hero(0, level=2)
    card, *_ = s.give(0, design, *["pebble"] * 5)
    older = s.give(1, design)
    s.end_turn()
    s.do(0, Give(card, 1))
    return s, card, older


@pytest.mark.parametrize("part", ["look", "carried", "worn", "roles", "curses"])
def test_a_game_and_its_clone_each_see_their_own_loadout_whatever_part_differs(part):
    s = Scenario()
    cards = s.world.box.cards
    curse = next(name for name, card in cards.items() if type(card) is Curse and card.modifiers)
    weapon = next(name for name, card in cards.items() if type(card) is Gear and card.slot and not card.only)
    held = (f"{weapon}#1",)
    s.hero(0, look="scruffy", carried=held, worn=held, roles=("elf#1",), curses=(f"{curse}#1",))
    twin = s.world.clone()
    setattr(twin.heroes[0], part, "dapper" if part == "look" else ())
    for world in (s.world, twin, s.world):
        hero = world.heroes[0]
        afresh = loadout.of(world.box, hero.look, hero.carried, hero.worn, hero.roles, hero.curses)
        assert stats.gear_of(world, 0) is afresh


def test_r10_a_hero_has_one_race_and_one_class_at_most():
    s = Scenario()
    for design in ("elf", "wizard", "dwarf", "thief"):
        s.lay(0, design)
    assert roles(s) == {"dwarf", "thief"}
    assert s.discards("twist") == ["elf", "wizard"]


@pytest.mark.parametrize("design", ["elf", "wizard"])
def test_r10_out_of_turn_a_role_is_laid_only_as_it_is_received(design):
    s, card, older = receiving(design)
    assert s.game.why_not(1, Lay(older)) is Refusal.NOT_YOUR_TURN
    s.do(1, Lay(card))
    assert design in roles(s, 1)


def test_r10_the_chance_to_lay_a_received_card_passes():
    s, card, _ = receiving("elf")
    s.do(1, Done())
    s.end_turn()
    assert s.refusal(1, Lay(card)) is Refusal.NOT_YOUR_TURN


def test_r10_a_class_discarded_in_mid_fight_stops_at_once():
    s = Scenario()
    cleric = s.has(0, "cleric")
    s.meet("ghost")
    assert s.strengths == (4, 4)
    s.do(0, Discard(cleric))
    assert s.strengths == (1, 4)


def test_r10_a_class_laid_in_your_own_fight_starts_at_once():
    s = Scenario()
    s.meet("ghost")
    s.lay(0, "cleric")
    assert s.strengths == (4, 4)


def test_r10_a_race_may_be_discarded_out_of_turn():
    s = Scenario()
    s.act(1, Discard(s.has(1, "elf")))
    assert roles(s, 1) == {"human"}


def test_r11_the_two_races_card_needs_a_race():
    s = Scenario()
    assert s.refusal(0, Lay(s.give(0, "two_races"))) is Refusal.NEEDS_A_RACE


def test_r11_half_human_until_a_second_race_is_added_at_any_time():
    s = Scenario()
    s.has(1, "elf")
    s.lay(1, "two_races")
    assert roles(s, 1) == {"elf", "human"}
    assert s.refusal(1, Lay(s.give(1, "elf"))) is Refusal.HAS_THAT_ROLE
    s.lay(1, "dwarf")
    assert roles(s, 1) == {"elf", "dwarf"}
    assert s.refusal(1, Lay(s.give(1, "halfling"))) is Refusal.DISCARD_A_ROLE_FIRST


def test_r11_two_races_bring_the_gifts_and_flaws_of_both():
    s = Scenario()
    s.has(0, "dwarf", "two_races", "elf", "bow", "anvil", "anvil")
    s.meet("elf_hater")
    assert s.strengths == (1 + 4 + 2, 4 + 3)


def test_r11_the_card_is_lost_with_the_last_race():
    s = Scenario()
    elf, _, dwarf = s.has(0, "elf", "two_races", "dwarf")
    s.do(0, Discard(elf))
    assert roles(s) == {"dwarf", "human"}
    s.do(0, Discard(dwarf))
    assert s.discards("twist") == ["elf", "dwarf", "two_races"]


def test_r12_the_two_classes_card_is_laid_with_a_second_different_class():
    s = Scenario()
    s.has(0, "wizard")
    card, wizard, thief = s.give(0, "two_classes", "wizard", "thief")
    assert s.refusal(0, Lay(card))
    assert s.refusal(0, Lay(card, wizard))
    s.do(0, Lay(card, thief))
    assert roles(s) == {"human", "wizard", "thief"}


def test_r12_it_needs_a_first_class():
    s = Scenario()
    assert s.refusal(0, Lay(*s.give(0, "two_classes", "thief")))


@pytest.mark.parametrize(("lost", "kept"), [(0, "thief"), (2, "wizard")])
def test_r12_the_card_is_lost_with_either_class(lost, kept):
    s = Scenario()
    s.do(0, Discard(s.has(0, "wizard", "two_classes", "thief")[lost]))
    assert names(s.heroes[0].roles) == [kept]


@pytest.mark.parametrize(("race", "roll", "escaped"), [("elf", 4, True), ("elf", 3, False), ("halfling", 5, False)])
def test_r13_an_elf_flees_more_easily_and_a_halfling_less(race, roll, escaped):
    s = Scenario()
    s.has(0, race)
    s.meet("troll")
    s.fight()
    s.flee(roll)
    assert s.last(FleeRolled).escaped is escaped


def test_r13_a_dwarf_holds_six_cards():
    s = Scenario()
    s.has(0, "dwarf")
    s.give(0, *["pebble"] * 7)
    assert s.view.excess_cards(0) == 1


def test_r13_a_dwarf_carries_any_number_of_big_items():
    s = Scenario()
    for design in ("dwarf", "anvil", "anvil", "anvil"):
        s.lay(0, design)
    assert s.view.strength(0) == 4


@pytest.mark.parametrize(("look", "strengths"), [("scruffy", (1, 7)), ("dapper", (3, 4))])
def test_r15_cards_favour_or_punish_a_look(look, strengths):
    s = Scenario(looks=(look,))
    s.lay(0, "monocle")
    s.meet("snob")
    assert s.strengths == strengths


def test_r15_a_curse_swaps_the_look_for_good_and_costs_5_in_the_next_fight():
    s = Scenario(looks=("dapper",))
    s.hero(0, level=7)
    s.has(0, "monocle")
    s.play(1, "makeover", on=0)
    s.meet("rat")
    assert s.strengths == (2, 1)
    s.fight()
    s.meet("rat", room="b")
    assert s.strengths == (8, 1)
    assert s.heroes[0].look == "scruffy"


def test_r16_an_item_is_laid_on_your_turn_and_never_in_a_fight():
    s = Scenario()
    ring = s.lay(0, "ring")
    assert s.heroes[0].carried == (ring,)
    assert s.refusal(1, Lay(s.give(1, "ring"))) is Refusal.NOT_YOUR_TURN
    s.meet("orc")
    assert s.refusal(0, Lay(s.give(0, "ring"))) is Refusal.IN_A_FIGHT


def test_r16_an_item_may_be_laid_as_it_is_received():
    s, card, _ = receiving("sword")
    s.do(1, Lay(card))
    assert s.view.strength(1) == 3


def test_r17_any_number_of_small_items_but_one_big_item():
    s = Scenario()
    for design in ["pebble"] * 12 + ["anvil"]:
        s.lay(0, design)
    assert s.refusal(0, Lay(s.give(0, "anvil"))) is Refusal.ONE_BIG_ITEM


def overloaded(seat=0):
    s = Scenario(players=4)
    for other, level in enumerate([1, 2, 3, 4]):
        s.hero(other, level=level)
    return s, *s.has(seat, "dwarf", "anvil", "anvil")


def test_r17_the_excess_goes_to_the_lowest_other_hero_who_can_carry_it():
    s, dwarf, first, second = overloaded()
    s.has(1, "anvil")
    s.do(0, Discard(dwarf))
    assert s.legal(0, Give) == [Give(first, 2), Give(second, 2)]
    s.do(0, Give(second, 2))
    assert (s.heroes[0].carried, s.heroes[2].carried) == ((first,), (second,))


def test_r17_it_is_discarded_if_nobody_can_carry_it():
    s = Scenario()
    dwarf, anvil, _ = s.has(0, "dwarf", "anvil", "anvil")
    s.has(1, "anvil")
    s.do(0, Discard(dwarf))
    s.do(0, Give(anvil, None))
    assert s.discards("treasure") == ["anvil"]


def test_r17_on_your_own_turn_the_excess_may_be_sold():
    s, dwarf, anvil, _ = overloaded()
    s.do(0, Discard(dwarf))
    s.do(0, Buy(1, (anvil,)))
    assert (s.heroes[0].level, s.legal(0, Give)) == (2, [])


def test_r17_out_of_turn_it_may_not():
    s, _, anvil, _ = overloaded(seat=1)
    s.play(0, "lose_race", on=1)
    assert s.game.waiting == (1,)
    assert s.game.why_not(1, Buy(1, (anvil,))) is Refusal.NOT_YOUR_TURN


def test_r18_one_head_one_body_one_feet_and_two_hands_count():
    s = Scenario()
    for design in ("helmet", "armour", "boots", "sword") * 3:
        s.lay(0, design)
    assert sorted(names(s.view.in_use(0))) == ["armour", "boots", "helmet", "sword", "sword"]
    assert s.view.strength(0) == 1 + 1 + 2 + 2 * 2


def test_r18_a_two_handed_item_takes_both_hands():
    s = Scenario()
    s.has(0, "sword", "sword")
    s.do(0, Equip(s.lay(0, "pike")))
    assert names(s.view.in_use(0)) == ["pike"]


def test_r18_items_with_no_slot_are_always_in_use():
    s = Scenario()
    ring, _ = s.has(0, "ring", "ring")
    assert s.view.strength(0) == 3
    assert s.refusal(0, Unequip(ring))


@pytest.mark.parametrize(("item", "role"), [("bow", "dwarf"), ("staff", "thief"), ("club", "wizard"), ("badge", "elf")])
def test_r18_anyone_may_carry_what_they_may_not_use(item, role):
    s = Scenario()
    s.has(0, role)
    card = s.lay(0, item)
    assert (s.heroes[0].carried, s.view.strength(0)) == ((card,), 1)
    assert s.refusal(0, Equip(card))


def test_r18_a_card_may_lift_a_limit_for_as_long_as_it_stays():
    s = Scenario()
    arm, *_ = s.has(0, "third_arm", "sword", "sword", "sword")
    assert s.view.strength(0) == 7
    s.do(0, Discard(arm))
    assert s.view.strength(0) == 5


def test_r18_a_lost_hand_drops_a_two_handed_item():
    s = Scenario()
    pike = s.has(0, "pike")
    s.play(1, "sling", on=0)
    assert s.view.strength(0) == 1
    assert s.refusal(0, Equip(pike)) is Refusal.NEEDS_HANDS


def test_r18_gear_is_not_swapped_in_a_fight_or_a_flight():
    s = Scenario()
    helmet, crown = s.has(0, "helmet", "crown")
    s.meet("troll")
    assert s.refusal(0, Equip(helmet)) is s.refusal(0, Unequip(crown)) is Refusal.IN_A_FIGHT
    s.fight()
    assert s.refusal(0, Equip(helmet)) is s.refusal(0, Unequip(crown)) is Refusal.IN_A_FIGHT


def test_r18_an_onlooker_changes_gear_all_through_a_fight_and_nobody_is_asked_again():
    s = Scenario(players=3)
    helmet, crown = s.has(1, "helmet", "crown")
    s.meet("troll")

    def change(card):
        asked = s.game.step, s.game.waiting
        s.do(1, Equip(card))
        assert (s.heroes[1].worn, s.game.step, s.game.waiting) == ((card,), *asked)

    change(helmet)
    s.do(0, Fight())
    s.do(2, Pass())
    change(crown)
    s.do(1, Pass())
    assert s.game.why_not(1, Equip(helmet)) is not None  # The dice lie (Q15).
    s.let_lie()
    change(helmet)
    assert s.state.battle.stage == "lost"


def test_r18_a_hero_may_dress_to_help_but_not_once_they_have_bid_or_joined():
    s = Scenario(players=3)
    helmet, crown = s.has(1, "helmet", "crown")
    s.meet("troll")
    s.do(0, AskHelp(Offer()))
    s.do(1, Equip(helmet))
    s.do(1, Accept(Offer()))
    assert s.game.legal(1) == []
    s.do(2, Pass())
    assert (s.state.battle.helpers, s.game.legal(1)) == ((1,), [])
    assert s.refusal(1, Equip(crown)) is Refusal.IN_A_FIGHT


def test_r18_an_item_that_becomes_unusable_stops_counting_at_once():
    s = Scenario()
    wizard, staff = s.has(0, "wizard", "staff")
    s.meet("orc")
    s.do(0, Discard(wizard))
    assert (s.strengths, s.heroes[0].carried) == ((1, 4), (staff,))


def test_r18_too_many_big_items_are_settled_after_the_fight():
    s, dwarf, *_ = overloaded()
    s.meet("rat")
    s.do(0, Discard(dwarf))
    assert s.legal(0, Give) == []
    s.fight()
    assert s.last(FightSettled).hero_total == 3 + 6
    assert len(s.legal(0, Give)) == 2


def test_r19_items_from_hand_and_play_buy_a_level_for_each_1000():
    s = Scenario()
    s.hero(0, gold=0)
    items = (*s.has(0, "crown", "sword"), s.give(0, "ring"))
    assert s.refusal(0, Buy(3, items)) is Refusal.NOT_ENOUGH_GOLD
    s.do(0, Buy(2, items))
    assert (s.heroes[0].level, s.discards("treasure")) == (3, ["crown", "sword", "ring"])


def test_r19_no_change_is_given():
    s = Scenario()
    s.do(0, Buy(1, s.has(0, "sword", "sword")))
    assert (s.heroes[0].gold, s.last(LevelsBought)) == (300, LevelsBought(0, 1, 1200))


def test_r19_only_on_your_own_turn():
    s = Scenario()
    assert s.refusal(1, Buy(1, (s.has(1, "crown"),))) is Refusal.NOT_YOUR_TURN


def test_r19_only_your_own_items_and_each_only_once():
    s = Scenario()
    sword = s.has(0, "sword")
    for items in [(sword, sword), (s.has(1, "crown"),), (s.give(0, "elf"),)]:
        assert s.refusal(0, Buy(1, items)) is Refusal.NOT_YOURS


def test_r21_a_level_up_is_played_at_any_time():
    s = Scenario()
    s.play(1, "level_up")
    s.meet("orc")
    s.play(0, "level_up")
    s.play(1, "level_up")
    assert [hero.level for hero in s.heroes] == [2, 3]
