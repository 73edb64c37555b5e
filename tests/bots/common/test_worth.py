"""What a bot thinks its cards are worth."""

from game.bots.common.worth import upgrade
from tests.scenario import Scenario


def test_a_weapon_in_a_third_hand_is_worth_its_bonus():
    s = Scenario()
    _arm, pike, sword = s.has(0, "third_arm", "pike", "sword")
    view = s.game.view(0)
    assert {pike, sword} <= view.in_use(0).keys()
    assert (upgrade(view, 0, pike), upgrade(view, 0, sword)) == (3, 2)
