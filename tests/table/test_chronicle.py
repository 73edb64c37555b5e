"""The chart and the awards come from the game's record."""

from random import Random

import pytest

from game import dumps, loads, new_game
from game.bots import BOTS
from game.rules.core.events import GoldChanged
from game.rules.quest.events import LastStandEnded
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


@pytest.mark.parametrize(("players", "seed"), [(4, 1), (6, 2)])
def test_everyone_in_a_party_has_an_award_and_the_champion_is_whoever_killed_the_boss(players, seed):
    game, bot, rng, events = (
        new_game("quest", players, seed, mode="coop", difficulty="easy"),
        BOTS["normal"](),
        Random(0),
        [],
    )
    while game.waiting:
        seat = game.waiting[0]
        events += game.apply(seat, bot.choose(game.view(seat), game.legal(seat), rng))
    chronicle = Chronicle(game)
    assert sorted(it.seat for it in chronicle.awards_for_all(4)) == list(range(players))
    assert chronicle.champion == next((it.seat for it in events if isinstance(it, LastStandEnded) and it.won), None)
    assert (chronicle.champion is not None) == bool(game.winners)


def test_one_who_led_in_nothing_shares_a_lead_or_else_came_along():
    chronicle = Chronicle(new_game("quest", 3, 0, mode="coop"))
    chronicle.deeds["slaying"].update({0: 3, 1: 1})
    chronicle.deeds["duelling"].update({0: 1, 1: 1})
    assert chronicle.awards_for_all(4) == [Award("slaying", 0, 3), Award("duelling", 1, 1), Award("coming", 2, 1)]


@pytest.mark.parametrize(("cause", "earned"), [("search", 600), ("promise", 600), ("trade", 0)])
def test_gold_that_was_handed_over_is_not_earned(cause, earned, monkeypatch):
    game = new_game("quest", 2, 0, mode="coop")
    monkeypatch.setattr("game.table.chronicle.relive", lambda _game: [(GoldChanged(1, 0, 600, cause, None), game)])
    assert Chronicle(game).deeds["earning"][1] == earned


def test_a_tie_for_treachery_goes_to_whoever_started_it():
    chronicle = Chronicle(new_game("quest", 3, 0))
    assert chronicle.awards(4) == []
    chronicle.deeds["treachery"].update([1, 2, 0, 0, 2])
    assert chronicle.awards(4) == [Award("treachery", 2, 2)]
