"""The hostile cards, which the dungeon plays in co-op (Q35)."""

from fractions import Fraction

import pytest

from game.rules.cardplay.cards import Curse
from game.rules.cardplay.curses import Linger
from game.rules.core.actions import (
    AskHelp,
    Join,
    Offer,
    Pass,
    Play,
)
from game.rules.quest.coop.threats import is_hostile
from game.rules.quest.events import (
    ThreatPlayed,
)
from tests.kit import BOX, box_with, gear, mod, twist
from tests.rules.quest.coop.party import coop
from tests.scenario import HEROES, deal, names


def facing(*foes, level, threats, **options):
    s = coop(**options)
    s.hero(0, level=level)
    s.threats(*threats)
    s.meet(*foes)
    return s


def struck(s):
    return names(event.card for event in s.all(ThreatPlayed))


@pytest.mark.parametrize("card", ["wound", "gloom", "huge", "twin", "wander"])
def test_q35_a_hostile_draw_goes_to_the_threat_row_and_is_replaced(card):
    s = coop()
    s.on_top(card)
    s.end_turn()
    assert (names(s.board.threats), names(s.heroes[1].hand)) == ([card], ["coin"])


@pytest.mark.parametrize("card", ["tiny", "hex", "horn", "elf"])
def test_q35_a_card_that_helps_the_party_is_kept(card):
    s = coop()
    s.on_top(card)
    s.end_turn()
    assert (s.board.threats, names(s.heroes[1].hand)) == ((), [card])


def test_q35_the_one_replacement_may_go_the_same_way():
    s = coop()
    s.on_top("huge")
    s.on_top("wound")
    s.end_turn()
    assert (names(s.board.threats), s.heroes[1].hand) == (["wound", "huge"], ())


def test_q35_a_monsters_owner_draws_nothing():
    s = coop("E-x")
    s.dice(2)
    s.go("x")
    assert (s.state.monsters[0].colour, s.heroes[1].hand) == (1, ())


@pytest.mark.parametrize("seed", range(3))
def test_q35_opening_hands_hold_no_hostile_card(seed):
    state = deal(6, seed, mode="coop").world.state
    assert [len(hero.hand) for hero in state.heroes] == [6] * 6
    assert not any(is_hostile(BOX.card(card)) for hero in state.heroes for card in hero.hand)
    assert (state.board.threats, len(state.decks["twist"].pile)) == ((), len(BOX.deck("twist")) - 18)


@pytest.mark.parametrize(
    ("players", "row", "spilled"), [(3, ["tax", "huge", "twin", "wound"], []), (2, ["huge", "twin", "wound"], ["tax"])]
)
def test_q35_a_row_longer_than_the_party_plus_one_spills_its_oldest(players, row, spilled):
    s = coop(players=players)
    s.threats("tax", "huge", "twin")
    s.on_top("wound")
    s.end_turn()
    assert (names(s.board.threats), s.discards("twist"), s.board.doom) == (row, spilled, 0)


@pytest.mark.parametrize(("level", "played"), [(4, []), (5, ["huge"])])
def test_q35_the_dungeon_strikes_once_help_is_settled_if_the_odds_are_over_half(level, played):
    s = facing("orc", level=level, threats=["huge"])
    assert struck(s) == []
    s.join()
    assert (struck(s), s.game.waiting) == (played, (0,))


def test_q35_no_card_is_played_before_help_is_settled():
    s = facing("orc", level=5, threats=["huge"])
    potion = s.give(1, "potion")
    assert s.game.legal(1) == [Join(), Pass()]
    assert s.game.why_not(1, Play(potion, HEROES))
    assert s.game.why_not(0, Play(s.give(0, "potion"), HEROES))


def test_q35_it_strikes_at_once_when_nobody_can_help():
    s = coop()
    s.hero(0, level=5)
    s.hero(1, at="c")
    s.threats("huge")
    s.meet("orc")
    assert (struck(s), s.strengths) == (["huge"], (5, 9))


