"""A surface that is drawn on in layout units."""

from contextlib import AbstractContextManager
from functools import lru_cache
from itertools import product
from typing import Literal

import pygame
from pygame import FRect, Rect
from pygame.typing import Point

from game.ui.paint import art, lettering, shapes
from game.ui.paint.easel import Box, Easel, box
from game.ui.paint.store import pictures
from game.ui.paint.theme import CREAM, INK, LINE, PRESSED, TEXT, Style

LAYOUT = (1920, 1080)
Anchor = Literal["center", "topleft", "midleft", "midright", "midtop", "midbottom"]
_ANCHORS = {
    "center": (1, 1),
    "topleft": (0, 0),
    "midleft": (0, 1),
    "midright": (2, 1),
    "midtop": (1, 0),
    "midbottom": (1, 2),
}
"""Where each anchor lies, in halves of a width and of a height."""
_VEIL = "#0F0B24"
_STRIP = 24
_BLIT = pygame.Surface.blit
_PRESSINGS = (*(TEXT._replace(narrowed=it) for it in (1, 0.95, 0.9, 0.85)), PRESSED)
"""How far a line may be narrowed. It keeps its height, by which it is read from a couch."""


def scale_for(size: tuple[int, int]) -> float:
    """The pixels to a unit. A window of another shape than 16:9 gets more units one way, never fewer."""
    return min(size[0] / LAYOUT[0], size[1] / LAYOUT[1])


