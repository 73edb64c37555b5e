"""Draws the game scene, back to front."""

from collections.abc import Hashable

from pygame import FRect, Vector2

from game.rules.cardplay.playing import IncomingCurse
from game.text.language import _
from game.ui import widgets
from game.ui.app import App
from game.ui.input.focus import Focus
from game.ui.paint import cards
from game.ui.paint.canvas import LAYOUT, Canvas
from game.ui.paint.layer import Layer
from game.ui.paint.theme import BAD, CREAM, text_zoom
from game.ui.play.overlays.hud import bar, button_note, hand, messages
from game.ui.play.overlays.hud.banner import Banner, in_charge
from game.ui.play.overlays.hud.bubbles import Bubbles
from game.ui.play.overlays.hud.feed import Feed
from game.ui.play.overlays.hud.peeks import Peeks
from game.ui.play.overlays.hud.seats import Seats
from game.ui.play.overlays.prompting import Prompting
from game.ui.play.overlays.tabletop import Surroundings, Tabletop
from game.ui.play.overlays.teaching import props
from game.ui.play.overlays.teaching.teacher import Teacher
from game.ui.play.playback.beats import HURRY, Beat
from game.ui.play.playback.director import Director
from game.ui.play.presentation_mode import PresentationMode
from game.ui.play.world import moments
from game.ui.play.world.flourishes import Flourishes
from game.ui.play.world.frame import Frame
from game.ui.play.world.layout import Layout
from game.ui.play.world.places import Places
from game.ui.play.world.stage import Stage
from game.ui.widgets import BUTTON_PITCH
from game.ui.widgets.dialog import Dialogs


