"""Buying levels with items and coins (R19, R3, Q13)."""

from collections.abc import Callable
from functools import lru_cache

from game.rules.cardplay.cards import Box, Item, OneShot, card_by_card
from game.rules.cardplay.modifiers import DOUBLE_SALE
from game.rules.core.actions import Buy
from game.rules.core.data import CardId, Seat
from game.rules.core.events import LevelsBought
from game.rules.core.refusals import Refusal
from game.rules.core.state import without
from game.rules.core.steps import Choice
from game.rules.core.world import World
from game.rules.heroes import belongings, stats
from game.rules.heroes.counters import TOP_LEVEL, change_gold, change_level
from game.rules.heroes.loadout import Loadout

LEVEL_PRICE = 1000


def choices(world: World, seat: Seat, in_full: bool = True) -> list[Choice]:
    """The purchase of one level, paid with coins and then with what the hero will miss least.

    Unless `in_full`, it is left out if selling everything would not be enough.
    """
    hero = world.heroes[seat]
    if hero.gold >= LEVEL_PRICE:
        return [(Buy(), _level_refusal(world, seat, 1))]
    cards, doubling = hero.carried + hero.hand, _doubling(world, seat)
    if not in_full and hero.gold + _fetch(world.box, cards, doubling) < LEVEL_PRICE:
        return []
    purchase, short = _cheapest(world.box, cards, stats.gear_of(world, seat), hero.gold, doubling)
    return [(purchase, _level_refusal(world, seat, 1) or short)]


@lru_cache(maxsize=64)
def _cheapest(box: Box, cards: tuple[CardId, ...], own: Loadout, gold: int, doubling: bool) -> Choice:
    rank = _sale_order(box)
    chosen: tuple[CardId, ...] = ()
    for card in sorted(sorted(filter(rank, cards), key=rank), key=own.in_use.__contains__):
        chosen += (card,)
        if _fetch(box, chosen, doubling) + gold >= LEVEL_PRICE:
            break
    else:
        return Buy(1, chosen), Refusal.NOT_ENOUGH_GOLD
    for card in reversed(chosen[:-1]):  # The last one made it enough.
        if _fetch(box, rest := without(chosen, card), doubling) + gold >= LEVEL_PRICE:
            chosen = rest
    return Buy(1, chosen), None


@lru_cache(maxsize=16)
def _sale_order(box: Box) -> Callable[[CardId], tuple[int, ...]]:
    """Gives what items are sorted by, gear before one-shots and the dearest first, and nothing for other cards."""
    return card_by_card(lambda card: (type(it) is OneShot, -it.value) if isinstance(it := box.card(card), Item) else ())


def timing(world: World, seat: Seat) -> Refusal | None:
    if not world.on_turn(seat):
        return Refusal.NOT_YOUR_TURN
    return Refusal.IN_A_FIGHT if world.state.battle else None


def refusal(world: World, seat: Seat, action: Buy) -> Refusal | None:
    if barred := timing(world, seat) or _level_refusal(world, seat, action.levels):
        return barred
    if action.items and len(belongings.items(world, seat).keys() & action.items) != len(action.items):
        return Refusal.NOT_YOURS
    return Refusal.NOT_ENOUGH_GOLD if coins_due(world, seat, action) > world.heroes[seat].gold else None


def _level_refusal(world: World, seat: Seat, levels: int) -> Refusal | None:
    """Why a hero may not buy this many levels, at any price."""
    hero = world.heroes[seat]
    if levels < 1:
        return Refusal.NOTHING_TO_DO
    if hero.level + levels >= TOP_LEVEL:
        return Refusal.LEVEL_TEN_NEEDS_A_KILL
    return Refusal.ONE_LEVEL_A_TURN if world.box.tuning.one_level_a_turn and hero.levels_bought + levels > 1 else None


def worth(world: World, seat: Seat, cards: tuple[CardId, ...]) -> int:
    """What these would fetch now. For some heroes one item a turn counts double (R14)."""
    return _fetch(world.box, cards, _doubling(world, seat)) if cards else 0


def _doubling(world: World, seat: Seat) -> bool:
    return not world.heroes[seat].sold and stats.hero_stat(world, seat, DOUBLE_SALE) != 0


def doubler(world: World, seat: Seat) -> str | None:
    bonuses = stats.Matchup(world, (seat,), (), world.heroes[seat].at).hero_bonuses(seat, DOUBLE_SALE)
    return next(iter(bonuses)) if _doubling(world, seat) else None


def _fetch(box: Box, cards: tuple[CardId, ...], doubling: bool) -> int:
    price_of, total, dearest = box.price, 0, 0
    for card in cards:
        total += (price := price_of(card))
        if price > dearest:
            dearest = price
    return total + dearest if doubling else total


def sell(world: World, seat: Seat, cards: tuple[CardId, ...]) -> int:
    """Discard items, and return their worth."""
    fetched = worth(world, seat, cards)
    world.heroes[seat].sold |= bool(cards)
    belongings.lose(world, seat, *cards, cause="sold")
    return fetched


def coins_due(world: World, seat: Seat, action: Buy) -> int:
    """The coins that a purchase costs on top of its items, which give no change."""
    return max(0, action.levels * LEVEL_PRICE - worth(world, seat, action.items))


def take(world: World, seat: Seat, action: Buy) -> None:
    coins = coins_due(world, seat, action)
    paid = coins + sell(world, seat, action.items)
    change_gold(world, seat, -coins, "level")
    world.heroes[seat].levels_bought += action.levels
    world.emit(LevelsBought(seat, action.levels, paid))
    change_level(world, seat, action.levels, "bought")
