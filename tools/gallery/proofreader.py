"""Judges text by the pixels that end up on the screen."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import combinations
from typing import Any
from unittest.mock import patch
from weakref import WeakKeyDictionary

import numpy as np
import pygame
from numpy.typing import NDArray

from game.ui import widgets
from game.ui.paint import lettering
from game.ui.paint.canvas import Canvas
from game.ui.paint.layer import Layer
from game.ui.paint.store import pictures
from game.ui.paint.theme import INK, Style
from game.ui.play.input import pointing
from game.ui.play.overlays.band import band_view
from game.ui.play.overlays.corner import corner_view
from game.ui.play.overlays.hud import bubbles, floaters, hand, hover, messages
from game.ui.play.overlays.tabletop import Tabletop
from game.ui.play.overlays.teaching import narrator
from game.ui.play.world import flourishes, place_panel
from game.ui.play.world.grid.stage import GridStage
from game.ui.play.world.quest.dungeon import DungeonView
from game.ui.widgets import dialog

SMALLEST = 26
"""Pixels from ascender to descender, on a screen of 1080."""
LEAST_CONTRAST = 4.5
_TALLEST_AND_LOWEST = "bdhklgjpqy"
_WHOLE, _HIDDEN = 0.98, 0.05
_POP_UPS: tuple[tuple[object, str], ...] = (
    (dialog.Dialogs, "draw"),
    (widgets, "notice"),
    (messages, "draw"),
    (hand, "draw_focused"),
    (corner_view.CornerView, "draw"),
    (flourishes.Flourishes, "draw"),
    (bubbles.Bubbles, "draw"),
    (floaters.Floaters, "draw"),
    (hover.Hover, "draw"),
    (band_view, "draw_note"),
    (Tabletop, "draw_focused_foe"),
    (narrator.Narrator, "draw_tip"),
    (pointing, "draw_arrow"),
)
"""These are meant to lie over what was drawn before them, so that is judged first."""


@dataclass(frozen=True)
class Mark:
    words: str
    colour: pygame.Color
    outlined: bool
    height: int
    scale: float
    """The pixels to a unit of its style."""
    xs: NDArray[np.intp]
    ys: NDArray[np.intp]
    """The pixels inside its strokes."""
    contrast: float | None = None
    """None until it lies on something opaque."""
    shortened_from: str = ""

    @cached_property
    def rect(self) -> pygame.Rect:
        return pygame.Rect([int(it) for it in (self.xs.min(), self.ys.min(), np.ptp(self.xs) + 1, np.ptp(self.ys) + 1)])


class Proofreader:
    def __init__(self) -> None:
        self.faults: list[str] = []
        self.words_read = 0
        self.legible: list[Mark] = []
        """The text that the last frame read was left showing."""
        self._marks: WeakKeyDictionary[pygame.Surface, list[Mark]] = WeakKeyDictionary()
        self._screen: Canvas | None = None
        self._in_scenery = False
        self._cut: list[str] = []
        """Words that ran out of the area being drawn in."""

    @contextmanager
    def watching(self) -> Iterator[None]:
        """Follow text from picture to picture. Those that were kept earlier are dropped, and layers are not kept."""
        pictures.clear()
        with ExitStack() as patches:
            patches.enter_context(patch.object(lettering, "render", self._rendering(lettering.render)))
            patches.enter_context(
                patch.object(Layer, "draw", lambda _layer, _canvas, _key, paint, *_, **_flat: paint())
            )
            patches.enter_context(patch.object(Canvas, "blit", self._blitting(Canvas.blit)))
            patches.enter_context(patch.object(Canvas, "text", self._fitting(Canvas.text)))
            patches.enter_context(patch.object(pygame.transform, "rotozoom", self._tilting(pygame.transform.rotozoom)))
            for board in (DungeonView, GridStage):
                patches.enter_context(patch.object(board, "draw_labels", self._scenery(board.draw_labels)))
            patches.enter_context(patch.object(place_panel, "draw_tooltip", self._no_scenery(place_panel.draw_tooltip)))
            for name in ("shake", "veil"):
                patches.enter_context(patch.object(Canvas, name, self._disturbing(getattr(Canvas, name))))
            for owner, name in _POP_UPS:
                patches.enter_context(patch.object(owner, name, self._covering(getattr(owner, name))))
            yield

    def read(self, screen: Canvas, draw: Callable[[], object], enlarged: float = 1) -> list[str]:
        """Draw a frame, and return its faults. `enlarged` is how many times the usual size its text must have."""
        self.faults, self.legible, self._screen, self._cut = [], [], screen, []
        self._marks.pop(screen.surface, None)
        draw()
        self._judge()
        self.legible = [mark for mark in self.legible if _share_shown(screen.surface, mark) > 0.5]
        if left_small := [
            mark.words for mark in self.legible if enlarged > 1 and mark.scale < 0.999 * enlarged * screen.scale
        ]:
            self.faults.append(f"not enlarged: {left_small[0]!r} and {len(left_small) - 1} more")
        self._screen = None
        return list(dict.fromkeys(self.faults))

    def _rendering(self, render: Callable[..., pygame.Surface]) -> Callable[..., pygame.Surface]:
        def noted(words: str, style: Style, colour: str, scale: float) -> pygame.Surface:
            image = render(words, style, colour, scale)
            if image not in self._marks:
                ink = pygame.Color(colour)
                inside = (pygame.surfarray.array_alpha(image) > 240) & _near(pygame.surfarray.array3d(image), ink)
                height = (
                    render(_TALLEST_AND_LOWEST, style._replace(outline=0), colour, scale).get_bounding_rect().height
                )
                xs, ys = np.nonzero(inside)
                self._marks[image] = [Mark(words, ink, bool(style.outline), height, scale, xs, ys)] * bool(len(xs))
            return image

        return noted

    def _fitting(self, text: Callable[..., pygame.FRect]) -> Callable[..., pygame.FRect]:
        def noted(canvas: Canvas, *args: Any, **named: Any) -> pygame.FRect:
            count, rect = len(canvas.clipped), text(canvas, *args, **named)
            if canvas.clipped[count:] and (marks := self._marks.get(canvas.surface)):
                marks[-1] = replace(marks[-1], shortened_from=canvas.clipped[-1])
            return rect

        return noted

    def _tilting(self, rotozoom: Callable[..., pygame.Surface]) -> Callable[..., pygame.Surface]:
        """The cards of a hand are kept tilted, with their names on them."""

        def noted(image: pygame.Surface, degrees: float, zoom: float) -> pygame.Surface:
            tilted = rotozoom(image, degrees, zoom)
            for mark in self._marks.get(image, []) if zoom == 1 else []:
                spots = (mark.xs - image.width / 2 + 1j * (mark.ys - image.height / 2)) * np.exp(
                    -1j * np.radians(degrees)
                )
                xs, ys = np.rint([spots.real + tilted.width / 2, spots.imag + tilted.height / 2]).astype(np.intp)
                moved = _within(tilted, replace(mark, xs=xs, ys=ys))
                if (inked := _near(_under(tilted, moved), mark.colour)).any():
                    self._marks.setdefault(tilted, []).append(replace(moved, xs=moved.xs[inked], ys=moved.ys[inked]))
            return tilted

        return noted

    def _blitting(self, blit: Callable[..., pygame.FRect]) -> Callable[..., pygame.FRect]:
        def noted(canvas: Canvas, image: pygame.Surface, at: Any, anchor: str = "center", **motion: float) -> Any:
            if self._screen is None and not canvas.surface.get_flags() & pygame.SRCALPHA:
                return blit(canvas, image, at, anchor, **motion)  # A frame on the way to the one that is read.
            at_rest = all(value == (0 if name == "tilt" else 1) for name, value in motion.items())
            corner = image.get_rect(**{anchor: (canvas.px(at[0]), canvas.px(at[1]))})
            for mark in self._marks.get(image, []) if at_rest else []:
                moved = replace(mark, xs=mark.xs + corner.x, ys=mark.ys + corner.y)
                if canvas.surface.get_clip() != canvas.surface.get_rect() and not canvas.surface.get_clip().contains(
                    moved.rect
                ):
                    self._cut.append(mark.words)
                    continue
                if moved.contrast is None and (mark.outlined or _is_backed(canvas.surface, moved)):
                    behind = np.array([pygame.Color(INK)[:3]]) if mark.outlined else _under(canvas.surface, moved)
                    moved = replace(moved, contrast=_contrast(mark.colour, behind))
                self._marks.setdefault(canvas.surface, []).append(moved)
            rect = blit(canvas, image, at, anchor, **motion)
            if not at_rest and motion.get("opacity", 1) == 1 and (marks := self._marks.get(canvas.surface)):
                passing = canvas.pixels(rect)  # What is in flight may hide words for a moment.
                marks[:] = [mark for mark in marks if not mark.rect.colliderect(passing)]
            return rect

        return noted

    def _covering(self, draw: Callable[..., Any]) -> Callable[..., Any]:
        def judged_first(*args: Any, **named: Any) -> Any:
            self._judge()
            return draw(*args, **named)

        return judged_first

    def _disturbing(self, disturb: Callable[..., None]) -> Callable[..., None]:
        """A shake or a veil spoils what was drawn before it, unless it has no strength."""

        def judged_first(canvas: Canvas, area: pygame.FRect, strength: Any) -> None:
            if np.any(strength):
                self._judge()
            disturb(canvas, area, strength)

        return judged_first

    def _scenery(self, draw: Callable[..., Any]) -> Callable[..., Any]:
        """A board scrolls off the screen and under what lies on it, labels and all."""

        def judged_alone(*args: Any, **named: Any) -> Any:
            self._in_scenery = True
            drawn = draw(*args, **named)
            self._end_scenery()
            return drawn

        return judged_alone

    def _no_scenery(self, draw: Callable[..., Any]) -> Callable[..., Any]:
        """A tooltip is drawn with a board's labels, but must be whole."""

        def judged_with_the_rest(*args: Any, **named: Any) -> Any:
            self._end_scenery()
            return draw(*args, **named)

        return judged_with_the_rest

    def _end_scenery(self) -> None:
        if self._in_scenery:
            self._in_scenery = False
            self._judge(may_be_cut=True)

    def _judge(self, may_be_cut: bool = False) -> None:
        cut, self._cut = self._cut, []
        if self._screen is None:
            return
        self.faults += [] if may_be_cut else [f"cut off or partly covered: {words!r}" for words in cut]
        surface, visible = self._screen.surface, []
        for mark in self._marks.pop(surface, []):
            shown = _share_shown(surface, mark)
            off_screen = not surface.get_rect().contains(mark.rect)
            if (_HIDDEN < shown < _WHOLE or off_screen) and not may_be_cut:
                self.faults.append(f"cut off or partly covered: {mark.words!r}")
            if mark.shortened_from:
                self.faults.append(f"shortened: {mark.shortened_from!r}")
            if shown < _WHOLE:
                continue
            visible.append(mark)
            if mark.height + 1 < SMALLEST * self._screen.scale:  # One pixel goes to rounding.
                self.faults.append(f"only {mark.height / self._screen.scale:.0f} px high: {mark.words!r}")
            if mark.contrast is not None and mark.contrast < LEAST_CONTRAST:
                self.faults.append(f"contrast of {mark.contrast:.1f}: {mark.words!r}")
        self.words_read += len(visible)
        self.legible += visible
        for one, other in combinations(visible, 2):
            if _overlap(one, other) > 3 * self._screen.scale:
                self.faults.append(f"overlap: {one.words!r} and {other.words!r}")


