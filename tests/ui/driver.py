"""Runs the real app frame by frame, and works it through device events alone."""

from unittest.mock import patch

import pygame
from msgspec.structs import replace
from pygame import Vector2

from game.rules.core.options import Options
from game.table import start
from game.table.players import seat_players
from game.table.questions.answers import Confirm
from game.table.sitting import Sitting
from game.text.play.decisions import question_text
from game.text.teaching.advice import advice_text
from game.ui.app import App
from game.ui.input.intents import KEYBOARD, MOUSE, Intent, Verb
from game.ui.play.overlays.band.cursors import MORE_TILES, Nudge, Stop
from game.ui.play.overlays.dialogs.card_grid import MORE_CARDS
from game.ui.play.overlays.dialogs.confirmations import look_away
from game.ui.play.overlays.dialogs.seating import Unplugged
from game.ui.play.overlays.hud.buttons import MORE
from game.ui.play.overlays.tabletop import THE_BOARD
from game.ui.play.scene import PlayScene
from game.ui.play.world.quest.minimap import map_key
from game.ui.title import TitleScene
from game.ui.window import WindowSettings
from tests.ui.virtual_pad import VirtualPad

DIRECTIONS = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}
_SHARES = (0.5, 0.3, 0.7, 0.1, 0.9)
"""How far across and down a spot the mouse tries, when something covers its middle."""


class Driver:
    def __init__(self, size=(640, 360)):
        self.app = App(WindowSettings(size, mute=True))
        self.clipped = set()
        self.written = []
        self.paints = False
        """Most tests need the layout and the words, and not the pixels."""

    @property
    def scene(self):
        return self.app.scene

    @property
    def focus(self):
        dialogs = getattr(self.scene, "dialogs", None)
        return dialogs.top.focus if dialogs and dialogs.top else self.scene.focus

    @property
    def game(self):
        return self.scene.sitting.game

    def title(self):
        self.app.show(TitleScene(self.app))
        self.frame()

    def start(self, seed=1, humans=1, **options):
        self.sit(start.play(Options(**options), humans, seed))

    def sit(self, sitting, **how):
        self.app.show(PlayScene(self.app, sitting, TitleScene, **how))
        self.wait()

    def sit_at(self, scenario, **how):
        self.app.show(self.play_scene(scenario, **how))
        self.wait()

    def play_scene(self, scenario, people=(0,), table_settings=None, **how):
        bots = seat_players(len(scenario.heroes), humans=0)
        players = tuple(replace(bot, bot=None) if seat in people else bot for seat, bot in enumerate(bots))
        return PlayScene(self.app, Sitting(scenario.game, players, table_settings=table_settings), TitleScene, **how)

    def frame(self, seconds=0.0):
        self.app.advance(seconds)
        if not self.paints:
            self.app.window.canvas().surface.set_clip(0, 0, 0, 0)
        canvas = self.app.draw()
        self.clipped.update(canvas.clipped)
        self.written = canvas.written
        return canvas

    def wait(self):
        """Until a person is asked something, or the game is over."""
        for _ in range(20_000):
            self.app.advance(0.1 if self._asking() else 5)
            if self._asking() or not isinstance(self.scene, PlayScene):
                self.frame()
                return
        raise AssertionError("nobody was asked anything")

    def _asking(self):
        return isinstance(self.scene, PlayScene) and self.scene.asking

    def spot(self, key):
        return next((spot for spot in self.focus.spots if spot.key == key), None)

    def shows(self, words):
        assert words, "any screen shows that"
        return " ".join(words.split("\n")) in " ".join(self.written)

    @property
    def dialog(self):
        return self.scene.dialogs.top

    @property
    def band(self):
        """The band on the screen, if any."""
        return self.scene.table.shown_band

    def tile(self, seat, key):
        panel = self.band.panel(seat)
        return next((tile for tile in panel.tiles if tile.key == key), None) if panel else None

    def cursor(self, device):
        """Where a device's cursor is in the band."""
        return self.scene.table.band.cursors.of(self.scene.owners.seats(device))

    def answer(self, key):
        """What the question says of the button with this key."""
        return next(answer for answer in self.scene.prompt.question.answers if answer.key == key)

    def asks(self, step):
        """Whether the usual question of this kind of step is on the screen."""
        now = self.scene.now
        return isinstance(now.view.step, step) and self.shows(question_text(now.seat, now.names))

    def asks_first(self, key):
        """Whether the "are you sure?" of the button with this key is up."""
        deed = self.answer(key).does
        return isinstance(deed, Confirm) and self.spot("sure") and self.shows(deed.title) and self.shows(deed.words)

    @property
    def message(self):
        """The remark that is on the screen over the banner, if any."""
        words = self.scene.table.messages.words
        return words if words and self.shows(words) else ""

    def message_of(self, command, *args, **how):
        """The remark that this command would make."""
        with patch.object(self.scene.table.messages, "say") as say, patch.object(self.app.speaker, "play"):
            command(*args, **how)
        return say.call_args.args[0]

    def says_not_yours(self, seat, **how):
        expected = self.message_of(self.scene.commands.not_yours, seat, **how)
        return self.message == expected and self.scene.now.names.hero(seat) in expected

    def says_all_may_look(self):
        return self.message == self.message_of(self.scene.commands.all_may_look)

    @property
    def advice(self):
        """The words of the hint for the action that is advised."""
        now = self.scene.now
        return advice_text(now.seat, self.scene.answering.advised, now.names)

    def words_of(self, dialog):
        """What this dialog writes, apart from the screen behind it."""
        canvas, spots = self.app.window.canvas(), dialog.focus.spots
        dialog.focus.spots = []
        dialog.draw(canvas)
        dialog.focus.spots = spots
        return canvas.written

    def warns_to_look_away(self, seat):
        name = self.scene.now.names.hero(seat)
        title = self.words_of(look_away(name, "", None))[0]
        return self.spot("unveil") and name in title and title in self.written

    def waits_for_the_pad_of(self, seat):
        return (
            isinstance(self.dialog, Unplugged)
            and list(self.scene.owners.stranded) == [seat]
            and self.scene.now.names.hero(seat) in " ".join(self.words_of(self.dialog))
            and self.spot("wait")
        )


