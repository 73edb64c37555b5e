"""What the normal bot does for its allies on its own turn: gifts and knacks (Q33, Q46)."""

from game.bots.common.housekeeping import spares
from game.bots.common.outlook import Outlook
from game.bots.common.worth import boss_swing, upgrade
from game.rules.cardplay.cards import Gear, Role
from game.rules.core.actions import Action, Gift, Goods, Invoke, OnHero, Propose
from game.rules.core.data import Seat
from game.rules.effects.effect import Effect
from game.rules.effects.on_heroes import Levels
from game.rules.heroes.gear import can_carry_big
from game.rules.quest.coop.knacks import LendMove, PatchUp
from game.rules.view import View

WORTH_HANDING_OVER = 300
"""The least gold that is passed on."""


def favour(look: Outlook) -> Action | None:
    """A knack or a gift that costs the bot nothing that it needs."""
    heroes = look.view.heroes
    patches, shoves = on_allies(look, PatchUp), on_allies(look, LendMove)
    if patches:
        return patches[min(patches, key=lambda seat: heroes[seat].health)]
    if shoves:
        return shoves[min(shoves, key=lambda seat: heroes[seat].level)]
    gifts = {gift: worth for gift in look.options(Gift) if (worth := _worth(look, gift)) > 0}
    return max(gifts, key=gifts.__getitem__, default=None) or _leg_up(look)


def _leg_up(look: Outlook) -> Action | None:
    """Spare loot, gold and level cards go to the lowest ally in reach, to become levels where they count for most."""
    heroes = look.view.heroes
    behind = [it.to for it in look.options(Gift) if heroes[it.to].level < look.me.level]
    if look.straggler is None or not behind:
        return None
    ally = min(behind, key=lambda seat: heroes[seat].level)
    boosts = [card for card in look.me.hand if (it := look.effect(card, Levels)) and it.amount > 0]
    if cards := [card for card in boosts + spares(look) if not is_too_big(look.view, Gift(card, ally))]:
        return Gift(cards[0], ally)
    gold = Propose(ally, Goods(look.me.gold))
    return (
        gold
        if look.me.gold >= WORTH_HANDING_OVER and look.view.why_not(gold) is None and ally not in look.me.approached
        else None
    )


def is_too_big(view: View, gift: Gift) -> bool:
    """Whether the ally would have to hand a Big item straight back."""
    return isinstance(item := view.card(gift.card), Gear) and item.big and not can_carry_big(view.world, gift.to)


def on_allies(look: Outlook, kind: type[Effect]) -> dict[Seat, Invoke]:
    """The uses of a power with this effect, by the ally whom each is aimed at."""
    return {use.target.seat: use for use in look.invocations(kind) if isinstance(use.target, OnHero)}


def _worth(look: Outlook, gift: Gift) -> float:
    """What a spare card would do for an ally: better gear, a race or class that they lack, or a card for the Boss."""
    view, design, ally = look.view, look.view.card(gift.card), look.view.heroes[gift.to]
    if gift.card in look.me.roles or gift.card in view.in_use(look.seat) or is_too_big(view, gift):
        return 0
    if isinstance(design, Role):
        theirs = (view.card(card) for card in ally.roles + ally.hand)
        return not any(isinstance(it, Role) and it.kind == design.kind for it in theirs)
    if swing := boss_swing(design):
        own, others = (
            [it for card in held if (it := boss_swing(view.card(card)))]
            for held in (look.me.hand + look.me.carried, ally.hand + ally.carried)
        )
        return 1 / swing if len(own) > len(others) + 1 else 0
    gain = upgrade(view, gift.to, gift.card)
    waiting = max(
        [0, *(upgrade(view, gift.to, card) for card in ally.hand + ally.carried if card not in view.in_use(gift.to))]
    )
    return gain if gain >= 1 and gain > waiting and not upgrade(view, look.seat, gift.card) else 0
