"""The answers that do an ally a good turn in one press, on a hero's own turn (Q33, Q46)."""

from collections.abc import Iterator

from game.bots.common.worth import upgrade
from game.bots.quest.allies import is_too_big
from game.rules.cardplay.cards import Gear, Role
from game.rules.core.actions import Action, Gift, Goods, Invoke, OnHero, Propose
from game.rules.core.data import CardId, Seat
from game.rules.effects.effect import Effect
from game.rules.quest.coop.knacks import LendMove, PatchUp
from game.rules.view import View
from game.table.questions.answers import Answer, Confirm, Take
from game.table.questions.seat_snapshot import SeatSnapshot
from game.text.cards.faces import power_text
from game.text.language import _, listed, number

GOOD_TURN, CHIP_IN = "good_turn", "chip_in"
_WORTH_CHIPPING_IN = 300


def answers(now: SeatSnapshot) -> Iterator[Answer]:
    if now.view.cooperative:
        yield from [*_knacks(now), *_gifts(now)][:1]
        yield from _chipping_in(now)


def _knacks(now: SeatSnapshot) -> Iterator[Answer]:
    """The free powers that can only help: for whoever is worst hurt, or furthest behind."""
    heroes, powers = now.view.heroes, now.view.powers(now.seat)
    for kind in (PatchUp, LendMove):
        if uses := free_uses(now.view, now.seat, now.legal, kind):
            ally = min(uses, key=lambda it: heroes[it].health if kind is PatchUp else heroes[it].level)
            use = uses[ally]
            power = powers[use.power][1]
            tip = _("For {hero}. {rule}").format(hero=now.names.hero(ally), rule=power_text(power))
            yield Answer(GOOD_TURN, power.name, Take(use), hero=ally, tip=tip, main=True)


def free_uses(view: View, seat: Seat, legal: list[Action], kind: type[Effect]) -> dict[Seat, Invoke]:
    """The uses of a power that costs nothing and has only this effect, by the ally whom each is aimed at."""
    powers = view.powers(seat)
    return {
        use.target.seat: use
        for use in legal
        if isinstance(use, Invoke) and isinstance(use.target, OnHero)
        if (power := powers[use.power][1]).cost == "nothing" and all(type(it) is kind for it in power.effects)
    }


def _gifts(now: SeatSnapshot) -> Iterator[Answer]:
    worths = {it: worth for it in now.legal if isinstance(it, Gift) and (worth := gift_worth(now.view, now.seat, it))}
    for gift in sorted(worths, key=lambda it: -worths[it]):
        tip = _("You have no use for {card}, and {hero} has.")
        tip = tip.format(card=now.names.card(gift.card), hero=now.names.hero(gift.to))
        label = _("Gift: {hero}").format(hero=now.names.hero(gift.to))
        yield Answer(GOOD_TURN, label, Take(gift), hero=gift.to, tip=tip, main=True)


def gift_worth(view: View, seat: Seat, gift: Gift) -> float:
    """What an ally gains by a card that its holder has no use for: better gear, or a race or class that they lack."""
    design, hero, ally = view.card(gift.card), view.heroes[seat], view.heroes[gift.to]
    if gift.card in (*hero.roles, *view.in_use(seat)) or is_too_big(view, gift):
        return 0
    if isinstance(design, Role):
        own, theirs = (
            any(isinstance(it := view.card(card), Role) and it.kind == design.kind for card in cards)
            for cards in (hero.roles, ally.roles + ally.hand)
        )
        return float(own and not theirs)
    gain, used = upgrade(view, gift.to, gift.card), view.in_use(gift.to)
    unused = [upgrade(view, gift.to, card) for card in ally.hand + ally.carried if card not in used]
    return gain if gain >= 1 and gain > max(unused, default=0) and not upgrade(view, seat, gift.card) else 0


def _chipping_in(now: SeatSnapshot) -> Iterator[Answer]:
    """Gold and the backpack's spare gear for the ally in reach who is furthest behind, to buy levels with."""
    view, hero = now.view, now.view.heroes[now.seat]
    behind = [it.to for it in now.legal if isinstance(it, Propose) and view.heroes[it.to].level < hero.level]
    spares = tuple(card for card in hero.carried if _is_spare(view, now.seat, card))
    worth = hero.gold + sum(view.items(now.seat)[card].value for card in spares)
    if not behind or worth < _WORTH_CHIPPING_IN:
        return
    ally = min(behind, key=lambda seat: view.heroes[seat].level)
    goods = [*map(now.names.card, spares), *[_("{n} gold").format(n=number(hero.gold))] * bool(hero.gold)]
    words = _("{hero} gets {goods}, towards a level.").format(hero=now.names.hero(ally), goods=listed(goods))
    deed = Confirm(_("Chip in?"), words, _("Hand it over"), Propose(ally, Goods(hero.gold, spares)))
    yield Answer(CHIP_IN, _("Chip in"), deed, "icons/coin", tip=words)


def _is_spare(view: View, seat: Seat, card: CardId) -> bool:
    unused = card not in view.in_use(seat) and not upgrade(view, seat, card)
    return isinstance(gear := view.card(card), Gear) and not gear.big and unused
