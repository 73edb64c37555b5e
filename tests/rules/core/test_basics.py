"""Precedence, decks, hands and the order of play (R1 to R9, R32, R33)."""

import pytest

from game import Refusal
from game.rules.core.actions import (
    AskHelp,
    Buy,
    Discard,
    Done,
    Equip,
    Fight,
    Give,
    Interrupt,
    Lay,
    Offer,
    Pass,
    Play,
    Unequip,
)
from game.rules.core.events import CardsDrawn, DeckRebuilt, FightSettled, TurnBegan
from game.rules.core.state import Deck, without
from game.rules.game import Game
from game.rules.quest.actions import Search
from tests.kit import box_with, monster
from tests.scenario import HEROES, Scenario, deal, names


def test_r1_a_card_beats_the_rule_that_ties_lose():
    s = Scenario()
    s.has(0, "warrior")
    s.meet("rat")
    s.fight(3, 3)
    assert s.last(FightSettled).won


def test_r2_a_hero_never_falls_below_level_1():
    s = Scenario()
    s.play(1, "demote", on=0)
    assert s.heroes[0].level == 1


def test_r2_a_monster_never_falls_below_level_1():
    s = Scenario()
    orc = s.meet("orc")
    s.play(0, "tiny", on=orc)
    assert s.strengths == (1, 1)
    assert s.view.monster_level(s.view.monster(orc)) == 1


@pytest.mark.parametrize("level", [9, 10])
def test_r2_a_hero_who_kills_two_monsters_stops_at_level_10(level):
    s = Scenario()
    s.hero(0, level=level)
    s.meet("rat", "rat")
    s.fight(6, 1, 1)
    assert s.heroes[0].level == 10
    assert s.game.waiting == (0,)


def test_r2_strength_may_be_negative():
    s = Scenario()
    s.has(0, "gloom")
    s.meet("rat")
    assert s.strengths == (-2, 1)


@pytest.mark.parametrize(("design", "level"), [("orc", 1), ("five", 1), ("dragon", 1), ("seven", 2)])
def test_r2_the_floor_holds_on_either_side_of_level_1(design, level):
    s = Scenario(box=box_with(monster("five", 5), monster("seven", 7)))
    foe = s.meet(design)
    s.play(0, "tiny", on=foe)
    assert (s.strengths[1], s.view.monster_level(s.view.monster(foe))) == (level, level)


def test_r3_a_level_up_card_reaches_9_and_is_refused_there():
    s = Scenario()
    s.hero(0, level=8)
    s.play(0, "level_up")
    assert s.heroes[0].level == 9
    assert s.play_refusal(0, "level_up") is Refusal.LEVEL_TEN_NEEDS_A_KILL


def test_r3_a_purchase_that_would_go_above_9_is_refused():
    s = Scenario()
    s.hero(0, level=8, gold=2000)
    assert s.refusal(0, Buy(2)) is Refusal.LEVEL_TEN_NEEDS_A_KILL
    assert s.refusal(0, Buy(1)) is None


def test_r4_a_purchase_resolves_before_a_rival_can_take_the_gold():
    s = Scenario()
    s.hero(0, gold=1000)
    s.give(1, "tax")
    s.do(0, Buy())
    assert s.heroes[0].level == 2
    assert s.game.legal(1) == [Interrupt()]


def test_r5_a_used_card_goes_face_up_to_its_own_decks_discards():
    s = Scenario()
    s.play(0, "coin")
    s.play(0, "coffee")
    assert names(s.game.view(1).decks["twist"].discards) == ["coin"]
    assert names(s.game.view(1).decks["treasure"].discards) == ["coffee"]


def test_r5_an_empty_deck_is_rebuilt_from_its_discards_in_mid_draw():
    s = Scenario()
    s.deck("treasure", pile=["ring"], discards=["sword", "sword"])
    s.meet("orc")
    s.fight(6, 1)
    assert names(s.heroes[0].hand) == ["ring", "sword"]
    assert s.all(DeckRebuilt) == [DeckRebuilt("treasure")]
    assert s.discards("treasure") == []


