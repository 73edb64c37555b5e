"""What a rule set supplies to the game scene: the middle of the screen, and the look of its own events."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterable, Mapping
from typing import ClassVar

from pygame import FRect, Vector2

from game.rules.core.data import Position
from game.rules.core.events import Event
from game.ui.play.playback.beats import Beat, Cue
from game.ui.play.playback.snapshot import Snapshot
from game.ui.play.world.flourishes import Flourish
from game.ui.play.world.frame import Frame, Moment, Piece, PlaceContents, StagePresses, room_key
from game.ui.play.world.layout import Layout
from game.ui.play.world.places import Places
from game.ui.widgets.dialog import Dialog


class Stage(ABC):
    cues: ClassVar[Mapping[type[Event], Cue]]
    shots: ClassVar[Mapping[type[Event], str]]
    """The names of the beats that make good pictures."""
    steerable: ClassVar[bool] = False
    """Whether the stage can be panned and zoomed."""

    @abstractmethod
    def update(self, seconds: float, now: Snapshot, beat: Beat | None) -> None: ...

    @abstractmethod
    def draw_scenery(self, frame: Frame) -> None:
        """Draw the scenery over the whole table, backdrop and all. This much also lies under a fight."""

    @abstractmethod
    def draw_labels(self, frame: Frame, presses: StagePresses, floor: float) -> None:
        """Draw what is read and pointed at, with the side panel, which stays above `floor`."""

    @abstractmethod
    def moment(self, places: Places, beat: Beat) -> Moment | None:
        """The moment that comes up for one of the rule set's own events, if any."""

    @abstractmethod
    def locate(self, piece: Piece) -> Vector2 | None:
        """Where a pawn or a monster is on the screen."""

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

    def sheet(self, now: Snapshot, at: Position) -> PlaceContents | Dialog | None:
        """A closer look at a place, if there is anything to see."""
        return None

    def home(self, now: Snapshot) -> Hashable:
        """Where the cursor starts when a place is to be picked."""
        return room_key(min(now.destinations))

    def deck(self, layout: Layout, name: str) -> Vector2:
        """Where cards are dealt from: unless decks are on show, from beyond the top of the screen."""
        return Vector2(layout.stage.centerx + 200, -60)

    def draw_strip(self, frame: Frame, presses: StagePresses) -> None:  # noqa: B027
        """Draw whatever goes under the banner."""

    def steer(self, seconds: float, now: Snapshot, calm: bool) -> None:  # noqa: B027
        pass

    def pan(self, by: Vector2) -> None:  # noqa: B027
        pass

    def step_zoom(self, by: int) -> None:  # noqa: B027
        pass

    def show(self, at: Position, margin: float = 0) -> None:  # noqa: B027
        """Bring a place into view."""
