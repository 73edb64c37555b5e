"""Which device plays which hero of a party, between its adventures."""

from collections.abc import Mapping

from game.rules.core.data import Seat
from game.table import seat_memory
from game.table.campaign.parties import SavedParty
from game.ui.app import App
from game.ui.input.intents import KEYBOARD, MOUSE, Device, Kind
from game.ui.input.recognising import marks_of, recognise


class Holders:
    """As in a game, the mouse and keyboard serve a hero whom nobody holds, until a free pad takes them."""

    def __init__(self, app: App, party: SavedParty) -> None:
        self._app = app
        self._party = party
        seed, players = party.campaign.next_seed, party.campaign.players
        marks = seat_memory.recall(seed, players) or seat_memory.recall(seed - 1, players)
        self._held = recognise(marks, marks_of(app.pads))

    @property
    def people(self) -> list[Seat]:
        return [seat for seat, hero in enumerate(self._party.campaign.party) if hero.bot is None]

    @property
    def held(self) -> dict[Seat, Device]:
        """The people's seats whose device is here."""
        here = (MOUSE, KEYBOARD, *self._app.pads)
        return {seat: device for seat, device in self._held.items() if device in here and seat in self.people}

    def hold(self, held: Mapping[Seat, Device]) -> None:
        self._held, marks, campaign = dict(held), marks_of(self._app.pads), self._party.campaign
        known = {seat: marks[device] for seat, device in held.items() if device in marks}
        seat_memory.remember(campaign.next_seed, campaign.players, known)

    def seats(self, device: Device) -> list[Seat]:
        held = self.held
        holders: tuple[Device | None, ...] = (device,)
        if device.kind is not Kind.PAD:
            holders = (device, None) if {MOUSE, KEYBOARD} <= set(held.values()) else (MOUSE, KEYBOARD, None)
        return [seat for seat in self.people if held.get(seat) in holders]

    def welcome(self, device: Device) -> bool:
        """Give a free pad the heroes of an unplugged one, or else the next free hero. Returns whether it got any."""
        free = [seat for seat in self.people if seat not in self.held]
        if device.kind is not Kind.PAD or self.seats(device) or not free:
            return False
        gone = self._held.get(free[0])
        taken = [seat for seat in free if self._held.get(seat) == gone] if gone else free[:1]
        self.hold(self._held | dict.fromkeys(taken, device))
        return True
