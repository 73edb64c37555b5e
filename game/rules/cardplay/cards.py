"""Card and room designs, and the box that holds those of one game. They never change during play."""

from collections.abc import Callable
from functools import cached_property, lru_cache
from typing import Annotated, Literal, TypeVar

from msgspec import Meta

from game.rules.cardplay.modifiers import Modifier, Stat, Trait
from game.rules.core.data import FEW, MANY, CardId, DeckName, Plain, Tagged, Within, design_id
from game.rules.core.tuning import Tuning
from game.rules.effects.effect import Aim, Effect, FightStage, aim_of, stage_of
from game.rules.grid.plan import Plan
from game.rules.quest.adventure.design import Adventure

T = TypeVar("T")
Count = Annotated[int, Meta(ge=0)]
Positive = Annotated[int, Meta(ge=1)]
Slot = Literal["head", "body", "feet", "hand", "two_hands"]
RoleKind = Literal["race", "class"]


class Design(Tagged, kw_only=True, dict=True, gc=True):
    """What is printed on a card or a room."""

    id: Annotated[str, Meta(pattern="^[a-z0-9_]+$")]
    name: str
    joke: str = ""
    tags: tuple[str, ...] = ()
    modifiers: tuple[Modifier, ...] = ()


class CardDesign(Design, kw_only=True):
    deck: DeckName
    copies: Annotated[Positive, Within(1, 20_000)] = 1


class MonsterCard(CardDesign, kw_only=True, tag="monster"):
    level: Positive
    treasure: Annotated[Count, MANY]
    formidable: bool = False
    bad_stuff: tuple[Effect, ...]
    on_meet: tuple[Effect, ...] = ()
    on_kill: tuple[Effect, ...] = ()
    on_escape: tuple[Effect, ...] = ()


Measure = Literal["wounds", "gold", "looted_rooms", "rooms", "monsters", "threats", "lowest_level", "callings"]
"""Something about a party or its dungeon that can be counted."""


class Weakness(Plain, kw_only=True):
    """What a party can bring about to take dice from its Boss (Q45). Its mark is `base` and `a_hero` for each hero."""

    measure: Measure
    at_most: bool = False
    """Whether the count must stay at or under the mark. Otherwise it must reach it."""
    base: int = 0
    a_hero: int = 0
    dice: Annotated[Positive, FEW] = 1


class BossLines(Plain, kw_only=True):
    """What a Boss says."""

    crown: str
    """As one of its Crowns breaks."""
    last_crown: str = ""
    """As the last does, if that is different."""
    entrance: str
    gloat: str
    """As it wins a fight."""
    fall: str


class BossCard(MonsterCard, kw_only=True, tag="boss"):
    """A Boss of co-op (Q45). Its scheme is its `modifiers`, which count in every room, `each_round` and `prowlers`."""

    each_round: tuple[Effect, ...] = ()
    """What happens after each round, to the living hero of the highest level."""
    prowlers: Annotated[Count, FEW] = 0
    """How many more prowlers appear after each round (Q42)."""
    weakness: Weakness
    lines: BossLines


class Gear(CardDesign, kw_only=True):
    value: Count
    bonus: int = 0
    slot: Slot | None = None
    big: bool = False
    only: Trait | None = None
    """The trait that a hero needs to use it."""
    never: Trait | None = None
    """The trait that bars a hero from using it."""


class Companion(Gear, kw_only=True):
    """A Steed or a Hireling: an item of which a hero has one of each kind, and can give up for its effects (G21)."""

    kind: Literal["steed", "hireling"]
    effects: Annotated[tuple[Effect, ...], Meta(min_length=1)]

    @cached_property
    def aim(self) -> Aim | None:
        return aim_of(self.effects)

    @cached_property
    def stage(self) -> FightStage | None:
        return stage_of(self.effects)


class Playable(CardDesign, kw_only=True):
    effects: Annotated[tuple[Effect, ...], Meta(min_length=1)]

    @cached_property
    def aim(self) -> Aim | None:
        return aim_of(self.effects)

    @cached_property
    def stage(self) -> FightStage | None:
        return stage_of(self.effects)


class OneShot(Playable, kw_only=True):
    """An item that is used up. It is played from the hand or from among the carried items (R24)."""

    value: Count


class Trick(Playable, kw_only=True):
    pass


class Enhancer(Playable, kw_only=True):
    pass


class Curse(Playable, kw_only=True):
    @cached_property
    def aim(self) -> Aim | None:
        return aim_of(self.effects) or "hero"

    @cached_property
    def stage(self) -> FightStage | None:
        return None if self.aim == "hero" else stage_of(self.effects)


class RoomCard(Playable, kw_only=True, tag="room"):
    """A Grid card whose modifiers count for everyone in one fight (G1)."""


