"""The two monsters that come looking for a co-op party (Q36)."""

from fractions import Fraction

import pytest

from game import Refusal
from game.rules.quest.events import (
    CrownBroken,
    HunterWoke,
    ThreatPlayed,
)
from game.rules.quest.survey import QuestSurvey
from tests.kit import box_with, mod, monster
from tests.rules.quest.coop.party import coop, keep_the_loot
from tests.scenario import EAST, deal, names

FEARSOME = box_with(
    monster("ogre", 12, formidable=True),
    monster("oak", 12, mod("rooted"), formidable=True),
    monster("giant", 12),
    monster("trainer", 12, mod("dice", 1), formidable=True),
)


def at_doom(doom, layout="E-a-b-c", **options):
    s = coop(layout, box=FEARSOME, **options)
    s.tune(track=12)
    s.board.doom = doom
    return s


def hunted(room, layout="E-a-b-c"):
    s = coop(layout)
    return s, s.hunter("dragon", room, level=3)


def test_q36_a_hunter_wakes_at_a_quarter_and_at_half_of_the_track_once_each():
    s, woken = at_doom(0, players=6), []
    s.state.first = 5  # No round ends, so Doom stays as it is set.
    for doom in (2, 3, 3, 5):
        s.board.doom = doom
        s.end_turn()
        woken.append(len(s.all(HunterWoke)))
    s.state.first = 4
    for doom in (6, 2, 6, 11):
        s.board.doom = doom
        s.end_turn()
        woken.append(len(s.all(HunterWoke)))
    assert woken == [0, 1, 1, 1, 2, 2, 2, 2]


def test_q36_the_marks_of_those_still_asleep_are_in_view():
    s = at_doom(3)
    assert QuestSurvey(s.view).hunters_to_wake == [3, 6]
    s.end_turn()
    assert QuestSurvey(s.view).hunters_to_wake == [6]


@pytest.mark.parametrize(("level", "woken"), [(8, 0), (9, 2)])
def test_q36_both_wake_at_once_when_a_hero_reaches_level_10(level, woken):
    s = at_doom(0)
    s.hero(0, level=level)
    s.meet("rat")
    s.fight()
    assert (len(s.all(HunterWoke)), s.state.active) == (woken, 0)


def test_q38_with_one_crown_its_hunter_wakes_as_soon_as_it_has_a_room():
    s = at_doom(0)
    s.tune(crowns=1)
    s.end_turn()
    assert (len(s.all(HunterWoke)), s.board.doom, QuestSurvey(s.view).hunters_to_wake) == (1, 0, [])


def test_q38_a_sprint_has_one_crown():
    assert [deal(mode="coop", length=it).world.state.board.crowns for it in ("standard", "sprint")] == [2, 1]


@pytest.mark.parametrize(
    ("pile", "discards", "woken"),
    [
        (["ogre", "oak", "giant", "dragon"], [], "ogre"),
        (["oak", "giant", "dragon"], ["ogre"], "ogre"),
        (["rat", "oak", "tree"], [], "rat"),
    ],
)
def test_q36_it_is_a_formidable_monster_of_rank_three_if_it_can_be_and_never_one_that_cannot_move(
    pile, discards, woken
):
    s = at_doom(3)
    s.deck("monster", pile, discards)
    s.end_turn()
    assert names([s.last(HunterWoke).monster]) == [woken]


def test_q36_it_is_formidable_and_wakes_in_the_farthest_empty_room():
    s = at_doom(4, "e-E-a-b-c-d")
    s.monster("rat", "d")
    s.end_turn()
    hunter = s.last(HunterWoke).monster
    assert (s.where(hunter), FEARSOME.card(hunter).formidable) == ("c", True)


def test_q36_it_waits_for_an_empty_room():
    s = at_doom(4, "E-a")
    s.hero(1, at="a")
    s.end_turn()
    assert s.all(HunterWoke) == []
    s.go("E")
    s.end_turn()
    assert s.where(s.last(HunterWoke).monster) == "a"


@pytest.mark.parametrize("design", ["ogre", "trainer", "rat"])
@pytest.mark.parametrize("levels", [(6, 6), (9, 3), (9, 9)])
def test_q36_one_hero_would_probably_lose_to_it_and_two_would_probably_win(design, levels):
    s = at_doom(3)
    s.deck("monster", pile=[design])
    for seat, level in enumerate(levels):
        s.hero(seat, level=level)
        s.has(seat, "sword")
    s.end_turn()
    lair = s.places["c"]
    assert s.view.weigh(0, lair).odds <= Fraction(2, 5) < Fraction(1, 2) < s.view.weigh(0, lair, 1).odds
    assert s.view.monster_design(s.state.monsters[0]).formidable


