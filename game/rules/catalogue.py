"""The rule sets there are. Importing this also defines every step and effect that a save or a pack may name."""

from functools import cache

from game.rules.classic import effects as classic_effects
from game.rules.classic import steeds
from game.rules.classic.ruleset import Classic
from game.rules.core.options import Options
from game.rules.core.ruleset import RuleSet
from game.rules.core.tuning import Tuning
from game.rules.effects import on_fights, on_heroes, on_possessions, reversals
from game.rules.grid import effects as grid_effects
from game.rules.grid.ruleset import Grid
from game.rules.quest import effects as quest_effects
from game.rules.quest.adventure.ruleset import AdventureQuest
from game.rules.quest.coop.first_edition import FirstCoop
from game.rules.quest.coop.ruleset import CoopQuest
from game.rules.quest.ruleset import Quest

__all__ = [
    "COOP_RULE_SETS",
    "RULE_SETS",
    "classic_effects",
    "grid_effects",
    "on_fights",
    "on_heroes",
    "on_possessions",
    "quest_effects",
    "reversals",
    "rules_for",
    "steeds",
]

RULE_SETS: dict[str, RuleSet] = {"quest": Quest(), "grid": Grid(), "classic": Classic()}
COOP_RULE_SETS: dict[str, RuleSet] = {"quest": CoopQuest()}
_FIRST_COOP = FirstCoop()
_ADVENTURE = AdventureQuest()


def rules_for(options: Options, tuning: Tuning | None = None) -> RuleSet:
    """The rule set that plays these options: today's, or the one that a saved game's tuning was made for."""
    if options.adventure is not None:
        return _ADVENTURE
    if tuning and options.mode == "coop" and not tuning.last_stand:
        return _FIRST_COOP
    rules = (COOP_RULE_SETS if options.mode == "coop" else RULE_SETS)[options.rules]
    packs = frozenset(rules.pack_decks).intersection(options.packs)
    return _with_packs(rules, packs) if packs else rules


@cache
def _with_packs(rules: RuleSet, packs: frozenset[str]) -> RuleSet:
    return rules.with_packs(packs)
