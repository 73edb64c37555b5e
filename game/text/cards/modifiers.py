"""Rules text for modifiers."""

from game.rules.cardplay.modifiers import Condition, Modifier, Per, Stat, Trait
from game.text.language import _, ngettext, signed

HEROES_WITH: dict[Trait, str] = {
    "human": _("Humans"),
    "elf": _("Elves"),
    "dwarf": _("Dwarves"),
    "halfling": _("Halflings"),
    "warrior": _("Warriors"),
    "wizard": _("Wizards"),
    "thief": _("Thieves"),
    "cleric": _("Clerics"),
    "scruffy": _("scruffy heroes"),
    "dapper": _("dapper heroes"),
}
_MONSTERS_WITH = {"undead": _("undead"), "beast": _("beasts"), "plant": _("plants")}
_TAGS = {
    "undead": _("Undead"),
    "beast": _("Beast"),
    "plant": _("Plant"),
    "metal": _("Metal"),
    "wet": _("Wet"),
    "hot": _("Hot"),
    "cold": _("Cold"),
    "dark": _("Dark"),
    "holy": _("Holy"),
}
_SWITCHES = {
    Stat.ANY_BIG_ITEMS: _("Have any number of Big items"),
    Stat.WINS_TIES: _("Win ties in fights"),
    Stat.HELPER_LEVELS: _("Gain a level when you help to win"),
    Stat.ANY_GEAR: _("Equip gear meant for any race, class or look"),
    Stat.GEAR_IGNORED: _("Gear adds no strength"),
    Stat.LEVEL_IGNORED: _("Heroes' levels add no strength"),
    Stat.NO_HELP: _("No helpers, except against the Boss"),
    Stat.NO_ONE_SHOTS: _("No one-shots may add strength or remove monsters"),
    Stat.HELP_FROM_AFAR: _("Help can come from anywhere"),
    Stat.CURSE_PROOF: _("No new curse can strike you"),
    Stat.DOUBLE_SALE: _("One item a turn sells for double"),
    Stat.COVETED: _("A rival anywhere may take it: by cursing you, or by paying a level or 3 cards"),
    Stat.ROOTED: _("It never roams"),
}
_PER: dict[Per, str] = {
    "card": _("{rule} for each card in your hand"),
    "wound": _("{rule} for each heart you have lost"),
    "gear": _("{rule} for each item you have equipped"),
    "300_gold": _("{rule} for every 300 gold you have"),
}
_MONSTER_STATS = (Stat.MONSTER_LEVEL, Stat.MONSTER_STRENGTH, Stat.MONSTER_DICE, Stat.TREASURE)


def tag_text(tag: str) -> str:
    return _TAGS.get(tag, tag.replace("_", " ").capitalize())


def modifier_text(modifier: Modifier, on_monster: bool, on_room: bool = False) -> str:
    """A modifier as a sentence. `on_monster` says that its card is a monster or on one, which changes who "it" is."""
    words = _amount_text(modifier.stat, modifier.amount, on_monster)
    if on_room and modifier.stat is Stat.STRENGTH and modifier.when and modifier.when.helped:
        words = _("{rule} each").format(rule=words)
    if modifier.per:
        words = _PER[modifier.per].format(rule=words)
    if modifier.when:
        words = with_condition(words, modifier.when, modifier.stat in _MONSTER_STATS)
    return _("{rule}.").format(rule=words)


def _amount_text(stat: Stat, amount: int, on_monster: bool) -> str:
    size = abs(amount)
    match stat:
        case Stat.STRENGTH:
            words = _("Heroes get {n}") if on_monster else _("{n} strength")
        case Stat.MONSTER_STRENGTH:
            words = _("It gets {n} strength") if on_monster else _("Monsters get {n}")
        case Stat.MONSTER_LEVEL:
            words = ngettext("It gets {n} level", "It gets {n} levels", size)
            words = words if on_monster else ngettext("Monsters get {n} level", "Monsters get {n} levels", size)
        case Stat.DICE if on_monster:
            words = _("Heroes roll {dice}")
        case Stat.MONSTER_DICE if not on_monster:
            words = _("Monsters roll {dice}")
        case Stat.DICE:
            words = _("You roll {dice} in a fight")
        case Stat.MONSTER_DICE:
            words = _("It rolls {dice}")
        case Stat.TREASURE:
            words = ngettext("{n} Treasure", "{n} Treasures", size)
        case Stat.FLEE:
            words = _("{n} to flee from it") if on_monster else _("{n} to flee")
        case Stat.SEARCH:
            words = _("{n} to search")
        case Stat.MOVES:
            words = ngettext("{n} move a turn", "{n} moves a turn", size)
        case Stat.HAND_SIZE:
            words = _("Your hand limit is {size} higher") if amount > 0 else _("Your hand limit is {size} lower")
        case Stat.HANDS:
            words = ngettext("{n} hand to hold gear", "{n} hands to hold gear", size)
        case Stat.BIG_ITEMS:
            words = ngettext("Room for {n} Big item", "Room for {n} Big items", size)
        case Stat.SPELLS:
            words = ngettext("{n} Spell card each turn", "{n} Spell cards each turn", size)
        case Stat.REST:
            words = ngettext("Resting heals {n} heart", "Resting heals {n} hearts", size)
        case Stat.LOOT:
            words = ngettext("{n} Treasure for a win", "{n} Treasures for a win", size)
        case _:
            words = _SWITCHES[stat]
    return words.format(n=signed(amount), size=size, dice=_dice_text(amount))


def _dice_text(change: int) -> str:
    size = abs(change)
    more, fewer = ngettext("{n} extra die", "{n} extra dice", size), ngettext("{n} die fewer", "{n} dice fewer", size)
    return (more if change > 0 else fewer).format(n=size)


def with_condition(rule: str, when: Condition, for_monster: bool) -> str:
    ours, theirs = _("{rule} for {whom}"), _("{rule} against {whom}")
    if when.hero:
        rule = (theirs if for_monster else ours).format(rule=rule, whom=HEROES_WITH[when.hero])
    if when.monster:
        kind = _MONSTERS_WITH.get(when.monster, when.monster)
        rule = (_("{rule} if they are {whom}") if for_monster else theirs).format(rule=rule, whom=kind)
    if when.gear:
        words = _("{rule} against {tag} gear") if for_monster else _("{rule} with {tag} gear")
        rule = words.format(rule=rule, tag=tag_text(when.gear))
    if when.room:
        rule = _("{rule} in {tag} rooms").format(rule=rule, tag=tag_text(when.room))
    if when.cursed:
        rule = (theirs if for_monster else ours).format(rule=rule, whom=_("cursed heroes"))
    if when.boss:
        rule = theirs.format(rule=rule, whom=_("the Boss"))
    if when.level_up_to:
        rule = _("{rule} while you are level {n} or less").format(rule=rule, n=when.level_up_to)
    if when.helped is not None:
        if for_monster:
            words = _("{rule} against two heroes") if when.helped else _("{rule} against a lone hero")
        else:
            words = _("{rule} with a helper") if when.helped else _("{rule} when alone")
        rule = words.format(rule=rule)
    return rule