class Mouse:
    device = MOUSE

    def __init__(self, driver):
        self.driver = driver
        self._at = Vector2()

    def _post(self, kind, **how):
        position = tuple(self._at / self.driver.app.window.units_a_point)
        pygame.event.post(pygame.Event(kind, pos=position, **how))

    def _move(self, to):
        by, self._at = (Vector2(to) - self._at) / self.driver.app.window.units_a_point, Vector2(to)
        self._post(pygame.MOUSEMOTION, rel=tuple(by), buttons=(0, 0, 0))

    def point_at(self, at):
        self._move(at)
        self.driver.frame()

    def click_at(self, at, button=pygame.BUTTON_LEFT):
        self._move(at)
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            self._post(kind, button=button)
        self.driver.frame()

    def hold_at(self, at):
        self._move(at)
        self._post(pygame.MOUSEBUTTONDOWN, button=pygame.BUTTON_LEFT)
        self.driver.frame()

    def let_go(self):
        self._post(pygame.MOUSEBUTTONUP, button=pygame.BUTTON_LEFT)
        self.driver.frame()

    def drag(self, start, end):
        self.hold_at(start)
        self.point_at(end)
        self.let_go()

    def place_of(self, key):
        """Where a click would hit this spot, as near to its middle as can be, or None if it is out of sight."""
        focus, screen = self.driver.focus, self.driver.app.window.canvas().rect
        for part in filter(None, (spot.rect.clip(screen) for spot in focus.spots if spot.key == key)):
            points = (part.topleft + Vector2(x * part.width, y * part.height) for y in _SHARES for x in _SHARES)
            if (at := next((at for at in points if focus.under(at) and focus.under(at).key == key), None)) is not None:
                return at
        return None

    def reach(self, key):
        """Like a person, it unfolds, turns pages and looks around until the thing is in sight. Returns where."""
        driver = self.driver
        for _ in range(12):
            if (at := self.place_of(key)) is not None:
                return at
            if way := next(filter(self.place_of, self._revealers(key)), None):
                self.click_at(self.place_of(way))
            for _ in range(3):
                driver.frame(0.2)
        raise AssertionError(f"the mouse cannot reach {key}")

    def choose(self, key):
        self.click_at(self.reach(key))

    def _revealers(self, key):
        """What to click to bring a spot into sight. With none, it may only be on its way."""
        spot = self.driver.spot(key)
        if not isinstance(self.driver.scene, PlayScene) or self.driver.dialog:
            return [MORE_CARDS]
        match key:
            case Stop(seat, wanted):
                keys = [tile.key for tile in self.driver.band.panel(seat).tiles]
                later = any(self.driver.spot(Stop(seat, it)) for it in keys[: keys.index(wanted)])
                return [Nudge(seat, 1 if later else -1, 0)]
            case ("room", at):
                return [map_key(at)] if spot else [THE_BOARD]
        return [THE_BOARD] if spot is None else [MORE] * (spot.group == "buttons")

    def go_to(self, stop):
        self.point_at(self.reach(stop))

    def vary(self, stop, by=1):
        self.go_to(stop)
        self.choose(Nudge(stop.seat, 0, by))

    def show_more(self, seat):
        self.choose(Stop(seat, MORE_TILES) if self.driver.band.panel(seat) else ("seat", seat))

    def back(self):
        self.click_at((0, 0), pygame.BUTTON_RIGHT)


