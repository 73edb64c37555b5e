"""Rules text for effects, addressed to the hero whom they touch."""

from collections.abc import Iterable

from game.rules.curses import LiftCurses, Linger
from game.rules.effect import Effect
from game.rules.effects import on_fights, on_heroes, on_possessions
from game.rules.quest.effects import Moves, Teleport
from game.text.language import _, ngettext, signed

DECK_NAMES = {"monster": _("Monster"), "treasure": _("Treasure"), "twist": _("Twist")}

_LOSSES = {
    "any": _("Lose an item."),
    "big": _("Lose a Big item."),
    "best": _("Lose your best gear."),
    "head": _("Lose your headgear."),
    "body": _("Lose your armour."),
    "feet": _("Lose your footgear."),
    "hand": _("Lose a held item."),
}
_FIXED: dict[type[Effect], str] = {
    on_heroes.SwapLook: _("Swap your look."),
    on_possessions.SellItems: _("Sell items for gold."),
    on_fights.Attach: _("Play on a monster."),
    on_fights.Twin: _("A monster in the fight gets a twin."),
    on_fights.Wander: _("A new monster joins the fight."),
    on_fights.CallFromAfar: _("Ask anyone for help, however far away."),
    on_fights.Escape: _("Flee without rolling."),
    on_fights.Reroll: _("Reroll any one die in a fight."),
    LiftCurses: _("Lift all curses."),
    Teleport: _("Go to any explored room."),
}


def effects_text(effects: Iterable[Effect]) -> str:
    return " ".join(map(effect_text, effects))


def effect_text(effect: Effect) -> str:
    match effect:
        case on_heroes.Heal(amount):
            return _("Heal {n}.").format(n=amount)
        case on_heroes.Hurt(amount):
            return _("Lose {n} health.").format(n=amount)
        case on_heroes.Levels(amount) if amount > 0:
            return ngettext("Gain {n} level.", "Gain {n} levels.", amount).format(n=amount)
        case on_heroes.Levels(amount):
            return ngettext("Lose {n} level.", "Lose {n} levels.", -amount).format(n=-amount)
        case on_heroes.Gold(amount):
            return (_("Gain {n} gold.") if amount > 0 else _("Lose {n} gold.")).format(n=abs(amount))
        case on_heroes.Draw(deck, count):
            words = ngettext("Draw a {deck} card.", "Draw {n} {deck} cards.", count)
            return words.format(n=count, deck=DECK_NAMES.get(deck, deck))
        case on_heroes.Gamble(needs, win, lose):
            words = _("Roll {n}+: {win} If not: {lose}") if lose else _("Roll {n}+: {win}")
            return words.format(n=needs, win=effects_text(win), lose=effects_text(lose))
        case on_possessions.LoseItem(which):
            return _LOSSES[which]
        case on_possessions.LoseRole(kind):
            return _("Lose a race.") if kind == "race" else _("Lose a class.")
        case on_possessions.LoseCards(count):
            return ngettext("Discard a card.", "Discard {n} cards.", count).format(n=count)
        case on_fights.Strengthen(amount):
            return _("{n} to either side of a fight.").format(n=signed(amount))
        case on_fights.Banish(up_to):
            return _("Remove a monster up to level {n}. It leaves its treasure.").format(n=up_to)
        case on_fights.Slay(up_to):
            return _("Kill a monster up to level {n}.").format(n=up_to)
        case on_fights.SetDie(value):
            return _("Turn any one die in a fight to {n}.").format(n=value)
        case Linger(until):
            return _("Through your next fight:") if until == "next_fight" else _("Until it is lifted:")
        case Moves(amount):
            return ngettext("{n} move this turn.", "{n} moves this turn.", amount).format(n=signed(amount))
    return _FIXED[type(effect)]
