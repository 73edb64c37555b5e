import json
import os
import subprocess
import sys
from itertools import pairwise
from pathlib import Path

import pygame
import pytest

import game
from game.bots import BOTS
from game.cli import main
from game.rules.core.options import Options
from game.table import start
from game.table.chronicle import relive
from tests.sweeps import slow_except

ROOT = Path(__file__).parents[2]
SHORT = ["--players", "2", "--length", "sprint", "--seed", "1"]


def run(*words, **env):
    """In a process of its own, with no display and no sound."""
    bare = {name: value for name, value in os.environ.items() if "DISPLAY" not in name and not name.startswith("SDL_")}
    command = [sys.executable, ROOT / "main.py", *map(str, words)]
    return subprocess.run(command, env=bare | env, capture_output=True, text=True, timeout=170)


def simulate(capsys, *words):
    status = main(["simulate", "--json", *map(str, words)])
    out, err = capsys.readouterr()
    return status, json.loads(out), err


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("simulate --players 7", "2 to 6 players, not 7"),
        ("simulate --players two", "'two' is not a whole number"),
        ("simulate --games 0", "--games: must be 1 or more"),
        ("simulate --bots normal,clever", "no bot called 'clever'"),
        ("simulate --players 2 --bots normal,normal,random", "3 bots for 2 seats"),
        ("simulate --trace no/such/folder/trace.jsonl", "cannot write the trace"),
        ("simulate --rules chess", "invalid choice: 'chess'"),
        ("play --size big", "write it as WxH"),
        ("play --size 10x10", "must be from 640x360"),
        ("play --humans 5", "only 4 seats"),
        ("play --load nowhere.json", "nowhere.json: cannot be read"),
        ("demo --speed -1", "0 or more"),
        ("demo --speed nan", "0 or more"),
        ("dance", "invalid choice: 'dance'"),
        ("check", "PATH"),
    ],
)
def test_a_bad_flag_gets_one_clear_line(capsys, words, cause):
    assert main(words.split()) == 2
    out, err = capsys.readouterr()
    assert (out, len(err.splitlines())) == ("", 1)
    assert cause in err


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
@pytest.mark.parametrize("words", slow_except([[], ["play"], ["demo"]], []))
def test_with_no_display_it_says_so_and_touches_no_save(home, words):
    result = run(*words)
    assert (result.returncode, len(result.stderr.splitlines())) == (2, 1)
    assert "demo --shots" in result.stderr
    assert not home.exists()


def seed_with_a_boss_fight(options):
    """The first seed whose demo has one, and a card played and a monster moved as well."""
    for seed in range(50):
        sitting = start.demo(options, seed)
        while decision := sitting.unasked_decision():
            sitting.act(decision.seat, decision.action)
        seen = {"boss" if getattr(event, "boss", None) is True else type(event) for event, _ in relive(sitting.game)}
        if sitting.game.winners and seen >= {"boss", game.events.CardPlayed, game.events.MonsterMoved}:
            return seed
    raise AssertionError("no demo has it all")


@pytest.mark.slow
@pytest.mark.parametrize(("mode", "own", "other"), [("versus", "last_chance", "duel"), ("coop", "duel", "last_chance")])
def test_shots_need_no_display_and_picture_each_kind_of_moment(tmp_path, home, mode, own, other):
    seed = seed_with_a_boss_fight(Options(players=3, length="quick", mode=mode))
    table = ("--length", "quick", "--players", 3, "--mode", mode, "--seed", seed)
    result = run("demo", "--shots", tmp_path, "--size", "1280x720", *table)
    assert (result.returncode, result.stderr) == (0, "")
    for moment in ("board", "explore", "dice", "fight", "card", "monsters", "boss", "victory", own):
        assert pygame.image.load(tmp_path / f"{moment}.png").size == (1280, 720)
    assert not (tmp_path / f"{other}.png").exists()
    assert not home.exists()


