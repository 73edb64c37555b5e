"""Laying items, races and classes in front of a hero (R10 to R12, R16)."""

from game.rules.cardplay.cards import Card, Companion, Dual, Gear, Item, OneShot, Role
from game.rules.core.actions import Lay
from game.rules.core.data import CardId, Seat
from game.rules.core.events import CardLaid
from game.rules.core.refusals import Refusal
from game.rules.core.steps import Choice
from game.rules.core.world import World
from game.rules.heroes import belongings, gear, hands, stats

_ITEMS = {Gear, Companion, OneShot}
"""The designs that are an `Item`, since `isinstance` is slow to say no."""


def choices(world: World, seat: Seat, in_full: bool = True) -> list[Choice]:
    """Each way to lay a card from a hero's hand. Unless `in_full`, what is plainly untimely is left out."""
    hero = world.heroes[seat]
    listed: list[Choice] = []
    if not (in_full or hero.roles or hero.fresh or world.on_turn(seat)):  # Only a role can be added to out of turn.
        return listed
    items_too = in_full or world.state.battle is None
    for card in hero.hand:
        design = world.card(card)
        if type(design) is Role:
            listed.append((Lay(card), _role_refusal(world, seat, card, design)))
        elif type(design) is Dual:
            listed += _dual_choices(world, seat, card, design)
        elif items_too and type(design) in _ITEMS:
            listed.append((Lay(card), _item_refusal(world, seat, design) or _timing(world, seat, card)))
    return listed


def take(world: World, seat: Seat, action: Lay) -> None:
    hero = world.heroes[seat]
    design = world.card(action.card)
    if isinstance(design, Role) and not belongings.dual(world, seat, design.kind):
        for old in belongings.roles(world, seat, design.kind):
            belongings.throw_away(world, seat, old)
    for card in filter(None, (action.card, action.partner)):
        hands.remove(hero, card)
        if isinstance(design, Item):
            hero.carried += (card,)
        else:
            hero.roles += (card,)
        world.emit(CardLaid(seat, card))
    if isinstance(design, Gear) and design.slot and fits_as_it_is(world, seat, design):
        gear.wear(world, seat, action.card)
    gear.refit(world, seat)


def fits_as_it_is(world: World, seat: Seat, design: Gear) -> bool:
    """Whether an item is equipped as it is laid, with nothing to take off first."""
    return gear.wear_refusal(world, seat, design) is None and not gear.in_the_way(world, seat, design)


def _timing(world: World, seat: Seat, card: CardId) -> Refusal | None:
    return None if world.on_turn(seat) or hands.is_fresh(world.heroes[seat], card) else Refusal.NOT_YOUR_TURN


def _item_refusal(world: World, seat: Seat, item: Card) -> Refusal | None:
    if world.state.battle:
        return Refusal.IN_A_FIGHT
    if type(item) is Companion and belongings.companion(world, seat, item.kind):
        return Refusal.ONE_COMPANION
    too_big = isinstance(item, Gear) and item.big and not gear.can_carry_big(world, seat)
    return Refusal.ONE_BIG_ITEM if too_big else None


def _role_refusal(world: World, seat: Seat, card: CardId, role: Role) -> Refusal | None:
    if role.trait in stats.traits(world, seat):
        return Refusal.HAS_THAT_ROLE
    if len(world.heroes[seat].roles) < 2:  # A card that allows two comes only with one.
        return _timing(world, seat, card)
    if len(belongings.roles(world, seat, role.kind)) > 1:
        return Refusal.DISCARD_A_ROLE_FIRST
    is_second_race = belongings.dual(world, seat, role.kind) is not None
    return None if is_second_race else _timing(world, seat, card)


def _dual_choices(world: World, seat: Seat, card: CardId, dual: Dual) -> list[Choice]:
    if belongings.dual(world, seat, dual.kind):
        return [(Lay(card), Refusal.HAS_THAT_ROLE)]
    has_one = belongings.roles(world, seat, dual.kind)
    if dual.kind == "race":
        return [(Lay(card), None if has_one else Refusal.NEEDS_A_RACE)]
    partners = _other_classes(world, seat) if has_one else []
    if not partners:
        return [(Lay(card), Refusal.NEEDS_TWO_CLASSES)]
    late = _timing(world, seat, card)
    return [(Lay(card, partner), late and _timing(world, seat, partner)) for partner in partners]


def _other_classes(world: World, seat: Seat) -> list[CardId]:
    """The classes in a hero's hand that they do not have."""
    own = stats.traits(world, seat)
    return [
        card
        for card in world.heroes[seat].hand
        if type(role := world.card(card)) is Role and role.kind == "class" and role.trait not in own
    ]
