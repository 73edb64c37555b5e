"""The commands in other locales and odd folders, and the checkout's own file names."""

import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

import fontpkg_atkinson_hyperlegible
import fontpkg_titan_one
import pygame
import pytest

from tests.program import ROOT, lootlings

STRICT = ("-X", "warn_default_encoding", "-W", "error::EncodingWarning")
ASCII_LOCALE = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
PACK = "Žofčin balíček"
SHORT = ("--players", 2, "--length", "sprint", "--seed", 1, "--pack", PACK)
SHIPPED = ("game", "assets", "maps", "examples", "docs")
SOUNDING = """
from game.ui import sound
sound.open_mixer()
sound._Stream(sound._theme_file(sound.STREAMED_THEME), float)
print(len(sound._decode().effects))
"""

pytestmark = pytest.mark.skipif(sys.getfilesystemencoding() != "utf-8", reason="cannot name the folders from here")


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    """The game and its fonts, in a folder with spaces and accents."""
    folder = tmp_path_factory.mktemp("installed") / "Iñigo's café 日本"
    fonts = (Path(it.__file__).parent for it in (fontpkg_atkinson_hyperlegible, fontpkg_titan_one))
    for source in (*(ROOT / name for name in SHIPPED), *fonts):
        shutil.copytree(source, folder / source.name)
    if sys.platform == "linux":  # pygame has files of its own to find.
        (folder / "pygame").symlink_to(Path(pygame.__file__).parent)
        if lootlings("import pygame", cwd=folder, python=["-c"], env=ASCII_LOCALE | {"PYTHONPATH": str(folder)}).stderr:
            (folder / "pygame").unlink()  # Python 3.15 cannot load any compiled module from there, in this locale.
    shutil.copy(ROOT / "main.py", folder)
    return folder


@pytest.fixture
def run(installed, tmp_path):
    (here := tmp_path / "mes données").mkdir()

    def run(*words, status=0, encoding="ascii", program=installed / "main.py"):
        env = ASCII_LOCALE | {"PYTHONPATH": str(installed), "LOOTLINGS_HOME": str(here / "hôme")}
        result = lootlings(*words, cwd=here, python=(*STRICT, program), env=env, encoding=encoding)
        assert result.returncode == status, result.stderr
        assert status or result.stderr == ""
        return result.stdout + result.stderr

    run.here = here
    return run


@pytest.mark.slow
@pytest.mark.parametrize("encoding", ["ascii", "cp1252"])
def test_text_is_escaped_and_json_stays_whole(run, encoding):
    assert PACK.encode(encoding, "backslashreplace").decode(encoding) in run("new", PACK, encoding=encoding)
    cards = run.here / PACK / "cards.toml"
    cards.write_text(cards.read_text("utf-8").replace("The Printer", "Bořek's Café"), "utf-8")
    assert r"Bo\u0159ek" in run("check", PACK, encoding=encoding)
    found = json.loads(run("check", "--json", PACK, encoding=encoding))
    assert (found["path"], found["summary"]["names"][0]) == (PACK, "Bořek's Café")
    assert r"\u010d.json: cannot be read" in run("check", "č.json", status=2, encoding=encoding)


@pytest.mark.slow
def test_a_pack_is_drawn_simulated_and_shown(run):
    run("new", PACK)
    run("check", PACK, "--shots", "épreuves")
    (sheet,) = (run.here / "épreuves").iterdir()
    lootlings("check", PACK, "--shots", "usual", cwd=run.here)
    assert [sheet.read_bytes()] == [it.read_bytes() for it in (run.here / "usual").iterdir()]  # No drawing is left out.
    report = json.loads(run("simulate", "--json", "--games", 1, "--trace", "tracé.jsonl", *SHORT))
    run("demo", "--shots", "épreuves", "--size", "640x360", *SHORT)
    assert (report["finished"], (run.here / "tracé.jsonl").is_file()) == (1, True)
    assert (run.here / "épreuves" / "victory.png").is_file()


@pytest.mark.slow
def test_a_game_is_saved_and_continued(run):
    run("new", PACK)
    one_frame = {"program": "-mgame.cli.first_frame"}
    assert run("play", "--size", "640x360", *SHORT, **one_frame).strip() == "PlayScene"
    save = "hôme/saves/autosave.json"
    assert json.loads(run("check", "--json", save))["summary"]["names"] == ["Pip", "Bořek"]
    assert run("play", "--load", save, **one_frame).strip() == run("replay", save, **one_frame).strip() == "PlayScene"


def test_the_sounds_load(run):
    assert int(run(SOUNDING, program="-c")) == len(list((ROOT / "assets/sounds").glob("*.ogg"))) > 0


def test_every_shipped_name_suits_windows_and_macos():
    paths = [it.relative_to(ROOT) for name in SHIPPED for it in (ROOT / name).rglob("*")]
    assert len({it.as_posix().lower() for it in paths}) == len(paths) > 1000
    unfit = re.compile(r"(?i)^(con|prn|aux|nul|com\d|lpt\d)(\.|$)|[^a-z0-9_.-]|\.$")
    assert [it for it in paths if unfit.search(it.name)] == []


@pytest.mark.skipif(not (shutil.which("git") and (ROOT / ".git").exists()), reason="needs a git checkout")
@pytest.mark.parametrize("name", [".ci/run", "maps/rooms/forge.tmx", "docs/pictures/turn.webp"])
def test_a_windows_checkout_gets_the_same_bytes(name):
    def read(*how):
        return subprocess.check_output(["git", "-c", "core.autocrlf=true", "cat-file", *how, f":{name}"], cwd=ROOT)

    assert read("--filters") == read("blob")
