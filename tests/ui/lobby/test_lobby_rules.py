import shutil

import pytest
from msgspec.structs import replace

from game.content.files import data_root
from game.rules.catalogue import RULE_SETS
from game.ui.lobby import rules_menu
from game.ui.lobby.cursor import START, Key
from game.ui.lobby.scene import LobbyScene
from tests.ui.driver import Keyboard, Mouse, Pad
from tests.ui.lobby import lobby_moves as moves
from tests.ui.lobby.lobby_moves import company

PANEL = Key("setting", None, "rules")


@pytest.fixture
def office(home):
    return shutil.copytree(data_root() / "examples" / "office", home / "packs" / "office")


@pytest.mark.parametrize("kind", [Pad, Keyboard, Mouse])
def test_each_device_alone_chooses_rules_board_and_packs_which_are_remembered(driver, office, kind):
    for number in range(9):
        shutil.copy(office / "cards.toml", office.parent / f"z{number}.toml")
    (hand,) = company(driver, kind)
    built_in = RULE_SETS["grid"].packs[:1]
    moves.set_options(hand, rules="grid", board="moat_house", packs=["office", "z8.toml", *built_in])
    moves.start(hand)
    world = driver.scene.sitting.game.world
    assert (world.options.rules, world.options.players, world.box.plan.id) == ("grid", 2, "moat_house")
    assert {"office__printer", "z8__printer"} <= set(world.box.cards)
    assert moves.open_lobby(hand).line_up.options == replace(world.options, packs=driver.scene.line_up.packs)
    assert sorted(driver.scene.line_up.packs) == list(world.options.packs)


def test_what_does_not_apply_is_not_passed_on_and_comes_back(driver, office):
    (office / "cards.toml").unlink()
    (mouse,) = company(driver, Mouse)
    moves.set_options(mouse, rules="grid", board="moat_house")
    moves.set_options(mouse, rules="quest", mode="coop", one_exploration_a_turn=True, packs=["office"])
    quest = driver.scene.line_up.options
    moves.set_options(mouse, rules="classic", hidden_hands=True)
    moves.press(mouse, PANEL)
    moves.press(mouse, Key("pack", None, str(office)))
    assert driver.shows("office does not suit Classic. It is for Quest.")
    moves.press(mouse, Key("board", None, "crossroads"))
    assert driver.shows("Only Grid is played on a printed board.")
    moves.press(mouse, rules_menu.CLOSE)
    moves.start(mouse)
    played = driver.scene.sitting.game.options
    assert (played.mode, played.one_exploration_a_turn, played.board, played.packs) == ("versus", False, None, ())
    moves.open_lobby(mouse)
    moves.set_options(mouse, rules="quest")
    assert driver.scene.line_up.options == quest
    assert not driver.clipped


def test_too_many_or_too_few_heroes_is_said_plainly(driver):
    mouse, _pad = company(driver, Mouse, Pad)
    moves.set_options(mouse, rules="classic")
    assert driver.scene.line_up.options.players == 3
    moves.remove_bot(mouse)
    assert driver.shows("Classic is for 3 to 6 heroes. Add 1 more")
    for _ in range(3):
        moves.add_bot(mouse)
    moves.set_options(mouse, rules="grid")
    moves.press(mouse, START)
    assert driver.shows("Grid is for 2 to 4 heroes. Remove 1")
    assert driver.scene.gathering.countdown is None


def test_a_pack_that_breaks_after_it_was_chosen_says_why_and_is_left_out(driver, office):
    (pad,) = company(driver, Pad)
    moves.set_options(pad, packs=["office"])
    (office / "cards.toml").write_text((office / "cards.toml").read_text("utf-8").replace("level", "levell"), "utf-8")
    moves.press(pad, START)
    driver.frame()
    assert isinstance(driver.scene, LobbyScene)
    assert driver.shows("did you mean 'level'?")
    assert driver.shows("Cannot be used")
    pad.press("back")
    moves.start(pad)
    assert driver.scene.sitting.game.options.packs == ()


def test_the_panel_does_not_open_over_a_name_that_is_being_entered(driver):
    first, second = company(driver, Pad, Pad)
    moves.press(second, Key("name", moves.places_of(second)[0]))
    moves.press(first, PANEL)
    assert driver.scene.gathering.page is None
    assert moves.is_held_up_by_a_name(driver, moves.places_of(second)[0])
