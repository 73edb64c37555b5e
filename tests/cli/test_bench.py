"""The shape of what `bench` prints, and what it leaves alone. No test here judges a time."""

import json
import os

import pytest

from game.cli import main, measuring
from game.table.simulation import benchmark

TINY = ["bench", "--size", "640x360", "--frames", "20"]


@pytest.fixture(autouse=True)
def no_display(monkeypatch):
    for name in ("SDL_VIDEODRIVER", "SDL_AUDIODRIVER", "DISPLAY", "WAYLAND_DISPLAY"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setattr(benchmark, "decisions_per_second", lambda: 12345.0)
    monkeypatch.setattr(benchmark, "clone_microseconds", lambda: 3.5)
    monkeypatch.setattr(benchmark, "hard_bot_milliseconds", lambda: [float(n) for n in range(200, 0, -1)])


@pytest.mark.slow
def test_the_json_has_every_figure_and_the_players_files_are_left_alone(capsys, home):
    (home / "saves").mkdir(parents=True)
    files = {home / "settings.json": b"damaged", home / "saves" / "autosave.json": b"damaged"}
    for file, data in files.items():
        file.write_bytes(data)
    environment = dict(os.environ)
    assert main([*TINY, "--json"]) == 0
    figures = json.loads(capsys.readouterr().out)
    assert (figures["size"], figures["frames"]) == ([640, 360], 20)
    assert 0 < figures["frame_ms"]["p50"] <= figures["frame_ms"]["p99"] <= figures["frame_ms"]["max"]
    assert figures["fades"]["frames"] > 0
    assert figures["blit_ms"] > 0 and figures["first_frame_s"] > 0
    assert 20 < figures["peak_rss_mb"] < 20_000  # In the right unit.
    assert list(figures["idle_cpu"]) == ["play", "title", "lobby"]
    assert (figures["decisions_per_s"], figures["clone_us"]) == (12345, 3.5)
    assert figures["hard_bot_ms"] == {"mean": 100.5, "p99": 198}
    assert {file: file.read_bytes() for file in home.rglob("*") if file.is_file()} == files
    assert dict(os.environ) == environment


def test_the_table_gives_frames_in_blits():
    spread = {"p50": 4.0, "p99": 10.0, "max": 90.0}
    fades = {"frames": 30, "max_ms": 6.0}
    figures = measuring.Figures(
        (1920, 1080), 50, spread, spread, 0.4, 0.5, 200, {"title": 0.08}, 12345, 3.5, {"mean": 1, "p99": 2}, fades
    )
    table = measuring.table(figures)
    for words in ("50 at 1920x1080", "4.0 ms, or 10.0 blits", "30 frames", "8% of a core", "12,345 a second"):
        assert words in table


@pytest.mark.parametrize("flags", [["--size", "10x10"], ["--size", "big"], ["--frames", "0"], ["--seed", "1"]])
def test_a_bad_flag_is_one_line(capsys, flags):
    assert main(["bench", *flags]) == 2
    printed = capsys.readouterr()
    assert printed.out == "" and len(printed.err.splitlines()) == 1
