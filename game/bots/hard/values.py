"""What the hard bot thinks cards are worth, in points of gear.

The figures follow a logistic fit of who went on to win 1,200 games of Quest between normal bots. Gear counts most,
then the cards that keep until a Boss fight. Early levels and gold count for little.
"""

from collections.abc import Sequence
from functools import lru_cache

from game.bots.worth import HARM, card_worth, upgrade
from game.rules.cards import Box, Card, Companion, Gear, Item, Playable
from game.rules.data import CardId, Seat
from game.rules.effect import Effect
from game.rules.effects.on_fights import Backstab, DieChange, Rally, Removal, Strengthen, Twin
from game.rules.effects.on_heroes import Levels
from game.rules.effects.on_possessions import LoseItem
from game.rules.effects.reversals import Overrule, Rebound
from game.rules.quest.effects import SwapPlaces, Teleport
from game.rules.view import View

GOLD = 1 / 1400
A_DIE = 3.5
A_TWIN, A_STRAY, AN_ITEM = 23, 12, 3
"""What each costs the heroes in a Boss fight."""
A_LEVEL_AT_THE_TOP = 40
_ANY_CARD = 0.25
_A_POINT_IN_STORE, _A_POINT_OF_SPITE = 0.45, 0.2
_KEEPSAKES: dict[type[Effect], float] = {
    Overrule: 2,
    Rebound: 2,
    DieChange: 2,
    Teleport: 1.8,
    SwapPlaces: 1.5,
    Removal: 1.2,
}


def swing(card: Card, effects: Sequence[Effect]) -> float:
    """About how far a card or power can move a fight: up for the heroes, or down. One for either side counts as up."""
    points = -sum(modifier.amount * HARM.get(modifier.stat, 0) for modifier in card.modifiers)
    return (points if isinstance(card, Playable) else 0) + sum(map(_effect_swing, effects))


def _effect_swing(effect: Effect) -> float:
    match effect:
        case Strengthen(amount, dice):
            return amount + A_DIE * dice
        case Rally(amount, when):
            return amount / 4 if when and when.monster else amount
        case Backstab(amount):
            return -amount
        case Twin():
            return -A_TWIN
        case LoseItem():
            return -AN_ITEM
        case Levels(amount) if amount < 0:
            return -A_LEVEL_AT_THE_TOP
    return -A_STRAY * effect.adds_a_monster


@lru_cache(maxsize=1024)
def card_swing(box: Box, card: CardId) -> float:
    design = box.card(card)
    return swing(design, design.effects) if isinstance(design, Playable | Companion) else 0


@lru_cache(maxsize=1024)
def stored_worth(box: Box, card: CardId) -> float:
    """Of a card that is not in use, to anyone."""
    design, points = box.card(card), card_swing(box, card)
    worth = _ANY_CARD + (design.value * GOLD if isinstance(design, Item) else 0)
    worth += points * _A_POINT_IN_STORE if points > 0 else min(-points, A_STRAY) * _A_POINT_OF_SPITE
    effects = design.effects if isinstance(design, Playable) else ()
    return worth + sum(extra for kind, extra in _KEEPSAKES.items() if any(isinstance(it, kind) for it in effects))


def holding_worth(view: View, seat: Seat, card: CardId) -> float:
    design = view.card(card)
    if isinstance(design, Gear):
        return stored_worth(view.box, card) + upgrade(view, seat, card)
    plain = card_worth(view, seat, card)
    return max(stored_worth(view.box, card), plain if plain > 1.5 else 0) if isinstance(design, Playable) else plain
