"""What has happened, in any rule set. Events are public: none names a hidden card."""

from typing import Literal

from game.rules.core.actions import Goods, Offer, Target
from game.rules.core.data import CardId, Position, Seat, Tagged
from game.rules.core.state import Die


class Event(Tagged):
    pass


class FirstPlayerChosen(Event):
    seat: Seat


class TurnBegan(Event):
    seat: Seat


class Interrupted(Event):
    seat: Seat


class GameOver(Event):
    winners: tuple[Seat, ...]


class CardsDrawn(Event):
    seat: Seat
    deck: str
    count: int
    cause: str | None = None
    """Why they were drawn: `owner` for the draw that a monster of the hero's colour brings (Q23)."""


class DeckRebuilt(Event):
    deck: str


class CardLaid(Event):
    seat: Seat
    card: CardId


class CardPlayed(Event):
    seat: Seat
    card: CardId
    target: Target


class Crossed(Event):
    """The card or power just used was aimed at a rival, or at their fight."""

    seat: Seat
    victim: Seat
    revenge: bool


Parting = Literal["choice", "sold", "paid", "lost", "death"]


class CardDiscarded(Event):
    seat: Seat
    card: CardId
    cause: Parting = "choice"
    source: str | None = None
    """The card or room that took it, or the card whose power it paid for."""


class CharityGiven(Event):
    seat: Seat
    to: Seat


class ItemGiven(Event):
    seat: Seat
    to: Seat
    card: CardId
    cause: str = "trade"
    """Why it changed hands: `trade`, `gift`, `promise`, `too_big`, `stolen` or `seized`."""


class GearChanged(Event):
    seat: Seat
    card: CardId
    worn: bool


class LookSwapped(Event):
    seat: Seat


class CurseEnded(Event):
    seat: Seat
    card: CardId


class CardReversed(Event):
    seat: Seat
    card: CardId


class PowerUsed(Event):
    seat: Seat
    card: CardId
    power: str
    target: Target


class PowerRolled(Event):
    seat: Seat
    roll: int
    level: int
    worked: bool


class TradeProposed(Event):
    seat: Seat
    to: Seat
    give: Goods
    take: Goods


class TradeAnswered(Event):
    seat: Seat
    agreed: bool


class Gambled(Event):
    seat: Seat
    roll: int
    won: bool


class LevelChanged(Event):
    seat: Seat
    old: int
    new: int
    cause: str
    source: str | None = None
    """The card or room that did it. A loss with none is the Boss's doing."""


class LevelsBought(Event):
    seat: Seat
    levels: int
    paid: int


class HealthChanged(Event):
    seat: Seat
    old: int
    new: int
    cause: str
    source: str | None = None


class MovesChanged(Event):
    seat: Seat
    old: int
    new: int
    cause: str


class GoldChanged(Event):
    seat: Seat
    old: int
    new: int
    cause: str
    source: str | None = None


class Died(Event):
    seat: Seat


class Respawned(Event):
    seat: Seat


class HeroMoved(Event):
    seat: Seat
    start: Position
    end: Position
    why: str
    link: str | None = None
    cost: int = 0


class MonsterAppeared(Event):
    monster: CardId
    at: Position | None
    colour: int | None


class MonsterMoved(Event):
    monster: CardId
    path: tuple[Position, ...]


class MonsterLeft(Event):
    """A monster's card went from the board to the discard pile."""

    monster: CardId


class MonsterRemoved(Event):
    """A card took a monster out of a fight, dead or alive (R27)."""

    monster: CardId
    slain: bool


class FightBegan(Event):
    seat: Seat
    boss: bool
    monsters: tuple[CardId, ...]


class HelpAsked(Event):
    seat: Seat
    offer: Offer


class HelpRefused(Event):
    seat: Seat


class HelpCountered(Event):
    seat: Seat
    offer: Offer


class BribeOffered(Event):
    seat: Seat
    to: Seat
    offer: Offer


class BribeAnswered(Event):
    seat: Seat
    taken: bool


class HelpJoined(Event):
    seat: Seat
    fighter: Seat


class DiceRolled(Event):
    dice: tuple[Die, ...]


class DieChanged(Event):
    index: int
    old: int
    new: int


class FightSettled(Event):
    seat: Seat
    helpers: tuple[Seat, ...]
    hero_total: int
    monster_total: int
    won: bool
    boss: bool


class FleeRolled(Event):
    seat: Seat
    monster: CardId
    roll: int
    bonus: int
    escaped: bool


class FightEnded(Event):
    seat: Seat


class LootShown(Event):
    cards: tuple[CardId, ...]


class LootTaken(Event):
    seat: Seat
    card: CardId
