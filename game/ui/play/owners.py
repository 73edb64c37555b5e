"""Which device plays which person's hero."""

from game.rules.data import Seat
from game.ui.input.intents import Device, Kind


class Owners:
    """A controller holds one seat. The mouse and keyboard serve those that no controller holds."""

    def __init__(self, people: tuple[Seat, ...]) -> None:
        self._people = people
        self._held: dict[Device, Seat] = {}

    def seats(self, device: Device) -> list[Seat]:
        if device.kind is Kind.PAD:
            return [self._held[device]] if device in self._held else []
        return [seat for seat in self._people if seat not in self._held.values()]

    def holder(self, seat: Seat) -> Device | None:
        return next((device for device, held in self._held.items() if held == seat), None)

    def take_seat(self, device: Device) -> Seat | None:
        """Give a controller that has no seat the next free one."""
        free = [seat for seat in self._people if self.holder(seat) is None]
        if device.kind is not Kind.PAD or device in self._held or not free:
            return None
        self._held[device] = free[0]
        return free[0]

    def release(self, device: Device) -> Seat | None:
        return self._held.pop(device, None)