class Buttons:
    """What a keyboard and a pad have in common."""

    def go_to(self, stop):
        """Move along the band by the shorter way round."""
        driver = self.driver
        stops = driver.scene.table.band.cursors.stops(driver.scene.owners.seats(self.device))
        ahead = (stops.index(stop) - stops.index(driver.cursor(self.device))) % len(stops)
        for name in min(["right"] * ahead, ["left"] * (len(stops) - ahead), key=len):
            self.press(name)
        assert driver.cursor(self.device) == stop

    def vary(self, stop, by=1):
        self.go_to(stop)
        self.press("down" if by > 0 else "up")

    def show_more(self, seat):
        """A device that plays several heroes goes to that one's panel, or else opens the others' first."""
        for _ in self.driver.scene.owners.seats(self.device):
            if (band := self.driver.band) and band.has_more_for(seat):
                if panel := band.panel(seat):
                    self.go_to(Stop(seat, panel.start))
                self.press("actions")

    def choose(self, key):
        if isinstance(key, Stop):
            self.go_to(key)
            return self.press("confirm")
        if key == ("seat", self._sheet_at_hand()) and not isinstance(self.driver.focus.key, tuple):
            return self.press("sheet")
        for _ in range(6):  # A dialog's cards may run to several pages.
            if self.driver.spot(key) is None and self.driver.spot(MORE_CARDS):
                self.choose(MORE_CARDS)
        for _ in range(8):  # The camera and the buttons move with the focus, so the way may need planning again.
            if self.driver.focus.key == key:
                return self.press("confirm")
            for name in self._way_to(key):
                self.press(name, draw=False)
            self.driver.frame()
        raise AssertionError(f"the focus does not settle on {key}")

    def _sheet_at_hand(self):
        """The hero whose sheet one press opens. In a fight that press shows the sums."""
        scene = self.driver.scene
        return scene.now.seat if isinstance(scene, PlayScene) and scene.asking and not scene.now.view.battle else None

    def _starts_with_more(self, key):
        """Whether the way is to a button while the cursor rests on the board, from where no step leads to one."""
        spot = self.driver.spot(key)
        return self.driver.focus.is_lent and spot is not None and spot.in_column

    def _way_to(self, key):
        """The fewest presses, found by trying them on a copy of the screen's spots."""
        if self._starts_with_more(key):
            return ["actions"]
        trial, ways = type(self.driver.focus)(), {self.driver.focus.key: []}
        trial.spots, trial.entries = self.driver.focus.spots, self.driver.focus.entries
        queue, scene = list(ways), self.driver.scene
        folded = isinstance(scene, PlayScene) and self.driver.focus is scene.focus and not scene.table.buttons.opened
        watched = isinstance(scene, PlayScene) and scene.mode.presented and not scene.sitting.people
        for here in queue:
            on_a_plate = isinstance(here, tuple) and here[0] == "seat"
            arrows_step = watched and not (scene.dialogs.top or on_a_plate)  # They are the presenter's keys.
            for name in ("down", "actions") if arrows_step else (*DIRECTIONS, "actions", "next_card"):
                trial.key, trial.lent = here, None if ways[here] else self.driver.focus.lent
                if name in DIRECTIONS:
                    trial.handle(Intent(Verb.STEP, KEYBOARD, Vector2(DIRECTIONS[name])))
                elif name == "actions" and folded and name not in ways[here] and scene.asking:
                    trial.key = trial.entries["buttons"]
                else:
                    trial.cycle("buttons" if name == "actions" else "cards")
                if trial.key not in ways:
                    ways[trial.key] = [*ways[here], name]
                    queue.append(trial.key)
            if key in ways:
                break
        assert key in ways, f"no presses lead to {key}"
        return ways[key]

    def back(self):
        self.press("back")


class Keyboard(Buttons):
    device = KEYBOARD

    def __init__(self, driver):
        self.driver = driver

    def press(self, name, draw=True):
        names = {
            "confirm": "return",
            "back": "escape",
            "actions": "tab",
            "next_card": "e",
            "sheet": "h",
            "menu": "p",
            "zoom_out": "-",
        }
        pygame.event.post(pygame.Event(pygame.KEYDOWN, key=pygame.key.key_code(names.get(name, name)), mod=0))
        self.driver.frame() if draw else self.driver.app.advance(0)


class Pad(Buttons):
    presses = ()

    def __init__(self, driver):
        self.driver = driver
        self.pad = VirtualPad()
        driver.app.advance(0)

    @property
    def device(self):
        return next(it for it in self.driver.app.pads if it.pad == self.pad.instance_id)

    def press(self, name, draw=True):
        names = {
            "confirm": "A",
            "back": "B",
            "actions": "X",
            "sheet": "Y",
            "next_card": "RIGHTSHOULDER",
            "menu": "START",
            "hint": "BACK",
        }
        self.presses += (name,)
        self._hold(names.get(name, name), True)
        self.driver.app.advance(0)
        self._hold(names.get(name, name), False)
        self.driver.frame() if draw else self.driver.app.advance(0)

    def _hold(self, name, down):
        triggers = {"zoom_out": pygame.CONTROLLER_AXIS_TRIGGERLEFT, "zoom_in": pygame.CONTROLLER_AXIS_TRIGGERRIGHT}
        if name in triggers:
            self.pad.axis(triggers[name], 32767 if down else -32768)
        else:
            button = f"DPAD_{name.upper()}" if name in DIRECTIONS else name
            self.pad.button(getattr(pygame, f"CONTROLLER_BUTTON_{button}"), down)
