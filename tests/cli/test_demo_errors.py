"""A run of demos outlives an error in one game."""

import pytest

from game.cli import main
from game.table import storage
from game.table.deciders.bot_fault import BotFault
from game.table.sitting import Sitting
from game.ui import title
from game.ui.app import App

DEMO = ["demo", "--speed", "0", "--seed", "10", "--size", "640x360", "--players", "2"]


@pytest.fixture
def seeds_played(monkeypatch):
    def run(words, fails, error):
        """The status, and the seed of each game up to the first that does not fail."""
        seeds = []

        def act(sitting, *_decision):
            seeds.append(sitting.game.seed)
            if fails(sitting.game.seed):
                raise error

        def frames(_app, _step=None):
            while not seeds or fails(seeds[-1]):
                yield 1.0

        monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
        monkeypatch.setattr(Sitting, "act", act)
        monkeypatch.setattr(App, "frame_times", frames)
        return main(words), list(dict.fromkeys(seeds))

    return run


@pytest.mark.parametrize(("error", "reports"), [(KeyError("gremlin"), 2), (BotFault("gremlin"), 0)])
def test_the_next_game_follows_an_error(seeds_played, capsys, error, reports):
    assert seeds_played(DEMO, lambda seed: seed < 12, error) == (1, [10, 11, 12])
    assert ["gremlin" in line for line in capsys.readouterr().err.splitlines()] == [True, True]
    assert len(list(storage.home().glob("reports/*.txt"))) == reports


def test_an_error_in_every_game_ends_the_run(seeds_played):
    assert seeds_played(DEMO, lambda _seed: True, KeyError()) == (1, [10, 11, 12])


def test_an_error_in_the_titles_own_demo_leads_back_to_the_title(monkeypatch):
    scenes = []

    def frames(app):
        while not storage.exists(storage.home() / "reports"):
            yield 1.0
        scenes.append(type(app.scene))

    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setattr(title, "ATTRACT_AFTER", 0)
    monkeypatch.setattr(Sitting, "act", lambda *_: 1 / 0)
    monkeypatch.setattr(App, "frame_times", frames)
    assert (main(["--size", "640x360", "--mute"]), scenes) == (0, [title.TitleScene])
