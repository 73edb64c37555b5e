"""Looking words up, their grammar, and what becomes of a translation that cannot be used."""

import ast
import subprocess
import sys
from datetime import datetime
from fractions import Fraction

import pytest

from game.content.files import data_root
from game.rules.effects.on_heroes import Gold, Heal, Hurt
from game.text import language
from game.text.cards.effects import effects_text
from game.text.language import Noun, _, listed, ngettext, npgettext, pgettext
from tests.text.languages.workshop import speak, translate
from tools.words.sources import calls_at_import

CARDS = ("{n} card", "{n} cards")
PLAYS = "{hero} plays {card}."
SOCK = Noun("Ponožka", {"acc": "Ponožku"})


@pytest.fixture
def czech(tmp_path):
    return tmp_path / "cs"


def test_words_follow_the_language_by_their_context(czech):
    speak(czech, {"Back": "Zpět", "of a card: Back": "Rub"})
    assert (_("Back"), pgettext("of a card", "Back"), pgettext("other", "Back")) == ("Zpět", "Rub", "Back")
    language.use(language.Language())
    assert _("Back") == "Back"


def test_a_count_picks_its_plural_form(czech):
    speak(czech, {CARDS: ("jedna karta", "{n} karty", "{n} karet")})
    assert [ngettext(*CARDS, n).format(n=n) for n in (1, 3, 5, 0)] == ["jedna karta", "3 karty", "5 karet", "0 karet"]
    assert npgettext("other", *CARDS, 2) == CARDS[1]


@pytest.mark.parametrize(
    ("card", "shown"),
    [(SOCK, "Ponožku"), (Noun("Meč", {"dat": "Meči"}), "Meč"), ("Typed {x}", "Typed {x}"), (7, "7"), (None, "None")],
)
def test_a_name_takes_the_form_asked_for_or_stands_as_it_is(czech, card, shown):
    speak(czech, {PLAYS: "{hero} hraje {card:acc}."})
    assert _(PLAYS).format(hero="Pip", card=card) == f"Pip hraje {shown}."


@pytest.mark.parametrize(
    ("card", "shown"),
    [("Útěk. Hned", "útěk. Hned."), ("¡Ya!", "¡ya!"), ("+1 Síla", "+1 Síla."), (Noun("Pip", {"lower": "Pip"}), "Pip.")],
)
def test_any_words_can_be_begun_with_a_small_letter(czech, card, shown):
    speak(czech, {PLAYS: "{hero}: {card:lower}."})
    assert _(PLAYS).format(hero="Pip", card=card) == f"Pip: {shown}"


def test_no_full_stop_follows_the_mark_that_ends_a_name(czech):
    speak(czech, {PLAYS: "{card}. Hraje {hero}..."})
    assert _(PLAYS).format(hero="Kdo?", card="Kšá!") == "Kšá! Hraje Kdo?..."


def test_effects_in_a_row_keep_their_forms(czech):
    lose, heal = ("Lose {n} heart.", "Lose {n} hearts."), ("Heal {n} heart.", "Heal {n} hearts.")
    speak(czech, {lose: ("Ztrať {n}.|ty=ztrácíš {n}.",) * 3, heal: ("Vyleč {n}.|ty=léčíš {n}.",) * 3})
    row = effects_text([Hurt(1), Heal(2), Gold(3)])
    assert (row, f"{row:ty}") == ("Ztrať 1. Vyleč 2. Gain 3 gold.", "ztrácíš 1. Léčíš 2. Gain 3 gold.")


def test_lists_and_filled_patterns_are_nouns_too(czech):
    speak(czech, {"{card}'s twin": "dvojče {card:acc}|dat=dvojčeti {card:acc}|acc="})
    twin = _("{card}'s twin").format(card=SOCK)
    assert f"{twin:dat}, {twin:Dat}, {twin:acc}" == "dvojčeti Ponožku, Dvojčeti Ponožku, dvojče Ponožku"
    assert f"{listed([SOCK, 'Meč', SOCK]):acc}".split() == ["Ponožku,", "Meč", "a", "Ponožku"]
    assert f"{listed([SOCK]):acc}" == "Ponožku"


def test_data_is_found_by_its_context_and_its_english(czech):
    translate(czech, "cards", {"card sock name: Sock": "Ponožka|acc=Ponožku"})
    speak(czech, {})
    assert f"{language.data_words('card sock name', 'Sock'):acc}" == "Ponožku"
    assert language.data_words("card sock name", "Old Sock") == "Old Sock"


