"""What a press means from someone who does not have the screen. It never moves another's cursor."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.rules.core.actions import Counter, Pass
from game.rules.core.data import Seat
from game.rules.fight.help import Bids
from game.rules.fight.stand import Stand
from game.text.language import _
from game.ui.input.intents import Intent, Verb
from game.ui.play.input import together
from game.ui.play.overlays.sheets.private_look import PrivateLook
from game.ui.widgets import hints

if TYPE_CHECKING:
    from game.ui.play.scene import PlayScene

LEAFING = {Verb.NEXT_CARD: 1, Verb.PREVIOUS_CARD: -1}


class Bystanders:
    def __init__(self, scene: PlayScene) -> None:
        self._scene = scene
        self._look: PrivateLook | None = None

    @property
    def look(self) -> PrivateLook | None:
        return self._look if self._look and self._look.is_open else None

    def handle(self, intent: Intent) -> None:
        scene, commands = self._scene, self._scene.commands
        own = scene.owners.seats(intent.device)
        if intent.verb is Verb.CONFIRM and intent.vector is not None:
            self._click(intent, bool(self._asked(intent)))
        elif self.answers(intent):
            return
        elif own and intent.verb in (*LEAFING, Verb.SHEET):
            self.leaf(own[0], LEAFING.get(intent.verb, 1))
        elif own and intent.verb is Verb.BACK:
            scene.table.peeks.close(own[0])
        elif (own and not self._asked(intent) and intent.verb is Verb.ACTIONS) or (
            own and intent.verb is Verb.CONFIRM and self._allies_stand
        ):
            self.butt_in(own[0])
        elif intent.verb is Verb.CONFIRM:
            may_butt_in = own and not self._asked(intent) and not scene.now.view.battle and not scene.sitting.script
            key = hints.key_name(intent.device, Verb.ACTIONS) if may_butt_in else ""
            commands.not_yours(scene.now.seat, next_in_line=bool(self._asked(intent)), butt_in=key)

    def answers(self, intent: Intent) -> bool:
        """Returns whether the press answered a question that its hero is being asked too."""
        scene, commands, asked = self._scene, self._scene.commands, self._asked(intent)
        if not asked or (intent.verb is Verb.CONFIRM and intent.vector is not None):
            return False
        if intent.verb is Verb.BACK and scene.sitting.game.why_not(asked[0], Pass()) is None:
            together.decline(commands)
        elif intent.verb not in (Verb.CONFIRM, Verb.ACTIONS) or not together.is_open(commands):
            return False
        elif intent.verb is Verb.CONFIRM and len(asked) == 1 and not scene.sitting.last_chance:
            together.say_yes(commands, asked[0])
        elif self._screen_is_taken:
            return False
        elif len(asked) > 1:  # The buttons ask whose it is.
            scene.director.bring_forward(asked[0])
        elif isinstance(scene.sitting.game.step, Bids):
            self.name_a_price(asked[0])
        else:
            together.say_yes(commands, asked[0])
        return True

    def name_a_price(self, seat: Seat) -> None:
        self._scene.director.bring_forward(seat)
        self._scene.prompt.update()
        for option in self._scene.prompt.options:
            if option.key is Counter:
                option.press()

    def leaf(self, seat: Seat, by: int) -> None:
        scene = self._scene
        if not scene.sitting.secretive:
            scene.table.peeks.leaf(seat, by)
        elif self._screen_is_taken:
            scene.commands.not_yours(scene.now.seat, next_in_line=True)
        else:
            self._look = PrivateLook(scene.commands, seat)

    def during_a_look(self, look: PrivateLook, intent: Intent) -> None:
        """Only its owner can show a hand. Anyone may close it, in case they have walked off."""
        scene = self._scene
        if scene.commands.may_act_for(look.seat) or intent.verb is Verb.BACK:
            showed = look.shows_cards
            scene.dialogs.handle(intent)
            if showed and not look.is_open:
                scene.commands.all_may_look()
        elif intent.verb is Verb.CONFIRM:
            scene.commands.not_yours(look.seat)

    def butt_in(self, seat: Seat) -> None:
        scene, names = self._scene, self._scene.now.names
        if self._allies_stand and scene.now.view.tally().odds == 1:
            scene.commands.messages.say(_("This fight is as good as won: keep your cards."))
            return
        scene.sitting.ask_to_interrupt(seat)
        if seat in scene.sitting.interrupting and seat != scene.now.view.active:
            words = _("{hero} butts in at the next gap.")
            if self._allies_stand:
                words = _("{hero} can play cards as soon as {fighter} is ready, before any dice fall.")
            scene.commands.messages.say(words.format(hero=names.hero(seat), fighter=names.hero(scene.now.view.active)))

    @property
    def _allies_stand(self) -> bool:
        return self._scene.now.view.cooperative and isinstance(self._scene.now.view.step, Stand)

    @property
    def _screen_is_taken(self) -> bool:
        return self._scene.dialogs.top is not None or self._scene.director.unveiled

    def _asked(self, intent: Intent) -> list[Seat]:
        return [seat for seat in self._scene.owners.seats(intent.device) if seat in self._scene.sitting.deciders]

    def _click(self, intent: Intent, asked: bool) -> None:
        assert intent.vector is not None
        scene = self._scene
        spot = scene.focus.under(intent.vector)
        theirs = asked and together.is_open(scene.commands) and spot is not None and spot.group == "buttons"
        if scene.dialogs.top or not (theirs or scene.table.is_open_to_all(intent.vector)):
            scene.commands.not_yours(scene.now.seat, next_in_line=asked)
        elif scene.focus.handle(intent):  # Each button checks whom it acts for.
            scene.app.speaker.play("select")
