"""A game that a release saved is shown, and goes on, on today's screens."""

from pathlib import Path
from random import Random

import pytest

from game.bots import BOTS
from game.rules.fight.stand import Stand
from game.rules.quest.actions import CallBoss
from game.rules.quest.survey import QuestSurvey
from game.table.players import seat_players
from game.table.saves import save_file
from game.table.sitting import Sitting
from game.ui.play.scene import PlayScene
from game.ui.play.world.fight.fight_view import SUMS
from tests.api.test_released_files import SAVES, save
from tests.sweeps import slow_except
from tests.ui.driver import Mouse
from tests.ui.performer import play_as

FIRST = "release-1.0.0"
LOOSE = sorted((Path(__file__).parents[2] / "table/fixtures").glob("format-*/*.json"))


def sit_down(driver, played):
    driver.sit(Sitting(played, seat_players(played.options.players, humans=played.options.players)))


def play_on(driver, data, decisions=12):
    """People take every seat, and press what a bot would choose."""
    played = save_file.loads(data)
    recorded, over = len(played.record()[1]), not played.waiting
    sit_down(driver, played)
    if driver.spot("go_on"):  # An adventure opens with its story.
        Mouse(driver).choose("go_on")
    for number in range(decisions):
        if isinstance(driver.scene, PlayScene):
            play_as(BOTS["normal"](), driver, Mouse(driver), Random(number))
            driver.wait()
    assert over or len(played.record()[1]) > recorded
    assert isinstance(driver.scene, PlayScene) == bool(played.waiting)


@pytest.mark.parametrize(
    ("release", "name"), slow_except([pytest.param(*it) for it in SAVES], pytest.param(FIRST, "coop-boss"))
)
def test_a_released_save_is_played_on(driver, release, name):
    play_on(driver, save(release, name))


@pytest.mark.parametrize("path", LOOSE, ids=lambda path: path.stem)
def test_a_save_of_an_older_format_is_played_on(driver, path):
    play_on(driver, path.read_bytes(), decisions=6)


def first_co_op_at(wanted):
    """The first position of release 1.0's co-op game of which `wanted` holds."""
    played, ended = (save_file.loads(save(FIRST, f"coop-{moment}")) for moment in ("deal", "end"))
    for decision in ended.record()[1][len(played.record()[1]) :]:
        if wanted(played):
            return played
        played.apply(decision.seat, decision.action)
    raise AssertionError("the game has no such position")


def test_the_first_co_op_has_no_boss_in_view_and_explains_the_bonuses_of_the_one_that_is_called(driver):
    played = first_co_op_at(lambda it: CallBoss() in it.legal(it.waiting[0]))
    sit_down(driver, played)
    assert driver.spot("threats") and not driver.spot("boss")

    Mouse(driver).choose(CallBoss())
    driver.wait()

    Mouse(driver).choose(SUMS)
    assert driver.shows(f"+{played.world.box.tuning.boss_bonus} Co-op Boss bonus")
    assert driver.shows("Difficulty: Normal")
    assert driver.shows("In co-op the difficulty adds to the strength of every monster.")


def test_the_first_co_op_forecasts_the_threat_that_answers_the_roll(driver):
    played = first_co_op_at(lambda it: isinstance(it.step, Stand) and QuestSurvey(it.view(None)).next_threat())
    threat = played.world.card(QuestSurvey(played.view(None)).next_threat())
    sit_down(driver, played)
    assert threat.name in driver.band.words and driver.shows(driver.band.words)
