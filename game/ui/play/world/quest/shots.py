"""Where the camera goes for each thing that happens."""

import math

from game.rules.core import events as ev
from game.rules.quest import events as quest
from game.ui.play.playback.beats import Beat
from game.ui.play.playback.snapshot import Snapshot
from game.ui.play.world.quest.camera import ACTION, CHOOSING, OPENING, ROAMING, Camera
from game.ui.play.world.quest.survey import survey

_FEW_ROOMS = 3
_WITH_ITS_PAWNS = 0.7
"""The share of a room that shows whoever stands in it."""


def choosing_zoom(now: Snapshot) -> float:
    """The zoom for picking a room. A young dungeon is seen from close by, so that it fills the screen."""
    rooms = len(survey(now).floor.tiles)
    if now.view.box.adventure or rooms > _FEW_ROOMS:
        return CHOOSING
    return OPENING if rooms == 1 else ACTION


def begin(camera: Camera, beat: Beat) -> None:
    now = beat.after
    close = max(ACTION, choosing_zoom(now))
    match beat.event:
        case ev.TurnBegan(seat):
            camera.direct(survey(now).position(seat), close if now.players[seat].bot else choosing_zoom(now))
        case ev.HeroMoved(end=at):
            camera.direct(at)
        case quest.RoomLaid(at=at):
            camera.direct(at, ACTION)
            if (door := now.view.heroes[now.view.active].at) and math.dist(door, at) == 1:
                camera.follow(door, _WITH_ITS_PAWNS)
        case ev.MonsterAppeared(at=at):
            camera.direct(at, ACTION)
        case ev.FightBegan(seat):
            camera.overview = False
            camera.direct(survey(now).position(seat), close)
        case quest.Searched(seat) | quest.Rested(seat) | quest.DealMade(seat) | ev.Respawned(seat):
            camera.direct(survey(now).position(seat), close)
        case quest.MonsterDieRolled() if beat.seconds:
            camera.direct(None, ROAMING)
            camera.hug(survey(now).floor.by_position)


def follow(camera: Camera, beat: Beat) -> None:
    """Keep a walking monster in view, and where it is going if there is room."""
    if isinstance(event := beat.event, ev.MonsterMoved | quest.MonsterLured):
        for at in (event.path[-1], event.path[round(beat.progress * (len(event.path) - 1))]):
            camera.follow(at)
