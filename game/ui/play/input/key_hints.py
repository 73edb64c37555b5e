"""The words that say what each key or button does just now."""

from collections.abc import Hashable

from game.rules.core.actions import EndTurn, Fight
from game.table.questions.question import declining
from game.text.language import _, pgettext
from game.ui.input.focus import Focus
from game.ui.input.intents import Device, Verb
from game.ui.play.input.cursor import back_ends_turn
from game.ui.play.overlays.band.panel_art import SETS_IT_OFF
from game.ui.play.playback.director import Director
from game.ui.play.world.stage import Stage
from game.ui.widgets.hints import Hint


class KeyHints:
    def __init__(self, focus: Focus, stage: Stage, director: Director) -> None:
        self._focus = focus
        self._stage = stage
        self._director = director

    def shortcuts(self, device: Device) -> dict[Hashable, Verb]:
        """The buttons that a key of their own presses."""
        now = self._director.now
        key = declining(now) or (EndTurn() if back_ends_turn(now, self._focus, device) else None)
        hides_the_hand = self._director.unveiled and not self._director.sitting.last_chance
        own: dict[Hashable, Verb] = {Fight(): SETS_IT_OFF}
        return own if key is None or hides_the_hand else own | {key: Verb.BACK}

    def legend(self) -> list[Hint]:
        """What every key does. It is shown with the buttons under More."""
        on_the_board = self._director.now.view.battle is None and self._stage.steerable
        looking = [
            (Verb.PAN, _("Look around") * on_the_board),
            (Verb.ZOOM_IN, pgettext("button", "Zoom") * on_the_board),
        ]
        return [
            *(self._while_asked() if self._director.asking else ()),
            (Verb.MENU, pgettext("button", "Menu")),
            *looking,
        ]

    def _while_asked(self) -> list[Hint]:
        spot, fighting = self._focus.current, self._director.now.view.battle is not None
        return [
            (Verb.CONFIRM, spot.verb if spot else ""),
            (Verb.BACK, pgettext("button", "Back")),
            (Verb.STEP, pgettext("button", "Choose")),
            (Verb.ACTIONS, _("Next button")),
            (Verb.NEXT_CARD, pgettext("button", "Cards")),
            (Verb.SHEET, pgettext("button", "Sums") if fighting else pgettext("button", "Hero")),
            (Verb.HINT, pgettext("button", "Hint")),
        ]
