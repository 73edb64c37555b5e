"""Each rule set's stage."""

from collections.abc import Callable

from game.ui.play.stage import Stage
from game.ui.play.stages.classic.stage import ClassicStage
from game.ui.play.stages.grid.stage import GridStage
from game.ui.play.stages.quest.stage import QuestStage

STAGES: dict[str, Callable[[], Stage]] = {"quest": QuestStage, "grid": GridStage, "classic": ClassicStage}
