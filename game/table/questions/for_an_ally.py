"""The answers that do an ally a good turn in one press, on a hero's own turn (Q33, Q46).

They are offered, and only a cure stands out, so that a turn opens on the hero's own business.
"""

from collections.abc import Iterator
from random import Random

from game.bots.common.outlook import Outlook
from game.bots.common.worth import boss_swing
from game.bots.quest import allies
from game.rules.cardplay.cards import Playable
from game.rules.core.actions import Gift, Invoke, OnHero
from game.rules.core.data import CardId, Seat
from game.rules.effects.effect import Use
from game.rules.effects.on_heroes import Levels
from game.rules.game import Game
from game.rules.heroes.counters import TOP_LEVEL
from game.rules.heroes.market import LEVEL_PRICE
from game.rules.quest.coop.knacks import PatchUp
from game.rules.view import View
from game.table.questions.answers import Answer, Confirm, Take
from game.table.questions.seat_snapshot import SeatSnapshot
from game.text import printed
from game.text.cards.faces import power_text
from game.text.language import _, listed
from game.text.names import gold_text

GOOD_TURN, CHIP_IN = "good_turn", "chip_in"


def answers(game: Game, now: SeatSnapshot) -> Iterator[Answer]:
    if now.view.cooperative:
        yield from _good_turn(game, now)
        yield from _chipping_in(now)


def _good_turn(game: Game, now: SeatSnapshot) -> Iterator[Answer]:
    look, history = now.as_a_bot, game.record()[1]
    presents = {it.action.card for it in history if isinstance(it.action, Gift) and it.action.to == now.seat}
    sensible = [
        it for it in look.legal if not isinstance(it, Gift) or (it.card not in presents and _is_of_use(now, it))
    ]
    match allies.good_turn(Outlook(now.view, sensible, Random(0))):
        case Invoke(power, OnHero(ally)) as use:
            knack = now.view.powers(now.seat)[power][1]
            tip = _("For {hero}. {rules}").format(hero=now.names.hero(ally), rules=power_text(knack))
            cures = use in look.invocations(PatchUp)
            yield Answer(GOOD_TURN, printed.name(knack), Take(use), hero=ally, tip=tip, main=cures)
        case Gift(card, ally) as gift:
            words = _("{hero} needs {card} more than you do.")
            if _is_for_the_boss(now.view, card):
                words = _("{hero} has no card to throw at the Boss, and you can spare {card}.")
            tip = words.format(card=now.names.card(card), hero=now.names.hero(ally))
            yield Answer(GOOD_TURN, _("Gift: {hero}").format(hero=now.names.hero(ally)), Take(gift), hero=ally, tip=tip)


def _is_of_use(now: SeatSnapshot, gift: Gift) -> bool:
    """Whether the ally could use a level card now, or lacks a card for a Boss who is near. Other gifts pass."""
    view, design, ally = now.view, now.view.card(gift.card), now.view.heroes[gift.to]
    if _is_for_the_boss(view, gift.card):
        is_near = max(hero.level for hero in view.heroes) == TOP_LEVEL
        return is_near and not any(_is_for_the_boss(view, card) for card in ally.hand + ally.carried)
    if isinstance(design, Playable) and any(isinstance(it, Levels) and it.amount > 0 for it in design.effects):
        use = Use(gift.card, gift.to)
        return _could_go_up(view, gift.to) and not any(it.refusal(view.world, use) for it in design.effects)
    return True


def _is_for_the_boss(view: View, card: CardId) -> bool:
    return boss_swing(view.box, card) > 0


def _could_go_up(view: View, seat: Seat) -> bool:
    """Whether a level can be had without a kill (R3)."""
    return view.heroes[seat].level + 1 < TOP_LEVEL


def _chipping_in(now: SeatSnapshot) -> Iterator[Answer]:
    """Gold and spare gear, if an ally could buy one more level with them."""
    if not (present := allies.chip_in(now.as_a_bot)):
        return
    gold, items, ally = present.give.gold, present.give.items, now.view.heroes[present.to]
    means = ally.gold + gold + sum(now.view.items(now.seat)[card].value for card in items)
    if ally.gold // LEVEL_PRICE < min(means // LEVEL_PRICE, TOP_LEVEL - 1 - ally.level):
        goods = [*map(now.names.card, items), *[gold_text(gold)] * bool(gold)]
        words = _("{hero} gets {goods}, towards a level.").format(hero=now.names.hero(present.to), goods=listed(goods))
        deed = Confirm(_("Chip in?"), words, _("Hand it over"), present)
        yield Answer(CHIP_IN, _("Chip in"), deed, "icons/coin", tip=words)
