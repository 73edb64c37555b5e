"""Co-op's Boss between its fights: its dice, its scheme and its weakness (Q45)."""

from typing import get_args

import pytest

from game.content.tunings import tuned, tuning_for
from game.rules.cardplay.cards import Measure, Weakness
from game.rules.catalogue import rules_for
from game.rules.core.events import (
    DiceRolled,
)
from game.rules.core.options import Options
from game.rules.core.ruleset import Danger
from game.rules.effects.on_heroes import Gold, Hurt
from game.rules.game import Game
from game.rules.quest.actions import CallBoss, Search
from game.rules.quest.coop.threats import StirThreat
from game.rules.quest.dungeon import building
from game.rules.quest.events import (
    DoomChanged,
    SchemeStruck,
)
from game.rules.quest.survey import QuestSurvey
from tests.kit import boss, box_with, mod
from tests.rules.quest.coop.party import at_the_boss, duel, showdown
from tests.scenario import deal, names


def against(*modifiers, players=2, layout="a-E-b-c", **fields):
    return at_the_boss(players, layout, box=box_with(boss("nemesis", *modifiers, **fields)), boss="nemesis")


def survey(s):
    return QuestSurvey(s.view)


def test_q45_the_boss_is_drawn_at_set_up_from_a_deck_of_its_own_and_is_in_view():
    options = Options(mode="coop")
    box = tuned(box_with(boss("second"), boss("third")), tuning_for(options))
    drawn = [QuestSurvey(Game.deal(rules_for(options), options, box, seed).view(None)).boss for seed in range(12)]
    assert set(names(drawn)) == {"tyrant", "second", "third"}


def test_q45_versus_has_no_such_boss():
    assert (QuestSurvey(deal().view(None)).boss, "boss" in deal().world.state.decks) == (None, False)


@pytest.mark.parametrize(("crowns", "each", "dice"), [(0, 2, 7), (1, 2, 9), (2, 1, 9), (2, 3, 13)])
def test_q45_it_is_level_20_and_rolls_seven_dice_and_more_for_each_whole_crown(crowns, each, dice):
    s = at_the_boss()
    s.tune(crown_dice=each)
    s.board.crowns = crowns
    assert survey(s).boss_dice() == dice
    showdown(s).roll()
    assert (s.strengths[1], len(s.last(DiceRolled).dice)) == (20, 1 + dice)


def test_q45_each_of_its_dice_names_its_cause():
    s = showdown(against(weakness=Weakness(measure="gold", dice=2)), lost=1)
    causes = [Danger("boss", 6), Danger("crowns", 4), Danger("duels", 1), Danger("weakness", -2)]
    assert survey(s).boss_dangers() == list(s.view.causes().danger) == causes
    assert survey(s).boss_dice() == len(s.tally.monsters.rollers) == 10


def test_q45_it_always_rolls_a_die():
    s = against(weakness=Weakness(measure="gold", dice=12))
    assert survey(s).boss_dice() == len(showdown(s).tally.monsters.rollers) == 1


@pytest.mark.parametrize("players", range(2, 7))
def test_q45_a_lost_duel_always_counts_and_for_most_on_hard(players):
    levels = (Options(mode="coop", players=players, difficulty=it) for it in ("easy", "normal", "hard"))
    easy, normal, hard = (tuning_for(options).duel_dice for options in levels)
    assert 1 <= easy <= normal < hard


def wounds(s):
    s.hero(0, health=3)
    s.hero(1, health=2)


def gold(s):
    s.hero(1, gold=1000)


def looted_rooms(s):
    for place, roll in [("a", 3), ("b", 2)]:
        s.hero(0, at=place)
        s.dice(roll)
        s.do(0, Search())


def rooms(s):
    building.lay_room(s.world, (0, 1))


def monsters(s):
    s.monster("rat", "c")
    s.hunter("dragon", "c", level=5)


def threats(s):
    s.threats("wound", "huge")


def lowest_level(s):
    s.hero(1, level=6)


def callings(s):
    s.has(0, "elf", "two_races", "dwarf")
    s.has(1, "wizard")
    s.give(1, "thief")


COUNTS = {
    wounds: (0, 3),
    gold: (600, 1300),
    looted_rooms: (0, 1),
    rooms: (3, 4),
    monsters: (0, 2),
    threats: (0, 2),
    lowest_level: (1, 6),
    callings: (0, 3),
}
"""For each measure, what changes it, with its count before and after."""


