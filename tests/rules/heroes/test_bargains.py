"""Trades, counter-offers and bribes (R20, R23, R29, Q14)."""

import pytest

from game import Refusal
from game.rules.core.action_limits import FREE_ACTIONS_A_TURN
from game.rules.core.actions import (
    Accept,
    Agree,
    AskHelp,
    Bribe,
    Counter,
    Fight,
    Give,
    Goods,
    Hire,
    Offer,
    OnDie,
    Pass,
    Pick,
    Propose,
)
from tests.scenario import MONSTERS, Scenario

COINS = Goods(100)


def trade(s, seat, to, give=COINS, take=None):
    s.act(seat, proposal := Propose(to, give, take or Goods()))
    s.do(to, Agree(proposal.give, proposal.take))


def bribe(s, rival, **offer):
    s.do(0, Bribe(rival, Offer(**offer)))
    s.do(rival, Accept(Offer(**offer)))


def purses(s):
    return [hero.gold for hero in s.heroes]


def test_r20_traded_items_arrive_carried_and_not_worn():
    s = Scenario()
    sword, helmet = s.has(0, "sword"), s.has(1, "helmet")
    trade(s, 0, 1, Goods(items=(sword,)), Goods(items=(helmet,)))
    assert [(hero.carried, hero.worn) for hero in s.heroes] == [((helmet,), ()), ((sword,), ())]


def test_r20_both_must_agree_even_to_a_gift():
    s = Scenario()
    ring = s.has(0, "ring")
    s.do(0, Propose(1, Goods(100, (ring,))))
    assert s.game.waiting == (1,)
    assert s.game.why_not(1, Agree(Goods(300, (ring,)), Goods()))
    s.do(1, Pass())
    assert (s.heroes[0].carried, purses(s), s.game.waiting) == ((ring,), [300, 300], (0,))


def test_r20_a_trade_can_be_answered_with_another():
    s = Scenario(players=3)
    ring = s.has(0, "ring")
    s.do(0, Propose(1, Goods(items=(ring,)), Goods(300)))
    assert s.game.why_not(1, Propose(2, COINS))
    trade(s, 1, 0, COINS, Goods(items=(ring,)))
    assert (s.heroes[1].carried, purses(s)) == ((ring,), [400, 200, 300])


def test_r20_cards_in_hand_races_and_curses_are_never_traded():
    s = Scenario()
    for card in (s.give(0, "ring"), *s.has(0, "elf", "gloom")):
        assert s.refusal(0, Propose(1, Goods(items=(card,)))) is Refusal.NOT_YOURS
        assert s.refusal(1, Propose(0, take=Goods(items=(card,)))) is Refusal.NOT_YOURS


@pytest.mark.parametrize(("layout", "refusal"), [("E-a-b", None), ("E-aLb", None), ("E-a#b", Refusal.OUT_OF_REACH)])
def test_r20_traders_must_be_in_reach(layout, refusal):
    s = Scenario(layout)
    s.hero(0, at="a")
    s.hero(1, at="b")
    assert s.refusal(0, Propose(1, COINS)) is refusal


def test_r20_heroes_trade_out_of_turn():
    s = Scenario(players=3)
    trade(s, 1, 2)
    assert purses(s) == [300, 200, 400]


@pytest.mark.parametrize(
    ("proposal", "refusal"),
    [
        (Propose(0, COINS), Refusal.BAD_OFFER),
        (Propose(2, COINS), Refusal.BAD_OFFER),
        (Propose(-1, COINS), Refusal.BAD_OFFER),
        (Propose(1, Goods(-1)), Refusal.BAD_OFFER),
        (Propose(1), Refusal.NOTHING_TO_DO),
        (Propose(1, Goods(301)), Refusal.NOT_ENOUGH_GOLD),
        (Propose(1, take=Goods(301)), Refusal.NOT_ENOUGH_GOLD),
    ],
)
def test_r20_a_senseless_trade_is_refused(proposal, refusal):
    s = Scenario(players=3)
    s.hero(2, alive=False)
    assert s.refusal(0, proposal) is refusal


