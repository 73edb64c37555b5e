"""Where the board lies on the screen. It always fits, so there is no camera."""

from pygame import FRect, Vector2

from game.rules.core.data import Position
from game.rules.grid.plan import Plan
from game.ui.paint import boards
from game.ui.play.world.pieces import Stance, in_rows

SQUARE = 100
"""A square's side in the board's own units, whose origin is the top left corner of square (1, 1)."""
GUTTER = 200
"""The width kept free on each side, for the dice, the decks and who is in reach."""
_SIZES = {1: 84, 2: 62, 3: 56}
_CROWDED = 52


class BoardGround:
    def __init__(self) -> None:
        self.zoom = 1.0
        self.square_px = SQUARE
        self.rect = FRect()
        """The board with its outer wall."""
        self._origin = Vector2()

    def fit(self, plan: Plan, stage: FRect, scale: float) -> None:
        """Fit the board to the stage. Squares are whole pixels, so what is on them lines up with the picture."""
        across, down = plan.columns + 2 * boards.MARGIN, plan.rows + 2 * boards.MARGIN
        self.square_px = int(scale * min((stage.width - 2 * GUTTER) / across, (stage.height - 12) / down))
        self.zoom = self.square_px / scale / SQUARE
        self.rect = FRect((0, 0), Vector2(across, down) * SQUARE * self.zoom).move_to(center=stage.move(0, -4).center)
        self._origin = Vector2(self.rect.topleft) + Vector2(boards.margin_px(self.square_px) / scale)

    def centre(self, at: Position) -> Vector2:
        return Vector2(at[1] - 0.5, at[0] - 0.5) * SQUARE

    def square(self, at: Position) -> FRect:
        return FRect((0, 0), Vector2(SQUARE * self.zoom)).move_to(center=self.on_screen(self.centre(at)))

    def middle(self, at: Position) -> Vector2:
        return self.centre(at) + Vector2(0, 28)

    def stances(self, count: int) -> list[Stance]:
        columns = 2 if count <= 4 else 3
        return in_rows(
            count, columns, _SIZES.get(count, _CROWDED), Vector2(112 / columns, 46 if count <= 4 else 36), Vector2()
        )

    def badge_offset(self, size: float) -> Vector2:
        return Vector2(-0.36, -0.04) * size if size > _SIZES[2] else Vector2(-6, -size)

    def place(self, spot: Vector2) -> Vector2:
        return spot + self._origin / self.zoom

    def on_screen(self, spot: Vector2) -> Vector2:
        return spot * self.zoom + self._origin
