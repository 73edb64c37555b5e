"""What can be pointed at. Each frame a screen lists its spots as it draws them, and every device picks among those."""

from collections.abc import Callable, Hashable

from msgspec import Struct
from msgspec.structs import replace
from pygame import FRect, Vector2

from game.ui.input.intents import Intent, Verb

_SIDEWAYS_COST = 3


def remoteness(way: Vector2, direction: Vector2) -> float:
    """How far off something is for a step in a direction. What lies to one side counts as further."""
    return way.dot(direction) + _SIDEWAYS_COST * abs(way.cross(direction))


class Spot(Struct, frozen=True):
    """Something on the screen that can be pointed at, and perhaps pressed."""

    key: Hashable
    rect: FRect
    press: Callable[[], object] | None = None
    group: str | None = "buttons"
    """The group that steps stay within while they can. With None, only the mouse reaches the spot."""
    verb: str = ""
    """What confirming does, for the hints."""
    visible: FRect | None = None
    """The part that the mouse can hit, if not all. With none, a step finds the spot only from its own column."""
    in_column: bool = False
    """Whether the spot is in a column, which steps up and down go round and never leave."""


class Focus:
    def __init__(self) -> None:
        self.spots: list[Spot] = []
        self.key: Hashable = None
        self.entries: dict[str, Hashable] = {}
        """Where cycling enters a group, if not at its end."""
        self.notes: list[tuple[FRect, str]] = []
        """What the mouse is told of each icon that it rests on."""
        self.lent: tuple[Hashable, Hashable] | None = None
        """Until the cursor is moved: the spot that Confirm is lent to, and the place on the board where it rests."""

    @property
    def is_lent(self) -> bool:
        return self.lent is not None and self.lent[0] == self.key

    @property
    def cursor(self) -> Hashable:
        """Where the cursor is seen, and where a step starts."""
        return self.lent[1] if self.lent and self.is_lent else self.key

    def add(self, spot: Spot) -> bool:
        """List a spot, on top of the earlier ones. Returns whether it has the focus."""
        self.spots.append(spot)
        return spot.key == self.key

    def explain(self, rect: FRect, words: str) -> None:
        self.notes.append((rect, words))

    def enlarge(self, zoom: float) -> None:
        """Bring spots that were listed on a zoomed canvas to the screen's own units."""

        def enlarged(rect: FRect) -> FRect:
            return FRect([length * zoom for length in rect])

        if zoom != 1:
            self.spots = [
                replace(spot, rect=enlarged(spot.rect), visible=spot.visible and enlarged(spot.visible))
                for spot in self.spots
            ]

    def cover(self, rect: FRect) -> None:
        """Keep the mouse from reaching what lies under something."""
        self.spots.append(Spot(None, rect, group=None))

    @property
    def current(self) -> Spot | None:
        return next((spot for spot in self.spots if spot.key == self.key and spot.key is not None), None)

    def settle(self) -> None:
        """If what had the focus is gone, give it to the first button."""
        if self.current is None:
            self.key = next((spot.key for spot in self.spots if spot.group == "buttons"), None)

    def handle(self, intent: Intent) -> bool:
        """Move the focus or press a spot. Returns whether the intent was used."""
        if intent.verb is Verb.STEP and intent.vector:
            return self._step(intent.vector)
        if intent.verb not in (Verb.POINT, Verb.CONFIRM):
            return False
        spot = self.current if intent.vector is None else self.under(intent.vector)
        if intent.vector is not None and spot and spot.key is not None:
            self.key, self.lent = spot.key, None
        if intent.verb is Verb.CONFIRM and spot and spot.press:
            self.spots = []  # They were made for the screen as it was before this press.
            spot.press()
            return True
        return False

    def cycle(self, group: str, by: int = 1) -> bool:
        """Move to a group's next spot that can be pressed. A step still reaches the others, to read why not."""
        keys = [spot.key for spot in self.spots if spot.group == group and (spot.press or spot.key == self.key)]
        if self.key in keys:
            self.key = keys[(keys.index(self.key) + by) % len(keys)]
        elif keys:
            self.key = self.entries[group] if self.entries.get(group) in keys else keys[min(by, 0)]
        return bool(keys)

    def under(self, at: Vector2) -> Spot | None:
        hits = (spot for spot in reversed(self.spots) if spot.rect.collidepoint(at))
        return next((spot for spot in hits if spot.visible is None or spot.visible.collidepoint(at)), None)

    def _column(self, here: Spot) -> list[Spot]:
        abreast = (spot for spot in self.spots if spot.in_column and spot.rect.x < here.rect.centerx < spot.rect.right)
        return sorted(abreast, key=lambda spot: spot.rect.y)

    def _step(self, direction: Vector2) -> bool:
        self.key, self.lent = self.cursor, None
        here = self.current
        if here is None:
            self.key = next((spot.key for spot in self.spots if spot.group), None)
            return self.key is not None
        if here.in_column and not direction.x and len(column := self._column(here)) > 1:
            self.key = column[(column.index(here) + round(direction.y)) % len(column)].key
            return True

        # A room may lie far off the screen, so the way to another group starts from the nearest part in sight.
        in_sight = here.rect.clamp(here.visible) if here.visible else here.rect

        def offset(spot: Spot) -> Vector2:
            return Vector2(spot.rect.center) - (here.rect if spot.group == here.group else in_sight).center

        def distance(spot: Spot) -> tuple[bool, float]:
            return spot.group != here.group, remoteness(offset(spot), direction)

        shown = (spot for spot in self.spots if spot.group and (spot.visible is None or spot.visible))
        ahead = [spot for spot in shown if offset(spot).dot(direction) > 1]
        if here.group != "buttons" and any(spot.group == "rooms" for spot in self.spots):
            # A step too many on the board must not land on a button that spends a move. Those have their own key.
            ahead = [spot for spot in ahead if spot.group != "buttons"]
        if here.group == "rooms" and direction.x:  # The hand is below the board and the heroes above, never beside it.
            ahead = [spot for spot in ahead if spot.group == "rooms"]
        if ahead:
            self.key = min(ahead, key=distance).key
        return bool(ahead)


class RowFocus(Focus):
    """A form's focus. A step up or down goes to the next row, however short, and one sideways stays in its own."""

    def _step(self, direction: Vector2) -> bool:
        if (here := self.current) is None:
            return super()._step(direction)
        ways = {spot.key: Vector2(spot.rect.center) - here.rect.center for spot in self.spots if spot.group}
        ahead = [key for key, way in ways.items() if way.dot(direction) > 1 and (direction.y or abs(way.y) < 1)]
        if ahead:
            self.key = min(ahead, key=lambda key: (round(abs(ways[key].y)), abs(ways[key].x)))
        return bool(ahead)
