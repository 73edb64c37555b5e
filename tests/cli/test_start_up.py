"""What is imported, and when. Imports are most of the wait for the first frame."""

import os
import subprocess
import sys

import pytest

from game.rules.core.options import Options
from game.table import start, storage
from game.table.saves import last_played
from game.ui.preloading import STEPS

_TITLE = """
import sys
from game.cli import main
from game.ui.app import App
draw, frames = App.draw, []
def counted(app):
    frames.append(draw(app))
    if len(frames) == {frames}:
        print(*sys.modules, *frames[-1].written)
        app.quit()
App.draw = counted
main(["--size", "640x360", "--mute"])
"""
_TAGS = """
from game.rules.core import data
tags = lambda: {(family.__name__, tag) for family, members in data._members.items() for tag in members}
before = tags()
import game.api, game.ui.play.scene
print(*(family for family, tag in tags() - before))
"""


def printed(program):
    unseen = os.environ | {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
    return subprocess.check_output([sys.executable, "-c", program], text=True, env=unseen).split()


def under(modules, *packages):
    return {it for it in modules if f"{it}.".startswith(tuple(f"{package}." for package in packages))}


def test_the_title_screen_comes_up_without_the_rules_or_the_other_screens():
    loaded = printed(_TITLE.format(frames=1))
    assert "game.ui.title" in loaded
    assert under(loaded, "game.rules") <= {
        *("game.rules", "game.rules.core", "game.rules.core.data", "game.rules.grid", "game.rules.grid.plan")
    }
    assert not under(loaded, "game.bots", "game.ui.play", "game.ui.lobby", "game.content.cards", "game.cli.check")
    assert not under(loaded, "tqdm", "multiprocessing", "fontpkg", "importlib.metadata", "babel", "PIL")


def test_the_title_screen_goes_on_to_import_all_that_its_buttons_lead_to():
    program = "import game.ui.app as app; app.REST_AFTER = 60; app.SpareTime.after = lambda *_: 60" + _TITLE
    loaded = printed(program.format(frames=len(STEPS) + 1))
    assert {"game.ui.menus.ways_in", "game.ui.lobby.scene", "game.ui.play.scene"} <= set(loaded)


def test_saves_are_shown_from_the_last_runs_note_unless_they_have_changed_or_it_is_damaged(home):
    def first_frame():
        seen = printed(_TITLE.format(frames=1))
        return "game.rules.game" in seen, "Round" in seen, "Continue" in seen

    start.play(Options(), 1, 1)
    storage.settle()
    assert [first_frame(), first_frame()] == [(True, True, True), (False, True, True)]
    storage.autosave_path().write_text("{")
    assert [first_frame(), first_frame()] == [(True, False, True), (False, False, True)]
    for damage in (b"\xff", b"[]", b'{"files": [], "last": {"fault": "odd"}}'):
        (home / "cache" / "last-played.json").write_bytes(damage)
        assert last_played.recall() is None


def test_a_command_imports_no_other():
    program = "import sys, game.cli; game.cli.main(['play', '--players', '9']); print(*sys.modules)"
    loaded = printed(program)
    assert "game.cli.play" in loaded and not {"game.cli.check", "game.cli.simulate"} & set(loaded)


def test_whatever_reads_tagged_values_knows_their_tags_by_its_own_imports():
    assert printed(f"import game.table.saves.save_file{_TAGS}") == []
    assert "Effect" not in printed(f"import game.content.cards.card_files{_TAGS}")


@pytest.mark.slow
def test_any_module_of_the_rules_can_be_the_first_to_be_imported():
    program = """
import importlib, pkgutil, sys, game.rules
for name in [it.name for it in pkgutil.walk_packages(game.rules.__path__, "game.rules.")]:
    for loaded in [it for it in sys.modules if it.startswith("game.rules")]:
        del sys.modules[loaded]
    print(importlib.import_module(name).__name__)
"""
    assert "game.rules.heroes.health" in printed(program)


def test_the_library_has_its_names_and_modules_from_the_first_use():
    program = "import game; print('new_game' in dir(game), game.bots.USUAL_BOT, hasattr(game, 'nothing'))"
    assert printed(program) == ["True", "normal", "False"]
    assert printed("from game import *; print(new_game(seed=1).round, actions.__name__)") == ["1", "game.actions"]
