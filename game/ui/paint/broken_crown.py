"""A Crown in two pieces."""

import pygame
from pygame import Surface

from game.ui.paint import art
from game.ui.paint.store import pictures

_CRACK = ((0.52, 0), (0.45, 0.36), (0.57, 0.5), (0.44, 0.66), (0.54, 0.8), (0.5, 1))


@pictures.keep
def half(size: int, side: int) -> Surface:
    """The left (-1) or right (1) half of a broken Crown."""
    piece = art.cutout("icons/crown", size).copy()
    other = [*_CRACK, (side < 0, 1), (side < 0, 0)]
    pygame.draw.polygon(piece, (0, 0, 0, 0), [(x * piece.width, y * piece.height) for x, y in other])
    return piece
