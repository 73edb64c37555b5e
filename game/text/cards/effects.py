"""Rules text for effects, addressed to the hero whom they touch."""

from collections.abc import Iterable

from game.rules.cardplay.curses import LiftCurses, Linger
from game.rules.classic.effects import Befriend, FightAlone, Miracle, Perish, Unleash
from game.rules.classic.steeds import Provoke
from game.rules.effects import on_fights, on_heroes, on_possessions, reversals
from game.rules.effects.effect import Effect
from game.rules.grid.effects import SetScene
from game.rules.grid.zones import OpenPortal
from game.rules.quest.coop import knacks
from game.rules.quest.coop.threats import StirThreat
from game.rules.quest.effects import Lure, Moves, SwapPlaces, Teleport
from game.text.cards.modifiers import heroes_with, sentence, tag_text, with_condition
from game.text.grammar import in_a_row
from game.text.language import N_, NP_, _, ngettext, number, pgettext, signed

# Translators: the name of a deck, alone and as {deck} in "Draw 2 Treasure cards". Give it the forms that those need.
DECK_NAMES = {
    "monster": NP_("deck", "Monster"),
    "treasure": NP_("deck", "Treasure"),
    "twist": NP_("deck", "Twist"),
    "door": NP_("deck", "Door"),
    "favour": NP_("deck", "Favour"),
    "spell": NP_("deck", "Spell"),
    "dungeon": NP_("deck", "Dungeon"),
}

_LOSSES = {
    "any": N_("Lose an item."),
    "big": N_("Lose a Big item."),
    "best": N_("Lose your best gear."),
    "head": N_("Lose your headgear."),
    "body": N_("Lose your armour."),
    "feet": N_("Lose your footgear."),
    "hand": N_("Lose a hand-held item."),
}
# Translators: a rule on a card, said to the hero whom it touches. Other rules follow one that ends in a colon.
_FIXED: dict[type[Effect], str] = {
    on_heroes.SwapLook: N_("Swap your look: scruffy or dapper."),
    on_possessions.SellItems: N_("Sell items for gold."),
    on_fights.Attach: N_("Play on a monster:"),
    on_fights.Twin: N_("A monster in the fight gets a twin: a copy that fights too."),
    on_fights.Wander: N_("A new monster joins the fight."),
    on_fights.CallFromAfar: N_("Ask anyone for help, however far away."),
    on_fights.Escape: N_("Flee without rolling."),
    on_fights.Reroll: N_("Reroll any one die in a fight."),
    LiftCurses: N_("Lift all curses."),
    on_fights.Recast: N_("Swap a monster for a new one."),
    on_fights.HeadStart: N_("+1 to flee."),
    reversals.Overrule: N_("Undo a fight's last bonus, extra monster or card left on a monster. Not a swap."),
    reversals.Rebound: N_("As a curse is played on you, send it back to its sender."),
    Perish: N_("You die."),
    FightAlone: N_("Any helper leaves, unpaid, and nobody else may help."),
    Befriend: N_("A monster turns friendly, and leaves. You get no level or loot for it."),
    Unleash: N_("A monster from your hand joins the fight."),
    SetScene: N_("For one fight:"),
    OpenPortal: N_("A new Dungeon card sets the rule where you stand."),
    Provoke: N_("Fight it as a monster, for a level and Treasure."),
    SwapPlaces: N_("Swap rooms with any hero."),
    knacks.PatchUp: N_("An ally here or next door heals 1 heart."),
    knacks.LendMove: N_("An ally here or next door gets +1 move on their turn."),
    knacks.CallOver: N_("Any ally comes to your room."),
    knacks.DrawOff: N_("The strongest monster in any ally's room comes to fight you instead."),
    knacks.Peek: N_("Turn up an unexplored room next door, with its monster, and stay outside."),
    StirThreat: N_("The dungeon gains a threat."),
}


def deck_text(deck: str) -> str:
    return pgettext("deck", DECK_NAMES[deck]) if deck in DECK_NAMES else deck


def effects_text(effects: Iterable[Effect]) -> str:
    return in_a_row([*map(effect_text, effects)])


