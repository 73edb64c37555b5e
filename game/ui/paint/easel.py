"""A surface on which a frame's strokes are listed first, so that only what differs from the last frame is painted."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import contextmanager
from itertools import compress, count
from operator import ne

from pygame import Rect, Surface

Box = tuple[int, int, int, int]
Stroke = tuple[Box, Box | None, Callable[..., object], tuple[Hashable, ...]]
"""The pixels that it may touch, its clip if any, what paints it on a surface, and that function's other arguments.

Equal strokes must paint the same, so a picture is never drawn on once a stroke has shown it.
"""

_MOST_PATCHED = 0.7
"""The share of the surface past which patches take longer than painting it whole."""


class Easel:
    """Outside `frame`, and once somebody has taken the `surface`, each stroke is painted at once."""

    def __init__(self, surface: Surface, size: tuple[int, int] | None = None) -> None:
        self._surface = surface
        self.size = size or surface.size
        self._clip: Box | None = None
        self._strokes: list[Stroke] | None = None
        self._shown: list[Stroke] | None = None
        """The strokes whose picture is on the surface, if that is known."""

    def holds(self, surface: Surface) -> bool:
        return surface is self._surface and surface.size == self.size

    @property
    def surface(self) -> Surface:
        """The surface, up to date, to read or draw on. It costs this frame and the next their savings."""
        self._catch_up()
        self._strokes = self._shown = None
        return self._surface

    @property
    def clip(self) -> Rect:
        return self._surface.get_clip()

    @contextmanager
    def within(self, area: Rect) -> Iterator[None]:
        outer, listed = self.clip, self._clip
        self._surface.set_clip(inner := area.clip(outer))
        self._clip = box(inner)
        try:
            yield
        finally:
            self._surface.set_clip(outer)
            self._clip = listed

    @contextmanager
    def frame(self) -> Iterator[None]:
        """List the strokes of a picture that covers the whole surface, and paint what has changed."""
        self._strokes = [] if self.clip.size == self.size else None
        try:
            yield
            self._catch_up()
        finally:
            self._strokes = None

    def add(self, place: Box, paint: Callable[..., object], *arguments: Hashable) -> None:
        if self._strokes is None:
            self._shown = None
            paint(self._surface, *arguments)
        else:
            self._strokes.append((place, self._clip, paint, arguments))

    def lay(self, sheet: Surface, place: Rect, part: Rect, edition: Hashable) -> None:
        """Copy part of a sheet that is drawn on from time to time. `edition` changes whenever it is."""
        self.add(box(place), _copy, sheet, place.topleft, box(part), edition)

    def record(self, paint: Callable[[], object]) -> list[Stroke] | None:
        """Call `paint`, and return its strokes if they were all listed."""
        first = len(self._strokes or ())
        paint()
        return None if self._strokes is None else self._strokes[first:]

    def withheld(self, paint: Callable[[], object]) -> list[Stroke]:
        """Call `paint`, which must not take the surface, and return its strokes without adding them."""
        outer, strokes = self._strokes, list[Stroke]()
        self._strokes = strokes
        try:
            paint()
        finally:
            self._strokes = outer
        return strokes

    def repeat(self, strokes: Sequence[Stroke]) -> None:
        if self._strokes is None:
            self._shown = None
            self._paint(strokes, self.clip)
        else:
            self._strokes += strokes

    def flatten(self, sheet: Surface, last: int) -> list[Stroke]:
        """Copy the clipped area to a sheet. Returns the stroke that copies it back, in place of the `last` strokes."""
        self._catch_up()
        sheet.blit(self._surface, area := self.clip, area)
        flat: list[Stroke] = [(box(area), None, _copy, (sheet, area.topleft, box(area), object()))]
        if self._strokes is not None:
            self._strokes[len(self._strokes) - last :] = flat
            self._shown = [*self._strokes]
        return flat

    def _catch_up(self) -> None:
        if not (strokes := self._strokes):
            return
        whole, shown, self._shown = self._surface.get_rect(), self._shown, None
        if shown and strokes[: len(shown)] == shown:
            self._paint(strokes[len(shown) :], whole)
        elif shown is None or (patches := _patches(shown, strokes, whole)) is None:
            self._paint(strokes, whole)
        else:
            places = [Rect(stroke[0]) for stroke in strokes]
            for patch in patches:
                self._paint([strokes[index] for index in patch.collidelistall(places)], patch)
        self._shown = [*strokes]

    def _paint(self, strokes: Sequence[Stroke], area: Rect) -> None:
        surface, outer, clipped = self._surface, self.clip, None
        surface.set_clip(area)
        for _place, clip, paint, arguments in strokes:
            if clip != clipped:
                surface.set_clip(area.clip(clip) if (clipped := clip) else area)
            paint(surface, *arguments)
        surface.set_clip(outer)


def box(rect: Rect) -> Box:
    return rect.x, rect.y, rect.width, rect.height


def _copy(surface: Surface, sheet: Surface, at: tuple[int, int], part: Box, _edition: Hashable) -> None:
    surface.blit(sheet, at, part)


def _patches(old: list[Stroke], new: list[Stroke], whole: Rect) -> list[Rect] | None:
    """The areas outside which two pictures are the same, or None if there is little outside them."""
    first = next(compress(count(), map(ne, old, new)), min(len(old), len(new)))
    old, new = old[first:], new[first:]
    common = set(old).intersection(new)
    if [*filter(common.__contains__, old)] != [*filter(common.__contains__, new)]:  # They lie in another order.
        common = set()
    patches: list[Rect] = []
    for place in {stroke[0] for stroke in (*old, *new) if stroke not in common}:
        if patch := whole.clip(place):
            while (index := patch.collidelist(patches)) >= 0:
                patch.union_ip(patches.pop(index))
            patches.append(patch)
    return (
        patches if sum(it.width * it.height for it in patches) <= _MOST_PATCHED * whole.width * whole.height else None
    )
