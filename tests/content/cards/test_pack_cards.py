"""What each card of the optional packs does."""

from collections import Counter

import pytest
from msgspec.structs import replace

from game.content import shipped
from game.content.cards.card_files import BUILT_IN_PACKS
from game.rules.core.actions import Lay, OnMonster, Pick, Play
from game.rules.core.refusals import Refusal
from game.text.cards.faces import kind_text, rules_text
from tests import kit
from tests.content.cards.newcomers import check_covered
from tests.rules.classic.packed import BOOK, PACK_CARDS, PackedClassic, PackedGrid
from tests.scenario import HEROES, MONSTERS, names

EXTRA = [
    *(replace(kit.monster(tag, 6, tags=(tag,)), deck="door") for tag in ("undead", "beast")),
    replace(kit.BOX.cards["halfling"], deck="door", modifiers=(), powers=()),
]
# design, the hero's cards, the monster; then both strengths, the Treasures, and the roll that escapes.
IN_A_FIGHT = [
    ("monday_morning", (), "orc", (1, 2, 2, 5)),
    ("wet_paint", (), "orc", (1, 4, 2, 7)),
    ("low_ceilings", ("dwarf",), "orc", (4, 4, 2, 5)),
    ("low_ceilings", ("halfling",), "orc", (4, 4, 2, 5)),
    ("low_ceilings", ("elf",), "orc", (-1, 4, 2, 4)),
    ("black_tie_only", (), "orc", (0, 4, 2, 5)),
    ("graveyard_shift", (), "undead", (1, 10, 3, 5)),
    ("graveyard_shift", (), "beast", (1, 6, 1, 5)),
    ("petting_zoo", (), "beast", (1, 2, 1, 5)),
    ("petting_zoo", (), "undead", (1, 6, 1, 5)),
    ("risk_assessment", (), "orc", (1, 4, 2, 4)),
    ("executive_floor", (), "orc", (1, 7, 4, 5)),
    ("nursery_slopes", (), "orc", (4, 4, 2, 5)),
    ("hand_luggage_only", (), "orc", (1, 4, 2, 3)),
    ("magnetic_north", ("helmet",), "orc", (2, 7, 2, 5)),
    ("magnetic_north", ("ring",), "orc", (2, 4, 2, 5)),
    ("hobby_horse", (), "orc", (2, 4, 2, 4)),
    ("wonky_trolley", (), "orc", (3, 4, 2, 5)),
    ("seaside_donkey", (), "orc", (4, 4, 2, 5)),
    ("night_mare", (), "undead", (6, 6, 1, 5)),
    ("racing_snail", (), "orc", (5, 4, 2, 7)),
    ("work_experience", (), "orc", (2, 4, 2, 5)),
    (BOOK, (), "orc", (6, 4, 2, 5)),
]
# design, its target; then both strengths, the Treasures, and the decks of the cards drawn. The hero is level 3.
ON_AN_ORC = [
    ("moral_support", None, (5, 4, 2, ["treasure"])),
    ("big_sister", None, (10, 4, 2, [])),
    ("thumb_on_the_scales", MONSTERS, (3, 8, 2, [])),
    ("tepid_fireball", HEROES, (6, 4, 2, [])),
    ("inflate", OnMonster("orc#1"), (3, 8, 3, [])),
    ("hot_wash", OnMonster("orc#1"), (3, 1, 1, [])),
    ("hex_of_hiccups", 0, (1, 4, 2, [])),
]
DRAWS = [
    ("revolving_door", []),
    ("cosmic_cat_flap", ["door"]),
    ("deep_wardrobe", ["treasure"]),
    ("hand_me_downs", ["treasure", "door"]),
    ("juicy_gossip", ["door"] * 3),
    ("speak_with_furniture", ["door"] * 2),
]
# The Steed, its monster; then a level 3 hero's level, hand and items once caught by it.
WILD = [
    ("hobby_horse", "high_horse", (3, 0, ["boots", "armour"])),
    ("wonky_trolley", "runaway_trolley", (3, 1, ["armour"])),
    ("seaside_donkey", "donkey_on_strike", (2, 1, ["boots", "armour"])),
    ("night_mare", "recurring_mare", (3, 1, ["boots"])),
    ("racing_snail", "snail_rage", (1, 1, ["boots", "armour"])),
]
ESCAPES = [("lift_home", ["door"]), ("mild_invisibility", [])]
REMOVALS = [("quiet_word", "troll", "reaper", 1), ("summon_slipper", "troll", "reaper", 2)]


def in_force(design):
    s = PackedGrid(extra=EXTRA)
    if PACK_CARDS[design].deck == "dungeon":
        s.rule(design, (1, 4))
    else:
        s.has(0, design)
    return s


def decks_in_hand(s):
    return [s.box.card(card).deck for card in s.heroes[0].hand]


def test_the_packs_hold_what_the_manual_says():
    kinds = Counter(kind_text(card) for card in PACK_CARDS.values())
    expected = {"Dungeon": 14, "Portal": 3, "Steed": 5, "Hireling": 4, "Favour": 10, "Spell": 8}
    assert {kind: kinds[kind] for kind in expected} == expected


def test_every_design_has_its_own_name_joke_and_rules_and_a_test():
    everything = shipped.box().cards | shipped.box("grid", packs=BUILT_IN_PACKS).cards
    assert not PACK_CARDS.keys() & (shipped.box().cards.keys() | shipped.box("grid").cards.keys())
    assert (
        len({it.name for it in everything.values()}) == len({it.joke for it in everything.values()}) == len(everything)
    )
    assert all(card.joke and rules_text(card) for card in PACK_CARDS.values())
    tabled = {row[0] for row in IN_A_FIGHT + ON_AN_ORC + DRAWS + ESCAPES + REMOVALS} | {row[1] for row in WILD}
    tested = [name for name in PACK_CARDS if name in tabled or f"test_{name}" in globals()]
    check_covered(PACK_CARDS, tested, "grid", BUILT_IN_PACKS, shipped.box("grid").cards.values())


