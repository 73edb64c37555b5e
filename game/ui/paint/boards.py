"""A Grid board's picture."""

from functools import lru_cache

import pygame

from game.content.board_files import BoardMap
from game.rules.grid.plan import Plan
from game.ui.paint.theme import STONE

MARGIN = 0.25
"""The outer wall, in squares, on each side of the picture."""

_registered: dict[Plan, BoardMap] = {}


def register(board_map: BoardMap) -> None:
    """Have a board that is not one of ours drawn from its map."""
    _registered[board_map.plan] = board_map
    board_picture.cache_clear()


def margin_px(square_px: int) -> int:
    """The top left corner of square (1, 1) is this far from the picture's, both across and down."""
    return round(square_px * MARGIN)


@lru_cache(maxsize=4)
def board_picture(plan: Plan, square_px: int) -> pygame.Surface:
    margins = 2 * margin_px(square_px)
    picture = pygame.Surface((plan.columns * square_px + margins, plan.rows * square_px + margins))
    picture.fill(STONE)
    return picture
