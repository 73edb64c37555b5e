"""The question on the screen: its buttons, where the cursor starts, and the advice on it."""

from collections.abc import Callable, Hashable
from functools import partial
from random import Random

from msgspec.structs import replace

from game.bots import BOTS, USUAL_BOT
from game.rules.core.actions import Buy, EndTurn, Equip, Fight, Unequip
from game.rules.core.data import Seat
from game.rules.heroes.counters import TOP_LEVEL
from game.rules.quest.actions import Search
from game.rules.quest.adventure.actions import HandOn, PayShrine, TakeLoad
from game.rules.quest.turn import Turn
from game.table.questions import boss_prospects
from game.table.questions.answers import Confirm
from game.table.questions.equipping import BEST_GEAR, SURE_GAIN, has_gear_to_put_on
from game.table.questions.for_an_ally import GOOD_TURN
from game.table.questions.question import Question, ask
from game.text.language import N_, _
from game.text.teaching.advice import advice_text
from game.ui.input.focus import Focus
from game.ui.paint.canvas import Canvas
from game.ui.play.input import buttons, cursor, pointing
from game.ui.play.input.answering import Answering
from game.ui.play.input.commands import Commands
from game.ui.play.overlays.hud.buttons import UNDO
from game.ui.play.overlays.hud.hand import COVER
from game.ui.play.overlays.table_view import TableView
from game.ui.play.playback.director import Director
from game.ui.play.playback.soundtrack import Soundtrack
from game.ui.play.world.frame import focused_room
from game.ui.play.world.stage import Stage
from game.ui.widgets import Option
from game.ui.widgets.dialog import Dialog

_BEFORE_A_ROOM: dict[Hashable, str] = {
    BEST_GEAR: N_("Get equipped, or pick a room"),
    COVER: N_("Look at your loot, or pick a room"),
    SURE_GAIN: N_("Play a card, or pick a room"),
    Buy: N_("Buy a level, or pick a room"),
    GOOD_TURN: N_("Lend a hand, or pick a room"),
    Search(): N_("Search here, or pick a room"),
}
"""What a turn's banner says when the cursor does not start on the board."""
_FOR_AN_ERRAND: dict[type, str] = {
    TakeLoad: N_("Bring this one to the Entrance?"),
    HandOn: N_("Hand it on to an ally?"),
    PayShrine: N_("Pay the shrine?"),
}