def test_every_measure_has_its_counts():
    assert {change.__name__ for change in COUNTS} == set(get_args(Measure))


@pytest.mark.parametrize("change", COUNTS)
def test_q45_what_a_weakness_measures(change):
    s = against(weakness=Weakness(measure=change.__name__))
    before = survey(s).readiness().reached
    change(s)
    assert (before, survey(s).readiness().reached) == COUNTS[change]


@pytest.mark.parametrize(
    ("at_most", "held", "met"), [(False, 699, False), (False, 700, True), (True, 700, True), (True, 701, False)]
)
def test_q45_a_weakness_that_is_met_takes_its_dice_and_the_mark_grows_with_the_party(at_most, held, met):
    s = against(players=3, weakness=Weakness(measure="gold", at_most=at_most, base=100, a_hero=200, dice=2))
    s.hero(0, gold=held - 600)
    assert (survey(s).readiness(), survey(s).boss_dice()) == ((held, 700, met), 9 if met else 11)


@pytest.mark.parametrize(("at_most", "dice"), [(True, 11), (False, 12)])
def test_q45_the_weakness_is_judged_as_the_boss_is_called(at_most, dice):
    s = against(weakness=Weakness(measure="wounds", at_most=at_most, base=int(not at_most)))
    assert len(showdown(s, lost=1).tally.monsters.rollers) == dice


def test_q45_a_schemes_modifiers_count_in_every_room():
    s = against(mod("monster_strength", 3), mod("search", 2))
    s.monster("rat", "c")
    s.hero(1, at="a")
    assert (s.view.weigh(0, s.places["c"]).monsters.strength, survey(s).search_bonus(1)) == (4, 2)


def test_q45_in_the_entrance_they_count_only_for_the_boss_itself_and_once():
    s = against(mod("monster_dice", 1))
    assert survey(s).boss_dice() == 12
    s.do(0, CallBoss())
    assert len(s.tally.monsters.rollers) == 1
    duel(s, won=True)
    assert len(s.tally.monsters.rollers) == 12


def test_q45_a_scheme_strikes_after_each_round_at_the_living_hero_of_the_highest_level():
    s = against(players=3, each_round=(Gold(-100),))
    for seat, level in enumerate([2, 9, 5]):
        s.hero(seat, level=level)
    s.end_turn()
    s.end_turn()
    assert s.all(SchemeStruck) == []
    s.hero(1, alive=False)
    s.end_turn()
    assert ([hero.gold for hero in s.heroes], s.all(SchemeStruck)) == ([300, 300, 200], [SchemeStruck(s.board.boss)])


def test_q45_a_scheme_that_kills_raises_doom():
    s = against(each_round=(Hurt(1),))
    s.hero(0, health=1)
    s.end_round()
    assert [it.cause for it in s.all(DoomChanged)] == ["round", "death"]


def test_q45_no_scheme_strikes_once_the_track_is_full():
    s = against(each_round=(Gold(-100),))
    s.board.doom = 29
    s.end_round()
    assert (s.game.waiting, s.all(SchemeStruck)) == ((), [])


@pytest.mark.parametrize(
    ("pile", "discards", "row"),
    [(["huge", "wound", "coin", "coin"], ["tax"], ["wound"]), (["coin"] * 2, ["tax"], ["tax"]), (["coin"] * 2, [], [])],
)
def test_q45_a_scheme_can_stir_up_the_next_hostile_card_of_the_deck_or_else_its_discards(pile, discards, row):
    s = against(each_round=(StirThreat(),))
    s.deck("twist", pile, discards)
    s.end_round()
    assert names(s.board.threats) == row


@pytest.mark.parametrize(("calm_rounds", "expected"), [(0, [0, 3, 4, 4]), (5, [0, 2, 4, 4])])
def test_q45_a_scheme_can_send_more_prowlers_even_in_calm_rounds_and_lets_more_be_about(calm_rounds, expected):
    s, counts = against(layout="E-a-b-c-d-e-f", prowlers=2), []
    s.tune(prowlers_from=2, calm_rounds=calm_rounds)
    for _ in range(4):
        s.end_round()
        counts.append(len(s.state.monsters))
    assert counts == expected
