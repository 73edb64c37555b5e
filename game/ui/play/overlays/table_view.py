"""Draws the game scene, back to front."""

from collections.abc import Hashable
from functools import partial

from pygame import FRect, Vector2

from game.rules.cardplay.playing import IncomingCurse
from game.table.band.band import Band
from game.text.language import _
from game.text.troubles import cause_text
from game.ui import widgets
from game.ui.app import App
from game.ui.input.focus import Focus, Spot
from game.ui.paint.canvas import LAYOUT, Canvas
from game.ui.paint.layer import Layer
from game.ui.paint.theme import BAD, CREAM, GOLD, text_zoom
from game.ui.play.overlays.band.band_view import BandView
from game.ui.play.overlays.corner import pointer_marks, tabs
from game.ui.play.overlays.corner.corner_view import CornerView
from game.ui.play.overlays.corner.corners import Corners
from game.ui.play.overlays.hud import hand, messages
from game.ui.play.overlays.hud.banner import Banner, in_charge
from game.ui.play.overlays.hud.bubbles import Bubbles
from game.ui.play.overlays.hud.buttons import Buttons
from game.ui.play.overlays.hud.floaters import Floaters
from game.ui.play.overlays.hud.hover import Hover
from game.ui.play.overlays.hud.race import Race
from game.ui.play.overlays.hud.seats import Seats
from game.ui.play.overlays.prompting import Prompting
from game.ui.play.overlays.straggler import Straggler
from game.ui.play.overlays.teaching.hurry_hint import HurryHint
from game.ui.play.overlays.teaching.lesson_view import LessonView
from game.ui.play.overlays.teaching.teacher import Teacher
from game.ui.play.overlays.wordiness import spared_by_a_band, spared_by_a_fighter
from game.ui.play.overlays.world_view import WorldView
from game.ui.play.playback.beats import HURRY, Beat
from game.ui.play.playback.director import Director
from game.ui.play.presentation_mode import PresentationMode
from game.ui.play.world import moments
from game.ui.play.world.fight.arena import Arena
from game.ui.play.world.fight.odds_bar import between_the_totals
from game.ui.play.world.flourishes import Flourishes
from game.ui.play.world.frame import Frame
from game.ui.play.world.layout import Layout
from game.ui.play.world.places import Places
from game.ui.play.world.stage import Stage
from game.ui.widgets.dialog import VEIL, Dialogs

_UNDER_THE_ODDS = 190


