"""The question on the screen: its buttons, where the cursor starts, and the advice on it."""

from collections.abc import Hashable
from random import Random

from game.bots import BOTS, USUAL_BOT
from game.rules.core.actions import EndTurn, Go
from game.rules.core.data import Position
from game.text.teaching.advice import advice_text
from game.ui.input.focus import Focus
from game.ui.input.intents import MOUSE
from game.ui.paint.canvas import Canvas
from game.ui.play.input import buttons, cursor, pointing, together
from game.ui.play.input.commands import Commands
from game.ui.play.overlays.table_view import TableView
from game.ui.play.playback.soundtrack import Soundtrack
from game.ui.play.world.stage import focused_room
from game.ui.widgets import Option
from game.ui.widgets.dialog import Dialog


class Prompt:
    def __init__(self, commands: Commands, focus: Focus, table: TableView, soundtrack: Soundtrack) -> None:
        self.options: list[Option] = []
        self.shown = False
        """Whether it has been drawn. Until then no press answers it, and no clock runs."""
        self._commands = commands
        self._focus = focus
        self._table = table
        self._soundtrack = soundtrack
        self._made_for: Hashable = None
        self._was_asking = self._unveiled = False
        self._asked: tuple[object, ...] = (None,)
        """The number of the question last put, and to whom and how."""
        self._seated: Hashable = None
        self._drawn: int | None = None
        self._cursor: Hashable = None
        self._advice = ""
        self._advised_over: Dialog | None = None
        self._pointed_at: Hashable = None

    @property
    def is_being_read(self) -> bool:
        """Whether someone is looking at a card or a dialog, for which the clock waits."""
        on_a_card = isinstance(key := self._focus.key, tuple) and key[0] == "card"
        peeking = any(seat in self._table.peeks for seat in self._commands.sitting.deciders)
        return on_a_card or peeking or self._commands.dialogs.top is not None

    @property
    def still_stands(self) -> bool:
        """Whether a question that has been drawn is still open, though others' answers to it are being shown."""
        return self._drawn == self._commands.sitting.question

    def drawn(self) -> None:
        self.shown = self._commands.director.asking
        if self.shown:
            self._drawn = self._commands.sitting.question

    def update(self) -> None:
        """Take note of a new question, or that the last is over."""
        commands, focus = self._commands, self._focus
        sitting, asking = commands.sitting, commands.director.asking
        if asking and self._seated != (seated := (sitting.question, len(commands.owners.held))):
            self._seated = seated
            self._favour_the_mouse()
        now = commands.now
        if self._unveiled and not commands.director.unveiled:
            commands.all_may_look()
        self._unveiled = commands.director.unveiled
        if commands.dialogs.top is not self._advised_over:  # Only the arrow goes on into a dialog.
            commands.messages.drop(self._advice)
        made_for = (now, asking, sitting.claimed_by, tuple(sitting.interrupting))
        if made_for == self._made_for:
            return
        self._made_for = made_for
        self.options = [] if now.deciding and not asking else buttons.options(commands)
        answered, self._was_asking, commands.advised = self._was_asking, asking, None
        commands.messages.drop(self._advice)
        if not asking:
            self.shown = False
            self._cursor, focus.key = (focus.key, None) if answered else (self._cursor, focus.key)
            return
        self.shown = self.shown and answered
        asked = sitting.question, now.seat, sitting.claimed_by, now.hand_is_open
        if asked[0] != self._asked[0] or not together.is_open(commands):
            self._soundtrack.asked(together.awaited(commands))
        self._table.peeks.close(now.seat)
        # Another's answer, or request to butt in, does not move this person's cursor.
        cursor = (focus.key if answered else self._cursor) if asked == self._asked else None
        focus.spots, focus.key, self._pointed_at, self._asked = [], cursor or self.first_focus(), None, asked
        focus.entries["buttons"] = cursor.first_button(self.options)
        if sitting.script and (line := sitting.script.due(sitting.game)):
            commands.advised = line.action
        for place, margin in ((now.view.heroes[now.seat].at, 1), (focused_room(focus), 0)):
            if place and (now.view.battle is None or now.destinations):
                commands.stage.show(place, margin)
        if not commands.dialogs.top:
            buttons.open_question(commands, unbidden=True)

    def _favour_the_mouse(self) -> None:
        """Of several who are asked at once, it needs its own cards and buttons on the screen. The others have keys."""
        commands = self._commands
        seats = [seat for seat in commands.owners.seats(MOUSE) if seat in commands.sitting.deciders]
        idle = not (commands.dialogs.top or commands.director.unveiled)
        if seats and commands.now.seat not in seats and together.is_open(commands) and idle:
            commands.director.bring_forward(seats[0])

    def first_focus(self) -> Hashable:
        return cursor.first_focus(self._commands, self.options)

    def press_room(self, at: Position) -> None:
        commands, now = self._commands, self._commands.now
        if at in now.destinations:
            commands.act(Go(at))
        elif at == now.view.heroes[now.seat].at and EndTurn() in now.legal:
            self._focus.key = EndTurn()
        elif sheet := commands.stage.sheet(commands, at):
            commands.dialogs.show(sheet)
        elif now.deciding:
            commands.act(Go(at))  # To be told why not.

    def hint(self) -> None:
        commands = self._commands
        if commands.director.asking and commands.may_act_for(commands.now.seat):
            if commands.sitting.last_chance:
                commands.claim(commands.now.seat)
            commands.in_private(self._advise)

    def _advise(self) -> None:
        self.update()  # Claiming, or opening a hand, makes it a new question.
        commands, now = self._commands, self._commands.now
        commands.advised = commands.advised or BOTS[USUAL_BOT]().choose(now.view, now.legal, Random(0))
        self._pointed_at = None
        self._advice, self._advised_over = advice_text(now.seat, commands.advised, now.names), commands.dialogs.top
        commands.messages.say(self._advice, seconds=7)

    def point(self, canvas: Canvas) -> None:
        """The cursor is put on each step of the advice as that comes into sight, and is then free again."""
        commands = self._commands
        focus = commands.dialogs.top.focus if commands.dialogs.top else self._focus
        key = commands.advised and pointing.first_step(commands, focus, commands.advised)
        if key is not None and (focus, key) != self._pointed_at:
            focus.key, self._pointed_at = key, (focus, key)
        pointing.draw_arrow(canvas, focus, key, self._table.clock)
