"""What each shipped Boss does to a game. Its numbers are left to the balance, so only their direction is checked."""

import pytest

from game.content import shipped
from game.rules.cardplay.cards import BossCard
from game.rules.core.actions import Pick
from game.rules.quest.actions import Go
from game.rules.quest.survey import QuestSurvey
from tests.content.cards.bench import RICHES, change, lot
from tests.kit import box_with, gear
from tests.rules.quest.coop.party import at_the_boss, coop, showdown

BOSSES = {name: card for name, card in shipped.box(mode="coop").cards.items() if isinstance(card, BossCard)}
BOX = box_with(*BOSSES.values(), gear("slippers", 0, slot="feet"))
USUAL = "tyrant"
"""The kit's Boss, which has no scheme."""
# id: what its weakness measures, whether less is better, and what its Bad Stuff takes.
EXPECTED = {
    "baroness_mildew": ("wounds", True, "health"),
    "lord_overdraft": ("gold", False, "gold"),
    "the_hoardmother": ("looted_rooms", False, "pike"),
    "auntie_thousands": ("monsters", True, "slippers"),
    "the_planning_officer": ("rooms", False, "anvil"),
    "granny_grudge": ("threats", True, "twists"),
    "the_headmaster": ("lowest_level", False, "level"),
    "big_brother_in_law": ("callings", False, "wizard"),
}
every_boss = pytest.mark.parametrize("boss", EXPECTED)


def after_a_round(boss):
    """Seat 1 is the highest hero."""
    s = coop("E-a-b-c-d-e-f", box=BOX, boss=boss)
    s.tune(prowlers_from=1, calm_rounds=0)
    s.hero(1, level=5, gold=2000)
    s.end_round()
    return s


def fighting(boss, *helpers):
    """Seat 0 fights a dragon, with seat 1 next door and seat 2 far away."""
    s = coop(players=3, box=BOX, boss=boss)
    s.hero(2, at="c")
    s.meet("dragon")
    s.join(*helpers)
    return s


def dice(s):
    return len(s.tally.monsters.rollers)


def test_the_table_covers_the_shipped_bosses():
    assert set(BOSSES) == set(EXPECTED)


def test_baroness_mildew_wounds_the_highest_hero_each_round():
    low, high = after_a_round("baroness_mildew").heroes
    assert high.health < low.health == 4


def test_lord_overdraft_charges_the_highest_hero_each_round():
    low, high = after_a_round("lord_overdraft").heroes
    assert (low.gold, high.gold < 2000) == (300, True)


def test_the_hoardmother_moves_treasure_from_monsters_to_rooms():
    hers, usual = fighting("the_hoardmother"), fighting(USUAL)
    assert hers.tally.treasure < usual.tally.treasure
    assert QuestSurvey(hers.view).search_bonus(0) > QuestSurvey(usual.view).search_bonus(0)


def test_auntie_thousands_sends_more_prowlers():
    assert len(after_a_round("auntie_thousands").state.monsters) > len(after_a_round(USUAL).state.monsters) > 0


def test_the_planning_officer_makes_fleeing_harder():
    his, usual = (s.view.flee_needs(0, s.state.battle.foes[0]) for s in map(fighting, ["the_planning_officer", USUAL]))
    assert his > usual


def test_granny_grudge_stirs_up_a_threat_each_round():
    assert len(after_a_round("granny_grudge").board.threats) > len(after_a_round(USUAL).board.threats)


def test_the_headmaster_is_hard_on_lone_heroes_and_easy_on_pairs():
    assert dice(fighting("the_headmaster")) > dice(fighting(USUAL))
    assert dice(fighting("the_headmaster", 1)) < dice(fighting(USUAL, 1))


def test_big_brother_in_law_lets_anyone_help_from_afar_for_more_danger():
    assert [fighting(boss).view.helpers_in_reach() for boss in ("big_brother_in_law", USUAL)] == [(1, 2), (1,)]
    assert dice(fighting("big_brother_in_law")) == dice(fighting(USUAL))
    assert dice(fighting("big_brother_in_law", 2)) > dice(fighting(USUAL, 1))


@every_boss
def test_its_weakness(boss):
    weakness = BOSSES[boss].weakness
    assert (weakness.measure, weakness.at_most) == EXPECTED[boss][:2]


@every_boss
@pytest.mark.parametrize("players", [2, 6])
def test_a_party_of_any_size_can_meet_its_weakness_and_can_miss_it(boss, players):
    weakness, rooms = BOSSES[boss].weakness, len(shipped.box().rooms) - 1
    least, most = {
        "wounds": (0, 3 * players),
        "gold": (0, 2000 * players),
        "looted_rooms": (0, rooms),
        "rooms": (0, rooms),
        "monsters": (0, 2 * players),
        "threats": (0, players + 1),
        "lowest_level": (1, 9),
        "callings": (0, 2 * players),
    }[weakness.measure]
    mark = QuestSurvey(coop(players=players, box=BOX, boss=boss).view).readiness().mark
    assert least <= mark < most if weakness.at_most else least < mark <= most


@every_boss
def test_it_is_level_20_and_rolls_the_dice_that_were_in_view(boss):
    s = at_the_boss(players=2, box=BOX, boss=boss)
    shown = QuestSurvey(s.view).boss_dice()
    showdown(s)
    assert (s.strengths[1], dice(s)) == (20, shown)


@every_boss
def test_its_bad_stuff(boss):
    s = at_the_boss(players=2, box=BOX, boss=boss)
    s.hero(0, gold=2000)
    s.has(0, *RICHES)
    s.give(0, *["coin"] * 4)
    showdown(s).fight(1)
    before = lot(s)
    s.flee(1)
    while not s.legal(0, Go):
        s.do(0, s.legal(0, Pick)[0])
    assert {name: amount < 0 for name, amount in change(before, lot(s)).items()} == {EXPECTED[boss][2]: True}
