"""What a press means from someone who does not have the screen. It never moves another's cursor."""

from game.rules.core.data import Seat
from game.text.language import _
from game.ui.input.focus import Focus
from game.ui.input.intents import Intent, Verb
from game.ui.input.owners import Owners
from game.ui.play.input.commands import Commands
from game.ui.play.input.navigation import LEAFING
from game.ui.play.overlays.controls import Controls
from game.ui.play.overlays.sheets.private_look import PrivateLook
from game.ui.play.overlays.table_view import TableView
from game.ui.play.playback.director import Director
from game.ui.widgets import hints


class Bystanders:
    def __init__(
        self,
        commands: Commands,
        controls: Controls,
        owners: Owners,
        focus: Focus,
        table: TableView,
        director: Director,
    ) -> None:
        self._commands = commands
        self._controls = controls
        self._owners = owners
        self._focus = focus
        self._table = table
        self._director = director
        self._sitting = director.sitting
        self._look: PrivateLook | None = None

    @property
    def look(self) -> PrivateLook | None:
        """The look that someone is having at their own hidden hand."""
        return self._look if self._look and self._look.is_open else None

    def handle(self, intent: Intent) -> bool:
        """Handle a bystander's press. Returns whether it was a click that pressed something."""
        now, own = self._director.now, self._owners.seats(intent.device)
        asked = any(seat in self._sitting.people_asked for seat in own)
        if intent.verb is Verb.CONFIRM and intent.vector is not None:
            if not self._table.dialogs.top and self._table.is_open_to_all(intent.vector):
                return self._focus.handle(intent)
            self._commands.not_yours(now.seat, next_in_line=asked)
        elif own and intent.verb in (*LEAFING, Verb.SHEET):
            self.leaf(own[0], LEAFING.get(intent.verb, 1))
        elif own and intent.verb is Verb.BACK:
            self._table.peeks.close(own[0])
        elif own and intent.verb is Verb.ACTIONS and not asked:
            self.butt_in(own[0])
        elif intent.verb is Verb.CONFIRM:
            may_butt_in = own and not asked and not now.view.battle and self._sitting.seating.improvised
            key = hints.key_name(intent.device, Verb.ACTIONS) if may_butt_in else ""
            self._commands.not_yours(now.seat, next_in_line=asked, butt_in=key)
        return False

    def leaf(self, seat: Seat, by: int) -> None:
        if not self._sitting.secretive:
            self._table.peeks.leaf(seat, by)
        elif self._screen_is_taken:
            self._commands.not_yours(self._director.now.seat, next_in_line=True)
        else:
            self._look = PrivateLook(self._controls, seat)

    def during_a_look(self, look: PrivateLook, intent: Intent) -> None:
        """Handle a press during a private look. Only its owner can show the hand; anyone may close it for them."""
        if self._commands.may_act_for(look.seat) or intent.verb is Verb.BACK:
            showed = look.shows_cards
            self._table.dialogs.handle(intent)
            if showed and not look.is_open:
                self._commands.all_may_look()
        elif intent.verb is Verb.CONFIRM:
            self._commands.not_yours(look.seat)

    def butt_in(self, seat: Seat) -> None:
        now = self._director.now
        self._sitting.ask_to_interrupt(seat)
        if seat in self._sitting.interrupts and seat != now.view.active:
            self._table.messages.say(_("{hero} butts in at the next gap.").format(hero=now.names.hero(seat)))

    @property
    def _screen_is_taken(self) -> bool:
        return self._table.dialogs.top is not None or self._director.unveiled
