"""The words for a co-op Boss: its scheme, its weakness, and the causes of its dice."""

from game.rules.cardplay.cards import BossCard, Measure, Weakness
from game.rules.core.ruleset import Danger
from game.rules.effects.on_heroes import Gold, Hurt
from game.rules.quest.coop.bosses import Readiness
from game.text.cards.effects import effects_text
from game.text.cards.modifiers import modifier_text
from game.text.language import N_, NP_, _, ngettext, pgettext

_GOALS: dict[Measure, str] = {
    "wounds": N_("Hearts missing in the party"),
    "gold": N_("Gold held by the party"),
    "looted_rooms": N_("Rooms Looted Out"),
    "rooms": N_("Rooms discovered"),
    "monsters": N_("Monsters in the dungeon"),
    "threats": N_("Threats in the row"),
    "lowest_level": N_("Level of the lowest hero"),
    "callings": N_("Races and classes in play"),
}
_DANGERS = {
    "rank": NP_("cause of dice", "Rank"),
    "helper": NP_("cause of dice", "Helper's rank"),
    "boss": NP_("cause of dice", "A Boss"),
    "crowns": NP_("cause of dice", "Whole Crowns"),
    "duels": NP_("cause of dice", "Lost duels"),
    "weakness": NP_("cause of dice", "Its weakness"),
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
    if weakness.at_most:
        # Translators: {what} is a heading, as in "Monsters in the dungeon: 2 or fewer".
        words = ngettext("{what}: {n} or fewer", "{what}: {n} or fewer", mark)
    else:
        # Translators: {what} is a heading, as in "Rooms discovered: 12 or more".
        words = ngettext("{what}: {n} or more", "{what}: {n} or more", mark)
    return words.format(what=_(_GOALS[weakness.measure]), n=mark)


def progress_text(weakness: Weakness, ready: Readiness) -> str:
    # Translators: {goal} is a weakness, such as "Rooms discovered: 12 or more".
    words = _("{goal}. Now: {n}, so it is met.") if ready.met else _("{goal}. Now: {n}.")
    return words.format(goal=weakness_text(weakness, ready.mark), n=ready.reached)


def danger_text(danger: Danger) -> str:
    return pgettext("cause of dice", _DANGERS[danger.cause])


def dice_text(count: int) -> str:
    return ngettext("{n} die", "{n} dice", count).format(n=count)
