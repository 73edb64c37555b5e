"""Handing an ally a card (Q33)."""

import pytest

from game import Refusal
from game.rules.core.actions import Gift, Lay
from game.rules.core.events import ItemGiven
from tests.rules.quest.coop.party import coop
from tests.scenario import Scenario, names


@pytest.mark.parametrize("design", ["sword", "potion", "elf", "tiny", "two_races"])
def test_q33_any_card_in_hand_can_be_given(design):
    s = coop()
    card = s.give(0, design)
    assert s.legal(0, Gift) == [Gift(card, 1)]
    s.do(0, Gift(card, 1))
    assert ([hero.hand for hero in s.heroes], s.last(ItemGiven)) == ([(), (card,)], ItemGiven(0, 1, card, "gift"))


def test_q33_a_gift_can_be_laid_at_once_and_costs_no_move():
    s = coop()
    sword = s.give(0, "sword")
    s.do(0, Gift(sword, 1))
    s.do(1, Lay(sword))
    assert (s.view.strength(1), s.heroes[0].moves) == (3, 3)


def test_q33_an_item_in_play_arrives_carried():
    s = coop()
    sword = s.has(0, "sword")
    s.do(0, Gift(sword, 1))
    assert ([hero.carried for hero in s.heroes], s.heroes[0].worn) == ([(), (sword,)], ())


def test_q33_a_class_in_play_arrives_in_the_hand_and_what_needed_it_stops_working():
    s = coop()
    wizard, _, _, _ = s.has(0, "wizard", "two_classes", "thief", "staff")
    assert s.view.strength(0) == 4
    s.do(0, Gift(wizard, 1))
    assert (s.heroes[1].hand, names(s.heroes[0].roles), s.view.strength(0)) == ((wizard,), ["thief"], 1)
    assert s.discards("twist") == ["two_classes"]


def test_q33_a_gift_can_be_made_out_of_turn():
    s = coop()
    ring = s.give(1, "ring")
    s.act(1, Gift(ring, 0))
    assert s.heroes[0].hand == (ring,)


def test_q33_a_gift_goes_only_to_a_living_ally_in_reach():
    s = coop(players=4)
    s.hero(1, at="a")
    s.hero(2, at="b")
    s.hero(3, alive=False)
    ring = s.give(0, "ring")
    assert s.legal(0, Gift) == [Gift(ring, 1)]
    assert s.refusal(0, Gift(ring, 2)) is Refusal.OUT_OF_REACH
    assert [s.refusal(0, Gift(ring, seat)) for seat in (0, 3, 4)] == [Refusal.BAD_OFFER] * 3


def test_q33_neither_a_curse_a_knack_nor_anothers_card_can_be_given():
    s = coop()
    s.knack(0, "patch")
    for card in (s.has(0, "gloom"), s.heroes[0].knack, s.give(1, "ring")):
        assert s.refusal(0, Gift(card, 1)) is Refusal.NOT_YOURS


def test_q33_nothing_is_given_in_a_fight():
    s = coop()
    ring = s.give(1, "ring")
    s.meet("orc")
    s.join()
    assert s.refusal(1, Gift(ring, 0)) is Refusal.IN_A_FIGHT


def test_q33_rivals_give_no_gifts():
    s = Scenario()
    ring = s.give(0, "ring")
    assert (s.legal(0, Gift), s.refusal(0, Gift(ring, 1))) == ([], Refusal.NOT_NOW)
