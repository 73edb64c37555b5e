"""A party is told its real chance against the Boss, and is urged to call only when that is wise."""

import pytest

from game.bots.quest.reckoning import FullReckoning, best_card
from game.rules.core.actions import OnSide, Play
from game.rules.effects.on_fights import Banish, Slay, Strengthen
from game.rules.fight.tally import chance
from game.rules.quest.actions import CallBoss
from game.table.questions.boss_prospects import BossProspects, roughly
from game.table.questions.question import ask
from game.text.play.readiness import Remedy
from tests import kit
from tests.rules.quest.coop.party import at_the_boss, showdown
from tests.table.band.test_huddle import Table
from tests.table.questions.test_coop_questions import people
from tests.table.questions.test_question import answers, snapshot

BOX = kit.box_with(
    kit.one_shot("bomb", Strengthen(20)),
    kit.one_shot("notice", Banish()),
    kit.one_shot("weedkiller", Slay(only="plant")),
    kit.gear("relic", 9),
)


def at_the_door(crowns=0, bombs=0):
    s = at_the_boss(players=2, box=BOX)
    s.board.crowns = crowns
    return s, *(s.give(seat, "bomb") for seat in range(bombs))


def banner(s):
    sitting = people(s.game)
    return ask(sitting, snapshot(sitting, 0)).words


def test_the_chance_is_that_of_the_fight_with_each_heros_best_card_in_it():
    s, own, allys = at_the_door(bombs=2)
    foretold = FullReckoning(s.game.view(0), 0).chance(sure_duel=1)
    s.tune(duel_dice=0)
    showdown(s)
    s.do(0, Play(own, OnSide(heroes=True)))
    assert 0 < s.tally.odds < foretold
    s.give(1, "potion")
    assert best_card(s.game.view(1), 1) == allys
    assert foretold == pytest.approx(float(odds_with(s.tally, 20)))


def odds_with(sums, points):
    return chance(sums.margin + sums.wins_ties + points, len(sums.heroes.rollers), len(sums.monsters.rollers))


@pytest.mark.parametrize(("card", "wins"), [("notice", True), ("weedkiller", False)])
def test_a_card_that_could_remove_a_guard_wins_a_duel(card, wins):
    (s,) = at_the_door()
    s.give(0, card)
    assert (FullReckoning(s.game.view(0), 0).duels[1] == 1) == wins


def test_a_hopeless_call_is_not_urged_and_the_banner_says_what_to_do():
    s, _bomb = at_the_door(crowns=2, bombs=1)
    s.tune(crown_dice=3, duel_dice=1)
    prospects = BossProspects(s.game.view(0), 0)
    assert prospects.remedy[0] == Remedy("crown") and prospects.remedy[1] > prospects.chance
    assert banner(s) == "Only 1% to win so far. Break a Crown"
    assert not answers(people(s.game), 0)[CallBoss()].main


def test_a_good_chance_is_urged():
    s, *_bombs = at_the_door(bombs=2)
    s.has(0, "relic")
    assert banner(s) == "Ready! Call the Boss: 95%" and answers(people(s.game), 0)[CallBoss()].main


def test_any_chance_is_urged_when_time_is_running_out():
    (s,) = at_the_door(crowns=2)
    s.board.doom = s.world.box.tuning.track - 1
    assert banner(s) == "Time is running out! Call the Boss: 1%"


def test_an_estimate_is_never_shown_as_a_certainty():
    assert [roughly(it) for it in (0, 0.03, 0.47, 1)] == ["1%", "5%", "45%", "95%"]


def test_a_duel_marks_the_card_to_keep_and_no_cursor_starts_on_it():
    s, bomb = at_the_door(bombs=1)
    potion = s.give(0, "potion")
    s.hero(1, level=1)
    s.deck("monster", pile=["dragon"])
    s.do(0, CallBoss())
    table = Table(s.game)
    assert table.tile(0, bomb).for_the_boss and not table.tile(0, potion).for_the_boss
    assert table.band.panel(0).start != bomb
