"""What is printed on cards and rooms. It is made from the data that the rules use, so the two cannot disagree."""

from game.rules.cardplay.cards import (
    BossCard,
    Card,
    Companion,
    Curse,
    Deal,
    Dual,
    DungeonCard,
    Enhancer,
    Gear,
    Knack,
    MonsterCard,
    Omen,
    OneShot,
    Playable,
    Power,
    Role,
    Room,
    RoomCard,
    Slot,
)
from game.rules.cardplay.modifiers import MONSTER_MIGHT, Stat
from game.rules.cardplay.playing import is_curse_on_hero
from game.rules.classic.board import DOOR, FAVOUR, SPELL
from game.rules.core.ruleset import RuleSet
from game.rules.effects.effect import interferes
from game.rules.effects.on_fights import Rally, Strengthen
from game.rules.effects.on_heroes import Heal
from game.rules.grid.zones import OpenPortal
from game.text import printed
from game.text.cards.bosses import scheme_text
from game.text.cards.effects import deck_text, effects_text
from game.text.cards.modifiers import heroes_with, modifier_text, sentence, tag_text
from game.text.cards.reach import Reach, reach_of
from game.text.language import N_, NP_, _, listed, ngettext, number, pgettext, signed
from game.text.names import side_by_side

# Translators: where gear is worn. About 12 letters.
SLOTS: dict[Slot | None, str] = {
    "head": NP_("slot", "Head"),
    "body": NP_("slot", "Body"),
    "feet": NP_("slot", "Feet"),
    "hand": NP_("slot", "One-handed"),
    "two_hands": NP_("slot", "Two-handed"),
    None: NP_("slot", "No slot"),
}
_ON_A_HERO: dict[Reach, str] = {
    "unknown": N_("On a hero nearby."),
    "next_door": N_("On a hero here or next door."),
    "zone": N_("On a hero in the same room or corridor."),
    "table": N_("On a hero at the table."),
}
_ON_A_FIGHT: dict[Reach, str] = {
    "unknown": N_("On a fight nearby."),
    "next_door": N_("On a fight here or next door."),
    "zone": N_("On a fight in the same room or corridor."),
    "table": N_("On a fight at the table."),
}


def slot_text(slot: Slot | None) -> str:
    return pgettext("slot", SLOTS[slot])


def kind_text(card: Card) -> str:
    if card.deck in (FAVOUR, SPELL):
        return deck_text(card.deck)
    match card:
        case Companion():
            return pgettext("kind of card", "Steed") if card.kind == "steed" else pgettext("kind of card", "Hireling")
        case DungeonCard():
            return pgettext("kind of card", "Dungeon")
        case Playable() if OpenPortal() in card.effects:
            return pgettext("kind of card", "Portal")
        case BossCard():
            return pgettext("kind of card", "Boss")
        case Knack():
            return pgettext("kind of card", "Knack")
        case MonsterCard():
            return side_by_side([*map(tag_text, card.tags)]) or pgettext("kind of card", "Monster")
        case Gear():
            return slot_text(card.slot)
        case OneShot():
            return pgettext("kind of card", "One-shot")
        case Curse():
            return pgettext("kind of card", "Curse")
        case Enhancer():
            return (
                pgettext("kind of card", "Weakness")
                if sum(it.amount for it in card.modifiers if it.stat in MONSTER_MIGHT) < 0
                else pgettext("kind of card", "Boost")
            )
        case RoomCard():
            return pgettext("kind of card", "Room")
        case Omen():
            return pgettext("kind of card", "Omen")
        case Role() | Dual():
            return pgettext("kind of card", "Race") if card.kind == "race" else pgettext("kind of card", "Class")
    return pgettext("kind of card", "Trick")


def badge_text(card: Card) -> str | None:
    """The one number on a card that matters most."""
    if isinstance(card, MonsterCard):
        return str(card.level)
    amounts = [card.bonus] if isinstance(card, Gear) else []
    if isinstance(card, Playable) and not isinstance(card, RoomCard):
        amounts += [
            effect.amount for effect in card.effects if isinstance(effect, Strengthen | Rally) and effect.amount > 0
        ]
        strengths = (Stat.STRENGTH, Stat.MONSTER_STRENGTH, Stat.MONSTER_LEVEL)
        amounts += [it.amount for it in card.modifiers if it.stat in strengths and it.when is None]
    return signed(amounts[0]) if amounts and amounts[0] else None


