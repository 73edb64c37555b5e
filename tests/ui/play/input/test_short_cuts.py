"""What is nearly always wanted next takes one press, and the banner says what that press does."""

import pytest

from game.rules.core.actions import EndTurn
from game.rules.quest.actions import Search
from game.table.questions.equipping import FREE_LEVEL
from game.text.play.decisions import question_text
from game.ui.play.world.frame import focused_room
from tests.scenario import Scenario
from tests.ui.play.test_couch import seat_pads


def test_an_allys_level_card_is_played_in_one_press(driver):
    s = Scenario(mode="coop")
    s.give(0, "level_up")
    pad, _ally = seat_pads(driver, s, (0, 1))
    assert driver.focus.key == FREE_LEVEL and not driver.shows(question_text(0, driver.scene.now.names))
    pad.press("confirm")
    assert s.heroes[0].level == 2


@pytest.mark.parametrize(("moves", "monster", "searching"), [(1, False, True), (2, False, False), (1, True, False)])
def test_the_cursor_starts_on_search_only_for_a_last_move_with_nothing_better_to_do(driver, moves, monster, searching):
    s = Scenario("E-a-b", rooms_left=0)
    s.go("a")
    s.hero(0, moves=moves)
    if monster:
        s.monster("rat", "b")
    pad, _rival = seat_pads(driver, s, (0, 1))
    assert (driver.focus.key == Search()) == searching
    if searching:
        assert not driver.shows(question_text(0, driver.scene.now.names))
        pad.press("right")
        assert focused_room(driver.focus) == s.places["b"] and EndTurn() in s.game.legal(0)