def test_r5_with_deck_and_discards_empty_nothing_is_drawn_and_play_goes_on():
    s = Scenario()
    s.deck("treasure")
    s.deck("twist")
    s.meet("rat")
    s.fight(6, 1)
    s.do(0, Search())
    s.end_turn()
    assert s.all(CardsDrawn) == []
    assert (s.heroes[0].level, s.game.waiting) == (2, (1,))


def test_r5_the_discards_are_shuffled_as_they_become_the_deck():
    tops = set()
    for seed in range(20):
        s = Scenario(seed=seed)
        s.deck("twist", discards=["elf", "dwarf", "wizard"])
        s.end_turn()
        tops.update(names(s.heroes[1].hand))
    assert tops == {"elf", "dwarf", "wizard"}


def test_r6_cards_in_hand_do_nothing():
    s = Scenario()
    s.give(0, "ring", "gloom", "elf")
    assert s.view.strength(0) == 1
    assert "elf" not in s.view.traits(0)


def test_r6_a_carried_item_may_be_discarded_but_only_outside_fights():
    s = Scenario()
    ring, sword = s.has(0, "ring", "sword")
    s.do(0, Discard(sword))
    assert (s.heroes[0].carried, s.heroes[0].hand, s.discards("treasure")) == ((ring,), (), ["sword"])
    s.meet("orc")
    assert s.refusal(0, Discard(ring)) is Refusal.IN_A_FIGHT


def test_r6_a_card_in_hand_cannot_just_be_discarded():
    s = Scenario()
    assert s.refusal(0, Discard(s.give(0, "ring"))) is Refusal.NOT_NOW


def charity(levels, cards):
    s = Scenario(players=len(levels))
    for seat, level in enumerate(levels):
        s.hero(seat, level=level)
    s.give(0, *["pebble"] * cards)
    return s


def takers(s):
    return {action.to for action in s.legal(0, Give)}


def test_r7_five_cards_may_be_kept():
    s = charity([2, 1], cards=5)
    s.end_turn()
    assert s.state.active == 1


def test_r7_the_excess_goes_to_the_lowest_hero_wherever_they_are():
    s = charity([3, 2, 1], cards=5)
    s.hero(2, at="c")
    ring = s.give(0, "ring")
    s.end_turn()
    assert takers(s) == {2}
    assert {action.card for action in s.legal(0, Give)} == set(s.heroes[0].hand)
    s.do(0, Give(ring, 2))
    assert (len(s.heroes[0].hand), s.heroes[2].hand) == (5, (ring,))


def test_r7_tied_heroes_share_as_evenly_as_possible():
    s = charity([3, 1, 1], cards=8)
    s.end_turn()
    for expected, taker in [({1, 2}, 2), ({1}, 1), ({1, 2}, 1)]:
        assert takers(s) == expected
        s.do(0, Give(s.heroes[0].hand[0], taker))
    assert [len(hero.hand) for hero in s.heroes] == [5, 2, 1]


@pytest.mark.parametrize("levels", [[1, 2], [2, 2]])
def test_r7_a_hero_who_is_lowest_or_tied_for_it_discards(levels):
    s = charity(levels, cards=6)
    s.end_turn()
    assert takers(s) == {None}
    s.do(0, Give(s.heroes[0].hand[0], None))
    assert s.discards("treasure") == ["pebble"]


def opening(*designs):
    """A game before its first turn, in which seat 0 holds these cards."""
    state = (world := deal().world).state
    cards = tuple(f"{design}#{designs[:index].count(design) + 1}" for index, design in enumerate(designs))
    for card in cards:
        state.heroes[1].hand = without(state.heroes[1].hand, card)
        state.decks = {name: Deck(without(deck.pile, card)) for name, deck in state.decks.items()}
    state.heroes[0].hand, state.heroes[0].fresh = cards, len(cards)
    return Game(world), cards


def test_r8_any_seat_may_be_first():
    assert {deal(players=3, seed=seed).view(None).active for seed in range(12)} == {0, 1, 2}


def test_r8_play_goes_round_the_seats_in_order():
    s = Scenario(players=3)
    for _ in range(4):
        s.end_turn()
    assert [event.seat for event in s.all(TurnBegan)] == [1, 2, 0, 1]
    assert s.game.round == 2


