"""The end screen's awards."""

from game.text.language import _, ngettext


def award_text(deed: str, n: int) -> tuple[str, str]:
    """An award's name, and what earned it."""
    # Translators: an award on the end screen, for a hero of any gender, or the count that earned it. About 18 letters.
    name, reason = {
        "finishing": (_("Boss slayer"), _("The last blow")),
        "backing": (_("Best arm"), ngettext("{n} card thrown in", "{n} cards thrown in", n)),
        "giving": (_("Most generous"), ngettext("{n} gift", "{n} gifts", n)),
        "duelling": (_("Held the line"), ngettext("{n} duel won", "{n} duels won", n)),
        "coming": (_("Moral support"), _("Level {n}")),
        "treachery": (_("Most treacherous"), ngettext("{n} dirty trick", "{n} dirty tricks", n)),
        "running": (_("Fastest runner"), ngettext("{n} escape", "{n} escapes", n)),
        "helping": (_("Best friend"), ngettext("{n} fight joined", "{n} fights joined", n)),
        "dying": (_("Most dead"), ngettext("{n} funeral", "{n} funerals", n)),
        "shopping": (_("Born to shop"), ngettext("{n} level bought", "{n} levels bought", n)),
        "slaying": (_("Pest control"), ngettext("{n} fight won", "{n} fights won", n)),
        "exploring": (_("Nosiest"), ngettext("{n} room found", "{n} rooms found", n)),
        "earning": (_("Moneybags"), ngettext("{n} gold earned", "{n} gold earned", n)),
        "bleeding": (_("Most bruised"), ngettext("{n} heart lost", "{n} hearts lost", n)),
    }[deed]
    return name, reason.format(n=n)