class DungeonCard(CardDesign, kw_only=True, tag="dungeon"):
    """A card whose modifiers count for everyone in one zone (G20). It is never held."""


class Omen(CardDesign, kw_only=True):
    """A card that is shown and acts as soon as it is drawn (C4). It is never held."""

    effects: Annotated[tuple[Effect, ...], Meta(min_length=1)]


class Power(Plain, kw_only=True, dict=True, gc=True):
    """A race's or a class's power, which costs one card from hand or play, or the whole hand."""

    id: str
    name: str
    effects: Annotated[tuple[Effect, ...], Meta(min_length=1)]
    cost: Literal["card", "hand", "nothing"] = "card"
    times: Positive = 1
    per: Literal["turn", "fight", "round"] = "turn"
    roll: bool = False
    """Whether it works only if a d10 shows the hero's level or less."""
    own_turn: bool = False
    own_fight: bool = False

    @cached_property
    def stage(self) -> FightStage | None:
        return stage_of(self.effects)

    @cached_property
    def aim(self) -> Aim | None:
        return aim_of(self.effects)


class Role(CardDesign, kw_only=True):
    """A race or a class."""

    kind: RoleKind
    trait: Trait
    powers: tuple[Power, ...] = ()

    def __post_init__(self) -> None:
        if any(power.per == "round" for power in self.powers):
            raise ValueError('only a knack has a power with per = "round"')


class Knack(CardDesign, kw_only=True):
    """A small talent for helping others, which a co-op hero picks at set-up and always keeps (Q46)."""

    powers: tuple[Power, ...] = ()
    extra_helps: Annotated[Count, FEW] = 0
    """How many more times the hero may help before being winded (Q44)."""


class Dual(CardDesign, kw_only=True):
    """A card that allows two races or two classes (R11, R12)."""

    kind: RoleKind


Item = Gear | OneShot
_Held = Gear | Companion | OneShot | Trick | Enhancer | Curse | RoomCard | Role | Dual
Card = MonsterCard | _Held | DungeonCard | Omen | BossCard | Knack


class Deal(Plain):
    """What a room offers a hero, and its price in gold."""

    effects: Annotated[tuple[Effect, ...], Meta(min_length=1)]
    price: Count = 0


class Room(Design, kw_only=True):
    deal: Deal | None = None
    entrance: bool = False


_Surroundings = Room | RoomCard | DungeonCard | BossCard
"""The designs whose modifiers can count for everyone at a place."""


class _Facts(dict[CardId, T]):
    def __init__(self, fact: Callable[[CardId], T]) -> None:
        self._fact = fact

    def __missing__(self, card: CardId) -> T:
        return self.setdefault(card, self._fact(card))


class Box(Plain, eq=False, dict=True, gc=True):
    """The designs and tuning of one game. It is compared and hashed by identity, so that results can be cached."""

    cards: dict[str, Card]
    rooms: dict[str, Room]
    plan: Plan | None = None
    """The printed board, for a rule set that is played on one."""
    tuning: Tuning = Tuning()
    adventure: Adventure | None = None

    @cached_property
    def card(self) -> Callable[[CardId], Card]:
        """Gives a card's design. Nothing is asked more often, so it is a bare dictionary lookup."""
        designs = self.cards
        return card_by_card(lambda card: designs[design_id(card)])

    @cached_property
    def price(self) -> Callable[[CardId], int]:
        """Gives what a card sells for, which is nothing unless it is an item."""
        design = self.card
        return card_by_card(lambda card: item.value if isinstance(item := design(card), Item) else 0)

    @cached_property
    def local_stats(self) -> frozenset[Stat]:
        """The stats that can differ from place to place. For any other, a hero's own cards are all that counts."""
        return frozenset(
            modifier.stat
            for design in (*self.rooms.values(), *self.cards.values())
            for modifier in design.modifiers
            if isinstance(design, _Surroundings) or (modifier.when and modifier.when.room)
        )

    def source(self, source: str) -> Card | Room:
        """The card or the room that an effect or a bonus comes from."""
        return self.card(source) if "#" in source else self.rooms[source]

    def deck(self, name: str) -> tuple[CardId, ...]:
        return _deck(self, name)


@lru_cache(maxsize=16)
def _deck(box: Box, name: str) -> tuple[CardId, ...]:
    designs = (design for design in box.cards.values() if design.deck == name)
    return tuple(f"{design.id}#{copy + 1}" for design in designs for copy in range(design.copies))


def card_by_card(fact: Callable[[CardId], T]) -> Callable[[CardId], T]:
    """A fact about cards that is remembered for each, since hands seldom come twice and their cards do."""
    return _Facts(fact).__getitem__