@pytest.mark.parametrize(("first", "rounds"), [(0, [1, 1, 2]), (1, [2, 2, 2]), (2, [1, 2, 2])])
def test_r8_a_round_ends_as_play_comes_back_to_whoever_was_first(first, rounds):
    s, seen = Scenario(players=3), []
    s.state.first = first
    for _ in rounds:
        s.end_turn()
        seen.append(s.game.round)
    assert seen == rounds


def test_r8_heroes_who_are_asked_together_are_listed_round_the_table_from_the_active_one():
    s = Scenario(players=4)
    s.end_turn()
    s.meet("orc")
    s.do(1, Fight())
    assert s.game.waiting == (2, 3, 0)


def test_r9_everyone_starts_as_a_level_1_human_with_no_class():
    view = deal().view(None)
    assert [hero.level for hero in view.heroes] == [1, 1]
    assert [view.traits(seat) - {"scruffy", "dapper"} for seat in (0, 1)] == [{"human"}, {"human"}]


def test_r9_before_the_first_turn_a_race_a_class_and_items_may_be_laid():
    game, cards = opening("elf", "wizard", "sword", "potion")
    for card in cards:
        game.apply(0, Lay(card))
    assert game.view(0).traits(0) >= {"elf", "wizard"}
    assert game.view(0).strength(0) == 3


def test_r9_no_curse_or_level_up_comes_before_the_first_turn():
    game, _ = opening("doom", "level_up")
    assert game.legal(0) == [Done()]


def test_r9_shedding_a_big_item_is_no_way_to_play_cards_early():
    game, cards = opening("dwarf", "anvil", "anvil", "elf", "doom", "level_up")
    for card in cards[:4]:
        game.apply(0, Lay(card))
    assert Give(cards[1], 1) in game.legal(0)
    assert not any(isinstance(action, Play) for action in game.legal(0))


def test_r32_a_rival_may_interrupt_between_the_active_heros_actions():
    s = Scenario()
    card = s.give(1, "level_up")
    assert s.game.why_not(1, Play(card)) is Refusal.NOT_YOUR_DECISION
    s.do(1, Interrupt())
    assert s.game.waiting == (1,)
    s.do(1, Play(card))
    s.do(1, Done())
    assert (s.heroes[1].level, s.game.waiting) == (2, (0,))


def test_r32_a_hero_who_is_asked_for_help_may_play_cards_first():
    s = Scenario()
    s.meet("orc")
    s.do(0, AskHelp(Offer()))
    s.play(1, "potion", on=HEROES)
    assert (s.strengths, s.game.waiting) == ((4, 4), (1,))


@pytest.mark.parametrize("stalling", ["gear", "interrupts", "help"])
def test_r32_nobody_can_stall_a_turn(stalling):
    s = Scenario()
    sword = s.has(0, "sword")
    loop = {
        "gear": [(0, Unequip(sword)), (0, Equip(sword))],
        "interrupts": [(1, Interrupt()), (1, Done())],
        "help": [(0, AskHelp(Offer())), (1, Pass())],
    }[stalling]
    if stalling == "help":
        s.meet("orc")
    taken = 0
    while not (refusal := s.game.why_not(*loop[taken % 2])) and taken < 1000:
        s.do(*loop[taken % 2])
        taken += 1
    assert refusal is Refusal.ENOUGH_FIDDLING
    assert taken > 20


def test_r32_a_card_that_keeps_coming_back_cannot_be_played_for_ever():
    s = Scenario()
    card, played = s.give(0, "level_up"), 0
    while not (refusal := s.game.why_not(0, Play(card))) and played < 1000:
        s.do(0, Play(card))
        s.hero(0, level=1, hand=(card,))
        played += 1
    assert (refusal, played) == (Refusal.ENOUGH_FIDDLING, 100)
    s.end_turn()
    assert s.heroes[0].cards_played == 0


def test_r32_the_bound_starts_afresh_each_turn():
    s = Scenario(players=3)
    while s.game.legal(2):
        s.do(2, Interrupt())
        s.do(2, Done())
    s.end_turn()
    assert s.game.legal(2) == [Interrupt()]


def test_r33_a_choice_with_no_option_is_skipped():
    s = Scenario()
    s.play(0, "lose_any", on=1)
    assert s.game.waiting == (0,)
    assert s.discards("twist") == ["lose_any"]
