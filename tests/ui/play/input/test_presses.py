"""An ordinary turn takes at most eight presses: explore, fight, equip the loot and end the turn."""

import pytest

from game.rules.classic.actions import OpenDoor
from game.rules.core.actions import EndTurn, Fight, Pass
from game.rules.grid.actions import RollToMove
from game.table.band.band import BUTTON
from game.table.band.offerings import HELP
from game.table.questions.equipping import BEST_GEAR
from game.table.table_settings import TableSettings
from game.ui.play.overlays.band.cursors import Stop
from game.ui.play.overlays.hud.hand import COVER
from game.ui.play.world.frame import room_key
from tests.door_scenario import ClassicScenario, GridScenario
from tests.scenario import Scenario
from tests.ui.play.test_couch import seat_pads

MOST_PRESSES = 8


def play_a_turn(driver, scenario, place=None, hidden=False):
    """Two people on pads. Returns the presses of the first, who has to win a sword and equip it."""
    pad, other = seat_pads(driver, scenario, (0, 1), TableSettings(hidden_hands=hidden))
    hero, level = scenario.heroes[0], scenario.heroes[0].level
    pad.presses = ()
    for _ in range(40):
        now = driver.scene.now
        if driver.game.view(0).active != 0:
            break
        if driver.band and 1 in driver.band.awaited:
            offers = (tile := driver.tile(1, HELP)) and not tile.chosen
            other.press("confirm" if offers else "back")
        elif driver.band:
            pad.choose(Stop(0, BUTTON))
        elif now.seat != 0:
            other.back()
        elif driver.scene.dialogs.top:
            pad.press("confirm")
        elif plain := next(filter(driver.spot, (BEST_GEAR, Fight(), OpenDoor(), RollToMove(), Pass())), None):
            pad.choose(plain)
        elif hero.level == level:
            pad.choose(room_key(place))
        elif not hero.worn:
            pad.choose(COVER)
        else:
            pad.press("confirm" if driver.focus.key == EndTurn() else "back")
        driver.wait()
    assert (driver.game.view(0).active, hero.level, len(hero.worn)) == (1, level + 1, 1)
    return pad.presses


def a_quest(level=8, **options):
    """A rat waits behind the Entrance's north door, with a sword. A move will be left."""
    scenario = Scenario(**options)
    scenario.hero(0, level=level)
    scenario.on_top("sword")
    scenario.dice(6, 6, 1) if level == 1 else scenario.dice(1, 6, 1)
    return scenario


@pytest.mark.parametrize(
    ("options", "hidden"), [({}, False), ({}, True), ({"mode": "coop"}, False)], ids=["versus", "hidden", "co-op"]
)
def test_a_turn_of_quest(driver, options, hidden):
    presses = play_a_turn(driver, a_quest(**options), (0, -1), hidden)
    assert len(presses) <= MOST_PRESSES, presses


def test_a_turn_of_co_op_with_a_helper_a_threat_and_loot_to_share(driver):
    scenario = a_quest(level=1, mode="coop")
    scenario.hero(1, level=3)
    scenario.has(1, "pike")
    scenario.threats("huge")
    scenario.dice(1, 1)  # The rat's die, and the one that it gains for the helper.
    presses = play_a_turn(driver, scenario, (0, -1))
    assert scenario.board.threats == ()
    assert len(presses) <= MOST_PRESSES, presses


@pytest.mark.parametrize("hidden", [False, True])
def test_a_turn_of_classic(driver, hidden):
    scenario = ClassicScenario()
    scenario.hero(0, level=3)
    for design in ("rat", "sword"):
        scenario.on_top(design)
    presses = play_a_turn(driver, scenario, hidden=hidden)
    assert len(presses) <= MOST_PRESSES, presses


def test_a_turn_of_grid_to_any_square_of_the_roll(driver):
    def a_duel():
        scenario = GridScenario()
        scenario.hero(0, level=3)
        scenario.on_top("sword")
        return scenario

    for square in a_duel().reach(3):
        scenario = a_duel()
        scenario.hide("rat", square)
        scenario.dice(3)
        presses = play_a_turn(driver, scenario, square)
        assert len(presses) <= MOST_PRESSES, presses
