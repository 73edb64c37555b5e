"""The fonts' files, the letters that each has, and which font each part of a line is set in."""

import json
import os
import re
import unicodedata
from functools import cache, lru_cache
from itertools import groupby
from typing import NamedTuple

import fontpkg_atkinson_hyperlegible
import fontpkg_fira_sans
import fontpkg_titan_one
from pygame import freetype

_FOLDERS = {it.FAMILY: it.ROOT for it in (fontpkg_atkinson_hyperlegible, fontpkg_fira_sans, fontpkg_titan_one)}
_WORDS = re.compile(r"( +)")
_UNSEEN = re.compile("[\ufe00-\ufe0f\U000e0100-\U000e01ef]")
"""Variation selectors, which only choose the look of the sign before them."""
_IN_NO_FONT = "\ue000"
_WIDE_CARON = re.compile("(?<=[ďťľ])(?=[aceimnopqrsuvwxyzáéóúů.,])")
_CARON_OVERLAP = 0.09
"""How far, in ems, a low letter is tucked under the caron of ď, ť or ľ, which in Titan One passes for an apostrophe."""


class Typeface(NamedTuple):
    family: str
    weight: int


class LetterRun(NamedTuple):
    letters: str
    face: Typeface
    overlap: float = 0
    """How far it starts before the end of the last, in ems."""


_DISPLAY, _TEXT = Typeface("Titan One", 400), Typeface("Atkinson Hyperlegible", 700)
_FALLBACKS = {_DISPLAY: Typeface("Fira Sans", 900), _TEXT: Typeface("Fira Sans", 600)}
"""For Greek, Cyrillic and the rarer Latin letters, each as heavy as the face that it stands in for."""


def main_face(display: bool) -> Typeface:
    return _DISPLAY if display else _TEXT


@cache
def file_of(face: Typeface) -> bytes:
    """It asks the font's own package, since `fontpkg.path` would first look through all that are installed."""
    files = json.loads((_FOLDERS[face.family] / "metadata.json").read_bytes())["files"]
    name = next(it["path"] for it in files if (it["weight"], it["style"]) == (face.weight, "normal"))
    return os.fsencode(_FOLDERS[face.family] / name)


@lru_cache(maxsize=512)
def runs(words: str, display: bool) -> tuple[LetterRun, ...]:
    """A line in parts. A word is never in two fonts, and what no font has is a box, as Titan One would leave a gap."""
    main = main_face(display)
    if words.isascii() and words.isprintable():
        return (LetterRun(words, main),)
    words = _visible(words)
    if all(_has(main, it) for it in set(words)):
        return tuple(_tucked(words, main))
    set_in: list[tuple[str, Typeface]] = []
    for word in _WORDS.split(words):
        known = [it for it in word if has_letter(it, display)]
        face = main if all(_has(main, it) for it in known) else _FALLBACKS[main]
        set_in += ((it, face) if it in known and _has(face, it) else _odd_one(it, main) for it in word)
    found = []
    for face, letters in groupby(set_in, key=lambda it: it[1]):
        found += _tucked("".join(letter for letter, _face in letters), face)
    return tuple(found)


def _tucked(letters: str, face: Typeface) -> list[LetterRun]:
    first, *rest = _WIDE_CARON.split(letters) if face == _DISPLAY else [letters]
    return [LetterRun(first, face), *(LetterRun(it, face, _CARON_OVERLAP) for it in rest)]


def undrawn(words: str) -> list[str]:
    """The characters that show as boxes in either face, each once."""
    return [it for it in dict.fromkeys(_visible(words)) if not (has_letter(it, True) and has_letter(it, False))]


def has_letter(letter: str, display: bool) -> bool:
    main = main_face(display)
    return _has(main, letter) or _has(_FALLBACKS[main], letter)


def _odd_one(letter: str, main: Typeface) -> tuple[str, Typeface]:
    return (letter, main) if _has(main, letter) else (_IN_NO_FONT, _TEXT)


def _visible(words: str) -> str:
    """The words with accents joined to their letters, with plain spaces, and without what has no look of its own."""
    letters = unicodedata.normalize("NFC", _UNSEEN.sub("", words))
    if letters.isprintable():
        return letters
    return "".join(" " if it.isspace() else it for it in letters if it.isspace() or not _is_control(it))


def _is_control(letter: str) -> bool:
    return unicodedata.category(letter) in ("Cc", "Cf", "Cs")


@lru_cache(maxsize=4096)
def _has(face: Typeface, letter: str) -> bool:
    """`pygame.Font` gives the measures of a box for a missing letter, and only `freetype` tells it apart."""
    if letter.isascii():
        return letter.isprintable()
    freetype.init()
    return freetype.Font(file_of(face), 12).get_metrics(letter) != [None]
