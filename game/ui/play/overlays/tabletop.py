"""What lies on the table, under the buttons and whatever is held up: the stage or a fight, and the hand."""

from collections.abc import Hashable
from typing import NamedTuple

from game.rules.core.actions import Flee
from game.rules.core.data import CardId
from game.text.language import _
from game.ui.input.focus import Focus, Spot
from game.ui.paint.layer import Layer
from game.ui.paint.theme import WHITE
from game.ui.play.overlays.hud import hand, last_chance
from game.ui.play.overlays.prompting import Presses
from game.ui.play.overlays.sheets.fight_sheet import FightSheet
from game.ui.play.overlays.teaching import props
from game.ui.play.overlays.teaching.guide import Guide
from game.ui.play.playback.beats import Beat
from game.ui.play.playback.director import Director
from game.ui.play.playback.snapshot import Snapshot
from game.ui.play.world.fight import monster_card
from game.ui.play.world.fight.fight_view import FightView
from game.ui.play.world.frame import Frame
from game.ui.play.world.places import Places
from game.ui.play.world.stage import Stage
from game.ui.widgets.dialog import Dialogs

_BOBS_A_SECOND = 15
"""How often what bobs is redrawn. It moves by about a pixel each time, so the frames between can be copies."""


class Surroundings(NamedTuple):
    """What the rest of the scene does to the table."""

    floor: float
    """Where the side column's buttons start."""
    under_a_dialog: bool
    hand_shown: bool
    gloom: float
    """The opacity of a moment's veil."""
    presses: Presses


class Tabletop:
    def __init__(self, director: Director, stage: Stage, focus: Focus, guide: Guide, dialogs: Dialogs) -> None:
        self.fight = FightView()
        self._hand = hand.Hand()
        self._stage = stage
        self._director = director
        self._dialogs = dialogs
        self._focus = focus
        self._guide = guide
        self._under_fight, self._kept, self._under_moment = Layer(), Layer(), Layer()
        self._spots: list[Spot] = []
        self._clock = 0.0
        self._veiled = False

    @property
    def card_is_focused(self) -> bool:
        """Whether a card in the hand has the focus. Its spots cannot tell: they are listed after the fight's."""
        return any(self._focus.key == hand.card_key(card) for card in self._hand.held(self._director.now))

    def first_card(self) -> Hashable:
        return next(map(hand.card_key, self._hand.held(self._director.now)), None)

    def tick(self, seconds: float) -> None:
        """Advance the clock of what bobs. It stands still under a moment or a dialog."""
        self._clock += 0 if self._veiled else seconds

    def draw(self, frame: Frame, places: Places, around: Surroundings) -> None:
        """Draw the table, and start the frame's list of spots."""
        self._veiled, pose = around.gloom > 0 or around.under_a_dialog, self._pose(frame, around)
        clock = int(self._clock * _BOBS_A_SECOND) / _BOBS_A_SECOND if pose else self._clock
        if frame.clock:  # With reduced motion it is always 0.
            frame = frame._replace(clock=clock)

        def paint() -> None:
            self._focus.spots = self._spots = []
            self._paint(frame, places, around)

        def paint_veiled() -> None:
            self._kept.draw(canvas, key, paint)  # So a veil that fades does not redraw the table.
            canvas.veil(table, around.gloom)

        canvas, table, key = frame.canvas, frame.layout.table, pose and (pose, clock, frame.clock)
        with canvas.within(table):
            if around.gloom:
                self._under_moment.draw(canvas, key and (key, around.gloom), paint_veiled)
            else:
                self._kept.draw(canvas, key, paint)
        self._focus.spots = list(self._spots)

    def _pose(self, frame: Frame, around: Surroundings) -> object:
        """All that the picture depends on, beside the clock and the veil; or None while every frame differs."""
        scenery, fight, director = self._stage.pose(frame), self.fight.pose(frame.beat), self._director
        if not (scenery and fight) or (director.caught_up and director.sitting.last_chance):
            return None
        told = frame.now, frame.beat, frame.beat and frame.beat.revealed, self._guide.chapter
        return scenery, fight, told, around[:3], frame.zoom, self._focus.key, self._hand.page

    def _paint(self, frame: Frame, places: Places, around: Surroundings) -> None:
        canvas, layout, focus, now = frame[:4]
        if self.fight.shown:
            self._draw_veiled_scenery(frame)
            self._draw_fight(frame, around)
        else:
            self._stage.draw_scenery(frame)
            self._stage.draw_labels(frame, around.presses.stage, around.floor - 8)
        if chapter := self._guide.chapter:
            props.draw_rings(canvas, places, now, chapter, frame.clock)
        if around.hand_shown:
            self._hand.draw(canvas, focus, layout.hand, now, around.presses.card, self._director.sitting.secretive)

    def _draw_veiled_scenery(self, frame: Frame) -> None:
        """Draw the scenery under a fight. Nothing bobs there, where it would hardly show, so the picture is kept."""
        pose, gloom = self._stage.pose(frame), self.fight.gloom

        def paint() -> None:
            self._stage.draw_scenery(frame._replace(clock=0))
            frame.canvas.veil(frame.layout.table, gloom)

        self._under_fight.draw(frame.canvas, None if pose is None else (pose, gloom), paint)

    def _draw_fight(self, frame: Frame, around: Surroundings) -> None:
        canvas, layout, focus, now, beat = frame[:5]
        director, shown = self._director, self.fight.shown
        assert shown is not None and shown.view.battle is not None
        window = now.deciding and director.caught_up and director.sitting.last_chance
        foe = _foe_in_question(now, beat, focus)
        for index, panel in enumerate(self.fight.draw(canvas, layout, now, beat, frame.clock, not window, foe)):
            if focus.add(Spot(("stakes", index), panel, self._look_at_the_stakes, "monsters", _("Look"))):
                canvas.panel(panel.inflate(6, 6), "none", 17, WHITE)
        previewing = not around.under_a_dialog and self.card_is_focused  # That card takes the monster's place.
        if card := monster_card.draw(canvas, layout.side, shown, foe, self._clock, around.floor, previewing):
            focus.add(Spot("monsters", card, around.presses.foes, "monsters", _("Look"), in_column=True))
        if window:
            last_chance.draw(canvas, layout.stage, now, director.sitting, director.clock_waits)

    def _look_at_the_stakes(self) -> None:
        if self._director.now.view.battle:
            self._dialogs.show(FightSheet(self.fight.briefing(self._director.now)))


def _foe_in_question(now: Snapshot, beat: Beat | None, focus: Focus) -> CardId | None:
    if isinstance(focus.key, Flee):
        return focus.key.monster
    chases = now.view.battle.chases if now.view.battle else ()
    return getattr(beat and beat.event, "monster", None) or next((foe for _seat, foe in chases), None)
