"""All shown text goes through here, as whole sentences with named fields, and is looked up each time it is asked for.

English is the source and needs no Babel, which is imported only when another language first needs it.
"""

import functools
from collections.abc import Callable, Sequence
from datetime import datetime
from fractions import Fraction
from gettext import c2py
from pathlib import Path
from typing import TYPE_CHECKING, ParamSpec, TypeVar, cast

from game.content.files import data_root
from game.text import catalogues, grammar
from game.text.grammar import Noun as Noun

if TYPE_CHECKING:
    from babel import Locale

ENGLISH = "en"
MINUS = "\N{MINUS SIGN}"
CODE_DOMAIN = "screens"
DATA_DOMAINS = ("cards", "stories", "manual")

_P = ParamSpec("_P")
_T = TypeVar("_T")


class Language:
    """English, in which every message stands as it is written."""

    code = ENGLISH
    cache: Path | None = None
    """The folder that compiled catalogues are kept in."""

    def message(self, context: str, english: str) -> str:
        return english

    def counted(self, context: str, one: str, many: str, count: int) -> str:
        return one if count == 1 else many

    def data(self, context: str, english: str) -> str:
        return english

    def reworded(self, context: str) -> str | None:
        """The translation of the data with this context, whatever its English now is."""
        return None

    def digits(self, amount: float) -> str:
        return f"{amount:.12g}"

    def percent(self, hundredths: int) -> str:
        return f"{hundredths}%"

    def date_and_time(self, when: datetime) -> str:
        return f"{when.day} {when:%b %Y, %H:%M}"

    def listed(self, things: Sequence[str]) -> str:
        return f"{', '.join(things[:-1])} and {things[-1]}"


class Translated(Language):
    """A language with a folder of catalogues, each read when it is first needed. What they lack is in English."""

    def __init__(self, folder: Path, cache: Path | None = None) -> None:
        self.code = folder.name
        self.cache = cache
        self._folder = folder
        self._load = functools.cache(lambda path: catalogues.load(path, cache, catalogues.ready_made(path)))
        self._read = functools.cache(grammar.read)
        self._found: dict[tuple[str, str], str] = {}

    def message(self, context: str, english: str) -> str:
        written = self._screens.messages.get(catalogues.key(context, english))
        return self._read(written) if isinstance(written, str) else english

    def counted(self, context: str, one: str, many: str, count: int) -> str:
        written = self._screens.messages.get(catalogues.key(context, one, counted=True))
        if isinstance(written, list):
            return self._read(written[min(self._plural(abs(count)), len(written) - 1)])
        return super().counted(context, one, many, count)

    def data(self, context: str, english: str) -> str:
        asked = (context, english)
        if asked not in self._found:
            paths = [self._folder / f"{domain}.po" for domain in DATA_DOMAINS]
            found = (self._load(path).messages.get(catalogues.key(context, english)) for path in paths)
            self._found[asked] = next((self._read(it) for it in found if isinstance(it, str)), english)
        return self._found[asked]

    def reworded(self, context: str) -> str | None:
        start = catalogues.key(context, "")
        every = (it for domain in DATA_DOMAINS for it in self._load(self._folder / f"{domain}.po").messages.items())
        return next((self._read(it) for key, it in every if key.startswith(start) and isinstance(it, str)), None)

    def digits(self, amount: float) -> str:
        if isinstance(amount, int) and amount < 1000:
            return str(amount)
        from babel.numbers import format_decimal

        return format_decimal(amount, locale=self._locale)

    def percent(self, hundredths: int) -> str:
        from babel.numbers import format_percent

        return format_percent(hundredths / 100, locale=self._locale)

    def date_and_time(self, when: datetime) -> str:
        from babel.dates import format_date, format_time

        return f"{format_date(when, locale=self._locale)}, {format_time(when, 'short', locale=self._locale)}"

    def listed(self, things: Sequence[str]) -> str:
        from babel.lists import format_list

        return format_list(things, locale=self._locale)

    @functools.cached_property
    def _screens(self) -> catalogues.Catalogue:
        return self._load(self._folder / f"{CODE_DOMAIN}.po")

    @functools.cached_property
    def _plural(self) -> Callable[[int], int]:
        return c2py(self._screens.plural)

    @functools.cached_property
    def _locale(self) -> "Locale | str":
        return _locale_of(self.code) or ENGLISH


