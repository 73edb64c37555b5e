"""python -m tools.gallery FOLDER [--size WxH]... [--only EXHIBIT]..."""

import argparse
import os
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

os.environ["SDL_VIDEODRIVER"] = "dummy"

import pygame
from tqdm import tqdm

from game.ui.app import App
from game.ui.window import WindowSettings
from tools.gallery.exhibits import EXHIBITS, Exhibit
from tools.gallery.proofreader import Proofreader

SIZES = ("1280x720", "1280x800", "1920x1080", "2560x1080", "3840x2160")


def hang(folder: Path, size: str, exhibits: list[Exhibit]) -> int:
    """Returns the number of faults."""
    folder.mkdir(parents=True, exist_ok=True)
    width, height = map(int, size.split("x"))
    app, reader, faults = App(WindowSettings((width, height), mute=True)), Proofreader(), 0
    app.change_settings(tips=False)
    with reader.watching():
        for name in tqdm((name for exhibit in exhibits for name in exhibit(app)), size, unit=" pictures", disable=None):
            for fault in reader.read(app.window.canvas(), app.draw):
                tqdm.write(f"{size} {name}: {fault}")
                faults += 1
            pygame.image.save(app.window.canvas().surface, folder / f"{name}.png")
    app.close()
    return faults


def main() -> int:
    by_name = {exhibit.__name__: exhibit for exhibit in EXHIBITS}
    parser = argparse.ArgumentParser(prog="python -m tools.gallery")
    parser.add_argument("folder", type=Path)
    parser.add_argument("--size", action="append", choices=SIZES)
    parser.add_argument("--only", action="append", choices=by_name)
    args = parser.parse_args()
    with TemporaryDirectory() as home:
        os.environ["LOOTLINGS_HOME"] = home
        exhibits = [by_name[name] for name in args.only or by_name]
        faults = sum(hang(args.folder / size, size, exhibits) for size in args.size or SIZES)
    print(f"{faults} faults. The pictures are in {args.folder}.")
    return int(faults > 0)


sys.exit(main())
