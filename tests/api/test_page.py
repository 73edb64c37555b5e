"""The code in docs/api.md, run as it is printed."""

import json
import re
from random import Random

import pytest

import game
from tests.api.surface import ROOT
from tests.program import lootlings

PAGE = (ROOT / "docs/api.md").read_text("utf-8")
LOOP, BOT = re.findall(r"(?s)```python\n(.*?)```", PAGE)
SIMULATE, DEMO = (line.split() for line in re.findall(r"(?m)^lootlings (.*)", PAGE))


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "greedy.py").write_text(BOT, "utf-8")
    return tmp_path


def test_the_loop_plays_to_the_end(capsys):
    names = {}
    exec(LOOP, names)
    assert (names["g"].waiting, capsys.readouterr().out) == ((), f"{names['g'].winners}\n")


@pytest.mark.slow
def test_the_bot_wins_most_games_of_its_command(folder):
    report = json.loads(lootlings(*SIMULATE, "--json", cwd=folder).stdout)
    assert (report["errors"], report["games"]) == (0, 20)
    assert report["wins_by_bot"]["greedy:Greedy"] >= 14
    assert report["wins_by_bot"]["random"] <= 2


@pytest.mark.slow
@pytest.mark.parametrize("rules", ["grid", "classic"])
def test_the_bot_beats_random_in_the_other_games(folder, rules):
    report = json.loads(lootlings(*SIMULATE, "--json", "--rules", rules, "--games", 8, cwd=folder).stdout)
    assert report["errors"] == 0
    assert report["wins_by_bot"]["greedy:Greedy"] >= 6


@pytest.mark.slow
def test_the_bot_plays_a_demo(folder):
    result = lootlings(*DEMO, "--shots", ".", "--size", "640x360", "--length", "sprint", "--seed", 1, cwd=folder)
    assert (result.returncode, result.stderr, (folder / "victory.png").is_file()) == (0, "", True)


def test_the_boss_is_no_distance_from_the_entrance_and_one_move_from_a_passage():
    view = game.new_game("quest", seed=1).view(0)
    assert [view.boss_distance(at) for at in ((0, 0), (0, 1), (5, 5))] == [0, 1, None]
    assert game.new_game("classic", seed=1).view(0).boss_distance((0, 0)) is None


def test_in_grid_the_boss_distance_falls_step_by_step_to_the_exit():
    rolled = []
    played = game.new_game("grid", seed=1, watch=lambda event, _: rolled.append(event))
    (row, column), view = next(it.at for it in rolled if isinstance(it, game.events.ExitRolled)), played.view(0)
    assert (view.boss_distance((row, column)), view.boss_distance((0, 0))) == (0, None)
    assert 1 in {view.boss_distance((row + down, column + right)) for down, right in ((0, 1), (1, 0), (0, -1), (-1, 0))}


@pytest.mark.parametrize(("players", "seed"), [(2, 4), (3, 1)])
def test_the_bot_is_not_shut_in_the_entrance_for_ever(players, seed):
    """In these deals it meets four monsters that it will not fight."""
    exec(BOT, names := {})
    played, bot, rng = game.new_game(players=players, seed=seed), names["Greedy"](), Random(1)
    while played.waiting and played.round < 60:
        seat = played.waiting[0]
        played.apply(seat, bot.choose(played.view(seat), played.legal(seat), rng))
    assert not played.waiting
