"""Works the lobby through device events alone. A `hand` is a `Mouse`, `Keyboard` or `Pad` of `driver.py`."""

from pathlib import Path

import pygame

from game.ui.app import Scene
from game.ui.input.intents import DIRECTIONS, KEYBOARD, MOUSE
from game.ui.lobby import rules_menu
from game.ui.lobby.cursor import START, Cursor, Key
from game.ui.lobby.gathering import COUNTDOWN
from game.ui.lobby.names import PAGES
from game.ui.lobby.scene import LobbyScene, SeatingScene
from game.ui.lobby.settings import SETTING_BY_NAME
from tests.ui.driver import Keyboard, Mouse


def device_of(hand):
    if isinstance(hand, Mouse | Keyboard):
        return MOUSE if isinstance(hand, Mouse) else KEYBOARD
    return next(pad for pad in hand.driver.app.pads if pad.pad == hand.pad.instance_id)


def places_of(hand):
    return hand.driver.scene.line_up.places_of(device_of(hand))


def go_to(hand, key):
    """Steps a pad's or the keyboard's cursor there by the shortest way."""
    cursor = hand.driver.scene.controls.cursor(device_of(hand))
    trial, ways = Cursor(), {cursor.key: []}
    trial.spots = cursor.spots
    queue = list(ways)
    for start in queue:
        for name, direction in DIRECTIONS.items():
            trial.key = start
            trial.step(pygame.Vector2(direction))
            if trial.key not in ways:
                ways[trial.key] = [*ways[start], name]
                queue.append(trial.key)
        if key in ways:
            break
    assert key in ways, f"no steps lead to {key}"
    for name in ways[key]:
        hand.press(name)
    assert cursor.key == key


def press(hand, key):
    if isinstance(hand, Mouse):
        spots = hand.driver.scene.controls.cursor(MOUSE).spots
        hand.click_at(next(spot for spot in spots if spot.key == key).rect.center)
    else:
        go_to(hand, key)
        hand.press("confirm")


def join(hand):
    """Returns the place taken."""
    if isinstance(hand, Mouse):
        line_up = hand.driver.scene.line_up
        empty = None in line_up.places
        press(hand, Key("join", line_up.places.index(None)) if empty else Key("take", line_up.places_of(None)[0]))
    else:
        hand.press("confirm")
    return places_of(hand)[0]


def add_hero(hand):
    place = hand.driver.scene.line_up.places.index(None)
    press(hand, Key("hero", place))
    return place


def add_bot(hand):
    place = hand.driver.scene.line_up.places.index(None)
    press(hand, Key("bot", place))
    return place


def remove_bot(hand):
    press(hand, Key("remove", hand.driver.scene.line_up.places_of(None)[-1]))


def set_options(hand, **values):
    """By the fields of `Options` and `Manners`, in order: give `rules` and `mode` before what depends on them."""
    line_up = hand.driver.scene.line_up
    for name, value in values.items():
        if name in ("rules", "board", "packs"):
            _set_in_the_panel(hand, name, value)
            continue
        if name == "adventure":
            press(hand, Key("setting", None, name))
            press(hand, Key("dungeon", None, value))
        for _ in SETTING_BY_NAME[name].choices:
            if line_up.value(name) != value:
                press(hand, Key("setting", None, name))
        assert line_up.value(name) == value, f"{name} cannot be set to {value!r}"


def _set_in_the_panel(hand, name, value):
    """`packs` are those to have on: built-in ones by name, and the user's by that of their folder."""
    scene = hand.driver.scene
    line_up = scene.line_up
    press(hand, Key("setting", None, "rules"))
    if name == "packs":
        for offer in line_up.offers:
            if (Path(offer.key).name in value) != (offer.key in line_up.packs):
                while scene.gathering.page != page_of(line_up, offer.key):
                    press(hand, rules_menu.MORE)
                press(hand, Key("pack", None, offer.key))
        assert {Path(key).name for key in line_up.packs} == set(value), f"the packs cannot be {value!r}"
    else:
        press(hand, Key(name, None, value))
        assert line_up.value(name) == value, f"{name} cannot be set to {value!r}"
    press(hand, rules_menu.CLOSE)


def type_text(driver, text):
    for letter in text:
        pygame.event.post(pygame.Event(pygame.TEXTINPUT, text=letter))
    driver.frame()


def spell(hand, name, place):
    """On the letter grid, which must be open."""
    entry = hand.driver.scene.gathering.entry_at(place)
    for letter in name:
        if letter == " ":
            press(hand, Key("space", place))
            continue
        if letter.lower() not in PAGES[entry.page]:
            press(hand, Key("page", place))
        if entry.cased(letter.lower()) != letter:
            press(hand, Key("shift", place))
        press(hand, Key("letter", place, PAGES[entry.page].index(letter.lower())))


def rename(hand, name, place=None):
    place = places_of(hand)[0] if place is None else place
    press(hand, Key("name", place))
    spell(hand, name, place)
    press(hand, Key("done", place))


def start(hand):
    """Sits out the countdown, if somebody is not ready."""
    driver = hand.driver
    press(hand, START)
    if isinstance(driver.scene, SeatingScene):
        driver.frame(COUNTDOWN)


class Elsewhere(Scene):
    """Stands in for the title, or with a sitting for the game."""

    def __init__(self, app, sitting=None, held=None):
        super().__init__(app)
        self.sitting, self.held = sitting, held

    def draw(self, canvas):
        pass


def open_lobby(hand):
    """With a press, as from the title, which makes it the device used last."""
    app = hand.driver.app
    if isinstance(hand, Mouse):
        hand.click_at((0, 0))
    else:
        hand.press("confirm")
    app.show(LobbyScene(app, lambda *game: app.show(Elsewhere(app, *game)), lambda: app.show(Elsewhere(app))))
    hand.driver.frame()
    return app.scene


def company(driver, *kinds):
    """Opens a lobby on its own, with one new hand of each kind seated."""
    driver.app.show(Elsewhere(driver.app))
    hands = [kind(driver) for kind in kinds]
    open_lobby(hands[0])
    for hand in hands[1:]:
        join(hand)
    return hands


def is_held_up_by_a_name(driver, place):
    gathering = driver.scene.gathering
    return (
        gathering.entry_at(place)
        and gathering.complaint == gathering.obstacle
        and driver.scene.line_up.name(place) in gathering.complaint
        and driver.shows(gathering.complaint)
    )


def names_at(driver):
    return [player.name for player in driver.scene.line_up.players if not player.bot]


def page_of(line_up, key):
    return [offer.key for offer in line_up.offers].index(key) // (rules_menu._COLUMNS * rules_menu._ROWS)
