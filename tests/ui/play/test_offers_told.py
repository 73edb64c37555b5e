"""An offer says its terms, and is in sight when it is worth making."""

import pytest

from game.rules.core.actions import Bribe, Offer
from tests.scenario import Scenario
from tests.ui.play.test_couch import seat_pads


def a_fight(level, rivals_level):
    scenario = Scenario()
    scenario.hero(0, level=level, gold=500)
    scenario.hero(1, level=rivals_level)
    scenario.meet("rat")
    return scenario


def test_a_bribe_names_its_amount(driver):
    scenario = a_fight(5, 1)
    scenario.do(0, Bribe(1, Offer(300)))
    seat_pads(driver, scenario, (0, 1))
    assert "300 gold" in driver.scene.prompt.question.words


@pytest.mark.parametrize(("rivals_level", "in_sight"), [(2, True), (8, False)])
def test_the_leader_sees_that_a_rival_can_be_paid_off(driver, rivals_level, in_sight):
    seat_pads(driver, a_fight(5, rivals_level), (0, 1))
    assert bool(driver.shows("Pay off a rival")) == in_sight
