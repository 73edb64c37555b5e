"""What each of the front hero's cards is good for at this moment."""

from typing import NamedTuple

from game.rules.actions import Action, Give, Lay, Pick, Play
from game.rules.cards import Gear
from game.rules.data import CardId
from game.text.language import _, ngettext, signed
from game.ui.paint.theme import BAD, CREAM, GOOD
from game.ui.play.situation import Situation


class Prospect(NamedTuple):
    lit: bool = False
    """Whether it can be used, and not only to its holder's harm."""
    tag: str = ""
    colour: str = CREAM
    merit: float = 0
    sure: Action | None = None
    """Its one use, if that is pure gain and so needs no menu."""


def prospect(now: Situation, card: CardId) -> Prospect:
    uses = [action for action in now.legal if isinstance(action, Play | Lay | Give | Pick) and action.card == card]
    if not uses:
        return Prospect()
    if (battle := now.view.battle) is not None:
        return Prospect(True) if battle.stage == "lost" else _in_a_fight(now, [*uses])
    return _at_leisure(now, uses[0]) if len(uses) == 1 else Prospect(True)


def _in_a_fight(now: Situation, uses: list[Action]) -> Prospect:
    """Tagged with how the fight would stand after its best use. Green is good for the holder, whatever their side."""
    words = _("Odds: {n}") if now.view.rules.has_fight_dice else _("Lead: {n}")
    gains = {use: gain for use in uses if (gain := now.gain_by(use)) is not None}
    best = max(gains, key=gains.__getitem__, default=None)
    if len(gains) < len(uses) and (best is None or gains[best] <= 0):
        return Prospect(True, words.format(n="?"), CREAM, 1e-9)
    if best is None or not gains[best] or (then := now.standing_after(best)) is None:
        return Prospect(True)
    tag, helps = words.format(n=then.brief) if then.is_a_figure else then.brief, gains[best] > 0
    return Prospect(helps, tag, GOOD if helps else BAD, gains[best])


def _at_leisure(now: Situation, use: Play | Lay | Give | Pick) -> Prospect:
    aimless = isinstance(use, Play) and use.target is None
    gear = isinstance(use, Lay) and isinstance(now.view.card(use.card), Gear)
    if not (aimless or gear) or (then := now.view.after(use)) is None:
        return Prospect(True)
    old, new = now.view.heroes[now.seat], then.heroes[now.seat]
    if (levels := new.level - old.level) > 0:
        free = new.gold >= old.gold and new.health >= old.health and len(new.hand) >= len(old.hand) - 1
        tag = ngettext("+{n} level", "+{n} levels", levels).format(n=levels)
        return Prospect(True, tag, GOOD, 100, use if free and set(new.carried) >= set(old.carried) else None)
    if gear and (gain := then.strength(now.seat) - now.strengths[now.seat]) > 0:
        return Prospect(True, _("Equip: {n}").format(n=signed(gain)), GOOD, gain, use)
    return Prospect(True)
