"""Where the parts of the game scene lie. The world is under all of them, and fills the window."""

from typing import NamedTuple

from pygame import FRect

from game.ui.paint.cards import SMALL, WIDTH

MARGIN = 32
SEAT_SIZE = (296, 104)
_GAP = 12
_CORNER, _SLIM_CORNER = (624, 104), (976, 52)
_MINIMAP, _OUTLINE = (196, 148), (264, 168)
_WIDEST_HAND = 976
_BANNER, _HEADLINE = 54, 35
_TABS = 28
"""The room that tabs take over the heroes' plates."""
_GLYPH = 60
"""The room for a pad's glyph beside a button, or for the minimap's own button."""
_MOUSE_ROW = 108


class Layout(NamedTuple):
    screen: FRect
    seats: FRect
    """The heroes' strip."""
    heroes: int
    corner: FRect
    """The place of Doom or of the race: beside the heroes or, if they fill the strip, a slim row under them."""
    stage: FRect
    """The middle, which nothing covers. The camera keeps what matters in it."""
    banner: FRect
    hand: FRect
    side: FRect
    """The column to the right of the stage, with the buttons at its foot."""
    aside: FRect
    """The column to the left of the stage, above the minimap."""
    minimap: FRect
    headline: FRect
    """The line over the strip, which says what to do next in an adventure. Otherwise it has no height."""

    @classmethod
    def of(cls, screen: FRect, heroes: int, adventure: bool = False) -> "Layout":
        """The layout of a screen. An adventure has a headline, and a larger map."""
        inside = screen.inflate(-2 * MARGIN, -2 * MARGIN + 8)
        headline = FRect(inside.x, screen.y + 1, inside.width, _HEADLINE * adventure)
        if adventure:
            inside = inside.clip(inside.move_to(y=headline.bottom + _TABS))
        seats = FRect(inside.topleft, (min(inside.width, heroes * (SEAT_SIZE[0] + _GAP) - _GAP), SEAT_SIZE[1]))
        corner = FRect((0, 0), _CORNER).move_to(topright=inside.topright)
        if corner.x < seats.right + _GAP:
            corner = FRect((0, 0), _SLIM_CORNER).move_to(midtop=(screen.centerx, seats.bottom + _GAP))
        cramped = adventure and corner.size == _SLIM_CORNER
        top = corner.bottom + 8 * (not cramped)
        side = FRect(inside.right - WIDTH, top + 8, WIDTH, inside.bottom - top - 8)
        width = 2 * (side.x - screen.centerx)
        hand = FRect(0, 0, min(_WIDEST_HAND, width - 2 * _GAP), SMALL[1])
        hand.midbottom = screen.centerx, screen.bottom + 4
        banner = FRect(0, 0, width - 2 * _GAP, _BANNER).move_to(midbottom=(screen.centerx, hand.y - 10))
        minimap = FRect((0, 0), _OUTLINE if adventure else _MINIMAP).move_to(bottomleft=inside.bottomleft)
        return cls(
            screen=screen,
            seats=seats,
            heroes=heroes,
            corner=corner,
            stage=FRect(screen.centerx - width / 2, top, width, banner.y - top),
            banner=banner,
            hand=hand,
            side=side,
            aside=FRect(inside.x, side.y, WIDTH - _GAP, minimap.y - _GAP - side.y),
            minimap=minimap,
            headline=headline,
        )

    def over_a_band(self, band: FRect) -> "Layout":
        """The layout with a band along the foot. The stage stays as it is, so that no figure moves.

        What lies in the two corners stays too, unless the band reaches it. Then it goes straight up.
        """
        top = band.y - _GAP
        left = top if band.x < self.minimap.right + _GLYPH else self.minimap.bottom
        right = top if band.right + _GAP > self.side.right - _MOUSE_ROW else self.side.bottom
        minimap = self.minimap.move_to(bottom=left)
        return self._replace(
            banner=self.banner.move_to(bottom=min(self.banner.bottom, top + 6)),
            hand=FRect(self.screen.x, top, self.screen.width, self.screen.bottom - top),
            side=self.side.move_to(height=right - self.side.y),
            aside=self.aside.move_to(height=min(top, minimap.y - _GAP) - self.aside.y),
            minimap=minimap,
        )

    @property
    def widest_hand(self) -> FRect:
        """All the room between the minimap and the buttons, into which a large hand spreads.

        Under a strip of two rows it does not, or too little of the board would be left.
        """
        if self.corner_is_slim:
            return self.hand
        left = self.minimap.right + 2 * _GAP
        return self.hand.move_to(x=left, width=self.side.x - _GLYPH - left).union(self.hand)

    @property
    def over_the_banner(self) -> FRect:
        """The stage, less what a band's banner takes of it."""
        return self.stage.move_to(height=self.banner.y - self.stage.y)

    @property
    def has_a_band(self) -> bool:
        return self.hand.width == self.screen.width

    @property
    def corner_is_slim(self) -> bool:
        return self.corner.height < _CORNER[1]

    def seat(self, seat: int) -> FRect:
        pitch = (self.seats.width + _GAP) // self.heroes
        return FRect(self.seats.x + pitch * seat, self.seats.y, pitch - _GAP, self.seats.height)
