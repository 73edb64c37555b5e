"""A pack's own drawings for its adventure, and the pictures that `check --shots` makes of it."""

import json
import os
import subprocess
import sys

import pygame
import pytest

from game.content.adventures import library
from game.content.files import BadFile, data_root
from game.content.packs.pack_files import read_pack
from tests.adventure_workshop import LATE, objective, write

DYES = {"props/fish": "#FF00FF", "adventures/trial_won": "#00FFFF"}


def make_pack(folder, drawing="fish", pictures=DYES):
    pack = folder / "packs" / "mine"
    path = write(pack / "adventures", "E-a-b-4", [("idol", "The Fish", "b", {"drawing": drawing})])
    for name, colour in pictures.items():
        (file := pack / "art" / f"{name}.png").parent.mkdir(parents=True, exist_ok=True)
        (image := pygame.Surface((64, 36))).fill(colour)
        pygame.image.save(image, file)
    return pack, path


def check(*words):
    command = [sys.executable, data_root() / "main.py", "check", "--json", *words]
    done = subprocess.run(command, capture_output=True, env=os.environ | {"SDL_VIDEODRIVER": "dummy"}, check=True)
    return json.loads(done.stdout)["summary"]


def dyed(file, colour):
    return pygame.mask.from_threshold(pygame.image.load(file), colour, (8, 8, 8)).count()


@pytest.mark.parametrize("named", [0, 1], ids=["pack", "map"])
def test_shots_draw_each_partys_map_and_the_story_with_the_packs_drawings(tmp_path, named):
    summary = check(make_pack(tmp_path)[named], "--shots", shots := tmp_path / "shots")
    names = {f"trial-{it}.png" for it in ("map-for-2", "map-for-4", "opening", "won", "lost")}
    assert {it.name for it in shots.iterdir()} == names and len(summary["shots"]) == len(names)
    assert "notes" not in summary
    assert dyed(shots / "trial-map-for-2.png", DYES["props/fish"]) > 4000
    won, lost = (dyed(shots / f"trial-{it}.png", DYES["adventures/trial_won"]) for it in ("won", "lost"))
    assert won > 500_000 and lost == 0


def test_a_maps_picture_bears_the_props_names_and_the_objectives_lines(tmp_path):
    pictures = set()
    for number, (name, line) in enumerate([("Fish", "Wait"), ("Fish", "Wait"), ("Sofa", "Wait"), ("Fish", "Rest")]):
        objectives = objective("round 2", "gold 1", line=line), LATE, LATE
        path = write(folder := tmp_path / str(number), "E-a", [("idol", name, "a")], objectives)
        check(path, "--shots", folder)
        pictures.add((folder / "trial-map-for-2.png").read_bytes())
    assert len(pictures) == 3


def test_a_drawing_that_is_not_there_is_noted(tmp_path):
    pack, _path = make_pack(tmp_path, drawing="haddock")
    assert ["props/haddock" in note for note in check(pack)["notes"]] == [True]


def test_a_drawing_is_a_name_and_never_a_path(tmp_path):
    _pack, path = make_pack(tmp_path, drawing="../cards/troll")
    with pytest.raises(BadFile, match="'drawing' must be"):
        library.read(str(path))


def test_a_pack_cannot_take_the_name_of_one_of_our_drawings(tmp_path):
    pack, _path = make_pack(tmp_path, pictures={"props/idol": "red"})
    with pytest.raises(BadFile, match="rename it"):
        read_pack(pack)
