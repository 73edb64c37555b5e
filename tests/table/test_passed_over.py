"""A bot's choice between a person and a bot who both offer to help."""

import pytest

from game.rules.core.actions import Accept, AskHelp, Hire, Offer
from game.table.players import seat_players
from game.table.sitting import Sitting
from game.text.names import Names
from game.text.play.decisions import hired_text
from tests.scenario import Scenario


def both_accept(bots_level):
    scenario = Scenario(players=3)
    scenario.hero(1, level=bots_level)
    scenario.hero(2, level=2)
    scenario.meet("orc")
    scenario.do(0, AskHelp(Offer()))
    for seat in (1, 2):
        scenario.do(seat, Accept(Offer()))
    return scenario.game


@pytest.mark.parametrize(("bots_level", "hired"), [(2, 2), (9, 1)])
def test_a_bot_hires_the_person_unless_the_other_is_better(bots_level, hired):
    sitting = Sitting(both_accept(bots_level), seat_players(3, humans=0))
    sitting.hand_over(2, None)
    assert sitting.unasked_decision().action == Hire(hired)


def test_whoever_is_passed_over_is_told_why():
    names = Names(both_accept(9).view(2), ["Ann", "Bo", "Cy"])
    assert hired_text(1, 2, names) == "Ann picks Bo over Cy: more strength."
