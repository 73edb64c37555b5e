"""The words for a co-op Boss: its scheme, its weakness, and the causes of its dice."""

from game.rules.cardplay.cards import BossCard, Measure, Weakness
from game.rules.core.ruleset import Danger
from game.rules.effects.on_heroes import Gold, Hurt
from game.text.cards.effects import effects_text
from game.text.cards.modifiers import modifier_text
from game.text.language import _, ngettext

_GOALS: dict[Measure, str] = {
    "wounds": _("Hearts missing in the party"),
    "gold": _("Gold held by the party"),
    "looted_rooms": _("Rooms Looted Out"),
    "rooms": _("Rooms discovered"),
    "monsters": _("Monsters in the dungeon"),
    "threats": _("Threats in the row"),
    "lowest_level": _("Level of the lowest hero"),
    "callings": _("Races and classes in play"),
}
_DANGERS = {
    "rank": _("Rank"),
    "helper": _("Helper's rank"),
    "boss": _("A Boss"),
    "crowns": _("Whole Crowns"),
    "duels": _("Lost duels"),
    "weakness": _("Its weakness"),
}


def scheme_text(boss: BossCard) -> str:
    lines = [modifier_text(modifier, on_monster=False, on_room=True) for modifier in boss.modifiers]
    if boss.each_round:
        on_a_hero = any(isinstance(effect, Gold | Hurt) for effect in boss.each_round)
        words = _("After each round, to the highest hero: {effects}") if on_a_hero else _("After each round: {effects}")
        lines.append(words.format(effects=effects_text(boss.each_round)))
    if boss.prowlers:
        words = ngettext("{n} more prowler comes each round.", "{n} more prowlers come each round.", boss.prowlers)
        lines.append(words.format(n=boss.prowlers))
    return " ".join(lines)


def weakness_text(weakness: Weakness, mark: int) -> str:
    """What the party must bring about, with the mark for its size."""
    words = _("{what}: {n} or fewer") if weakness.at_most else _("{what}: {n} or more")
    return words.format(what=_GOALS[weakness.measure], n=mark)


def danger_text(danger: Danger) -> str:
    return _DANGERS[danger.cause]


def dice_text(count: int) -> str:
    return ngettext("{n} die", "{n} dice", count).format(n=count)
