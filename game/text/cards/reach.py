"""How far help, one-shots, powers and trades reach, in the terms of each rule set's board."""

from game.rules.core.ruleset import RuleSet
from game.text.language import _


def reach_text(rules: RuleSet | None) -> str:
    """The words for reach that follow "a hero", such as "here or next door"."""
    if rules is None:
        return _("nearby")
    if rules.has_rooms:
        return _("here or next door")
    return _("in the same room or corridor") if rules.has_plan else _("at the table")
