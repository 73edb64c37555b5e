"""What a hero may do beside whatever they are being asked (R32)."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any, TypeGuard

from game.rules.cardplay import coveted_items, laying, playing, powers
from game.rules.cardplay.cards import Box, Gear, Role
from game.rules.core import action_limits
from game.rules.core.actions import Action, Buy, Claim, Discard, Equip, Gift, Invoke, Lay, Play, Propose, Unequip
from game.rules.core.data import CardId, Seat
from game.rules.core.refusals import Refusal
from game.rules.core.steps import Choice, look_up
from game.rules.core.world import World
from game.rules.fight import help
from game.rules.heroes import belongings, gear, gifts, market, trade

AnytimeAction = Buy | Claim | Discard | Equip | Gift | Invoke | Lay | Play | Propose | Unequip


def covers(action: Action) -> TypeGuard[AnytimeAction]:
    return type(action) in _TAKERS


def choices(world: World, seat: Seat, in_full: bool = True) -> list[Choice]:
    """A hero's "any time" choices. Unless `in_full`, it skips the plainly illegal, which are slow to refuse."""
    hero, fighting = world.heroes[seat], world.state.battle is not None
    listed = laying.choices(world, seat, in_full) if hero.hand else []
    if hero.hand or hero.carried:
        listed += playing.choices(world, seat, None, in_full)
    if hero.roles or hero.knack:
        listed += powers.choices(world, seat, None, in_full)
    if not fighting:
        listed += trade.choices(world, seat)
    if hero.carried:
        listed += gear_choices(world, seat, in_full)
    if (items := hero.carried if in_full or not fighting else ()) or hero.roles:
        listed += _discards(world.box, hero.roles, items, fighting)
    if fighting:
        return listed
    if world.rules.has_gifts:
        listed += gifts.choices(world, seat)
    if world.on_turn(seat):
        listed += market.choices(world, seat, in_full)
        if coveted_items.possible(world.box):
            listed += coveted_items.claims(world, seat)
    return listed


def refusal(world: World, seat: Seat, action: AnytimeAction) -> Refusal | None:
    hero = world.heroes[seat]
    match action:
        case Buy():
            return market.refusal(world, seat, action)
        case Claim():
            return market.timing(world, seat) or look_up(coveted_items.claims(world, seat), action, Refusal.NOT_NOW)
        case Propose():
            return trade.refusal(world, seat, action)
        case Gift():
            return Refusal.IN_A_FIGHT if world.state.battle else gifts.refusal(world, seat, action)
        case Invoke():
            return look_up(powers.choices(world, seat), action, Refusal.NOT_NOW)
        case Lay():
            listed = laying.choices(world, seat)
        case Play():
            listed = playing.choices(world, seat)
        case Discard():
            listed = _discards(world.box, hero.roles, hero.carried, world.state.battle is not None)
        case _:
            listed = gear_choices(world, seat)
    owned = action.card in hero.hand + hero.carried + hero.roles
    return look_up(listed, action, Refusal.NOT_NOW if owned else Refusal.NOT_YOURS)


def take(world: World, seat: Seat, action: Action) -> None:
    _TAKERS[type(action)](world, seat, action)


def _change_gear(world: World, seat: Seat, action: Equip | Unequip) -> None:
    action_limits.count(world, seat)
    (gear.wear if type(action) is Equip else gear.take_off)(world, seat, action.card)
    gear.refit(world, seat)


_TAKERS: dict[type[Action], Callable[[World, Seat, Any], None]] = {
    Buy: market.take,
    Claim: coveted_items.claim,
    Discard: lambda world, seat, action: belongings.lose(world, seat, action.card),
    Equip: _change_gear,
    Gift: gifts.give,
    Invoke: powers.take,
    Lay: laying.take,
    Play: playing.take,
    Propose: trade.propose,
    Unequip: _change_gear,
}


def is_held_by_a_fight(world: World, seat: Seat) -> bool:
    """Whether a fight keeps a hero from changing gear: one that they are in or have bid to join (R18), or Q37's."""
    if (battle := world.state.battle) is None:
        return False
    if seat == battle.fighter or seat in battle.helpers or not world.box.tuning.onlookers_change_gear:
        return True
    return world.rules.trade_refusal(world) is not None or help.has_bid(world, seat)


def gear_choices(world: World, seat: Seat, in_full: bool = True) -> list[Choice]:
    hero = world.heroes[seat]
    barred = Refusal.IN_A_FIGHT if is_held_by_a_fight(world, seat) else action_limits.refusal(world, seat)
    listed: list[Choice] = []
    if in_full or not barred:
        for change, item in _changes_of_gear(world.box, hero.carried, hero.worn):
            listed.append((change, barred or (gear.wear_refusal(world, seat, item) if item else None)))
    return listed


@lru_cache(maxsize=256)
def _changes_of_gear(
    box: Box, carried: tuple[CardId, ...], worn: tuple[CardId, ...]
) -> list[tuple[Action, Gear | None]]:
    """Each change, with the item that it would put on."""
    changes: list[tuple[Action, Gear | None]] = []
    for card in carried:
        if card in worn:
            changes.append((Unequip(card), None))
        elif isinstance(design := box.card(card), Gear) and design.slot:
            changes.append((Equip(card), design))
    return changes


@lru_cache(maxsize=512)
def _discards(box: Box, roles: tuple[CardId, ...], carried: tuple[CardId, ...], fighting: bool) -> list[Choice]:
    barred = Refusal.IN_A_FIGHT if fighting else None
    listed: list[Choice] = [(Discard(card), None) for card in roles if type(box.card(card)) is Role]
    return listed + [(Discard(card), barred) for card in carried]
