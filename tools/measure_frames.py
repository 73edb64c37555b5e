"""python -m tools.measure_frames FOLDER [--starts N] [--benches N]: start-up and frames beside another release's.

The two checkouts take turns, and a ratio is the median of the pairs. Each has an empty home and cached bytecode.
"""

import argparse
import json
import os
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

Figures = dict[str, float]

_SIZE = ("--size", "1920x1080")
_UNTIL_DRAWN = """
import sys, time
from game.cli import main
from game.ui.app import App
draw = App.draw
def once(app):
    canvas = draw(app)
    print(time.thread_time(), flush=True)
    app.quit()
    return canvas
App.draw = once
main(sys.argv[1:])
"""
"""Launches either release, and prints the main thread's processor time when the first scene has been flipped."""


def launch(checkout: Path, arguments: Sequence[str], env: dict[str, str]) -> Figures:
    began, command = time.perf_counter(), [sys.executable, "-c", _UNTIL_DRAWN, *arguments, *_SIZE]
    with subprocess.Popen(command, cwd=checkout, env=env, stdout=subprocess.PIPE) as child:
        assert child.stdout
        spent = float(child.stdout.readline())
        return {"s": time.perf_counter() - began, "s of processor time": spent}


def starts(checkout: Path, env: dict[str, str]) -> Figures:
    """The title screen in an empty home, then a game, and then the title screen with that game to continue."""
    ways = {"title": (), "play": ("play", "--seed", "1"), "title with a save": ()}
    with TemporaryDirectory() as home:
        times = {way: launch(checkout, words, env | {"LOOTLINGS_HOME": home}) for way, words in ways.items()}
    return {f"{way}, {unit}": figure for way, figures in times.items() for unit, figure in figures.items()}


def bench(checkout: Path, env: dict[str, str]) -> Figures:
    command = [sys.executable, "main.py", "bench", "--json", *_SIZE]
    it = json.loads(subprocess.check_output(command, cwd=checkout, env=env))
    spreads = {f"{name}.{key}": it[name][key] for name in ("frame_ms", "frame_cpu_ms", "idle_cpu") for key in it[name]}
    return spreads | {name: it[name] for name in ("blit_ms", "first_frame_s", "peak_rss_mb")}


def compare(measure: Callable[[Path, dict[str, str]], Figures], other: Path, env: dict[str, str], runs: int) -> None:
    pairs = [(measure(Path(__file__).parents[1], env), measure(other, env)) for _ in range(runs)]
    for name in (it for ours, theirs in pairs[:1] for it in ours if it in theirs):
        own, others = (median(pair[side][name] for pair in pairs) for side in (0, 1))
        ratio = median(ours[name] / theirs[name] for ours, theirs in pairs)
        print(f"{name:42}{own:8.3f} against {others:8.3f}, a ratio of {ratio:.2f}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--starts", type=int, default=9)
    parser.add_argument("--benches", type=int, default=5)
    args = parser.parse_args()
    with TemporaryDirectory() as bytecode:
        env = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy", **os.environ}
        env |= {"PYTHONPATH": ".", "PYTHONPYCACHEPREFIX": bytecode, "PYTHONDONTWRITEBYTECODE": ""}
        for checkout in (Path(__file__).parents[1], args.folder):
            starts(checkout, env)  # This writes the bytecode.
        compare(starts, args.folder, env, args.starts)
        compare(bench, args.folder, env, args.benches)


if __name__ == "__main__":
    main()
