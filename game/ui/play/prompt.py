"""The question on the screen: its buttons, where the cursor starts, and the advice on it."""

from collections.abc import Hashable
from random import Random

from game.bots import BOTS, USUAL_BOT
from game.rules.actions import EndTurn, Go
from game.rules.data import Position
from game.rules.fight.help import Rallying
from game.text.advice import advice_text
from game.ui.input.focus import Focus
from game.ui.paint.canvas import Canvas
from game.ui.play import buttons, defaults, pointing
from game.ui.play.commands import Commands
from game.ui.play.soundtrack import Soundtrack
from game.ui.play.stage import focused_room
from game.ui.play.table_view import TableView
from game.ui.widgets import Option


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
        self._was_asking = False
        self._pointed_at: Hashable = None

    def update(self) -> None:
        """Take note of a new question, or that the last is over."""
        commands, focus = self._commands, self._focus
        now, sitting, asking = commands.now, commands.sitting, commands.director.asking
        made_for = (now, asking, sitting.claimed_by, tuple(sitting.interrupting))
        if made_for == self._made_for:
            return
        self._made_for = made_for
        self.options = [] if now.deciding and not asking else buttons.options(commands)
        answered, self._was_asking, commands.advised = self._was_asking, asking, None
        if not asking:
            self.shown = False
            focus.key = None if answered else focus.key
            return
        self.shown = self.shown and answered
        rallying = isinstance(now.view.step, Rallying)
        self._soundtrack.asked(sitting.deciders if sitting.last_chance or rallying else [now.seat])
        self._table.peeks.close(now.seat)
        focus.spots, focus.key, self._pointed_at = [], self.first_focus(), None
        focus.entries["buttons"] = defaults.first_button(self.options)
        if sitting.script and (line := sitting.script.due(sitting.game)):
            commands.advised = line.action
        for place, margin in ((now.view.heroes[now.seat].at, 1), (focused_room(focus), 0)):
            if place and (now.view.battle is None or now.destinations):
                commands.stage.show(place, margin)
        if not commands.dialogs.top:
            buttons.open_question(commands, unbidden=True)

    def first_focus(self) -> Hashable:
        return defaults.first_focus(self._commands, self.options)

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
        commands.messages.say(advice_text(now.seat, commands.advised, now.names), seconds=7)

    def point(self, canvas: Canvas) -> None:
        """The cursor is put on each step of the advice as that comes into sight, and is then free again."""
        commands = self._commands
        focus = commands.dialogs.top.focus if commands.dialogs.top else self._focus
        key = commands.advised and pointing.first_step(commands, focus, commands.advised)
        if key is not None and (focus, key) != self._pointed_at:
            focus.key, self._pointed_at = key, (focus, key)
        pointing.draw_arrow(canvas, focus, key, self._table.clock)
