"""The world as the camera sees it: the board, or the place of a fight with the fight in it."""

from functools import partial

from pygame import FRect, Surface

from game.rules.core.actions import Flee
from game.rules.core.data import CardId, Position
from game.text.language import _, pgettext
from game.ui import widgets
from game.ui.input.focus import Focus, Spot
from game.ui.input.intents import Kind, Verb
from game.ui.paint import cards
from game.ui.paint.canvas import Canvas
from game.ui.paint.theme import CREAM, GOLD, INK, RAISED
from game.ui.play.overlays.prompting import Presses
from game.ui.play.playback.beats import Beat
from game.ui.play.playback.snapshot import Snapshot
from game.ui.play.world.fight.approach import Approach
from game.ui.play.world.fight.arena import Arena
from game.ui.play.world.fight.fight_view import FightView
from game.ui.play.world.frame import Frame
from game.ui.play.world.stage import Stage
from game.ui.widgets import hints

THE_BOARD = "the_board"
_WAY_PITCH = 56


class Tabletop:
    def __init__(self, stage: Stage) -> None:
        self.fight = FightView()
        self.looking_away = False
        """Whether the board is being looked at in the middle of a fight."""
        self.crowded = False
        """Whether a band of many panels is up. Only the mouse then keeps its buttons for the board and the sums."""
        self._stage = stage
        self._approach = Approach()
        self._at: Position | None = None
        """Where the fight is, or last was."""

    @property
    def is_close(self) -> bool:
        return self._approach.closeness > 0

    def toggle_board(self) -> None:
        """Look at the whole board, or go back to the fight or the room."""
        if self.fight.shown:
            self.looking_away = not self.looking_away
        else:
            self._stage.toggle_overview()

    def update(self, seconds: float, now: Snapshot, beat: Beat | None, calm: bool) -> None:
        self.fight.update(seconds, now, beat, calm)
        self.looking_away &= self.fight.shown is not None and not (beat and beat.seconds)
        if battle := now.view.battle:
            self._at = battle.at
        elif not self.is_close:
            self._at = now.view.heroes[now.view.active].at
        wanted = not self.looking_away and (
            self.fight.shown is not None or (self._stage.stays_close(now) and not now.destinations)
        )
        self._approach.update(seconds, wanted, cut=calm)
        self.fight.in_view = self._approach.closeness == 1 or (wanted and beat is None)

    def pose(self, frame: Frame) -> object:
        """All that the picture depends on besides the clock and the focus, or None if it moves all the time."""
        closeness, beat, fight = self._approach.closeness, frame.beat, self.fight
        pose = self._stage.pose(beat) if closeness == 0 else fight.pose(beat) if closeness == 1 else None
        shown = frame.instant if closeness or fight.shown or fight.in_view else self._stage.looks(frame)
        looking = self.looking_away, self.crowded
        return None if pose is None else (pose, shown, closeness, fight.in_view, fight.shown, looking)

    def prepare(self, frame: Frame) -> None:
        """Take up the setting of a fight that is on, or about to be."""
        now, at = frame.now, self._at
        coming = frame.beat.after if frame.beat else now
        if self.is_close or coming.view.monsters_at(at):
            self._approach.prepare(frame.canvas, at, partial(self._stage.paint_close_up, now=now, at=at))

    def work_ahead(self, seconds: float) -> None:
        self._approach.work(seconds)

    def draw(self, frame: Frame, presses: Presses) -> None:
        canvas, layout, focus, now, beat = frame[:5]
        stage, at, approach = self._stage, self._at, self._approach

        def draw_board(on: Canvas) -> FRect:
            stage.draw_scenery(frame._replace(canvas=on))
            return stage.area(at) if at else stage.area_of_fights(layout)

        approach.draw(canvas, draw_board)
        if not self.fight.in_view and (not self.is_close or beat is None):
            # The map makes way, so that the button back to the fight is where the one to the board was.
            lifted = layout._replace(minimap=layout.minimap.move(0, -_WAY_PITCH * self.looking_away))
            stage.draw_labels(frame._replace(layout=lifted), presses.stage)
        if self.fight.in_view:
            # The figures can be pointed at already, but must not show until the pieces have faded.
            with canvas.within(canvas.rect if approach.closeness == 1 else FRect()):
                stage.draw_behind_fight(frame, Arena(layout.stage), at)
                if self.fight.shown:
                    self.fight.draw(frame, Arena(layout.stage), _foe_in_question(now, beat, focus), presses.fight)
        has_room = not self.crowded or self.looking_away or frame.device.kind is Kind.MOUSE
        if self.fight.shown and now.deciding and beat is None and has_room:
            self._draw_ways_to_look(frame, presses)

    def _draw_ways_to_look(self, frame: Frame, presses: Presses) -> None:
        """Draw the buttons that show the board and the sums."""
        canvas, corner = frame.canvas, frame.layout.minimap
        ways = [
            (
                THE_BOARD,
                Verb.ZOOM_OUT,
                _("The fight") if self.looking_away else pgettext("button", "Board"),
                self.toggle_board,
            )
        ]
        ways += [("the_sums", Verb.SHEET, pgettext("button", "Sums"), presses.fight.sums)] * (not self.looking_away)
        for row, (key, verb, words, press) in enumerate(ways):
            glyph = hints.key_width(frame.device, verb)
            rect = FRect(corner.x, corner.bottom - 50 - _WAY_PITCH * row, widgets.pill_width(words) + glyph + 12, 50)
            rect.right = min(rect.right, frame.layout.screen.right - 8)
            focused = frame.focus.add(Spot(key, rect, press, None, words))
            canvas.panel(rect, GOLD if focused else RAISED, 25)
            if glyph:
                hints.glyph(canvas, frame.device, verb, (rect.x + 8, rect.centery))
            canvas.text(words, (rect.right - 19, rect.centery), INK if focused else CREAM, anchor="midright")

    def foe_preview_place(self, frame: Frame) -> FRect | None:
        """Where the card of the monster that has the focus lies: on the heroes' side."""
        if (face := _focused_foe(frame)) is None:
            return None
        place = FRect(0, 0, face.width / frame.canvas.scale, face.height / frame.canvas.scale)
        return place.move_to(midbottom=(frame.layout.aside.centerx, frame.layout.screen.bottom - 20))

    def draw_focused_foe(self, frame: Frame) -> None:
        if (face := _focused_foe(frame)) and (place := self.foe_preview_place(frame)):
            frame.canvas.blit(face, place.midbottom, "midbottom")


def _focused_foe(frame: Frame) -> Surface | None:
    match frame.focus.key, frame.focus.current:
        case ("foe", str(card)), Spot() if card in frame.now.monster_levels:
            return cards.face(frame.now.design(card), frame.canvas.scale)
    return None


def _foe_in_question(now: Snapshot, beat: Beat | None, focus: Focus) -> CardId | None:
    if isinstance(focus.key, Flee):
        return focus.key.monster
    chases = now.view.battle.chases if now.view.battle else ()
    return getattr(beat and beat.event, "monster", None) or next((foe for _seat, foe in chases), None)
