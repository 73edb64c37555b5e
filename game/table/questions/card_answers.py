"""The answers that are given with a card: all that can be done with one, and picking one that is asked for."""

from game.bots.common import housekeeping
from game.bots.common.worth import upgrade
from game.rules.cardplay.cards import Companion, Curse, Gear
from game.rules.cardplay.modifiers import Stat
from game.rules.core.actions import Action, Discard, Equip, Gift, Give, Lay, OnHero, Pick, Play, Unequip
from game.rules.core.data import CardId
from game.rules.core.refusals import Refusal
from game.rules.effects.effect import Use
from game.rules.effects.on_possessions import Selling
from game.rules.grid.turn import Baiting
from game.rules.heroes import stats
from game.table.questions.answers import Answer, Take, TakeAll
from game.table.questions.seat_snapshot import SeatSnapshot
from game.text.language import _, listed, pgettext, signed
from game.text.play.decisions import action_text
from game.text.play.forecasts import doubt_text
from game.text.play.refusals import refusal_text


def answers_on(now: SeatSnapshot, card: CardId) -> list[Answer]:
    """All that can be done with a card, the likeliest wish first: allowed, harmless, its purpose, most useful."""

    def rank(action: Action, refusal: Refusal | None) -> tuple[bool, bool, bool, bool, float]:
        if refusal:
            return True, False, False, not isinstance(action, Play), 0
        wasted = _is_a_wasted_curse(now, action)
        return False, harms(now, card, action), wasted, not isinstance(action, Play), -(now.gain_by(action) or 0)

    found = [_answer(now, *choice) for choice in sorted(now.choices_with(card), key=lambda choice: rank(*choice))]
    if swap := _swap(now, card):
        answer, gain = swap
        found.insert([it.key for it in found].index(Lay(card)) + (gain <= 0), answer)
    return found


def _swap(now: SeatSnapshot, card: CardId) -> tuple[Answer, int] | None:
    """The answer that puts on gear from the hand in place of what is worn, and the strength that it gains."""
    lay, equip = Lay(card), Equip(card)
    if not (isinstance(now.view.card(card), Gear) and lay in now.legal):
        return None
    packed = now.view.after_legal(lay)
    if packed is None or packed.why_not(equip) or (then := packed.after_legal(equip)) is None:
        return None
    gain = then.strength(now.seat) - now.strengths[now.seat]
    off = [now.names.card(it) for it in now.view.in_use(now.seat) if it not in then.in_use(now.seat)]
    tip = _("Into the backpack: {items}.").format(items=listed(off)) if off else ""
    answer = Answer(equip, action_text(equip, now.names), TakeAll((lay, equip)), tip=tip)
    return answer.but(note=signed(gain), note_icon="icons/sword") if gain else answer, gain


def _is_a_wasted_curse(now: SeatSnapshot, action: Action) -> bool:
    """Whether a play is of a curse that its victim is proof against, or has nothing to lose to."""
    if not (isinstance(action, Play) and isinstance(action.target, OnHero)):
        return False
    if not isinstance(curse := now.view.card(action.card), Curse):
        return False
    world, victim = now.view.world, action.target.seat
    use = Use(action.card, victim, action.target)
    return bool(stats.hero_stat(world, victim, Stat.CURSE_PROOF)) or all(it.refusal(world, use) for it in curse.effects)


def harms(now: SeatSnapshot, card: CardId, action: Action) -> bool:
    """Whether a legal use of a card goes against its holder."""
    design = now.view.card(card)
    cursed = isinstance(design, Curse) and getattr(action, "target", None) == OnHero(now.seat)
    steed = isinstance(design, Companion) and isinstance(action, Play) and now.view.battle is None
    return isinstance(action, Discard | Unequip | Gift) or cursed or steed or (now.gain_by(action) or 0) < 0


def wants_a_card(now: SeatSnapshot) -> bool:
    """Whether the question is answered by picking one card."""
    return any(isinstance(action, Pick | Give) for action in now.legal)


def may_pick_from_hand(now: SeatSnapshot) -> bool:
    """Whether the cards to pick from may be in the hand. For a sale that does not tell whether it holds an item."""
    hand = now.view.heroes[now.seat].hand
    selling = bool(hand) and isinstance(now.view.step, Selling)
    return selling or any(getattr(action, "card", None) in hand for action in now.legal)


def picks_of(now: SeatSnapshot, card: CardId) -> list[Action]:
    """What picking this card may do."""
    return [action for action in now.legal if isinstance(action, Pick | Give) and action.card == card]


def no_card_label(now: SeatSnapshot) -> str:
    return _("No, thanks") if isinstance(now.view.step, Baiting) else _("Never mind")


def with_forecast(now: SeatSnapshot, action: Action, answer: Answer) -> Answer:
    """An answer with what its action would do to the fight, if anything, and the cause of any doubt."""
    if (then := now.standing_after(action)) is None:
        doubt = prospect.doubt if (prospect := now.prospect(action)) else None
        return answer.but(tip=answer.tip or doubt_text(doubt, now.names)) if doubt else answer
    if not (then.doubt or now.gain_by(action)):
        return answer
    return answer.but(note=then.note, tip=" ".join(filter(None, [answer.tip or change_text(now, action), then.doubt])))


def change_text(now: SeatSnapshot, action: Action) -> str:
    """What an action does to the fight, as a sentence. It is empty if there is no figure to give."""
    old, then, battle = now.standing(now.forecast).brief, now.standing_after(action), now.view.battle
    if then is None or battle is None:
        return ""
    if forgone := now.forgoes(action):
        lost = _("{hero} would not win the game.") if forgone == "game" else _("{hero} gets no level for that monster.")
        return lost.format(hero=now.names.hero(battle.fighter))
    if not now.view.rules.has_fight_dice:
        # Translators: both are how the heroes stand, such as "Losing by 2".
        words = _("For the heroes, “{old}” becomes “{new}”.")
    elif (prospect := now.prospect(action)) and prospect.odds == now.forecast.odds:
        words = _("The heroes' odds stay at {old}.")
    else:
        words = _("The heroes' odds go from {old} to {new}.")
    return words.format(old=old, new=then.brief)


def _answer(now: SeatSnapshot, action: Action, refusal: Refusal | None) -> Answer:
    hero = action.target.seat if isinstance(action, Play) and isinstance(action.target, OnHero) else None
    answer = Answer(action, action_text(action, now.names), Take(action), hero=hero)
    if refusal:
        return answer.but(refused=refusal_text(refusal, now.view.rules))
    if isinstance(action, Give | Gift) and action.to is not None:
        return answer.but(hero=action.to)
    if _is_a_wasted_curse(now, action):
        # Translators: beside "Curse Pip", when the curse would do nothing to that hero. About 12 letters.
        return answer.but(note=pgettext("tag on a card", "No effect"))
    if now.prospect(action):
        return with_forecast(now, action, answer)
    then = now.view.after_legal(action) if isinstance(action, Lay | Equip | Unequip | Discard) else None
    if then and (gain := then.strength(now.seat) - now.strengths[now.seat]):
        return answer.but(note=signed(gain), note_icon="icons/sword")
    return answer


def spares_to_sell(now: SeatSnapshot) -> list[CardId]:
    """The gear that a hero who is selling neither uses nor would gain by. The dearest is first: it may count double."""
    if not isinstance(now.view.step, Selling):
        return []
    spares = sorted(housekeeping.spares(now.as_a_bot), key=lambda card: -now.view.sale_worth(now.seat, (card,)))
    return [card for card in spares if Pick(card) in now.legal and not upgrade(now.view, now.seat, card)]
