"""Drawing and discarding (R5)."""

from game.rules.core.data import CardId
from game.rules.core.events import DeckRebuilt
from game.rules.core.state import Deck
from game.rules.core.world import World

TREASURE = "treasure"


def draw(world: World, name: str) -> CardId | None:
    """Take the top card, or None if the deck and its discards are both empty."""
    decks = world.state.decks
    if not decks[name].pile:
        if not decks[name].discards:
            return None
        decks[name] = Deck(world.shuffled(decks[name].discards))
        world.emit(DeckRebuilt(name))
    deck = decks[name]
    decks[name] = Deck(deck.pile[:-1], deck.discards)
    return deck.pile[-1]


def draw_many(world: World, name: str, count: int) -> tuple[CardId, ...]:
    return tuple(filter(None, (draw(world, name) for _ in range(count))))


def discard(world: World, *cards: CardId) -> None:
    decks = world.state.decks
    for card in cards:
        name = world.card(card).deck
        discards = decks[name].discards
        discards += (card,)  # Unpacking would copy a long pile twice.
        decks[name] = Deck(decks[name].pile, discards)
