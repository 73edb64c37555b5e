"""Draws the game scene, back to front."""

from collections.abc import Callable, Hashable
from typing import NamedTuple

from pygame import FRect, Vector2

from game.rules import events as ev
from game.rules.data import CardId, Position, Seat
from game.rules.quest import events as quest
from game.table.sitting import Sitting
from game.text.language import _
from game.ui import hints, widgets
from game.ui.input.focus import Focus, Spot
from game.ui.input.intents import Kind, Verb
from game.ui.paint.canvas import LAYOUT, Canvas, paragraph_height
from game.ui.paint.rooms import draw_backdrop
from game.ui.paint.theme import BAD, CREAM, GOLD, INK, NAME, RAISED, SUNKEN
from game.ui.play import fight, hand, moments, notices, peril
from game.ui.play.director import Director
from game.ui.play.dungeon import DungeonView, focused_room
from game.ui.play.layout import Layout
from game.ui.play.playback import HURRY, Beat, Playback
from game.ui.play.seats import Seats
from game.ui.play.situation import Situation
from game.ui.widgets import BUTTON_PITCH, Option

_MESSAGE_SECONDS = 3.5


class Presses(NamedTuple):
    room: Callable[[Position], None]
    card: Callable[[CardId], None]
    seat: Callable[[Seat], None]
    threats: Callable[[], None]
    menu: Callable[[], None]