def test_r20_big_items_can_be_swapped_but_not_piled_up():
    s = Scenario()
    mine, yours = s.has(0, "anvil"), s.has(1, "anvil")
    trade(s, 0, 1, Goods(items=(mine,)), Goods(items=(yours,)))
    assert s.legal(0, Give) == s.legal(1, Give) == []
    trade(s, 0, 1, Goods(items=(yours,)))
    assert s.legal(1, Give) == [Give(mine, 0), Give(yours, 0)]


def test_r32_haggling_is_bounded():
    s = Scenario()
    for seat in [0, 1] * FREE_ACTIONS_A_TURN:
        s.do(seat, Propose(1 - seat, take=COINS))
    assert s.game.why_not(0, Propose(1, take=COINS)) is Refusal.ENOUGH_FIDDLING


def test_q14_gold_can_be_traded():
    s = Scenario()
    ring = s.has(1, "ring")
    trade(s, 0, 1, Goods(250), Goods(items=(ring,)))
    assert (s.heroes[0].carried, purses(s)) == ((ring,), [50, 550])


def test_r29_nobody_trades_with_a_fighter_or_a_helper():
    s = Scenario(players=3)
    s.meet("troll")
    s.hire(1)
    for seat, to in [(0, 1), (0, 2), (1, 2), (2, 0), (2, 1)]:
        assert s.refusal(seat, Propose(to, COINS)) is Refusal.IN_A_FIGHT
    s.fight(1, 1, 6)
    assert s.refusal(0, Propose(2, COINS)) is Refusal.IN_A_FIGHT


def test_r29_onlookers_may_trade_during_a_fight():
    s = Scenario(players=3)
    s.meet("troll")
    trade(s, 1, 2)
    assert purses(s) == [300, 200, 400]


def test_r23_a_counter_offer_binds_once_the_fighter_takes_it():
    s = Scenario()
    ring = s.has(0, "ring")
    s.meet("orc")
    s.do(0, AskHelp(Offer()))
    s.do(1, Counter(Offer(200, (ring,), (1,))))
    assert s.state.battle.helpers == ()
    s.do(0, Hire(1))
    s.fight()
    s.do(1, s.legal(1, Pick)[0])
    assert (purses(s), s.heroes[1].carried, [len(hero.hand) for hero in s.heroes]) == ([100, 500], (ring,), [1, 1])


def test_r23_the_fighter_may_turn_a_counter_offer_down():
    s = Scenario()
    s.meet("orc")
    s.do(0, AskHelp(Offer()))
    s.do(1, Counter(Offer(200)))
    s.do(0, Pass())
    s.fight(6, 1)
    assert (purses(s), s.where(1)) == ([300, 300], "E")


def test_r23_a_fighter_whose_offer_was_accepted_must_hire_someone():
    s = Scenario(players=3)
    s.meet("orc")
    s.do(0, AskHelp(Offer(100)))
    s.do(2, Counter(Offer(50)))
    s.do(1, Accept(Offer(100)))
    assert s.game.legal(0) == [Hire(2), Hire(1)]
    s.do(0, Hire(2))
    s.fight()
    assert purses(s) == [250, 300, 350]


def test_r23_a_counter_offer_asks_only_for_what_the_fighter_has():
    s = Scenario()
    held = s.give(0, "ring")
    s.meet("orc")
    s.do(0, AskHelp(Offer(100)))
    assert s.game.why_not(1, Counter(Offer(301))) is Refusal.NOT_ENOUGH_GOLD
    assert s.game.why_not(1, Counter(Offer(items=(held,)))) is Refusal.NOT_YOURS
    assert s.game.why_not(1, Counter(Offer(picks=(0,)))) is Refusal.BAD_OFFER
    assert s.game.why_not(1, Counter(Offer(100))) is Refusal.NOTHING_TO_DO


