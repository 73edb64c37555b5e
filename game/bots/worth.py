"""What a card is worth to a hero, in points of strength."""

from game.rules.cards import Dual, Gear, OneShot, Role
from game.rules.data import CardId, Seat
from game.rules.effects.on_heroes import Levels
from game.rules.modifiers import Modifier, Stat
from game.rules.view import View

STAT_WORTH = {
    Stat.STRENGTH: 1.0,
    Stat.DICE: 3.5,
    Stat.MOVES: 1.5,
    Stat.HANDS: 1.5,
    Stat.FLEE: 0.3,
    Stat.SEARCH: 0.4,
    Stat.WINS_TIES: 1.0,
}
OTHER_STAT_WORTH = 0.2
SOMETIMES = 0.25
"""How often a condition on the room or the monster is taken to hold."""
GOLD_A_POINT = 800


def gear_worth(view: View, seat: Seat, gear: Gear) -> float:
    """What using it would add."""
    if not view.can_use(seat, gear):
        return 0
    return gear.bonus + sum(_modifier_worth(view, seat, modifier) for modifier in gear.modifiers)


def card_worth(view: View, seat: Seat, card: CardId) -> float:
    design, hero = view.card(card), view.heroes[seat]
    match design:
        case Gear():
            rivals = [it for other, it in view.in_use(seat).items() if other != card and it.slot == design.slot]
            held = min((gear_worth(view, seat, it) for it in rivals), default=0) if design.slot else 0
            return max(0, gear_worth(view, seat, design) - held) + design.value / GOLD_A_POINT
        case OneShot():
            return 0.6 + design.value / GOLD_A_POINT
        case Role() | Dual():
            return 1.0 if card in hero.roles else 0.1
    return 2.0 if any(isinstance(it, Levels) and it.amount > 0 for it in getattr(design, "effects", ())) else 0.7


def _modifier_worth(view: View, seat: Seat, modifier: Modifier) -> float:
    worth, when = modifier.amount * STAT_WORTH.get(modifier.stat, OTHER_STAT_WORTH), modifier.when
    if when is None or when.helped is False:
        return worth
    if when.hero:
        return worth * (when.hero in view.traits(seat))
    return worth * SOMETIMES
