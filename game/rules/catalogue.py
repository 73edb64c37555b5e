"""The rule sets there are. Importing this also defines every step and effect that a save or a pack may name."""

from game.rules import effects
from game.rules.quest import effects as quest_effects
from game.rules.quest.ruleset import Quest
from game.rules.ruleset import RuleSet

__all__ = ["RULE_SETS", "effects", "quest_effects"]

RULE_SETS: dict[str, RuleSet] = {"quest": Quest()}
