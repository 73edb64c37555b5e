"""Making the best of a hero's cards: what to lay and what to wear."""

from collections import defaultdict
from functools import lru_cache

from game.bots.common.outlook import Outlook
from game.bots.common.worth import gear_worth, worth_to
from game.rules.cardplay.cards import Box, Dual, Gear, Role, RoleKind, Slot
from game.rules.core.actions import Action, Equip, Lay, Unequip
from game.rules.core.data import CardId, Seat
from game.rules.heroes.loadout import Loadout
from game.rules.heroes.stats import gear_of
from game.rules.view import View


def improvement(look: Outlook) -> Action | None:
    """The next step towards the best outfit, or None when nothing is left to improve. It throws nothing away."""
    view, seat, legal = look.view, look.seat, look.legal
    for lay in look.options(Lay):
        if _worth_laying(view, seat, lay.card):
            return lay
    if not look.options(Unequip) and not look.options(Equip):
        return None
    worn, wanted = look.me.worn, best_gear(view, seat)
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
    design = view.box.card(card)
    if isinstance(design, Gear):
        return not design.big or gear_worth(view, seat, design) > 0
    if isinstance(design, Role):
        return _has_room_for(view.box, view.heroes[seat].roles, design.kind)
    return isinstance(design, Dual)


@lru_cache(maxsize=256)
def _has_room_for(box: Box, roles: tuple[CardId, ...], kind: RoleKind) -> bool:
    same_kind = [it for it in map(box.card, roles) if isinstance(it, Role | Dual) and it.kind == kind]
    return not same_kind or any(isinstance(it, Dual) for it in same_kind)
