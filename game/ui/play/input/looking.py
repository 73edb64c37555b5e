"""With hidden hands: a look at one's own, and showing a card of it to the table (R6)."""

from game.rules.core.data import CardId, Seat
from game.ui.input.intents import Intent, Verb
from game.ui.play.input.commands import Commands
from game.ui.play.input.common_dialogs import CommonDialogs
from game.ui.play.overlays.controls import Controls
from game.ui.play.overlays.sheets.private_look import PrivateLook, ShownToAll
from game.ui.play.overlays.table_view import TableView
from game.ui.play.playback.director import Director


class PrivateLooks:
    def __init__(
        self, commands: Commands, controls: Controls, common: CommonDialogs, table: TableView, director: Director
    ) -> None:
        self._commands = commands
        self._controls = controls
        self._common = common
        self._table = table
        self._director = director
        self._look: PrivateLook | None = None

    @property
    def current(self) -> PrivateLook | None:
        return self._look if self._look and self._look.is_open else None

    def begin(self, seat: Seat) -> None:
        """Give a person the screen for a look, unless another has it."""
        director = self._director
        if self._table.dialogs.top or (director.unveiled and seat != director.now.seat):
            self._commands.not_yours(director.now.seat, next_in_line=True)
            return
        self._table.corners.open.pop(seat, None)
        self._look = PrivateLook(self._controls, seat, self._show, warned=director.unveiled)

    def handle(self, look: PrivateLook, intent: Intent) -> None:
        """Handle a press during a look. Only its owner can show the hand; anyone may close it for them."""
        if self._commands.may_act_for(look.seat) or intent.verb is Verb.BACK:
            showed = look.shows_cards
            self._table.dialogs.handle(intent)
            if showed and not (look.is_open or self._director.unveiled):
                self._commands.all_may_look()
        elif intent.verb is Verb.CONFIRM:
            self._commands.not_yours(look.seat)

    def _show(self, seat: Seat, card: CardId) -> None:
        self._table.dialogs.close_all()
        if self._director.unveiled:
            self._director.unveil(False)
        self._common.show(ShownToAll(self._controls, seat, card))
