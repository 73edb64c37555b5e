"""A fight's forecast in words: the gap that odds of 0% or 100% hide, and why a figure may not hold."""

from game.rules.fight.prospects import Doubt
from game.text.language import _, ngettext, pgettext, signed
from game.text.names import Names


def gap_text(gap: int, ahead: bool) -> str:
    """How far the heroes are from any chance of winning, or if `ahead` of losing."""
    if ahead:
        # Translators: in place of 100%: the points of strength that the heroes have to spare. About 11 letters.
        return ngettext("{n} ahead", "{n} ahead", gap).format(n=gap)
    # Translators: in place of 0%: the points of strength, not cards, that the heroes still lack. About 11 letters.
    return ngettext("{n} short", "{n} short", gap).format(n=gap)


def forgone_text(forgone: str, for_the_heroes: bool) -> str:
    """The tag of a card that sends a monster away, and so denies the fighter a `level` or the `game`."""
    if for_the_heroes:
        # Translators: the fight is won, but gives no level. About 11 letters.
        return pgettext("tag on a card", "Loot only")
    # Translators: what a rival's card does to the fighter. About 13 letters.
    return pgettext("tag on a card", "Stops the win") if forgone == "game" else pgettext("tag on a card", "No level")


def priced_text(power: str, cards: int) -> str:
    # Translators: a button for a power, with the cards that it costs. {n} has a minus sign. About 16 letters.
    return ngettext("{power} ({n} card)", "{power} ({n} cards)", cards).format(power=power, n=signed(-cards))


def doubt_text(doubt: Doubt, names: Names) -> str:
    match doubt:
        case Doubt("threat", str(card)):
            return _("Then {card} strikes, and the odds may fall.").format(card=names.card(card))
        case Doubt("death", str(card)):
            return _("{card} would strike first, and kill.").format(card=names.card(card))
        case Doubt("choice", _card, int(seat)):
            return _("That is if {hero} gives up what matters least.").format(hero=names.hero(seat))
    return {
        "monster": _("It hangs on which monster comes."),
        "place": _("It hangs on which card is turned up."),
        "rolls": _("It hangs on many rolls."),
        "square": _("The card on that square may change that."),
        "draw": _("The card that is drawn may change that."),
        "ruin": _("The card that is drawn may fill the Doom track, and lose the game!"),
    }[doubt.cause]
