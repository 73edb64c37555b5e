"""Carries out what a person has chosen, if it is theirs to choose, and else says why not."""

from collections.abc import Callable

from game.rules.core.actions import Action, Done, Equip, Pass, Unequip
from game.rules.core.data import Seat
from game.table.players import next_level
from game.text.language import _
from game.text.play.refusals import refusal_text
from game.ui.app import App
from game.ui.input.intents import Device
from game.ui.input.owners import Owners
from game.ui.play.overlays.dialogs.confirmations import look_away
from game.ui.play.overlays.table_view import TableView
from game.ui.play.overlays.teaching.teacher import Teacher
from game.ui.play.playback.director import TURNING_BACK, Director
from game.ui.play.playback.snapshot import Snapshot


class Commands:
    """The commands that a press can give. `act` is where a press becomes an action."""

    def __init__(self, app: App, director: Director, owners: Owners, table: TableView, teacher: Teacher) -> None:
        self._app = app
        self._director = director
        self._sitting = director.sitting
        self._owners = owners
        self._table = table
        self._teacher = teacher
        self._undone_at = -1
        self._sitting.clock.note_shared_device(owners.shared)

    @property
    def now(self) -> Snapshot:
        return self._director.now

    @property
    def has_just_undone(self) -> bool:
        return self._undone_at == self._sitting.questions

    def act(self, action: Action, seat: Seat | None = None) -> bool:
        """Take an action for the person in front, or for another who is asked too. False if it was refused."""
        seat, sitting = self.now.seat if seat is None else seat, self._sitting
        if not self.may_act_for(seat):
            self.not_yours(seat)
        elif refusal := sitting.game.why_not(seat, action):
            self.refuse(refusal_text(refusal, self.now.view.rules))
        elif not sitting.seating.allows(sitting.game, seat, action):
            self.refuse(_("The tour has other plans: follow the arrow, or choose Play on freely in the menu."))
        else:
            question = sitting.questions
            self._table.messages.drop(self._table.messages.words)
            sitting.act(seat, action)
            front_is_still_asked = sitting.questions == question and self.now.seat in sitting.people_asked
            if not (isinstance(action, Equip | Unequip) or front_is_still_asked):
                self._table.dialogs.close_all()
            if isinstance(action, Pass | Done) and self._director.unveiled and seat == self.now.seat:
                self._director.unveil(False)
            self._teacher.guide.acted()
            return True
        return False

    def undo(self) -> None:
        seat = self.now.seat
        if not self.may_act_for(seat):
            self.not_yours(seat)
        elif self._sitting.can_undo(seat):
            self._sitting.undo(seat)
            self._undone_at = self._sitting.questions
            self._table.banner.forget()
            self._table.messages.say(_("Taken back."), seconds=1.2)

    def may_act_for(self, seat: Seat) -> bool:
        """Whether the device last used serves this seat."""
        return seat in self._owners.seats(self._app.device)

    def in_private(self, then: Callable[[], object]) -> None:
        """Do something that shows the front hero's hand. If that is hidden, the others are asked to look away."""

        def unveil() -> None:
            self._table.messages.drop(self._table.messages.words)
            self._director.unveil(True)
            under = self._table.dialogs.top
            then()
            if (top := self._table.dialogs.top) and top is not under:  # One press too many must spend no card.
                top.rest_on_the_way_out()

        if self.now.hand_is_open:
            then()
        else:
            self._table.messages.drop(self._table.messages.words)  # It may say that all may look.
            words = _("It closes when you go back, or do something that all will want to see.")
            self._table.dialogs.show(look_away(self.now.names.hero(self._director.front), words, unveil))

    def all_may_look(self) -> None:
        """Say that the hand is hidden again, with a sound and a rumble for those who looked away."""
        self._director.let_heads_turn()
        self._table.messages.say(_("The hand is hidden: everyone may look."), seconds=TURNING_BACK)
        self._app.speaker.play("join")
        for device in set(self._owners.held.values()):
            self._app.rumble(device, "decision")

    def give(self, seat: Seat, device: Device | None) -> None:
        self._owners.give(seat, device)
        self._app.speaker.play("join")
        self.recast()

    def take_over(self, seat: Seat) -> None:
        """Give a bot's hero to whoever pressed, and say how to undo that."""
        self._table.dialogs.close_all()
        self.give(seat, self._app.device)
        words = _("You play {hero} now. To just watch again, choose that plate.")
        self._table.messages.say(words.format(hero=self.now.names.hero(seat)), seconds=5)

    def hand_back(self, seat: Seat) -> None:
        self._table.dialogs.close_all()
        self.give(seat, None)

    def change_level(self, seat: Seat) -> None:
        if bot := self._sitting.players[seat].bot:
            self._sitting.hand_over(seat, next_level(bot))
            self.recast()

    def improvise(self) -> None:
        self._sitting.seating.improvise()
        self._table.dialogs.close_all()
        self.recast()

    def recast(self) -> None:
        """Take note that who plays, or whether by a script, has changed."""
        self._sitting.clock.note_shared_device(self._owners.shared)
        self._owners.remember(self._app.pads)
        self._teacher.guide.recast()
        self._director.reconsider()

    def hurry(self) -> None:
        if self._teacher.holding:
            self._teacher.hurry()
        else:
            self._director.playback.hurried = True

    def not_yours(self, seat: Seat, next_in_line: bool = False, butt_in: str = "") -> None:
        """Refuse a press, and say whose decision it is. `butt_in` names the key to butt in, if worth telling."""
        words = _("{hero} first, then you.") if next_in_line else _("That is for {hero} to decide.")
        words = _("That is for {hero} to decide. Press {key} to butt in.") if butt_in else words
        self.refuse(words.format(hero=self.now.names.hero(seat), key=butt_in))

    def refuse(self, why: str) -> None:
        self._table.messages.say(why)
        self._app.speaker.play("refuse")