@pytest.mark.parametrize(("design", "own", "monster", "expected"), IN_A_FIGHT)
def test_a_card_in_force_changes_a_fight(design, own, monster, expected):
    s = in_force(design)
    s.has(0, *own)
    foe = s.attack(monster)
    assert (*s.strengths, s.tally.treasure, s.view.flee_needs(0, foe)) == expected


@pytest.mark.parametrize(("design", "target", "expected"), ON_AN_ORC)
def test_a_played_card_changes_a_fight(design, target, expected):
    s = PackedClassic()
    s.hero(0, level=3)
    s.open("orc")
    s.play(0, design, target)
    assert (*s.strengths, s.tally.treasure, decks_in_hand(s)) == expected


@pytest.mark.parametrize(("design", "drawn"), DRAWS)
def test_a_card_draws_and_a_portal_also_brings_a_rule(design, drawn):
    s = PackedGrid()
    s.play(0, design)
    assert (decks_in_hand(s), len(s.survey.zone_rules)) == (drawn, kind_text(PACK_CARDS[design]) == "Portal")


@pytest.mark.parametrize(("steed", "monster", "expected"), WILD)
def test_a_steed_is_fought_as_a_monster_of_twice_its_bonus(steed, monster, expected):
    s = PackedClassic(extra=[replace(kit.BOX.cards[name], bonus=0, modifiers=()) for name in ("boots", "armour")])
    s.has(0, "boots", "armour")
    s.open()
    s.play(0, steed)
    assert (names(s.state.battle.foes), s.strengths[1]) == ([monster], 2 * PACK_CARDS[steed].bonus)
    s.fight()
    s.hero(0, level=3)
    s.flee(1)
    assert (s.heroes[0].level, len(s.heroes[0].hand), names(s.heroes[0].carried)) == expected


@pytest.mark.parametrize(("design", "drawn"), ESCAPES)
def test_a_card_escapes_without_a_roll(design, drawn):
    s = PackedClassic()
    s.open("reaper")
    s.fight()
    s.play(0, design)
    assert (s.state.battle, s.heroes[0].alive, decks_in_hand(s)) == (None, True, drawn)


@pytest.mark.parametrize(("design", "prey", "too_strong", "level"), REMOVALS)
def test_a_card_ends_a_fight_with_a_monster_that_is_weak_enough(design, prey, too_strong, level):
    s = PackedClassic()
    assert s.play_refusal(0, design, s.open(too_strong)) is Refusal.TOO_STRONG
    s = PackedClassic()
    s.play(0, design, s.open(prey))
    s.fight()
    assert (s.state.battle, s.heroes[0].level, set(decks_in_hand(s))) == (None, level, {"treasure"})


def test_open_plan():
    s = in_force("open_plan")
    s.attack()
    s.hire(2)
    assert s.strengths == (4, 4)


def test_closing_down_sale():
    s = in_force("closing_down_sale")
    assert s.view.sale_worth(0, (s.has(0, "sword"),)) == 1200


def test_team_building_day():
    s = in_force("team_building_day")
    s.hero(1, level=4)
    s.attack()
    s.hire(1)
    s.fight()
    assert s.heroes[1].level == 5


def test_black_tie_only():
    s = in_force("black_tie_only")
    assert s.view.weigh(1, (2, 4)).heroes.strength == 3


def test_nursery_slopes():
    s = in_force("nursery_slopes")
    s.hero(0, level=5)
    s.attack()
    assert s.strengths == (5, 4)


def test_risk_assessment():
    assert in_force("risk_assessment").play_refusal(0, "demote", 1) is Refusal.CURSE_PROOF


@pytest.mark.parametrize(("design", "excess"), [("hand_luggage_only", 4), ("wonky_trolley", 1)])
def test_a_card_changes_the_size_of_a_hand(design, excess):
    s = in_force(design)
    s.give(0, *["pebble"] * 7)
    assert s.view.excess_cards(0) == excess


def test_hype_goblin():
    s = in_force("hype_goblin")
    s.hero(0, level=3)
    s.attack()
    assert (s.tally.margin, s.tally.odds) == (0, 1)


def test_removal_troll():
    s = in_force("removal_troll")
    s.lay(0, "anvil")
    s.lay(0, "anvil")
    assert s.refusal(0, Lay(s.give(0, "anvil"))) is Refusal.ONE_BIG_ITEM


def test_sword_caddie():
    s = in_force("sword_caddie")
    s.has(0, "sword", "sword", "sword")
    assert s.view.strength(0) == 7


def test_glowing_reference():
    s = PackedClassic()
    s.play(0, "glowing_reference")
    assert s.heroes[0].level == 2


def test_get_well_card():
    s = PackedClassic()
    s.has(0, "gloom")
    s.play(0, "get_well_card", 0)
    assert (s.heroes[0].curses, decks_in_hand(s)) == ((), ["treasure"])


def test_friendly_postie():
    s = PackedClassic()
    s.hero(1, level=3)
    postie = s.give(0, "friendly_postie")
    s.play(1, "demote", 0)
    s.do(0, Play(postie))
    s.settle()
    assert (s.heroes[1].level, decks_in_hand(s)) == (2, ["treasure"])


def test_budget_alchemy():
    s = PackedClassic()
    rat, _ = s.give(0, "rat", "orc")
    s.play(0, "budget_alchemy")
    s.do(0, Pick(rat))
    assert names(s.heroes[0].hand) == ["orc", "pebble"]