class Canvas:
    def __init__(self, surface: pygame.Surface | Easel, scale: float) -> None:
        self.easel = surface if isinstance(surface, Easel) else Easel(surface)
        self.size = width, height = surface.size
        """In pixels."""
        self.scale = scale
        self.rect = FRect(0, 0, width / scale, height / scale)
        self.written: list[str] = []
        """All the text that has been drawn."""
        self.clipped: list[str] = []
        """The text that had to be shortened to fit."""

    @property
    def surface(self) -> pygame.Surface:
        """The pixels themselves. A frame that takes them is painted whole, so the screen is drawn on by methods."""
        return self.easel.surface

    @classmethod
    def blank(cls, size: Point, scale: float) -> "Canvas":
        return cls(pygame.Surface((round(size[0] * scale), round(size[1] * scale)), pygame.SRCALPHA), scale)

    def zoomed(self, zoom: float) -> "Canvas":
        """The same surface, in units that are `zoom` times as long."""
        lens = Canvas(self.easel, self.scale * zoom)
        lens.written, lens.clipped = self.written, self.clipped
        return lens

    def unseen(self) -> "Canvas":
        """A canvas like this that shows nothing. Drawing on it only makes the pictures that are needed."""
        return Canvas(Easel(pygame.Surface((1, 1)), self.size), self.scale)

    def px(self, length: float) -> int:
        return round(length * self.scale)

    def pixels(self, rect: FRect) -> Rect:
        scale, (x, y, width, height) = self.scale, rect
        return Rect(round(x * scale), round(y * scale), round(width * scale), round(height * scale))

    @property
    def in_reach(self) -> FRect:
        """The area that the canvas is clipped to."""
        return FRect([length / self.scale for length in self.easel.clip])

    def within(self, rect: FRect) -> AbstractContextManager[None]:
        return self.easel.within(self.pixels(rect))

    def stamp(self, image: pygame.Surface, at: tuple[int, int], blend: int = 0) -> None:
        """Draw an image with its top left corner at a pixel."""
        self.easel.add(at + image.size, _BLIT, image, at, None, blend)

    def tile(self, patch: pygame.Surface, origin: tuple[int, int]) -> None:
        """Fill the clipped area with a pattern that starts at a pixel."""
        self.easel.add(box(self.easel.clip), _tile, patch, origin)

    def tint(self, rect: FRect, colour: str) -> None:
        """Multiply an area by a colour."""
        self._fill(self.pixels(rect), colour, pygame.BLEND_RGB_MULT)

    def blit(
        self,
        image: pygame.Surface,
        at: Point,
        anchor: Anchor = "center",
        *,
        opacity: float = 1,
        zoom: float = 1,
        tilt: float = 0,
        turn: float = 1,
        hurtling: bool = False,
    ) -> FRect:
        """Draw an image, and return where it lies.

        Zoom, tilt and turn (1 is face on, 0 edge on) are worked out afresh each time: keep them for what moves.
        What is `hurtling` moves too fast for jagged edges to show, and is tilted in a third of the time.
        """
        if turn != 1 or zoom != 1 or tilt:
            image = _posed(image, max(zoom, 0.02), tilt, abs(turn), hurtling)
        if opacity < 1:
            image = _faded(image, opacity)
        scale, (width, height), (across, down) = self.scale, image.size, _ANCHORS[anchor]
        x, y = round(at[0] * scale) - width * across // 2, round(at[1] * scale) - height * down // 2
        self.easel.add((x, y, width, height), _BLIT, image, (x, y))
        return FRect(x / scale, y / scale, width / scale, height / scale)

    def shake(self, area: FRect, by: Point) -> None:
        """Shift what is drawn there."""
        if self.px(by[0]) or self.px(by[1]):
            with self.within(area):
                self.surface.scroll(self.px(by[0]), self.px(by[1]))

    def magnify(self, picture: pygame.Surface, part: FRect) -> None:
        """Fill the canvas with part of a picture of its own size. It is coarse, so keep it for a moving camera."""
        source = picture.subsurface(self.pixels(part.clamp(self.rect)).clip(picture.get_rect()))
        pygame.transform.scale(source, self.size, self.surface)

    def fill(self, rect: FRect, colour: str) -> None:
        self._fill(self.pixels(rect), colour)

    def _fill(self, area: Rect, colour: str, blend: int = 0) -> None:
        if area := area.clip(self.easel.clip):
            self.easel.add(place := box(area), _fill, colour, place, blend)

    def border(self, rect: FRect, colour: str, width: float) -> None:
        """Draw a border with square corners, inside the rectangle."""
        area, stroke = self.pixels(rect), max(1, self.px(width))
        across, down = area.move_to(height=stroke), area.move_to(width=stroke)
        for side in (across, across.move_to(bottom=area.bottom), down, down.move_to(right=area.right)):
            self._fill(side.clip(area), colour)

    def veil(self, rect: FRect, opacity: float) -> None:
        """Darken an area."""
        if opacity == 1:
            self.fill(rect, _VEIL)
        elif (alpha := round(255 * opacity)) and (area := self.pixels(rect)):
            self.easel.add(place := box(area), _veil, place, alpha)

    def panel(
        self, rect: FRect, fill: str, radius: float = 14, edge: str = INK, width: float = 4, opacity: float = 1
    ) -> None:
        area = self.pixels(rect)
        stroke = max(1, self.px(width)) if width else 0
        look = self.px(radius), fill, edge, stroke, opacity
        cap = look[0] + stroke + 1
        if area.height <= 2 * (cap + _STRIP):
            self.stamp(shapes.rounded(area.size, *look), area.topleft)
            return
        # A tall one is laid in strips, so that no picture of its whole size has to be made, kept or read.
        size = area.width, 2 * cap + _STRIP
        self.easel.add(place := box(area), _tall_panel, shapes.rounded(size, *look), _waist(size, cap, *look), place)

    def ring(self, rect: FRect, colour: str, radius: float, width: float) -> None:
        """Draw a large panel's edge alone, without touching what it encloses."""
        area, stroke = self.pixels(rect), max(1, self.px(width))
        cap = min(self.px(radius) + stroke + 1, min(area.size) // 2)
        corners = shapes.rounded((2 * cap, 2 * cap), self.px(radius), "none", colour, stroke, 1)
        for right, low in product((0, 1), repeat=2):
            at = area.x + right * (area.width - cap), area.y + low * (area.height - cap)
            self.easel.add((*at, cap, cap), _BLIT, corners, at, (right * cap, low * cap, cap, cap))
        across, down = Rect(area.x + cap, area.y, area.width - 2 * cap, stroke), area.inflate(0, -2 * cap)
        down.width = stroke
        for side in (across, across.move_to(bottom=area.bottom), down, down.move_to(right=area.right)):
            self._fill(side, colour)

    def shape(self, body: str, size: tuple[float, float], at: Point, anchor: Anchor = "center") -> FRect:
        return self.blit(self.drawing(body, size), at, anchor)

    def drawing(self, body: str, size: tuple[float, float]) -> pygame.Surface:
        return shapes.cached(body, size, self.scale)

    def picture(self, name: str, at: Point, size: float, tint: str | None = None) -> FRect:
        return self.blit(art.picture(name, self.px(size), tint), at)

    def lettering(self, words: str, style: Style, colour: str) -> pygame.Surface:
        self.written.append(words)
        return lettering.render(words, style, colour, self.scale)

    def text(
        self,
        words: str,
        at: Point,
        colour: str = CREAM,
        style: Style = TEXT,
        anchor: Anchor = "midleft",
        width: float | None = None,
    ) -> FRect:
        """Draw one line. Too wide for `width`, it takes the narrower face, is pressed, and only then loses letters."""
        if width is not None and lettering.width_of(words, style) > width:
            style = next((it for it in _PRESSINGS if lettering.width_of(words, it) <= width), TEXT)
            if (short := lettering.shorten(words, style, width)) != words:
                self.clipped.append(words)
                words = short
        return self.blit(self.lettering(words, style, colour), at, anchor)

    def paragraph(
        self, words: str, at: Point, width: float, colour: str = CREAM, centred: bool = False, style: Style = TEXT
    ) -> float:
        """Draw wrapped text from its top left corner. Returns its height."""
        lines = lettering.wrap(words, style, width)
        for row, line in enumerate(lines):
            middle = (at[0] + centred * width / 2, at[1] + (row + 0.5) * LINE)
            self.text(line, middle, colour, style, "center" if centred else "midleft", width)
        return len(lines) * LINE


def paragraph_height(words: str, width: float, style: Style = TEXT) -> float:
    return len(lettering.wrap(words, style, width)) * LINE


def style_within(words: str, width: float, height: float) -> Style:
    """The widest letters in which a paragraph is no taller than this, or else the narrowest."""
    return next((it for it in _PRESSINGS if paragraph_height(words, width, it) <= height), PRESSED)


def _fill(surface: pygame.Surface, colour: str, place: Box, blend: int) -> None:
    if area := surface.get_clip().clip(place):
        surface.fill(colour, area, blend)


def _tile(surface: pygame.Surface, patch: pygame.Surface, origin: tuple[int, int]) -> None:
    area = surface.get_clip()
    across = range(area.x - (area.x - origin[0]) % patch.width, area.right, patch.width)
    down = range(area.y - (area.y - origin[1]) % patch.height, area.bottom, patch.height)
    surface.fblits([(patch, (x, y)) for y in down for x in across])


def _veil(surface: pygame.Surface, place: Box, alpha: int) -> None:
    """Multiplying and adding is quicker than blending, if done in strips that stay in the processor's cache."""
    area, through = surface.get_clip().clip(place), (255 - alpha,) * 3
    tint = pygame.Color("black").lerp(_VEIL, alpha / 255)
    for y in range(area.top, area.bottom, _STRIP):
        surface.fill(through, strip := area.clip(area.x, y, area.width, _STRIP), pygame.BLEND_RGB_MULT)
        surface.fill(tint, strip, pygame.BLEND_RGB_ADD)


def _tall_panel(surface: pygame.Surface, stub: pygame.Surface, waist: pygame.Surface, place: Box) -> None:
    area, cap = Rect(place), (stub.height - _STRIP) // 2
    end = area.bottom - cap
    parts = [(waist, y, 0, min(_STRIP, end - y)) for y in range(area.y + cap, end, _STRIP)]
    parts += [(stub, area.y, 0, cap), (stub, end, cap + _STRIP, cap)]
    surface.blits([(part, (area.x, y), (0, top, area.width, high)) for part, y, top, high in parts], False)


@pictures.keep
def _waist(
    size: tuple[int, int], cap: int, radius: int, fill: str, edge: str, stroke: int, opacity: float
) -> pygame.Surface:
    """A panel between its corners. Where nothing shows through, it is copied and need not be blended."""
    strip = shapes.rounded(size, radius, fill, edge, stroke, opacity).subsurface(0, cap, size[0], _STRIP)
    solid = pygame.mask.from_surface(strip.subsurface(0, 0, size[0], 1), 254).count() == size[0]
    return strip.convert() if solid else strip.copy()


@lru_cache(maxsize=4)
def _posed(image: pygame.Surface, zoom: float, tilt: float, turn: float, coarse: bool = False) -> pygame.Surface:
    """The image zoomed, tilted and turned. The last few are kept, for what has come to rest askew."""
    size = max(1, round(image.width * zoom * turn)), max(1, round(image.height * zoom))
    if not tilt:
        return pygame.transform.smoothscale(image, size)
    if coarse:
        return pygame.transform.rotate(pygame.transform.scale(image, size), tilt)
    return pygame.transform.rotozoom(image if turn == 1 else _posed(image, 1, 0, turn), tilt, zoom)


def _faded(image: pygame.Surface, opacity: float) -> pygame.Surface:
    """A faded copy of the image. `set_alpha` would make a blit three times as slow."""
    faded = image.convert_alpha()
    faded.fill((255, 255, 255, round(255 * max(0, opacity))), special_flags=pygame.BLEND_RGBA_MULT)
    return faded
