"""Seeded random input of every kind. For a long run: python -m tests.ui.monkey INPUTS [SEED]"""

import os
import sys
from collections import Counter
from random import Random
from tempfile import TemporaryDirectory
from unittest.mock import patch

import pygame
from msgspec.structs import replace

from game.table import dealing, start
from game.table.players import seat_players
from game.table.table_settings import TableSettings
from game.ui.campaign.journey import Journey
from game.ui.input.intents import KEYBOARD, MOUSE
from game.ui.lobby.scene import SeatingScene
from game.ui.play.end_screen.victory import VictoryScene
from game.ui.play.overlays.band.cursors import Nudge, Stop
from game.ui.play.scene import PlayScene
from game.ui.play.world.frame import room_key
from game.ui.title import TitleScene
from game.ui.widgets.story import StoryPage
from tests.ui.driver import Driver, Mouse
from tests.ui.virtual_pad import VirtualPad
from tools.gallery.campaigns import party_after
from tools.gallery.positions import TABLES

KEYS = ("up", "down", "left", "right", "return", "return", "return", "escape", "tab", "q", "e", "h", "/", "=", "-", "x")
BUTTONS = (
    "A",
    "A",
    "A",
    "B",
    "X",
    "Y",
    "LEFTSHOULDER",
    "RIGHTSHOULDER",
    "BACK",
    "DPAD_UP",
    "DPAD_DOWN",
    "DPAD_LEFT",
    "DPAD_RIGHT",
)
SIZES = ((640, 360), (640, 480), (860, 360), (700, 394))
SIDE_SHOWS = (
    "HeroSheet",
    "Reader",
    "Manual",
    "Points",
    "Primer",
    "_SettingsMenu",
    "Remapping",
    "PlaceSheet",
    "RecordBookView",
)
"""It would spend most of its time in these."""
STALLED_AFTER = 2000
"""Inputs with no decision and no change of scene."""


