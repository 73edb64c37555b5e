"""The normal bot with the optional packs."""

from random import Random

import pytest

from game.bots.normal import NormalBot
from game.rules.catalogue import RULE_SETS
from game.rules.classic.actions import LootRoom, OpenDoor
from game.rules.core.actions import Claim, Discard, Flee, Go, Lay, OnHero, Play
from game.rules.core.options import Options
from game.rules.grid.actions import RollToMove
from game.table.simulation.bot_games import Match, play
from tests.rules.classic.packed import BOOK, PackedClassic, PackedGrid


def choice(s, seat=0):
    return NormalBot().choose(s.game.view(seat), s.game.legal(seat), Random(1))


@pytest.mark.parametrize(("rule", "changed"), [("wet_paint", True), ("monday_morning", False)])
def test_it_plays_a_portal_only_on_a_rule_that_hurts(rule, changed):
    s = PackedGrid()
    s.rule(rule, (1, 4))
    portal = s.give(0, "deep_wardrobe")
    assert choice(s) == (Play(portal) if changed else RollToMove())


@pytest.mark.parametrize("square", [(2, 3), (2, 5)])
def test_it_walks_into_the_zone_whose_rule_suits_it(square):
    s = PackedGrid()
    s.rule("monday_morning", square)
    s.reach(2)
    assert choice(s) == Go(square)


@pytest.mark.parametrize(("level", "fights"), [(2, True), (1, False)])
def test_it_rides_one_steed_and_fights_a_second_that_it_can_beat(level, fights):
    s = PackedClassic()
    s.hero(0, level=level)
    donkey = s.give(0, "seaside_donkey")
    assert choice(s) == Lay(donkey)
    s.do(0, Lay(donkey))
    trolley = s.open("wonky_trolley")
    assert choice(s) == (Play(trolley) if fights else LootRoom())


@pytest.mark.parametrize(("design", "fights"), [("night_mare", True), ("seaside_donkey", False)])
def test_it_fights_the_steed_that_it_rides_only_for_loot_that_makes_up_for_it(design, fights):
    s = PackedClassic()
    s.hero(0, level=7)
    steed = s.has(0, design)
    s.open()
    assert choice(s) == (Play(steed) if fights else LootRoom())


def test_it_makes_way_for_a_better_hireling():
    s = PackedClassic()
    troll = s.has(0, "removal_troll")
    s.give(0, "hype_goblin")
    assert choice(s) == Discard(troll)


def test_it_gives_up_a_hireling_only_to_escape_something_dire():
    for monster, dire in (("reaper", True), ("runaway_trolley", False)):
        s = PackedGrid()
        hireling, foe = s.has(0, "work_experience"), s.attack(monster)
        s.fight()
        assert choice(s) == (Play(hireling) if dire else Flee(foe))


@pytest.mark.parametrize(("level", "lifts"), [(3, True), (1, False)])
def test_it_earns_a_favour_only_from_a_rival_who_is_behind(level, lifts):
    s = PackedClassic()
    s.hero(0, level=level)
    s.has(1, "gloom")
    soap = s.give(0, "soap")
    assert choice(s) == (Play(soap, OnHero(1)) if lifts else OpenDoor())


def test_it_takes_the_book_with_a_curse_or_with_junk_and_with_a_level_only_to_stop_a_win():
    s = PackedClassic()
    s.hero(0, level=3)
    book = s.has(1, BOOK)
    assert choice(s) == OpenDoor()
    s.hero(1, level=9)
    assert choice(s) == Claim(book, "level")
    s.give(0, "troll", "troll", "reaper")
    assert choice(s) == Claim(book, "cards")
    curse = s.give(0, "demote")
    assert choice(s) == Play(curse, OnHero(1))


@pytest.mark.parametrize("rules", ["classic", "grid"])
def test_it_finishes_a_game_with_every_pack(rules):
    result = play(Match(0, 1, Options(rules=rules, players=3, packs=RULE_SETS[rules].packs), ("normal",), 150))
    assert (result.error, result.finished) == (None, True)
