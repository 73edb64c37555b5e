"""A run of demos, which may be left to play all evening and so outlives an error in one game."""

from game.cli.output import complain
from game.cli.screens import apologise, report
from game.table import start
from game.table.deciders.bot_fault import BotFault
from game.table.sitting import Sitting
from game.ui.app import App
from game.ui.play.end_screen.victory import VictoryScene
from game.ui.play.presentation_mode import PresentationMode
from game.ui.play.scene import PlayScene
from game.ui.title import TitleScene

_MOST_IN_A_ROW = 3
"""How many games may fail one after another. An error in every game would otherwise fill the disk with reports."""


class DemoRun:
    def __init__(self, app: App, first: Sitting, mode: PresentationMode) -> None:
        self.errors = self._in_a_row = 0
        self._app, self._mode = app, mode
        self._show(first)

    def recover(self, error: Exception) -> None:
        """Report an error and go on to the next game, or raise it. A game that a person plays is not replaced."""
        scene = self._app.scene
        sitting = scene.finished if isinstance(scene, VictoryScene) else getattr(scene, "sitting", None)
        if self._mode.once:
            raise error
        self.errors += 1
        if sitting is None or sitting.people or sitting.seating.record_status:
            apologise(self._app, error)
            return
        self._in_a_row = self._in_a_row + 1 if sitting is self._shown else 1
        if self._in_a_row == _MOST_IN_A_ROW:
            raise error
        if isinstance(error, BotFault):
            complain(error)
        else:
            report(self._app, error)
        self._show(start.rematch(sitting))

    def _show(self, sitting: Sitting) -> None:
        self._shown = sitting
        self._app.show(PlayScene(self._app, sitting, TitleScene, self._mode))
