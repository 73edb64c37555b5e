"""What each of the asked hero's cards is good for at this moment."""

from typing import NamedTuple

from game.rules.cardplay.cards import Gear, Playable
from game.rules.cardplay.free_gains import is_free_gain
from game.rules.core.actions import Action, Gift, Give, Lay, Pick, Play
from game.rules.core.data import CardId
from game.rules.effects.on_fights import Escape, Recast
from game.rules.fight.fleeing import Flight
from game.table.questions.answers import Tone
from game.table.questions.seat_snapshot import SeatSnapshot
from game.text.language import _, ngettext, pgettext, signed

_SLIGHT = 1e-9


class CardUse(NamedTuple):
    """What a card is good for now, as its place in the hand shows it."""

    lit: bool = False
    """Whether it can be used, and not only to its holder's harm."""
    tag: str = ""
    tone: Tone = "plain"
    merit: float = 0
    sure: Action | None = None
    """Its one use, if that is pure gain and so needs no menu. A card that an ally could be given always has one."""


def card_use(now: SeatSnapshot, card: CardId) -> CardUse:
    uses = [action for action in now.legal if isinstance(action, Play | Lay | Give | Pick) and action.card == card]
    if not uses:
        return CardUse()
    if (battle := now.view.battle) and battle.stage == "lost":
        return max((_in_flight(now, use) for use in uses), key=lambda it: it.merit)
    if battle:
        return _in_a_fight(now, card, [*uses])
    use = _at_leisure(now, uses[0]) if len(uses) == 1 else CardUse(True)
    givable = any(isinstance(action, Gift) and action.card == card for action in now.legal)
    return use._replace(sure=None) if givable else use


def free_level(now: SeatSnapshot) -> Play | None:
    """A card in view that gives its holder a level, and costs nothing else."""
    plays = (it for it in now.legal if isinstance(it, Play) and is_free_gain(now.view.world, now.seat, it))
    return next((it for it in plays if _at_leisure(now, it).sure), None)


def _in_a_fight(now: SeatSnapshot, card: CardId, uses: list[Action]) -> CardUse:
    """A card's use in a fight, tagged with how its best play would leave it.

    The tone is for the holder, whatever their side.
    """
    if any((it := now.prospect(use)) and it.doubt and it.doubt.cause == "ruin" for use in uses):
        return CardUse(True, pgettext("tag on a card", "Doom?"), "bad")
    gains = {use: gain for use in uses if (gain := now.gain_by(use)) is not None}
    best = max(gains, key=gains.__getitem__, default=None)
    if len(gains) < len(uses) and (best is None or gains[best] <= 0):
        return _untold(now, card)
    if best is None or not gains[best] or (then := now.standing_after(best)) is None:
        return CardUse(True)
    tag, helps = "" if then.brief == now.standing(now.forecast).brief else then.note, gains[best] > 0
    return CardUse(helps, tag, "bad" if not helps else "plain" if now.falls_short(best) else "good", gains[best])


def _untold(now: SeatSnapshot, card: CardId) -> CardUse:
    """The use of a card whose result hangs on a card that nobody has seen."""
    design, hostile = now.view.card(card), not now.with_the_heroes
    effects = design.effects if isinstance(design, Playable) else ()
    if any(effect.adds_a_monster for effect in effects):
        return CardUse(hostile, _("+1 monster"), "good" if hostile else "bad", _SLIGHT if hostile else -_SLIGHT)
    swaps = any(isinstance(effect, Recast) for effect in effects)
    return CardUse(
        True,
        pgettext("tag on a card", "Swap") if swaps else pgettext("tag on a card", "Uncertain"),
        "plain",
        _SLIGHT,
    )


def _in_flight(now: SeatSnapshot, use: Action) -> CardUse:
    if now.view.step != Flight(now.seat):
        return CardUse(True)
    escape = CardUse(True, pgettext("tag on a card", "Escape"), "good", 3)
    if (then := now.view.after_legal(use)) is None:  # A monster's parting shot may hang on a roll or a choice.
        design = now.view.card(use.card) if isinstance(use, Play) else None
        is_sure = isinstance(design, Playable) and any(isinstance(it, Escape) for it in design.effects)
        return escape if is_sure else CardUse(True)
    if not then.heroes[now.seat].alive:
        return CardUse(True)
    if then.battle is None or not (after := then.defeat(now.seat)).chases:
        return escape
    before = now.view.defeat(now.seat)
    if before.may_kill and not after.may_kill:
        return CardUse(True, pgettext("tag on a card", "Saves you"), "good", 2)
    if (chase := after.chases[0]).risk < before.chases[0].risk:
        return CardUse(True, _("Flee on {n}+").format(n=max(1, chase.needs)), "good", 1)
    return CardUse(True)


def _at_leisure(now: SeatSnapshot, use: Play | Lay | Give | Pick) -> CardUse:
    aimless = isinstance(use, Play) and use.target is None
    gear = isinstance(use, Lay) and isinstance(now.view.card(use.card), Gear)
    if not (aimless or gear) or (then := now.view.after_legal(use)) is None:
        return CardUse(True)
    old, new = now.view.heroes[now.seat], then.heroes[now.seat]
    if (levels := new.level - old.level) > 0:
        free = new.gold >= old.gold and new.health >= old.health and len(new.hand) >= len(old.hand) - 1
        tag = ngettext("+{n} level", "+{n} levels", levels).format(n=levels)
        return CardUse(True, tag, "good", 100, use if free and set(new.carried) >= set(old.carried) else None)
    if gear and (gain := then.strength(now.seat) - now.strengths[now.seat]) > 0:
        return CardUse(True, _("Equip: {n}").format(n=signed(gain)), "good", gain, use)
    return CardUse(True)
