"""Undo and replays on the screen."""

from game.rules.core.actions import Go, Lay
from game.table import start, storage
from game.ui.play.presentation_mode import PresentationMode
from game.ui.play.scene import PlayScene
from game.ui.play.world.frame import room_key
from game.ui.title import TitleScene
from tests.scenario import Scenario
from tests.ui.driver import Keyboard, Mouse
from tests.ui.play.test_whole_games import play_out


def test_a_walk_can_be_taken_back_but_not_a_discovery(driver):
    driver.sit_at(Scenario())
    mouse = Mouse(driver)
    assert driver.spot("undo") is None
    mouse.choose(room_key((1, 0)))
    driver.wait()
    mouse.choose("undo")
    driver.wait()
    hero = driver.scene.now.view.heroes[0]
    assert (hero.at, hero.moves, driver.game.record()[1]) == ((0, 0), 3, [])

    mouse.choose(room_key((0, -1)))
    driver.wait()
    assert driver.game.record()[1][0].action == Go((0, -1))
    assert driver.spot("undo") is None


def test_undo_takes_back_one_card_at_a_time_and_the_log_says_nothing_of_what_is_undone(driver):
    scenario = Scenario()
    sword, helmet = scenario.give(0, "sword", "helmet")
    driver.app.change_settings(tips=False)
    driver.sit_at(scenario)
    for card in (sword, helmet):  # Both before either is shown, as the Equip button does.
        driver.scene.commands.act(Lay(card))
    driver.wait()
    assert "helmet" in driver.scene.table.banner._caption
    for left in ({sword}, set()):
        Mouse(driver).choose("undo")
        driver.wait()
        assert set(driver.scene.now.view.in_use(0)) == left
        assert driver.message and not driver.scene.table.banner._caption


def test_a_replay_steps_and_says_where_the_record_ends(driver):
    driver.start(seed=1, players=2)
    keyboard = Keyboard(driver)
    play_out(driver, keyboard, most=8)
    played = driver.scene.sitting
    played.autosave.finish()
    driver.app.show(
        scene := PlayScene(
            driver.app, start.replay(storage.autosave_path()), TitleScene, PresentationMode(presented=True)
        )
    )
    driver.frame()

    Mouse(driver).choose("step")
    for _ in range(30):
        driver.frame(0.2)
    assert scene.demo_controls.paused
    assert 0 < scene.sitting.decisions < len(scene.sitting.seating.record_status.recorded.record()[1])

    Mouse(driver).choose("pause")
    for _ in range(300):
        driver.app.advance(2)
    driver.frame()
    assert driver.shows("The saved game ends here.")
    assert scene.sitting.game.world.state == played.game.world.state
