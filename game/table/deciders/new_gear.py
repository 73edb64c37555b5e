"""What a person would do at once with gear that came from another hero, and so is done for them."""

from game.rules.cardplay.cards import Gear
from game.rules.core.actions import Accept, Action, Agree, Counter, Equip, Gift, Lay, Unequip
from game.rules.core.data import CardId, Seat
from game.rules.core.world import World
from game.rules.game import Game
from game.rules.heroes import gear, stats


def putting_on(game: Game, seat: Seat) -> list[Action]:
    """The actions that put on plainly better gear from a trade, a gift or a payment. They may not be legal yet."""
    world = game.world
    hero = world.heroes[seat]
    given = hero.hand[len(hero.hand) - hero.fresh :] if world.rules.has_gifts else ()
    spare = [
        card for card in (*hero.carried, *given) if card not in hero.worn and _is_plainly_better(world, seat, card)
    ]
    new = sorted((it for it in spare if _has_just_come(game, seat, it)), key=lambda it: -world.card_as(it, Gear).bonus)
    return [Lay(card) if card in given else Equip(card) for card in new]


def _is_plainly_better(world: World, seat: Seat, card: CardId) -> bool:
    """Whether an item that is not in use has no drawback, and beats what it would replace in all ways."""
    item = world.card(card)
    if not isinstance(item, Gear) or card in stats.in_use(world, seat) or gear.wear_refusal(world, seat, item):
        return False
    old = [world.card_as(it, Gear) for it in gear.in_the_way(world, seat, item)]
    if any(it.modifiers for it in old) or any(modifier.amount < 0 for modifier in item.modifiers):
        return False
    gain = item.bonus - sum(it.bonus for it in old)
    return gain > 0 or (gain == 0 and bool(item.modifiers))


def _has_just_come(game: Game, seat: Seat, card: CardId) -> bool:
    """Whether an item came from another hero, and its owner has since neither put it on nor taken anything off."""
    for decision in reversed(game.record()[1]):
        match decision.action:
            case Equip(it) if it == card:
                return False
            case Unequip() if decision.seat == seat:
                return False
            case Gift(it, to) if it == card:
                return to == seat
            case Agree(get, pay) if card in get.items + pay.items:
                return True
            case Accept(offer) | Counter(offer) if card in offer.items and decision.seat == seat:
                return True
    return False