def _overlap(one: Mark, other: Mark) -> int:
    """How far two lines reach into each other. A tail at one end of a line is no bar to an accent under its middle."""
    if not (shared := one.rect.clip(other.rect)):
        return 0
    rows = [mark.ys[(mark.xs >= shared.left) & (mark.xs < shared.right)] for mark in (one, other)]
    if not all(map(len, rows)):  # One lies in a gap of the other.
        return min(shared.size)
    return min(shared.width, int(min(it.max() for it in rows) - max(it.min() for it in rows)) + 1)


def _within(surface: pygame.Surface, mark: Mark) -> Mark:
    there = (mark.xs >= 0) & (mark.xs < surface.width) & (mark.ys >= 0) & (mark.ys < surface.height)
    return replace(mark, xs=mark.xs[there], ys=mark.ys[there])


def _under(surface: pygame.Surface, mark: Mark) -> NDArray[np.uint8]:
    mark = _within(surface, mark)
    found: NDArray[np.uint8] = pygame.surfarray.pixels3d(surface)[mark.xs, mark.ys]
    return found


def _share_shown(surface: pygame.Surface, mark: Mark) -> float:
    return float(_near(_under(surface, mark), mark.colour).sum() / len(mark.xs))


def _is_backed(surface: pygame.Surface, mark: Mark) -> bool:
    """Whether there is anything behind the strokes. On a sticker's clear film there is not, until it is placed."""
    if not surface.get_flags() & pygame.SRCALPHA:
        return True
    mark = _within(surface, mark)
    return bool((pygame.surfarray.pixels_alpha(surface)[mark.xs, mark.ys] > 127).any())


def _near(pixels: NDArray[Any], colour: pygame.Color) -> NDArray[np.bool_]:
    near: NDArray[np.bool_] = np.abs(pixels.astype(int) - colour[:3]).max(axis=-1) < 20
    return near


def _contrast(colour: pygame.Color, behind: NDArray[Any]) -> float | None:
    """WCAG's ratio, against all but the worst twentieth of what lies behind the strokes."""
    if not len(behind):
        return None
    ink, paper = _luminance(np.array([colour[:3]])) + 0.05, _luminance(behind) + 0.05
    return float(np.percentile(np.maximum(ink / paper, paper / ink), 5))


def _luminance(pixels: NDArray[Any]) -> NDArray[np.float64]:
    share = pixels / 255
    linear = np.where(share <= 0.04045, share / 12.92, ((share + 0.055) / 1.055) ** 2.4)
    return np.asarray(linear @ (0.2126, 0.7152, 0.0722))
