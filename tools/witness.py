"""python -m tools.witness ARGUMENTS: the program as it is, but that it tells of each step before that can be saved.

A line is `sat N` as it sits down to a game of N actions, `took ACTION`, `ended ACTION` for a game's last, or
`campaign CAMPAIGN`. Enter is pressed all the time, which hurries a game and goes on from every other screen.
"""

import os
import sys
from itertools import count
from typing import Any
from unittest.mock import patch

import msgspec
import pygame

from game.cli import main as lootlings
from game.rules.core.actions import Action
from game.rules.core.events import Event
from game.rules.game import Decision, Game, Watcher
from game.table.campaign.parties import SavedParty
from game.table.campaign.progress import Campaign
from game.table.sitting import Sitting
from game.ui.app import App

_FRAMES_A_PRESS = 4
_sit, _apply, _change, _advance = Sitting.__init__, Game.apply, SavedParty.change, App.advance
_played: list[Game] = []
_frames = count(1)


def _tell(step: bytes, of: object) -> None:
    os.write(1, b"%s %s\n" % (step, msgspec.json.encode(of)))


def _sit_and_tell(self: Sitting, sat_at: Game, *args: Any, **named: Any) -> None:
    _played.append(sat_at)
    _tell(b"sat", len(sat_at.record()[1]))
    _sit(self, sat_at, *args, **named)


def _apply_and_tell(self: Game, seat: int, action: Action, watch: Watcher | None = None) -> list[Event]:
    events = _apply(self, seat, action, watch)
    if self in _played:
        _tell(b"took" if self.waiting else b"ended", Decision(seat, action))
    return events


def _tell_and_change(self: SavedParty, campaign: Campaign) -> None:
    _tell(b"campaign", campaign)
    _change(self, campaign)


def _press_and_advance(self: App, seconds: float) -> None:
    self.recover = None  # An error must end the run, and not wait on the screen for a player.
    if next(_frames) % _FRAMES_A_PRESS == 0:
        for kind in (pygame.KEYDOWN, pygame.KEYUP):
            pygame.event.post(pygame.Event(kind, key=pygame.K_RETURN, scancode=pygame.KSCAN_RETURN, mod=0))
    _advance(self, seconds)


if __name__ == "__main__":
    with (
        patch.object(Sitting, "__init__", _sit_and_tell),
        patch.object(Game, "apply", _apply_and_tell),
        patch.object(SavedParty, "change", _tell_and_change),
        patch.object(App, "advance", _press_and_advance),
    ):
        sys.exit(lootlings(sys.argv[1:]))
