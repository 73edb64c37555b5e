"""One party against the dungeon: what allies may do for each other (Q33)."""

import pytest

from game import Refusal
from game.rules.core.actions import AskHelp, Bribe, Fight, Give, Join, Lay, Offer, OnDie
from game.rules.core.events import DiceRolled, GameOver, LootShown
from game.rules.quest.actions import CallBoss
from tests.rules.quest.coop.party import at_the_boss, coop, duel
from tests.scenario import HEROES, MONSTERS, names


def test_q33_everyone_wins_when_one_hero_beats_the_boss_even_the_dead():
    s = at_the_boss()
    s.board.crowns = 0
    s.has(0, "pike", "crown", "armour", "ring", "ring", "ring", "ring")
    s.hero(2, alive=False)
    s.do(0, CallBoss())
    duel(s, won=True)
    s.play(1, "potion", on=HEROES)
    s.fight(6, *[1] * 8)
    assert s.game.winners == (0, 1, 2)


def test_q33_everyone_loses_when_all_are_dead():
    s = coop()
    s.hero(0, health=1)
    s.hero(1, health=1)
    s.meet("troll")
    s.join(1)
    s.fight(1, 1, 6)
    assert (s.game.waiting, s.last(GameOver).winners) == ((), ())


def test_q33_hands_are_open():
    s = coop()
    ring = s.give(1, "ring")
    assert s.game.view(0).heroes[1].hand == (ring,)


def test_q33_nobody_can_harm_an_ally():
    s = coop()
    s.has(1, "thief")
    s.has(0, "ring")
    assert s.power_refusal(1, "steal", on=0) is s.play_refusal(1, "wound", on=0) is Refusal.HARMS_AN_ALLY
    orc = s.meet("orc")
    s.join()
    assert s.power_refusal(1, "stab") is s.play_refusal(1, "potion", on=MONSTERS) is Refusal.HARMS_AN_ALLY
    assert s.play_refusal(1, "potion", on=HEROES) is s.play_refusal(1, "hex", on=orc) is None


@pytest.mark.parametrize(
    ("card", "die", "harms"), [("nudge", 0, True), ("nudge", 1, False), ("six", 0, False), ("six", 1, True)]
)
def test_q33_nobody_turns_a_die_against_the_party(card, die, harms):
    s = coop()
    s.meet("orc")
    s.join()
    s.roll(3, 3)
    assert s.play_refusal(1, card, on=OnDie(die)) is (Refusal.HARMS_AN_ALLY if harms else None)


def test_q33_one_ally_in_reach_just_joins():
    s = coop(players=4)
    s.hero(3, at="c")
    s.meet("troll")
    assert s.game.waiting == (1, 2)
    s.do(2, Join())
    assert (s.state.battle.helpers, s.where(2), s.game.waiting) == ((2,), "a", (0,))


def test_q33_there_is_no_bidding_or_bribing_but_allies_can_be_called_again():
    s = coop()
    s.meet("troll")
    s.join()
    assert s.refusal(0, AskHelp(Offer(100))) is s.refusal(0, Bribe(1, Offer(100))) is Refusal.BAD_OFFER
    s.do(0, AskHelp(Offer()))
    s.join(1)
    assert s.strengths == (2, 10)


def test_q33_a_certain_win_calls_nobody_and_has_no_last_chance():
    s = coop()
    s.hero(0, level=7)
    s.meet("rat")
    s.do(0, Fight())
    assert s.all(DiceRolled)


def test_q33_allies_have_a_last_word_in_a_doubtful_fight():
    s = coop()
    s.meet("orc")
    s.join()
    s.do(0, Fight())
    s.play(1, "potion", on=HEROES)
    assert s.strengths == (4, 4)


def test_q33_the_loot_is_shared_as_they_like():
    s = coop()
    ring, sword = s.on_top("ring"), s.on_top("sword")
    s.meet("orc")
    s.join(1)
    s.fight(6, 6, 1, 1)
    assert set(s.game.legal(0)) == {Give(card, seat) for card in (ring, sword) for seat in (0, 1)}
    s.do(0, Give(ring, 1))
    s.do(0, Give(sword, 1))
    assert ([hero.hand for hero in s.heroes], s.game.waiting) == ([(), (ring, sword)], (1,))


def test_q33_the_loot_is_also_shared_with_those_who_threw_in_a_card():
    s = coop(players=4)
    s.meet("orc")
    s.join(1)
    s.play(3, "potion", on=HEROES)
    s.fight(6, 6, 1, 1)
    assert {give.to for give in s.legal(0, Give)} == {0, 1, 3}


def test_q33_an_ally_who_only_threw_in_a_card_gains_no_level_and_may_lay_their_share():
    s = coop()
    ring = s.on_top("ring")
    s.meet("rat")
    s.join()
    s.play(1, "potion", on=HEROES)
    s.fight()
    s.do(0, Give(ring, 1))
    s.do(1, Lay(ring))
    assert ([hero.level for hero in s.heroes], s.heroes[1].carried) == ([2, 1], (ring,))


def test_q33_a_hero_who_won_unaided_keeps_the_loot():
    s = coop()
    s.meet("rat")
    s.join()
    s.fight(6, 1)
    assert (names(s.heroes[0].hand), s.all(LootShown)) == (["pebble"], [])
