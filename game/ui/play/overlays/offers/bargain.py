"""The frame of a bargain: a low panel under the faces of those involved, so that the room shows above and beside it."""

from collections.abc import Sequence

from pygame import FRect

from game.rules.core.data import Seat
from game.ui.paint import art, cards
from game.ui.paint.canvas import Canvas
from game.ui.paint.shapes import oval, path
from game.ui.paint.theme import INK
from game.ui.play.playback.snapshot import Snapshot
from game.ui.widgets import hints
from game.ui.widgets.dialog import BORDER, titled_panel

WIDTH = 1100
_GAP = 16
_LONE_FACE, _FACE_IN_A_CROWD = 176, 104
_CARD_HEIGHT = 640


def frame(
    canvas: Canvas, now: Snapshot, height: float, title: str, sides: Sequence[Sequence[Seat]], has_cards: bool = False
) -> FRect:
    """Draw the panel, with one side's faces on each top corner. Returns the space inside.

    It grows upwards, so its buttons never move. If it `has_cards`, it leaves room on its right for a whole one.
    """
    panel = FRect(0, 0, WIDTH + BORDER[0], height + BORDER[1])
    panel.midbottom = canvas.rect.centerx, canvas.rect.bottom - hints.HEIGHT - _GAP
    panel.right = min(panel.right, canvas.rect.right - (cards.WIDTH + 3 * _GAP) * has_cards)
    inside = titled_panel(canvas, panel, title, WIDTH - 2 * _LONE_FACE)
    for seats, edge, inwards in zip(sides, (inside.x, inside.right), (1, -1), strict=True):
        size, rise = (_LONE_FACE, 12) if len(seats) == 1 else (_FACE_IN_A_CROWD, 30)
        for place, seat in enumerate(seats):
            draw_face(canvas, now, seat, (edge + inwards * (size / 2 + place * (size - 4)), panel.y - rise), size)
    return inside


def card_area(inside: FRect) -> FRect:
    """Where the card in focus is shown whole, beside the panel."""
    left = inside.right + BORDER[0] / 2 + 1.5 * _GAP
    return FRect(0, 0, cards.WIDTH, _CARD_HEIGHT).move_to(bottomleft=(left, inside.bottom + _GAP))


def draw_face(canvas: Canvas, now: Snapshot, seat: Seat, at: tuple[float, float], size: float) -> None:
    """Draw a hero's face, with the emblem of their colour."""
    canvas.blit(art.portrait(now.players[seat].portrait, canvas.px(size), now.colour(seat)), at)
    badge, corner = round(size * 0.16 + 20), (at[0] + size * 0.33, at[1] + size * 0.33)
    canvas.shape(path(oval(badge / 2, badge / 2, badge / 2 - 2), now.colour(seat), width=3), (badge, badge), corner)
    canvas.picture(now.emblem(seat), corner, badge * 0.6, INK)