class TableView:
    """The scene's picture. With larger text all of it is drawn larger, in a layout that has fewer units."""

    def __init__(
        self, app: App, director: Director, stage: Stage, focus: Focus, teacher: Teacher, mode: PresentationMode
    ) -> None:
        self._adventure = director.now.view.box.adventure is not None
        self.layout = Layout.of(FRect((0, 0), LAYOUT), len(director.now.players), self._adventure)
        self.dialogs = Dialogs()
        self.messages = messages.Messages()
        self.corners, self.corner_view = Corners(director.sitting), CornerView()
        self.bubbles = Bubbles(director.sitting)
        self.banner = Banner(director.sitting)
        self.buttons = Buttons()
        self.band = BandView()
        self.hover = Hover()
        self._world = WorldView(app, director, stage)
        self.top, self._hand, self.look_ahead = self._world.top, self._world.hand, self._world.look_ahead
        self._app = app
        self._director = director
        self._stage = stage
        self._focus = focus
        self._lessons = LessonView(teacher, director.sitting)
        self.hurry_hint = HurryHint(director)
        self._guide = teacher.guide
        self._mode = mode
        self.carried = self._hand.carried
        self._flourishes = Flourishes()
        self._seats, self._floaters, self._race = Seats(), Floaters(), Race()
        self._late_banner, self._late_seats, self._late_corner = Straggler(1), Straggler(2), Straggler(3)
        self._under_dialog = Layer()
        self._spots: list[Spot] = []
        self._open_to_all: list[FRect] = []

    @property
    def clock(self) -> float:
        """The time for what bobs and pulses. With reduced motion it stands still."""
        return 0 if self._calm else self._app.clock

    @property
    def zoom(self) -> float:
        return text_zoom(self._app.settings.larger_text)

    @property
    def _calm(self) -> bool:
        return self._app.settings.reduced_motion

    @property
    def shown_band(self) -> Band | None:
        """The band on the screen. It stays while one answer is shown, and makes way for whoever takes the screen."""
        director = self._director
        band, taken = director.bands.open, director.sitting.clock.claimed_by is not None
        return band if not taken and (director.asking or (band is self.band.drawn and not director.thinker)) else None

    def began(self, beat: Beat) -> None:
        if not self._calm:
            self._flourishes.began(beat, self._stage.flourish_at_start(beat))
        self._stage.began(beat)
        self.top.fight.began(beat)
        self.banner.began(beat)

    def revealed(self, beat: Beat) -> None:
        self._floaters.note(beat)
        self.bubbles.note(beat)
        if not self._calm:
            self._flourishes.revealed(beat, self._stage.flourish_at_result(beat), self._stage.jolt(beat.event))
        self.banner.revealed(beat)

    def reword(self) -> None:
        """Drop what was said in the last language."""
        self.messages.drop(self.messages.words)
        self.bubbles.shown = None
        self.banner.reword()
        self.corners.reword()

    def is_open_to_all(self, at: Vector2) -> bool:
        """Whether a click there only looks at something, and so needs no decision of one's own."""
        spot = self._focus.under(at)
        steers = spot is not None and spot.group is None and spot.press is not None
        return steers or any(rect.collidepoint(at / self.zoom) for rect in self._open_to_all)

    def first_card(self) -> Hashable:
        return next(map(hand.card_key, self._hand.held(self._director.now)), None)

    def update_in_real_time(self, seconds: float) -> None:
        """Advance what people steer and read, which does not follow the show's speed."""
        self.messages.update(seconds)
        self.corners.update(seconds)
        self.hover.update(seconds)
        self.band.cursors.update(seconds)
        self.hurry_hint.update(seconds)
        self.bubbles.update(seconds, self._director.now)

    def update(self, seconds: float, real_seconds: float) -> None:
        """Advance by seconds of the show. The camera and the hand keep up with it, and also move while it is paused."""
        director = self._director
        now, staged, beat = director.now, director.staged, director.playback.beat
        self._floaters.update(seconds)
        self.banner.update(seconds)
        seconds *= HURRY if director.playback.hurried else 1
        self._stage.update(seconds, staged, beat)
        self._flourishes.update(seconds)
        moving = max(seconds, real_seconds)
        self._stage.steer(moving, self.layout, staged, self._calm)
        self.top.update(moving, staged, beat, self._calm)
        self.top.crowded = self.shown_band is not None and len(self.shown_band.panels) > 2
        reading = (card := hand.card_of(self._focus.key)) is not None and card in self._hand.held(now)
        wanted = director.asking or reading or not self.top.is_close
        self._hand.update(moving, wanted and not (self._lessons.captioned or self.shown_band), self._calm)

    def draw(self, canvas: Canvas, prompting: Prompting) -> None:
        """Draw all but the dialogs, and list the frame's spots. Under a dialog, a table at rest is not drawn again."""
        director, covered = self._director, self.dialogs.top is not None

        def paint() -> None:
            self._focus.spots, self._focus.notes = [], []
            self._paint(canvas.zoomed(self.zoom), prompting, covered)
            self._focus.enlarge(self.zoom)
            self._spots = self._focus.spots
            canvas.veil(canvas.rect, VEIL * covered)

        at_rest = covered and director.caught_up and not self._flourishes.running
        pose = (director.now, self.dialogs.top, self.zoom, self.corners.pose) if at_rest else None
        self._under_dialog.draw(canvas, pose, paint, lasts=at_rest)
        self._focus.spots = list(self._spots)

    def _paint(self, canvas: Canvas, prompting: Prompting, covered: bool) -> None:
        director, presses, question = self._director, prompting.presses, prompting.question
        now, beat = director.now, director.playback.beat
        layout, band = Layout.of(canvas.rect, len(now.players), self._adventure), self.shown_band
        layout = self.layout = layout.over_a_band(self.band.area(layout.screen, band)) if band else layout
        frame = Frame(canvas, layout, self._focus, now, beat, self.clock, prompting.device, (*self.corner_view.areas,))
        places = Places(layout, self._stage, self.top.fight)
        moment = (moments.of(places, beat) or self._stage.moment(places, beat)) if beat else None
        self.top.fight.spare_words = self._spare_words(prompting, band)
        self._world.draw(frame._replace(now=director.staged), presses, moment.gloom if moment else 0, covered, not band)
        if not (self.top.is_close or moment):
            pointer_marks.draw(frame, places, self.corners)
        previews = [hand.preview_place(frame, self._hand), self.top.foe_preview_place(frame), self.buttons.legend]
        self._lessons.draw_under(
            frame, places, self.buttons.area, [*filter(None, previews)], veiled=bool(moment and moment.gloom)
        )
        if moment:
            moment.paint(canvas)
        elif question and not beat and isinstance(now.view.step, IncomingCurse):
            canvas.veil(FRect(0, 0, layout.screen.width, layout.hand.y - 12), 0.7)
            canvas.blit(moments.held_face(canvas, now.view.card(now.view.step.card)), layout.stage.center)
        canvas.shake(canvas.rect, self._flourishes.tremor)
        awaited = question.awaited if question else (in_charge(now),)
        news, may_lag = frame.instant, self._app.flowing and not covered
        self._late_seats.draw(frame, news, partial(self._draw_seats, frame, prompting, awaited), may_lag)
        self._late_corner.draw(frame, news, partial(self._draw_corner, frame, prompting), may_lag)
        self._late_banner.draw(frame, news, partial(self._draw_banner, frame, prompting, awaited), may_lag)
        self.buttons.draw(frame, prompting)
        self.hurry_hint.draw(frame, self.buttons.area)
        if band:
            self.band.draw(frame._replace(now=director.staged), places, band, prompting.device_of)
        self._lessons.draw_over(frame, places)
        lane = between_the_totals(Arena(layout.stage).bar) if self.top.is_close else layout.stage
        self.bubbles.draw(
            canvas, layout, now, self._calm, lane if self.top.is_close or self._lessons.has_a_tip else None
        )
        self._floaters.draw(canvas, layout)
        self._flourishes.draw(canvas, places)
        if not covered:
            self._hand.draw_carried(frame, places)
            hand.draw_focused(frame, self._hand)
            self.top.draw_focused_foe(frame)
            self.hover.draw(frame, places, self.zoom)
        self._open_to_all = [layout.seats, layout.corner, *([] if question else [layout.hand, self.buttons.area])]

    def _spare_words(self, prompting: Prompting, band: Band | None) -> int:
        now = self._director.staged
        if band:
            return spared_by_a_band(now, band, self.top.crowded)
        warning = "" if now.view.cooperative else self._stage.warning(now)
        return spared_by_a_fighter(
            now, prompting, self._hand.tags(self._director.now), warning, self.layout.corner_is_slim
        )

    def _draw_seats(self, frame: Frame, prompting: Prompting, awaited: tuple[int, ...]) -> None:
        lit = self._guide.chapter.counters if self._guide.chapter else ()
        self._seats.draw(frame, awaited, prompting.presses.seat, lit)

    def _draw_banner(self, frame: Frame, prompting: Prompting, awaited: tuple[int, ...]) -> None:
        if not ((band := self.shown_band) and self.band.has_a_note(band)):  # It would be half covered.
            self.banner.draw(frame, prompting, awaited, self._director.clock_waits, self.top.fight.in_view)

    def _draw_corner(self, frame: Frame, prompting: Prompting) -> None:
        """Draw the plates' tabs and the corner, and say if the game is a replay or a show for passers-by."""
        record, layout = self._director.sitting.seating.record_status, frame.layout
        if not self._director.unveiled:  # The warning lies there.
            tabs.draw(frame, self.corners, prompting.device_of, prompting.presses.corner)
        if frame.now.view.cooperative:
            self._stage.draw_corner(frame, prompting.presses.stage)
        else:
            self._race.draw(frame, "" if frame.now.view.winners else self._stage.warning(frame.now))
        corner = layout.side.right, layout.side.bottom - 24
        if self._mode.attracting:
            widgets.pill(frame.canvas, _("Press any button"), corner, GOLD, anchor="midright")
        elif record:
            words = _("Round {n} of {last}").format(n=frame.now.view.round, last=record.recorded.round)
            above = layout.side.right, self.buttons.area.y - 36
            widgets.pill(frame.canvas, words, above, GOLD, icon="icons/play", anchor="midright")

    def draw_notices(self, canvas: Canvas) -> None:
        """Draw the corners, the message and the notices, which lie over any dialog."""
        lens, at = canvas.zoomed(self.zoom), (self.layout.stage.centerx, self.layout.stage.y + 16)
        self.corner_view.draw(lens, self.layout, self._director.now, self.corners, brief=self.dialogs.top is not None)
        if message := self.messages.words:
            banner = self.layout.banner
            if self.layout.has_a_band:  # The band's notes lie where the banner does.
                banner = banner.move_to(y=self.layout.stage.y + _UNDER_THE_ODDS)
            messages.draw(lens, banner.move_to(y=24) if self.dialogs.top else banner, message)
        elif (record := self._director.sitting.seating.record_status) and self._director.caught_up and record.stopped:
            words = _("The replay stops here: the rules have changed since this game was played.")
            widgets.notice(lens, words if record.diverged else _("The saved game ends here."), at, CREAM)
        elif failure := self._director.sitting.autosave.failure:
            widgets.notice(lens, _("Not saved: {cause}").format(cause=cause_text(failure)), at, BAD)
