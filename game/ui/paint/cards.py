"""Card faces. Each kind has its own outline as well as its own colour."""

import re
from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

import pygame
from pygame import FRect
from pygame.typing import Point

from game.rules.cardplay.cards import (
    BossCard,
    Card,
    Companion,
    Curse,
    Dual,
    DungeonCard,
    Enhancer,
    Gear,
    Item,
    Knack,
    MonsterCard,
    Omen,
    OneShot,
    Role,
    RoomCard,
    Trick,
)
from game.rules.quest import ranks
from game.rules.quest.dungeon.board import MONSTER
from game.text import printed
from game.text.cards.faces import badge_text, kind_text, rules_text
from game.text.language import per_language
from game.text.names import quoted
from game.ui.paint import art, lettering, shapes, theme
from game.ui.paint.canvas import Canvas, paragraph_height, style_within
from game.ui.paint.shapes import box, path, polygon
from game.ui.paint.store import pictures
from game.ui.paint.theme import CREAM, GOLD, HERO_BLUE, INK, LINE, MONSTER_RED, NAME, PAPER, SEPIA, TEXT, WHITE, Style

WIDTH = 324
SMALL = (184, 168)
TILE = (132, 146)
MARGIN = 12
"""Room round a face for horns and spikes."""
_TITLE_WIDTH, _TEXT_WIDTH = WIDTH - 36, WIDTH - 44
_NAME_LINE = LINE - 2
_DIMMED = "#8F86B0"
_STUB = 60
"""The height at which outlines are drawn: just enough for each to have straight sides at its middle."""


class CardStyle(NamedTuple):
    colour: str
    backdrop: str
    outline: Callable[[float, float], str]
    trim: Callable[[float, float], str] = lambda width, height: ""


def _plain(width: float, height: float) -> str:
    return box(0, 0, width, height, 14)


def _cut(width: float, height: float, cut: float = 20) -> str:
    top = [(0, cut), (cut, 0), (width - cut, 0), (width, cut)]
    return polygon(top + [(width - x, height - y) for x, y in top])


def _torn(width: float, height: float) -> str:
    teeth = 2 * round(width / 36)
    top = [(width * step / teeth, -6.0 if step % 2 else 4.0) for step in range(teeth + 1)]
    return polygon(top + [(width - x, height - y) for x, y in top])


def _arched(width: float, height: float) -> str:
    return f"M0 12Q{width / 2} -24 {width} 12V{height - 12}q0 12 -12 12H12q-12 0 -12 -12Z"


def _horns(width: float, height: float) -> str:
    horn = path("M-8 -9Q2 3 17 1Q22 16 8 21Q-9 13 -8 -9Z", CREAM)
    return f'{horn}<g transform="translate({width} 0) scale(-1 1)">{horn}</g>'


def _gold_corners(width: float, height: float) -> str:
    corners = [(x, y, 1 if x < 9 else -1, 1 if y < 9 else -1) for x in (2, width - 2) for y in (2, height - 2)]
    return "".join(
        path(polygon([(x, y), (x + 20 * dx, y), (x, y + 20 * dy)]), GOLD, width=3) for x, y, dx, dy in corners
    )


FRAMES: dict[type[Card], CardStyle] = {
    MonsterCard: CardStyle(MONSTER_RED, "#FFB487", _plain, _horns),
    BossCard: CardStyle("#6B1428", "#FFB487", _plain, _horns),
    Knack: CardStyle("#13735F", "#FFF3D6", _arched),
    Enhancer: CardStyle(MONSTER_RED, "#FFB487", _cut),
    Gear: CardStyle("#94570F", "#FFDF80", _plain, _gold_corners),
    Companion: CardStyle("#94570F", "#FFDF80", _arched),
    DungeonCard: CardStyle("#4A5568", "#CFD8E6", _cut),
    OneShot: CardStyle("#13735F", "#9BEBC8", _cut),
    Curse: CardStyle("#7434B8", "#D5AEFA", _torn),
    Role: CardStyle("#2759B8", "#A9D3FF", _arched),
    Dual: CardStyle("#2759B8", "#A9D3FF", _arched),
    RoomCard: CardStyle("#4A5568", "#CFD8E6", _arched),
    Omen: CardStyle("#2759B8", "#FFF3D6", _plain, _gold_corners),
    Trick: CardStyle("#A8327D", "#FFC0E0", _plain),
}

_BACKS = {
    "monster": (MONSTER_RED, "icons/skull"),
    "treasure": ("#94570F", "icons/chest"),
    "door": (HERO_BLUE, "icons/door"),
    "favour": ("#13735F", "icons/halo"),
    "spell": ("#A8327D", "icons/scroll"),
    "dungeon": ("#4A5568", "icons/portal"),
    "twist": ("#7434B8", "icons/twist"),
}


