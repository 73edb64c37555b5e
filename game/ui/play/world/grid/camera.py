"""Which part of the board is on the screen. It is seen from a chair, so a square is wider than it is deep."""

from pygame import FRect, Vector2

from game.rules.core.data import Position
from game.rules.grid.plan import Plan
from game.ui.paint import boards
from game.ui.paint.easing import catch_up, glide
from game.ui.play.world.pieces import Stance, in_rows

SQUARE = Vector2(160, 96)
"""A square's size in the board's own units, whose origin is the top left corner of square (1, 1)."""
DEPTH = SQUARE.y / SQUARE.x
_CLOSE = 1.6
"""How much larger the board is when the camera leans in."""
_HEADROOM = 36
"""What is kept in view behind the first row, for the heads of those who stand in it."""
_SIZES = {1: 112, 2: 92, 3: 76}
_CROWDED = 66
_HANDS_OFF = 3.0
"""Seconds after a pan for which the camera leaves the view where it was put."""


class BoardCamera:
    """The view of the board: all of it, or leaning in on a square. A player's own choice of the two holds."""

    def __init__(self) -> None:
        self.stage = FRect(0, 0, 1, 1)
        self.board = FRect((0, 0), SQUARE)
        """The squares, in the board's units."""
        self.square_sizes = 5, 5
        """A square's width in pixels, with the whole board in view and from close by."""
        self.scale = 1.0
        """The pixels to a unit of the screen."""
        self._lean = 0.0
        """From 0, with the whole board in view, to 1."""
        self._directed_close = False
        self._own_close: bool | None = None
        self._hands_off = 0.0
        self._aim, self._goal = Vector2(), Vector2()

    def fit(self, plan: Plan, stage: FRect) -> None:
        """Fit the board to the stage. Squares are whole pixels each way, so that all lines up with the picture."""
        self.stage = stage
        self.board = FRect(0, 0, plan.columns * SQUARE.x, plan.rows * SQUARE.y)
        fit = min(stage.width / self.board.width, stage.height / (self.board.height + _HEADROOM))
        whole, close = (5 * max(1, int(fit * lean * self.scale * SQUARE.x / 5)) for lean in (1, _CLOSE))
        self.square_sizes = whole, close

    @property
    def is_close(self) -> bool:
        return self._directed_close if self._own_close is None else self._own_close

    @property
    def square_px(self) -> int:
        """The width that a square is drawn at. While the camera leans in or out, that picture is magnified."""
        return self.square_sizes[self._lean == 1]

    @property
    def detail(self) -> float:
        return self.square_px / self.scale / SQUARE.x

    @property
    def zoom(self) -> float:
        whole, close = self.square_sizes
        return (whole + (close - whole) * self._lean) / self.scale / SQUARE.x

    @property
    def pose(self) -> tuple[float, ...]:
        return *self._centre, *self.stage, self.detail

    @property
    def _centre(self) -> Vector2:
        middle = Vector2(self.board.center) - (0, _HEADROOM / 2)
        return middle.lerp(self._aim, self._lean)

    # Where things are

    def centre(self, at: Position) -> Vector2:
        return Vector2((at[1] - 0.5) * SQUARE.x, (at[0] - 0.5) * SQUARE.y)

    def square(self, at: Position) -> FRect:
        """Where a square is on a canvas that is zoomed to `detail`."""
        return FRect((0, 0), SQUARE).move_to(center=self.place(self.centre(at)))

    def square_on_screen(self, at: Position) -> FRect:
        return FRect((0, 0), SQUARE * self.zoom).move_to(center=self.on_screen(self.centre(at)))

    def corner(self) -> Vector2:
        """Where the top left corner of the board's picture is on a canvas that is zoomed to `detail`."""
        return self.place(Vector2(-boards.margin_px(self.square_px) * SQUARE.x / self.square_px))

    def middle(self, at: Position) -> Vector2:
        return self.centre(at) + Vector2(0, 16)

    def stances(self, count: int) -> list[Stance]:
        columns = count if count <= 3 else -(-count // 2)
        return in_rows(count, columns, _SIZES.get(count, _CROWDED), Vector2(156 / columns, 46), Vector2())

    def badge_offset(self, size: float) -> Vector2:
        """Where a monster's level goes: beside it, under a row, or clear of a crowd."""
        if size > _SIZES[2]:
            return Vector2(0.46, -0.06) * size
        return Vector2(0, 18) if size > _CROWDED else Vector2(-44, -24)

    def place(self, spot: Vector2) -> Vector2:
        return spot - self._centre + Vector2(self.stage.center) / self.detail

    def on_screen(self, spot: Vector2) -> Vector2:
        return (spot - self._centre) * self.zoom + self.stage.center

    # What a player does with it

    def pan(self, by: Vector2) -> None:
        if self.is_close:
            self._goal, self._hands_off = self._goal + by / self.zoom, _HANDS_OFF

    def choose(self, close: bool) -> None:
        """Lean in or stand back by hand, which holds until the camera is put back where the game has it."""
        if close != self.is_close:
            self._own_close = None if close == self._directed_close else close

    # What the game asks of it

    def direct(self, at: Position | None, close: bool) -> None:
        if self._hands_off <= 0:
            self._directed_close = close
            self._goal = self.centre(at) - (0, _HEADROOM) if at else self._goal

    def frame(self, at: Position | None, close: bool) -> None:
        """Direct the camera for a question, wherever it has been panned to."""
        self._hands_off = 0
        self.direct(at, close)

    def show(self, at: Position) -> None:
        """Move as little as brings a square, and whoever stands on it, onto the stage."""
        slack = self._close_view() - SQUARE - (0, 2 * _HEADROOM)
        self._goal = _within(self._goal, self.centre(at), slack)

    def update(self, seconds: float, cut: bool) -> None:
        """Glide, or cut, to the view that is wanted. It never leaves the board."""
        self._hands_off -= seconds
        slack = Vector2(self.board.width, self.board.height + _HEADROOM) - self._close_view()
        self._goal = _within(self._goal, Vector2(self.board.center) - (0, _HEADROOM / 2), slack)
        self._aim = Vector2(self._goal) if cut or not self._lean else glide(self._aim, self._goal, seconds, 7)
        gap = 0 if cut else (self.is_close - self._lean) * (1 - catch_up(seconds, 10))
        self._lean = self.is_close - (gap if abs(gap) > 0.015 else 0)

    def _close_view(self) -> Vector2:
        """How much of the board the stage holds from close by."""
        return Vector2(self.stage.size) * self.scale * SQUARE.x / self.square_sizes[1]


def _within(spot: Vector2, middle: Vector2, size: Vector2) -> Vector2:
    area = FRect(0, 0, max(0, size.x), max(0, size.y)).move_to(center=middle)
    return Vector2(min(max(spot.x, area.left), area.right), min(max(spot.y, area.top), area.bottom))