class TableView:
    def __init__(self, focus: Focus, presses: Presses) -> None:
        self.layout = Layout.of(FRect((0, 0), LAYOUT))
        self.dungeon = DungeonView()
        self._fight = fight.FightView()
        self._seats = Seats()
        self._hand = hand.Hand()
        self._focus = focus
        self._presses = presses
        self._caption = ""
        self._message, self._message_left = "", 0.0
        self._open_to_all: list[FRect] = []

    def say(self, words: str) -> None:
        self._message, self._message_left = words, _MESSAGE_SECONDS

    def note(self, beat: Beat) -> None:
        self._seats.note(beat)
        match beat.event:
            case ev.TurnBegan():
                self._caption = _("Round {n}").format(n=beat.after.view.round)
            case ev.FightBegan(boss=False):
                self._caption = _("A fight in the {room}!").format(
                    room=beat.after.names.room(beat.after.view.heroes[beat.event.seat].at)
                )
            case ev.DiceRolled():
                self._caption = _("The dice are rolled.")
            case quest.MonsterDieRolled():
                self._caption = _("They follow the arrows of the colour rolled.")
            case _:
                self._caption = beat.caption or self._caption

    def is_open_to_all(self, at: Vector2) -> bool:
        """Whether a click there only looks at something, and so needs no decision of one's own."""
        return any(rect.collidepoint(at) for rect in self._open_to_all)

    def first_card(self, now: Situation) -> Hashable:
        return next(map(hand.card_key, self._hand.held(now)), None)

    def update(self, seconds: float, now: Situation, playback: Playback) -> None:
        self._message_left -= seconds
        self._seats.update(seconds)
        seconds *= HURRY if playback.hurried else 1
        self.dungeon.update(seconds, now, playback.beat)
        self._fight.update(seconds, now, playback.beat)

    def draw(
        self, canvas: Canvas, director: Director, options: list[Option], kind: Kind, clock: float, covered: bool
    ) -> None:
        layout = self.layout = Layout.of(canvas.rect, director.now.view.cooperative)
        now, beat, focus = director.now, director.playback.beat, self._focus
        focus.spots, self.dungeon.camera.stage = [], layout.stage
        buttons_top = layout.side.bottom - len(options) * BUTTON_PITCH
        tip, tip_colour = _tip(focus, options)
        tip_height = paragraph_height(tip, layout.side.width - 32) + 24 if tip else 0
        tip_area = FRect(layout.side.x, buttons_top - 12 - tip_height, layout.side.width, tip_height)
        draw_backdrop(canvas)
        with canvas.within(layout.table):
            if self._fight.shown:
                self._draw_fight(canvas, director, tip_area.y, clock)
            else:
                self._draw_dungeon(canvas, now, beat, tip_area.y, clock)
            self._hand.draw(canvas, focus, layout.hand, now, self._presses.card)
            widgets.button_column(canvas, focus, (layout.side.x, buttons_top), layout.side.width, options)
            if tip:
                canvas.panel(tip_area, SUNKEN, edge=RAISED, width=3)
                canvas.paragraph(tip, (tip_area.x + 16, tip_area.y + 12), tip_area.width - 32, tip_colour)
            if beat:
                moments.draw(canvas, layout, beat)
        notices.draw_banner(canvas, layout.banner, now, beat, self._caption)
        focus.cover(layout.banner)
        if layout.peril:
            peril.draw(canvas, focus, layout.peril, now, beat, self._presses.threats)
        awaited = (now.view.active,) if beat else now.view.waiting
        self._seats.draw(canvas, focus, layout, now, beat, awaited, self._presses.seat)
        self._seats.draw_floaters(canvas, layout)
        if not covered:
            hand.draw_focused(canvas, focus, layout.hand, now)
        menu = self._draw_hints(canvas, director, kind)
        watching = (
            []
            if now.deciding
            else [layout.hand, FRect(layout.side.x, buttons_top, layout.side.width, layout.side.bottom)]
        )
        self._open_to_all = [layout.seats, layout.peril, menu, *watching]

    def _draw_dungeon(self, canvas: Canvas, now: Situation, beat: Beat | None, floor: float, clock: float) -> None:
        cursor = focused_room(self._focus)
        self.dungeon.draw(canvas, now, beat, cursor, clock)
        self.dungeon.add_spots(canvas, self._focus, self.layout, now, self._presses.room)
        described = cursor or now.survey.position(now.seat if now.deciding else now.view.active)
        self._focus.cover(notices.draw_room(canvas, self.layout.side, now, described, floor - 8))

    def _draw_fight(self, canvas: Canvas, director: Director, floor: float, clock: float) -> None:
        now, beat, shown, layout = director.now, director.playback.beat, self._fight.shown, self.layout
        assert shown is not None and shown.view.battle is not None
        self.dungeon.draw(canvas, now, beat, None, clock)
        self._fight.draw(canvas, layout, now, beat, clock)
        card = fight.draw_monster_card(canvas, layout.side, shown, clock, floor)
        if card and (at := shown.view.battle.at):
            self._focus.add(Spot("monsters", card, lambda: self._presses.room(at), "monsters", _("Look")))
        if now.deciding and (seconds := director.sitting.countdown) is not None:
            fight.draw_countdown(canvas, (layout.stage.centerx, layout.stage.centery - 280), seconds)

    def _draw_hints(self, canvas: Canvas, director: Director, kind: Kind) -> FRect:
        now, spot, sitting = director.now, self._focus.current, director.sitting
        if now.deciding:
            declining = sitting.last_chance and sitting.claimed_by is None
            shown = [
                (Verb.STEP, _("Choose")),
                (Verb.CONFIRM, spot.verb if spot else ""),
                (Verb.BACK, _("Pass") if declining else ""),
                (Verb.PAN, "" if self._fight.shown else _("Look around")),
                (Verb.ACTIONS, _("Actions")),
                (Verb.NEXT_CARD, _("Cards")),
            ]
        else:
            shown = [(Verb.CONFIRM, _("Hurry")), (Verb.ACTIONS, _("Butt in") if sitting.people else "")]
        hints.draw(canvas, kind, [*shown, (Verb.SHEET, _("Hero"))])
        bar = hints.area(canvas)
        self._focus.cover(bar)
        canvas.text(_("Round {n}").format(n=now.view.round), (bar.x + 36, bar.y + 32), GOLD, NAME)
        menu = FRect(bar.right - 232, bar.y + 10, 200, 46)
        focused = self._focus.add(Spot("menu", menu, self._presses.menu, None, _("Menu")))
        canvas.panel(menu, GOLD if focused else RAISED, 12)
        canvas.text(hints.with_key(kind, Verb.MENU, _("Menu")), menu.center, INK if focused else CREAM, anchor="center")
        return menu

    def draw_message(self, canvas: Canvas, sitting: Sitting) -> None:
        at = (self.layout.stage.centerx, self.layout.stage.y + 16)
        if self._message_left > 0:
            widgets.notice(canvas, self._message, at, CREAM)
        elif sitting.save_failure:
            words = _("Not saved: {cause}").format(cause=sitting.save_failure.strerror)
            widgets.notice(canvas, words, at, BAD)


def _tip(focus: Focus, options: list[Option]) -> tuple[str, str]:
    """Why the button in focus is refused, or else what it does, and in which colour."""
    for option in options:
        if focus.key == (option.key or option.label):
            return (option.refused, BAD) if option.refused else (option.tip, CREAM)
    return "", CREAM
