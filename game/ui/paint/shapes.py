"""Smooth shapes. pygame's own polygons have jagged edges, so these are written as SVG and rasterised once."""

import math
from collections.abc import Iterable
from io import BytesIO

import pygame

from game.ui.paint.store import pictures
from game.ui.paint.theme import INK

Point = tuple[float, float]


def path(outline: str, fill: str = "none", edge: str = INK, width: float = 4, opacity: float = 1) -> str:
    stroke = f'stroke="{edge}" stroke-width="{width}" stroke-linejoin="round" stroke-linecap="round"' if width else ""
    return f'<path d="{outline}" fill="{fill}" opacity="{opacity}" {stroke}/>'


def line(points: Iterable[Point]) -> str:
    return "M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in points)


def polygon(points: Iterable[Point]) -> str:
    return line(points) + "Z"


def box(x: float, y: float, width: float, height: float, radius: float) -> str:
    r = min(radius, width / 2, height / 2)
    across, down, arc = width - 2 * r, height - 2 * r, f"a{r} {r} 0 0 1"
    return f"M{x + r} {y}h{across}{arc} {r} {r}v{down}{arc} {-r} {r}h{-across}{arc} {-r} {-r}v{-down}{arc} {r} {-r}Z"


def oval(x: float, y: float, rx: float, ry: float | None = None) -> str:
    arc = f"a{rx} {ry or rx} 0 0 1"
    return f"M{x - rx} {y}{arc} {2 * rx} 0{arc} {-2 * rx} 0Z"


def around(x: float, y: float, radius: float, degrees: float) -> Point:
    """A point on a circle, clockwise from the top."""
    return x + radius * math.sin(math.radians(degrees)), y - radius * math.cos(math.radians(degrees))


def arc(x: float, y: float, radius: float, start: float, end: float) -> str:
    steps = max(1, int((end - start) / 3))
    return line(around(x, y, radius, start + (end - start) * step / steps) for step in range(steps + 1))


def burst(x: float, y: float, outer: float, inner: float, spikes: int = 11) -> str:
    return polygon(around(x, y, inner if step % 2 else outer, 180 * step / spikes) for step in range(2 * spikes))


def rays(x: float, y: float, length: float, count: int = 12) -> str:
    pitch = 360 / count
    return "".join(
        polygon([(x, y), around(x, y, length, ray * pitch), around(x, y, length, (ray + 0.5) * pitch)])
        for ray in range(count)
    )


def rasterise(body: str, size: Point, scale: float) -> pygame.Surface:
    width, height = max(1, round(size[0] * scale)), max(1, round(size[1] * scale))
    stretch = f"scale({width / size[0]} {height / size[1]})"
    document = f'<svg width="{width}" height="{height}"><g transform="{stretch}">{body}</g></svg>'
    return pygame.image.load(BytesIO(document.encode()), "shape.svg").convert_alpha()


cached = pictures.keep(rasterise)


@pictures.keep
def rounded(size: tuple[int, int], radius: int, fill: str, edge: str, width: int, opacity: float) -> pygame.Surface:
    """A rounded panel, measured in pixels. Only the corners are rasterised, which keeps a large one cheap."""
    corner = min(radius + width + 1, size[0] // 2, size[1] // 2)
    return stretched(_corners(2 * corner + 1, radius, fill, edge, width, opacity), size)


@pictures.keep
def _corners(side: int, radius: int, fill: str, edge: str, width: int, opacity: float) -> pygame.Surface:
    outline = box(width / 2, width / 2, side - width, side - width, radius)
    return rasterise(
        path(outline, fill, width=0, opacity=opacity) + path(outline, "none", edge, width), (side, side), 1
    )


def stretched(image: pygame.Surface, size: tuple[int, int]) -> pygame.Surface:
    """A new picture, with the middle row and column repeated. It is far cheaper than rasterising it whole."""
    return _lengthened(_lengthened(image, size[0], axis=0), size[1], axis=1)


def _lengthened(image: pygame.Surface, length: int, axis: int) -> pygame.Surface:
    def pair(along: int, across: int) -> tuple[int, int]:
        return (across, along) if axis else (along, across)

    half, breadth = image.size[axis] // 2, image.size[1 - axis]
    rest = image.size[axis] - half - 1
    start, middle, end = (
        image.subsurface(pair(at, 0), pair(span, breadth)) for at, span in ((0, half), (half, 1), (half + 1, rest))
    )
    result = pygame.Surface(pair(length, breadth), pygame.SRCALPHA)
    if (between := length - rest - half) > 0 and breadth:
        place = result.subsurface(pair(half, 0), pair(between, breadth))
        pygame.transform.scale(middle, place.size, place)
    result.fblits([(start, (0, 0)), (end, pair(length - rest, 0))], pygame.BLEND_RGBA_MAX)
    return result
