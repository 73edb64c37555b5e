"""Which device plays which person's hero."""

from collections.abc import Mapping, Sequence

from game.bots import LEVELS, USUAL_BOT
from game.rules.core.data import Seat
from game.table import seat_memory
from game.table.sitting import Sitting
from game.ui.input.intents import KEYBOARD, MOUSE, Device, Kind
from game.ui.input.recognising import marks_of, recognise


class Owners:
    """Who holds each person's seat. The mouse and keyboard serve an unheld one, until a free controller takes it."""

    def __init__(self, sitting: Sitting, held: Mapping[Seat, Device]) -> None:
        self._sitting = sitting
        self.held = dict(held)
        self.stranded: list[Seat] = []
        """The seats whose controller was unplugged."""
        self._relieved: dict[Seat, str] = {}
        """The bots that people have taken over from."""

    @property
    def shared(self) -> bool:
        """Whether one device plays several heroes."""
        return any(len(seats) > 1 for seats in self.parties)

    @property
    def parties(self) -> set[tuple[Seat, ...]]:
        """The seats of each device that has any."""
        return {tuple(self.seats(device)) for device in (MOUSE, KEYBOARD, *self.held.values())} - {()}

    def seats(self, device: Device) -> list[Seat]:
        """The seats that a device plays. The mouse and keyboard share theirs, unless each has a hero of its own."""
        if device.kind is Kind.PAD:
            holders: tuple[Device | None, ...] = (device,)
        else:
            holders = (device, None) if {MOUSE, KEYBOARD} <= set(self.held.values()) else (MOUSE, KEYBOARD, None)
        return [seat for seat in self._sitting.people if self.held.get(seat) in holders]

    def device_for(self, seat: Seat, last_used: Device) -> Device:
        """Whose buttons to name when this seat is asked."""
        return last_used if seat in self.seats(last_used) else self.held.get(seat, MOUSE)

    def is_free_pad(self, device: Device) -> bool:
        return device.kind is Kind.PAD and not self.seats(device)

    def take_free_seat(self, device: Device) -> list[Seat]:
        """Give a free controller the seats of an unplugged one, or else the next unheld seat. Returns those seats."""
        free = [seat for seat in self._sitting.people if seat not in self.held]
        taken = (self._left_together() or free[:1]) if self.is_free_pad(device) else []
        for seat in taken:
            self.give(seat, device)
        return taken

    def give(self, seat: Seat, device: Device | None) -> None:
        """Give a seat to a device or, with None, to a bot."""
        self.stranded = [other for other in self.stranded if other != seat]
        self.held.pop(seat, None)
        if device:
            self.held[seat] = device
        if bot := self._sitting.players[seat].bot:
            self._relieved[seat] = bot
        self._sitting.hand_over(seat, None if device else self.stand_in(seat))

    def recall(self, pads: Sequence[Device]) -> None:
        """Give each person's seat back to the device that last held it in this game, if that is here."""
        if self._sitting.autosave.path:
            held = recognise(seat_memory.recall(self._sitting.game.seed, self._sitting.players), marks_of(pads))
            self.held = {seat: device for seat, device in held.items() if seat in self._sitting.people}

    def remember(self, pads: Sequence[Device]) -> None:
        """Note who holds what, for when this game is loaded."""
        if self._sitting.autosave.path and self.held:
            marks = marks_of(pads)
            held = {seat: marks[it] for seat, it in self.held.items() if it in marks}
            seat_memory.remember(self._sitting.game.seed, self._sitting.players, held)

    def stand_in(self, seat: Seat) -> str:
        """The bot that had the seat before, or else one like most of the others."""
        others = [player.bot for player in self._sitting.players if player.bot in LEVELS]
        return self._relieved.get(seat) or max(others, key=others.count, default=None) or USUAL_BOT

    def unplug(self, device: Device) -> None:
        """Mark a device's seats as stranded. They stay held, so that the next controller takes them all."""
        self.stranded += self.seats(device)

    def _left_together(self) -> list[Seat]:
        return [seat for seat in self.stranded if self.held[seat] == self.held[self.stranded[0]]]
