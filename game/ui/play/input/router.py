"""Who pressed what, and what that means at this instant of the game."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.rules.core.actions import Pass
from game.rules.core.data import Seat
from game.rules.fight.help import Bids
from game.text.language import _, listed
from game.ui.input.intents import Intent, Kind, Verb
from game.ui.play.input import buttons, cursor, together
from game.ui.play.input.bystanders import LEAFING, Bystanders
from game.ui.play.overlays.dialogs.pause import pause_menu
from game.ui.play.overlays.dialogs.seating import Unplugged, players_menu
from game.ui.play.overlays.sheets.hero_sheet import HeroSheet
from game.ui.play.world.stage import focused_room
from game.ui.widgets.dialog import Dialog

if TYPE_CHECKING:
    from game.ui.play.scene import PlayScene

DEAF_AFTER_HURRYING = 0.35
"""Seconds in which one more press is taken as meant to hurry too, and not as the answer to a new question."""
_ZOOMING = {Verb.ZOOM_IN: 1, Verb.ZOOM_OUT: -1}
_ANSWERS = (Verb.CONFIRM, Verb.BACK, Verb.ACTIONS)


class Router:
    def __init__(self, scene: PlayScene) -> None:
        self._scene = scene
        self._bystanders = Bystanders(scene)
        self._deaf_until = 0.0
        self._opened: tuple[Dialog, int | None] | None = None
        """The dialog last opened by a press on the table, and by which pad. None is the mouse and keyboard."""
        self._common: Dialog | None = None
        """A dialog that anyone may work, like all that are opened from it."""
        self._unplugged: Dialog | None = None

    def show_to_all(self, dialog: Dialog) -> None:
        self._common = self._common if self.paused else dialog
        self._scene.dialogs.show(dialog)

    def pause(self) -> None:
        scene = self._scene
        self.show_to_all(pause_menu(scene.app, scene.commands, self._players_menu, scene.leave))

    def handle(self, intent: Intent) -> None:
        scene = self._scene
        if self._seating(intent):
            return
        if intent.verb is Verb.MENU and self.paused:
            self._resume()
        elif intent.verb is Verb.MENU:
            self.pause()
        elif (look := self._bystanders.look) and not self.paused:
            self._bystanders.during_a_look(look, intent)
        elif scene.dialogs.top:
            # Whoever opened a dialog may work it, though they can act only for their own heroes.
            if self.paused or intent.device.pad in self._opened_by or scene.commands.may_act_for(scene.now.seat):
                self._in_a_dialog(intent)
            else:
                self._bystanders.handle(intent)
        else:
            self._on_the_table(intent)
            self._opened = (scene.dialogs.top, intent.device.pad) if scene.dialogs.top else None
        if self._unplugged and not scene.owners.stranded:
            self._unplugged.close()

    @property
    def _opened_by(self) -> list[int | None]:
        return [self._opened[1]] if self._opened and self._opened[0] in self._scene.dialogs else []

    @property
    def anyones_turn(self) -> bool:
        """Whether the dialog on screen is not the deciding player's."""
        return self.paused or bool(self._opened_by or self._bystanders.look)

    @property
    def paused(self) -> bool:
        """Whether a dialog is up that anyone may work."""
        return self._common is not None and self._common in self._scene.dialogs

    def _resume(self) -> None:
        dialogs = self._scene.dialogs
        while self.paused and dialogs.top and dialogs.top.closable:
            dialogs.top.close()

    def _players_menu(self) -> Dialog:
        scene = self._scene
        return players_menu(scene.app, scene.commands, scene.owners, scene.commands.give)

    def _seating(self, intent: Intent) -> bool:
        """Controllers coming and going. Returns whether that was all there was to the intent."""
        scene, owners = self._scene, self._scene.owners
        if intent.verb is Verb.UNPLUGGED:
            owners.unplug(intent.device)
            if owners.stranded and not (self._unplugged and self._unplugged in scene.dialogs):
                self._unplugged = Unplugged(scene.sitting, owners, scene.commands.give)
                self.show_to_all(self._unplugged)
        elif intent.is_press and (seats := owners.take_free_seat(intent.device)):
            scene.commands.messages.say(
                _("This controller plays {hero}.").format(hero=listed([*map(scene.now.names.hero, seats)]))
            )
            scene.commands.recast()
            if self._unplugged and not owners.stranded:
                self._unplugged.close()
        elif intent.verb is Verb.CONFIRM and owners.is_free_pad(intent.device) and self._open_to_newcomers:
            self.show_to_all(self._players_menu())
        else:
            return intent.verb is Verb.PLUGGED
        return True

    @property
    def _open_to_newcomers(self) -> bool:
        return not (self._scene.dialogs.top or self._scene.showing.presented)

    def _in_a_dialog(self, intent: Intent) -> None:
        if not self._deaf_to(intent):
            self._click(self._scene.dialogs.handle(intent))

    def _deaf_to(self, intent: Intent) -> bool:
        return intent.verb in _ANSWERS and self._scene.app.clock < self._deaf_until

    def _on_the_table(self, intent: Intent) -> None:
        scene = self._scene
        if intent.verb is Verb.PAN and intent.vector:
            scene.stage.pan(intent.vector)
        elif intent.verb in _ZOOMING:
            scene.stage.step_zoom(_ZOOMING[intent.verb])
        elif intent.verb is Verb.BACK and any(map(scene.table.peeks.close, scene.owners.seats(intent.device))):
            return
        elif not scene.asking:
            if not (scene.prompt.still_stands and not self._deaf_to(intent) and self._answers_meanwhile(intent)):
                self._while_watching(intent)
        elif self._deaf_to(intent) or (intent.verb in _ANSWERS and not scene.prompt.shown):
            return
        elif scene.commands.may_act_for(scene.now.seat):
            self._click(self._navigate(intent))
        else:
            self._bystanders.handle(intent)

    def _answers_meanwhile(self, intent: Intent) -> bool:
        """While one person's answer is being shown, the others can still give theirs."""
        own = self._scene.owners.seats(intent.device)
        theirs = intent.verb is Verb.BACK or (intent.verb is Verb.CONFIRM and self._scene.now.seat not in own)
        return theirs and self._bystanders.answers(intent)

    def _while_watching(self, intent: Intent) -> None:
        """A press with no other job hurries the show. It never answers a question, since none is on screen."""
        scene = self._scene
        own, spot = scene.owners.seats(intent.device), scene.focus.current
        presenting = scene.showing.presented and (intent.vector is None or intent.verb is Verb.STEP)
        if own and intent.verb in LEAFING and (scene.now.seat not in own or scene.sitting.secretive):
            self._bystanders.leaf(scene.now.seat if scene.now.seat in own else own[0], LEAFING[intent.verb])
        elif own and intent.verb is Verb.ACTIONS and not scene.sitting.script:
            self._bystanders.butt_in(scene.now.seat if scene.now.seat in own else own[0])
        elif intent.verb is Verb.CONFIRM and intent.vector is not None and scene.table.is_open_to_all(intent.vector):
            self._click(scene.focus.handle(intent))
        elif presenting and (intent.verb is Verb.STEP or (intent.verb is Verb.CONFIRM and spot and spot.press)):
            self._click(self._navigate(intent))
        elif intent.verb in (Verb.CONFIRM, Verb.BACK, Verb.STEP) and not self._escapes(intent):
            scene.commands.hurry()
            self._deaf_until = scene.app.clock + DEAF_AFTER_HURRYING
        else:
            self._click(self._navigate(intent))

    def _escapes(self, intent: Intent) -> bool:
        return intent.verb is Verb.BACK and intent.device.kind is Kind.KEYBOARD

    def _navigate(self, intent: Intent) -> bool:
        scene, focus = self._scene, self._scene.focus
        match intent.verb:
            case Verb.ACTIONS if isinstance(scene.now.view.step, Bids) and together.on_their_own_pads(scene.commands):
                self._bystanders.name_a_price(scene.now.seat)
                return True
            case Verb.ACTIONS:
                return focus.cycle("buttons")
            case Verb.NEXT_CARD | Verb.PREVIOUS_CARD:
                return focus.cycle("cards", LEAFING[intent.verb])
            case Verb.SHEET:
                own = scene.owners.seats(intent.device)
                self._inspect(scene.now.seat if scene.now.seat in own or not own else own[0])
                return True
            case Verb.HINT:
                scene.prompt.hint()
                return True
            case Verb.BACK:
                return self._back(intent)
        used = focus.handle(intent)
        if intent.verb is Verb.STEP and (at := focused_room(focus)):
            scene.stage.show(at)
        return used

    def _inspect(self, own_seat: Seat) -> None:
        """Whatever has the focus, and else one's own hero."""
        scene, commands = self._scene, self._scene.commands
        at = focused_room(scene.focus)
        match scene.focus.key:
            case ("seat", int(seat)):
                scene.dialogs.show(HeroSheet(commands, seat))
            case _ if at and at != scene.now.view.heroes[own_seat].at and (sheet := scene.stage.sheet(commands, at)):
                scene.dialogs.show(sheet)
            case _:
                scene.dialogs.show(HeroSheet(commands, own_seat))

    def _back(self, intent: Intent) -> bool:
        """Back alone never ends a turn. It hides a hand, declines, reaches End turn, returns the focus, or pauses."""
        scene, at = self._scene, focused_room(self._scene.focus)
        no = together.declining(scene.now) if scene.asking else None
        if scene.director.unveiled and scene.commands.may_act_for(scene.now.seat):
            scene.director.unveil(False)
        elif no == Pass():
            together.decline(scene.commands)
        elif no:
            scene.commands.act(no)
        elif intent.device.kind is Kind.MOUSE and at is not None and (sheet := scene.stage.sheet(scene.commands, at)):
            scene.dialogs.show(sheet)
        elif scene.asking and cursor.back_ends_turn(scene.now, scene.focus, intent.device):
            buttons.reach_for_end_turn(scene.commands, scene.focus)
        elif scene.asking and scene.focus.key != (home := scene.prompt.first_focus()):
            scene.focus.key = home
        elif intent.device.kind is Kind.KEYBOARD:
            self.pause()
        return True

    def _click(self, used: bool) -> None:
        if used:
            self._scene.app.speaker.play("select")
