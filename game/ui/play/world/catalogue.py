"""Each rule set's stage."""

from collections.abc import Callable

from game.ui.play.world.classic.stage import ClassicStage
from game.ui.play.world.grid.stage import GridStage
from game.ui.play.world.quest.stage import QuestStage
from game.ui.play.world.stage import Stage

STAGES: dict[str, Callable[[], Stage]] = {"quest": QuestStage, "grid": GridStage, "classic": ClassicStage}
