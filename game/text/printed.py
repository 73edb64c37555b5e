"""The words of cards, rooms, boards, adventures and the manual, in today's language.

A box or a save keeps the words that it was dealt with. They are translated here, by id, as they are shown.
"""

import re
from typing import NamedTuple

from game.content import limits
from game.content.files import printable
from game.rules.cardplay.cards import BossCard, Design, Power, Room
from game.rules.grid.plan import Plan, Zone
from game.rules.quest.adventure.design import Objective, Prop, Tale
from game.text import grammar, language, pack_words

Named = Design | Power | Plan | Zone | Prop
_OF_A_PACK, _COPY = "__", re.compile(r"__\d+$")
_KINDS: dict[type, str] = {Room: "room", Power: "power", Plan: "board", Zone: "zone", Prop: "prop"}
_LONGEST = {"name": limits.CARD_NAME_LENGTH, "title": limits.LINE_LENGTH, "text": limits.TALE_LENGTH}


class Printed(NamedTuple):
    """Some words as data has them, and where."""

    kind: str
    id: str
    field: str
    words: str

    @property
    def context(self) -> str:
        """Its context in a catalogue. That leaves out a pack's own name, so that the pack can be renamed."""
        own = self.id.partition(_OF_A_PACK)[2] or self.id
        own = _COPY.sub("", own) if self.kind == "room" else own
        return " ".join(filter(None, (self.kind, own, self.field)))

    @property
    def shown(self) -> str:
        return _translated(self) if self.words else ""

    def misfit(self, written: str) -> str:
        """Why a pack's translation of these words cannot be shown, if it cannot."""
        words, forms = grammar.split_forms(written)
        longest = _LONGEST.get(self.field, limits.NAME_LENGTH)
        if len(words) > longest or any(len(it) > limits.NAME_LENGTH for it in forms.values()):
            return f"is longer than the limit of {longest} characters"
        return "" if words.strip() and printable(written) == written else "must be one line of text"


@language.per_language
def _translated(it: Printed) -> str:
    """A pack's design is its pack's to translate, and has our translation only where it keeps our very words.

    Our designs go by id alone, since a save may hold older English. Anyone's adventure or board may have the id of
    one of ours, so those go by their words too.
    """
    is_design = it.kind in ("card", "room", "power")
    pack, in_a_pack, _own = it.id.partition(_OF_A_PACK)
    if is_design and in_a_pack:
        return _brought(it, pack) or language.data_words(it.context, it.words)
    if (ours := language.data_words(it.context, it.words)) != it.words or grammar.forms_of(ours):
        return ours
    return (language.present().reworded(it.context) if is_design else _brought(it, None)) or it.words


def _brought(it: Printed, pack: str | None) -> str | None:
    written = pack_words.written(it.context, it.words, pack)
    return grammar.read(written) if written and not it.misfit(written) else None


def field_of(thing: Named | Objective, field: str) -> Printed:
    kind = "objective" if isinstance(thing, Objective) else _KINDS.get(type(thing), "card")
    return Printed(kind, thing.group if isinstance(thing, Prop) else thing.id, field, getattr(thing, field))


def saying_of(boss: BossCard, occasion: str) -> Printed:
    return Printed("card", boss.id, occasion, getattr(boss.lines, occasion))


def tale_of(tale: Tale) -> Printed:
    return Printed("tale", "", "text", tale.text)


def own_tag(tag: str) -> Printed:
    """A tag that a pack made up."""
    return Printed("tag", tag, "name", tag.replace("_", " ").capitalize())


def name(thing: Named) -> str:
    return field_of(thing, "name").shown


def joke(design: Design) -> str:
    return field_of(design, "joke").shown


def said(boss: BossCard, occasion: str) -> str:
    """One of a Boss's `lines`."""
    return saying_of(boss, occasion).shown


def said_of_a_crown(boss: BossCard, left: int) -> str:
    """What a Boss says as a Crown breaks, with so many still whole."""
    return said(boss, "last_crown" if boss.lines.last_crown and not left else "crown")


def line(objective: Objective) -> str:
    return field_of(objective, "line").shown


def news(objective: Objective) -> str:
    return field_of(objective, "news").shown


def text(tale: Tale) -> str:
    return tale_of(tale).shown


def title(adventure: str, words: str) -> str:
    return Printed("adventure", adventure, "title", words).shown


def hero(portrait: str, words: str) -> str:
    """A hero's name, which has its forms if it is the portrait's own. A typed one stands as typed."""
    return Printed("hero", portrait, "name", words).shown


def pack(words: str) -> str:
    """The title of a user's pack."""
    return Printed("pack", "", "title", words).shown


def campaign(part: str, field: str, words: str) -> str:
    return Printed("campaign", part, field, words).shown


def manual(field: str, words: str) -> str:
    return Printed("manual", "", field, words).shown
