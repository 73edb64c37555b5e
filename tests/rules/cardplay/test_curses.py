"""Curses, and the effects that take things from a hero or mend them (R30, R31)."""

import pytest
from msgspec.structs import replace

from game import Refusal
from game.rules.core.actions import Pick
from game.rules.core.events import FightEnded, FightSettled
from tests.scenario import Scenario, names


@pytest.mark.parametrize(("player", "victim"), [(0, 0), (0, 1), (1, 0), (1, 1)])
def test_r30_anyone_may_curse_anyone_themselves_included(player, victim):
    s = Scenario()
    s.play(player, "wound", on=victim)
    assert (s.heroes[victim].health, s.heroes[1 - victim].health) == (3, 4)


def test_r30_a_curse_can_spoil_a_fight_that_is_about_to_be_won():
    s = Scenario()
    s.hero(0, level=5)
    s.meet("orc")
    s.play(1, "demote", on=0)
    s.fight()
    assert not s.last(FightSettled).won


def test_r30_a_curse_targets_a_monster_only_if_it_says_so():
    s = Scenario()
    orc = s.meet("orc")
    assert s.play_refusal(0, "gloom", on=orc)
    assert s.play_refusal(0, "hex", on=1)
    s.play(0, "hex", on=orc)
    assert s.strengths == (1, 2)


def test_r30_a_fighter_cursed_to_death_ends_the_fight_with_no_result():
    s = Scenario()
    orc = s.meet("orc")
    s.play(1, "twin", on=orc)
    s.play(1, "doom", on=0)
    assert (s.all(FightSettled), s.all(FightEnded)) == ([], [FightEnded(0)])
    assert ([monster.card for monster in s.state.monsters], s.game.waiting) == ([orc], (1,))
    assert s.discards("twist") == ["twin", "doom"]


def test_r31_a_curse_acts_at_once_and_is_discarded():
    s = Scenario()
    s.play(0, "tax", on=1)
    assert (s.heroes[1].gold, s.heroes[1].curses, s.discards("twist")) == (100, (), ["tax"])
    s.play(0, "tax", on=1)
    assert s.heroes[1].gold == 0


def test_r31_a_lasting_curse_stays_through_fights_until_it_is_lifted():
    s = Scenario()
    assert s.play_refusal(0, "soap", on=0) is Refusal.NOT_CURSED
    gloom = s.play(1, "gloom", on=0)
    s.meet("rat")
    s.fight(6, 1)
    assert (s.heroes[0].curses, s.view.strength(0)) == ((gloom,), -1)
    s.play(0, "soap", on=0)
    assert (s.view.strength(0), s.discards("twist")) == (2, ["gloom"])


def test_r31_a_lasting_curse_stays_through_death():
    s = Scenario()
    cards = s.play(0, "gloom", on=1), s.play(0, "makeover", on=1)
    s.play(0, "doom", on=1)
    s.end_turn()
    assert s.heroes[1].alive
    assert s.heroes[1].curses == cards


def test_r31_a_curse_for_the_next_fight_is_spent_by_helping_but_not_by_watching():
    s = Scenario(players=3)
    s.has(1, "makeover")
    s.has(2, "makeover")
    s.meet("rat")
    s.hire(1)
    s.fight()
    assert [len(hero.curses) for hero in s.heroes] == [0, 0, 1]


def test_r31_the_victim_chooses_among_several():
    s = Scenario()
    ring, potion = s.has(1, "ring", "potion")
    s.give(1, "sword")
    s.play(0, "lose_any", on=1)
    assert (s.game.waiting, s.game.legal(1)) == ((1,), [Pick(ring), Pick(potion)])
    s.do(1, Pick(potion))
    assert s.heroes[1].carried == (ring,)


@pytest.mark.parametrize(
    ("which", "lost"),
    [("head", "helmet"), ("body", "armour"), ("feet", "boots"), ("hand", "pike"), ("big", "anvil"), ("best", "pike")],
)
def test_r31_a_curse_takes_the_item_that_it_names(which, lost):
    s = Scenario()
    s.has(1, "crown", "helmet", "armour", "boots", "bow", "pike", "anvil")
    s.play(0, f"lose_{which}", on=1)
    assert s.discards("treasure") == [lost]


@pytest.mark.parametrize(("kind", "kept"), [("race", "wizard"), ("class", "elf")])
def test_r31_a_curse_takes_a_race_or_a_class(kind, kept):
    s = Scenario()
    s.has(1, "elf", "wizard")
    s.play(0, f"lose_{kind}", on=1)
    assert names(s.heroes[1].roles) == [kept]


def test_r31_a_curse_takes_cards_of_the_victims_choice_or_all_that_there_are():
    s = Scenario()
    ring, sword, elf = s.give(1, "ring", "sword", "elf")
    s.play(0, "lose_cards", on=1)
    s.do(1, Pick(elf))
    s.do(1, Pick(ring))
    assert s.heroes[1].hand == (sword,)
    s.play(0, "lose_cards", on=1)
    assert (s.heroes[1].hand, s.game.waiting) == ((), (0,))


@pytest.mark.parametrize("design", ["lose_head", "lose_best", "lose_race", "lose_cards", "demote"])
def test_r31_where_it_can_take_nothing_nothing_happens(design):
    s = Scenario()
    offended = replace(s.heroes[1], crossed_by=(0,))
    s.play(0, design, on=1)
    assert (s.heroes[1], s.discards("twist")) == (offended, [design])


def test_healing_stops_at_full_health_and_is_not_wasted():
    s = Scenario()
    s.hero(1, health=1)
    s.play(0, "bandage", on=1)
    assert s.heroes[1].health == 3
    s.play(0, "bandage", on=1)
    assert s.heroes[1].health == 4
    assert s.play_refusal(0, "bandage", on=1) is Refusal.FULL_HEALTH
