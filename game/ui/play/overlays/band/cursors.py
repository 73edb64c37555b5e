"""Where each device's cursor is in the band. One that plays several heroes has one cursor for all their panels."""

from collections.abc import Hashable, Iterable, Sequence
from typing import NamedTuple

from game.rules.core.data import Seat
from game.table.band.band import BUTTON, Band, Panel

MORE_TILES = "more"
_READING = 5.0


class Stop(NamedTuple):
    """A place that a cursor can be, which is also its spot's key."""

    seat: Seat
    key: Hashable


class Nudge(NamedTuple):
    """The key of a spot that a mouse needs for what other devices do with a direction."""

    seat: Seat
    across: int
    down: int


class Cursors:
    def __init__(self) -> None:
        self.band: Band | None = None
        self.at: dict[Seat, Hashable] = {}
        self.reading: dict[Seat, float] = {}
        """Those whose cursor has just moved, each with the seconds for which its card's rule is still shown."""

    def read(self, seat: Seat, seconds: float = _READING) -> None:
        self.reading[seat] = seconds

    def stop_reading(self, seats: Sequence[Seat]) -> None:
        self.reading = {seat: left for seat, left in self.reading.items() if seat not in seats}

    def update(self, seconds: float) -> None:
        self.reading = {seat: left - seconds for seat, left in self.reading.items() if left > seconds}

    def follow(self, band: Band | None, parties: Iterable[Sequence[Seat]]) -> None:
        """Give a cursor to each device's heroes, if it has none that is still on something."""
        if band is not self.band:
            self.band, self.at, self.reading = band, {}, {}
        for own in parties if band else ():
            if self.of(own) not in self.stops(own) and (start := self._start(own)):
                self.put(own, start)

    def of(self, own: Sequence[Seat]) -> Stop | None:
        return next((Stop(seat, self.at[seat]) for seat in own if seat in self.at), None)

    def put(self, own: Sequence[Seat], stop: Stop) -> None:
        self.stop_reading(own)
        self.at = {seat: key for seat, key in self.at.items() if seat not in own} | {stop.seat: stop.key}

    def step(self, own: Sequence[Seat], by: int) -> Stop | None:
        """Move to the next stop, going round at the ends."""
        stops, here = self.stops(own), self.of(own)
        if here in stops:
            self.put(own, stop := stops[(stops.index(here) + by) % len(stops)])
            self.read(stop.seat)
        return self.of(own)

    def stops(self, own: Sequence[Seat]) -> list[Stop]:
        return [Stop(panel.seat, key) for panel in self._live(own) for key in (*(it.key for it in panel.tiles), BUTTON)]

    def _live(self, own: Sequence[Seat]) -> list[Panel]:
        return [panel for panel in self.band.panels if panel.seat in own and panel.button] if self.band else []

    def _start(self, own: Sequence[Seat]) -> Stop | None:
        """The start of a panel that is waited for and has something to use, or else of the one that rolls."""

        def rank(panel: Panel) -> tuple[bool, bool]:
            assert self.band is not None and panel.button is not None
            return panel.seat in self.band.awaited and panel.start != BUTTON, panel.button.leads

        panel = max(self._live(own), key=rank, default=None)
        return Stop(panel.seat, panel.start) if panel else None
