"""With hidden hands, a waiting player's look at their own. The game stands still for it."""

from collections.abc import Sequence

from game.rules.core.data import Seat
from game.text.language import _
from game.ui.play.overlays.controls import Controls
from game.ui.play.overlays.dialogs.card_grid import CardGrid
from game.ui.play.overlays.dialogs.card_tiles import ShownCard
from game.ui.play.overlays.dialogs.confirmations import look_away
from game.ui.widgets.dialog import Dialog


class PrivateLook:
    def __init__(self, controls: Controls, seat: Seat) -> None:
        self.seat = seat
        self._controls = controls
        self._dialog: Dialog = look_away(controls.now.names.hero(seat), _("The game waits meanwhile."), self._show)
        controls.show(self._dialog)

    @property
    def is_open(self) -> bool:
        return self._controls.is_open(self._dialog)

    @property
    def shows_cards(self) -> bool:
        return self.is_open and isinstance(self._dialog, _OwnHand)

    def _show(self) -> None:
        self._dialog = _OwnHand(self._controls, self.seat)
        self._controls.show(self._dialog)


class _OwnHand(CardGrid):
    verb = ""

    def __init__(self, controls: Controls, seat: Seat) -> None:
        super().__init__(controls)
        self._seat = seat

    def title(self) -> str:
        return _("{hero}'s Hand").format(hero=self.controls.now.names.hero(self._seat))

    def summary(self) -> str:
        return _("The game waits until you go back.") if self.entries() else _("No cards.")

    def entries(self) -> Sequence[ShownCard]:
        return [ShownCard(card) for card in reversed(self.controls.now.hand_of(self._seat))]
