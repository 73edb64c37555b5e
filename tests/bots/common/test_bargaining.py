"""How the normal bot bargains with rivals and plays with allies."""

from random import Random

import pytest

from game.bots import BOTS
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
    OnHero,
    Pass,
    Play,
    Propose,
)
from game.rules.quest.actions import CallBoss
from tests.scenario import HEROES, Scenario


def choice(s, seat=0):
    action = BOTS["normal"]().choose(s.game.view(seat), s.game.legal(seat), Random(0))
    assert s.game.why_not(seat, action) is None
    return action


def table(*levels, layout="E-a-b-c", **options):
    s = Scenario(layout, players=len(levels), **options)
    for seat, level in enumerate(levels):
        s.hero(seat, level=level)
    return s


@pytest.mark.parametrize(
    ("gold", "item", "answer"), [(0, None, Counter), (20, None, Counter), (300, None, Accept), (0, "sword", Accept)]
)
def test_it_judges_an_offer_for_help_by_its_worth(gold, item, answer):
    s = table(4, 6)
    items = (s.has(0, item),) if item else ()
    s.meet("troll")
    s.do(0, AskHelp(Offer(gold, items)))
    assert isinstance(choice(s, 1), answer)


def test_its_counter_offer_is_one_that_it_would_accept():
    s = table(4, 6)
    s.meet("troll")
    s.do(0, AskHelp(Offer()))
    s.do(1, counter := choice(s, 1))
    s.do(0, Pass())
    s.do(0, AskHelp(counter.offer))
    assert choice(s, 1) == Accept(counter.offer)


def test_picks_beyond_the_loot_are_worth_nothing_to_it():
    s = table(4, 6)
    s.meet("troll")
    s.do(0, AskHelp(Offer(picks=(4, 5, 6))))
    assert isinstance(choice(s, 1), Counter)


def test_an_elf_helps_for_the_level_alone():
    s = table(4, 6)
    s.has(1, "elf")
    s.meet("troll")
    s.do(0, AskHelp(Offer()))
    assert choice(s, 1) == Accept(Offer())


def test_it_hires_the_better_bargain():
    s = table(4, 7, 7)
    s.meet("troll")
    s.do(0, AskHelp(Offer()))
    s.do(1, Counter(Offer(300, picks=(1, 2, 3))))
    s.do(2, Counter(Offer(picks=(2,))))
    assert choice(s) == Hire(2)


def test_it_turns_down_a_ruinous_counter_offer():
    s = table(2, 7)
    gear = s.has(0, "pike", "crown", "armour")
    s.meet("troll")
    s.do(0, AskHelp(Offer()))
    s.do(1, Counter(Offer(300, gear, (1, 2, 3))))
    assert choice(s) == Pass()


def about_to_win(level, foes):
    """Seat 0 is rich, and in a fight for level 10 or for the game."""
    s = table(level, 9)
    s.hero(0, gold=5000)
    if foes:
        s.meet(*foes)
    else:
        s.do(0, CallBoss())
    return s


DECISIVE = pytest.mark.parametrize(("level", "foes"), [(9, ["troll"]), (8, ["troll", "rat"]), (10, [])])


@DECISIVE
def test_no_price_buys_its_help_to_level_ten_or_the_win(level, foes):
    s = about_to_win(level, foes)
    s.do(0, AskHelp(Offer(5000, picks=(1, 2, 3))))
    assert choice(s, 1) == Pass()


@DECISIVE
def test_no_bribe_keeps_it_out_of_such_a_fight(level, foes):
    s = about_to_win(level, foes)
    s.do(0, Bribe(1, Offer(5000)))
    assert choice(s, 1) == Pass()


