"""What a press means from someone who does not have the screen. It never moves another's cursor."""

from game.rules.core.actions import Accept, Counter, Join, Pass
from game.rules.core.data import Seat
from game.rules.fight.help import Bids
from game.rules.fight.stand import Stand
from game.table.questions import at_once
from game.text.language import _
from game.ui.input.focus import Focus
from game.ui.input.intents import Intent, Verb
from game.ui.input.owners import Owners
from game.ui.play.input.commands import Commands
from game.ui.play.input.navigation import LEAFING
from game.ui.play.input.prompt import Prompt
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
        prompt: Prompt,
        owners: Owners,
        focus: Focus,
        table: TableView,
        director: Director,
    ) -> None:
        self._commands = commands
        self._controls = controls
        self._prompt = prompt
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
        now, own, asked = self._director.now, self._owners.seats(intent.device), bool(self._asked(intent))
        if intent.verb is Verb.CONFIRM and intent.vector is not None:
            return self._click(intent, asked)
        if self.answers(intent):
            return False
        if own and intent.verb in (*LEAFING, Verb.SHEET):
            self.leaf(own[0], LEAFING.get(intent.verb, 1))
        elif own and intent.verb is Verb.BACK:
            self._table.peeks.close(own[0])
        elif own and (
            (intent.verb is Verb.ACTIONS and not asked) or (intent.verb is Verb.CONFIRM and self._allies_stand)
        ):
            self.butt_in(own[0])
        elif intent.verb is Verb.CONFIRM:
            may_butt_in = own and not asked and not now.view.battle and self._sitting.seating.improvised
            key = hints.key_name(intent.device, Verb.ACTIONS) if may_butt_in else ""
            self._commands.not_yours(now.seat, next_in_line=asked, butt_in=key)
        return False

    def answers(self, intent: Intent) -> bool:
        """Take the press as an answer, if its hero is being asked too. Returns whether it was taken."""
        sitting, asked = self._sitting, self._asked(intent)
        if not asked or (intent.verb is Verb.CONFIRM and intent.vector is not None):
            return False
        if intent.verb is Verb.BACK and sitting.game.why_not(asked[0], Pass()) is None:
            self._commands.decline()
        elif intent.verb not in (Verb.CONFIRM, Verb.ACTIONS) or not at_once.is_open(sitting):
            return False
        elif intent.verb is Verb.CONFIRM and len(asked) == 1 and not sitting.last_chance:
            self._say_yes(asked[0])
        elif self._screen_is_taken:
            return False
        elif len(asked) > 1:  # The buttons ask whose it is.
            self._director.bring_forward(asked[0])
        elif isinstance(sitting.game.step, Bids):
            self.name_a_price(asked[0])
        else:
            self._say_yes(asked[0])
        return True

    def name_a_price(self, seat: Seat) -> None:
        self._director.bring_forward(seat)
        self._prompt.update()
        for option in self._prompt.options:
            if option.key is Counter:
                option.press()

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
        view, names, say = self._director.now.view, self._director.now.names, self._table.messages.say
        if self._allies_stand and view.tally().odds == 1:
            say(_("This fight is as good as won: keep your cards."))
            return
        self._sitting.ask_to_interrupt(seat)
        if seat in self._sitting.interrupts and seat != view.active:
            words = _("{hero} butts in at the next gap.")
            if self._allies_stand:
                words = _("{hero} can play cards as soon as {fighter} is ready, before any dice fall.")
            say(words.format(hero=names.hero(seat), fighter=names.hero(view.active)))

    @property
    def _allies_stand(self) -> bool:
        view = self._director.now.view
        return view.cooperative and isinstance(view.step, Stand)

    @property
    def _screen_is_taken(self) -> bool:
        return self._table.dialogs.top is not None or self._director.unveiled

    def _asked(self, intent: Intent) -> list[Seat]:
        return [seat for seat in self._owners.seats(intent.device) if seat in self._sitting.people_asked]

    def _say_yes(self, seat: Seat) -> None:
        step = self._sitting.game.step
        if self._sitting.last_chance:
            self._commands.claim(seat)
        else:
            self._commands.act(Accept(step.offer) if isinstance(step, Bids) else Join(), seat)

    def _click(self, intent: Intent, asked: bool) -> bool:
        assert intent.vector is not None
        spot = self._focus.under(intent.vector)
        theirs = asked and at_once.is_open(self._sitting) and spot is not None and spot.group == "buttons"
        if self._table.dialogs.top or not (theirs or self._table.is_open_to_all(intent.vector)):
            self._commands.not_yours(self._director.now.seat, next_in_line=asked)
            return False
        return self._focus.handle(intent)  # Each button checks whom it acts for.