def effect_text(effect: Effect) -> str:
    match effect:
        case on_heroes.Heal(amount):
            return ngettext("Heal {n} heart.", "Heal {n} hearts.", amount).format(n=amount)
        case on_heroes.Hurt(amount):
            return ngettext("Lose {n} heart.", "Lose {n} hearts.", amount).format(n=amount)
        case on_heroes.Levels(amount) if amount > 0:
            return ngettext("Gain {n} level.", "Gain {n} levels.", amount).format(n=amount)
        case on_heroes.Levels(amount):
            return ngettext("Lose {n} level.", "Lose {n} levels.", -amount).format(n=-amount)
        case on_heroes.Gold(amount):
            gain = ngettext("Gain {n} gold.", "Gain {n} gold.", abs(amount))
            lose = ngettext("Lose {n} gold.", "Lose {n} gold.", abs(amount))
            return (gain if amount > 0 else lose).format(n=number(abs(amount)))
        case on_heroes.Draw(deck, count):
            words = ngettext("Draw a {deck} card.", "Draw {n} {deck} cards.", count)
            return words.format(n=count, deck=deck_text(deck))
        case on_heroes.Gamble(needs, win, lose):
            # Translators: {win} and {lose} are whole sentences: "Roll a die. On 4+: Gain 1 level. If not: Lose 1
            # heart."
            words = _("Roll a die. On {n}+: {win} If not: {lose}") if lose else _("Roll a die. On {n}+: {win}")
            return words.format(n=needs, win=effects_text(win), lose=effects_text(lose))
        case on_possessions.LoseItem(which):
            return _(_LOSSES[which])
        case on_possessions.LoseRole(kind):
            return _("Lose a Race card.") if kind == "race" else _("Lose a Class card.")
        case on_possessions.LoseCards(count):
            return ngettext("Discard a card.", "Discard {n} cards.", count).format(n=count)
        case on_heroes.Pay(amount):
            return ngettext("Pay {n} gold.", "Pay {n} gold.", amount).format(n=number(amount))
        case on_heroes.Collect(amount):
            return ngettext(
                "Every other hero gives you {n} gold.", "Every other hero gives you {n} gold.", amount
            ).format(n=number(amount))
        case on_heroes.HealNearby(amount):
            words = ngettext(
                "Everyone here or next door heals {n} heart.", "Everyone here or next door heals {n} hearts.", amount
            )
            return words.format(n=amount)
        case on_possessions.Steal(needs):
            words = _("Outside a fight, roll {n}+ to steal an item that is not Big. If you miss, lose a level.")
            return words.format(n=needs)
        case Miracle(trait):
            # Translators: {whom} is a kind of hero, such as "Clerics".
            return _("All {whom} gain a level, even the tenth.").format(whom=heroes_with(trait))
        case Teleport(None):
            return _("Go to any explored room.")
        case Teleport(int(rooms)):
            return ngettext("Go through any wall to a room beside you.", "Jump up to {n} rooms.", rooms).format(n=rooms)
        case Lure(None):
            return _("Call the weakest monster of any room, and fight it here.")
        case Lure(int(rooms)):
            return ngettext(
                "Call the weakest monster of a room up to {n} room away, and fight it here.",
                "Call the weakest monster of a room up to {n} rooms away, and fight it here.",
                rooms,
            ).format(n=rooms)
    return _fight_text(effect)


# Translators: a rule on a card. A number that begins it has its sign: "+3 to either side of a fight."
def _fight_text(effect: Effect) -> str:
    match effect:
        case on_fights.Strengthen(amount, 0):
            return _("{n} to either side of a fight.").format(n=signed(amount))
        case on_fights.Strengthen(0, dice):
            words = ngettext("{n} die to either side of a fight.", "{n} dice to either side of a fight.", abs(dice))
            return words.format(n=signed(dice))
        case on_fights.Strengthen(amount, dice):
            words = ngettext(
                "{n} die and {amount} to either side of a fight.",
                "{n} dice and {amount} to either side of a fight.",
                abs(dice),
            )
            return words.format(n=signed(dice), amount=signed(amount))
        case on_fights.Rally(amount, when):
            words = _("{n} strength").format(n=signed(amount))
            return sentence(with_condition(words, when, for_monster=False) if when else words)
        case on_fights.Backstab(amount):
            return _("{n} to the heroes of a fight.").format(n=signed(-amount))
        case on_fights.Banish(up_to, only) | on_fights.Slay(up_to, only):
            return _removal_text(isinstance(effect, on_fights.Slay), only, up_to)
        case on_fights.SetDie(value):
            return _("Turn any one die in a fight to {n}.").format(n=value)
        case Linger(until):
            return _("Until the next fight is over:") if until == "next_fight" else _("Until the curse is lifted:")
        case Moves(amount):
            return ngettext("{n} move this turn.", "{n} moves this turn.", amount).format(n=signed(amount))
    return _(_FIXED[type(effect)])


def _removal_text(slays: bool, tag: str | None, up_to: int | None) -> str:
    if tag and up_to:
        kill = _("Kill one {tag} monster up to level {n}.")
        remove = _("Remove one {tag} monster up to level {n}. The fighter gets its loot, but no level.")
    elif tag:
        kill, remove = (
            _("Kill one {tag} monster."),
            _("Remove one {tag} monster. The fighter gets its loot, but no level."),
        )
    elif up_to:
        kill = _("Kill a monster up to level {n}.")
        remove = _("Remove a monster up to level {n}. The fighter gets its loot, but no level.")
    else:
        kill, remove = _("Kill a monster."), _("Remove a monster. The fighter gets its loot, but no level.")
    return (kill if slays else remove).format(tag=tag and tag_text(tag), n=up_to)
