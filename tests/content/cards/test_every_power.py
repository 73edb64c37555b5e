"""What each power of a shipped race or class does. `bench` explains the notation."""

import pytest

from game import Refusal
from game.rules.cardplay.cards import Role
from game.rules.core.actions import Invoke, OnDie, OnMonster
from game.rules.core.events import FleeRolled, PowerRolled
from game.text.cards.faces import power_text, rules_text
from tests.content.cards.bench import (
    SHIPPED,
    answer,
    change,
    check_text,
    lot,
    on_the_board,
    position,
    read,
    says,
    standing,
    start_fight,
)

# id: whose it is; the rooms of seat 0, seat 2 and a monster, which start in a, d and c; moves; words of its text.
BOARD_POWERS = {
    "prance": ("elf", "adc", 4, r"\+1 move"),
    "tunnel": ("dwarf", "bdc", 3, "beside you"),
    "blink": ("wizard", "cdc", 3, "2 rooms"),
    "taunt": ("warrior", "ada", 3, "monster.*2 rooms"),
}
# id: whose it is, its uses in a fight, and what each changes for a fighter who faces the undead.
FIGHT_POWERS = {
    "tantrum": ("warrior", 3, "hero+1"),
    "sermon": ("cleric", 3, "hero+3"),
    "backstab": ("thief", 1, "hero-2"),
}
# id: whose it is, its target, and what it changes.
ROLLED_POWERS = {"rummage": ("thief", None, "gold+300"), "kiss_better": ("cleric", 0, "health+1")}
POWERS_WITH_OWN_TESTS = ["fluke", "smoke", "shoo", "borrow"]
POWERS = {power.id: power for card in SHIPPED.cards.values() if isinstance(card, Role) for power in card.powers}


def shown(power):
    return power_text(POWERS[power])


def check_it_was_rolled_for_once_a_turn(s, power):
    assert (len(s.all(PowerRolled)), s.power_refusal(0, power)) == (1, Refusal.USED_UP)
    assert says(shown(power), "10% for each level.*Once")


def test_the_tables_cover_the_shipped_powers():
    assert sorted([*BOARD_POWERS, *FIGHT_POWERS, *ROLLED_POWERS, *POWERS_WITH_OWN_TESTS]) == sorted(POWERS)


def test_every_race_and_class_names_its_powers_and_has_one_for_the_board():
    for role in (card for card in SHIPPED.cards.values() if isinstance(card, Role)):
        assert all(power.name in rules_text(role) for power in role.powers)
        assert sum(power.roll for power in role.powers) == 1


@pytest.mark.parametrize("power", BOARD_POWERS)
def test_a_power_on_the_board(power):
    role, rooms, moves, words = BOARD_POWERS[power]
    s, rat = on_the_board(role)
    s.invoke(0, power)
    answer(s)
    assert ("".join(map(s.where, (0, 2, rat))), s.heroes[0].moves) == (rooms, moves)
    assert says(shown(power), words)
    check_it_was_rolled_for_once_a_turn(s, power)


@pytest.mark.parametrize("power", ROLLED_POWERS)
def test_a_power_on_a_hero(power):
    role, target, changes = ROLLED_POWERS[power]
    s = position(f"{role} 3_wounds")
    before = lot(s)
    s.invoke(0, power, on=target)
    assert change(before, lot(s)) == read(changes)
    check_text(shown(power), changes)
    check_it_was_rolled_for_once_a_turn(s, power)


@pytest.mark.parametrize("power", FIGHT_POWERS)
def test_a_power_in_a_fight(power):
    role, uses, changes = FIGHT_POWERS[power]
    s, seat = position(), int(power == "backstab")
    s.has(seat, role)
    start_fight(s, "undead")
    for _ in range(uses):
        before = standing(s)
        s.invoke(seat, power)
        assert change(before, standing(s)) == read(changes)
    assert (s.all(PowerRolled), s.power_refusal(seat, power)) == ([], Refusal.USED_UP)
    check_text(shown(power), changes)
    assert says(shown(power), f"{uses} times a fight" if uses > 1 else "Once a fight")


def test_sermon_is_only_for_the_undead():
    s = position("cleric")
    start_fight(s)
    assert s.power_refusal(0, "sermon") is Refusal.WRONG_MONSTER
    assert says(shown("sermon"), "undead")


def test_fluke_rerolls_a_die():
    s = position("halfling")
    start_fight(s)
    s.roll(3, 2, 5, 6)
    s.invoke(0, "fluke", on=OnDie(0))
    assert [die.value for die in s.state.battle.dice] == [6, 2]
    assert says(shown("fluke"), "Reroll")
    check_it_was_rolled_for_once_a_turn(s, "fluke")


def test_smoke_gives_up_to_three_to_flee():
    s = position("wizard")
    start_fight(s)
    s.fight()
    for _ in range(3):
        s.invoke(0, "smoke")
    assert s.power_refusal(0, "smoke") is Refusal.USED_UP
    s.flee(2)
    assert (s.last(FleeRolled).bonus, s.last(FleeRolled).escaped) == (3, True)
    assert says(shown("smoke"), r"\+1 to flee.*3 times")


def test_shoo_trades_a_hand_for_a_monsters_loot():
    s = position("wizard 3_cards")
    before = lot(s)
    s.do(0, Invoke("shoo", OnMonster(start_fight(s))))
    s.fight()
    assert change(before, lot(s)) == read("twists-3 treasures+3")
    assert says(shown("shoo"), "whole hand, of 3.*Remove a monster")


@pytest.mark.parametrize(("roll", "changes"), [(4, "ring"), (3, "level-1")])
def test_borrow_takes_an_item_or_costs_a_level(roll, changes):
    s = position("thief")
    s.has(1, "ring")
    before = lot(s)
    s.dice(roll)
    s.invoke(0, "borrow", on=1)
    answer(s)
    assert change(before, lot(s)) == read(changes)
    assert says(shown("borrow"), r"4\+ to steal an item that is not Big.*lose a level")
