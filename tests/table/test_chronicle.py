"""The chart and the awards come from the game's record."""

from game import dumps, loads
from game.table import start
from game.table.chronicle import Award, Chronicle


def finished_tour():
    sitting = start.tour(guided=False)
    while decision := sitting.unasked_decision():
        sitting.act(decision.seat, decision.action)
    return loads(dumps(sitting.game))


def test_levels_are_noted_at_the_start_and_after_each_round():
    assert Chronicle(finished_tour()).levels == [[7, 7], [9, 7], [10, 8]]


def test_awards_go_to_clear_leaders_and_are_spread_round_the_table():
    chronicle = Chronicle(finished_tour())
    assert chronicle.awards(3) == [Award("treachery", 1, 1), Award("shopping", 0, 1), Award("running", 1, 1)]
    assert "exploring" not in [award.deed for award in chronicle.awards(9)]  # One room each.
