"""Making the best of a hero's cards: what to lay and what to wear."""

from collections import defaultdict
from functools import lru_cache

from game.bots.common.worth import gear_worth, worth_to
from game.rules.cardplay.cards import Box, Dual, Gear, Role, Slot
from game.rules.core.actions import Action, Equip, Lay, Unequip
from game.rules.core.data import CardId, Seat
from game.rules.heroes.loadout import Loadout
from game.rules.heroes.stats import gear_of
from game.rules.view import View


def improvement(view: View, legal: list[Action]) -> Action | None:
    """The next step towards the best outfit, or None when nothing is left to improve. It throws nothing away."""
    seat = view.seat
    assert seat is not None
    for action in legal:
        if type(action) is Lay and _worth_laying(view, seat, action.card):
            return action
    if not {Equip, Unequip}.intersection(map(type, legal)):
        return None
    worn, wanted = view.heroes[seat].worn, best_gear(view, seat)
    for card in worn:
        if card not in wanted and Unequip(card) in legal:
            return Unequip(card)
    for card in wanted:
        if card not in worn and Equip(card) in legal:
            return Equip(card)
    return None


def best_gear(view: View, seat: Seat) -> list[CardId]:
    """The carried items to wear. Between equals, what is worn stays."""
    hero = view.heroes[seat]
    return [*_best(view.box, hero.carried, hero.worn, gear_of(view.world, seat), hero.level, view.hands(seat))]


@lru_cache(maxsize=256)
def _best(
    box: Box, carried: tuple[CardId, ...], worn: tuple[CardId, ...], own: Loadout, level: int, hands: int
) -> list[CardId]:
    gear = {card: it for card in carried if isinstance(it := box.card(card), Gear) and it.slot}
    worth = {card: worth_to(own, level, it) for card, it in gear.items()}
    useful = sorted([card for card in gear if worth[card] > 0], key=lambda card: (-worth[card], card not in worn))

    by_slot: dict[Slot | None, list[CardId]] = defaultdict(list)
    for card in useful:
        by_slot[gear[card].slot].append(card)
    singles, doubles = by_slot["hand"], by_slot["two_hands"]
    grips = [
        sorted(doubles[:pairs] + singles[: hands - 2 * pairs], key=useful.index)
        for pairs in reversed(range(min(hands // 2, len(doubles)) + 1))
    ]
    if len(grips) > 1:
        grips.sort(key=lambda grip: (-sum(worth[card] for card in grip), -sum(card in worn for card in grip)))
    return by_slot["head"][:1] + by_slot["body"][:1] + by_slot["feet"][:1] + grips[0]


def _worth_laying(view: View, seat: Seat, card: CardId) -> bool:
    match view.card(card):
        case Gear(big=big) as gear:
            return not big or gear_worth(view, seat, gear) > 0
        case Role(kind=kind):
            own = [it for other in view.heroes[seat].roles if isinstance(it := view.card(other), Role | Dual)]
            same_kind = [it for it in own if it.kind == kind]
            return not same_kind or any(isinstance(it, Dual) for it in same_kind)
        case Dual():
            return True
    return False
