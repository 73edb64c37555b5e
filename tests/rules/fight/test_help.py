"""Asking for help and paying for it (R23)."""

import pytest

from game import Refusal
from game.rules.core.actions import Accept, AskHelp, Done, Hire, Lay, Offer, Pass, Pick, Play
from game.rules.core.events import LootShown, LootTaken
from tests.scenario import HEROES, MONSTERS, Scenario


@pytest.mark.parametrize(("level", "refusal"), [(6, None), (7, Refusal.CERTAIN_TO_WIN)])
def test_r23_only_a_fighter_who_could_lose_may_ask(level, refusal):
    s = Scenario()
    s.hero(0, level=level)
    s.meet("rat")
    assert s.refusal(0, AskHelp(Offer())) is refusal


def test_r23_anyone_may_refuse_and_be_asked_again():
    s = Scenario()
    s.meet("orc")
    s.do(0, AskHelp(Offer()))
    s.do(1, Pass())
    assert (s.strengths, s.where(1)) == ((1, 4), "E")
    s.hire(1, gold=100)
    assert s.strengths == (2, 4)


def test_r23_there_is_one_helper_at_most():
    s = Scenario(players=3)
    s.meet("troll")
    s.do(0, AskHelp(Offer()))
    s.do(1, Accept(Offer()))
    s.do(2, Accept(Offer()))
    assert s.legal(0, Hire) == [Hire(1), Hire(2)]
    s.do(0, Hire(2))
    assert s.state.battle.helpers == (2,)
    assert s.refusal(0, AskHelp(Offer())) is Refusal.HAS_HELP


def test_r23_only_the_offer_that_was_made_can_be_accepted():
    s = Scenario()
    s.meet("orc")
    s.do(0, AskHelp(Offer(gold=100)))
    assert s.game.why_not(1, Accept(Offer(gold=300)))


def test_r23_only_carried_items_can_be_promised():
    s = Scenario()
    ring = s.has(0, "ring")
    s.meet("orc")
    for items in [(s.give(0, "ring"),), (s.has(1, "ring"),), (ring, ring)]:
        assert s.refusal(0, AskHelp(Offer(items=items))) is Refusal.NOT_YOURS


@pytest.mark.parametrize("offer", [Offer(gold=-1), Offer(picks=(0,)), Offer(picks=(1, 1))])
def test_r23_a_senseless_offer_is_refused(offer):
    s = Scenario()
    s.meet("orc")
    assert s.refusal(0, AskHelp(offer)) is Refusal.BAD_OFFER


def test_r23_the_loot_is_picked_in_the_order_agreed():
    s = Scenario()
    ring, sword, crown = s.on_top("ring"), s.on_top("sword"), s.on_top("crown")
    s.meet("troll")
    s.hire(1, picks=(1, 3))
    s.fight(6, 6, 1)
    assert s.game.waiting == (1,)
    s.do(1, Pick(sword))
    assert s.game.legal(0) == [Pick(crown), Pick(ring)]
    s.do(0, Pick(ring))
    assert [hero.hand for hero in s.heroes] == [(ring,), (sword, crown)]
    assert s.game.why_not(1, Lay(sword)) is None


def test_r23_picks_beyond_a_loot_that_has_shrunk_are_skipped():
    s = Scenario()
    troll = s.meet("troll")
    s.hire(1, picks=(2, 3))
    s.play(0, "tiny", on=troll)
    s.fight()
    assert [event.seat for event in s.all(LootTaken)] == [0]
    assert s.game.waiting == (0,)


def test_r23_picks_beyond_an_exhausted_deck_are_skipped():
    s = Scenario()
    s.deck("treasure", pile=["ring"])
    s.meet("troll")
    s.hire(1, picks=(1, 2))
    s.fight(6, 6, 1)
    s.do(1, Done())
    assert [hero.hand for hero in s.heroes] == [(), s.last(LootShown).cards]


def test_r23_promised_items_fight_for_their_owner_and_move_after_a_win():
    s = Scenario()
    sword = s.has(0, "sword")
    s.meet("orc")
    s.hire(1, items=(sword,))
    assert (s.strengths, s.heroes[1].carried) == ((4, 4), ())
    s.fight()
    assert [hero.carried for hero in s.heroes] == [(), (sword,)]


def test_r23_promised_items_move_after_a_defeat_too():
    s = Scenario("E-a")
    sword = s.has(0, "sword")
    s.meet("troll")
    s.hire(1, items=(sword,))
    s.fight(1, 1, 6)
    s.flee(6, seat=0)
    s.flee(6, seat=1)
    assert [hero.carried for hero in s.heroes] == [(), (sword,)]


def test_r23_a_promised_one_shot_cannot_be_used_up():
    s = Scenario()
    potion = s.has(0, "potion")
    s.meet("orc")
    s.hire(1, items=(potion,))
    assert s.refusal(0, Play(potion, HEROES)) is Refusal.PROMISED


def test_r23_a_helper_may_play_cards_for_the_monsters():
    s = Scenario()
    s.meet("orc")
    s.hire(1)
    s.play(1, "potion", on=MONSTERS)
    assert s.strengths == (2, 7)


def test_r23_the_deal_binds_a_fighter_who_is_cursed_to_death():
    s = Scenario(players=3)
    sword, ring = s.has(0, "sword", "ring")
    troll = s.meet("troll")
    s.hire(1, items=(sword,), gold=100)
    s.play(2, "doom", on=0)
    assert (s.heroes[1].carried, s.heroes[1].gold, s.heroes[1].health) == ((sword,), 400, 4)
    assert [(pile.items, pile.gold) for pile in s.board.piles] == [((ring,), 200)]
    assert (s.where(troll), s.state.active) == ("a", 1)


def test_r23_a_helper_who_is_cursed_to_death_leaves_the_fighter_alone_and_is_not_paid():
    s = Scenario(players=3)
    potion = s.has(0, "potion")
    s.meet("orc")
    s.hire(1, gold=100, items=(potion,), picks=(1, 2))
    s.play(2, "doom", on=1)
    assert s.strengths == (1, 4)
    assert s.refusal(0, Play(potion, HEROES)) is None
    s.fight(6, 1)
    assert (s.heroes[0].gold, len(s.heroes[0].hand), s.heroes[1].hand) == (300, 2, ())


def test_r23_a_hero_who_accepted_and_then_died_does_not_help():
    s = Scenario(players=3)
    s.meet("orc")
    s.do(0, AskHelp(Offer()))
    s.do(1, Accept(Offer()))
    s.play(2, "doom", on=1)
    s.do(2, Pass())
    assert (s.state.battle.helpers, s.game.waiting) == ((), (0,))
