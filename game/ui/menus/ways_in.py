"""What the title screen's buttons do, and which game there is to go on with."""

from collections.abc import Callable, Mapping
from functools import partial

from game.rules.core.data import Seat
from game.rules.core.options import Options
from game.table import start, storage
from game.table.campaign import parties
from game.table.saves import save_list
from game.table.saves.last_played import LastPlayed
from game.table.sitting import Sitting
from game.text.language import _, pgettext
from game.ui.app import App, Scene
from game.ui.campaign.parties_menu import ListedParty, PartyOpener
from game.ui.campaign.record_book_view import RecordBookView
from game.ui.input.intents import Device
from game.ui.menus.load_menu import LoadMenu, Opener
from game.ui.menus.settings_menu import settings_menu
from game.ui.play.presentation_mode import PresentationMode
from game.ui.widgets import Option
from game.ui.widgets.dialog import Dialogs, Menu
from game.ui.widgets.primer import Primer


class WaysIn:
    def __init__(self, app: App, dialogs: Dialogs, title: Callable[[App], Scene]) -> None:
        self.app = app
        self.dialogs = dialogs
        self._title = title
        self._opener = Opener(app, dialogs, self._play)
        self.parties = PartyOpener(app, dialogs, title)

    def _play(self, sitting: Sitting, mode: PresentationMode, held: Mapping[Seat, Device] | None = None) -> None:
        from game.ui.play.scene import PlayScene

        self.app.show(PlayScene(self.app, sitting, self._title, mode, held))

    def go_on(self) -> None:
        if party := _party_to_continue(_autosave()):
            self.parties.open(party.folder, straight_in=True)
        else:
            self._opener.load(storage.autosave_path())

    def gather(self) -> None:
        from game.ui.lobby.scene import LobbyScene

        def begin(sitting: Sitting, held: Mapping[Seat, Device]) -> None:
            self._play(sitting, PresentationMode(briefed=True), held)

        self.app.show(LobbyScene(self.app, begin, self._return))

    def show_settings(self) -> None:
        self.dialogs.show(settings_menu(self.app, self.dialogs))

    def open_the_book(self) -> None:
        self.app.speaker.play("page")
        self.dialogs.show(RecordBookView())

    def _return(self) -> None:
        self.app.show(self._title(self.app))

    def watch(self) -> None:
        self._play(start.demo(Options()), PresentationMode(presented=True))

    def offer_tour(self) -> None:
        def tour(guided: bool) -> None:
            self._play(start.tour(guided), PresentationMode(presented=True))

        options = [
            Option("watch_it", pgettext("the tour", "Watch it"), partial(tour, False), "icons/eyes", main=True),
            Option("play_it_with_a_guide", _("Play it, with a guide"), partial(tour, True), "icons/pad"),
        ]
        words = _("Two short games, as rivals and as allies, that show all you need to know.")
        self.dialogs.show(Menu(_("Quest in five minutes"), lambda: options, words))

    def offer_saves(self) -> None:
        self.dialogs.show(LoadMenu(self._opener))

    def teach(self) -> None:
        self.dialogs.show(Primer())

    def attract(self) -> None:
        self._play(start.demo(Options()), PresentationMode(attracting=True))


def read_last_played() -> LastPlayed:
    party, has_saves = _party_to_continue(last := _autosave()), bool(save_list.paths())
    if party:
        return LastPlayed("campaign", None, party.fault, has_saves)
    if last is None or last.over:
        return LastPlayed(has_saves=has_saves)
    return LastPlayed("game", last.saved.game.round if last.saved else None, last.fault, has_saves)


def _autosave() -> save_list.ListedSave | None:
    return save_list.entry(storage.autosave_path()) if storage.has_autosave() else None


def _party_to_continue(last: save_list.ListedSave | None) -> ListedParty | None:
    """The party that was played last, unless it has finished or an ordinary game has been left unfinished since."""
    folder = next(iter(parties.folders()), None)
    if folder is None or (last and not last.over and last.modified > parties.last_played(folder)):
        return None
    party = ListedParty.at(folder)
    return None if party.campaign and party.campaign.complete else party
