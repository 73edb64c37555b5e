"""Cards as small pictures with no name, and the whole card that is shown for the one in focus."""

from collections.abc import Callable
from typing import NamedTuple

from pygame import FRect, Surface

from game.rules.cardplay.cards import Card
from game.rules.core.data import CardId
from game.ui import widgets
from game.ui.input.focus import Focus, Spot
from game.ui.paint import cards
from game.ui.paint.canvas import Canvas
from game.ui.paint.theme import CREAM, DEEP, MUTED, RAISED, WHITE, Style
from game.ui.play.playback.snapshot import Snapshot

TILE, TILE_PITCH = 92, 104
_BONUS = Style(False, 30, outline=4)
PICTURES = (190, 150, 110, 70)
"""The heights that a whole card's picture may have, from the best down."""


class ShownCard(NamedTuple):
    """A card in a dialog, with its tag."""

    card: CardId
    tag: str = ""
    colour: str = CREAM
    verb: str = ""
    """What a press on it does, if not what it does for the rest."""


def draw_well(canvas: Canvas, rect: FRect) -> None:
    """Draw a place with no card in it."""
    canvas.panel(rect.inflate(-6, -6), DEEP, 12, RAISED, 3)


def draw_tile(
    canvas: Canvas, focus: Focus, rect: FRect, card: CardId, design: Card, press: Callable[[], object], verb: str
) -> bool:
    """Draw a card's picture and list its spot. Returns whether it has the focus."""
    if focused := focus.add(Spot(card, rect, press, "cards", verb)):
        widgets.halo(canvas, rect)
    canvas.blit(cards.thumbnail(design, canvas.pixels(rect).size, canvas.scale), rect.center)
    return focused


def draw_bonus(canvas: Canvas, rect: FRect, now: Snapshot, card: CardId) -> None:
    """Draw the card's one number, if it has one, on a tile's corner. It is grey unless it counts just now."""
    if words := now.badge(card):
        colour = WHITE if card in now.strength_by_card else MUTED
        canvas.text(words, (rect.right + 2, rect.bottom - 16), colour, _BONUS, "midright")


def face_within(canvas: Canvas, design: Card, height: float, pictures: tuple[int, ...] = PICTURES) -> Surface:
    """A card's whole face, no taller than this. Its picture gives way a little, then its joke, then its letters."""
    for joke, picture in [*((True, it) for it in pictures[:2]), *((False, it) for it in pictures)]:
        if height_of(canvas, face := cards.face(design, canvas.scale, joke, picture)) <= height:
            return face
    return cards.face(design, canvas.scale, False, picture, cards.rules_style(design, height_of(canvas, face) - height))


def height_of(canvas: Canvas, face: Surface) -> int:
    return round(face.height / canvas.scale) - 2 * cards.MARGIN


def draw_whole(canvas: Canvas, area: FRect, design: Card, entry: ShownCard) -> None:
    """Draw a whole card at the top of an area, with its tag under it."""
    face = face_within(canvas, design, area.height - 36 * bool(entry.tag))
    canvas.blit(face, (area.centerx, area.y - cards.MARGIN), "midtop")
    if entry.tag:
        widgets.pill(canvas, entry.tag, (area.centerx, area.y + height_of(canvas, face) + 14), entry.colour)
