"""What a rule set supplies to the game scene: the middle of the screen, and the look of its own events and actions."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterable, Mapping
from typing import TYPE_CHECKING, ClassVar, NamedTuple

from pygame import FRect, Vector2

from game.rules.core.actions import Action
from game.rules.core.data import CardId, Position, Seat
from game.rules.core.events import Event
from game.rules.view import View
from game.ui.input.focus import Focus
from game.ui.paint.canvas import Canvas
from game.ui.play.playback.beats import Beat, Cue
from game.ui.play.playback.snapshot import Snapshot
from game.ui.play.world.layout import Layout
from game.ui.widgets import Option

if TYPE_CHECKING:
    from game.ui.play.overlays.controls import Controls
    from game.ui.play.world.flourishes import Flourish
    from game.ui.play.world.places import Places
    from game.ui.widgets.dialog import Dialog

Piece = Seat | CardId


def room_key(at: Position) -> tuple[str, Position]:
    return "room", at


def focused_room(focus: Focus) -> Position | None:
    match focus.key:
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
    zoom: float
    """For larger text."""


class Moment(NamedTuple):
    """What comes up over the table for a beat."""

    gloom: float
    """The opacity of the veil beneath it. The table stands still under any."""
    paint: Callable[[Canvas], object]


class Stage(ABC):
    cues: ClassVar[Mapping[type[Event], Cue]]
    shots: ClassVar[Mapping[type[Event], str]]
    """The names of the beats that make good pictures."""
    icons: ClassVar[Mapping[type[Action], str]]
    """The actions of its own that get a button."""
    steerable: ClassVar[bool] = False
    """Whether it can be panned and zoomed."""

    @abstractmethod
    def update(self, seconds: float, now: Snapshot, beat: Beat | None) -> None: ...

    @abstractmethod
    def draw_scenery(self, frame: Frame) -> None:
        """It covers the whole table, backdrop and all. This much also lies under a fight."""

    @abstractmethod
    def draw_labels(self, frame: Frame, controls: Controls, press: Callable[[Position], None], floor: float) -> None:
        """What is read and pointed at, with the side panel, which stays above `floor`."""

    @abstractmethod
    def moment(self, places: Places, beat: Beat) -> Moment | None:
        """For one of its own events."""

    @abstractmethod
    def locate(self, piece: Piece) -> Vector2 | None:
        """Where a pawn or a monster is on the screen."""

    @abstractmethod
    def dress(self, controls: Controls, action: Action, option: Option) -> Option:
        """Add what only this rule set knows to an action's button."""

    # What a rule set may leave as it is

    def pose(self, frame: Frame) -> object:
        """All that scenery and labels depend on, beside the clock. With None they are drawn every frame."""
        return None

    def flourish_at_start(self, beat: Beat) -> Iterable[Flourish]:
        """What flies as one of its own events begins."""
        return ()

    def flourish_at_result(self, beat: Beat) -> Iterable[Flourish]:
        return ()

    def jolt(self, event: Event) -> float:
        """How hard one of its own events shakes the table."""
        return 0

    def area(self, at: Position) -> FRect:
        return FRect()

    def sheet(self, controls: Controls, at: Position) -> Dialog | None:
        """A closer look at a place, if there is anything to see."""
        return None

    def home(self, now: Snapshot) -> Hashable:
        """Where the cursor starts when a place is to be picked."""
        return room_key(min(now.destinations))

    def deck(self, layout: Layout, name: str) -> Vector2:
        """Where cards are dealt from: unless decks are on show, from beyond the top of the screen."""
        return Vector2(layout.stage.centerx + 200, -60)

    def pick_tag(self, now: Snapshot, card: CardId) -> tuple[str, str] | None:
        """A remark, and its colour, on a card that may be picked."""
        return None

    def moves_a_turn(self, now: Snapshot, seat: Seat) -> int:
        return 0

    def moves_gained(self, now: Snapshot, then: View) -> int:
        """How many more moves a turn the front hero would have."""
        return 0

    def left_undone(self, now: Snapshot) -> str:
        """What is worth doing before the turn ends, in words. With nothing, it ends unquestioned."""
        return ""

    def draw_strip(self, frame: Frame, controls: Controls) -> None:  # noqa: B027
        """Whatever goes under the banner."""

    def steer(self, seconds: float, now: Snapshot, calm: bool) -> None:  # noqa: B027
        pass

    def pan(self, by: Vector2) -> None:  # noqa: B027
        pass

    def step_zoom(self, by: int) -> None:  # noqa: B027
        pass

    def show(self, at: Position, margin: float = 0) -> None:  # noqa: B027
        """Bring a place into view."""
