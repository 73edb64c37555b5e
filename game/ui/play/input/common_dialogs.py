"""The dialogs that anyone may work: the pause menu, and those for controllers that come and go."""

from collections.abc import Callable
from functools import partial

from game.rules.core.data import Seat
from game.table.sitting import Sitting
from game.text.language import _, listed
from game.ui.app import App
from game.ui.input.intents import Device, Intent, Verb
from game.ui.input.owners import Owners
from game.ui.play.input.commands import Commands
from game.ui.play.overlays.controls import Controls
from game.ui.play.overlays.dialogs.discards import discards_menu
from game.ui.play.overlays.dialogs.pause import Ways, pause_menu
from game.ui.play.overlays.dialogs.seating import Unplugged, levels_menu, players_menu
from game.ui.play.overlays.dialogs.unsaved import UnsavedQuestion, leave_if_saved
from game.ui.play.overlays.table_view import TableView
from game.ui.widgets.dialog import Dialog


class CommonDialogs:
    def __init__(
        self,
        app: App,
        sitting: Sitting,
        commands: Commands,
        controls: Controls,
        owners: Owners,
        table: TableView,
        leave: Callable[[], None],
    ) -> None:
        self._app = app
        self._sitting = sitting
        self._commands = commands
        self._controls = controls
        self._owners = owners
        self._corners = table.corners
        self._dialogs = table.dialogs
        self._messages = table.messages
        self._leave = leave
        self._first: Dialog | None = None
        """The bottom dialog that anyone may work. All that are opened from it are anyone's too."""
        self._unplugged: Dialog | None = None

    @property
    def open(self) -> bool:
        return self._first is not None and self._first in self._dialogs

    def show(self, dialog: Dialog) -> None:
        self._first = self._first if self.open else dialog
        self._corners.open.clear()
        self._dialogs.show(dialog)

    def pause(self) -> None:
        ways = Ways(self._players_menu, partial(discards_menu, self._controls), self._commands.improvise, self._leave)
        self.show(pause_menu(self._app, self._sitting, self._dialogs, self._commands.now, ways))

    def quit(self) -> None:
        """Quit, or ask first if the game is not saved. Closing the window again is an answer."""
        if isinstance(self._dialogs.top, UnsavedQuestion):
            self._app.quit()
        else:
            leave_if_saved(self._sitting, self.show, self._app.quit)

    def resume(self) -> None:
        while self.open and self._dialogs.top and self._dialogs.top.closable:
            self._dialogs.top.close()

    def close_others(self) -> None:
        """Close the dialogs of one hero that lie under these, as Resume would."""
        self._dialogs.close_under(self._first if self.open else None)

    def seat_device(self, intent: Intent, newcomers: bool) -> bool:
        """Deal with a controller that comes or goes. Returns whether that was all there was to the intent."""
        owners = self._owners
        if intent.verb is Verb.UNPLUGGED:
            owners.unplug(intent.device)
            if owners.stranded and not (self._unplugged and self._unplugged in self._dialogs):
                self._unplugged = Unplugged(self._sitting, owners, self._give)
                self.show(self._unplugged)
        elif intent.is_press and (seats := owners.take_free_seat(intent.device)):
            heroes = listed([*map(self._commands.now.names.hero, seats)])
            self._messages.say(_("This controller plays {hero}.").format(hero=heroes))
            self._commands.recast()
        elif intent.verb is Verb.CONFIRM and owners.is_free_pad(intent.device) and newcomers and not self._dialogs.top:
            self.show(self._players_menu())
        else:
            return intent.verb is Verb.PLUGGED
        return True

    def close_if_all_are_back(self) -> None:
        if self._unplugged and not self._owners.stranded:
            self._unplugged.close()

    def _give(self, seat: Seat, device: Device | None) -> None:
        """Hand a seat over. To or from a bot, another hero may come to the front, whom no open dialog was made for."""
        people = self._sitting.people
        self._commands.give(seat, device)
        if self._sitting.people != people:
            self.close_others()

    def _players_menu(self) -> Dialog:
        def show_levels() -> None:
            self._dialogs.show(levels_menu(self._sitting, self._commands.change_level))

        return players_menu(self._app, self._sitting, self._owners, self._give, show_levels)
