"""What the input layer hands the overlays for one frame."""

from collections.abc import Callable
from typing import NamedTuple

from game.rules.core.data import CardId, Seat
from game.table.questions.question import Question
from game.ui.input.intents import Device
from game.ui.play.world.frame import StagePresses
from game.ui.widgets import Option
from game.ui.widgets.hints import Hint


class Presses(NamedTuple):
    """What a press on each thing does."""

    stage: StagePresses
    card: Callable[[CardId | None], None]
    seat: Callable[[Seat], None]
    foes: Callable[[], None]
    menu: Callable[[], None]
    hint: Callable[[], None]


class Prompting(NamedTuple):
    question: Question | None
    """The question on the screen, if a person is being asked."""
    buttons: list[Option]
    device: Device
    """The device whose keys are named."""
    key_words: str
    """Which keys answer, if that is what the banner should say."""
    hints: Callable[[], list[Hint]]
    """What each key does. It depends on the spots that the frame has listed so far."""
    presses: Presses
