"""What a press means from someone who does not have the screen. It never moves another's cursor."""

from dataclasses import dataclass

from game.rules.core.data import Seat
from game.text.language import _
from game.ui.input.focus import Focus
from game.ui.input.intents import Intent, Verb
from game.ui.input.owners import Owners
from game.ui.play.input.commands import Commands
from game.ui.play.input.corner_input import CornerInput
from game.ui.play.input.looking import PrivateLooks
from game.ui.play.input.navigation import LEAFING
from game.ui.play.overlays.table_view import TableView
from game.ui.play.playback.director import Director
from game.ui.widgets import hints


@dataclass
class Bystanders:
    commands: Commands
    corners: CornerInput
    looks: PrivateLooks
    owners: Owners
    focus: Focus
    table: TableView
    director: Director

    def handle(self, intent: Intent) -> bool:
        """Handle a bystander's press. Returns whether it was a click that pressed something."""
        now, own = self.director.now, self.owners.seats(intent.device)
        asked = any(seat in self.director.sitting.people_asked for seat in own)
        if intent.verb is Verb.CONFIRM and intent.vector is not None:
            if not self.table.dialogs.top and self.table.is_open_to_all(intent.vector):
                return self.focus.handle(intent)
            self.commands.not_yours(now.seat, next_in_line=asked)
        elif own and intent.verb in LEAFING:
            self.leaf(own[0])
        elif own and intent.verb is Verb.SHEET:
            return self.corners.open(own[0]) or self.leaf(own[0])
        elif own and intent.verb is Verb.ACTIONS and not asked:
            self.butt_in(own[0])
        elif intent.verb is Verb.CONFIRM:
            may_butt_in = own and not asked and not now.view.battle and self.director.sitting.seating.improvised
            key = hints.key_name(intent.device, Verb.ACTIONS) if may_butt_in else ""
            self.commands.not_yours(now.seat, next_in_line=asked, butt_in=key)
        return False

    def leaf(self, seat: Seat) -> bool:
        """Go straight to a hero's cards: in their corner or, if the hand is hidden, in private."""
        if self.director.sitting.secretive:
            self.looks.begin(seat)
            return False
        return self.corners.open(seat, on_the_cards=True)

    def butt_in(self, seat: Seat) -> None:
        now = self.director.now
        self.director.sitting.ask_to_interrupt(seat)
        if seat in self.director.sitting.interrupts and seat != now.view.active:
            self.table.messages.say(_("{hero} butts in at the next gap.").format(hero=now.names.hero(seat)))
