"""Plays people's heroes by real presses: the normal bot's choices, by the ways that a practised player would take."""

from random import Random

import pygame
from pygame import Vector2

from game.bots import BOTS
from game.rules.cardplay.powers import Paying
from game.rules.core import actions as act
from game.table.band.band import BUTTON
from game.table.band.huddle import Huddle
from game.table.band.knack_picking import KnackPicking
from game.table.band.offerings import key_of
from game.table.band.rehearsal import PLANNED_STEPS
from game.table.questions.card_answers import spares_to_sell
from game.table.questions.equipping import BEST_GEAR, SURE_GAIN
from game.table.questions.for_an_ally import CHIP_IN, GOOD_TURN
from game.ui.input.intents import KEYBOARD, MOUSE, Intent, Verb
from game.ui.play.input import cursor
from game.ui.play.input.pointing import spots_for
from game.ui.play.overlays.band.cursors import Stop
from game.ui.play.overlays.dialogs.card_grid import SEE_THE_TABLE
from game.ui.play.overlays.offers.picker import SELL_SPARES
from game.ui.play.world.frame import focused_room
from tests.ui.driver import DIRECTIONS, Mouse, Pad
from tests.ui.performer import aim, fill_in

_CYCLES = {"actions": ("buttons", 1), "next_card": ("cards", 1), "LEFTSHOULDER": ("cards", -1)}
_MOST_SPOTS = 12


class CountedPad(Pad):
    """Tells of each press. It knows both shoulders, and that a first step is from the hero's own room."""

    def __init__(self, driver, pressed):
        super().__init__(driver)
        self._pressed = pressed

    def press(self, name, draw=True):
        super().press(name, draw=False)
        self._pressed(self)
        self.driver.frame()

    def _way_to(self, key):
        """The first press of the shortest way, since each press may move the camera or unfold buttons."""
        if self._starts_with_more(key):
            return ["actions"]
        focus, scene = self.driver.focus, self.driver.scene
        trial, ways = type(focus)(), {focus.key: None}
        trial.spots, trial.entries = focus.spots, focus.entries
        queue, along_the_column = list(ways), {key, focus.key} <= {it.key for it in focus.spots if it.in_column}
        for here in queue:
            for name in ("up", "down", "actions") if along_the_column else (*DIRECTIONS, *_CYCLES):
                trial.key = focus.cursor if here == focus.key and name in DIRECTIONS else here
                if name in DIRECTIONS:
                    trial.handle(Intent(Verb.STEP, KEYBOARD, Vector2(DIRECTIONS[name])))
                elif name == "actions" and not (self.driver.dialog or scene.table.buttons.opened or ways[here] == name):
                    trial.key = focus.entries.get("buttons")
                elif not self.driver.dialog:
                    trial.cycle(*_CYCLES[name])
                if trial.key not in ways:
                    ways[trial.key] = ways[here] or name
                    queue.append(trial.key)
        assert key in ways, f"no presses lead to {key}"
        return [ways[key]]

    def choose(self, key):
        scene, room = self.driver.scene, focused_room(self.driver.focus)
        if key == ("seat", self._sheet_at_hand()) and room in (None, scene.now.view.heroes[scene.now.seat].at):
            return self.press("sheet")
        for _ in range(24 * (not isinstance(key, Stop) and self.driver.spot(key) is not None)):
            if self.driver.focus.key == key:
                break
            self.press(*self._way_to(key))
        return super().choose(key)


class CountedMouse(Mouse):
    def __init__(self, driver, pressed):
        super().__init__(driver)
        self._pressed = pressed

    def click_at(self, at, button=pygame.BUTTON_LEFT):
        super().click_at(at, button)
        self._pressed(self)
        self.driver.frame()


def _does(answer, action):
    """Whether a short cut's button does this."""
    return answer.key in (GOOD_TURN, SURE_GAIN, CHIP_IN) and answer.does.action == action


