from game.table.players import seat_players
from game.table.sitting import Sitting
from game.ui.play.playback import director
from game.ui.play.scene import PlayScene
from game.ui.title import TitleScene
from tests.bots.test_levels import a_rivals_boss_fight


def test_frames_keep_coming_while_the_hard_bot_thinks(driver, monkeypatch):
    monkeypatch.setattr(director, "_A_SLICE", 0)
    sitting = Sitting(a_rivals_boss_fight().game, seat_players(2, 1, ["hard"]))
    driver.app.show(PlayScene(driver.app, sitting, TitleScene))
    frames = 0
    while not sitting.decisions:
        assert not driver.scene.asking
        driver.frame(1)
        frames += 1
    assert frames > 10
