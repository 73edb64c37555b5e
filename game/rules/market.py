"""Buying levels with items and coins (R19, R3, Q13)."""

from game.rules import belongings, stats
from game.rules.actions import Buy
from game.rules.cards import OneShot
from game.rules.counters import TOP_LEVEL, change_gold, change_level
from game.rules.data import CardId, Seat
from game.rules.events import LevelsBought
from game.rules.refusals import Refusal
from game.rules.world import World

LEVEL_PRICE = 1000


def suggestion(world: World, seat: Seat) -> Buy:
    """One level, paid with coins and then with what the hero will miss least."""
    items, used = belongings.items(world, seat), stats.in_use(world, seat)
    owed = LEVEL_PRICE - world.heroes[seat].gold
    chosen: list[CardId] = []
    for card in sorted(items, key=lambda card: (card in used, isinstance(items[card], OneShot), -items[card].value)):
        if owed > 0 and items[card].value:
            chosen.append(card)
            owed -= items[card].value
    for card in reversed(chosen.copy()):
        if owed + items[card].value <= 0:
            chosen.remove(card)
            owed += items[card].value
    return Buy(1, tuple(chosen))


def timing(world: World, seat: Seat) -> Refusal | None:
    if not world.on_turn(seat):
        return Refusal.NOT_YOUR_TURN
    return Refusal.IN_A_FIGHT if world.state.battle else None


def refusal(world: World, seat: Seat, action: Buy) -> Refusal | None:
    hero = world.heroes[seat]
    if too_soon := timing(world, seat):
        return too_soon
    if action.levels < 1:
        return Refusal.NOTHING_TO_DO
    if hero.level + action.levels >= TOP_LEVEL:
        return Refusal.LEVEL_TEN_NEEDS_A_KILL
    if world.options.one_level_a_turn and hero.levels_bought + action.levels > 1:
        return Refusal.ONE_LEVEL_A_TURN
    if len(belongings.items(world, seat).keys() & action.items) != len(action.items):
        return Refusal.NOT_YOURS
    return Refusal.NOT_ENOUGH_GOLD if coins_due(world, seat, action) > hero.gold else None


def worth(world: World, seat: Seat, cards: tuple[CardId, ...]) -> int:
    items = belongings.items(world, seat)
    return sum(items[card].value for card in cards)


def coins_due(world: World, seat: Seat, action: Buy) -> int:
    """Coins pay what the items leave, and items give no change."""
    return max(0, action.levels * LEVEL_PRICE - worth(world, seat, action.items))


def take(world: World, seat: Seat, action: Buy) -> None:
    coins = coins_due(world, seat, action)
    paid = coins + worth(world, seat, action.items)
    belongings.lose(world, seat, *action.items)
    change_gold(world, seat, -coins, "level")
    world.heroes[seat].levels_bought += action.levels
    world.emit(LevelsBought(seat, action.levels, paid))
    change_level(world, seat, action.levels, "bought")