@pytest.mark.slow
def test_with_no_sound_device_a_demo_plays_in_silence():
    words = ("demo", "--once", "--speed", 400, "--size", "640x360", *SHORT)
    result = run(*words, SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="none-such")
    assert (result.returncode, result.stdout, result.stderr) == (0, "", "")


def test_importing_the_package_loads_no_pygame_and_prints_nothing():
    code = "import game, sys; assert 'pygame' not in sys.modules; game.new_game(seed=1)"
    bare = {name: value for name, value in os.environ.items() if not name.startswith("PYGAME")}
    result = subprocess.run([sys.executable, "-c", code], cwd=ROOT, env=bare, capture_output=True, text=True)
    assert (result.returncode, result.stdout, result.stderr) == (0, "", "")


def test_the_report_agrees_with_the_trace(capsys, tmp_path):
    status, report, _ = simulate(capsys, "--games", 3, "--trace", tmp_path / "trace", *SHORT)
    lines = [json.loads(line) for line in (tmp_path / "trace").read_text("utf-8").splitlines()]
    events = [event for line in lines for event in line["events"]]

    def count(kind, **fields):
        return sum(event["type"] == kind and fields.items() <= event.items() for event in events)

    assert (status, report["games"], report["finished"], report["errors"]) == (0, 3, 3, 0)
    assert [(line["game"], line["action"]) for line in lines if line["seat"] is None] == [
        (0, None),
        (1, None),
        (2, None),
    ]
    assert lines[0]["heroes"][0] == {
        "level": 7,
        "health": 4,
        "moves": 3,
        "gold": 300,
        "hand": 12,
        "at": [0, 0],
        "alive": True,
    }
    assert report["decisions"] == len(lines) - 3
    assert (report["fights"], report["deaths"]) == (count("fight_began"), count("died"))
    assert report["fights_won"] == count("fight_settled", won=True)
    assert report["hero_wins"] == sum(report["wins_by_seat"]) == 3 - count("game_over", winners=[])
    assert report["rounds"]["max"] == max(line["round"] for line in lines)
    assert all(line["round"] <= after["round"] for line, after in pairwise(lines) if line["game"] == after["game"])


def test_two_jobs_give_the_same_report_as_one(capsys):
    assert simulate(capsys, "--games", 4, "--jobs", 2, *SHORT) == simulate(capsys, "--games", 4, *SHORT)


def test_a_game_cut_off_is_unfinished_and_no_error(capsys):
    status, report, _ = simulate(capsys, "--games", 2, "--max-rounds", 1, "--seed", 1)
    assert (status, report["finished"], report["errors"], report["rounds"]["median"]) == (0, 0, 0, None)


def test_an_error_prints_its_seed_and_exits_1(capsys, monkeypatch):
    class Cheat:
        def choose(self, view, legal, rng):
            return "win"

    monkeypatch.setitem(BOTS, "random", Cheat)
    status, report, err = simulate(capsys, "--games", 2, "--bots", "random", "--seed", 40)
    assert (status, report["errors"]) == (1, 2)
    assert "seed 41" in err


def test_check_reads_a_save_a_room_and_cards_and_goes_on_after_a_bad_file(capsys, tmp_path):
    played = game.new_game(seed=1)
    for _ in range(7):
        played.apply(played.waiting[0], played.legal(played.waiting[0])[0])
    (tmp_path / "good.json").write_bytes(game.dumps(played))
    (tmp_path / "cut.json").write_bytes(game.dumps(played)[:500])
    paths = [
        tmp_path / "cut.json",
        tmp_path / "good.json",
        ROOT / "maps/rooms/forge.tmx",
        ROOT / "assets/cards/twists.toml",
    ]

    assert main(["check", "--json", *map(str, paths)]) == 2

    out, err = capsys.readouterr()
    save, room, cards = map(json.loads, out.splitlines())
    assert "cut.json: the save is cut off" in err
    assert (save["kind"], save["summary"]["round"], save["summary"]["actions"]) == ("save", 1, 7)
    assert (room["kind"], room["summary"]["name"], cards["kind"]) == ("room", "Lava Forge", "cards")
