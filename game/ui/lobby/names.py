"""Which names the game can show, and a name as it is being entered."""

import unicodedata
from functools import lru_cache

import pygame

from game.text.language import _
from game.ui.paint import lettering
from game.ui.paint.theme import NAME, TEXT, WHITE, Style

WIDEST = 200
"""The greatest width of a name in `TEXT`, the narrower of the two faces."""
_MOST_LETTERS = 32
_IN_NO_FONT = "\U0010fffd"

PAGES = (
    "abcdefghijklmnopqrstuvwxyz-'.!?&1234567890",
    "áàâäąæçčćďéèêëěęíîïłñňńóôöœřšśßťúùûüůýÿžźż",
)
"""The letter grid. The second page completes Czech, French, German, Polish and Spanish."""


@lru_cache(maxsize=1024)
def can_draw(letter: str) -> bool:
    """Whether both fonts have a letter. Metrics do not tell, so it is compared with one that is surely missing."""
    if letter == " ":
        return True
    if unicodedata.category(letter)[0] in "CMZ":  # Controls, loose accents and odd spaces.
        return False
    try:
        return all(_looks(letter, style) != _looks(_IN_NO_FONT, style) for style in (TEXT, NAME))
    except pygame.error:  # It has no width.
        return False


def _looks(letter: str, style: Style) -> bytes:
    """The alpha of each pixel, or nothing if there is no ink."""
    image = lettering.render(letter, style, WHITE, 1)
    return pygame.image.tobytes(image.subsurface(image.get_bounding_rect()), "RGBA")[3::4]


def trouble_with(name: str) -> str | None:
    if not all(map(can_draw, name)):
        return _("Sorry, the game cannot draw that letter.")
    if len(name) > _MOST_LETTERS or lettering.width_of(name, TEXT) > WIDEST:
        return _("There is no room for a longer name.")
    return None


class NameEntry:
    def __init__(self, place: int, name: str) -> None:
        self.place = place
        self.text = name
        self.selected = True
        """Whether the old name still stands, for the first letter to replace."""
        self.trouble = ""
        self.page = 0
        self._shifted = False

    @property
    def _between_words(self) -> bool:
        return self.selected or self.text[-1:] in ("", " ")

    @property
    def capitals(self) -> bool:
        """Whether the next letter is a capital. Each word starts with one, unless shift says otherwise."""
        return self._between_words != self._shifted

    def cased(self, letter: str) -> str:
        capital = letter.upper()
        return capital if self.capitals and len(capital) == 1 else letter

    def write(self, letters: str) -> None:
        text = unicodedata.normalize("NFC", ("" if self.selected else self.text) + letters)
        if letters == " " and self._between_words:
            return
        self.trouble = trouble_with(text) or ""
        if not self.trouble:
            self._become(text)

    def erase(self) -> None:
        self._become("" if self.selected else self.text[:-1])

    def shift(self) -> None:
        self._shifted = not self._shifted

    def turn_page(self) -> None:
        self.page = (self.page + 1) % len(PAGES)

    def _become(self, text: str) -> None:
        self.text, self.trouble = text, ""
        self.selected = self._shifted = False
