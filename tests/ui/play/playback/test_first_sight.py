"""A monster is seen before a question covers it."""

from game.rules.effects.on_possessions import Forfeit, LoseCards
from tests.kit import box_with, monster
from tests.scenario import Scenario


def test_a_monster_that_takes_a_card_at_once_is_on_show_before_the_dialog_opens(driver):
    s = Scenario(box=box_with(monster("grabber", 4, on_meet=(LoseCards(),))))
    s.give(0, "coin", "sword")
    s.monster("grabber", "a")
    driver.sit_at(s, people=(0, 1))
    driver.scene.sitting.act(0, s.to("a"))
    on_show = 0
    for _ in range(50):
        driver.frame(0.1)
        on_show += 0.1 * bool(driver.scene.now.view.battle and not driver.dialog)
    assert isinstance(driver.game.step, Forfeit) and driver.dialog and on_show >= 1.5
