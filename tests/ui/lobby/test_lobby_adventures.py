import shutil

import pytest

from game.rules.core.options import Options
from game.table.lobby import line_up_file
from game.ui.lobby import rules_menu
from game.ui.lobby.cursor import Key
from game.ui.lobby.settings import DUNGEON, shown
from tests.ui.driver import Keyboard, Mouse, Pad
from tests.ui.lobby import lobby_moves as moves
from tools.gallery.campaigns import install_adventures

TILE = Key("setting", None, DUNGEON.name)


@pytest.mark.parametrize("kind", [Mouse, Keyboard, Pad])
def test_an_adventure_is_chosen_played_in_coop_and_offered_again(driver, kind):
    (hand,) = moves.company(driver, kind)
    moves.set_options(hand, length="sprint", adventure="two_keys")
    assert driver.shows(driver.scene.gathering.news)
    moves.start(hand)
    options = driver.scene.sitting.game.options
    assert (options.adventure, options.mode, options.length) == ("two_keys", "coop", "standard")
    line_up = moves.open_lobby(hand).line_up
    assert line_up.options.adventure == "two_keys"
    moves.set_options(hand, mode="versus")
    assert (line_up.options.adventure, line_up.options.length) == (None, "sprint")


def test_a_packs_adventure_can_be_played_and_one_in_trouble_says_why(driver):
    sound, spoilt = install_adventures()
    (pad,) = moves.company(driver, Pad)
    line_up = driver.scene.line_up
    moves.press(pad, TILE)
    moves.press(pad, Key("dungeon", None, spoilt))
    assert line_up.adventure is None and "a_bad_day.tmx" in " ".join(driver.written)
    moves.press(pad, rules_menu.MORE)
    moves.press(pad, Key("dungeon", None, sound))
    moves.start(pad)
    assert driver.scene.sitting.game.world.box.adventure.id == "the_cellar"


def test_an_adventure_that_has_gone_gives_way_to_the_random_dungeon(driver, home):
    sound, _spoilt = install_adventures()
    line_up_file.remember(line_up_file.SetUp(format=1, options=Options(mode="coop", adventure=sound), mode_chosen=True))
    shutil.rmtree(home / "packs")
    (mouse,) = moves.company(driver, Mouse)
    assert driver.shows("the_cellar")
    moves.start(mouse)
    assert driver.scene.sitting.game.options.adventure is None


def test_the_lobby_has_eight_tiles_and_a_cursor_stays_on_one_that_changes_its_setting(driver):
    mouse, pad = moves.company(driver, Mouse, Pad)
    moves.go_to(pad, Key("setting", None, "difficulty"))
    assert len(shown(driver.scene.line_up)) == 8
    moves.set_options(mouse, mode="versus")
    assert driver.scene.controls.cursor(pad.device).key == Key("setting", None, "last_chance")
    assert len(shown(driver.scene.line_up)) == 8