@pytest.mark.parametrize(("level", "helps"), [(7, True), (8, False)])
def test_as_a_helper_it_spends_nothing_once_the_fight_would_give_level_ten(level, helps):
    s = table(level, 5)
    troll = s.meet("troll")
    s.hire(1)
    s.play(0, "twin", on=troll)
    s.has(0, "pike", "armour", "crown")
    potion, six = s.give(1, "potion", "six")
    s.do(0, Fight())
    assert choice(s, 1) == (Play(potion, HEROES) if helps else Pass())
    s.dice(1, 3, 2, 2)
    s.do(1, Pass())
    assert choice(s, 1) == (Play(six, OnDie(0)) if helps else Pass())


@pytest.mark.parametrize(("level", "gold", "taken"), [(3, 50, True), (7, 50, False), (7, 300, True)])
def test_it_wants_a_bigger_bribe_from_a_runaway_leader(level, gold, taken):
    s = table(level, 2)
    s.meet("orc")
    s.do(0, Bribe(1, Offer(gold)))
    assert choice(s, 1) == (Accept(Offer(gold)) if taken else Pass())


def test_far_ahead_with_a_rich_fight_it_tries_one_bribe():
    s = table(8, 2)
    s.has(0, "pike", "crown")
    s.meet("troll")
    bribe = choice(s)
    assert isinstance(bribe, Bribe)
    s.do(0, bribe)
    s.do(1, Pass())
    assert choice(s) == Fight()


@pytest.mark.parametrize(
    ("item", "price", "agrees"), [("sword", 300, True), ("pebble", 300, False), ("pebble", 0, True)]
)
def test_it_buys_what_is_worth_the_price(item, price, agrees):
    s = table(3, 3)
    s.do(0, Propose(1, Goods(items=(s.has(0, item),)), Goods(price)))
    assert isinstance(choice(s, 1), Agree) == agrees


@pytest.mark.parametrize("item", ["sword", "potion"])
@pytest.mark.parametrize(
    ("level", "gold", "agrees"), [(5, 100, False), (5, 5000, True), (9, 5000, False), (10, 5000, False)]
)
def test_it_sells_at_a_profit_but_never_arms_a_rival_about_to_win(item, level, gold, agrees):
    s = table(level, 3)
    s.hero(0, gold=gold)
    s.do(0, Propose(1, Goods(gold), Goods(items=(s.has(1, item),))))
    assert isinstance(choice(s, 1), Agree) == agrees


def with_a_spare_bow(level, **options):
    s = table(3, level, **options)
    s.hero(1, gold=900)
    s.has(1, "elf")
    bow = s.give(0, "bow")
    s.do(0, choice(s))
    return s, Goods(items=(bow,))


def test_it_offers_spare_gear_to_a_rival_once_and_at_a_profit():
    s, bow = with_a_spare_bow(3)
    assert choice(s) == Propose(1, bow, Goods(500))
    s.do(0, choice(s))
    s.do(1, Pass())
    assert not isinstance(choice(s), Propose)


def test_it_offers_no_gear_to_a_rival_at_level_nine():
    s, _ = with_a_spare_bow(9)
    assert not isinstance(choice(s), Propose)


def test_an_ally_throws_in_a_one_shot():
    s = table(3, 1, mode="coop")
    potion = s.give(1, "potion")
    s.meet("orc")
    s.join()
    s.do(0, Fight())
    assert choice(s, 1) == Play(potion, HEROES)


@pytest.mark.parametrize(("mode", "heals"), [("coop", True), ("versus", False)])
def test_it_heals_an_ally_but_not_a_rival(mode, heals):
    s = table(3, 3, mode=mode)
    s.hero(1, health=1)
    bandage = s.give(0, "bandage")
    assert (choice(s) == Play(bandage, OnHero(1))) == heals


def test_loot_goes_to_the_ally_who_can_use_it():
    s = table(3, 3, mode="coop")
    s.has(1, "elf")
    bow = s.on_top("bow")
    s.meet("orc")
    s.join(1)
    s.fight()
    assert choice(s) == Give(bow, 1)
