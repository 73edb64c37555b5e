"""Film strips, for judging what moves: evenly spaced frames at the size of a television seen from a couch."""

from collections.abc import Callable, Iterator

import pygame
from msgspec.structs import replace

from game.rules.core import events as ev
from game.rules.quest import events as quest
from game.rules.quest.actions import CallBoss
from game.table.sitting import Sitting
from game.ui.app import App
from game.ui.paint.canvas import Canvas
from game.ui.paint.theme import CREAM, DEEP
from game.ui.play.scene import PlayScene
from game.ui.title import TitleScene
from tools.gallery import scenes
from tools.gallery.driving import CAST, play_out, sit_before
from tools.gallery.positions import Happening

Film = Callable[[App], Iterator[float]]
"""It plays something, and yields the seconds gone whenever the app shows a frame for the strip."""
_WIDTH, _COLUMNS, _LABEL = 480, 4, 26
_STEP = 1 / 30
_MOST_FRAMES = 24


def _following(app: App, happening: Happening, every: int) -> Iterator[float]:
    """Film what follows a decision, from the frame before it."""
    scene = sit_before(app, happening.before, pads=True)
    yield 0
    scene.sitting.act(happening.decision.seat, happening.decision.action)
    for frame, _beat in zip(range(1, every * _MOST_FRAMES), play_out(app, scene, _STEP), strict=False):
        if frame % every == 0:
            yield frame * _STEP


def walk(app: App) -> Iterator[float]:
    before, decision, events = next(
        move for move in scenes.moves(scenes.VERSUS) if sum(isinstance(it, ev.HeroMoved) for it in move[2]) > 2
    )
    return _following(app, Happening(before, decision, events[0]), 3)


def door(app: App) -> Iterator[float]:
    return _following(app, scenes.happening(scenes.COOP, quest.RoomLaid, scenes.is_grown), 4)


def roll(app: App) -> Iterator[float]:
    return _following(app, scenes.close_roll(scenes.VERSUS), 4)


def monsters_turn(app: App) -> Iterator[float]:
    return _following(app, scenes.happening(scenes.VERSUS, ev.MonsterMoved, scenes.is_grown), 4)


def last_stand(app: App) -> Iterator[float]:
    """Bots play it from the call, until the Boss or the party has had the last word."""
    before, call, _events = next(move for move in scenes.moves(scenes.COOP) if move[1].action == CallBoss())
    bots = tuple(replace(player, bot="normal") for player in CAST[: before.options.players])
    app.show(scene := PlayScene(app, Sitting(before.clone(), bots), TitleScene))
    app.draw()
    scene.sitting.act(call.seat, call.action)
    frame, ending = 0, False
    while app.scene is scene:
        beat = scene.director.playback.beat
        if ending > (ending := beat is not None and isinstance(beat.event, quest.LastStandEnded)):
            return
        if frame % 30 == 0:
            yield frame * _STEP
        app.advance(_STEP)
        frame += 1


FILMS: tuple[Film, ...] = (walk, door, roll, monsters_turn, last_stand)


def strip(app: App, film: Film) -> pygame.Surface:
    """A film's frames in rows, each over its time."""
    frames = [
        (seconds, pygame.transform.smoothscale_by(screen := app.draw().surface, _WIDTH / screen.width))
        for seconds in film(app)
    ]
    pitch = frames[0][1].height + _LABEL
    sheet = Canvas(pygame.Surface((_COLUMNS * _WIDTH, -(-len(frames) // _COLUMNS) * pitch)), 1)
    sheet.surface.fill(DEEP)
    small = sheet.zoomed(0.6)
    for index, (seconds, frame) in enumerate(frames):
        x, y = index % _COLUMNS * _WIDTH, index // _COLUMNS * pitch
        sheet.blit(frame, (x, y), "topleft")
        small.text(f"{seconds:.2f} s", ((x + 6) / small.scale, (y + pitch - _LABEL / 2) / small.scale), CREAM)
    return sheet.surface
