"""Text, measured and rendered."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations, pairwise
from string import ascii_lowercase, ascii_uppercase, digits

import pygame

from game.ui.paint import typefaces
from game.ui.paint.art import rimmed
from game.ui.paint.store import pictures
from game.ui.paint.theme import INK, PRESSED, Style
from game.ui.paint.typefaces import Typeface

_MEASURING_SCALE = 4
"""The one scale at which text is measured for all windows, so that lines break alike in each."""
_HINTING_ALLOWANCE = 1.015
_WORD = re.compile(r"[\S\N{NO-BREAK SPACE}]+")
_PIECE = re.compile(r"[^ -]*[ -]+|[^ -]+")
_MOST_FOLDS = 2


@lru_cache(maxsize=48)
def _font(face: Typeface, pixels: int) -> pygame.Font:
    return pygame.Font(typefaces.file_of(face), pixels)


@lru_cache(maxsize=4096)
def width_of(words: str, style: Style) -> float:
    pixels, width = style.size * _MEASURING_SCALE, 0.0
    for letters, face, overlap in typefaces.runs(words, style.display):
        width += _font(face, pixels).size(letters)[0] - overlap * pixels
    return width / _MEASURING_SCALE * _HINTING_ALLOWANCE * style.narrowed


def fits(words: str, width: float) -> bool:
    """Whether a line can be pressed into a width without losing letters."""
    return width_of(words, PRESSED) <= width


def _line(words: str, display: bool, pixels: int, colour: str) -> pygame.Surface:
    """A line whose runs share the main face's baseline. It grows evenly for tall accents, so that it stays centred."""
    runs, main = typefaces.runs(words, display), _font(typefaces.main_face(display), pixels)
    if runs == ((words, typefaces.main_face(display), 0),):
        return _written(main, words, colour)
    placed, right = [], 0
    for letters, face, overlap in runs:
        image = _written(font := _font(face, pixels), letters, colour)
        place = image.get_rect(x=right - round(overlap * pixels), y=main.get_ascent() - _baseline(font, letters))
        placed.append((image, place))
        right = place.right
    height, inked = main.size(" ")[1], [image.get_bounding_rect().move(place.topleft) for image, place in placed]
    spare = max(max(0, -ink.top, ink.bottom - height) for ink in inked if ink) if any(inked) else 0
    line = pygame.Surface((right, height + 2 * spare), pygame.SRCALPHA)
    line.fill((*pygame.Color(colour)[:3], 0))  # Scaling would smear black from between the letters.
    line.fblits([(image, place.move(0, spare)) for image, place in placed], pygame.BLEND_RGBA_MAX)
    return line


def _baseline(font: pygame.Font, letters: str) -> int:
    """How far down their picture letters stand. SDL makes room for a tall accent, and does not say how much."""
    if font.size(letters)[1] == font.size(" ")[1]:
        return font.get_ascent()
    probe, width = font.render(f"{letters} H", True, INK), font.size("H")[0]
    return probe.subsurface(probe.width - width, 0, width, probe.height).get_bounding_rect(128).bottom


def _written(font: pygame.Font, letters: str, colour: str) -> pygame.Surface:
    return font.render(letters if font.size(letters)[0] else "", True, colour)  # SDL refuses letters with no width.


@pictures.keep
def render(words: str, style: Style, colour: str, scale: float) -> pygame.Surface:
    image = _line(words, style.display, max(1, round(style.size * scale)), colour)
    # Small sizes round their letters' widths up, so a line is pressed back to the width that the layout gave it.
    if image.width > (allowed := round(width_of(words, style) * scale)) > 0:
        image = pygame.transform.smoothscale(image, (allowed, image.height))
    return rimmed(image, INK, style.outline * scale) if style.outline else image


def practise(style: Style, scale: float) -> Iterator[pygame.Surface]:
    """Write the common letters once. A font takes ten times as long over a letter that it has not written yet."""
    for letters in (ascii_lowercase, ascii_uppercase, digits + ".,:!?'%+-"):
        yield render(letters, style, INK, scale)


@lru_cache(maxsize=512)
def wrap(words: str, style: Style, width: float) -> tuple[str, ...]:
    lines: list[str] = []
    for paragraph in words.splitlines():
        line, in_turn = "", _WORD.findall(paragraph)
        if width_of(whole := " ".join(in_turn), style) <= width:  # Most fit, and need not be measured word by word.
            in_turn = [whole]
        for word in in_turn:
            if line and width_of(f"{line} {word}", style) > width:
                lines.append(line)
                line = word
            else:
                line = f"{line} {word}" if line else word
        lines.append(line)
    return tuple(lines)


@lru_cache(maxsize=256)
def folded(words: str, width: float) -> tuple[str, ...]:
    """A name in the fewest lines that can be pressed into a width, and the evenest. Long words are broken.

    One that three lines cannot hold is left as one.
    """
    pieces = [part for piece in _PIECE.findall(words) for part in _broken(piece, width)]
    for count in range(min(_MOST_FOLDS + 1, len(pieces))):
        ways = (
            tuple("".join(pieces[start:end]).strip() for start, end in pairwise((0, *cuts, len(pieces))))
            for cuts in combinations(range(1, len(pieces)), count)
        )
        lines = min(ways, key=lambda way: max(width_of(line, PRESSED) for line in way))
        if all(fits(line, width) for line in lines):
            return lines
    return (words,)


def _broken(word: str, width: float) -> tuple[str, ...]:
    half = len(word.strip()) // 2
    return (word,) if fits(word.strip(), width) else (word[:half] + "-", word[half:])


@lru_cache(maxsize=256)
def shorten(words: str, style: Style, width: float) -> str:
    while len(words) > 1 and width_of(words, style) > width:
        words = words[:-2].rstrip() + "…"
    return words


def forget_fonts() -> None:
    """Drop the open fonts, which die with pygame."""
    _font.cache_clear()