class Prompt:
    def __init__(
        self,
        commands: Commands,
        answering: Answering,
        focus: Focus,
        table: TableView,
        stage: Stage,
        director: Director,
        soundtrack: Soundtrack,
        show_a_card: Callable[[Seat], None],
    ) -> None:
        self.question: Question | None = None
        """The question on the screen, if a person is being asked."""
        self.options: list[Option] = []
        self.shown = False
        """Whether the question has been drawn. Until then no press answers it, and no clock runs."""
        self._commands = commands
        self._answering = answering
        self._focus = focus
        self._table = table
        self._stage = stage
        self._director = director
        self._sitting = director.sitting
        self._soundtrack = soundtrack
        self._show_a_card = show_a_card
        self._made_for: Hashable = None
        self._unveiled = False
        self._asked: tuple[object, ...] = (None,)
        """The number of the question last put, and to whom and how."""
        self._cursor: Hashable = None
        self._started_on: Hashable = None
        self._advice = ""
        self._advised_over: Dialog | None = None
        self._pointed_at: Hashable = None

    @property
    def is_being_read(self) -> bool:
        """Whether someone is looking at a card or a dialog, for which the clock waits."""
        on_a_card = isinstance(key := self._focus.key, tuple) and key[0] == "card"
        peeking = any(seat in self._table.corners.open for seat in self._sitting.people_asked)
        return on_a_card or peeking or self._table.dialogs.top is not None

    def drawn(self) -> None:
        self.shown = self._director.asking

    def update(self) -> None:
        """Take note of a new question, or that the last is over."""
        director, sitting, asking = self._director, self._sitting, self._director.asking
        if self._unveiled and not director.unveiled:
            self._commands.all_may_look()
        self._unveiled = director.unveiled
        if self._table.dialogs.top is not self._advised_over:  # Only the arrow goes on into a dialog.
            self._table.messages.drop(self._advice)
        if self.question and not self._focus.is_lent:
            self._focus.lent = None
        made_for = (director.now, asking, sitting.clock.claimed_by, tuple(sitting.interrupts))
        if made_for != self._made_for:
            self._made_for = made_for
            self._ask(asking)

    def _ask(self, asking: bool) -> None:
        now, focus, was_asking = self._director.now, self._focus, self.question is not None
        if band := self._table.shown_band:
            question: Question | None = Question(now.seat, band.words, (), band.awaited, in_a_band=True)
        else:
            question = ask(self._sitting, now) if asking or not now.deciding else None
        if was_asking:
            self._cursor = focus.key
        on_undo = asking and self._cursor == UNDO and self._commands.has_just_undone
        answers = buttons.column(now, question, on_undo) if question else []
        self.question, self.options = question if asking else None, [*map(self._answering.button, answers)]
        if self.question and self._may_show_a_card(self.question):
            show = partial(self._show_a_card, now.seat)
            self.options.insert(0, Option(buttons.SHOW_A_CARD, _("Show a card"), show, "icons/eyes"))
        goes_on = asking and was_asking and self._asked == self._asking_now() and not band
        if goes_on and self._answering.advised in (None, *now.legal):
            self._put_again()
            return
        self._answering.advised = None
        self._table.messages.drop(self._advice)
        self.shown = self.shown and asking and was_asking
        if self.question:
            self._put(self.question, on_undo)
        elif was_asking:
            focus.key = None

    def _may_show_a_card(self, question: Question) -> bool:
        now = self._director.now
        return self._sitting.secretive and not question.in_a_band and bool(now.view.heroes[now.seat].hand)

    def _asking_now(self) -> tuple[object, ...]:
        now, sitting = self._director.now, self._sitting
        return sitting.questions, now.seat, sitting.clock.claimed_by, now.hand_is_open

    def _put_again(self) -> None:
        """Go on with the same question after another has done something. Cursor, camera and dialogs stay."""
        self._focus.entries["buttons"] = buttons.entry(self._director.now, self.options)
        self._reword()

    def _reword(self) -> None:
        """Keep a turn's banner from asking for a room while the cursor is elsewhere, or none can be picked."""
        now = self._director.now
        if not (self.question and isinstance(now.view.step, Turn)):
            return
        hero, words = now.view.heroes[now.seat], _BEFORE_A_ROOM.get(self._started_on)
        if self._started_on == BEST_GEAR and not has_gear_to_put_on(now):
            words = _BEFORE_A_ROOM[SURE_GAIN]  # It is a race or a class.
        if self._started_on == COVER and now.hand_is_open:
            words = _BEFORE_A_ROOM[SURE_GAIN]
        if not now.destinations:
            words = N_("No room is in reach") if hero.moves and hero.level < TOP_LEVEL else None
        if boss_prospects.of(now, now.seat):  # Whether the party is ready matters more.
            words = None
        words = _FOR_AN_ERRAND.get(type(self._started_on), words)
        self.question = replace(self.question, words=_(words) if words else self.question.words)

    def _put(self, question: Question, on_undo: bool) -> None:
        """Nudge whoever is asked, and give them the cursor, the camera and any dialog that the question needs."""
        now, sitting, focus = self._director.now, self._sitting, self._focus
        asked = self._asking_now()
        if asked[0] != self._asked[0] or not self._director.bands.open:
            self._soundtrack.asked(list(question.awaited))
        # Another's answer, or request to butt in, does not move this person's cursor.
        kept = self._cursor if asked == self._asked or on_undo else None
        start = kept or self.first_focus()
        if self._director.unveiled and self._asked[-1] is False:
            start = cursor.in_an_opened_hand(now, start)
        focus.spots, focus.key, self._pointed_at, self._asked = [], start, None, asked
        if on_undo or not kept:
            self._start_at(focus.key)
        self._started_on = focus.key
        self._reword()
        focus.entries["buttons"] = buttons.entry(now, self.options)
        if line := sitting.seating.line_due(sitting.game):
            self._answering.advised = line.action
        if (place := now.view.heroes[now.seat].at) and (now.view.battle is None or now.destinations):
            self._stage.frame_for_choosing(now, place)
            self._stage.show(focused_room(focus) or place)
        # While there are other things to do it must be asked for, or it would come back after each of them.
        if not (question.in_a_band or self._table.dialogs.top or (now.view.step and now.view.step.interruptible)):
            self._answering.open_question()

    def first_focus(self) -> Hashable:
        return None if self._table.shown_band else cursor.first_focus(self._director, self._stage, self.options)

    def start_again(self) -> None:
        """Put the cursor back where the question began."""
        self._start_at(self.first_focus())

    def _start_at(self, key: Hashable) -> None:
        """While a place can be picked the cursor rests on the board, and a button only borrows Confirm."""
        now = self._director.now
        home = self._stage.home(now) if now.destinations else None
        lends = home is not None and key in (home, *(it.key for it in self.options))
        self._focus.key, self._focus.lent = key, (key, home) if lends else None

    def ask_to_end_turn(self) -> None:
        """Ask whether to end the turn, so that it is always Back and then Confirm."""
        if (now := self._director.now).destinations:
            self._start_at(self._stage.home(now))
        for answer in self.question.answers if self.question else ():
            if answer.key == EndTurn():
                plainly = Confirm(_("End the turn?"), "", answer.label, EndTurn())
                self._answering.carry_out(answer.does if isinstance(answer.does, Confirm) else plainly)

    def roll(self) -> None:
        """Press the button that rolls a fight's dice."""
        for option in self.options:
            if option.key == Fight():
                option.press()

    def hint(self) -> None:
        commands, seat = self._commands, self._director.now.seat
        if self._director.asking and commands.may_act_for(seat):
            commands.in_private(self._advise)

    def _advise(self) -> None:
        self.update()  # Opening a hand makes it a new question.
        now = self._director.now
        sound = [it for it in now.legal if not isinstance(it, Equip | Unequip) or it in now.dressing.steps]
        advised = self._answering.advised or BOTS[USUAL_BOT]().choose(now.view, sound, Random(0))
        self._answering.advised, self._pointed_at = advised, None
        self._advice, self._advised_over = advice_text(now.seat, advised, now.names), self._table.dialogs.top
        self._table.messages.say(self._advice, seconds=7)

    def point(self, canvas: Canvas) -> None:
        """Draw the arrow of the advice. The cursor is put on each step of it as that comes into sight."""
        dialog, advised = self._table.dialogs.top, self._answering.advised
        focus = dialog.focus if dialog else self._focus
        key = advised and pointing.first_step(self._director.now, dialog, focus, advised)
        if key is not None and (focus, key) != self._pointed_at:
            focus.key, self._pointed_at = key, (focus, key)
            if at := focused_room(focus):
                self._stage.show(at)
        pointing.draw_arrow(canvas, focus, key, self._table.clock)
