"""Each seat's question is plain data, which needs no screen."""

import subprocess
import sys

import pytest

from game.rules.core.actions import EndTurn, Interrupt
from game.rules.core.options import Options
from game.rules.quest.actions import Rest, Search
from game.rules.quest.turn import Turn
from game.table import start
from game.table.players import seat_players
from game.table.questions.answers import Confirm, Request, Take
from game.table.questions.card_answers import answers_on
from game.table.questions.question import ask
from game.table.questions.seat_snapshot import SeatSnapshot
from game.table.sitting import Sitting
from tests.program import ROOT


def snapshot(sitting, seat):
    return SeatSnapshot(sitting.game, sitting.players, seat, seat in sitting.game.waiting, (seat,))


def answers(sitting, seat):
    return {answer.key: answer for answer in ask(sitting, snapshot(sitting, seat)).answers}


def people_at(wanted, **options):
    """A table of people, who take over a game of bots once `wanted` holds of it."""
    demo = start.demo(Options(**options), seed=1)
    while not wanted(demo.game):
        decision = demo.unasked_decision()
        demo.act(decision.seat, decision.action)
    return Sitting(demo.game, seat_players(len(demo.players), humans=len(demo.players)))


def test_a_question_is_made_without_pygame():
    program = "import sys, game.table.questions.question; sys.exit('pygame' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", program], cwd=ROOT).returncode == 0


def test_an_answer_has_its_cost_its_refusal_and_what_it_does():
    sitting = people_at(lambda game: isinstance(game.step, Turn))
    offered = answers(sitting, sitting.game.waiting[0])
    assert offered[Search()].refused and offered[Rest()].refused
    assert (offered[Search()].note, offered[Search()].does) == ("1", Take(Search()))
    assert isinstance(offered[EndTurn()].does, Confirm)


def test_a_seat_that_waits_may_only_butt_in():
    sitting = people_at(lambda game: isinstance(game.step, Turn))
    other = (sitting.game.waiting[0] + 1) % 4
    assert {key: it.does for key, it in answers(sitting, other).items()} == {Interrupt(): Request("butt_in", other)}


@pytest.mark.parametrize("options", [{}, {"mode": "coop"}, {"rules": "grid"}, {"rules": "classic"}], ids=str)
def test_an_answer_is_refused_just_when_the_rules_refuse_its_action(options):
    sitting, checked = start.demo(Options(length="quick", **options), seed=2), 0
    while sitting.decisions < 120 and (decision := sitting.unasked_decision()):
        people = Sitting(sitting.game, seat_players(4, humans=4))
        now = snapshot(people, decision.seat)
        on_cards = [it for card in now.view.heroes[now.seat].hand for it in answers_on(now, card)]
        for answer in (*ask(people, now).answers, *on_cards):
            if isinstance(answer.does, Take):
                checked += 1
                assert bool(answer.refused) == bool(sitting.game.why_not(now.seat, answer.does.action)), answer
        sitting.act(decision.seat, decision.action)
    assert checked > 120
