"""Whose press this is, and whether it answers, hurries or only looks. Every press in a game starts here."""

from dataclasses import dataclass, field

from game.rules.core.data import Seat
from game.ui.app import App
from game.ui.input.focus import Focus
from game.ui.input.intents import Intent, Kind, Verb
from game.ui.input.owners import Owners
from game.ui.play.input.band_input import BandInput
from game.ui.play.input.bystanders import Bystanders
from game.ui.play.input.carrying import Carrying
from game.ui.play.input.commands import Commands
from game.ui.play.input.common_dialogs import CommonDialogs
from game.ui.play.input.corner_input import CornerInput
from game.ui.play.input.looking import PrivateLooks
from game.ui.play.input.navigation import LEAFING, Navigation
from game.ui.play.input.prompt import Prompt
from game.ui.play.overlays.band.panel_art import SETS_IT_OFF
from game.ui.play.overlays.table_view import TableView
from game.ui.play.playback.director import Director
from game.ui.play.world.stage import Stage
from game.ui.widgets.dialog import Dialog

DEAF_AFTER_HURRYING = 0.35
"""Seconds in which one more press is taken as meant to hurry too, and not as the answer to a new question."""
_ZOOMING = {Verb.ZOOM_IN: 1, Verb.ZOOM_OUT: -1}
_ANSWERS = (Verb.CONFIRM, Verb.BACK, Verb.ACTIONS)


