"""An answer to a seat's question, and what choosing it does."""

from __future__ import annotations

from collections.abc import Hashable
from typing import Literal

from msgspec.structs import replace

from game.rules.core.actions import Action
from game.rules.core.data import Plain, Seat

Tone = Literal["good", "bad", "plain"]
"""How a forecast bears on whoever reads it."""


class Take(Plain):
    """Take an action, for the seat that is asked or for another that is asked at the same time."""

    action: Action
    seat: Seat | None = None


class TakeAll(Plain):
    """Take several actions with one press, which one Undo takes back."""

    actions: tuple[Action, ...]


class Prepare(Plain):
    """Open the form in which an action of this kind is put together or looked over, such as an offer."""

    action: Action


class Confirm(Plain):
    """Ask once more, and then take an action."""

    title: str
    words: str
    label: str
    action: Action


class Submenu(Plain):
    """Offer further answers."""

    title: str
    answers: tuple[Answer, ...]
    words: str = ""


class Request(Plain):
    """Something that is asked of the table and not of the rules."""

    name: Literal["undo", "equip", "hero_sheet", "choose", "butt_in", "boss_call"]
    seat: Seat


Deed = Take | TakeAll | Prepare | Confirm | Submenu | Request | None


class Answer(Plain):
    """One thing that a seat can choose. One that is `refused` is still shown, with the reason."""

    key: Hashable
    """What identifies the answer, whatever its words: an action, a kind of action, or a name."""
    label: str
    does: Deed
    icon: str | None = None
    hero: Seat | None = None
    """The hero whom it concerns, whose emblem is then its icon."""
    note: str = ""
    """Its cost or its forecast, in brief."""
    note_icon: str | None = None
    tip: str = ""
    refused: str | None = None
    main: bool = False

    def but(self, **changes: object) -> Answer:
        return replace(self, **changes)
