"""With larger text every screen's words are enlarged, and all of them still fit."""

from random import Random
from unittest.mock import patch

import pytest

from game.bots import BOTS
from game.content import shipped
from game.rules.catalogue import RULE_SETS
from game.rules.core.options import Options
from game.table import start
from game.table.saves import save_list
from game.text.cards.faces import rules_text
from game.ui.input.intents import MOUSE
from game.ui.lobby.cursor import Key
from game.ui.lobby.settings import DUNGEON, RULES, shown
from game.ui.paint.canvas import Canvas
from game.ui.paint.theme import TEXT, text_zoom
from game.ui.play.end_screen.victory import SETTLED, VictoryScene
from game.ui.play.overlays.dialogs import card_tiles
from game.ui.widgets import dialog, hints
from game.ui.widgets.primer import Primer
from game.ui.widgets.reader import Manual
from tests.ui.driver import Mouse, Pad
from tests.ui.lobby import lobby_moves
from tests.ui.play.overlays import openings

ZOOM = text_zoom(larger_text=True)


@pytest.fixture(autouse=True)
def larger(driver):
    driver.app.change_settings(larger_text=True)


def check(driver):
    """Draws a frame, and holds what is on top to the promise: the dialog if there is one, or else the scene."""
    lines, panels, text, panel, draw = [], [], Canvas.text, Canvas.panel, dialog.Dialogs.draw

    def noted_text(canvas, words, at, colour="#FFFFFF", style=TEXT, *args, **named):
        cut, rect = len(canvas.clipped), text(canvas, words, at, colour, style, *args, **named)
        lines.append((words, style.size * canvas.scale, len(canvas.clipped) == cut and canvas.rect.contains(rect)))
        return rect

    def noted_panel(canvas, rect, *args, **named):
        panels.append(canvas.rect.inflate(1, 1).contains(rect))
        panel(canvas, rect, *args, **named)

    def from_the_dialog_on(dialogs, *args, **named):
        if dialogs.top:
            lines.clear()
            panels.clear()
        draw(dialogs, *args, **named)

    with (
        patch.object(Canvas, "text", noted_text),
        patch.object(Canvas, "panel", noted_panel),
        patch.object(dialog.Dialogs, "draw", from_the_dialog_on),
    ):
        screen = driver.frame()
    least = TEXT.size * ZOOM * screen.scale - 0.001
    assert lines and [words for words, size, fits in lines if size < least or not fits] == []
    assert all(panels)
    clear = screen.rect.move_to(height=screen.rect.height - hints.HEIGHT * ZOOM)
    assert [spot.key for spot in driver.focus.spots if not clear.contains(spot.rect)] == []


@pytest.mark.parametrize("opening", openings.ALL)
def test_the_dialogs_of_a_game(driver, opening):
    opening(driver)
    assert driver.dialog
    check(driver)


@pytest.mark.parametrize("keys", [(), ("load",), ("settings", "keys"), ("settings", "controller_buttons")])
def test_the_title_and_its_menus(driver, keys):
    for name in "abcdefg":
        save_list.save_as(start.play(Options(players=6), 1, 1), name, False)
    driver.title()
    for key in keys:
        Mouse(driver).choose(key)
    check(driver)


@pytest.mark.parametrize("rules", RULE_SETS)
def test_the_primer_and_the_manual_of_each_rule_set_with_all_its_packs(driver, rules):
    driver.title()
    dialogs = driver.scene.dialogs
    for page in (
        Primer(Options(rules=rules, packs=RULE_SETS[rules].packs)),
        Manual(dialogs, Options(rules=rules), ZOOM),
    ):
        dialogs.show(page)
        check(driver)


@pytest.mark.parametrize("count", range(2, 26, 3))
def test_a_menu_of_any_length(driver, count):
    options = [dialog.Option(n, str(n), print, tip="A line.\nAnd another.") for n in range(count)]
    driver.title()
    driver.scene.dialogs.show(dialog.Menu("Menu", lambda: options, "Some words."))
    check(driver)


def test_every_card_can_be_shown_whole_in_the_least_room_that_a_sheet_gives(driver):
    canvas = driver.app.window.canvas().zoomed(ZOOM)
    designs = shipped.box(mode="coop").cards | shipped.box().cards
    wordiest = sorted(designs.values(), key=lambda card: -len(rules_text(card)))[:12]
    assert max(card_tiles.height_of(canvas, card_tiles.face_within(canvas, it, 456)) for it in wordiest) <= 456


def test_the_lobby_with_each_setting_explained_a_name_being_typed_and_the_rules_open(driver):
    mouse, pad = lobby_moves.company(driver, Mouse, Pad)
    lobby_moves.set_options(mouse, mode="versus")
    for setting in (it for it in shown(driver.scene.line_up) if it not in (RULES, DUNGEON)):
        for _choice in setting.choices:
            lobby_moves.press(mouse, Key("setting", None, setting.name))
            check(driver)
    place = lobby_moves.places_of(pad)[0]
    lobby_moves.press(pad, Key("name", place))
    check(driver)
    lobby_moves.press(pad, Key("done", place))
    lobby_moves.rename(mouse, "Ada")
    assert driver.scene.line_up.name(driver.scene.line_up.places_of(MOUSE)[0]) == "Ada"
    lobby_moves.press(mouse, Key("setting", None, "rules"))
    check(driver)


def test_the_end_screen(driver):
    sitting, bot, rng = start.play(Options(players=6, length="sprint"), 1, 2), BOTS["normal"](), Random(0)
    while (game := sitting.game).waiting:
        seat = game.waiting[0]
        game.apply(seat, bot.choose(game.view(seat), game.legal(seat), rng))
    driver.sit(sitting)
    assert isinstance(driver.scene, VictoryScene)
    driver.frame(SETTLED)
    check(driver)
    Mouse(driver).choose("title_screen")
    assert not isinstance(driver.scene, VictoryScene)
