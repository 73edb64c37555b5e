"""Does what the game scene's buttons, cards and dialogs ask, for whoever may ask it."""

from collections.abc import Callable, Mapping

from game.rules.core.actions import Action, Equip, Unequip
from game.rules.core.data import CardId, Seat
from game.table.sitting import Sitting
from game.text.language import _
from game.text.play.refusals import refusal_text
from game.ui.app import App
from game.ui.input.intents import Device
from game.ui.input.owners import Owners
from game.ui.play.overlays.dialogs.card_menu import use_card
from game.ui.play.overlays.dialogs.confirmations import look_away
from game.ui.play.overlays.hud.feed import Feed
from game.ui.play.overlays.hud.messages import Messages
from game.ui.play.overlays.sheets.hero_sheet import HeroSheet
from game.ui.play.overlays.teaching.teacher import Teacher
from game.ui.play.playback.director import Director
from game.ui.play.playback.snapshot import Snapshot
from game.ui.play.presentation_mode import PresentationMode
from game.ui.play.world.catalogue import STAGES
from game.ui.widgets.dialog import Dialogs


class Commands:
    """Buttons and dialogs know it as `Controls`."""

    def __init__(
        self, app: App, sitting: Sitting, showing: PresentationMode, teacher: Teacher, held: Mapping[Seat, Device]
    ) -> None:
        self.sitting = sitting
        self.showing = showing
        self.dialogs = Dialogs()
        self.messages = Messages()
        self.feed = Feed()
        self.owners = Owners(sitting, held)
        self.owners.take_free_seat(app.device)  # The controller that started the game keeps playing it.
        self.stage = STAGES[sitting.game.options.rules]()
        self.director = Director(sitting, self.stage.cues, lambda: teacher.holding)
        self.advised: Action | None = None
        self._app = app
        self._teacher = teacher
        sitting.device_is_shared = self.owners.shared

    @property
    def now(self) -> Snapshot:
        return self.director.now

    def act(self, action: Action, seat: Seat | None = None) -> bool:
        seat, sitting = self.now.seat if seat is None else seat, self.sitting
        if not self.may_act_for(seat):
            self.not_yours(seat)
        elif refusal := sitting.game.why_not(seat, action):
            self._refuse(refusal_text(refusal, self.now.view.rules))
        elif sitting.script and not sitting.script.expects(sitting.game, seat, action):
            self._refuse(_("The tour has other plans: follow the arrow, or choose Play on freely in the menu."))
        else:
            question = sitting.question
            self.messages.drop(self.messages.words)
            sitting.act(seat, action)
            front_is_still_asked = sitting.question == question and self.now.seat in sitting.deciders
            if not (isinstance(action, Equip | Unequip) or front_is_still_asked):
                self.dialogs.close_all()
            self._teacher.guide.acted()
            return True
        return False

    def claim(self, seat: Seat) -> None:
        if not self.may_act_for(seat):
            self.not_yours(seat)
            return
        self.sitting.claimed_by = seat
        self.director.bring_forward(seat)

    def undo(self) -> None:
        seat = self.now.seat
        if not self.may_act_for(seat):
            self.not_yours(seat)
        elif self.sitting.can_undo(seat):
            self.feed.forget(self.sitting.undo(seat))
            self.messages.say(_("Taken back."), seconds=1.2)

    def may_act_for(self, seat: Seat) -> bool:
        return seat in self.owners.seats(self._app.device)

    def in_private(self, then: Callable[[], object]) -> None:
        def unveil() -> None:
            self.director.unveil(True)
            then()

        if self.now.hand_is_open:
            then()
        else:
            words = _("It closes when you go back, or do something that all will want to see.")
            self.dialogs.show(look_away(self.now.names.hero(self.now.seat), words, unveil))

    def all_may_look(self) -> None:
        """Those who looked away can only hear it."""
        self.messages.say(_("The hand is hidden: everyone may look."), seconds=1.2)
        self._app.speaker.play("join")

    def give(self, seat: Seat, device: Device | None) -> None:
        self.owners.give(seat, device)
        self._app.speaker.play("join")
        self.recast()

    def recast(self) -> None:
        self.sitting.device_is_shared = self.owners.shared
        self._teacher.guide.recast()
        self.director.reconsider()

    def hurry(self) -> None:
        if self._teacher.holding:
            self._teacher.hurry()
        else:
            self.director.playback.hurried = True

    def press_card(self, card: CardId | None) -> None:
        """With None, a hidden hand is opened or closed."""
        if self.sitting.people and not self.may_act_for(self.now.seat) and self.sitting.secretive:
            self.not_yours(self.now.seat)
            return
        if self.director.asking and self.sitting.last_chance and self.may_act_for(self.now.seat):
            self.claim(self.now.seat)
        if card:
            use_card(self, card)
        elif self.director.unveiled:
            self.director.unveil(False)
        else:
            self.in_private(lambda: None)

    def press_seat(self, seat: Seat) -> None:
        if self.showing.presented and seat not in self.sitting.people and not self.sitting.replay:
            self.give(seat, self._app.device)
            self.messages.say(_("You play {hero} now.").format(hero=self.now.names.hero(seat)))
        else:
            self.dialogs.show(HeroSheet(self, seat))

    def not_yours(self, seat: Seat, next_in_line: bool = False, butt_in: str = "") -> None:
        """`butt_in` names the key for that, if it is worth telling of."""
        words = _("{hero} first, then you.") if next_in_line else _("That is for {hero} to decide.")
        words = _("That is for {hero} to decide. Press {key} to butt in.") if butt_in else words
        self._refuse(words.format(hero=self.now.names.hero(seat), key=butt_in))

    def _refuse(self, why: str) -> None:
        self.messages.say(why)
        self._app.speaker.play("refuse")
