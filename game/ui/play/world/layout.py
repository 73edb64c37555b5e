"""Where the parts of the game scene lie. The middle takes up whatever a wider or taller window adds."""

from typing import NamedTuple

from pygame import FRect

from game.ui.paint.cards import SMALL, WIDTH
from game.ui.widgets import hints

SEAT_SIZE = (296, 150)
SEAT_PITCH = 160
_MARGIN = 32


class Layout(NamedTuple):
    seats: FRect
    table: FRect
    """Everything to the right of the seats and above the hint bar."""
    banner: FRect
    peril: FRect
    """Co-op's strip for the Doom track and the threat row. In versus it has no height."""
    stage: FRect
    """The part of the table that nothing covers."""
    side: FRect
    hand: FRect

    @classmethod
    def of(cls, screen: FRect, cooperative: bool = False) -> "Layout":
        bottom = screen.bottom - hints.HEIGHT
        left = 2 * _MARGIN + SEAT_SIZE[0] - 12
        side = FRect(screen.right - _MARGIN - WIDTH, _MARGIN, WIDTH, bottom - _MARGIN - 8)
        hand = FRect(left + 16, bottom - SMALL[1] + 4, side.x - left - 32, SMALL[1])
        peril = FRect(hand.x, 104, hand.width, 52 * cooperative)
        return cls(
            seats=FRect(0, 0, left, bottom),
            table=FRect(left, 0, screen.right - left, bottom),
            banner=FRect(hand.x + 44, _MARGIN - 4, hand.width - 88, 62),
            peril=peril,
            stage=FRect(hand.x, peril.bottom - 4, hand.width, hand.y - peril.bottom - 4),
            side=side,
            hand=hand,
        )

    def below_seats(self, count: int) -> FRect:
        """The part of the seats' column that this many leave free."""
        top = self.seat(count).y
        return FRect(_MARGIN, top, SEAT_SIZE[0], max(0, self.seats.bottom - 10 - top))

    def seat(self, seat: int) -> FRect:
        return FRect((_MARGIN, _MARGIN + SEAT_PITCH * seat), SEAT_SIZE)
