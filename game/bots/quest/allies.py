"""What the normal bot does for its allies on its own turn: gifts and knacks (Q33, Q46)."""

from game.bots.common.fighting import KEEPS_A_CARD_FROM
from game.bots.common.housekeeping import spares
from game.bots.common.outlook import Outlook
from game.bots.common.worth import boss_swing, upgrade
from game.rules.cardplay.cards import Gear, Role
from game.rules.core.actions import Action, Gift, Goods, Invoke, OnHero, Propose
from game.rules.core.data import CardId, Seat
from game.rules.effects.effect import Effect
from game.rules.effects.on_heroes import Levels
from game.rules.heroes.counters import TOP_LEVEL
from game.rules.heroes.gear import can_carry_big
from game.rules.quest.coop.knacks import LendMove, PatchUp
from game.rules.view import View

WORTH_HANDING_OVER = 300
"""The least gold that is passed on."""
BUYS_FROM = 6
"""The level from which an ally is given the means to buy more. Earlier ones only bring on worse monsters (Q40)."""


def favour(look: Outlook) -> Action | None:
    """A knack or a gift that costs the bot nothing that it needs."""
    if deed := good_turn(look):
        return deed
    present = chip_in(look)
    return present if present and present.to not in look.me.approached else None


def good_turn(look: Outlook) -> Invoke | Gift | None:
    """A knack that can only help, for whoever is worst hurt or furthest behind, or else the best gift."""
    heroes = look.view.heroes
    patches, shoves = on_allies(look, PatchUp), on_allies(look, LendMove)
    if patches:
        return patches[min(patches, key=lambda seat: heroes[seat].health)]
    if shoves:
        return shoves[min(shoves, key=lambda seat: heroes[seat].level)]
    gifts = {gift: worth for gift in look.options(Gift) if (worth := gift_worth(look.view, look.seat, gift)) > 0}
    return max(gifts, key=gifts.__getitem__, default=None) or _level_card(look)


def _level_card(look: Outlook) -> Gift | None:
    """A level card for the lowest ally in reach, since each has a duel to fight and only one can be champion."""
    heroes = look.view.heroes
    gifts = (it for it in look.options(Gift) if heroes[it.to].level < look.me.level and it.card in look.me.hand)
    levels = [gift for gift in gifts if (it := look.effect(gift.card, Levels)) and it.amount > 0]
    return min(levels, key=lambda gift: heroes[gift.to].level, default=None)


def _level_buyer(look: Outlook) -> Seat | None:
    """The lowest ally in reach who is behind, and for whom a bought level is both allowed (R3) and worth having."""
    heroes, highest = look.view.heroes, min(look.me.level, TOP_LEVEL - 1)
    behind = [it.to for it in look.options(Propose) if BUYS_FROM <= heroes[it.to].level < highest]
    return min(behind, key=lambda seat: heroes[seat].level, default=None)


def chip_in(look: Outlook) -> Propose | None:
    """The bot's gold and its backpack's spare gear, for an ally who will buy levels with them."""
    if not look.view.rules.has_gifts or (ally := _level_buyer(look)) is None:
        return None
    items = tuple(card for card in spares(look) if card in look.me.carried and _is_only_worth_selling(look, card))
    present = Propose(ally, Goods(look.me.gold, items))
    worthwhile = items or look.me.gold >= WORTH_HANDING_OVER
    return present if worthwhile and look.view.why_not(present) is None else None


def _is_only_worth_selling(look: Outlook, card: CardId) -> bool:
    return isinstance(item := look.view.card(card), Gear) and not item.big and not upgrade(look.view, look.seat, card)


def is_too_big(view: View, gift: Gift) -> bool:
    """Whether the ally would have to hand a Big item straight back."""
    return isinstance(item := view.card(gift.card), Gear) and item.big and not can_carry_big(view.world, gift.to)


def on_allies(look: Outlook, kind: type[Effect]) -> dict[Seat, Invoke]:
    """The uses of a power with this effect, by the ally whom each is aimed at."""
    return {use.target.seat: use for use in look.invocations(kind) if isinstance(use.target, OnHero)}


def gift_worth(view: View, seat: Seat, gift: Gift) -> float:
    """What a spare card would do for an ally: better gear, a race or class that they lack, or a card for the Boss."""
    design, hero, ally = view.card(gift.card), view.heroes[seat], view.heroes[gift.to]
    if gift.card in hero.roles or gift.card in view.in_use(seat) or is_too_big(view, gift):
        return 0
    if isinstance(design, Role):
        has_one, ally_has_one = (
            any(isinstance(it := view.card(card), Role) and it.kind == design.kind for card in cards)
            for cards in (hero.roles, ally.roles + ally.hand)
        )
        return has_one and not ally_has_one
    if swing := boss_swing(view.box, gift.card):
        if max(it.level for it in view.heroes) < KEEPS_A_CARD_FROM:
            return 0
        own, theirs = (sum(boss_swing(view.box, card) > 0 for card in it.hand + it.carried) for it in (hero, ally))
        return 1 / swing if own > theirs + 1 else 0
    if (gain := upgrade(view, gift.to, gift.card)) < 1:
        return 0
    used = view.in_use(gift.to)
    waiting = max((upgrade(view, gift.to, card) for card in ally.hand + ally.carried if card not in used), default=0)
    return gain if gain > waiting and not upgrade(view, seat, gift.card) else 0
