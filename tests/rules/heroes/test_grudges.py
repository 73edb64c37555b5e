"""The public record of who has crossed whom."""

import pytest

from game.rules.core.actions import Accept, AskHelp, Bribe, Invoke, Offer, OnHero, Pass
from game.rules.core.events import CardPlayed, Crossed
from tests.door_scenario import ClassicScenario
from tests.kit import MIRROR_BOX
from tests.scenario import HEROES, MONSTERS, Scenario


@pytest.fixture
def s():
    return Scenario(players=3)


def grudges(s):
    return [hero.crossed_by for hero in s.heroes]


def test_a_curse_is_remembered_by_its_victim_alone(s):
    s.play(1, "tax", on=2)
    assert grudges(s) == [(), (), (1,)]
    assert [it for it in s.events if isinstance(it, CardPlayed | Crossed)][1:] == [Crossed(1, 2, revenge=False)]


def test_a_curse_that_takes_nothing_is_still_resented(s):
    s.play(0, "lose_any", on=1)
    assert grudges(s) == [(), (0,), ()]


def test_cursing_oneself_crosses_nobody(s):
    s.play(0, "tax", on=0)
    assert (grudges(s), s.all(Crossed)) == ([(), (), ()], [])


def test_a_curse_behind_a_door_crosses_nobody():
    s = ClassicScenario()
    s.open("gloom")
    assert len(s.heroes[0].curses) == 1
    assert (grudges(s), s.all(Crossed)) == ([(), (), ()], [])


def test_a_curse_on_an_onlooker_during_a_fight_crosses_the_onlooker(s):
    s.meet("orc")
    s.play(1, "tax", on=2)
    assert grudges(s) == [(), (), (1,)]


def test_a_curse_that_is_sent_back_is_still_resented():
    s = Scenario(players=3, box=MIRROR_BOX)
    s.play(0, "tax", on=1)
    s.play(1, "mirror")
    s.do(0, Pass())
    assert [hero.gold for hero in s.heroes] == [100, 300, 300]
    assert grudges(s) == [(), (0,), ()]


def test_a_kindness_crosses_nobody(s):
    s.hero(1, health=1)
    s.play(0, "bandage", on=1)
    assert (s.heroes[1].health, grudges(s)) == (3, [(), (), ()])


@pytest.mark.parametrize(
    ("card", "on", "resented"),
    [
        ("potion", MONSTERS, True),
        ("huge", "the orc", True),
        ("twin", "the orc", True),
        ("wander", None, True),
        ("potion", HEROES, False),
        ("tiny", "the orc", False),
        ("hex", "the orc", False),
        ("flute", "the orc", False),
    ],
)
def test_the_fighter_resents_what_aids_the_monsters_and_nothing_that_aids_the_heroes(s, card, on, resented):
    orc = s.meet("orc")
    s.play(1, card, on=orc if on == "the orc" else on)
    assert grudges(s) == [(1,) if resented else (), (), ()]


def test_sabotage_is_resented_by_the_fighter_and_not_by_the_helper(s):
    s.meet("troll")
    s.hire(1)
    s.play(2, "potion", on=MONSTERS)
    assert grudges(s) == [(2,), (), ()]


def test_a_fighter_who_strengthens_their_own_monster_crosses_nobody(s):
    s.play(0, "huge", on=s.meet("orc"))
    assert (grudges(s), s.all(Crossed)) == ([(), (), ()], [])


def test_a_backstab_crosses_the_fighter(s):
    s.has(1, "thief")
    s.meet("orc")
    s.invoke(1, "stab")
    assert grudges(s) == [(1,), (), ()]


@pytest.mark.parametrize("roll", [1, 6])
def test_a_theft_is_resented_whether_or_not_it_works(s, roll):
    s.has(0, "thief")
    s.has(2, "ring")
    s.dice(roll)
    s.invoke(0, "steal", on=2)
    assert grudges(s) == [(), (), (0,)]


def test_a_power_that_is_thought_better_of_crosses_nobody(s):
    s.has(0, "thief", "pebble")
    s.has(2, "ring")
    s.do(0, Invoke("steal", OnHero(2)))
    s.do(0, Pass())
    assert grudges(s) == [(), (), ()]


def test_only_the_last_four_wrongs_are_remembered_oldest_first(s):
    for wrongdoer, curse in [(2, "tax"), (1, "tax"), (1, "wound"), (2, "wound"), (1, "demote")]:
        s.play(wrongdoer, curse, on=0)
    assert grudges(s) == [(1, 1, 2, 1), (), ()]


def test_revenge_settles_the_oldest_score_with_that_hero_and_starts_no_new_one(s):
    s.hero(0, crossed_by=(2, 1, 2, 1))
    s.play(0, "tax", on=1)
    assert grudges(s) == [(2, 2, 1), (), ()]
    assert s.all(Crossed) == [Crossed(0, 1, revenge=True)]


def test_a_wrong_to_a_third_hero_is_no_revenge(s):
    s.hero(0, crossed_by=(1,))
    s.play(0, "tax", on=2)
    assert grudges(s) == [(1,), (), (0,)]
    assert not s.last(Crossed).revenge


def test_helping_makes_up_for_one_wrong_to_the_fighter(s):
    s.hero(0, crossed_by=(1, 2, 1))
    s.hero(1, crossed_by=(0,))
    s.meet("troll")
    s.hire(1)
    assert grudges(s) == [(2, 1), (0,), ()]


def test_refusing_to_help_or_taking_a_bribe_changes_no_grudge(s):
    s.hero(0, crossed_by=(1,))
    s.meet("troll")
    s.do(0, AskHelp(Offer()))
    s.do(1, Pass())
    s.do(2, Pass())
    s.do(0, Bribe(1, Offer(100)))
    s.do(1, Accept(Offer(100)))
    assert grudges(s) == [(1,), (), ()]


def test_a_grudge_outlasts_the_turn_and_death(s):
    s.play(0, "doom", on=1)
    s.end_turn()
    assert (s.heroes[1].alive, grudges(s)) == (True, [(), (0,), ()])


def test_allies_hold_no_grudges():
    s = Scenario(mode="coop")
    orc = s.meet("orc")
    s.join()
    s.play(1, "huge", on=orc)
    assert (grudges(s), s.all(Crossed)) == ([(), ()], [])


def test_grudges_are_public(s):
    s.play(0, "tax", on=1)
    assert [s.game.view(seat).heroes[1].crossed_by for seat in (0, 1, 2, None)] == [(0,)] * 4
