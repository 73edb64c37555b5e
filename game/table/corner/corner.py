"""One open corner: where its cursor is, and what a press there does."""

from collections.abc import Hashable

from game.rules.core.data import Position
from game.table.corner.asides import Aside
from game.table.corner.things import HELP, HERE, HIDDEN_HAND, CornerThing, CornerThings, CornerWay

_SIDEWAYS_COST = 3


class OpenCorner:
    def __init__(self, things: CornerThings, on_the_cards: bool = False) -> None:
        """The cursor starts on the cards, or on what is worth doing unless it is wanted `on_the_cards`."""
        self.things = things
        self.seat = things.gap.seat
        self.aim: Position | None = None
        """The room under the pointer, while one is being picked."""
        self.place = 0
        """Where the cursor is in the row. If its thing goes, it rests on nothing until it is moved."""
        self.key: Hashable = None
        self._way: tuple[object, ...] | None = None
        """The actions of the way that was picked, so that no other takes its place unseen."""
        cards = [it.key for it in things.all if it.card or it.key == HIDDEN_HAND]
        wanted = [*cards * on_the_cards, *map(things.key_of, things.signs), *cards, *(it.key for it in things.all)]
        self.put(next((key for key in wanted if any(it.key == key for it in things.all)), None))

    @property
    def thing(self) -> CornerThing | None:
        return next((it for it in self.things.all if it.key == self.key), None)

    @property
    def ways(self) -> list[CornerWay]:
        return self.things.ways(self.key) if self.thing else []

    @property
    def way(self) -> CornerWay | None:
        """The use that a press would make. If the one that was shown has gone, there is none but a refusal."""
        return next((it for it in self.ways if it.actions == self._way or it.refused), None)

    @property
    def aside(self) -> Aside | None:
        return Aside(self.seat, way.actions) if (way := self.way) and way.actions else None

    def follow(self, things: CornerThings) -> None:
        """Take note that the game has moved on."""
        self.things, keys = things, [it.key for it in things.all]
        if self.key in keys:
            self.place = keys.index(self.key)
            if not self._way:  # There was nothing to press, so nothing is replaced.
                self.put(self.key)

    def put(self, key: Hashable) -> None:
        self.key = key
        self.place = next((place for place, it in enumerate(self.things.all) if it.key == key), 0)
        self._way = self.ways[0].actions if self.ways else None

    def step(self, by: int) -> None:
        if row := self.things.all:
            self.put(row[(self.place + (by if self.thing else min(by, 0))) % len(row)].key)

    def vary(self, by: int) -> None:
        if ways := self.ways:
            self._way = ways[(ways.index(way) + by) % len(ways) if (way := self.way) else 0].actions

    def begin_to_aim(self) -> None:
        if self.key in (HERE, HELP):
            self.aim = self.things.gap.hero.at

    def move_aim(self, dx: int, dy: int) -> None:
        """Move the pointer to the nearest place that way."""
        assert self.aim is not None
        ways = {at: (at[0] - self.aim[0], at[1] - self.aim[1]) for at in self.things.places}
        ahead = {
            at: x * dx + y * dy + _SIDEWAYS_COST * abs(x * dy - y * dx)
            for at, (x, y) in ways.items()
            if x * dx + y * dy > 0
        }
        self.aim = min(ahead, key=ahead.__getitem__, default=self.aim)
