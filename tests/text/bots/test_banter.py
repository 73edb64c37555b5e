from itertools import pairwise

import pytest

from game.bots import LEVELS
from game.rules.core import events as ev
from game.rules.core.actions import Goods, Offer
from game.text.bots.banter import Banter, Remark, answers_to_a_pointer, remarks
from game.text.bots.banter_lines import LINES, Occasion
from game.text.names import Names
from tests.scenario import Scenario

OFFER = Offer(gold=100)


def a_fight():
    """Seat 0 fights, and has crossed seat 2. Seat 1 leads."""
    scenario = Scenario(players=3)
    scenario.hero(1, level=5)
    scenario.hero(2, crossed_by=(0,))
    scenario.meet("orc")
    return scenario.view


CASES = [
    (ev.HelpAsked(0, OFFER), [(0, "ASKS")]),
    (ev.HelpCountered(1, OFFER), [(1, "NAMES_A_PRICE")]),
    (ev.HelpJoined(1, 0), [(1, "JOINS")]),
    (ev.HelpRefused(1), [(1, "REFUSES")]),
    (ev.HelpRefused(2), [(2, "SNUBS")]),
    (ev.BribeOffered(0, 1, OFFER), [(0, "BRIBES")]),
    (ev.BribeAnswered(1, True), [(1, "TAKES_A_BRIBE")]),
    (ev.BribeAnswered(1, False), [(1, "REFUSES_A_BRIBE")]),
    (ev.TradeProposed(0, 1, Goods(100), Goods(items=("sword",))), [(0, "PROPOSES")]),
    (ev.TradeProposed(0, 1, Goods(100), Goods()), [(0, "GIVES")]),
    (ev.TradeAnswered(1, True), [(1, "TAKES_A_TRADE")]),
    (ev.TradeAnswered(1, False), [(1, "REFUSES_A_TRADE")]),
    (ev.Crossed(1, 0, False), [(1, "CROSSES"), (0, "IS_CROSSED")]),
    (ev.Crossed(0, 1, False), [(0, "CROSSES_THE_LEADER"), (1, "IS_CROSSED")]),
    (ev.Crossed(2, 1, True), [(2, "AVENGES"), (1, "IS_PAID_BACK")]),
    (ev.TurnBegan(0), []),
]


@pytest.mark.parametrize(("event", "expected"), CASES)
def test_an_event_says_who_speaks_and_a_name_is_always_there_to_fill_in(event, expected):
    found = remarks(event, a_fight())
    assert [(it.seat, it.occasion.name) for it in found] == expected
    for remark in found:
        assert remark.other is not None or not any("{" in line for voice in LINES[remark.occasion] for line in voice)


def test_every_occasion_can_come_up_and_has_several_lines_of_its_own_in_each_voice():
    pointed = {it.occasion.name for going in ([1], []) for it in answers_to_a_pointer(0, going, [2])}
    assert {name for _event, expected in CASES for _seat, name in expected} | pointed == {it.name for it in Occasion}
    voices = [voice for occasion in Occasion for voice in LINES[occasion]]
    lines = [line for voice in voices for line in voice]
    assert min(map(len, voices)) >= 3
    assert len(set(lines)) == len(lines)


def test_level_with_another_is_not_the_lead():
    assert remarks(ev.Crossed(0, 1, False), Scenario().view)[0].occasion is Occasion.CROSSES


def test_lines_repeat_with_the_seed_differ_by_level_and_never_come_twice_running():
    names = Names(a_fight(), ["Ann", "Bob", "Cy"])

    def said(seed, level):
        banter = Banter(seed)
        return [banter.line(Remark(0, Occasion.CROSSES, 1), level, names) for _ in range(9)]

    assert said(1, "easy") == said(1, "easy") != said(2, "easy")
    assert all(one != other for level in LEVELS for one, other in pairwise(said(1, level)))
    assert len({line for level in LEVELS for line in said(1, level)}) == sum(map(len, LINES[Occasion.CROSSES]))
    assert "Do hold still, Bob." in said(1, "hard")