@pytest.mark.parametrize("won", [True, False])
def test_r23_a_bribe_moves_when_the_fight_ends_won_or_lost(won):
    s = Scenario("E-a")
    ring = s.has(0, "ring")
    s.meet("rat" if won else "troll")
    bribe(s, 1, gold=100, items=(ring,))
    assert (s.heroes[0].carried, purses(s)) == ((ring,), [300, 300])
    s.fight()
    if not won:
        s.flee(6)
    assert (s.heroes[1].carried, purses(s)) == ((ring,), [200, 400])


def test_r23_a_bribed_rival_stays_out():
    s = Scenario(players=3)
    s.meet("orc")
    bribe(s, 1, gold=100)
    s.do(0, AskHelp(Offer()))
    assert s.game.waiting == (2,)
    s.do(2, Pass())
    s.do(0, Fight())
    assert s.game.waiting == (2,)
    s.do(2, Pass())
    assert s.play_refusal(1, "nudge", on=OnDie(0)) is Refusal.BRIBED


def test_r23_a_bribed_rival_who_gets_a_word_in_still_cannot_interfere():
    s = Scenario()
    s.has(1, "thief")
    orc = s.meet("orc")
    bribe(s, 1, gold=100)
    s.dice(2)  # The wandering monster is the rival's, who draws a card and may act.
    s.play(0, "wander")
    for card, target in [("potion", MONSTERS), ("huge", orc), ("wander", None), ("wound", 0)]:
        assert s.play_refusal(1, card, on=target) is Refusal.BRIBED
    assert s.power_refusal(1, "stab") is Refusal.BRIBED


def test_r23_a_rival_may_refuse_a_bribe_and_interfere():
    s = Scenario()
    s.meet("orc")
    s.do(0, Bribe(1, Offer(100)))
    s.do(1, Pass())
    s.play(1, "potion", on=MONSTERS)
    assert (s.strengths, s.state.battle.promised) == ((1, 7), Goods())


def test_r23_nothing_is_promised_twice():
    s = Scenario(players=3)
    ring = s.has(0, "ring")
    s.meet("orc")
    bribe(s, 1, gold=200, items=(ring,))
    assert s.refusal(0, Bribe(2, Offer(items=(ring,)))) is Refusal.PROMISED
    assert s.refusal(0, AskHelp(Offer(200))) is Refusal.PROMISED
    assert s.refusal(0, AskHelp(Offer(100))) is None


def test_r23_a_bribe_is_gold_or_items_for_a_rival_outside_the_fight():
    s = Scenario(players=3)
    s.hero(2, at="c")
    s.meet("troll")
    s.hire(1)
    assert s.refusal(0, Bribe(1, Offer(100))) is s.refusal(0, Bribe(2, Offer(picks=(1,)))) is Refusal.BAD_OFFER
    assert s.refusal(0, Bribe(2, Offer())) is Refusal.NOTHING_TO_OFFER
    assert s.refusal(0, Bribe(2, Offer(100))) is None


def test_r23_a_bribed_rival_cannot_curse_the_helper_but_may_curse_an_onlooker():
    s = Scenario(players=4)
    s.meet("troll")
    bribe(s, 1, gold=100)
    s.hire(2)
    s.dice(2)  # The wandering monster is the rival's, who draws a card and may act.
    s.play(0, "wander")
    assert [s.play_refusal(1, "wound", on=seat) for seat in (2, 3)] == [Refusal.BRIBED, None]


def test_r23_a_bribed_rival_who_dies_before_the_fight_ends_is_not_paid():
    s = Scenario()
    s.meet("rat")
    bribe(s, 1, gold=100)
    s.play(0, "doom", on=1)
    s.fight(6, 1)
    assert (s.state.battle, purses(s)) == (None, [300, 0])
