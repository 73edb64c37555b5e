"""The cards and rooms of the rule tests. They stay fixed while the shipped ones are rebalanced."""

from game.rules.cardplay.cards import (
    BossCard,
    BossLines,
    Box,
    Curse,
    Deal,
    Dual,
    Enhancer,
    Gear,
    Knack,
    MonsterCard,
    OneShot,
    Power,
    Role,
    Room,
    Trick,
    Weakness,
)
from game.rules.cardplay.curses import LiftCurses, Linger
from game.rules.cardplay.modifiers import Condition, Modifier, Stat
from game.rules.effects import on_fights as fights
from game.rules.effects.on_heroes import Collect, Draw, Gamble, Gold, Heal, HealNearby, Hurt, Levels, Pay, SwapLook
from game.rules.effects.on_possessions import LoseCards, LoseItem, LoseRole, SellItems, Steal
from game.rules.effects.reversals import Overrule, Rebound
from game.rules.quest.coop.knacks import CallOver, DrawOff, LendMove, PatchUp, Peek
from game.rules.quest.effects import Lure, Moves, SwapPlaces, Teleport


def mod(stat, amount=1, per=None, **when):
    return Modifier(Stat(stat), amount, Condition(**when) if when else None, per)


def _design(kind, deck, name, modifiers, /, copies=4, **fields):
    return kind(id=name, name=name, deck=deck, copies=copies, modifiers=modifiers, **fields)


def monster(name, level, *modifiers, treasure=1, bad_stuff=None, **fields):
    bad_stuff = bad_stuff or (Gold(-100),)
    return _design(
        MonsterCard, "monster", name, modifiers, level=level, treasure=treasure, bad_stuff=bad_stuff, **fields
    )


def boss(name, *modifiers, weakness=None, **fields):
    """A Boss of co-op. Unless it is given a weakness, no party meets it."""
    return _design(
        BossCard,
        "boss",
        name,
        modifiers,
        copies=1,
        level=20,
        treasure=0,
        bad_stuff=(Gold(-100),),
        weakness=weakness or Weakness(measure="rooms", base=99),
        lines=BossLines(crown="Ow.", entrance="Boo.", gloat="Ha.", fall="Oh."),
        **fields,
    )


def knack(name, *effects, **fields):
    powers = (power(name, *effects, cost="nothing", per="round"),) if effects else ()
    return _design(Knack, "knack", name, (), copies=1, powers=powers, **fields)


def gear(name, bonus, *modifiers, value=400, **fields):
    return _design(Gear, "treasure", name, modifiers, bonus=bonus, value=value, **fields)


def one_shot(name, *effects):
    return _design(OneShot, "treasure", name, (), effects=effects, value=100)


def twist(kind, name, *effects, gives=(), **fields):
    return _design(kind, "twist", name, tuple(gives), effects=effects, **fields)


def role(name, kind, *modifiers, trait=None, powers=()):
    return _design(Role, "twist", name, modifiers, kind=kind, trait=trait or name, powers=tuple(powers))


def power(name, *effects, **fields):
    return Power(id=name, name=name, effects=effects, **fields)


def fight_power(name, effect, **fields):
    return power(name, effect, per="fight", own_fight=True, **fields)


def board_power(name, effect):
    return power(name, effect, roll=True, own_turn=True)


def room(name, *modifiers, **fields):
    return Room(id=name, name=name, modifiers=modifiers, **fields)