@pictures.keep
def face(card: Card, scale: float, joke: bool = True, picture: float = 190, style: Style = TEXT) -> pygame.Surface:
    """A card's whole face, as tall as its text needs. `style` is that of its rules."""
    rules, quip, gap, words = _words(card, joke, style)
    title = _title(card)
    window = FRect(MARGIN + 12, MARGIN + 25 + len(title) * _NAME_LINE, WIDTH - 24, picture)
    text_box = FRect(window.x, window.bottom + 6, window.width, words)
    height = _height(card, words, picture)

    canvas = _framed(card, (WIDTH, height), window, scale)
    for row, line in enumerate(title):
        middle = (window.centerx, MARGIN + 29 + row * _NAME_LINE)
        canvas.text(line, middle, WHITE, TEXT if title[1:] else NAME, "center", _TITLE_WIDTH)
    if words:
        canvas.panel(text_box, PAPER, 10)
        below = canvas.paragraph(rules, (text_box.x + 10, text_box.y + 10), _TEXT_WIDTH, INK, True, style)
        canvas.paragraph(quip, (text_box.x + 10, text_box.y + 10 + below + gap), _TEXT_WIDTH, SEPIA, centred=True)
    footer, right = text_box.bottom + 22, window.right - 10
    if isinstance(card, Item | MonsterCard) and not isinstance(card, BossCard):
        amount, icon = (card.treasure, "chest") if isinstance(card, MonsterCard) else (card.value, "coin")
        written = canvas.text(str(amount), (right, footer), CREAM, anchor="midright")
        right = canvas.picture(f"icons/{icon}", (written.x - 20, footer), 32).x - 2
    canvas.text(kind_text(card), (window.x + 10, footer), CREAM, width=max(170, right - window.x - 10))
    _badge(canvas, card, (window.x + 36, window.y + 38), 68)
    return canvas.surface


@per_language
def face_height(card: Card, picture: float, joke: bool = True) -> float:
    """The height of a face with its margins, without drawing it."""
    return _height(card, _words(card, joke, TEXT)[3], picture) + 2 * MARGIN


def rules_style(card: Card, excess: float) -> Style:
    """The letters in which a card's rules take this much less height, as far as they can."""
    rules = rules_text(card)
    return style_within(rules, _TEXT_WIDTH, paragraph_height(rules, _TEXT_WIDTH) - excess) if excess > 0 else TEXT


def _words(card: Card, joke: bool, style: Style) -> tuple[str, str, float, float]:
    """A face's rules and joke, the gap between them, and the height of their box."""
    rules, quip = rules_text(card), quoted(printed.joke(card)) if joke and card.joke else ""
    gap = 8 if rules and quip else 0
    words = paragraph_height(rules, _TEXT_WIDTH, style) + gap + paragraph_height(quip, _TEXT_WIDTH)
    return rules, quip, gap, words + 20 if words else 0


def _title(card: Card) -> tuple[str, ...]:
    return lettering.folded(printed.name(card), _TITLE_WIDTH)


def _height(card: Card, words: float, picture: float) -> float:
    return len(_title(card)) * _NAME_LINE + picture + words + 81


@pictures.keep
def small_face(card: Card, scale: float, dimmed: bool = False, number: str | None = None) -> pygame.Surface:
    """A card's small face, with only its name and picture. A `number` takes the place of the printed one."""
    width, height = SMALL
    lines = _small_title(printed.name(card))
    extra = _NAME_LINE * (len(lines) > 2)
    window = FRect(MARGIN + 9, MARGIN + 72 + extra, width - 18, height - 81 - extra)
    canvas = _framed(card, SMALL, window, scale, shift=30 * bool(number or badge_text(card)))
    if dimmed:  # Before the words, which must stay easy to read.
        canvas.surface.fill(_DIMMED, special_flags=pygame.BLEND_RGB_MULT)
    for row, line in enumerate(lines):
        middle = (window.centerx, MARGIN + 39 + extra / 2 + (row - (len(lines) - 1) / 2) * _NAME_LINE)
        canvas.text(line, middle, WHITE, anchor="center", width=width - 10)
    _badge(canvas, card, (window.x + 38, window.centery), 58, number)
    return canvas.surface


def _small_title(name: str) -> tuple[str, ...]:
    """A small face's name in two lines or, if they would lose letters, in three."""
    width = SMALL[0]
    too_wide = max(lettering.width_of(word, TEXT) for word in name.split() or [""]) > width - 10
    lines = lettering.wrap(name.replace("-", "- ") if too_wide else name, TEXT, width - 24)
    if len(lines) > 2:
        cuts = [found.end() for found in re.finditer("[ -]", name)] or [len(lines[0])]
        halves = [(name[:cut].rstrip(), name[cut:]) for cut in cuts]
        lines = min(halves, key=lambda pair: max(lettering.width_of(half, TEXT) for half in pair))
    if all(lettering.fits(line, width - 10) for line in lines):
        return lines
    folded = lettering.folded(name, width - 10)
    return folded if len(folded) > 1 else lines


@pictures.keep
def tile(card: Card, scale: float, dimmed: bool = False) -> pygame.Surface:
    """A card's outline and picture, with no words."""
    canvas = _framed(card, TILE, FRect(MARGIN + 9, MARGIN + 10, TILE[0] - 18, TILE[0] - 18), scale)
    if dimmed:
        canvas.surface.fill(_DIMMED, special_flags=pygame.BLEND_RGB_MULT)
    return canvas.surface


