"""What a press on the table does for whoever has the screen."""

from game.rules.core.actions import EndTurn, Go
from game.rules.core.data import Position, Seat
from game.table.questions.question import declining
from game.ui.input.focus import Focus
from game.ui.input.intents import Intent, Kind, Verb
from game.ui.play.input import cursor
from game.ui.play.input.commands import Commands
from game.ui.play.input.common_dialogs import CommonDialogs
from game.ui.play.input.inspecting import Inspecting
from game.ui.play.input.prompt import Prompt
from game.ui.play.overlays.table_view import TableView
from game.ui.play.playback.director import Director
from game.ui.play.world.frame import focused_room
from game.ui.play.world.stage import Stage

LEAFING = {Verb.NEXT_CARD: 1, Verb.PREVIOUS_CARD: -1}


class Navigation:
    def __init__(
        self,
        commands: Commands,
        prompt: Prompt,
        inspecting: Inspecting,
        common: CommonDialogs,
        focus: Focus,
        table: TableView,
        stage: Stage,
        director: Director,
    ) -> None:
        self._commands = commands
        self._prompt = prompt
        self._inspecting = inspecting
        self._common = common
        self._focus = focus
        self._table = table
        self._stage = stage
        self._director = director

    def handle(self, intent: Intent, own_seat: Seat) -> bool:
        """Handle a press, and return whether it was used. `own_seat` is the hero of whoever pressed."""
        focus = self._focus
        match intent.verb:
            case Verb.ACTIONS:
                return self._to_the_buttons()
            case Verb.NEXT_CARD | Verb.PREVIOUS_CARD:
                return focus.cycle("cards", LEAFING[intent.verb])
            case Verb.SHEET:
                self._inspect(own_seat)
            case Verb.HINT:
                self._prompt.hint()
            case Verb.BACK:
                self._back(intent)
            case _:
                used = focus.handle(intent)
                if intent.verb is Verb.STEP and (at := focused_room(focus)):
                    self._stage.show(at)
                return used
        return True

    def _to_the_buttons(self) -> bool:
        """Open the list of buttons, always on the same row. Once it is open, go on to the next."""
        focus, buttons = self._focus, self._table.buttons
        was_open, focus.lent = buttons.opened, None
        buttons.unfold()
        if was_open or not (self._director.asking and self._prompt.options):
            return focus.cycle("buttons")
        focus.key = focus.entries["buttons"]
        return True

    def press_place(self, at: Position) -> None:
        now = self._director.now
        if at in now.destinations:
            self._commands.act(Go(at))
        elif at == now.view.heroes[now.seat].at and EndTurn() in now.legal:
            self._focus.key = EndTurn()
        elif not self._inspecting.place(at) and now.deciding:
            self._commands.act(Go(at))  # To be told why not.

    def _inspect(self, own_seat: Seat) -> None:
        """Look closer at whatever has the focus, and else at the fight or one's own hero."""
        at = focused_room(self._focus)
        match self._focus.key:
            case ("seat", int(seat)):
                self._inspecting.hero(seat)
            case _ if self._table.top.fight.in_view and self._director.now.view.battle:
                self._inspecting.sums()
            case _ if not (at and at != self._director.now.view.heroes[own_seat].at and self._inspecting.place(at)):
                self._inspecting.hero(own_seat)

    def _back(self, intent: Intent) -> None:
        """Return to a fight, fold More, hide a hand, decline, offer to end the turn, return the focus, or pause.

        Back alone never ends a turn.
        """
        director, focus, at = self._director, self._focus, focused_room(self._focus)
        no = declining(director.now) if director.asking else None
        unfolded = self._table.buttons.fold()
        if self._table.top.looking_away:
            self._table.top.toggle_board()
        elif unfolded and director.asking:
            self._prompt.start_again()
        elif (
            director.unveiled
            and not (no and director.sitting.last_chance)
            and self._commands.may_act_for(director.now.seat)
        ):
            director.unveil(False)
        elif no:
            self._commands.act(no)
        elif intent.device.kind is Kind.MOUSE and at is not None and self._inspecting.has_a_sheet(at):
            self._inspecting.place(at)
        elif director.asking and cursor.back_ends_turn(director.now, focus, intent.device):
            self._prompt.ask_to_end_turn()
        elif director.asking and focus.key != self._prompt.first_focus():
            self._prompt.start_again()
        elif intent.device.kind is Kind.KEYBOARD:
            self._common.pause()