_present = Language()
_forgetters: list[Callable[[], None]] = []


def present() -> Language:
    return _present


def use(language: Language) -> None:
    """Speak a language from now on."""
    global _present
    _present = language
    for forget in _forgetters:
        forget()


def languages_folder() -> Path:
    return data_root() / "assets" / "languages"


def offered() -> list[str]:
    """The codes of the languages that a player may choose: English, and one for each folder of catalogues."""
    return [ENGLISH, *sorted({it.parent.name for it in languages_folder().glob(f"*/{CODE_DOMAIN}.po")} - {ENGLISH})]


def named(code: str, cache: Path | None = None) -> Language:
    """The language with a code, or English. Compiled catalogues are kept in the folder `cache`."""
    return Translated(languages_folder() / code, cache) if code in offered()[1:] else Language()


def own_name(code: str) -> str:
    """What a language calls itself, or its code if Babel does not know it."""
    name = (locale := _locale_of(code)) and locale.get_display_name()
    return name[0].upper() + name[1:] if name else code


def _locale_of(code: str) -> "Locale | None":
    from babel import Locale, UnknownLocaleError

    try:
        return Locale.parse(code)
    except (UnknownLocaleError, ValueError):
        return None


def per_language(function: Callable[_P, _T]) -> Callable[_P, _T]:
    """Like `functools.lru_cache`, for a function that returns words: it forgets when the language changes."""
    cached = functools.lru_cache(maxsize=4096)(function)
    _forgetters.append(cached.cache_clear)
    return cast("Callable[_P, _T]", cached)


def _(english: str) -> str:
    return _present.message("", english)


def pgettext(context: str, english: str) -> str:
    return _present.message(context, english)


def ngettext(one: str, many: str, count: int) -> str:
    return _present.counted("", one, many, count)


def npgettext(context: str, one: str, many: str, count: int) -> str:
    return _present.counted(context, one, many, count)


def N_(english: str) -> str:  # noqa: N802 (gettext's own name)
    """Marks words in a table, for `_` to translate where they are shown."""
    return english


def NP_(context: str, english: str) -> str:  # noqa: N802
    """Marks words in a table, for `pgettext` to translate with the same context where they are shown."""
    return english


def data_words(context: str, english: str) -> str:
    """Words from data, by a context such as `card damp_sock name`."""
    return _present.data(context, english) if english else english


def signed(amount: int) -> str:
    return (MINUS if amount < 0 else "+") + _present.digits(abs(amount))


def number(amount: int) -> str:
    return signed(amount) if amount < 0 else _present.digits(amount)


def decimal(amount: float) -> str:
    return _present.digits(amount)


def hundredths(amount: int) -> str:
    return _present.percent(amount)


def date_and_time(when: datetime) -> str:
    return _present.date_and_time(when)


def percent(odds: Fraction) -> str:
    """Odds as a percentage. Only a certainty is shown as 0% or 100%."""
    rounded = round(odds * 100)
    return hundredths(rounded if odds in (0, 1) else max(1, min(99, rounded)))


def ordinal(place: int) -> str:
    """A place in an order. Babel knows no endings, so they are messages."""
    # Translators: a place in an order, in figures, as short as can be: 1st, 2nd, 3rd, 4th.
    endings = {1: _("{n}st"), 2: _("{n}nd"), 3: _("{n}rd")}
    return endings.get(0 if place % 100 in (11, 12, 13) else place % 10, _("{n}th")).format(n=place)


def listed(things: Sequence[str]) -> str:
    """Things joined by commas and "and". A list of nouns is a noun, with each of them in the form asked for."""
    if len(things) < 2:
        return things[0] if things else ""
    words = _present.listed(things)
    names = {form for it in things for form in grammar.forms_of(it)}
    forms = {form: _present.listed([grammar.in_form(it, form) for it in things]) for form in names}
    return Noun(words, forms) if forms else words
