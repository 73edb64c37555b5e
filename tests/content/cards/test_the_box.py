"""The shipped box as a whole: its size, its variety, and the kinds of card that the rules speak of."""

from collections import Counter, defaultdict

import msgspec
import pytest

from game.content import shipped
from game.rules.cardplay.cards import Curse, Dual, Enhancer, Gear, MonsterCard, OneShot, Role, Trick
from game.rules.cardplay.curses import LiftCurses, Linger
from game.rules.cardplay.modifiers import Stat
from game.rules.effects import on_fights, on_heroes, on_possessions, reversals
from game.rules.quest.effects import Teleport

BOX = shipped.box()
NO_PART_OF_A_DESIGN = {"id", "name", "joke", "copies", "value", "level", "treasure", "price"}


def does(card, effect):
    return any(isinstance(it, effect) for it in getattr(card, "effects", ()))


def gives(card, stat, sign=1):
    return any(it.stat is stat and it.amount * sign > 0 for it in card.modifiers)


def hangs_on(card, *traits):
    return any(it.when and it.when.hero in traits for it in card.modifiers)


KINDS = {
    "R4 reverses a card in a fight": lambda it: does(it, reversals.Overrule),
    "R4 reverses a curse": lambda it: does(it, reversals.Rebound),
    "R11 two races": lambda it: isinstance(it, Dual) and it.kind == "race",
    "R12 two classes": lambda it: isinstance(it, Dual) and it.kind == "class",
    "R14 undead": lambda it: isinstance(it, MonsterCard) and "undead" in it.tags,
    "R15 favours a look": lambda it: isinstance(it, Gear) and hangs_on(it, "dapper", "scruffy"),
    "R15 punishes a look": lambda it: isinstance(it, MonsterCard) and hangs_on(it, "dapper", "scruffy"),
    "R15 swaps the look": lambda it: isinstance(it, Curse) and does(it, on_heroes.SwapLook),
    "R17 Big": lambda it: isinstance(it, Gear) and it.big,
    "R18 restricted": lambda it: isinstance(it, Gear) and it.only,
    "R18 lifts a restriction": lambda it: gives(it, Stat.ANY_GEAR),
    "R18 lifts the limit of hands": lambda it: gives(it, Stat.HANDS),
    "R21 level-up": lambda it: isinstance(it, Trick) and does(it, on_heroes.Levels),
    "R22 hates a race": lambda it: isinstance(it, MonsterCard) and hangs_on(it, "elf", "dwarf", "halfling"),
    "R22 hates a class": lambda it: isinstance(it, MonsterCard) and hangs_on(it, "wizard", "thief"),
    "R24 one-shot for either side": lambda it: isinstance(it, OneShot) and does(it, on_fights.Strengthen),
    "R24 raises a level": lambda it: isinstance(it, Enhancer) and gives(it, Stat.MONSTER_LEVEL),
    "R24 lowers a level": lambda it: isinstance(it, Enhancer) and gives(it, Stat.MONSTER_LEVEL, -1),
    "R24 wandering monster": lambda it: does(it, on_fights.Wander),
    "R24 twin": lambda it: does(it, on_fights.Twin),
    "R26 Formidable": lambda it: isinstance(it, MonsterCard) and it.formidable,
    "R26 on-kill effect": lambda it: isinstance(it, MonsterCard) and it.on_kill,
    "R27 removes a monster": lambda it: does(it, on_fights.Banish),
    "R27 kills outright": lambda it: does(it, on_fights.Slay),
    "R28 helps to flee": lambda it: isinstance(it, Gear) and gives(it, Stat.FLEE),
    "R28 hurts those who escape": lambda it: isinstance(it, MonsterCard) and it.on_escape,
    "R30 curses a monster": lambda it: isinstance(it, Curse) and it.aim == "monster",
    "R31 lasting curse": lambda it: does(it, Linger),
    "R31 removes a curse": lambda it: does(it, LiftCurses),
    "Q6 cuts moves": lambda it: isinstance(it, Curse) and gives(it, Stat.MOVES, -1),
    "Q15 adds a die": lambda it: gives(it, Stat.DICE),
    "Q15 removes a die": lambda it: gives(it, Stat.DICE, -1),
    "Q15 changes a die": lambda it: does(it, on_fights.DieChange),
    "Q17 brings distant help": lambda it: it.deck == "twist" and does(it, on_fights.CallFromAfar),
    "Q32 swaps a monster": lambda it: does(it, on_fights.Recast),
}


def test_the_box_is_full():
    designs = Counter(card.deck for card in BOX.cards.values())
    assert designs >= Counter(monster=45, treasure=60, twist=35)
    assert len(BOX.rooms) >= 30
    assert sum(room.deal is not None for room in BOX.rooms.values()) >= 8


@pytest.mark.parametrize("kind", KINDS)
def test_a_kind_of_card_that_the_rules_speak_of_exists(kind):
    assert any(map(KINDS[kind], BOX.cards.values()))


def test_every_race_and_class_has_a_card():
    traits = {card.trait for card in BOX.cards.values() if isinstance(card, Role)}
    assert traits == {"elf", "dwarf", "halfling", "warrior", "wizard", "thief", "cleric"}


@pytest.mark.parametrize(
    "effect", [on_heroes.Heal, on_heroes.Draw, on_possessions.SellItems, on_heroes.Gamble, Teleport]
)
def test_q11_some_room_offers_each_kind_of_deal(effect):
    assert any(does(room.deal, effect) for room in BOX.rooms.values())


def without_numbers(value):
    """Only a number's sign is left, since a bonus and a penalty are different ideas."""
    if isinstance(value, dict):
        return {key: without_numbers(it) for key, it in value.items() if key not in NO_PART_OF_A_DESIGN}
    if isinstance(value, list | tuple):
        return sorted(str(without_numbers(it)) for it in value)
    return (value > 0) - (value < 0) if type(value) is int else value


def test_no_two_designs_differ_by_numbers_alone():
    alike = defaultdict(list)
    for design in [*BOX.cards.values(), *BOX.rooms.values()]:
        alike[str(without_numbers(msgspec.to_builtins(design)))].append(design.id)
    assert [ids for ids in alike.values() if len(ids) > 1] == [], "give each new card an idea of its own"


def monsters_of(box):
    return {name: card for name, card in box.cards.items() if isinstance(card, MonsterCard)}


@pytest.mark.parametrize("levels", [range(1, 6), range(6, 11), range(11, 21)], ids=["I", "II", "III"])
def test_q40_each_rank_has_at_least_18_monster_designs(levels):
    assert sum(card.level in levels for card in monsters_of(BOX).values()) >= 18


def test_q36_there_are_formidable_monsters_enough_for_both_hunters():
    fit = [it for it in monsters_of(BOX).values() if it.formidable and it.level > 10 and not gives(it, Stat.ROOTED)]
    assert len(fit) >= 2


def test_q45_only_the_coop_box_has_the_eight_bosses_and_six_knacks():
    coop = shipped.box(mode="coop")
    assert Counter(card.deck for name, card in coop.cards.items() if name not in BOX.cards) == {"boss": 8, "knack": 6}
    assert (len(coop.deck("boss")), len(coop.deck("knack"))) == (8, 6)
    assert BOX.deck("boss") == BOX.deck("knack") == ()