class StandIn:
    def __init__(self, driver, hands, seed):
        """`hands` has the device of each person's seat."""
        self._driver, self._hands, self._rng = driver, hands, Random(seed)
        self.purpose = ""
        """What the presses that are being made are for."""

    def answer(self):
        """Answer the question on the screen."""
        driver, band = self._driver, self._driver.band
        if band is None:
            now = driver.scene.now
            return self._take(self._hands[now.seat], self._choice(driver.game, now.seat))
        self.purpose = type(band).__name__
        if isinstance(band, KnackPicking):
            while driver.band is band:
                seat = band.awaited[0]
                free = [tile.key for tile in band.panel(seat).tiles if not tile.refused]
                self._hands[seat].choose(Stop(seat, self._rng.choice(free)))
        for seat, action in self._plan() if isinstance(band, Huddle) else ():
            self._put_forward(seat, action)
        return self._agree(band)

    def _choice(self, game, seat):
        return BOTS["normal"]().choose(game.view(seat), game.legal(seat), self._rng)

    def _take(self, hand, action):
        driver, scene = self._driver, self._driver.scene
        before, self.purpose = scene.sitting.decisions, type(action).__name__
        if action in scene.now.dressing[0] and driver.spot(BEST_GEAR):
            self.purpose = "Equip"
            return hand.choose(BEST_GEAR)
        if isinstance(action, act.Pick) and action.card in spares_to_sell(scene.now) and driver.spot(SELL_SPARES):
            return hand.choose(SELL_SPARES)
        if key := next((it.key for it in scene.prompt.question.answers if _does(it, action)), None):
            while driver.dialog:  # A hero sheet may have been left open.
                hand.back()
            hand.choose(key)
            return hand.choose("sure") if driver.dialog else None
        if (
            action == act.EndTurn() != driver.focus.key
            and not driver.dialog
            and cursor.back_ends_turn(scene.now, driver.focus, hand.device)
        ):
            hand.back()
        for _ in range(_MOST_SPOTS):
            if scene.sitting.decisions > before:
                return None
            key = next(filter(driver.spot, ["sure", *spots_for(scene.now, driver.dialog, action)]), None)
            if key is None:
                assert driver.dialog, f"nothing on the screen leads to {action}"
                hand.choose(SEE_THE_TABLE) if driver.spot(SEE_THE_TABLE) else hand.back()
            for step in fill_in(driver, action) if key == "send" else [key] * (key is not None):
                hand.choose(step)
        raise AssertionError(f"{action} was not taken")

    def _plan(self):
        """What bots in the people's seats would put into the fight, up to the next throw of a die."""
        game, planned = self._driver.game.clone(), []
        luck = game.world.state.luck
        while isinstance(game.step, (*PLANNED_STEPS, Paying)) and game.world.state.luck == luck:
            seat = game.waiting[0]
            game.apply(seat, action := self._choice(game, seat))
            if seat in self._hands and isinstance(action, act.Join | act.Play | act.Invoke):
                planned.append((seat, action))
        return planned

    def _put_forward(self, seat, action):
        driver, hand, stop = self._driver, self._hands[seat], Stop(seat, key_of(action))
        if driver.tile(*stop) is None:
            hand.show_more(seat)
        tile = driver.tile(*stop)
        again = isinstance(action, act.Invoke)
        if tile is None or tile.refused or (tile.chosen and not again):
            return
        aimed_well = isinstance(getattr(action, "target", None), act.OnDie)  # A tile begins on the best die.
        if aimed_well or (tile.targets and action.target not in tile.targets) or aim(driver, hand, stop, action):
            hand.choose(stop)

    def _agree(self, band):
        """Those who are waited for say that they are ready, and whoever leads sets it off."""
        driver = self._driver
        while driver.band is band and band.awaited and not driver.scene.director.thinker:
            seat = band.awaited[0]
            hand = self._hands[seat]
            own = [it for it in band.panels if self._hands.get(it.seat) is hand and it.button]
            stop = Stop(next((it.seat for it in own if it.button.leads), seat), BUTTON)
            if hand.device == MOUSE or driver.cursor(hand.device) == stop:
                hand.choose(stop)
            elif band.panel(stop.seat).button.leads:
                hand.press("zoom_in")
            else:
                hand.back()
