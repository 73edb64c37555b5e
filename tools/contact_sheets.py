"""Lays drawings out to be judged side by side: `python tools/contact_sheets.py assets/art/cards build/sheets`."""

import argparse
from collections.abc import Sequence
from pathlib import Path

import fontpkg
import pygame

from game.ui.paint.theme import CREAM, INK, NIGHT, PAPER

LARGE, SMALL = 100, 40
COLUMNS, ROWS = 8, 6
MARGIN, LABEL_HEIGHT = 6, 20
CELL_WIDTH, CELL_HEIGHT = LARGE + SMALL + 4 * MARGIN, LARGE + LABEL_HEIGHT + 2 * MARGIN


def cell(drawing: Path, font: pygame.Font) -> pygame.Surface:
    """The small size appears twice, because the game shows drawings on both paper and night."""
    surface = pygame.Surface((CELL_WIDTH - MARGIN, CELL_HEIGHT - MARGIN))
    surface.fill(PAPER)
    surface.blit(pygame.image.load_sized_svg(drawing, (LARGE, LARGE)), (MARGIN, MARGIN))
    small = pygame.image.load_sized_svg(drawing, (SMALL, SMALL))
    on_paper = pygame.Rect(LARGE + 2 * MARGIN, MARGIN, SMALL, SMALL)
    on_night = on_paper.move(0, SMALL + 2 * MARGIN)
    surface.fill(NIGHT, on_night.inflate(MARGIN, MARGIN))
    surface.blits([(small, on_paper), (small, on_night)])
    surface.fill(INK, (0, LARGE + MARGIN, surface.width, LABEL_HEIGHT))
    surface.blit(font.render(drawing.stem, True, CREAM), (MARGIN, LARGE + MARGIN))
    return surface


def sheet(drawings: Sequence[Path], font: pygame.Font) -> pygame.Surface:
    rows = (len(drawings) - 1) // COLUMNS + 1
    surface = pygame.Surface((COLUMNS * CELL_WIDTH + MARGIN, rows * CELL_HEIGHT + MARGIN))
    surface.fill(NIGHT)
    for index, drawing in enumerate(drawings):
        row, column = divmod(index, COLUMNS)
        surface.blit(cell(drawing, font), (MARGIN + column * CELL_WIDTH, MARGIN + row * CELL_HEIGHT))
    return surface


def main() -> None:
    parser = argparse.ArgumentParser(description=f"Render SVG drawings as contact sheets at {LARGE} and {SMALL} px.")
    parser.add_argument("drawings", type=Path, help="a folder of SVG files")
    parser.add_argument("sheets", type=Path, help="the folder to write the PNG sheets into")
    args = parser.parse_args()
    drawings = sorted(args.drawings.glob("*.svg"))
    if not drawings:
        parser.error(f"there are no SVG files in {args.drawings}")
    pygame.font.init()
    font = pygame.Font(fontpkg.path("Atkinson Hyperlegible", weight=700), 14)
    args.sheets.mkdir(parents=True, exist_ok=True)
    for number, first in enumerate(range(0, len(drawings), COLUMNS * ROWS), start=1):
        file = args.sheets / f"{args.drawings.resolve().name}_{number}.png"
        pygame.image.save(sheet(drawings[first : first + COLUMNS * ROWS], font), file)
        print(file)


if __name__ == "__main__":
    main()
