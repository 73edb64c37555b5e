"""The cards that the whole table has just seen go into a hand. A hidden hand need not be opened for them."""

from collections.abc import Sequence

from game.rules.core.data import CardId, Seat
from game.rules.core.events import CardLaid, Event, LootTaken, TurnBegan
from game.rules.game import Game
from game.rules.heroes import hands


def following(seen: frozenset[CardId], before: Game, after: Game, events: Sequence[Event]) -> frozenset[CardId]:
    """Those cards after one more decision. They are forgotten with the turn, or once one could have left unseen."""
    laid = {event.card for event in events if isinstance(event, CardLaid)}
    for old, new in zip(before.world.heroes, after.world.heroes, strict=True) if seen else ():
        if set(old.hand) - set(new.hand) - laid:
            seen = seen.difference(old.hand)
    for event in events:
        if isinstance(event, LootTaken):
            seen |= {event.card}
        elif isinstance(event, TurnBegan):
            seen = frozenset()
    return seen


def with_only(game: Game, seat: Seat, seen: frozenset[CardId]) -> Game:
    """A copy of the game in which a hand holds nothing but what was seen, so that nothing made from it can tell."""
    game = game.clone()
    hero = game.world.heroes[seat]
    for card in set(hero.hand) - seen:
        hands.remove(hero, card)
    return game
