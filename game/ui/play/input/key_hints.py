"""The words that say what each key or button does just now."""

from collections.abc import Hashable

from game.rules.core.actions import Counter, EndTurn
from game.rules.fight.help import Bids
from game.rules.fight.stand import DiceLie
from game.table.questions import at_once
from game.table.questions.question import Question
from game.text.language import _
from game.ui.input.focus import Focus
from game.ui.input.intents import Device, Verb
from game.ui.input.owners import Owners
from game.ui.play.input.cursor import back_ends_turn
from game.ui.play.playback.director import Director
from game.ui.play.world.stage import Stage
from game.ui.widgets.hints import Hint, key_name


class KeyHints:
    def __init__(self, owners: Owners, focus: Focus, stage: Stage, director: Director) -> None:
        self._owners = owners
        self._focus = focus
        self._stage = stage
        self._director = director
        self._sitting = director.sitting

    def for_the_banner(self, device: Device, question: Question | None) -> str:
        """The words for which buttons answer, when several are asked on pads of one make.

        One maker's A is another's B.
        """
        owners, now, seats = self._owners, self._director.now, question.awaited if question else ()
        if not owners.each_has_a_pad(seats) or len({owners.device_for(seat, device).family for seat in seats}) > 1:
            return ""
        if isinstance(now.view.step, DiceLie):
            words = _("{yes} to change a die, {no} to let it stand")
        elif self._sitting.last_chance:
            words = _("{yes} to interfere, {no} to pass")
        elif isinstance(now.view.step, Bids):
            words = _("{yes} to help, {haggle} to name a price, {no} to pass")
        else:
            words = _("{yes} to help {hero}, {no} to pass")
        yes, no, haggle = (key_name(device, verb) for verb in (Verb.CONFIRM, Verb.BACK, Verb.ACTIONS))
        return words.format(yes=yes, no=no, haggle=haggle, hero=now.names.hero(now.view.active))

    def shortcuts(self, device: Device) -> dict[Hashable, Verb]:
        """The button that Back presses or reaches, if any, and the one that takes the place of More."""
        now = self._director.now
        key = at_once.declining(now) or (EndTurn() if back_ends_turn(now, self._focus, device) else None)
        keys: dict[Hashable, Verb] = {} if key is None or self._director.unveiled else {key: Verb.BACK}
        haggling = isinstance(now.view.step, Bids) and self._owners.each_has_a_pad(at_once.awaited(self._sitting, now))
        return keys | {Counter: Verb.ACTIONS} if haggling else keys

    def legend(self) -> list[Hint]:
        """What every key does. It is shown with the buttons under More."""
        on_the_board = self._director.now.view.battle is None and self._stage.steerable
        looking = [(Verb.PAN, _("Look around") * on_the_board), (Verb.ZOOM_IN, _("Zoom") * on_the_board)]
        return [*(self._while_asked() if self._director.asking else ()), (Verb.MENU, _("Menu")), *looking]

    def _while_asked(self) -> list[Hint]:
        spot, fighting = self._focus.current, self._director.now.view.battle is not None
        return [
            (Verb.CONFIRM, spot.verb if spot else ""),
            (Verb.BACK, _("Back")),
            (Verb.STEP, _("Choose")),
            (Verb.ACTIONS, _("Next button")),
            (Verb.NEXT_CARD, _("Cards")),
            (Verb.SHEET, _("Sums") if fighting else _("Hero")),
            (Verb.HINT, _("Hint")),
        ]
