"""What each shipped monster does. `bench` explains the notation."""

from functools import partial

import pytest

from game.rules.cardplay.cards import MonsterCard
from game.text.cards.faces import badge_text, kind_text, rules_text
from tests.content.cards.bench import (
    SHIPPED,
    answer,
    change,
    check_standings,
    check_text,
    lot,
    position,
    read,
    standing,
    start_fight,
)
from tests.content.cards.newcomers import check_covered
from tests.scenario import EAST

# id: level, Treasures, what always holds, Bad Stuff, and what holds in a situation or happens on an occasion.
# fmt: off
MONSTERS = {
    "damp_sock":          (1, 1, "", "-slippers", {"wet": "foe+3"}),
    "crumb_golem":        (2, 1, "", "twists-1", {"halfling": "foe-2", "killed": "health+1"}),
    "angry_turnip":       (2, 1, "plant flee+2", "health-1", {}),
    "unpaid_goblin":      (3, 1, "", "gold-200", {"killed": "twists+1"}),
    "bone_idle":          (3, 1, "undead foe_dice-1 foe+3", "health-1", {}),
    "pigeons_in_a_coat":  (4, 1, "beast", "-crown", {"dapper": "foe+3"}),
    "clingy_fungus":      (4, 1, "plant flee-2", "-armour", {}),
    "fitted_sheet_ghost": (5, 1, "undead", "twists-2", {"dark": "foe+2"}),
    "snack_chest":        (6, 2, "", "-ring", {"thief": "foe+3"}),
    "mere_trifle":        (6, 1, "", "health-1", {"hot": "foe-3", "killed": "health+2"}),
    "sales_troll":        (7, 2, "", "gold-500", {"escaped": "gold-100"}),
    "baron_burp":         (8, 2, "beast", "-halfling", {"elf": "foe+3"}),
    "mummys_boy":         (8, 2, "undead", "level-1", {"helped": "foe-4"}),
    "just_a_goose":       (9, 2, "beast foe_dice+1 foe-3", "-pike", {}),
    "snide_gargoyle":     (9, 2, "foe+3", "dapper health-1", {"dapper": "foe-3"}),
    "lunch_witch":        (10, 2, "", "health-1 twists-1", {"wizard": "foe-3"}),
    "count_backwards":    (10, 2, "undead", "level-2", {"holy": "foe-3"}),
    "the_auditor":        (11, 2, "", "-pike", {"killed": "gold+300"}),
    "minor_taur":         (12, 2, "beast", "health-2", {"dwarf": "foe-4"}),
    "loan_shark":         (12, 2, "beast", "gold-1000 -anvil", {"wet": "foe+4"}),
    "bad_hair_day":       (13, 2, "flee-1", "-wizard", {"metal": "foe-3"}),
    "heartburn":          (14, 3, "", "health-2", {"hot": "foe+2"}),
    "knight_shift":       (16, 3, "undead flee+1", "health-1 -pike", {}),
    "the_committee":      (16, 3, "foe_dice+2 foe-6", "twists-3", {}),
    "grim_sweeper":       (18, 3, "undead", "health-3", {}),
    "the_landlord":       (20, 3, "", "health-2 gold-1000", {"escaped": "gold-300"}),
    "dust_bunny":         (1, 1, "beast", "twists-1", {"3_cards": "foe+3"}),
    "teenage_slime":      (2, 1, "no_one_shots", "-slippers", {}),
    "possessed_kettle":   (2, 1, "undead", "health-2", {"escaped": "health-1"}),
    "piggy_bank":         (3, 0, "beast", "gold-300", {"killed": "gold+500"}),
    "wallflower":         (3, 1, "plant", "health-1", {"helped": "loot+1"}),
    "rust_weevil":        (4, 1, "beast", "-pike", {"metal": "foe+4"}),
    "bookworm":           (4, 1, "", "-wizard", {"wizard": "foe+4", "killed": "twists+2"}),
    "copycat":            (5, 2, "beast", "dapper twists-1", {"rich": "hero-9"}),
    "toll_ogre":          (5, 1, "", "gold-300", {"met": "gold-100"}),
    "patient_vulture":    (6, 1, "beast", "health-1", {"3_wounds": "foe+6"}),
    "shy_banshee":        (6, 2, "undead no_help", "level-1", {}),
    "the_bouncer":        (6, 2, "hero-5", "-slippers health-1", {}),
    "gelatinous_tube":    (7, 2, "dice-1", "-anvil", {}),
    "cold_caller":        (7, 2, "undead", "gold-400", {"cursed": "foe+5"}),
    "gnome_watch":        (8, 2, "", "-ring", {"3_items": "foe+3"}),
    "were_hamster":       (9, 2, "beast", "health-1", {"dark": "foe+5 loot+2"}),
    "hangry_yeti":        (11, 2, "beast", "health-2", {"cold": "foe+4", "met": "twists-1"}),
    "bucket_kraken":      (10, 2, "beast", "-pike -crown", {"wet": "foe+10"}),
    "motivational_lich":  (16, 3, "undead dice+1", "level-1", {}),
    "quiz_sphinx":        (13, 2, "", "twists-2", {"met": "gold+300"}),
    "sleeping_giant":     (17, 3, "flee+3", "health-3", {}),
    "queue_jumper":       (4, 1, "beast flee-1", "twists-1", {"helped": "foe+3"}),
    "armchair_general":   (8, 2, "", "-pike", {"warrior": "foe+3"}),
    "night_mayor":        (11, 2, "undead", "gold-500", {"dark": "foe+4"}),
    "personal_trainer":   (12, 1, "", "health-1", {"3_wounds": "foe+3", "killed": "health+1"}),
    "fatberg":            (13, 2, "flee+2", "-slippers -armour", {"hot": "foe-4"}),
    "elephant_in_the_room": (14, 2, "beast", "-anvil health-1", {"halfling": "foe-4"}),
    "the_in_laws":        (15, 3, "", "twists-2", {"dapper": "foe-3"}),
}
# fmt: on
FORMIDABLE = {
    "heartburn",
    "knight_shift",
    "the_committee",
    "grim_sweeper",
    "the_landlord",
    "bucket_kraken",
    "motivational_lich",
    "sleeping_giant",
    "the_in_laws",
}
ROOTED = {"wallflower", "toll_ogre", "sleeping_giant", "armchair_general"}
IGNORING = {"copycat": "Gear adds no strength", "the_bouncer": "levels add no strength"}
HEADINGS = {
    "As the fight starts": "met",
    "If you kill it": "killed",
    "Even if you escape": "escaped",
    "If it catches you": "caught",
}
OCCASIONS = ("met", "killed", "escaped")
every_monster = pytest.mark.parametrize("monster", MONSTERS)


