"""What is printed on cards and rooms. It is made from the data that the rules use, so the two cannot disagree."""

from game.rules.cards import (
    Card,
    Companion,
    Curse,
    Deal,
    Dual,
    DungeonCard,
    Enhancer,
    Gear,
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
from game.rules.classic.tabletop import FAVOUR, SPELL
from game.rules.effects.on_fights import Rally, Strengthen
from game.rules.grid.zones import OpenPortal
from game.rules.modifiers import Stat
from game.text.effects import DECK_NAMES, effects_text
from game.text.language import _, listed, ngettext, signed
from game.text.modifiers import HEROES_WITH, modifier_text, tag_text

SLOTS: dict[Slot | None, str] = {
    "head": _("Head"),
    "body": _("Body"),
    "feet": _("Feet"),
    "hand": _("One hand"),
    "two_hands": _("Two hands"),
    None: _("No slot"),
}
_REACH = _("On a hero in reach.")


def kind_text(card: Card) -> str:
    if card.deck in (FAVOUR, SPELL):
        return DECK_NAMES[card.deck]
    match card:
        case Companion():
            return _("Steed") if card.kind == "steed" else _("Hireling")
        case DungeonCard():
            return _("Dungeon")
        case Playable() if OpenPortal() in card.effects:
            return _("Portal")
        case MonsterCard():
            return " ".join(map(tag_text, card.tags)) or _("Monster")
        case Gear():
            return SLOTS[card.slot]
        case OneShot():
            return _("One-shot")
        case Curse():
            return _("Curse")
        case Enhancer():
            return _("Enhancer")
        case RoomCard():
            return _("Room")
        case Omen():
            return _("Omen")
        case Role() | Dual():
            return _("Race") if card.kind == "race" else _("Class")
    return _("Trick")


def badge_text(card: Card) -> str | None:
    """The one number that matters most."""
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


def rules_text(card: Card) -> str:
    on_monster = isinstance(card, MonsterCard) or (isinstance(card, Playable) and card.aim == "monster")
    modifiers = [modifier_text(modifier, on_monster) for modifier in card.modifiers]
    match card:
        case MonsterCard():
            lines = [_("Formidable: 2 levels.")] * card.formidable + modifiers
            triggers = [
                (_("Met: {effects}"), card.on_meet),
                (_("Caught: {effects}"), card.bad_stuff),
                (_("Escaped: {effects}"), card.on_escape),
                (_("Killed: {effects}"), card.on_kill),
            ]
            return "\n".join(lines + [words.format(effects=effects_text(what)) for words, what in triggers if what])
        case Companion():
            parting = _("You may give it up: {effects}").format(effects=effects_text(card.effects))
            return "\n".join(filter(None, [_limits(card), *modifiers, parting]))
        case DungeonCard():
            return "\n".join(modifier_text(it, on_monster=False, on_room=True) for it in card.modifiers)
        case Gear():
            return "\n".join(filter(None, [_limits(card), *modifiers]))
        case Playable():
            tags = [_("It becomes {tag}.").format(tag=tag_text(tag)) for tag in card.tags]
            reach = [_REACH] * (isinstance(card, OneShot) and card.aim == "hero")
            return "\n".join([effects_text(card.effects), *reach, *modifiers, *tags])
        case Omen():
            return _("As soon as it is drawn: {effects}").format(effects=effects_text(card.effects))
        case Role():
            powers = _("Powers: {names}.").format(names=listed([power.name for power in card.powers]))
            return "\n".join(modifiers + [powers] * bool(card.powers))
        case Dual(kind="race"):
            return _("Have two races at once, or one and stay half Human.")
        case Dual():
            return _("Lay this with a second class, and have both.")


def power_text(power: Power) -> str:
    cost = _("Discard a hand of 3 or more") if power.cost == "hand" else _("Discard a card")
    if power.roll:
        cost = _("{cost} and roll your level or less on a d10").format(cost=cost)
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
    limit = f"{_REACH} {limit}" if power.aim == "hero" else limit
    words = _("{cost}: {effects} {limit}")
    return words.format(cost=cost, effects=effects_text(power.effects), limit=limit.format(n=power.times))


def room_text(room: Room) -> str:
    lines = [_sentences([tag_text(tag) for tag in room.tags])]
    lines += [modifier_text(modifier, on_monster=False, on_room=True) for modifier in room.modifiers]
    if room.deal:
        lines.append(deal_text(room.deal))
    if room.entrance:
        lines.append(_("Resting is better here. Come back at level 10 to call the Boss."))
    return "\n".join(filter(None, lines))


def deal_text(deal: Deal) -> str:
    words = _("Deal, {price} gold: {effects}") if deal.price else _("Deal: {effects}")
    return words.format(price=deal.price, effects=effects_text(deal.effects))


def _limits(gear: Gear) -> str:
    limits = [_("Big")] * gear.big + [tag_text(tag) for tag in gear.tags]
    if gear.only:
        limits.append(_("Only for {whom}").format(whom=HEROES_WITH[gear.only]))
    if gear.never:
        limits.append(_("Not for {whom}").format(whom=HEROES_WITH[gear.never]))
    return _sentences(limits)


def _sentences(rules: list[str]) -> str:
    return " ".join(_("{rule}.").format(rule=rule) for rule in rules)
