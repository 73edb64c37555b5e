"""What each level of bot is called, and what it means."""

from typing import NamedTuple

from game.text.language import _, listed


class LevelWords(NamedTuple):
    label: str
    meaning: str


_LEVELS = {
    "easy": LevelWords(_("Easy bot"), _("An easy bot is kind, and makes mistakes.")),
    "normal": LevelWords(_("Normal bot"), _("A normal bot plays soundly.")),
    "hard": LevelWords(_("Hard bot"), _("A hard bot thinks ahead, and sees no more than you do.")),
}
_OTHER = LevelWords(_("Bot"), _("This bot was chosen on the command line."))
_FEW = 2
"""The most names in a sentence about grudges. More long names leave it no room."""


def level_words(bot: str) -> LevelWords:
    return _LEVELS.get(bot, _OTHER)


def bot_title(hero: str, bot: str, resented: list[str]) -> str:
    """A bot's name with its level and its grudges, which are against the heroes in `resented`."""
    if not resented:
        words = _("{hero} ({level})")
    elif len(resented) > _FEW:
        words = _("{hero} ({level}). Grudges: {all}")
    else:
        words = _("{hero} ({level}) holds a grudge against {others}")
    return words.format(hero=hero, level=level_words(bot).label, others=listed(resented), all=", ".join(resented))
