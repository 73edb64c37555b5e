from random import Random

import pytest

from game.bots import BOTS
from game.rules.core.actions import Accept, AskHelp, Fight, Offer, OnMonster, Pass, Play
from game.rules.core.options import Options
from game.rules.quest.actions import CallBoss, Rest
from game.table.simulation.bot_games import Match, play
from tests.scenario import HEROES, Scenario, names


def choice(scenario, seat=0):
    return BOTS["normal"]().choose(scenario.game.view(seat), scenario.game.legal(seat), Random(0))


def test_it_lays_its_gear_and_wears_the_best():
    scenario = Scenario()
    scenario.has(0, "pike", "helmet")
    scenario.give(0, "sword", "bow", "elf", "crown")
    while getattr(action := choice(scenario), "card", None):
        scenario.do(0, action)
    assert sorted(names(scenario.heroes[0].worn)) == ["bow", "crown", "sword"]


def test_it_picks_the_fight_that_it_can_win():
    scenario = Scenario("a-E-b", rooms_left=0)
    scenario.hero(0, level=5)
    scenario.monster("troll", "a")
    scenario.monster("rat", "b")
    assert choice(scenario) == scenario.to("b")


def test_it_rests_when_nearly_dead():
    scenario = Scenario()
    scenario.hero(0, health=1)
    assert choice(scenario) == Rest()


@pytest.mark.parametrize(("rivals_health", "rests"), [(4, False), (1, True)])
def test_it_mends_a_scratch_only_when_its_death_could_lose_the_game(rivals_health, rests):
    scenario = Scenario("E-a-b", rooms_left=0)
    scenario.hero(0, level=5, health=3, at="a")
    scenario.monster("rat", "b")
    for rival in range(1, len(scenario.heroes)):
        scenario.hero(rival, health=rivals_health)
    assert (choice(scenario) in (Rest(), scenario.to("E"))) == rests


@pytest.mark.parametrize(("level", "spends"), [(9, False), (4, True)])
def test_it_spends_a_one_shot_only_when_it_needs_to(level, spends):
    scenario = Scenario()
    scenario.hero(0, level=level)
    scenario.hero(1, at="c")
    potion = scenario.give(0, "potion")
    scenario.meet("orc")
    assert choice(scenario) == (Play(potion, HEROES) if spends else Fight())


def test_it_asks_a_strong_neighbour_for_help():
    scenario = Scenario()
    scenario.hero(1, level=7)
    scenario.meet("orc")
    assert isinstance(choice(scenario), AskHelp)


@pytest.mark.parametrize(("fighter", "picks", "helps"), [(6, (1, 2), True), (6, (), False), (9, (1, 2), False)])
def test_it_helps_for_a_price_but_not_to_level_ten(fighter, picks, helps):
    scenario = Scenario()
    scenario.hero(0, level=fighter)
    scenario.hero(1, level=7)
    scenario.meet("troll")
    scenario.do(0, AskHelp(Offer(picks=picks)))
    assert isinstance(choice(scenario, 1), Accept) == helps


@pytest.mark.parametrize(("level", "hinders"), [(3, False), (9, True)])
def test_it_saves_its_spite_for_the_leader(level, hinders):
    scenario = Scenario()
    scenario.hero(0, level=level)
    huge = scenario.give(1, "huge")
    monster = scenario.meet("orc" if hinders else "rat")
    scenario.do(0, Fight())
    assert choice(scenario, 1) == (Play(huge, OnMonster(monster)) if hinders else Pass())


def test_strong_at_level_ten_it_goes_home_and_calls_the_boss():
    scenario = Scenario()
    scenario.hero(0, level=10, at="b")
    scenario.has(0, "pike", "crown", "armour", "badge", "ring", "ring")
    scenario.do(0, choice(scenario))
    assert choice(scenario) == CallBoss()


@pytest.mark.parametrize("players", [2, 4, 6])
def test_it_finishes_a_game_and_beats_random_bots(players):
    match = Match(0, 1, Options(players=players, length="quick"), ("normal", "random"), max_rounds=60)
    result = play(match)
    assert (result.error, result.finished) == (None, True)
    assert match.bot(result.winners[0]) == "normal"
