"""What every band is made of, and what a screen may do with one."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Sequence
from typing import ClassVar, Literal, NamedTuple

from game.rules.core.actions import Action, Target
from game.rules.core.data import CardId, Plain, Seat
from game.rules.game import Decision, Game
from game.table.questions.answers import Tone
from game.table.sitting import Sitting
from game.text.language import listed, ngettext
from game.text.names import Names

BUTTON = "button"
"""The key of a panel's button, among those of its tiles."""
HIDDEN = "hidden"
"""The key of the one tile of a hidden hand, which is the same whatever that holds."""


class Price(Plain):
    """What a tile costs, as its corner shows it: a card, or a few words."""

    card: CardId | None = None
    words: str = ""
    icon: str | None = None


class BandTile(Plain):
    """One thing that a hero could do: a card, a power, or their own help."""

    key: Hashable
    name: str
    card: CardId | None = None
    icon: str | None = None
    """Its picture, if it is no card. With neither, it is the hero's face."""
    tag: str = ""
    tone: Tone = "plain"
    about: str = ""
    """Its rule, and how it would be used."""
    chosen: int = 0
    """How many times it has been put forward."""
    varies: bool = False
    """Whether it has other targets or prices, which up and down go through."""
    refused: str | None = None
    action: Action | None = None
    """What it would do, as it is aimed now."""
    targets: tuple[Target, ...] = ()
    """All that it could be aimed at."""
    holder: Seat | None = None
    """Another hero, who has it or is to get it."""
    about_hero: Seat | None = None
    """The rival whose chances its tag gives."""
    price: Price | None = None
    for_the_boss: bool = False
    """Whether it is the card that its hero had best keep through the duels."""
    is_dear: bool = False
    """Whether it costs so much that no cursor starts on it."""


class PanelButton(Plain):
    label: str
    leads: bool = False
    """Whether it sets off what all have agreed. Back only goes to such a button, and presses any other."""
    lit: bool = False
    """Whether nothing more is waited for: of its own hero or, if it leads, of the others."""
    tip: str = ""


class Panel(Plain):
    seat: Seat
    tiles: tuple[BandTile, ...] = ()
    button: PanelButton | None = None
    status: str = ""
    """What stands in the place of a button, for a bot or someone who has answered."""
    start: Hashable = BUTTON
    """Where its cursor begins."""
    prompt: str = ""
    """What is asked, if that stands in place of the name under the cursor."""
    reads_first: bool = False
    """Whether a press on a tile only shows its rule."""
    more: str = ""
    """What asking for more would show, if anything."""
    summary: str = ""
    """What its ticks come to."""
    strengths: tuple[int, int] | None = None
    """Its hero's strength as it is, and with what is ticked."""
    tags: tuple[str, ...] = ()
    """Tags that its tiles may come to bear, for which room is kept."""
    explains: bool = False
    """Whether the rule under its cursor is shown before that has moved."""


class Reply(NamedTuple):
    """What a press in the band comes to, besides any change in the band itself."""

    decisions: Sequence[Decision] = ()
    refusal: str = ""
    nudged: Sequence[Seat] = ()
    """Those who are holding it up."""
    request: Literal["look", "undo"] | None = None
    """What the screen is to do for whoever pressed: open their hidden hand, or take back their last press."""


def held_up_by(unready: Sequence[Seat], names: Names) -> Reply:
    """The reply to a leader who presses before the others are ready."""
    words = ngettext("{heroes} is not ready.", "{heroes} are not ready.", len(unready))
    return Reply(refusal=words.format(heroes=listed([*map(names.hero, unready)])), nudged=unready)


class Band(ABC):
    """One question, from when it is put until it is answered. `own` are all the heroes of whoever pressed."""

    holds_the_table: ClassVar[bool] = False
    """Whether bots and formalities wait while it is open."""
    spreads: ClassVar[bool] = False
    """Whether its panels are as wide as their tiles need, since no fight lies behind them."""

    def __init__(self, sitting: Sitting) -> None:
        self.sitting = sitting
        self.touched: set[Seat] = set()
        """Those who have done anything in their panel."""
        self._question = sitting.questions
        self._people = sitting.people

    @property
    @abstractmethod
    def panels(self) -> tuple[Panel, ...]:
        """The panels, in an order that lasts as long as the band."""

    @property
    def words(self) -> str:
        """The line over the band, if it needs one."""
        return ""

    @property
    def awaited(self) -> tuple[Seat, ...]:
        return tuple(self.sitting.people_asked)

    @property
    def goes_on(self) -> bool:
        return self.sitting.questions == self._question and self.sitting.people == self._people and bool(self.awaited)

    @property
    def is_open(self) -> bool:
        """Whether it takes presses."""
        return self.goes_on

    @property
    def planned(self) -> Game | None:
        """The game as it would stand with all that has been put forward, if that is what to show."""
        return None

    @property
    def crowd(self) -> int:
        """How many panels compete with a fight for the screen's words."""
        return 0 if self.planned is None else sum(bool(it.tiles or it.button) for it in self.panels)

    @abstractmethod
    def press(self, seat: Seat, key: Hashable, own: Sequence[Seat]) -> Reply: ...

    def vary(self, seat: Seat, key: Hashable, by: int) -> None:  # noqa: B027
        """Go to a tile's next target or price."""

    def aim(self, seat: Seat, key: Hashable, target: Target) -> None:  # noqa: B027
        """Point a tile at this target, if it can be used there."""

    @abstractmethod
    def reword(self) -> None:
        """Make the panels anew, since the language has changed."""

    def touch(self, seat: Seat) -> None:
        self.touched.add(seat)

    def unveil(self, seat: Seat | None) -> None:  # noqa: B027
        """Take note of whose hidden hand is open, if anyone's."""

    def has_more_for(self, seat: Seat) -> bool:
        panel = self.panel(seat)
        return bool(panel and panel.more)

    def show_more(self, seat: Seat) -> None:
        """Give a person the whole screen, with their hand and every button."""
        self.sitting.clock.claim(seat)

    @abstractmethod
    def lead_to(self, seat: Seat, action: Action) -> Hashable:
        """The key to press for an action, with its tile aimed to suit. None if it takes `show_more`."""

    def position(self, seat: Seat) -> Game | None:
        """The game in which this seat's tiles would be used, for a hint to look at."""
        return self.sitting.game if seat in self.sitting.game.waiting else None

    def due(self) -> Decision | None:
        """The next decision of what has been agreed."""
        return None

    def note(self, decision: Decision) -> None:  # noqa: B027
        """Take note that a decision has been carried out."""

    def panel(self, seat: Seat) -> Panel | None:
        return next((panel for panel in self.panels if panel.seat == seat), None)