# A deck's top is its last design, so a draw that a test has not arranged finds a rat, a pebble or a coin.
CARDS = [
    monster("orc", 4, treasure=2),
    monster("troll", 10, treasure=3),
    monster("dragon", 6, treasure=4, formidable=True),
    monster("ghost", 4, tags=("undead",)),
    monster("elf_hater", 4, mod("monster_strength", 3, hero="elf")),
    monster("snob", 4, mod("monster_strength", 3, hero="scruffy")),
    monster("eel", 4, mod("monster_strength", 3, room="wet")),
    monster("magnet", 4, mod("monster_strength", 3, gear="metal")),
    monster("bully", 4, mod("monster_strength", 3, helped=False)),
    monster("stinker", 4, mod("strength", -1)),
    monster("hydra", 4, mod("monster_dice", 1)),
    monster("statue", 4, mod("monster_dice", -1)),
    monster("hound", 10, mod("flee", -1)),
    monster("biter", 10, bad_stuff=(Hurt(2),)),
    monster("hatter", 10, bad_stuff=(LoseItem("head"),)),
    monster("spitter", 10, on_escape=(Gold(-50),)),
    monster("pinata", 1, on_kill=(Gold(200),)),
    monster("greeter", 4, on_meet=(Gold(-100),)),
    monster("tree", 4, mod("rooted"), tags=("plant",)),
    monster("hermit", 4, mod("no_help")),
    monster("coach", 6, mod("dice", 1), formidable=True),
    monster("rat", 1, copies=30),
    gear("helmet", 1, slot="head", tags=("metal",)),
    gear("crown", 2, slot="head", value=1000),
    gear("armour", 2, slot="body"),
    gear("boots", 0, mod("moves", 1), slot="feet"),
    gear("sword", 2, slot="hand", value=600),
    gear("pike", 3, slot="two_hands"),
    gear("ring", 1),
    gear("anvil", 1, big=True, value=1000),
    gear("bow", 4, slot="hand", only="elf"),
    gear("staff", 3, slot="hand", only="wizard"),
    gear("monocle", 2, slot="head", only="dapper"),
    gear("badge", 2, only="human"),
    gear("club", 2, slot="hand", never="wizard"),
    gear("third_arm", 0, mod("hands", 1)),
    gear("cloak", 0, mod("flee", 2)),
    gear("lucky_die", 0, mod("dice", 1)),
    one_shot("potion", fights.Strengthen(3)),
    one_shot("bandage", Heal(2)),
    one_shot("soap", LiftCurses()),
    one_shot("flute", fights.Banish(10)),
    one_shot("poison", fights.Slay(6)),
    one_shot("smoke", fights.Escape()),
    one_shot("reroll", fights.Reroll()),
    one_shot("nudge", fights.SetDie(1)),
    one_shot("fortune", fights.Reroll(), Draw("twist")),
    one_shot("coffee", Moves(2)),
    one_shot("spare_die", fights.Strengthen(dice=1)),
    one_shot("holy_water", fights.Rally(5, Condition(monster="undead"))),
    one_shot("shears", fights.Slay(only="plant")),
    one_shot("swap", fights.Recast()),
    one_shot("six", fights.SetDie(6)),
    one_shot("hug", HealNearby(1)),
    gear("pebble", 0, value=100, copies=60),
    role("elf", "race", mod("flee", 1), mod("helper_levels"), powers=[board_power("sprint", Moves(1))]),
    role("dwarf", "race", mod("hand_size"), mod("any_big_items"), powers=[board_power("dig", Teleport(1))]),
    role("halfling", "race", mod("flee", -1), mod("double_sale"), powers=[power("luck", fights.Reroll(), roll=True)]),
    role(
        "warrior",
        "class",
        mod("wins_ties"),
        powers=[fight_power("rage", fights.Rally(1), times=3), board_power("taunt", Lure(2))],
    ),
    role(
        "wizard",
        "class",
        powers=[fight_power("fly", fights.HeadStart(), times=3), fight_power("charm", fights.Banish(), cost="hand")],
    ),
    role(
        "thief",
        "class",
        mod("search"),
        powers=[power("stab", fights.Backstab(2), per="fight"), power("steal", Steal(4))],
    ),
    role(
        "priest",
        "class",
        trait="cleric",
        powers=[
            fight_power("turn", fights.Rally(3, Condition(monster="undead")), times=3),
            board_power("cure", Heal(1)),
        ],
    ),
    role("cleric", "class", mod("strength", 3, monster="undead")),
    _design(Dual, "twist", "two_races", (), kind="race"),
    _design(Dual, "twist", "two_classes", (), kind="class"),
    twist(Curse, "wound", Hurt(1)),
    twist(Curse, "doom", Hurt(4)),
    twist(Curse, "demote", Levels(-1)),
    twist(Curse, "tax", Gold(-200)),
    twist(Curse, "gloom", Linger("lifted"), gives=[mod("strength", -3)]),
    twist(Curse, "limp", Linger("lifted"), gives=[mod("moves", -2)]),
    twist(Curse, "sling", Linger("lifted"), gives=[mod("hands", -1)]),
    twist(Curse, "makeover", SwapLook(), Linger("next_fight"), gives=[mod("strength", -5)]),
    *(twist(Curse, f"lose_{it}", LoseItem(it)) for it in ("any", "big", "best", "head", "body", "feet", "hand")),
    *(twist(Curse, f"lose_{kind}", LoseRole(kind)) for kind in ("race", "class")),
    twist(Curse, "lose_cards", LoseCards(2)),
    twist(Curse, "hex", fights.Attach(), gives=[mod("monster_strength", -2)]),
    twist(Enhancer, "huge", fights.Attach(), gives=[mod("monster_level", 5), mod("treasure", 1)]),
    twist(Enhancer, "tiny", fights.Attach(), gives=[mod("monster_level", -5), mod("treasure", -2)]),
    twist(Trick, "twin", fights.Twin()),
    twist(Trick, "wander", fights.Wander()),
    twist(Trick, "horn", fights.CallFromAfar()),
    twist(Trick, "shortcut", Teleport()),
    twist(Trick, "level_up", Levels(1)),
    twist(Trick, "veto", Overrule()),
    twist(Trick, "bait", Lure()),
    twist(Trick, "switch", SwapPlaces()),
    twist(Trick, "levy", Collect(200)),
    twist(Trick, "tuition", Pay(400), Levels(1)),
    twist(Trick, "coin", Gold(1), copies=60),
    boss("tyrant"),
    knack("patch", PatchUp()),
    knack("shove", LendMove()),
    knack("call", CallOver()),
    knack("stamina", extra_helps=1),
    knack("jeer", DrawOff()),
    knack("peek", Peek()),
]

ROOMS = [
    room("entrance", entrance=True),
    room("plain"),
    room("pond", tags=("wet",)),
    room("garden", mod("strength", 2, hero="elf")),
    room("crypt", mod("monster_strength", 2, monster="undead")),
    room("rink", mod("flee", 2)),
    room("closet", mod("strength", -1, helped=True)),
    room("vault", mod("search", 2)),
    room("spa", deal=Deal((Heal(4),), price=200)),
    room("shop", deal=Deal((Draw("treasure", 2),), price=100)),
    room("pawnshop", deal=Deal((SellItems(),))),
    room("casino", deal=Deal((Gamble(4, win=(Gold(500),), lose=(Hurt(1),)),), price=100)),
    room("portal", deal=Deal((Teleport(),))),
]

BOX = Box({card.id: card for card in CARDS}, {design.id: design for design in ROOMS})


def box_with(*designs):
    """The kit and these cards or rooms, which go to the bottom of their decks."""
    cards = {design.id: design for design in designs if not isinstance(design, Room)}
    rooms = {design.id: design for design in designs if isinstance(design, Room)}
    return Box(cards | {name: card for name, card in BOX.cards.items() if name not in cards}, BOX.rooms | rooms)


# A card that answers curses adds a step to every one of them, so it has a box of its own.
MIRROR_BOX = box_with(twist(Trick, "mirror", Rebound()))
