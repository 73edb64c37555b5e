"""The words on whether a co-op party is ready for its Boss."""

from typing import Literal, NamedTuple

from game.rules.core.data import Seat
from game.text.language import _
from game.text.names import Names

MORE_STRENGTH = 3
"""What one good item or card adds."""


class Remedy(NamedTuple):
    """A step toward beating the Boss, and the hero whom it concerns."""

    kind: Literal["crown", "weakness", "strength", "duel"]
    seat: Seat = 0


def remedy_text(remedy: Remedy, names: Names) -> str:
    # Translators: advice to the party on how to get ready for the Boss. About 28 letters.
    words = {
        "crown": _("Break a Crown"),
        "weakness": _("Meet the Boss's weakness"),
        "strength": _("Find gear for {hero}"),
        "duel": _("Arm {hero} to duel a guard"),
    }[remedy.kind]
    return words.format(hero=names.hero(remedy.seat))


def too_soon_text(odds: str, remedy: Remedy, names: Names) -> str:
    # Translators: the banner. {odds} is the chance against the Boss, and {advice} is such as "Break a Crown".
    return _("Only {odds} to win so far. {advice}").format(odds=odds, advice=remedy_text(remedy, names))


def urging_text(odds: str, at_the_door: bool, now_or_never: bool) -> str:
    # Translators: the banner. About 45 letters.
    if now_or_never:
        words = _("Time is running out! Call the Boss: {odds}")
    else:
        words = _("Ready! Call the Boss: {odds}") if at_the_door else _("Ready! Call the Boss in the Entrance: {odds}")
    return words.format(odds=odds)