def situations(monster):
    return {situation: more for situation, more in MONSTERS[monster][4].items() if situation not in OCCASIONS}


def on(occasion, monster):
    return MONSTERS[monster][4].get(occasion, "")


def beyond_the_printed_numbers(monster, situation):
    """The standing as it would be if the monster had the usual level of 10 and 3 Treasures."""
    s = position(situation)
    start_fight(s, situation, monster)
    found = standing(s)
    found.update(foe=10 - MONSTERS[monster][0], loot=3 - MONSTERS[monster][1])
    return found


def flight(monster, roll, *gear):
    s = position("rich")
    s.has(0, "feeble", *gear)
    start_fight(s, foe=monster)
    s.fight()
    s.hero(0, health=4)
    before = lot(s)
    s.flee(roll)
    answer(s)
    return change(before, lot(s))


def test_the_table_covers_the_shipped_monsters():
    check_covered({name: card for name, card in SHIPPED.cards.items() if isinstance(card, MonsterCard)}, MONSTERS)


@every_monster
def test_its_strength_and_abilities(monster):
    check_standings(partial(beyond_the_printed_numbers, monster), MONSTERS[monster][2], situations(monster))


@every_monster
def test_meeting_and_killing_it(monster):
    s = position("rich 3_wounds")
    s.has(0, "mighty")
    before = lot(s)
    start_fight(s, foe=monster)
    assert change(before, lot(s)) == read(on("met", monster))
    before = lot(s)
    before.update(level=2 if monster in FORMIDABLE else 1, treasures=MONSTERS[monster][1])
    s.fight()
    assert change(before, lot(s)) == read(on("killed", monster))


@every_monster
def test_fleeing_from_it(monster):
    assert flight(monster, 1) == read(MONSTERS[monster][3])
    assert flight(monster, 6, "cloak") == read(on("escaped", monster))


@every_monster
def test_whether_it_roams(monster):
    s = position()
    card = s.monster(monster, "a")
    s.arrows(5, a=EAST)
    s.end_turn()
    assert s.where(card) == ("a" if monster in ROOTED else "b")


@pytest.mark.parametrize(("roll", "gold"), [(3, 0), (4, 300)])
def test_the_sphinx_pays_on_four_or_more(roll, gold):
    s = position()
    s.dice(roll)
    s.meet("quiz_sphinx")
    assert s.heroes[0].gold == gold


@every_monster
def test_its_text_says_so(monster):
    level, _, always, caught, _ = MONSTERS[monster]
    card = SHIPPED.cards[monster]
    text = f"{kind_text(card)}\n{rules_text(card)}"
    lines = {HEADINGS.get(line.partition(":")[0]): line for line in text.splitlines()}
    assert badge_text(card) == str(level)
    assert ("Worth 2 levels." in text, "roams" in text) == (monster in FORMIDABLE, monster in ROOTED)
    check_text(lines["caught"], caught)
    for occasion in OCCASIONS:
        assert (occasion in lines) == bool(on(occasion, monster))
        check_text(lines.get(occasion, ""), on(occasion, monster))
    if monster in IGNORING:
        assert IGNORING[monster] in text
        return
    check_text(text, always)
    for situation, more in situations(monster).items():
        check_text(text, more, situation, numbers=not situation[0].isdigit())
