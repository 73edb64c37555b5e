"""All shown text goes through here, as whole sentences with named fields, so that it can be translated."""

import gettext
from fractions import Fraction

_catalogue = gettext.translation("lootlings", fallback=True)
_ = _catalogue.gettext
ngettext = _catalogue.ngettext

MINUS = "\N{MINUS SIGN}"


def signed(amount: int) -> str:
    return f"{MINUS}{-amount}" if amount < 0 else f"+{amount}"


def number(amount: int) -> str:
    return signed(amount) if amount < 0 else str(amount)


def percent(odds: Fraction) -> str:
    """Odds as a percentage. Only a certainty is shown as 0% or 100%."""
    rounded = round(odds * 100)
    return _("{percent}%").format(percent=rounded if odds in (0, 1) else max(1, min(99, rounded)))


def ordinal(place: int) -> str:
    endings = {1: _("{n}st"), 2: _("{n}nd"), 3: _("{n}rd")}
    return endings.get(0 if place % 100 in (11, 12, 13) else place % 10, _("{n}th")).format(n=place)


def listed(things: list[str]) -> str:
    if len(things) < 2:
        return "".join(things)
    return _("{most} and {last}").format(most=", ".join(things[:-1]), last=things[-1])