@dataclass
class Router:
    """Sends each press to a corner, the dialog, the band, the player in front or a bystander."""

    app: App
    commands: Commands
    prompt: Prompt
    navigation: Navigation
    carrying: Carrying
    band: BandInput
    bystanders: Bystanders
    corners: CornerInput
    looks: PrivateLooks
    common: CommonDialogs
    owners: Owners
    focus: Focus
    table: TableView
    stage: Stage
    director: Director
    presented: bool
    """Whether the game is a demo, with a presenter's controls."""
    _deaf_until: dict[int | None, float] = field(default_factory=dict, init=False)
    _opened: tuple[Dialog, int | None] | None = field(default=None, init=False)
    """The dialog last opened by a press on the table, and by which pad. None is the mouse and keyboard."""

    @property
    def anyones_turn(self) -> bool:
        """Whether the dialog on screen is not the deciding player's."""
        return self.common.open or bool(self._opened_by or self.looks.current)

    def heeds(self, intent: Intent) -> bool:
        """Whether a pad's tilt or held direction counts. One with no hero may only work a dialog, or watch bots."""
        if not self.owners.is_free_pad(intent.device):
            return True
        unattended = not self.director.sitting.people
        if intent.verb is Verb.PAN:
            return unattended and intent.device == self.app.device
        return (unattended or self.anyones_turn) and (intent.device == self.app.device or not intent.repeated)

    def handle(self, intent: Intent) -> None:
        self.table.hover.point(intent.vector if intent.verb is Verb.POINT and not self.table.carried.card else None)
        if intent.device.kind is Kind.MOUSE and intent.verb in (Verb.POINT, Verb.CONFIRM) and intent.vector is not None:
            self.table.buttons.mouse = intent.vector / self.table.zoom
        elif intent.device.kind is not Kind.MOUSE and self.commands.may_act_for(self.director.now.seat):
            self.table.buttons.mouse = None
        if not self.common.seat_device(intent, newcomers=not self.presented) and self._route(intent):
            self.app.speaker.play("select")
        self.common.close_if_all_are_back()

    def update(self) -> None:
        """A press that was meant for a corner as it closed must not answer the question that closed it."""
        for device in self.corners.update():
            self._deaf_until[device.pad] = self.app.clock + DEAF_AFTER_HURRYING

    def _route(self, intent: Intent) -> bool:
        """Send a press to its handler. Returns whether it moved a cursor or pressed something, which is heard."""
        dialogs, common = self.table.dialogs, self.common
        if intent.verb is Verb.MENU:
            common.resume() if common.open else common.pause()
            return False
        if intent.verb is Verb.UNDO:
            self._undo()
            return False
        if (look := self.looks.current) and not common.open:
            self.looks.handle(look, intent)
            return False
        if not dialogs.top:
            used = intent.is_press if self.corners.handle(intent) else self._on_the_table(intent)
            self._opened = (dialogs.top, intent.device.pad) if dialogs.top else None
            return used
        if not (common.open or intent.device.pad in self._opened_by) and self.corners.handle(intent):
            return intent.is_press
        # Whoever opened a dialog may work it, though they can act only for their own heroes.
        if common.open or intent.device.pad in self._opened_by or self.commands.may_act_for(self.director.now.seat):
            return not self._deaf_to(intent) and dialogs.handle(intent)
        return self.band.handle(intent) or self.bystanders.handle(intent)

    def _undo(self) -> None:
        if self.director.asking and not (self.table.dialogs.top or self.table.carried.card):
            self.commands.undo()

    @property
    def _opened_by(self) -> list[int | None]:
        return [self._opened[1]] if self._opened and self._opened[0] in self.table.dialogs else []

    def _deaf_to(self, intent: Intent) -> bool:
        return intent.verb in _ANSWERS and self.app.clock < self._deaf_until.get(intent.device.pad, 0)

    def _own_seat(self, intent: Intent) -> Seat:
        """The hero of whoever pressed: the one in front if that is theirs, or if they have none."""
        own, front = self.owners.seats(intent.device), self.director.now.seat
        return own[0] if own and front not in own else front

    def _on_the_table(self, intent: Intent) -> bool:
        if not self._deaf_to(intent) and self.band.handle(intent):
            return intent.is_press or intent.verb is Verb.DROP
        if not self._deaf_to(intent) and self.carrying.handle(intent):
            return intent.verb in (Verb.CONFIRM, Verb.DROP)
        if intent.verb is Verb.PAN and intent.vector:
            self.stage.pan(intent.vector / self.table.zoom)
        elif intent.verb is Verb.ZOOM_OUT and intent.device.kind is not Kind.MOUSE:
            self.table.top.toggle_board()
        elif intent.verb is SETS_IT_OFF and intent.device.kind is not Kind.MOUSE and self.table.top.fight.in_view:
            if self.prompt.shown and not intent.repeated and self.commands.may_act_for(self.director.now.seat):
                self.prompt.roll()
        elif intent.verb in _ZOOMING:
            self.stage.step_zoom(_ZOOMING[intent.verb])
        elif not self.director.asking:
            return self._while_watching(intent)
        elif not (self._deaf_to(intent) or (intent.verb in _ANSWERS and not self.prompt.shown)):
            in_front = self.commands.may_act_for(self.director.now.seat)
            return self._navigate(intent) if in_front else self.bystanders.handle(intent)
        return False

    def _while_watching(self, intent: Intent) -> bool:
        """Handle a press while no question is on screen. One with no other job hurries the show."""
        sitting, own, spot = self.director.sitting, self.owners.seats(intent.device), self.focus.current
        presenting = self.presented and (intent.vector is None or intent.verb is Verb.STEP)
        escapes = intent.verb is Verb.BACK and intent.device.kind is Kind.KEYBOARD
        waiting = own * (self.director.now.view.active not in own)
        if own and intent.verb in LEAFING and (self.director.now.seat not in own or sitting.secretive):
            return self.bystanders.leaf(self._own_seat(intent))
        if intent.verb is Verb.SHEET and not self.director.now.view.battle and any(map(self.corners.open, waiting)):
            return True
        if own and intent.verb is Verb.ACTIONS and sitting.seating.improvised:
            self.bystanders.butt_in(self._own_seat(intent))
        elif intent.verb is Verb.CONFIRM and intent.vector is not None and self.table.is_open_to_all(intent.vector):
            return self.focus.handle(intent)
        elif presenting and (intent.verb is Verb.STEP or (intent.verb is Verb.CONFIRM and spot and spot.press)):
            return self._navigate(intent)
        elif intent.verb in (Verb.CONFIRM, Verb.BACK, Verb.STEP) and not escapes:
            self.commands.hurry()
            self._deaf_until[intent.device.pad] = self.app.clock + DEAF_AFTER_HURRYING
        else:
            return self._navigate(intent)
        return False

    def _navigate(self, intent: Intent) -> bool:
        return self.navigation.handle(intent, self._own_seat(intent))
