"""The world with the hand over it, which lies under all else in the game scene."""

from functools import partial

from game.ui.app import App
from game.ui.play.overlays.hud.hand import Hand
from game.ui.play.overlays.kept_world import KeptWorld, Posed
from game.ui.play.overlays.look_ahead import LookAhead
from game.ui.play.overlays.prompting import Presses
from game.ui.play.overlays.tabletop import Tabletop
from game.ui.play.playback.director import Director
from game.ui.play.world.fight.arena import Arena
from game.ui.play.world.frame import Frame
from game.ui.play.world.stage import Stage

_IDLING_POSES = 15
"""The poses a second of what only flickers and breathes."""
_UNSEEN_GLOOM = 0.06


class WorldView:
    def __init__(self, app: App, director: Director, stage: Stage) -> None:
        self.top, self.hand = Tabletop(stage), Hand()
        self.look_ahead = LookAhead(director, stage, self.top)
        self._app, self._director = app, director
        self._kept = KeptWorld()

    def draw(self, frame: Frame, presses: Presses, gloom: float, covered: bool, with_hand: bool = True) -> None:
        """Draw the world under a veil of `gloom`. It stands still while it is `covered` by a dialog."""
        top, secretive = self.top, self._director.sitting.secretive
        gloom *= gloom >= _UNSEEN_GLOOM

        def draw_odds() -> None:
            top.fight.draw_odds(frame, Arena(frame.layout.stage), presses.fight)

        def paint_on_top(frame: Frame) -> None:
            if with_hand:
                self.hand.draw(frame, presses.card, secretive)
            if gloom:  # The odds move by themselves, so they are kept only where they must be veiled.
                draw_odds()

        top.prepare(frame)
        if gloom == 1:
            frame.canvas.veil(frame.canvas.rect, gloom)
            return
        world = Posed(partial(top.draw, presses=presses), top.pose(frame))
        on_top = Posed(
            paint_on_top, (with_hand and self.hand.pose(frame.now), secretive, gloom and top.fight.pose_of_odds(frame))
        )
        rate = self._app.scene.resting_poses if self._app.resting else _IDLING_POSES
        self._kept.draw(frame, world, on_top, rate, gloom, covered)
        if not gloom:
            draw_odds()
