"""What the input layer hands the overlays for one frame."""

from collections.abc import Callable, Collection, Hashable, Mapping
from typing import NamedTuple

from game.rules.core.data import CardId, Seat
from game.table.questions.question import Question
from game.ui.input.intents import Device, Verb
from game.ui.play.world.fight.fight_view import FightPresses
from game.ui.play.world.frame import StagePresses
from game.ui.widgets import Option
from game.ui.widgets.hints import Hint


class Presses(NamedTuple):
    """What a press on each thing does."""

    stage: StagePresses
    card: Callable[[CardId | None], None]
    seat: Callable[[Seat], None]
    fight: FightPresses
    menu: Callable[[], None]
    hint: Callable[[], None]
    corner: Callable[[Seat], None]


class Prompting(NamedTuple):
    question: Question | None
    """The question on the screen, if a person is being asked."""
    buttons: list[Option]
    folded: Collection[Hashable]
    """The keys of the buttons that lie under More."""
    shortcuts: Mapping[Hashable, Verb]
    """The buttons that a key reaches from anywhere."""
    attracting: bool
    device: Device
    """The device whose keys are named."""
    device_of: Callable[[Seat], Device]
    """The device whose keys are named for each person."""
    hints: Callable[[], list[Hint]]
    """What each key does. It depends on the spots that the frame has listed so far."""
    presses: Presses
