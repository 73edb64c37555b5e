"""python -m tests.table.saves.measure_saves [FOLDER]

Times the frames in which a bot acts, at 60 frames a second, with and without the autosave. It is not a test.
"""

import os
import sys
import time
from statistics import median, quantiles
from tempfile import TemporaryDirectory

os.environ["SDL_VIDEODRIVER"] = "dummy"

from game.rules.core.options import Options
from game.table import start, storage
from game.table.saves import save_file
from game.ui.app import App
from game.ui.play.scene import PlayScene
from game.ui.title import TitleScene
from game.ui.window import WindowSettings

ACTIONS_BEFORE, ACTIONS = 300, 100


def spread(seconds):
    p99 = quantiles(seconds, n=100, method="inclusive")[98]
    return f"median {median(seconds) * 1000:.2f} ms, p99 {p99 * 1000:.2f}, max {max(seconds) * 1000:.2f}"


def measure(app, sitting):
    while sitting.decisions < ACTIONS_BEFORE:
        decision = sitting.unasked_decision()
        sitting.act(decision.seat, decision.action)
    app.show(PlayScene(app, sitting, TitleScene))
    act, acts, frames, working = sitting.act, [], [], False

    def timed_act(*decision):
        began = time.perf_counter()
        act(*decision)
        acts.append(time.perf_counter() - began)

    sitting.act = timed_act
    for seconds in app.frame_times():
        began, taken = time.perf_counter(), sitting.decisions
        app.advance(seconds)
        app.draw()
        if sitting.decisions > taken or working:
            frames.append(time.perf_counter() - began)
        working = sitting.decisions > taken
        if len(acts) >= ACTIONS or not sitting.game.waiting:
            break
    print(f"  {len(acts)} actions: {spread(acts)}\n  their frames and the next: {spread(frames)}")


def main():
    with TemporaryDirectory(dir=sys.argv[1] if sys.argv[1:] else None) as home:
        os.environ["LOOTLINGS_HOME"] = home
        app = App(WindowSettings((1920, 1080), mute=True))
        app.change_settings(tips=False, animation_speed=4.0)
        print("Warming the caches:")
        measure(app, start.demo(Options(), seed=1))
        print("Not saved:")
        measure(app, start.demo(Options(), seed=1))
        print("Saved:")
        measure(app, sitting := start.play(Options(), humans=0, seed=1))
        sitting.autosave.finish()
        writes, encodings = [], []
        for _ in range(100):
            began = time.perf_counter()
            data = save_file.dumps(sitting.game, sitting.players)
            encodings.append(time.perf_counter() - began)
            storage.write_save(sitting.autosave.path, data)
            writes.append(time.perf_counter() - began)
        print(f"Encoding {len(data) // 1000} kB: {spread(encodings)}\nEncoding and writing: {spread(writes)}")
        app.close()


if __name__ == "__main__":
    main()
