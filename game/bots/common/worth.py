"""What a card is worth to a hero, in points of strength."""

from functools import lru_cache

from msgspec.structs import replace

from game.bots.common.odds import A_DIE
from game.rules.cardplay.cards import Box, Companion, Dual, Enhancer, Gear, MonsterCard, OneShot, Playable, Role
from game.rules.cardplay.modifiers import Modifier, Stat
from game.rules.classic.effects import Unleash
from game.rules.core.actions import Goods, Offer
from game.rules.core.data import CardId, Position, Seat
from game.rules.effects.on_fights import Rally, Strengthen, Twin, Wander
from game.rules.effects.on_heroes import Levels
from game.rules.heroes.gear import HANDS_NEEDED
from game.rules.heroes.loadout import Loadout
from game.rules.heroes.stats import gear_of
from game.rules.view import View

STAT_WORTH = {
    Stat.STRENGTH: 1.0,
    Stat.DICE: 3.5,
    Stat.MOVES: 1.5,
    Stat.HANDS: 1.5,
    Stat.FLEE: 0.3,
    Stat.SEARCH: 0.4,
    Stat.WINS_TIES: 1.0,
    Stat.LOOT: 2.0,
    Stat.CURSE_PROOF: 1.5,
    Stat.BIG_ITEMS: 0.5,
    Stat.SPELLS: 1.5,
}
OTHER_STAT_WORTH = 0.2
SOMETIMES = 0.25
"""How often a condition on the room or the monster is taken to hold."""
GOLD_A_POINT = 800
HARM = {Stat.MONSTER_LEVEL: 1, Stat.MONSTER_STRENGTH: 1, Stat.MONSTER_DICE: 3.5, Stat.STRENGTH: -1, Stat.DICE: -3.5}
MIGHT = (Stat.MONSTER_LEVEL, Stat.MONSTER_STRENGTH)
DECISIVE = 10


def gear_worth(view: View, seat: Seat, gear: Gear) -> float:
    """What using an item would add for a hero."""
    return worth_to(gear_of(view.world, seat), view.heroes[seat].level, gear)


def worth_to(own: Loadout, level: int, gear: Gear) -> float:
    if not own.can_use(gear):
        return 0
    extras = 0.0
    for modifier in gear.modifiers:
        extras += _modifier_worth(own, level, modifier)
    return gear.bonus + extras


def upgrade(view: View, seat: Seat, card: CardId) -> float:
    """What an item adds to the gear that a hero would use without it."""
    gear = view.card(card)
    if not isinstance(gear, Gear):
        return 0
    own, level = gear_of(view.world, seat), view.heroes[seat].level
    used = own.in_use.values()
    if card in own.in_use:
        displaced = []
    elif isinstance(gear, Companion):
        displaced = [worth_to(own, level, it) for it in used if isinstance(it, Companion) and it.kind == gear.kind]
    elif gear.slot in HANDS_NEEDED:
        displaced = sorted([worth_to(own, level, it) for it in used if it.slot in HANDS_NEEDED])
        if gear.slot == "hand" and not any(it.slot == "two_hands" for it in used):
            displaced = displaced[:1] if len(displaced) >= view.hands(seat) else []
    else:
        displaced = [worth_to(own, level, it) for it in used if gear.slot and it.slot == gear.slot]
    return max(0, worth_to(own, level, gear) - sum(displaced))


def goods_worth(view: View, seat: Seat, goods: Goods | Offer) -> float:
    return goods.gold / GOLD_A_POINT + sum(card_worth(view, seat, card) for card in goods.items)


def card_worth(view: View, seat: Seat, card: CardId) -> float:
    design, hero = view.card(card), view.heroes[seat]
    match design:
        case Gear():
            return upgrade(view, seat, card) + design.value / GOLD_A_POINT
        case OneShot():
            return 0.6 + design.value / GOLD_A_POINT
        case MonsterCard(level=level):  # It is a level for whoever can beat it.
            return 0.9 if level <= view.strength(seat) else 0.4
        case Role() | Dual():
            return 1.0 if card in hero.roles else 0.1
        case Playable(effects=effects) if any(isinstance(it, Levels) and it.amount > 0 for it in effects):
            return 2.0
        case Playable() if not view.cooperative:
            return 0.7 + spite(design) / 20
    return 0.7


def loss(view: View, seat: Seat, card: CardId) -> tuple[bool, float]:
    """How much a card would be missed, for sorting. What is in use comes after all else."""
    return card in (*view.heroes[seat].roles, *view.in_use(seat)), card_worth(view, seat, card)


@lru_cache(maxsize=512)
def boss_swing(box: Box, held: CardId) -> float:
    """What a card would add to the heroes' lead against any monster."""
    if not isinstance(card := box.card(held), Playable):
        return 0
    swing = sum(it.amount + A_DIE * it.dice for it in card.effects if isinstance(it, Strengthen))
    swing += sum(it.amount for it in card.effects if isinstance(it, Rally) and (it.when is None or it.when.boss))
    weakening = (it for it in card.modifiers if isinstance(card, Enhancer) and it.when is None)
    return max(0, swing - sum(it.amount * HARM.get(it.stat, 0) for it in weakening))


def zone_worth(view: View, seat: Seat, at: Position | None) -> float:
    """What the rules in force at a place would add for a hero there."""
    sources = view.rules.surroundings(view.world, at) if at else ()
    modifiers = (modifier for source in sources for modifier in view.box.source(source).modifiers)
    own, level = gear_of(view.world, seat), view.heroes[seat].level
    return sum(
        _modifier_worth(own, level, replace(it, stat=Stat.STRENGTH, amount=-it.amount) if it.stat in MIGHT else it)
        for it in modifiers
    )


def spite(card: Playable) -> float:
    """How far a card would set back a rival who is fighting the Boss."""
    if any(
        isinstance(it, Twin | Wander | Unleash) or (isinstance(it, Levels) and it.amount < 0) for it in card.effects
    ):
        return DECISIVE
    return max(0, sum(it.amount * HARM.get(it.stat, 0) for it in card.modifiers))


def _modifier_worth(own: Loadout, level: int, modifier: Modifier) -> float:
    worth, when = modifier.amount * STAT_WORTH.get(modifier.stat, OTHER_STAT_WORTH), modifier.when
    if when and when.level_up_to:
        return worth * (level <= when.level_up_to)
    if when and when.boss:
        return worth * level / 10
    if when is None or when.helped is False:
        return worth
    if when.hero:
        return worth * (when.hero in own.traits)
    return worth * SOMETIMES
