"""A closer look at a hero, a place, a fight or the threats."""

from collections.abc import Sequence

from game.rules.core.data import Position, Seat
from game.text.language import _
from game.ui.play.overlays.controls import Controls
from game.ui.play.overlays.sheets.boss_sheet import BossSheet
from game.ui.play.overlays.sheets.fight_sheet import FightSheet
from game.ui.play.overlays.sheets.hero_sheet import HeroSheet
from game.ui.play.overlays.sheets.place_sheet import PlaceSheet
from game.ui.play.overlays.sheets.threat_sheet import ThreatSheet
from game.ui.play.playback.director import Director
from game.ui.play.world.fight.briefing import Briefing
from game.ui.play.world.frame import PlaceContents
from game.ui.play.world.stage import Stage
from game.ui.widgets import Option


class Inspecting:
    def __init__(self, controls: Controls, stage: Stage, director: Director) -> None:
        self._director = director
        self._controls = controls
        self._stage = stage

    def hero(self, seat: Seat, more: Sequence[Option] = ()) -> None:
        self._controls.show(HeroSheet(self._controls, seat, more))

    def has_a_sheet(self, at: Position) -> bool:
        return self._stage.sheet(self._controls.now, at) is not None

    def place(self, at: Position) -> bool:
        """Open a place's sheet. Returns whether there was anything to see."""
        if sheet := self._stage.sheet(self._controls.now, at):
            self._controls.show(PlaceSheet(self._controls, sheet) if isinstance(sheet, PlaceContents) else sheet)
        return sheet is not None

    def foes(self) -> None:
        battle = self._controls.now.view.battle
        if battle and not (battle.at and self.place(battle.at)):
            self._controls.show(PlaceSheet(self._controls, PlaceContents(battle.at, _("The fight"))))

    def sums(self) -> None:
        if self._controls.now.view.battle:
            self._controls.show(FightSheet(Briefing(self._director.staged)))

    def boss(self) -> None:
        self._controls.show(BossSheet(self._controls))

    def threats(self) -> None:
        self._controls.show(ThreatSheet(self._controls))
