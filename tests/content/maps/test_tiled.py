"""Tiled itself opens every shipped map, draws it as we do, and saves it in forms that read the same."""

import os
import shutil
import subprocess

import numpy
import pygame
import pytest

from game.content.adventures import library
from tests.content.maps import forms
from tests.content.maps.workshop import BOARD, MAPS, ROOM, drawn, opened, saved, understood
from tests.sweeps import slow_except

pytestmark = pytest.mark.skipif(not shutil.which("tiled") and not os.environ.get("CI"), reason="needs Tiled")

SHIPPED = sorted([*MAPS.glob("rooms/*.tmx"), *MAPS.glob("boards/*.tmx")])
EXPORTED = SHIPPED if os.environ.get("CI") else [ROOM, BOARD]
TILE_PX = 32


@pytest.fixture
def run(tmp_path):
    def run(*words):
        homes = {f"XDG_{kind}": str(tmp_path) for kind in ("CONFIG_HOME", "DATA_HOME", "CACHE_HOME", "RUNTIME_DIR")}
        env = os.environ | homes | {"QT_QPA_PLATFORM": "offscreen"}
        subprocess.run(list(map(str, words)), env=env, check=True, capture_output=True, timeout=60)

    return run


def worst_patch(ours: pygame.Surface, theirs: pygame.Surface) -> float:
    """The largest difference in mean colour over a quarter of a tile. The two draw edges a little differently."""
    first, second = (pygame.surfarray.array3d(it).astype(float) for it in (ours, theirs))
    side = TILE_PX // 2
    return numpy.abs((first - second).reshape(-1, side, ours.height // side, side, 3).mean(axis=(1, 3))).max()


@pytest.mark.parametrize(
    ("kind", "outlines"), [("rooms", ["lights"]), ("boards", ["lights", "zones", "places", "walls"])]
)
def test_tiled_draws_every_shipped_map_as_we_do(tmp_path, run, display, kind, outlines):
    """A world lays them side by side, so that Tiled starts only once."""
    paths, pitch = [path for path in SHIPPED if path.parent.name == kind], 10
    places = ", ".join(
        f'{{"fileName": "{os.path.relpath(path, tmp_path)}", "x": {index * pitch * 64}, "y": 0}}'
        for index, path in enumerate(paths)
    )
    (tmp_path / "all.world").write_text(f'{{"type": "world", "maps": [{places}]}}', "utf-8")
    hidden = [word for name in outlines for word in ("--hide-layer", name)]
    run("tmxrasterizer", "--scale", TILE_PX / 64, *hidden, tmp_path / "all.world", tmp_path / "all.png")
    world = pygame.image.load(tmp_path / "all.png")
    worst = {}
    for index, path in enumerate(paths):
        ours = drawn(path, TILE_PX)
        theirs = pygame.Surface(ours.size)
        theirs.blit(world, (-index * pitch * TILE_PX, 0))
        worst[path.stem] = worst_patch(ours, theirs)
    assert worst
    assert {name: difference for name, difference in worst.items() if difference > 12} == {}


@pytest.mark.parametrize("path", slow_except(EXPORTED, ROOM), ids=lambda path: path.stem)
def test_every_shipped_map_reads_the_same_after_tiled_exports_it(tmp_path, run, path):
    """Tiled starts afresh for each, so only CI tries them all."""
    run("tiled", "--export-map", "json", path, copy := tmp_path / f"{path.stem}.tmj")
    assert understood(copy) == understood(path)


@pytest.mark.slow
@pytest.mark.parametrize("name", library.shipped_maps())
def test_every_adventure_is_the_same_game_after_tiled_exports_it(tmp_path, run, name):
    path = library.shipped_maps()[name]
    run("tiled", "--export-map", "json", path, copy := tmp_path / f"{name}.tmj")
    shutil.copy(path.with_suffix(".toml"), tmp_path)
    for heroes in range(2, 7):
        assert library.read(str(copy)).for_party(heroes) == library.read(name).for_party(heroes)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("original", "form", "kind", "flags"),
    [
        (ROOM, forms.plain, "tmx", ["--embed-tilesets"]),
        (ROOM, forms.infinite_and_packed, "json", ["--embed-tilesets"]),
        (ROOM, forms.templates, "tmx", ["--detach-templates"]),
        (BOARD, forms.templates, "json", []),
        (BOARD, forms.infinite, "tmx", []),
        (BOARD, forms.groups, "json", []),
    ],
)
def test_tiled_takes_our_other_forms_to_mean_what_we_do(tmp_path, run, original, form, kind, flags):
    root = opened(original, tmp_path)
    form(root, tmp_path)
    run("tiled", *flags, "--export-map", kind, saved(root, tmp_path / "in.tmx"), tmp_path / f"{original.stem}.{kind}")
    assert understood(tmp_path / f"{original.stem}.{kind}") == understood(original)
