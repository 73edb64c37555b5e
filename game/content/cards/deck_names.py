"""The deck that a card goes in.

Quest's Monster and Twist decks are one Door deck in Classic and Grid, so a pack may name either.
"""

from msgspec.structs import replace

from game.rules.cardplay.cards import BossCard, Card, Item, Knack, MonsterCard, Omen, RoomCard
from game.rules.cardplay.decks import TREASURE
from game.rules.classic.board import DOOR
from game.rules.core.ruleset import RuleSet
from game.rules.quest.dungeon.board import BOSS, KNACK, MONSTER, TWIST


def usual_deck(kind: type[Card]) -> str:
    """The deck for a card that names none."""
    if issubclass(kind, Omen | RoomCard):
        return DOOR
    if issubclass(kind, BossCard | Knack):
        return BOSS if kind is BossCard else KNACK
    return MONSTER if issubclass(kind, MonsterCard) else TREASURE if issubclass(kind, Item) else TWIST


def in_its_deck(card: Card, rules: RuleSet) -> Card:
    if card.deck in rules.decks or card.deck not in (DOOR, MONSTER, TWIST):
        return card
    return replace(card, deck=DOOR if DOOR in rules.decks else MONSTER if isinstance(card, MonsterCard) else TWIST)
