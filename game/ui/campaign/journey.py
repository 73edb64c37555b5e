"""A party's way from screen to screen: the lobby, the map, an adventure, the items to keep, and the ending."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager

from game.content.files import BadFile
from game.rules.core.data import Seat
from game.table.campaign import keeping
from game.table.campaign.parties import Overtaken, SavedParty
from game.table.campaign.progress import Campaign
from game.table.campaign.regrouping import PartyLineUp
from game.table.lobby.line_up import LineUp
from game.table.saves import save_list
from game.table.saves.save_file import SavedSitting
from game.table.sitting import Sitting
from game.text.language import _
from game.text.troubles import cause_text
from game.ui.app import App, Scene
from game.ui.campaign.finale import FinaleScene
from game.ui.campaign.holders import Holders
from game.ui.campaign.keeping_scene import KeepingScene
from game.ui.campaign.map_scene import MapPresses, MapScene
from game.ui.campaign.party_words import refusal
from game.ui.input.intents import Device, Kind
from game.ui.lobby.scene import SeatingScene, recall
from game.ui.play.presentation_mode import PresentationMode
from game.ui.play.scene import PlayScene


class PartyLobby(SeatingScene):
    """The lobby for a campaign. What is chosen here is the party's own, and is not offered for other games."""

    def __init__(
        self, app: App, line_up: LineUp[Device], gathered: Callable[[LineUp[Device]], None], leave: Callable[[], None]
    ) -> None:
        super().__init__(app, line_up, leave)
        self._gathered = gathered

    def _begin(self) -> None:
        self._close()
        self._gathered(self.line_up)


def gather_new_party(app: App, title: Callable[[App], Scene]) -> None:
    def gathered(line_up: LineUp[Device]) -> None:
        journey = Journey(app, SavedParty.found(line_up.options, line_up.players), title)
        journey.holders.hold(line_up.held)
        journey.go_on()

    app.show(PartyLobby(app, PartyLineUp[Device](recall(app), {}), gathered, lambda: app.show(title(app))))


class Journey:
    def __init__(self, app: App, party: SavedParty, title: Callable[[App], Scene]) -> None:
        self.party = party
        self.holders = Holders(app, party)
        self._app = app
        self._title = title

    def go_on(self, straight_in: bool = False) -> None:
        """Show where the party has come to. `straight_in` skips the map if an adventure is under way."""
        app, party = self._app, self.party
        self.holders.welcome(app.device)
        with self._saving():
            running = trouble = None
            try:
                running = party.catch_up()
            except BadFile as error:
                trouble = error
            if party.campaign.choosing:
                app.show(KeepingScene(app, party, self.holders, self._pick, self._pack, self._leave))
            elif party.campaign.complete:
                app.show(FinaleScene(app, party.campaign, self._leave))
            elif running and straight_in:
                self._resume(running)
            else:
                self._show_map(running, trouble)

    def _show_map(self, running: SavedSitting | None, trouble: BadFile | None) -> None:
        def set_out(adventure: str) -> None:
            self._resume(running) if running else self._begin(adventure)

        presses = MapPresses(set_out, self._regroup, self._leave)
        scene = MapScene(self._app, self.party.campaign, running.game if running else None, presses)
        if trouble:
            earlier = self.party.earlier()
            go_back = (lambda: self._resume(earlier, from_earlier=True)) if earlier else None
            after = _("You can begin the adventure afresh from the map.")
            scene.dialogs.show(refusal(save_list.fault_of(trouble), self.party.adventure_path, go_back, after))
        self._app.show(scene)

    def _begin(self, adventure: str) -> None:
        with self._saving():
            self._play(self.party.begin(adventure), briefed=not self.party.campaign.attempts)

    def _resume(self, saved: SavedSitting, from_earlier: bool = False) -> None:
        self._play(self.party.resume(saved, from_earlier), briefed=False)

    def _play(self, sitting: Sitting, briefed: bool) -> None:
        mode = PresentationMode(briefed=briefed, introduced=True, onwards=self._count)
        self._app.show(PlayScene(self._app, sitting, self._title, mode, self.holders.held))

    def _count(self, sitting: Sitting, held: Mapping[Seat, Device]) -> None:
        with self._saving():
            sitting.autosave.finish()
            self.party.count(sitting.game, sitting.players)
            self.holders.hold(held)
            self.go_on()

    def _pick(self, seat: Seat, item: str | None) -> None:
        self._change(keeping.picked(self.party.campaign, seat, item))

    def _pack(self) -> None:
        with self._saving():
            self.party.change(keeping.packed(self.party.campaign))
            self.go_on()

    def _change(self, campaign: Campaign) -> None:
        with self._saving():
            self.party.change(campaign)

    def _regroup(self) -> None:
        def gathered(line_up: LineUp[Device]) -> None:
            with self._saving():
                self.party.regroup(line_up.options, line_up.players)
                self.holders.hold(line_up.held)
                self.go_on()

        device, held = self._app.device, self.holders.held
        if device.kind is not Kind.PAD:
            held = dict.fromkeys(self.holders.seats(device), device) | held
        line_up = PartyLineUp[Device].of(self.party.campaign, held)
        self._app.show(PartyLobby(self._app, line_up, gathered, self.go_on))

    def _leave(self) -> None:
        if self.party.failure:
            self._change(self.party.campaign)  # The last chance to write it.
        self._app.show(self._title(self._app))

    @contextmanager
    def _saving(self) -> Iterator[None]:
        """Tell of a write that fails, and leave a campaign that another program has taken further."""
        try:
            yield
        except Overtaken:
            self._app.notify(_("This campaign's file was changed by another program. Open it again to go on."))
            self._app.show(self._title(self._app))
        if failure := self.party.failure:
            self._app.notify(_("The campaign could not be saved: {cause}").format(cause=cause_text(failure)))
