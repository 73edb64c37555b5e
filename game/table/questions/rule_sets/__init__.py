"""What each rule set adds to a seat's questions."""

from game.table.questions.rule_sets.base import Additions
from game.table.questions.rule_sets.doors import ClassicAdditions, GridAdditions
from game.table.questions.rule_sets.quest import QuestAdditions
from game.table.questions.seat_snapshot import SeatSnapshot

_ADDITIONS: dict[str, Additions] = {"quest": QuestAdditions(), "grid": GridAdditions(), "classic": ClassicAdditions()}


def additions(now: SeatSnapshot) -> Additions:
    return _ADDITIONS[now.view.options.rules]