# Translators: a rule on a card. {effects} is one or more whole sentences.
def rules_text(card: Card) -> str:
    on_monster = isinstance(card, MonsterCard) or (isinstance(card, Playable) and card.aim == "monster")
    modifiers = [modifier_text(modifier, on_monster) for modifier in card.modifiers]
    match card:
        case BossCard():
            caught = _("If it catches you: {effects}").format(effects=effects_text(card.bad_stuff))
            return "\n".join([scheme_text(card), caught])
        case Knack():
            helps = ngettext(
                "Help {n} more time before you are winded.",
                "Help {n} more times before you are winded.",
                card.extra_helps,
            )
            return "\n".join(
                [*map(power_text, card.powers), *[helps.format(n=card.extra_helps)] * bool(card.extra_helps)]
            )
        case MonsterCard():
            lines = [_("Worth 2 levels.")] * card.formidable + modifiers
            triggers = [
                (_("As the fight starts: {effects}"), card.on_meet),
                (_("If it catches you: {effects}"), card.bad_stuff),
                (_("Even if you escape: {effects}"), card.on_escape),
                (_("If you kill it: {effects}"), card.on_kill),
            ]
            return "\n".join(lines + [words.format(effects=effects_text(what)) for words, what in triggers if what])
        case Companion():
            parting = _("You may discard it: {effects}").format(effects=effects_text(card.effects))
            return "\n".join(filter(None, [_limits(card), *modifiers, parting]))
        case DungeonCard():
            return "\n".join(modifier_text(it, on_monster=False, on_room=True) for it in card.modifiers)
        case Gear():
            return "\n".join(filter(None, [_limits(card), *modifiers]))
        case Playable():
            tags = [_("It becomes {tag}.").format(tag=tag_text(tag)) for tag in card.tags]
            return "\n".join(filter(None, [_how_played(card), effects_text(card.effects), *modifiers, *tags]))
        case Omen():
            return _("As soon as it is drawn: {effects}").format(effects=effects_text(card.effects))
        case Role():
            powers = _("Powers: {powers}.").format(powers=listed([printed.name(power) for power in card.powers]))
            return "\n".join(modifiers + [powers] * bool(card.powers))
        case Dual(kind="race"):
            return _("Have two races at once, or one and stay half Human.")
        case Dual():
            return _("Play this with a second class, and have both.")


def deed_text(card: Playable) -> str:
    """What a card does, in one line, without the words on how it is played."""
    boost = isinstance(card, Enhancer)
    modifiers = (modifier_text(it, card.aim == "monster") for it in card.modifiers)
    return " ".join(filter(None, ["" if boost else effects_text(card.effects), *modifiers]))


def _how_played(card: Playable) -> str:
    """The words that say how a card is played, so that nobody who draws a curse thinks that it has struck them."""
    if is_curse_on_hero(card):
        return _("To the hero it strikes:") if card.deck == DOOR else _("Play on a hero.")
    if not isinstance(card, OneShot):
        return ""
    if card.aim != "hero":
        return _("Use once:")
    # Only Quest has hearts. Any other one-shot may be in a box whose reach is another.
    heals = any(isinstance(effect, Heal) for effect in card.effects)
    return _("Use once, on a hero here or next door:") if heals else _("Use once, on yourself or a hero nearby:")


# Translators: part of a power's rule: "Discard a card: +1 strength. On a fight nearby. 3 times a fight."
def power_text(power: Power, rules: RuleSet | None = None) -> str:
    if power.cost == "nothing":
        words = _("Once, on your own turn: {effects}") if power.own_turn else _("Once between your turns: {effects}")
        return words.format(effects=effects_text(power.effects))
    if power.own_fight:
        limit = ngettext("Once a fight, if you are in it.", "{n} times a fight, if you are in it.", power.times)
    elif power.per == "fight":
        limit = ngettext("Once a fight.", "{n} times a fight.", power.times)
    else:
        limit = (
            _("Once, on your own turn.")
            if power.own_turn
            else ngettext("Once a turn.", "{n} times a turn.", power.times)
        )
    if power.cost == "hand":
        words = _("Discard your whole hand, of 3 cards or more: {effects}")
    else:
        words = _("Discard a card: {effects}")
    lines = [words.format(effects=effects_text(power.effects))]
    if power.roll:
        lines.append(_("The chance is 10% for each level you have."))
    if power.aim == "hero":
        lines.append(_(_ON_A_HERO[reach_of(rules)]))
    elif interferes(power.effects) and not power.own_fight:
        lines.append(_(_ON_A_FIGHT[reach_of(rules)]))
    return " ".join([*lines, limit.format(n=power.times)])


def room_text(room: Room) -> str:
    # Translators: {tags} is a list of tags: "This room is Wet and Dark."
    lines = [_("This room is {tags}.").format(tags=listed([*map(tag_text, room.tags)])) if room.tags else ""]
    lines += [modifier_text(modifier, on_monster=False, on_room=True) for modifier in room.modifiers]
    if room.deal:
        lines.append(deal_text(room.deal))
    if room.entrance:
        lines.append(_("Resting here heals 2 hearts. A level 10 hero calls the Boss here."))
    return "\n".join(filter(None, lines))


# Translators: a deal is what a room offers a visitor. {effects} is whole sentences.
def deal_text(deal: Deal) -> str:
    priced = ngettext("Deal: Pay {n} gold. {effects}", "Deal: Pay {n} gold. {effects}", deal.price)
    return (priced if deal.price else _("Deal: {effects}")).format(
        n=number(deal.price), effects=effects_text(deal.effects)
    )


# Translators: a limit on gear, with no full stop. {whom} is a kind of hero, such as "Elves".
def _limits(gear: Gear) -> str:
    limits = [_("Big item (limit 1)")] * gear.big + [tag_text(tag) for tag in gear.tags]
    if gear.only:
        limits.append(_("Only for {whom}").format(whom=heroes_with(gear.only)))
    if gear.never:
        limits.append(_("Not for {whom}").format(whom=heroes_with(gear.never)))
    return " ".join(map(sentence, limits))
