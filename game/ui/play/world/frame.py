"""What the parts of the world are handed as they draw, and what they hand back."""

from collections.abc import Callable, Hashable, Sequence
from typing import NamedTuple

from pygame import FRect

from game.rules.core.actions import Action
from game.rules.core.data import CardId, Position, Seat
from game.ui.input.focus import Focus
from game.ui.input.intents import Device
from game.ui.paint.canvas import Canvas
from game.ui.play.playback.beats import Beat
from game.ui.play.playback.snapshot import Snapshot
from game.ui.play.world.layout import Layout

Piece = Seat | CardId


def room_key(at: Position) -> tuple[str, Position]:
    return "room", at


def focused_room(focus: Focus) -> Position | None:
    return _room_of(focus.key)


def room_under_cursor(focus: Focus) -> Position | None:
    """Where the cursor is drawn. It stays on the board while a button borrows Confirm."""
    return _room_of(focus.cursor)


def _room_of(key: Hashable) -> Position | None:
    match key:
        case ("room", (int(x), int(y))):
            return x, y
    return None


class Frame(NamedTuple):
    """All that one drawing of the scene needs."""

    canvas: Canvas
    layout: Layout
    focus: Focus
    now: Snapshot
    beat: Beat | None
    clock: float
    device: Device
    """The device whose keys are named."""
    corners: tuple[FRect, ...] = ()
    """What waiting players have open, which will be drawn over all else."""

    @property
    def instant(self) -> object:
        """The position and the beat, for the pose of what may show any part of them."""
        return self.now, self.beat and (self.beat.event, self.beat.revealed)


class Moment(NamedTuple):
    """What comes up over the table for a beat."""

    gloom: float
    """The opacity of the veil beneath it."""
    paint: Callable[[Canvas], object]


class StagePresses(NamedTuple):
    """What a press on each thing in the world does."""

    place: Callable[[Position], None]
    act: Callable[[Action], object]
    hero_sheet: Callable[[Seat], None]
    threats: Callable[[], None]
    boss: Callable[[], None]
    whole_board: Callable[[], None]


class PlaceContents(NamedTuple):
    """What a closer look at a place lays out, beside the monsters there."""

    at: Position | None
    title: str
    rule: str = ""
    lying: Sequence[tuple[CardId, str, str]] = ()
    """Each card with its tag, and the tag's colour."""
