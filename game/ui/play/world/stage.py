"""What a rule set supplies to the game scene: its board, the setting of its fights, and the look of its own events."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterable, Iterator, Mapping
from typing import ClassVar

from pygame import FRect, Vector2

from game.rules.core.data import Position
from game.rules.core.events import Event
from game.ui.paint.canvas import Canvas
from game.ui.play.playback.beats import Beat, Cues
from game.ui.play.playback.snapshot import Snapshot
from game.ui.play.world.fight.arena import Arena
from game.ui.play.world.flourishes import Flourish
from game.ui.play.world.frame import Frame, Moment, Piece, PlaceContents, StagePresses, room_key
from game.ui.play.world.layout import Layout
from game.ui.play.world.places import Places
from game.ui.widgets.dialog import Dialog


class Stage(ABC):
    cues: ClassVar[Cues]
    photos: ClassVar[Mapping[type[Event], str]]
    """The names of the beats that make good pictures."""
    steerable: ClassVar[bool] = False
    """Whether the stage can be panned and zoomed."""
    tooltip: FRect | None = None
    """Where a place's tooltip lies, if one is up."""

    @abstractmethod
    def update(self, seconds: float, now: Snapshot, beat: Beat | None) -> None: ...

    @abstractmethod
    def draw_scenery(self, frame: Frame) -> None:
        """Draw the board and its pieces over the whole screen."""

    @abstractmethod
    def draw_labels(self, frame: Frame, presses: StagePresses) -> None:
        """Draw what is read and pointed at on the board."""

    @abstractmethod
    def paint_close_up(self, canvas: Canvas, now: Snapshot, at: Position | None) -> Iterator[None]:
        """Paint the setting of a fight over the whole canvas, in steps of a few milliseconds."""

    @abstractmethod
    def moment(self, places: Places, beat: Beat) -> Moment | None:
        """The moment that comes up for one of the rule set's own events, if any."""

    @abstractmethod
    def locate(self, piece: Piece) -> Vector2 | None:
        """Where a pawn or a monster is on the screen."""

    # What a rule set may leave as it is

    def pose(self, beat: Beat | None) -> object:
        """All that the board's picture depends on besides the frame and the clock. With None it is always drawn."""
        return None

    def looks(self, frame: Frame) -> object:
        """All that the board's picture takes from the frame's position and beat. The less, the less it is drawn."""
        return frame.instant

    def pictures(self, canvas: Canvas, now: Snapshot) -> Iterable[object]:
        """Make the pictures of the board that a move of the camera would need, one at a time."""
        return ()

    def began(self, beat: Beat) -> None:  # noqa: B027
        """Take note of a beat's start."""

    def draw_behind_fight(self, frame: Frame, arena: Arena, at: Position | None) -> None:  # noqa: B027
        """Draw what moves in the setting of a fight."""

    def stays_close(self, now: Snapshot) -> bool:
        """Whether the camera stays in the setting between one fight and the next."""
        return False

    def warning(self, now: Snapshot) -> str:
        """The words that say who is about to win the race, if anyone is."""
        return ""

    def flourish_at_start(self, beat: Beat) -> Iterable[Flourish]:
        """What flies as one of its own events begins."""
        return ()

    def flourish_at_result(self, beat: Beat) -> Iterable[Flourish]:
        return ()

    def jolt(self, event: Event) -> float:
        """How hard one of its own events shakes the table."""
        return 0

    def area(self, at: Position) -> FRect:
        """Where a place is on the screen."""
        return FRect()

    def area_of_fights(self, layout: Layout) -> FRect:
        """Where fights happen on a board that has no places."""
        return layout.stage

    def sheet(self, now: Snapshot, at: Position) -> PlaceContents | Dialog | None:
        """A closer look at a place, if there is anything to see."""
        return None

    def home(self, now: Snapshot) -> Hashable:
        """Where the cursor starts when a place is to be picked."""
        return room_key(min(now.destinations))

    def pinned(self, now: Snapshot) -> list[Position]:
        """The places that the board points out as goals, which no tip may cover."""
        return []

    def deck(self, layout: Layout, name: str) -> Vector2:
        """Where cards are dealt from: unless decks are on show, from beyond the top of the screen."""
        return Vector2(layout.stage.centerx + 200, -60)

    def draw_corner(self, frame: Frame, presses: StagePresses) -> None:  # noqa: B027
        """Draw what a co-operative game has in the corner, in place of the race."""

    def steer(self, seconds: float, layout: Layout, now: Snapshot, calm: bool) -> None:  # noqa: B027
        pass

    def pan(self, by: Vector2) -> None:  # noqa: B027
        pass

    def step_zoom(self, by: int) -> None:  # noqa: B027
        pass

    def toggle_overview(self) -> None:  # noqa: B027
        """Show the whole board, or go back."""

    def show(self, at: Position) -> None:  # noqa: B027
        """Bring a place into view."""

    def frame_for_choosing(self, now: Snapshot, at: Position) -> None:  # noqa: B027
        """Stand back from a place, so that the ways out of it can be seen."""