def test_numbers_and_dates_are_written_as_the_language_writes_them(czech):
    def written():
        found = language.signed(-12000), language.percent(Fraction(1, 2)), language.date_and_time(datetime(2020, 3, 4))
        return [" ".join(it.split()) for it in found]

    assert written() == [f"{language.MINUS}12000", "50%", "4 Mar 2020, 00:00"]
    speak(czech, {})
    assert written() == [f"{language.MINUS}12 000", "50 %", "4. 3. 2020, 0:00"]


@pytest.mark.parametrize(
    "broken",
    [
        "{hero} hraje.",
        "{hero} hraje {karta} {card}.",
        "{hero} hraje {card.",
        "{hero} hraje {card} {}.",
        "{hero} hraje {card} {card.forms}.",
        "{hero} hraje {card:d}.",
        "{hero} hraje {card!x}.",
        "{hero} hraje {card}.|acc={other}",
    ],
)
def test_a_broken_translation_gives_way_to_the_english(czech, broken):
    speak(czech, {PLAYS: broken, "Back": "Zpět"})
    assert (_(PLAYS), _("Back")) == (PLAYS, "Zpět")


@pytest.mark.parametrize("forms", [("karta", "{n} karty", ""), ("karta", "karty", "{n} karet")])
def test_so_does_one_with_a_broken_plural_form(czech, forms):
    speak(czech, {CARDS: forms})
    assert ngettext(*CARDS, 1) == CARDS[0]


@pytest.mark.parametrize(
    "spoil",
    [
        lambda data: data + b"\nnonsense\n",
        lambda data: data + b"\xff\xfe",
        lambda data: data.replace(b"n == 1 ?", b"n = = 1 ?"),
        lambda data: data.replace(b"n == 1 ?", b"1 / n ?"),
        lambda data: data.replace(b"nplurals=3", b"nplurals=many"),
    ],
)
def test_so_does_a_whole_file_that_cannot_be_read(czech, spoil):
    speak(czech, {"Back": "Zpět"})
    (czech / "screens.po").write_bytes(spoil((czech / "screens.po").read_bytes()))
    assert (_("Back"), ngettext(*CARDS, 0)) == ("Back", CARDS[1])


def test_a_file_is_parsed_once_and_again_when_it_or_its_copy_changes(czech, tmp_path):
    def start():
        """What a new program says, and whether it needed Babel."""
        code = (
            "import sys, pathlib; from game.text import language as it;"
            "it.use(it.Translated(*map(pathlib.Path, sys.argv[1:])));"
            "print(it._('Back'), it.number(3), 'babel' in sys.modules)"
        )
        command = [sys.executable, "-c", code, czech, tmp_path / "cache"]
        return subprocess.check_output(command, cwd=data_root(), text=True).strip()

    translate(czech, "screens", {"Back": "Zpet"})
    assert [start(), start()] == ["Zpet 3 True", "Zpet 3 False"]
    speak(czech, {"Back": "Couv"}, tmp_path / "cache")
    assert _("Back") == "Couv"
    next((tmp_path / "cache").iterdir()).write_bytes(b'{"messa')
    speak(czech, {}, tmp_path / "cache")
    assert _("Back") == "Couv"


def test_a_cache_that_cannot_be_written_is_done_without(czech, tmp_path):
    (tmp_path / "a file").touch()
    speak(czech, {"Back": "Zpět"}, tmp_path / "a file" / "cache")
    assert _("Back") == "Zpět"


def test_nothing_is_translated_at_import():
    sample = "A = _('a')\nB = N_('b')\ndef f(c=_('c')): _('d')\nclass E: e = pgettext('e', 'e'), lambda: _('f')"
    assert [it.lineno for it in calls_at_import(ast.parse(sample))] == [1, 3, 4]
    sources = {path: ast.parse(path.read_bytes()) for path in (data_root() / "game").rglob("*.py")}
    assert [f"{path}:{it.lineno}" for path, tree in sources.items() for it in calls_at_import(tree)] == []


def test_nothing_is_translated_by_a_function_that_an_import_calls():
    code = """
import importlib, pkgutil, sys
from importlib.util import find_spec, module_from_spec
sys.modules["game"] = game = module_from_spec(find_spec("game"))  # Its own imports wait for the listener.
from game.text import language
class Listener(language.Language):
    def message(self, *asked): print(asked); return asked[1]
    counted = data = message
language.use(Listener())
for module in pkgutil.walk_packages(game.__path__, "game."):
    importlib.import_module(module.name)
"""
    assert subprocess.check_output([sys.executable, "-c", code], cwd=data_root(), text=True) == ""


def test_a_decimal_has_the_languages_own_mark(czech):
    assert (language.decimal(2.6), language.decimal(5.0)) == ("2.6", "5")
    speak(czech, {})
    assert (language.decimal(2.6), language.decimal(5.0)) == ("2,6", "5")
