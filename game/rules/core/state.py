"""Everything that changes in a game, as plain data.

Only `Hero`, `Battle`, `State` and a rule set's board are mutable, and all that they hold is immutable.
A shallow copy of each is therefore a full copy of the game.
"""

from collections.abc import Callable
from typing import Annotated, Literal, TypeVar

from msgspec import Struct

from game.rules.cardplay.modifiers import Condition, Look
from game.rules.core.actions import Goods, Offer
from game.rules.core.chance import MASK
from game.rules.core.data import (
    MANY,
    CardId,
    Coins,
    Family,
    Few,
    Pips,
    Plain,
    Position,
    PowerId,
    Seat,
    SourceId,
    Within,
)
from game.rules.core.steps import Step

T = TypeVar("T")
BACK = "?"
"""The sign for a card that a seat cannot see. The name of its deck follows."""
_copy = Struct.__copy__  # type: ignore[attr-defined]
"""What `copy.copy` comes to for a struct, in half the time."""


class Hero(Struct, forbid_unknown_fields=True, gc=False):
    look: Look
    level: Annotated[int, Within(1, 10)] = 1
    health: Annotated[int, Within(0, 1000)] = 0
    moves: Annotated[int, MANY] = 0
    gold: Coins = 0
    at: Position | None = None
    alive: bool = True
    hand: tuple[CardId, ...] = ()
    carried: tuple[CardId, ...] = ()
    worn: tuple[CardId, ...] = ()
    """The carried items that fill a slot."""
    roles: tuple[CardId, ...] = ()
    """Races, classes and the cards that allow two of them."""
    curses: tuple[CardId, ...] = ()
    fresh: Annotated[int, Within(0, 1000)] = 0
    """How many cards at the end of the hand were just received, and so may be laid out of turn (R10, R16)."""
    fiddles: int = 0
    """Free actions taken this turn, which are bounded so that nobody can stall (R32)."""
    cards_played: int = 0
    """The cards played this turn, which are bounded since a pack's cards could draw each other without end."""
    levels_bought: int = 0
    sold: bool = False
    """Whether an item has been sold this turn."""
    powers_used: tuple[PowerId, ...] = ()
    approached: tuple[Seat, ...] = ()
    """Who was offered a trade or a bribe this turn."""
    crossed_by: tuple[Seat, ...] = ()
    """Who did the last few wrongs to this hero that are neither avenged nor made up for, oldest first."""
    knack: CardId | None = None
    """In co-op, the talent that this hero has picked (Q46)."""
    knack_used: bool = False
    """Whether its power has been used since this hero's turn last began."""


class Deck(Plain):
    """A draw pile and its discards. The last card of each is its top."""

    pile: tuple[CardId, ...]
    discards: tuple[CardId, ...] = ()


class Monster(Plain):
    """A monster in play. A twin's `card` is the card that made it, and `copy_of` names the original."""

    card: CardId
    at: Position | None
    colour: Annotated[int, Within(0, 5)] | None = None
    attached: tuple[CardId, ...] = ()
    copy_of: CardId | None = None
    boss: bool = False
    level: Annotated[int, Within(1, 10**6)] | None = None
    """The level that it has in place of the printed one."""
    hunter: bool = False


class Boost(Plain):
    """Strength or dice that a card or power has added to one side of a fight."""

    source: SourceId
    for_heroes: bool
    amount: int
    dice: Few = 0
    when: Condition | None = None
    holder: Seat | None = None
    """For a power's bonus, the hero who must still have `source` for it to count (R10)."""


class Promise(Plain):
    """A price that a hero asks, or has been promised, for helping or for staying out."""

    seat: Seat
    offer: Offer


class Die(Plain):
    """A rolled d6. `seat` is None for the monsters' dice."""

    seat: Seat | None
    value: Pips


