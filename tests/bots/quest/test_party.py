"""How bots play co-op: what they give, when they help, and when they call the Boss."""

from random import Random

import pytest

from game.bots import BOTS
from game.bots.quest.allies import is_too_big
from game.rules.cardplay.cards import Weakness
from game.rules.core.actions import Buy, Fight, Gift, Goods, Invoke, Join, OnHero, Pass, Play, Propose
from game.rules.core.tuning import Tuning
from game.rules.effects.on_fights import Strengthen
from game.rules.quest.actions import CallBoss, Search
from tests import kit
from tests.rules.quest.coop.party import coop
from tests.scenario import HEROES

BOX = kit.box_with(
    kit.one_shot("bomb", Strengthen(8)),
    kit.gear("relic", 9),
    kit.boss("miser", weakness=Weakness(measure="gold", base=1500)),
)


def party(*levels, boss="tyrant", **options):
    s = coop("E-a-b-c-d-e-f-g-x", players=len(levels), box=BOX, boss=boss, **options)
    s.board.hunters_woken, s.board.crowns = 2, 0
    for seat, level in enumerate(levels):
        s.hero(seat, level=level, gold=0)
    return s


def choice(s, seat=0, bot="normal"):
    return BOTS[bot]().choose(s.game.view(seat), s.game.legal(seat), Random(1))


def test_gear_that_only_an_ally_can_use_is_a_gift():
    s = party(3, 3)
    s.has(1, "elf")
    bow = s.has(0, "bow")
    assert choice(s) == Gift(bow, 1)


@pytest.mark.parametrize("burdened", [False, True])
def test_a_big_item_is_not_given_to_an_ally_who_would_have_to_hand_it_back(burdened):
    s = party(5, 2)
    s.has(1, *["elf"] + ["anvil"] * burdened)
    gift = Gift(s.has(0, "anvil"), 1)
    assert is_too_big(s.game.view(0), gift) == burdened and not (burdened and choice(s) == gift)


def test_a_level_card_goes_to_the_ally_who_is_behind():
    s = party(5, 2)
    card = s.give(0, "level_up")
    assert choice(s) == Gift(card, 1)


def test_it_patches_up_the_ally_who_is_hurt_most():
    s = party(3, 3, 3)
    s.knack(0, "patch")
    s.hero(1, health=3)
    s.hero(2, health=1)
    assert choice(s) == Invoke("patch", OnHero(2))


@pytest.mark.parametrize(
    ("levels", "answer"), [((9, 9), Join()), ((1, 1), Pass()), ((9, 6, 9), Join()), ((6, 4, 9), Pass())]
)
def test_an_ally_joins_unless_the_cause_is_lost_or_a_stronger_one_can(levels, answer):
    s = party(*levels)
    s.has(len(levels) - 1, "pike", "armour")
    s.meet("troll")
    assert choice(s, len(levels) - 1 if answer == Join() else 1) == answer


def test_an_ally_saves_their_help_when_the_fight_is_likely_won():
    s = party(6, 6)
    s.meet("orc")
    assert choice(s, 1) == Pass()


def test_in_a_game_saved_by_the_first_release_an_ally_joins_against_the_boss():
    s = coop(tuning=Tuning(track=30))
    s.hero(0, level=10)
    s.do(0, CallBoss())
    assert choice(s, 1) == Join()


@pytest.mark.parametrize(("level", "gives"), [(5, False), (6, True), (8, True), (9, False)])
def test_it_hands_its_gold_only_to_an_ally_who_would_buy_a_level(level, gives):
    s = party(10, level)
    s.hero(0, gold=700)
    assert (choice(s) == Propose(1, Goods(700))) == gives


@pytest.mark.parametrize(("boss", "buys"), [("tyrant", True), ("miser", False)])
def test_it_keeps_the_gold_that_the_weakness_counts(boss, buys):
    s = party(8, 8, boss=boss)
    s.hero(0, gold=1000)
    assert isinstance(choice(s), Buy) == buys


@pytest.mark.parametrize(("relics", "doom", "calls"), [(4, 0, True), (0, 0, False), (0, 29, True)])
def test_it_calls_the_boss_when_it_would_probably_win_or_time_is_up(relics, doom, calls):
    s = party(10, 9)
    s.has(0, "pebble", *["relic"] * relics)
    s.board.doom = doom
    assert (choice(s) == CallBoss()) == calls


@pytest.mark.parametrize(("at", "turns_home"), [("b", False), ("g", True)])
def test_the_farther_a_weak_champion_has_strayed_the_sooner_it_turns_home(at, turns_home):
    s = party(10, 9)
    s.board.doom = 26
    s.hero(0, at=at)
    s.dice(2)
    s.do(0, Search())  # Which it does first, wherever it is bound.
    s.hero(0, moves=3)
    assert (choice(s) == s.to("d" if at == "g" else "E")) == turns_home


@pytest.mark.parametrize(("health", "searches"), [(2, True), (1, False)])
def test_it_searches_before_it_walks_on_unless_an_ambush_could_kill_it(health, searches):
    s = party(3, 3)
    s.hero(0, at="b", health=health)
    assert (choice(s) == Search()) == searches


@pytest.mark.parametrize(("own", "allys", "buys"), [(5, 9, False), (7, 7, True), (8, 7, False)])
def test_it_buys_a_level_only_in_the_highest_rank_and_never_ahead_of_the_party(own, allys, buys):
    s = party(own, allys)
    s.hero(0, gold=1000)
    assert isinstance(choice(s), Buy) == buys


def test_its_best_card_is_kept_from_a_duel_and_thrown_at_the_boss():
    s = party(10, 1)
    s.on_top("orc")
    bomb, _ = s.give(1, "bomb", "potion")
    s.do(0, CallBoss())
    assert choice(s, 1) != Play(bomb, HEROES)
    s.fight(1, 6)
    s.do(0, Fight())
    assert choice(s, 1) == Play(bomb, HEROES)


@pytest.mark.parametrize(("bot", "arms"), [("normal", False), ("hard", True)])
def test_a_hard_ally_gives_the_champion_gear_that_it_was_using(bot, arms):
    s = party(8, 10)
    pike = s.has(0, "pike")
    assert (choice(s, bot=bot) == Gift(pike, 1)) == arms
