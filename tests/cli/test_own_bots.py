import json
import sys

import pytest

import game
from game.cli import main
from game.rules.core.options import Options
from game.table import start, storage
from game.table.saves import save_list
from tests.program import lootlings

SHORT = ["--players", "2", "--length", "sprint", "--seed", "1"]
MODULES = {
    "typo": "def oops(:",
    "needy": "import no_such_dependency",
    "script": "import sys; sys.exit(3)",
    "mine": """
from game import actions
class Fine:
    def choose(self, view, legal, rng): return rng.choice(legal)
class Drafter:
    def choose(self, view, legal, rng): return actions.Done() if actions.Done() in legal else rng.choice(legal)
class Fussy(Fine):
    def __init__(self, depth): ...
class Terse:
    def choose(self, view): ...
class Mute: ...
class Cheat:
    def choose(self, view, legal, rng):
        legal.append(actions.CallBoss())
        return legal[-1]
class Forgetful:
    def choose(self, view, legal, rng): ...
class Clumsy:
    def choose(self, view, legal, rng): return 1 / 0
class Quitter:
    def choose(self, view, legal, rng): raise SystemExit
""",
}
SPAWNING = """
import multiprocessing, sys
from game.cli import main
if __name__ == "__main__":
    multiprocessing.set_start_method("spawn")
    sys.exit(main())
"""
FAULTS = {
    "Cheat": "chose CallBoss(), which is illegal: not now",
    "Forgetful": "returned None, which is not an action",
    "Clumsy": "raised ZeroDivisionError: division by zero",
    "Quitter": "raised SystemExit",
}


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    for name, code in MODULES.items():
        (tmp_path / f"{name}.py").write_text(code, "utf-8")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path.copy())
    yield tmp_path
    sys.modules.pop("mine", None)


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("Fine", "no bot called 'Fine'; choose from random, easy, normal, hard, or write module:Class"),
        ("mine:", "no bot called 'mine:'"),
        (":Fine", "no bot called ':Fine'"),
        ("normal,", "no bot called ''"),
        ("mine.py:Fine", "name the module and not its file: mine,"),
        ("bots/mine.py:Fine", "name the module and not its file: mine,"),
        ("yours:Fine", "no module called 'yours'"),
        (".mine:Fine", "'.mine' failed to load"),
        ("mine:Good", "mine.py) has no class called 'Good'"),
        ("random:Fine", "random.py) has no class called 'Fine'"),
        ("typo:Fine", "'typo' failed to load: SyntaxError"),
        ("needy:Fine", "'needy' failed to load: ModuleNotFoundError: No module named 'no_such_dependency'"),
        ("script:Fine", "'script' failed to load: SystemExit: 3"),
        ("mine:Fussy", "mine:Fussy could not be made with no arguments"),
        ("mine:Terse", "mine:Terse has no method choose(self, view, legal, rng)"),
        ("mine:Mute", "mine:Mute has no method choose"),
    ],
)
def test_a_bot_that_cannot_sit_down_gets_one_clear_line(capsys, name, cause):
    assert main(["simulate", "--bots", name]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert cause in line


def test_play_takes_only_our_bots(capsys):
    assert main(["play", "--bots", "mine:Fine"]) == 2
    assert "mine:Fine cannot sit in a saved game" in capsys.readouterr().err
    assert "mine" not in sys.modules


@pytest.mark.parametrize("bot", FAULTS)
def test_a_fault_in_a_simulation_names_the_bot_and_the_seed(capsys, bot):
    assert main(["simulate", "--json", "--games", "2", "--bots", f"normal,mine:{bot}", *SHORT]) == 1
    out, err = capsys.readouterr()
    assert json.loads(out)["errors"] == 2
    assert f"with seed 2:\nthe bot mine:{bot}, in seat 0 and round 1, {FAULTS[bot]}" in err
    assert ('mine.py", line' in err, "simulation.py" in err) == ("raised" in FAULTS[bot], False)


def test_a_fault_in_a_demo_names_the_bot_and_is_not_reported_as_the_games(folder, home):
    result = lootlings("demo", "--once", "--speed", 0, "--size", "640x360", "--bots", "mine:Cheat", cwd=folder)
    (line,) = result.stderr.splitlines()
    assert (result.returncode, line.startswith("lootlings: the bot mine:Cheat"), home.exists()) == (1, True, False)


@pytest.mark.slow
def test_spawned_jobs_find_the_bot_and_tell_of_its_faults(folder):
    (folder / "bin").mkdir()  # As with the installed command, the bot's folder is not the script's.
    (script := folder / "bin" / "spawning.py").write_text(SPAWNING, "utf-8")

    def simulate(bots, jobs):
        words = ("simulate", "--json", "--games", 2, "--max-rounds", 5, "--bots", bots, "--jobs", jobs, *SHORT)
        result = lootlings(*words, cwd=folder, python=[script])
        return result.returncode, result.stdout, result.stderr

    assert simulate("mine:Drafter", 2) == (0, simulate("mine:Drafter", 1)[1], "")
    status, _, err = simulate("mine:Clumsy", 2)
    assert (status, err.count("the bot mine:Clumsy")) == (1, 2)


def test_a_demo_with_an_own_bot_makes_a_save_that_opens():
    path = save_list.save_as(start.demo(Options(players=2), 1, ["mine:Fine", "easy"]), "Demo")
    assert [player.bot for player in storage.read_save(path).players] == ["normal", "easy"]


def test_a_save_that_names_a_module_is_refused_and_runs_nothing():
    save = json.loads(game.dumps(game.new_game(players=2, seed=1)))
    save["players"] = [{"name": "Pip", "portrait": "pip", "bot": "mine:Fine"}] * 2
    with pytest.raises(game.BadFile, match="unknown bot"):
        game.loads(json.dumps(save).encode())
    assert "mine" not in sys.modules