class Battle(Struct, forbid_unknown_fields=True, gc=False):
    """The fight in progress, from its first word to the last retreat."""

    fighter: Seat
    at: Position | None
    foes: tuple[CardId, ...]
    boss: bool = False
    stage: Literal["open", "rolled", "lost"] = "open"
    helpers: tuple[Seat, ...] = ()
    offers: tuple[Offer, ...] = ()
    """What the fighter has offered for help so far."""
    bargain: Offer | None = None
    """The price agreed with the helper."""
    truces: tuple[Promise, ...] = ()
    """The rivals who have taken a bribe to stay out."""
    help_from_afar: bool = False
    alone: bool = False
    """Whether a card has barred all help."""
    threatened: bool = False
    """Whether the dungeon has played its threat in this fight (Q35)."""
    powers_used: tuple[tuple[Seat, PowerId], ...] = ()
    meddling: tuple[CardId, ...] = ()
    """The cards that have been added to the fight, in order."""
    head_starts: tuple[tuple[Seat, CardId], ...] = ()
    """Each +1 to flee, as a hero and the card that gives it. It counts while the hero has that card."""
    slain: tuple[CardId, ...] = ()
    banished: tuple[CardId, ...] = ()
    boosts: tuple[Boost, ...] = ()
    dice: tuple[Die, ...] = ()
    chases: tuple[tuple[Seat, CardId], ...] = ()
    """The rolls to flee that are still to come."""
    backers: tuple[Seat, ...] = ()
    """Those who have thrown a card or a power into the fight before the roll, where the rules keep count."""

    @property
    def heroes(self) -> tuple[Seat, ...]:
        return (self.fighter, *self.helpers) if self.helpers else (self.fighter,)

    @property
    def promised(self) -> Goods:
        return Goods(self.promised_gold, self.promised_items)

    @property
    def promised_gold(self) -> int:
        gold = self.bargain.gold if self.bargain else 0
        for truce in self.truces:
            gold += truce.offer.gold
        return gold

    @property
    def promised_items(self) -> tuple[CardId, ...]:
        items: tuple[CardId, ...] = ()
        for truce in self.truces:
            items += truce.offer.items
        return items + self.bargain.items if self.bargain else items


class Board(Family):
    """What a rule set keeps beside the shared state."""

    __slots__ = ()

    def cards(self) -> tuple[CardId, ...]:
        """The cards that lie on the board, monsters aside."""
        raise NotImplementedError

    def hide_secrets(self) -> None:
        """Forget whatever no seat may know."""
        raise NotImplementedError

    def fill_backs(self, guess: Callable[[CardId], CardId]) -> None:
        """Put a guessed card in the place of each back that `hide_secrets` left."""


class State(Struct, forbid_unknown_fields=True):
    heroes: list[Hero]
    decks: dict[str, Deck]
    board: Board
    luck: Annotated[int, Within(0, MASK)]
    """The state of all dice and shuffles to come."""
    steps: tuple[Step, ...] = ()
    """The pending steps; the first is next."""
    monsters: tuple[Monster, ...] = ()
    """The monsters in play, oldest first."""
    battle: Battle | None = None
    face_up: tuple[CardId, ...] = ()
    """Cards that are being played, and loot that is being shared."""
    round: Annotated[int, Within(1, 10**12)] = 1
    first: Seat = 0
    active: Seat = 0
    turn_open: bool = False
    winners: tuple[Seat, ...] = ()
    decided: bool = False
    """Whether the game is won or lost. It ends as soon as the step at work is through."""

    def clone(self) -> "State":
        twin: State = _copy(self)
        twin.heroes = list(map(_copy, self.heroes))
        twin.decks = self.decks.copy()
        twin.board = _copy(self.board)
        twin.battle = self.battle and _copy(self.battle)
        return twin

    def cards(self) -> list[CardId]:
        """Every card, from wherever it lies."""
        found = [*self.face_up, *self.board.cards()]
        for deck in self.decks.values():
            found += deck.pile + deck.discards
        for hero in self.heroes:
            found += hero.hand + hero.carried + hero.roles + hero.curses + ((hero.knack,) if hero.knack else ())
        for monster in self.monsters:
            found += (monster.card, *monster.attached)
        return found


def without(things: tuple[T, ...], thing: T) -> tuple[T, ...]:
    while thing in things:
        place = things.index(thing)
        things = things[:place] + things[place + 1 :]
    return things
