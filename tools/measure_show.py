"""Measures the pace of the animation, and memory over a long demo: python -m tools.measure_show [pace|memory]"""

import os
import sys
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

os.environ["SDL_VIDEODRIVER"] = "dummy"

from game.rules import events as ev
from game.rules.options import Options
from game.rules.quest.events import MonsterDieRolled
from game.table import sittings
from game.ui.app import App
from game.ui.play.playback import Beat
from game.ui.play.scene import PlayScene
from game.ui.play.showing import Showing
from game.ui.title import TitleScene
from game.ui.window import WindowSettings

STEP = 1 / 60
GAMES = 10


class Stopwatch:
    def __init__(self, app: App) -> None:
        self.laps: dict[str, list[float]] = {"a bot's turn": [], "the monsters' turn": []}
        self._app = app
        self._running: tuple[str, float] | None = None

    def began(self, beat: Beat) -> None:
        if isinstance(beat.event, ev.TurnBegan | MonsterDieRolled | ev.GameOver):
            if self._running:
                self.laps[self._running[0]].append(self._app.clock - self._running[1])
            whose = "a bot's turn" if isinstance(beat.event, ev.TurnBegan) else "the monsters' turn"
            self._running = None if isinstance(beat.event, ev.GameOver) else (whose, self._app.clock)

    def revealed(self, beat: Beat) -> None:
        pass


def pace(app: App) -> None:
    app.change_settings(tips=False)
    for mode, options in (("versus", Options()), ("co-op", Options(mode="coop"))):
        stopwatch = Stopwatch(app)
        for seed in range(GAMES):
            app.show(scene := PlayScene(app, sittings.start_demo(options, seed), TitleScene))
            scene.director.crew.append(stopwatch)
            while app.scene is scene:
                app.advance(STEP)
        for whose, laps in stopwatch.laps.items():
            most = quantiles(laps, n=10)[-1]
            print(f"{mode}, {whose}: median {median(laps):.1f} s, 90% under {most:.1f} s, of {len(laps)}")
    app.show(scene := PlayScene(app, sittings.start_tour(guided=False), TitleScene, Showing(presented=True)))
    start = app.clock
    while app.scene is scene:
        app.advance(STEP)
    print(f"the tour: {app.clock - start:.0f} s")


def memory(app: App, minutes: int = 60, frames_a_second: int = 10) -> None:
    """Linux only."""
    app.show(PlayScene(app, sittings.start_demo(Options(), 0), TitleScene, Showing(presented=True)))
    for minute in range(1, minutes + 1):
        for _frame in range(60 * frames_a_second):
            app.advance(1 / frames_a_second)
            app.draw()
        if minute % 10 == 0:
            pages = int(Path("/proc/self/statm").read_text().split()[1])
            print(f"after {minute} minutes: {pages * os.sysconf('SC_PAGE_SIZE') / 2**20:.0f} MB", flush=True)


def main() -> None:
    with TemporaryDirectory() as home:
        os.environ["LOOTLINGS_HOME"] = home
        app = App(WindowSettings((1920, 1080), mute=True))
        (memory if sys.argv[1:] == ["memory"] else pace)(app)
        app.close()


if __name__ == "__main__":
    main()