def test_q35_odds_of_exactly_half_are_left_alone():
    s = facing("orc", level=1, threats=["huge"], box=box_with(gear("charm", 0, mod("dice"))))
    s.has(0, "charm")
    s.join()
    assert (s.tally.odds, struck(s)) == (Fraction(1, 2), [])


@pytest.mark.parametrize(("helpers", "played"), [((), []), ((1,), ["huge"])])
def test_q35_the_odds_count_help(helpers, played):
    s = facing("orc", level=4, threats=["huge"])
    s.join(*helpers)
    assert struck(s) == played


def test_q35_help_that_is_called_late_draws_the_threat_too():
    s = facing("orc", level=4, threats=["huge"])
    s.join()
    s.do(0, AskHelp(Offer()))
    s.join(1)
    assert struck(s) == ["huge"]


@pytest.mark.parametrize("card", ["potion", "tiny"])
def test_q35_a_card_that_turns_the_odds_afterwards_draws_no_threat(card):
    s = facing("orc", level=4, threats=["huge"])
    s.join()
    s.play(0, card, on=HEROES if card == "potion" else s.state.battle.foes[0])
    s.fight()
    assert (struck(s), s.heroes[0].level) == ([], 5)


def test_q35_the_odds_leave_out_one_shots():
    s = facing("orc", level=1, threats=["huge"])
    s.join()
    s.play(0, "potion", on=HEROES)
    s.do(0, AskHelp(Offer()))
    s.join(1)
    assert (s.tally.odds > Fraction(1, 2), struck(s)) == (True, [])


def test_q35_the_oldest_threat_that_applies_is_played_and_a_curse_hits_the_fighter():
    s = facing("orc", level=3, threats=["lose_head", "wound", "huge"])
    s.has(1, "helmet")
    s.join(1)
    assert (names(s.board.threats), [hero.health for hero in s.heroes]) == (["lose_head", "huge"], [3, 4])


def test_q35_a_curse_waits_while_the_fighter_is_proof_against_it():
    s = coop(box=box_with(gear("charm", 0, mod("curse_proof"))))
    s.hero(0, level=9)
    s.has(0, "charm")
    s.threats("wound")
    s.meet("rat")
    s.fight()
    assert names(s.board.threats) == ["wound"]


@pytest.mark.parametrize(("threat", "strength"), [("huge", 10), ("twin", 9), ("wander", 6)])
def test_q35_a_threat_adds_to_the_monsters_and_picks_the_strongest(threat, strength):
    s = facing("rat", "orc", level=9, threats=[threat])
    s.join(1)
    assert (s.strengths, s.state.battle.dice) == ((10, strength), ())


def test_q35_the_heroes_may_answer_and_the_dungeon_strikes_once_a_fight():
    s = facing("rat", level=8, threats=["huge", "twin"])
    assert struck(s) == ["huge"]
    s.do(0, AskHelp(Offer()))
    s.join(1)
    s.play(0, "potion", on=HEROES)
    s.fight()
    assert (struck(s), s.heroes[0].level) == (["huge"], 9)


def test_q35_a_curse_that_kills_the_fighter_ends_the_fight():
    s = facing("rat", level=8, threats=["doom"])
    assert (s.heroes[0].alive, s.state.battle, s.state.active, s.board.doom) == (False, None, 1, 1)


def test_q35_the_hostile_cards_are_shuffled_back_in_after_the_deal():
    piles = [deal(seed=seed, mode="coop").world.state.decks["twist"].pile for seed in range(5)]
    for end in (slice(10), slice(-10, None)):
        assert {is_hostile(BOX.card(card)) for pile in piles for card in pile[end]} == {True, False}


@pytest.mark.parametrize(("waits", "played"), [(True, "huge"), (False, "shunned")])
def test_q35_a_ban_on_help_does_not_apply_once_a_helper_has_joined(waits, played):
    box = box_with(twist(Curse, "shunned", Linger("next_fight"), gives=[mod("no_help")]))
    s = facing("orc", level=4, threats=["shunned", "huge"], box=box)
    s.tune(late_bans_wait=waits)
    s.hero(1, level=3)
    s.do(1, Join())
    assert struck(s) == [played]
