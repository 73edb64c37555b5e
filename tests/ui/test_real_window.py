"""The program as a player starts it, in a real X window, worked with real clicks."""

import os
import shutil
import subprocess
import sys
import time
from pathlib import Path

import pygame
import pytest
from pygame import FRect

import game
from game.rules.core.actions import Done, EndTurn, Fight, Go
from game.rules.quest.turn import Turn
from game.table.band.band import BUTTON
from game.table.band.dressing import Dressing
from game.table.players import seat_players
from game.table.sitting import Sitting
from game.ui.play.overlays.band import placing
from game.ui.play.overlays.hud.buttons import _ROUND
from game.ui.play.world.layout import Layout
from game.ui.play.world.quest.camera import OPENING, PITCH
from game.ui.widgets import BUTTON_PITCH

MAIN = Path(__file__).parents[2] / "main.py"
LAYOUT = Layout.of(FRect(0, 0, 1920, 1080), heroes=2)
PATIENCE = 90
PLAY, SURE = (960, 784), (960, 536)
"""The buttons of the opening screen, and of the question before a turn ends early."""


@pytest.fixture
def display():
    if not (shutil.which("Xvfb") and shutil.which("xdotool")):
        assert not os.environ.get("CI"), "Xvfb and xdotool must be installed in CI"
        pytest.skip("needs Xvfb and xdotool")
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1920x1080x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        yield ":" + server.stdout.readline().strip()
        server.terminate()


class Window:
    def __init__(self, display, save):
        self.env = {**os.environ, "DISPLAY": display, "SDL_VIDEODRIVER": "x11", "SDL_FRAMEBUFFER_ACCELERATION": "0"}
        self.save = save
        self.id = None
        self.scale = 960 / 1920

    def xdotool(self, *words):
        command = ["xdotool", *map(str, words)]
        return subprocess.run(
            command, env=self.env, check=True, capture_output=True, text=True, timeout=PATIENCE
        ).stdout

    def click(self, at):
        self.xdotool("mousemove", "--window", self.id, *(round(length * self.scale) for length in at), "click", 1)

    def game(self):
        return game.loads(self.save.read_bytes())

    def own_actions(self):
        return [it.action for it in self.game().record()[1] if it.seat == 0] if self.save.exists() else []

    def click_until(self, *places, done):
        """Clicks that come while the screen is still catching up only hurry it."""
        deadline = time.monotonic() + PATIENCE
        while not done():
            assert time.monotonic() < deadline, f"clicking at {places} led only to {self.own_actions()}"
            for at in places:
                self.click(at)
                time.sleep(0.5)


def button(from_bottom):
    return LAYOUT.side.centerx, LAYOUT.side.bottom - _ROUND - (from_bottom + 0.5) * BUTTON_PITCH


def ready(seed):
    """Where the opening's Ready lies, which depends on how many cards can be laid."""
    pygame.font.init()
    band = Dressing(Sitting(game.new_game(players=2, seed=seed), seat_players(2, humans=1)), [0])
    (panel,) = placing.places(LAYOUT.screen, band.panels, spread=True, named=True)
    return panel.right - 60, panel.y


def wins_the_first_fight(seed):
    """Whether Pip goes first, wins in the room to the west, and is asked nothing else on the way."""
    sitting = Sitting(game.new_game(players=2, seed=seed), seat_players(2, humans=1))
    for decision in Dressing(sitting, [0]).press(0, BUTTON, [0]).decisions:
        sitting.act(decision.seat, decision.action)
    for action in (Go((-1, 0)), Fight(), EndTurn()):
        while decision := sitting.unasked_decision():
            sitting.act(decision.seat, decision.action)
        if sitting.game.view(0).active != 0 or action not in sitting.game.legal(0):
            return False
        sitting.act(0, action)
    return sitting.game.view(0).heroes[0].level == 2


def seed_with_an_easy_first_fight():
    return next(filter(wins_the_first_fight, range(500)))


@pytest.mark.slow
def test_clicking_through_a_turn_and_a_fight(display, home):
    window = Window(display, home / "saves" / "autosave.json")
    seed = seed_with_an_easy_first_fight()
    flags = [
        "--players",
        "2",
        "--seed",
        str(seed),
        "--size",
        "960x540",
    ]
    with subprocess.Popen([sys.executable, MAIN, "play", *flags], env=window.env, stderr=subprocess.PIPE) as program:
        try:
            window.id = window.xdotool("search", "--sync", "--onlyvisible", "--pid", program.pid).split()[0]
            window.click_until(PLAY, ready(seed), done=lambda: Done() in window.own_actions())

            window.xdotool("windowsize", "--sync", window.id, 1280, 720)
            window.scale = 1280 / 1920
            west = LAYOUT.stage.centerx - PITCH * OPENING, LAYOUT.stage.centery  # In a fight, no button lies there.
            window.click_until(west, done=lambda: Go((-1, 0)) in window.own_actions())
            window.click_until(button(0), done=lambda: Fight() in window.own_actions())
            window.click_until(button(0), SURE, done=lambda: EndTurn() in window.own_actions())

            assert window.game().view(0).heroes[0].level == 2
            assert not isinstance(window.game().step, Turn) or window.game().view(0).active == 1
            assert program.poll() is None
        finally:
            program.terminate()
        assert b"Traceback" not in program.stderr.read()
