"""Judges text by the pixels that end up on the screen."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, replace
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
from game.ui.play.overlays.hud import bubbles, hand, messages, peeks, seats
from game.ui.play.overlays.teaching import narrator
from game.ui.play.world import flourishes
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
    (peeks.Peeks, "draw"),
    (flourishes.Flourishes, "draw"),
    (bubbles.Bubbles, "draw"),
    (seats.Seats, "draw_floaters"),
    (narrator.Narrator, "draw_tip"),
    (pointing, "draw_arrow"),
    (Canvas, "shake"),
    (Canvas, "veil"),
)
"""These are meant to lie over what was drawn before them, so that is judged first."""


@dataclass(frozen=True)
class Mark:
    words: str
    colour: pygame.Color
    outlined: bool
    height: int
    xs: NDArray[np.intp]
    ys: NDArray[np.intp]
    """The pixels inside its strokes."""
    contrast: float | None = None

    @property
    def rect(self) -> pygame.Rect:
        return pygame.Rect([int(it) for it in (self.xs.min(), self.ys.min(), np.ptp(self.xs) + 1, np.ptp(self.ys) + 1)])


class Proofreader:
    def __init__(self) -> None:
        self.faults: list[str] = []
        self.words_read = 0
        self._marks: WeakKeyDictionary[pygame.Surface, list[Mark]] = WeakKeyDictionary()
        self._screen: Canvas | None = None
        self._cut: list[str] = []
        """Words that ran out of the area being drawn in."""

    @contextmanager
    def watching(self) -> Iterator[None]:
        """Card faces and layers are kept with their text in them, so they are drawn afresh in here."""
        pictures.clear()
        with ExitStack() as patches:
            patches.enter_context(patch.object(lettering, "render", self._rendering(lettering.render)))
            patches.enter_context(patch.object(Layer, "draw", lambda _layer, _canvas, _key, paint: paint()))
            patches.enter_context(patch.object(Canvas, "blit", self._blitting(Canvas.blit)))
            patches.enter_context(patch.object(Canvas, "text", self._fitting(Canvas.text)))
            patches.enter_context(patch.object(DungeonView, "draw_labels", self._scenery(DungeonView.draw_labels)))
            for owner, name in _POP_UPS:
                patches.enter_context(patch.object(owner, name, self._covering(getattr(owner, name))))
            yield

    def read(self, screen: Canvas, draw: Callable[[], object]) -> list[str]:
        self.faults, self._screen, self._cut = [], screen, []
        self._marks.pop(screen.surface, None)
        draw()
        self._judge()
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
                self._marks[image] = [Mark(words, ink, bool(style.outline), height, xs, ys)] * bool(len(xs))
            return image

        return noted

    def _fitting(self, text: Callable[..., pygame.FRect]) -> Callable[..., pygame.FRect]:
        def noted(canvas: Canvas, *args: Any, **named: Any) -> pygame.FRect:
            count, rect = len(canvas.clipped), text(canvas, *args, **named)
            self.faults += [f"shortened: {words!r}" for words in canvas.clipped[count:]]
            return rect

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
                if moved.contrast is None:
                    behind = np.array([pygame.Color(INK)[:3]]) if mark.outlined else _under(canvas.surface, moved)
                    moved = replace(moved, contrast=_contrast(mark.colour, behind))
                self._marks.setdefault(canvas.surface, []).append(moved)
            return blit(canvas, image, at, anchor, **motion)

        return noted

    def _covering(self, draw: Callable[..., Any]) -> Callable[..., Any]:
        def judged_first(*args: Any, **named: Any) -> Any:
            self._judge()
            return draw(*args, **named)

        return judged_first

    def _scenery(self, draw: Callable[..., Any]) -> Callable[..., Any]:
        """The dungeon scrolls out of its frame, labels and all."""

        def judged_alone(*args: Any, **named: Any) -> Any:
            drawn = draw(*args, **named)
            self._judge(may_be_cut=True)
            return drawn

        return judged_alone

    def _judge(self, may_be_cut: bool = False) -> None:
        cut, self._cut = self._cut, []
        if self._screen is None:
            return
        self.faults += [] if may_be_cut else [f"cut off or partly covered: {words!r}" for words in cut]
        surface, visible = self._screen.surface, []
        for mark in self._marks.pop(surface, []):
            shown = _near(_under(surface, mark), mark.colour).sum() / len(mark.xs)
            off_screen = not surface.get_rect().contains(mark.rect)
            if (_HIDDEN < shown < _WHOLE or off_screen) and not may_be_cut:
                self.faults.append(f"cut off or partly covered: {mark.words!r}")
            if shown < _WHOLE:
                continue
            visible.append(mark)
            if mark.height + 1 < SMALLEST * self._screen.scale:  # One pixel goes to rounding.
                self.faults.append(f"only {mark.height / self._screen.scale:.0f} px high: {mark.words!r}")
            if mark.contrast is not None and mark.contrast < LEAST_CONTRAST:
                self.faults.append(f"contrast of {mark.contrast:.1f}: {mark.words!r}")
        self.words_read += len(visible)
        for (one, here), (other, there) in combinations([(mark, mark.rect) for mark in visible], 2):
            if min(here.clip(there).size) > 3 * self._screen.scale:
                self.faults.append(f"overlap: {one.words!r} and {other.words!r}")


def _under(surface: pygame.Surface, mark: Mark) -> NDArray[np.uint8]:
    there = (mark.xs >= 0) & (mark.xs < surface.width) & (mark.ys >= 0) & (mark.ys < surface.height)
    found: NDArray[np.uint8] = pygame.surfarray.pixels3d(surface)[mark.xs[there], mark.ys[there]]
    return found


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