@pictures.keep
def back(deck: str, size: tuple[int, int], scale: float) -> pygame.Surface:
    """A deck's card back. `size` is in pixels, and has a face's margin in it."""
    colour, icon = _BACKS.get(deck, _BACKS["twist"])
    width = size[0] / scale - 2 * MARGIN
    body = path(box(0, 0, width, _STUB, 14), colour, INK, 9)
    body += path(box(14, 14, width - 28, _STUB - 28, 8), edge=theme.shine(colour))
    canvas = _blank(body, width, size[1], scale)
    star = path(shapes.burst(width * 0.4, width * 0.4, width * 0.4, width * 0.33, 14), theme.shade(colour), width=0)
    canvas.shape(star, (width * 0.8, width * 0.8), canvas.rect.center)
    canvas.picture(icon, canvas.rect.center, width * 0.46)
    return canvas.surface


@pictures.keep
def thumbnail(card: Card, size: tuple[int, int], scale: float) -> pygame.Surface:
    """A card's colours and picture, with no words. `size` is in pixels."""
    frame, canvas = FRAMES[type(card)], Canvas(pygame.Surface(size, pygame.SRCALPHA), scale)
    canvas.panel(canvas.rect.inflate(-6, -6), frame.backdrop, 6, frame.colour, 5)
    canvas.picture(art.card_art(card.id), canvas.rect.center, min(canvas.rect.size) - 14)
    return canvas.surface


def _blank(body: str, width: float, height_px: int, scale: float) -> Canvas:
    """A card of any height, from a drawing of one that is `_STUB` high."""
    placed = f'<g transform="translate({MARGIN} {MARGIN})">{body}</g>'
    stub = shapes.cached(placed, (width + 2 * MARGIN, _STUB + 2 * MARGIN), scale)
    return Canvas(shapes.stretched(stub, (stub.width, height_px)), scale)


@pictures.keep
def _glow(colour: str, size: tuple[float, float], scale: float) -> pygame.Surface:
    body = path(box(0, 0, *size, 0), colour, width=0)
    body += path(shapes.rays(size[0] / 2, size[1] / 2, 400), WHITE, width=0, opacity=0.3)
    glow = shapes.rasterise(body, (size[0] - 4, size[1] - 4), scale)
    glow.blit(shapes.rounded(glow.size, round(10 * scale), WHITE, WHITE, 0, 1), special_flags=pygame.BLEND_RGBA_MIN)
    return glow


def _framed(card: Card, size: tuple[float, float], window: FRect, scale: float, shift: float = 0) -> Canvas:
    frame, (width, height) = FRAMES[type(card)], size
    outline = frame.outline(width, _STUB)
    body = path(outline, frame.colour, INK, 9) + path(outline, edge=theme.shine(frame.colour), width=3)
    canvas = _blank(body + frame.trim(width, _STUB), width, round((height + 2 * MARGIN) * scale), scale)
    canvas.blit(_glow(frame.backdrop, window.size, scale), window.center)
    canvas.panel(window, "none", 10)
    canvas.picture(art.card_art(card.id), (window.centerx + shift, window.centery), window.height - 8)
    return canvas


def _badge(canvas: Canvas, card: Card, at: Point, size: float, number: str | None = None) -> None:
    if isinstance(card, MonsterCard) and card.deck == MONSTER:
        stripes(canvas, ranks.of_monster(card.level), (at[0], at[1] + size * 0.26), size * 0.6)
    if words := number or badge_text(card):
        badge(canvas, words, at, size, spiked=isinstance(card, MonsterCard | Enhancer))


def stripes(canvas: Canvas, rank: int, at: Point, width: float) -> None:
    """Draw a monster's rank as that many chevrons, hanging from a point."""
    canvas.shape(_stripes_shape(rank, width), (width, width), (at[0], at[1] + width / 2))


@lru_cache(maxsize=32)
def _stripes_shape(rank: int, width: float) -> str:
    unit = width / 10
    chevrons = "".join(
        f"M{1.6 * unit} {y * unit}l{3.4 * unit} {1.8 * unit}l{3.4 * unit} {-1.8 * unit}" for y in (1.5, 4.1, 6.7)[:rank]
    )
    return path(chevrons, edge=INK, width=2.9 * unit) + path(chevrons, edge=GOLD, width=1.4 * unit)


def badge(canvas: Canvas, words: str, at: Point, size: float, spiked: bool) -> None:
    size = max(size, round(lettering.width_of(words, TEXT)) + 20)
    canvas.shape(_badge_shape(size / 2, spiked), (size, size), at)
    canvas.text(words, at, WHITE if spiked else INK, TEXT, "center")  # The display face's 8 looks like 0.


@lru_cache(maxsize=32)
def _badge_shape(half: float, spiked: bool) -> str:
    if spiked:
        return path(shapes.burst(half, half, half - 2, half - 8), MONSTER_RED, width=3)
    return path(shapes.oval(half, half, half - 3), CREAM)
