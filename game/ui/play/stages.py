"""Each rule set's stage."""

from collections.abc import Callable

from game.ui.play.classic.stage import ClassicStage
from game.ui.play.grid.stage import GridStage
from game.ui.play.quest.stage import QuestStage
from game.ui.play.stage import Stage

STAGES: dict[str, Callable[[], Stage]] = {"quest": QuestStage, "grid": GridStage, "classic": ClassicStage}