class TableView:
    def __init__(
        self, app: App, director: Director, stage: Stage, focus: Focus, teacher: Teacher, mode: PresentationMode
    ) -> None:
        self.layout = Layout.of(FRect((0, 0), LAYOUT))
        self.dialogs = Dialogs()
        self.messages = messages.Messages()
        self.feed = Feed()
        self.peeks = Peeks()
        self.bubbles = Bubbles(director.sitting)
        self._app = app
        self._director = director
        self._stage = stage
        self._focus = focus
        self._narrator = teacher.narrator
        self._guide = teacher.guide
        self._mode = mode
        self._top = Tabletop(director, stage, focus, teacher.guide, self.dialogs)
        self._fight = self._top.fight
        self._bar = Layer()
        self._flourishes = Flourishes()
        self._seats = Seats()
        self._banner = Banner(director.sitting)
        self._open_to_all: list[FRect] = []

    @property
    def clock(self) -> float:
        """The time for what bobs and pulses. With reduced motion it stands still."""
        return 0 if self._calm else self._app.clock

    @property
    def _calm(self) -> bool:
        return self._app.settings.reduced_motion

    @property
    def _zoom(self) -> float:
        return text_zoom(self._app.settings.larger_text)

    def began(self, beat: Beat) -> None:
        if not self._calm:
            self._flourishes.began(beat, self._stage.flourish_at_start(beat))
        self._fight.note(beat)
        self._banner.began(beat)

    def revealed(self, beat: Beat) -> None:
        self._seats.note(beat)
        self.feed.note(beat)
        self.bubbles.note(beat)
        if not self._calm:
            self._flourishes.revealed(beat, self._stage.flourish_at_result(beat), self._stage.jolt(beat.event))
        self._banner.revealed(beat)

    def is_open_to_all(self, at: Vector2) -> bool:
        """Whether a click there only looks at something, and so needs no decision of one's own."""
        spot = self._focus.under(at)
        steers = spot is not None and spot.group is None and spot.press is not None
        return steers or any(rect.collidepoint(at) for rect in self._open_to_all)

    def first_card(self) -> Hashable:
        return self._top.first_card()

    def update_in_real_time(self, seconds: float) -> None:
        """Advance what people steer and read, which does not follow the show's speed."""
        self.messages.update(seconds)
        self._top.tick(seconds)
        self.peeks.update(seconds)
        self.bubbles.update(seconds, self._director.now)
        self._stage.steer(seconds * (HURRY if self._director.playback.hurried else 1), self._director.now, self._calm)

    def update(self, seconds: float) -> None:
        now, playback = self._director.now, self._director.playback
        self._seats.update(seconds)
        seconds *= HURRY if playback.hurried else 1
        self._stage.update(seconds, now, playback.beat)
        self._fight.update(seconds, now, playback.beat)
        self._flourishes.update(seconds)

    def draw(self, canvas: Canvas, prompting: Prompting) -> None:
        director, focus, covered = self._director, self._focus, self.dialogs.top is not None
        question, options, presses = prompting.question, prompting.buttons, prompting.presses
        now, beat = director.now, director.playback.beat
        layout = self.layout = Layout.of(canvas.rect, now.view.cooperative)
        frame = Frame(canvas, layout, focus, now, beat, self.clock, self._zoom)
        places = Places(layout, self._stage, self._fight)
        buttons = FRect(layout.side.x, 0, layout.side.width, len(options) * BUTTON_PITCH)
        buttons.bottom = layout.side.bottom
        captioned = self._narrator.lesson is not None and not director.sitting.people
        floor = buttons.y - 12 - button_note.height(frame, options)
        moment = (moments.of(places, beat) or self._stage.moment(places, beat)) if beat else None
        gloom = moment.gloom if moment else 0
        self._top.draw(frame, places, Surroundings(floor, covered, not captioned, gloom, presses))
        awaited, record = question.awaited if question else (in_charge(now),), director.sitting.seating.record_status
        verb = _("Take over") * (self._mode.presented and not record)
        lit = self._guide.chapter.counters if self._guide.chapter else ()
        self._seats.draw(canvas, focus, layout, now, beat, awaited, presses.seat, verb, lit)
        if moment:
            moment.paint(canvas)
        elif question and not beat and isinstance(now.view.step, IncomingCurse):
            canvas.veil(FRect(layout.table.topleft, (layout.table.width, layout.hand.y - 12)), 0.7)
            canvas.blit(cards.face(now.view.card(now.view.step.card), canvas.scale), layout.stage.center)
        canvas.shake(layout.table, self._flourishes.tremor)
        widgets.button_column(canvas, focus, buttons.topleft, buttons.width, options, wraps=True)
        button_note.draw(frame, options, floor)
        self._banner.draw(frame, prompting, awaited)
        focus.cover(layout.banner)
        self._stage.draw_strip(frame, presses.stage)
        self._draw_lesson_and_feed(canvas, captioned, floor)
        self.bubbles.draw(canvas, layout, self._calm)
        self._seats.draw_floaters(canvas, layout)
        self._flourishes.draw(canvas, places)
        if not covered:
            hand.draw_focused(canvas, focus, layout, now, self._zoom)
        bar.draw(frame, prompting, record, self._mode.attracting, self._bar)
        self._open_to_all = [layout.seats, layout.peril, *([] if question else [layout.hand, buttons])]

    def _draw_lesson_and_feed(self, canvas: Canvas, captioned: bool, floor: float) -> None:
        """Draw the lesson and the feed in what the two columns leave free. With no room, a tip lies on the board."""
        now, layout = self._director.now, self.layout
        left, right = layout.below_seats(len(now.players)), self._free_at_the_side(floor)
        areas = [left, right]
        if not self._fight.shown or self._director.sitting.seating.narrated:
            areas.append(FRect(layout.stage.x, layout.stage.y + 8, 560, layout.stage.height))
        lesson = self._narrator.draw_caption(canvas, layout) if captioned else None
        lesson = lesson or self._narrator.draw_tip(canvas, areas, self._zoom)
        for free in (left, right):
            if lesson and lesson.colliderect(free):
                free.update(free.x, lesson.bottom + 10, free.width, free.bottom - lesson.bottom - 10)
        if captioned and (chapter := self._guide.chapter) and chapter.cards:
            props.draw_cards(canvas, left, now, chapter)
        else:
            self.feed.draw(canvas, left, right, now, self._zoom)

    def _free_at_the_side(self, floor: float) -> FRect:
        """The free area between the buttons and the side column's head. A card read in a fight may take it all."""
        side = self.layout.side
        if self._fight.shown and self._top.card_is_focused:
            return FRect(side.topleft, (side.width, 0))
        heads = [
            spot.rect.bottom
            for spot in self._focus.spots
            if spot.key in (None, "monsters") and spot.rect.x > side.x - 40
        ]
        top = max(heads, default=side.y - 10) + 10
        return FRect(side.x, top, side.width, max(0, floor - 4 - top))

    def draw_notices(self, canvas: Canvas) -> None:
        """Draw the peeks, the message and the notices, which lie over any dialog."""
        self.peeks.draw(canvas, self.layout, self._director.now)
        lens, at = canvas.zoomed(self._zoom), Vector2(self.layout.stage.centerx, self.layout.stage.y + 16) / self._zoom
        if message := self.messages.words:
            messages.draw(canvas, self.layout.banner, message, self._zoom)
        elif (record := self._director.sitting.seating.record_status) and self._director.caught_up and record.stopped:
            words = _("The replay stops here: the rules have changed since this game was played.")
            widgets.notice(lens, words if record.diverged else _("The saved game ends here."), at, CREAM)
        elif failure := self._director.sitting.autosave.failure:
            widgets.notice(lens, _("Not saved: {cause}").format(cause=failure.strerror), at, BAD)
