"""Each rule set's stage."""

from collections.abc import Callable

from game.rules.core.options import Options
from game.ui.play.world.adventure.stage import AdventureStage
from game.ui.play.world.classic.stage import ClassicStage
from game.ui.play.world.grid.stage import GridStage
from game.ui.play.world.quest.stage import QuestStage
from game.ui.play.world.stage import Stage

_STAGES: dict[str, Callable[[], Stage]] = {"quest": QuestStage, "grid": GridStage, "classic": ClassicStage}


def stage_for(options: Options) -> Stage:
    return AdventureStage() if options.adventure else _STAGES[options.rules]()
