"""The answers that make the best of a hero's cards in one press, and say beforehand what they will do."""

from collections.abc import Iterator

from game.bots.common import housekeeping
from game.rules.cardplay.cards import Item, Role
from game.rules.core.actions import Equip, Lay, OnHero, Play, Unequip
from game.rules.core.data import CardId, Seat
from game.rules.game import Game
from game.rules.view import View
from game.table.questions.answers import Answer, Request, Take
from game.table.questions.card_uses import card_use, free_level
from game.table.questions.rule_sets import additions
from game.table.questions.seat_snapshot import SeatSnapshot
from game.table.wardrobe import Fitting
from game.text import printed
from game.text.cards.faces import rules_text
from game.text.language import _, listed, ngettext, pgettext, signed
from game.text.names import Names, comma_list
from game.text.play.decisions import action_text

BEST_GEAR, SURE_GAIN = "best_gear", "sure_gain"
_MOST_NAMED = 3


def best_gear(now: SeatSnapshot) -> Iterator[Answer]:
    """The Equip answer, if there is anything to do. It stands out unless it would merely fill the backpack."""
    steps, then = now.dressing
    if not steps:
        return

    worn, roles = _newly_worn(now.view, then, now.seat), _roles_laid(now.dressing)
    gain = then.strength(now.seat) - now.strengths[now.seat]
    moves = additions(now).moves_gained(now, then)
    strengths = _("Strength {old} to {new}.").format(old=now.strengths[now.seat], new=then.strength(now.seat))
    lines = [
        *fitting_lines(now.view, now.dressing, now.seat, now.names, _MOST_NAMED),
        *[strengths] * bool(gain and not worn),  # Otherwise the label has it.
        *[_("Moves a turn: {n}.").format(n=signed(moves))] * bool(moves),
    ]
    if roles and not worn:
        label, icon = action_text(Lay(roles[0]), now.names), "icons/cards"
        lines = [rules_text(then.card(roles[0]))] if len(lines) == 1 else lines
    elif worn:
        label, icon = _("Equip ({n})").format(n=signed(gain)) if gain else pgettext("button", "Equip"), "icons/sword"
    else:
        label, icon = pgettext("button", "Put in backpack"), "icons/sack"
    yield Answer(BEST_GEAR, label, Request("equip", now.seat), icon, tip="\n".join(lines), main=bool(worn or roles))


def was_passed_over(game: Game, now: SeatSnapshot) -> bool:
    """Whether the hero chose what is worn over all that Equip would put on, and has laid no race or class since."""
    steps, then = now.dressing
    better = _newly_worn(now.view, then, now.seat)
    if any(isinstance(it, Lay) and (it.card in better or not isinstance(then.card(it.card), Item)) for it in steps):
        return False
    replaced, chosen, had = _newly_worn(then, now.view, now.seat), False, set[CardId]()
    for decision in reversed(game.record()[1]):
        action = decision.action
        if decision.seat != now.seat or not isinstance(action, Lay | Equip):
            continue
        if chosen:
            had.add(action.card)
        elif action.card in better or not isinstance(then.card(action.card), Item):
            return False
        else:
            chosen = isinstance(action, Equip) and action.card in replaced
    return had.issuperset(better)


def has_gear_to_put_on(now: SeatSnapshot) -> bool:
    return bool(_newly_worn(now.view, now.dressing.then, now.seat))


def fitting_lines(
    view: View, fitting: Fitting, seat: Seat, names: Names, most_named: int | None, backpack: bool = True
) -> list[str]:
    """What a fitting does, in a sentence each for gear, races and classes, and the backpack."""
    then = fitting.then
    handled = dict.fromkeys(step.card for step in fitting.steps if isinstance(step, Lay | Equip | Unequip))
    worn = [*map(names.card, _newly_worn(view, then, seat))]
    packed = [names.card(it) for it in handled if it not in then.in_use(seat) and isinstance(then.card(it), Item)]
    roles = [*map(names.card, _roles_laid(fitting))]
    return [
        *[_("Equip: {items}.").format(items=a_few(worn, most_named))] * bool(worn),
        # Translators: {roles} is a race, a class or both.
        *[_("Play as {roles}.").format(roles=listed(roles))] * bool(roles),
        *[_("Into the backpack: {items}.").format(items=a_few(packed, most_named))] * bool(packed and backpack),
    ]


def _newly_worn(view: View, then: View, seat: Seat) -> list[CardId]:
    return [card for card in then.in_use(seat) if card not in view.in_use(seat)]


def _roles_laid(fitting: Fitting) -> list[CardId]:
    return [card for card in fitting.laid if isinstance(fitting.then.card(card), Role)]


def sure_gain(now: SeatSnapshot) -> Iterator[Answer]:
    """The answer that plays a card for a level, gold or a cure. It is for allies, whose card would open a menu."""
    if not now.view.cooperative:
        return
    look = now.as_a_bot
    gold, cure = next(iter(housekeeping.gold_cards(look)), None), housekeeping.heal(look, at_or_below=housekeeping.HURT)
    for play, label, icon in (
        (gold, pgettext("button", "Cash in"), "icons/coin"),
        (free_level(now), pgettext("button", "Level up"), "icons/level"),
        (cure, pgettext("button", "Cure"), "icons/heart"),
    ):
        if isinstance(play, Play):
            design, patient = (
                now.view.card(play.card),
                play.target.seat if isinstance(play.target, OnHero) else now.seat,
            )
            words = _("{card}: {rules}") if patient == now.seat else _("For {hero}. {card}: {rules}")
            tip = words.format(card=printed.name(design), rules=rules_text(design), hero=now.names.hero(patient))
            yield Answer(SURE_GAIN, label, Take(play), icon, tip=tip, main=True)
            return


def more_to_gain(now: SeatSnapshot) -> bool:
    """Whether the hand holds a card to play that is pure gain."""
    return any(isinstance(card_use(now, card).sure, Play) for card in now.view.heroes[now.seat].hand)


def a_few(names: list[str], most: int | None) -> str:
    if most is None or len(names) <= most:
        return listed(names)
    named = names[: most - 1]
    # Translators: {items} is the names of the first few cards.
    return ngettext("{items} and {n} more", "{items} and {n} more", len(names) - len(named)).format(
        items=comma_list(named), n=len(names) - len(named)
    )