class Monkey:
    def __init__(self, driver, seed):
        self.driver, self.rng, self.pads = driver, Random(seed), []
        self.seen = Counter()
        self._inputs = {
            self.answer: 45,
            self.key: 20,
            self.button: 20,
            self.click_on_something: 20,
            self.click_anywhere: 5,
            self.stick: 3,
            self.drag_or_scroll: 3,
            self.carry_a_card: 4,
            self.type: 1,
            self.menu: 0.5,
            self.plug: 0.5,
            self.resize: 0.2,
            self.lose_focus: 0.5,
        }

    def run(self, inputs, in_a_campaign=False):
        driver, app, rng = self.driver, self.driver.app, self.rng
        driver.title()
        progress, since = None, 0
        with (
            patch.object(dealing, "fresh_seed", lambda: rng.randrange(10**6)),
            patch.object(app.window, "set_fullscreen"),
        ):
            if not in_a_campaign and rng.random() < 0.7:  # Few monkeys would find their way to these in the lobby.
                table = rng.choice(list(TABLES.values()))
                table_settings = TableSettings(hidden_hands=rng.random() < 0.4)
                players = seat_players(table.players, rng.choice((1, 1, 2, table.players)))
                driver.sit(start.from_lobby(replace(table, length="sprint"), players, table_settings))
            elif in_a_campaign or rng.random() < 0.6:
                self.join_a_campaign()
            for count in range(inputs):
                if self._screen() in SIDE_SHOWS and rng.random() < 0.3:
                    self.everyone_backs_out()
                else:
                    rng.choices(list(self._inputs), self._inputs.values())[0]()
                driver.frame(rng.choice((0, 0.02, 0.1, 0.5, 3)))
                if not app.running:
                    app.running = True
                    driver.title()
                self._check_for_a_way_on()
                mark = app.scene, getattr(getattr(app.scene, "sitting", None), "decisions", 0)
                self.seen["decisions"] += mark != progress
                progress, since = mark, since if mark == progress else count
                assert count - since < STALLED_AFTER, f"stalled in {self._screen()} at input {count}"
                self.seen[self._screen()] += 1

    def join_a_campaign(self):
        """Few monkeys would win an adventure."""
        results = [self.rng.random() < 0.7 for _ in range(self.rng.randrange(5))]
        party = party_after(self.rng.randint(2, 6), *results, choosing=results[-1:] == [True] and len(results) < 4)
        Journey(self.driver.app, party, TitleScene).go_on()
        self.driver.frame()

    def _screen(self):
        app = self.driver.app
        dialogs = getattr(app.scene, "dialogs", None)
        return type(app.overlay or (dialogs and dialogs.top) or app.scene).__name__

    def _check_for_a_way_on(self):
        driver, scene = self.driver, self.driver.scene
        if driver.app.overlay or isinstance(scene, SeatingScene | VictoryScene):
            return  # These are left by a press anywhere, by Back, or by themselves.
        dialog = scene.dialogs.top
        if isinstance(dialog, StoryPage):
            return  # Any press turns it.
        if dialog or not isinstance(scene, PlayScene):
            assert any(spot.press and spot.group for spot in driver.focus.spots), (
                f"nothing to press in {self._screen()}"
            )
        elif band := driver.band:
            cursors = [driver.cursor(device) for device in (MOUSE, KEYBOARD, *driver.app.pads)]
            assert any(it and driver.spot(it) for it in cursors), f"no cursor in the band of {scene.now.view.step}"
            assert band.awaited or scene.director.thinker, "the band waits for nobody"
        elif scene.asking:
            ways = [spot for spot in driver.focus.spots if spot.press and spot.group in ("buttons", "rooms", "cards")]
            assert ways, f"no answer to {scene.now.view.step}"
            devices = (MOUSE, KEYBOARD, *driver.app.pads)
            assert any(scene.now.seat in scene.owners.seats(device) for device in devices), "nobody can answer"

    def key(self):
        self._press(self.rng.choice(KEYS))

    def answer(self):
        """Confirm, on the device whose decision it is, and mostly on something that moves the game on."""
        scene = self.driver.scene
        if not (isinstance(scene, PlayScene) and scene.asking and scene.prompt.question):
            return self._press("return")
        holder = scene.owners.held.get(self.rng.choice(scene.prompt.question.awaited), KEYBOARD)
        places = set(map(room_key, scene.now.destinations))
        actions = [
            it.key for it in self.driver.focus.spots if it.press and (it.key in scene.now.legal or it.key in places)
        ]
        self.driver.focus.key = self.rng.choice([*actions, self.driver.focus.key])
        if self.driver.band and (stops := scene.table.band.cursors.stops(own := scene.owners.seats(holder))):
            scene.table.band.cursors.put(own, self.rng.choice([*stops, stops[-1], stops[-1]]))
        pad = next((pad for pad in self.pads if pad.instance_id == holder.pad), None)
        if pad is None:
            return self._press("return")
        self.driver.app.advance(0.4)
        return self._tap(pad, "A")

    def _tap(self, pad, name):
        for down in (True, False):
            pad.button(getattr(pygame, f"CONTROLLER_BUTTON_{name}"), down)
            self.driver.app.advance(0)  # With no frame between, as when two presses come at once.

    def everyone_backs_out(self):
        self._press("backspace")
        for pad in self.pads:
            self._tap(pad, "B")

    def menu(self):
        self._press("p")

    def _press(self, name):
        for kind in (pygame.KEYDOWN, pygame.KEYUP):
            pygame.event.post(pygame.Event(kind, key=pygame.key.key_code(name), mod=0))

    def type(self):
        pygame.event.post(pygame.Event(pygame.TEXTINPUT, text=self.rng.choice("aWř ñ{%\u202e\U0001f600")))

    def button(self):
        if self.pads:
            self._tap(self.rng.choice(self.pads), "START" if self.rng.random() < 0.01 else self.rng.choice(BUTTONS))
        else:
            self.plug()

    def stick(self):
        if self.pads:
            pad, axis = self.rng.choice(self.pads), self.rng.randrange(4)
            for tilt in (self.rng.randint(-32768, 32767), 0):
                pad.axis(axis, tilt)
                self.driver.app.advance(0.05)

    def plug(self):
        if len(self.pads) > self.rng.randrange(5):
            self.pads.pop(self.rng.randrange(len(self.pads))).unplug()
        else:
            self.pads.append(VirtualPad())

    def click_on_something(self):
        """Leaving a game is made rare, so that games get somewhere."""
        spots = getattr(self.driver.app.overlay, "focus", self.driver.focus).spots
        spots = [spot for spot in spots if spot.press or isinstance(spot.key, Stop | Nudge)]
        weights = [
            0.03 if spot.key in ("title_screen", "quit", "menu") else 4 if spot.group == "buttons" else 1
            for spot in spots
        ]
        if spots:
            Mouse(self.driver).click_at(self.rng.choices(spots, weights)[0].rect.center)

    def click_anywhere(self):
        Mouse(self.driver).click_at(
            (self.rng.uniform(-50, 2000), self.rng.uniform(-50, 1200)), self.rng.choice((1, 2, 3))
        )

    def drag_or_scroll(self):
        rng = self.rng
        if rng.random() < 0.5:
            notch = rng.choice((-1, 1, 0.3))
            pygame.event.post(pygame.Event(pygame.MOUSEWHEEL, x=0, y=int(notch), precise_x=0, precise_y=notch))
            return
        start, by = (rng.randrange(640), rng.randrange(360)), (rng.randint(-300, 300), rng.randint(-300, 300))
        end = start[0] + by[0], start[1] + by[1]
        pygame.event.post(pygame.Event(pygame.MOUSEBUTTONDOWN, pos=start, button=1))
        pygame.event.post(pygame.Event(pygame.MOUSEMOTION, pos=end, rel=by, buttons=(1, 0, 0)))
        pygame.event.post(pygame.Event(pygame.MOUSEBUTTONUP, pos=end, button=1))

    def carry_a_card(self):
        """Drag or click a card, and mostly put it on a target. Now and then it is left in the air."""
        driver, rng, mouse = self.driver, self.rng, Mouse(self.driver)
        if not (cards := [spot for spot in driver.focus.spots if spot.group == "cards" or isinstance(spot.key, Stop)]):
            return
        at, dragging = rng.choice(cards).rect.center, rng.random() < 0.6
        mouse.hold_at(at) if dragging else mouse.click_at(at)
        mouse.point_at((rng.uniform(0, 1920), rng.uniform(0, 1080)))
        if rng.random() < 0.8 and (spots := driver.focus.spots):
            aims = driver.scene.table.carried.spots if isinstance(driver.scene, PlayScene) else ()
            mouse.point_at(at := rng.choice([it for it in spots if it.key in aims] or spots).rect.center)
            mouse.let_go() if dragging else mouse.click_at(at)

    def resize(self):
        self.driver.app.window.resize(self.rng.choice(SIZES))

    def lose_focus(self):
        for kind in (pygame.WINDOWFOCUSLOST, pygame.WINDOWFOCUSGAINED):
            pygame.event.post(pygame.Event(kind))


def main(inputs, seed=0, a_run=2500):
    """In runs with fresh settings, since a monkey that remaps the buttons soon gets nowhere."""
    os.environ["SDL_VIDEODRIVER"], seen = "dummy", Counter()
    for run in range(seed, seed + -(-inputs // a_run)):
        with TemporaryDirectory(ignore_cleanup_errors=True) as os.environ["LOOTLINGS_HOME"]:  # A save may be in flight.
            monkey = Monkey(Driver(), run)
            print(f"seed {run}", flush=True)
            monkey.run(a_run)
            monkey.driver.app.close()
            seen += monkey.seen
    print(dict(seen.most_common()))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
