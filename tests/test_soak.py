"""The long run of bot games reaches every table, and notices a game that does not end."""

import pytest

from tools import soak


def test_ten_thousand_games_reach_every_table():
    assert {match.options for _kind, match in soak.matches(10_000, 0)} >= {options for _kind, options in soak.tables()}


@pytest.mark.slow
def test_a_game_of_each_kind_ends():
    ended, troubles = soak.soak(10, first_seed=0)
    assert (troubles, set(ended.values())) == ([], {1})


def test_a_game_that_does_not_end_is_named(monkeypatch):
    monkeypatch.setattr(soak, "MOST_ROUNDS", 1)
    ended, (trouble,) = soak.soak(1, first_seed=7)
    assert ended.total() == 0
    assert "seed=7" in trouble