def test_q36_it_ignores_arrows_and_moves_one_room_toward_the_nearest_hero():
    s, hunter = hunted("c", "E-a-bLc-d-e-f")
    s.hero(0, at="a")
    s.hero(1, at="f")
    s.arrows(5, c=EAST)
    s.end_turn()
    assert s.where(hunter) == "b"
    s.end_turn()
    assert (s.where(hunter), s.state.battle.fighter) == ("a", 0)


@pytest.mark.parametrize(("heroes", "ends"), [("E", "a"), ("c", "b")])
def test_q36_it_never_stops_in_the_entrance(heroes, ends):
    s, hunter = hunted("a", "a-E-b-c")
    s.hero(0, at=heroes)
    s.hero(1, at=heroes)
    s.end_turn()
    assert s.where(hunter) == ends


def test_q36_it_turns_from_a_hero_in_the_entrance_to_one_that_it_can_reach():
    s, hunter = hunted("a", "E-a-b-c-d")
    s.hero(1, at="d")
    s.end_turn()
    assert s.where(hunter) == "b"


def slay_a_hunter(s, *others):
    s.hunter("dragon", "a", level=1)
    s.hero(0, level=5)
    s.has(0, "pike")
    for other in others:
        s.monster(other, "a")
    s.go("a")
    s.join(1)
    s.fight(6, 6, 1, 1, 1, 1)
    keep_the_loot(s)


def test_q36_killing_it_lowers_doom_and_breaks_a_crown():
    s = coop()
    s.board.doom = 5
    slay_a_hunter(s)
    assert (s.board.doom, s.board.crowns, s.all(CrownBroken)) == (4, 1, [CrownBroken(s.board.boss, 1)])


def test_q36_doom_falls_no_lower_than_nothing():
    s = coop()
    slay_a_hunter(s)
    assert (s.board.doom, s.board.crowns) == (0, 1)


@pytest.mark.parametrize(("others", "level", "loot"), [((), 5, 4), (("rat",), 6, 5)])
def test_q36_it_gives_loot_but_no_levels(others, level, loot):
    s = coop()
    slay_a_hunter(s, *others)
    assert ([hero.level for hero in s.heroes], len(s.heroes[0].hand)) == ([level, 1], loot)


def test_q36_another_monster_of_its_design_gives_its_levels_and_breaks_no_crown():
    s = coop()
    slay_a_hunter(s, "dragon")
    assert ([hero.level for hero in s.heroes], s.board.crowns) == ([6, 2], 1)


@pytest.mark.parametrize("card", ["flute", "swap", "poison"])
def test_q36_no_card_takes_it_out_of_a_fight(card):
    s, hunter = hunted("a")
    s.go("a")
    s.join()
    assert s.play_refusal(0, card, on=hunter) is Refusal.BOSS_STAYS


@pytest.mark.parametrize(("crowd", "ends"), [(2, "b"), (3, "c")])
def test_q36_it_keeps_out_of_a_room_that_holds_three_monsters(crowd, ends):
    s, hunter = hunted("c")
    s.tune(monsters_a_room=3)
    for _ in range(crowd):
        s.monster("rat", "b")
    s.end_turn()
    assert s.where(hunter) == ends


def test_q36_it_does_not_hunt_the_dead():
    s, hunter = hunted("c", "E-a-b-c-d")
    s.hero(0, at="a")
    s.hero(1, at="d", alive=False)
    s.end_turn()
    assert s.where(hunter) == "b"


@pytest.mark.parametrize("strongest", range(3))
def test_q36_its_level_is_the_lowest_that_leaves_the_strongest_hero_40_percent(strongest):
    s = at_doom(3, players=3)
    s.hero(strongest, level=9)
    s.has(strongest, "pike")
    s.end_turn()
    assert s.view.weigh(strongest, s.places["c"]).odds <= Fraction(2, 5)
    s.has(strongest, "ring")
    assert s.view.weigh(strongest, s.places["c"]).odds > Fraction(2, 5)


def test_q36_its_twin_gives_no_levels_either_and_breaks_no_second_crown():
    s = coop()
    s.threats("twin")
    s.has(0, "crown", "armour")
    slay_a_hunter(s)
    assert (len(s.all(ThreatPlayed)), s.heroes[0].level, s.board.crowns) == (1, 5, 1)
