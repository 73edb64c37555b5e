"""What the hard bot thinks cards are worth, in points of gear.

The figures follow logistic fits of who went on to win 1,200 games each of Quest and Classic between normal bots.
Grid's lie between those two.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from game.bots.common.odds import A_DIE
from game.bots.common.worth import HARM, card_worth, upgrade
from game.rules.cardplay.cards import Box, Card, Companion, Gear, Item, MonsterCard, Playable, Role
from game.rules.cardplay.modifiers import Stat
from game.rules.core.data import CardId, Seat
from game.rules.core.ruleset import RuleSet
from game.rules.effects.effect import Effect
from game.rules.effects.on_fights import Backstab, DieChange, Rally, Removal, Strengthen, Twin
from game.rules.effects.on_heroes import Levels
from game.rules.effects.on_possessions import LoseItem, Steal
from game.rules.effects.reversals import Overrule, Rebound
from game.rules.heroes.market import LEVEL_PRICE
from game.rules.quest.effects import SwapPlaces, Teleport
from game.rules.view import View


class Scale(NamedTuple):
    """What levels and cards are worth in one kind of game, in points of gear."""

    level: float
    card: float
    point_in_store: float
    """The worth of a point of strength on a card that is kept for a fight."""
    monster_in_hand: float
    helpers_levels: float
    """The worth of being able to gain a level by helping."""

    @property
    def gold(self) -> float:
        return 0.6 * self.level / LEVEL_PRICE


_DUNGEON = Scale(level=1.2, card=0.25, point_in_store=0.45, monster_in_hand=0, helpers_levels=0)
"""Quest's scale. Levels come anyway, so gear decides, and then the cards that keep until the Boss."""
_BOARD = Scale(level=2.5, card=0.25, point_in_store=0.45, monster_in_hand=0.5, helpers_levels=0)
_RACE = Scale(level=4.3, card=0.5, point_in_store=0.15, monster_in_hand=2.5, helpers_levels=5)
"""Classic's scale. With no Boss, the game is a race for levels."""

A_TWIN, A_STRAY, AN_ITEM = 23, 12, 3
"""What a twin, a wandering monster and a lost item each cost the heroes in a Boss fight."""
A_LEVEL_AT_THE_TOP = 40
_A_POINT_OF_SPITE = 0.2
_A_THIEF = 1.5
_KEEPSAKES: dict[type[Effect], float] = {
    Overrule: 2,
    Rebound: 2,
    DieChange: 2,
    Teleport: 1.8,
    SwapPlaces: 1.5,
    Removal: 1.2,
}


def scale_of(rules: RuleSet) -> Scale:
    return (_DUNGEON if rules.has_fight_dice else _BOARD) if rules.has_boss else _RACE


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
def stored_worth(box: Box, scale: Scale, card: CardId) -> float:
    """What a card that is not in use is worth to anyone."""
    design, points = box.card(card), card_swing(box, card)
    worth = scale.card + (design.value * scale.gold if isinstance(design, Item) else 0)
    worth += scale.monster_in_hand * isinstance(design, MonsterCard)
    worth += points * scale.point_in_store if points > 0 else min(-points, A_STRAY) * _A_POINT_OF_SPITE
    effects = design.effects if isinstance(design, Playable) else ()
    return worth + sum(extra for kind, extra in _KEEPSAKES.items() if any(isinstance(it, kind) for it in effects))


def holding_worth(view: View, seat: Seat, card: CardId) -> float:
    scale = scale_of(view.rules)
    stored = stored_worth(view.box, scale, card)
    match view.card(card):
        case Gear():
            return stored + upgrade(view, seat, card)
        case MonsterCard(level=level):
            return stored if level <= view.strength(seat) + A_DIE else scale.card
        case Playable(effects=effects):
            return stored + scale.level * sum(max(0, it.amount) for it in effects if isinstance(it, Levels))
        case Role() as role:
            return card_worth(view, seat, card) + role_worth(scale, role)
    return card_worth(view, seat, card)


def role_worth(scale: Scale, role: Role) -> float:
    """What a race or a class is worth beyond the gear that it allows."""
    steals = any(isinstance(effect, Steal) for power in role.powers for effect in power.effects)
    return _A_THIEF * steals + scale.helpers_levels * any(it.stat is Stat.HELPER_LEVELS for it in role.modifiers)
