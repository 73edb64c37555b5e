"""The end of a six-hero Quest game, put on in the real scene with a person at the keyboard."""

from collections import deque
from collections.abc import Iterator
from itertools import count, islice
from random import Random
from typing import NamedTuple

import pygame
from msgspec.structs import replace

from game.bots import BOTS
from game.rules.core import events as ev
from game.rules.core.options import Options
from game.rules.game import Decision, Game
from game.table.dealing import deal
from game.table.players import seat_players
from game.table.sitting import Sitting
from game.ui.app import FRAME_RATE, App
from game.ui.lobby.scene import LobbyScene
from game.ui.play.scene import PlayScene
from game.ui.title import TitleScene

HEROES = 6
_BOSS_SHARE = 0.15
_LONGEST_GAME = 20_000
_LOOK_AROUND = ("e", "e", "return", "escape", "h", "escape", "-", "left", "up", "=", "p", "escape")
"""The keys that look at two cards, a card's menu, the hero sheet, the dungeon from afar, and the pause menu."""
_FRAMES_A_PRESS = FRAME_RATE // 2


class LateGame(NamedTuple):
    last_round: Game
    """The game one round before the Boss is first fought."""
    at_the_boss: Game
    challenge: Decision


def find() -> LateGame:
    """The late game of the first seed whose bots get as far as the Boss."""
    return next(filter(None, map(_play, count())))


def _play(seed: int) -> LateGame | None:
    game, rng, bots = deal(Options(players=HEROES), seed), Random(seed), [BOTS["normal"]() for _ in range(HEROES)]
    turns = deque([game.clone()], maxlen=HEROES + 1)
    for _ in range(_LONGEST_GAME):
        if not game.waiting:
            break
        seat, before = game.waiting[0], game.clone()
        action = bots[seat].choose(game.view(seat), game.legal(seat), rng)
        for event in game.apply(seat, action):
            if isinstance(event, ev.FightBegan) and event.boss:
                return LateGame(turns[0], before, Decision(seat, action))
            if isinstance(event, ev.TurnBegan):
                turns.append(game.clone())
    return None


def sit(app: App, game: Game) -> PlayScene:
    """Show a game in the play scene, with a person playing the hero whose turn it is."""
    bots = seat_players(HEROES, humans=0)
    players = tuple(replace(it, bot=None) if seat == game.world.state.active else it for seat, it in enumerate(bots))
    app.show(scene := PlayScene(app, Sitting(game.clone(), players), TitleScene))
    return scene


def perform(app: App, late: LateGame, frames: int) -> Iterator[None]:
    """Play the last round and then the fight with the Boss, yielding before each frame."""
    for_the_boss = round(frames * _BOSS_SHARE)
    yield from islice(_person(sit(app, late.last_round), _LOOK_AROUND), frames - for_the_boss)
    scene = sit(app, late.at_the_boss)
    scene.sitting.act(late.challenge.seat, late.challenge.action)
    yield from islice(_person(scene, ()), for_the_boss)


def waits(app: App, late: LateGame) -> Iterator[str]:
    """Shows each scene in which the game waits for a player, and yields its name."""
    scene = sit(app, late.last_round)
    while app.scene is scene and not scene.asking:
        app.advance(1)
    yield "play"
    app.show(TitleScene(app))
    yield "title"
    app.show(LobbyScene(app, lambda _sitting, _held: None, lambda: None))
    yield "lobby"


def _person(scene: PlayScene, keys: tuple[str, ...]) -> Iterator[None]:
    """Presses the keys when first asked, and then takes a bot's advice."""
    adviser, rng, presses = BOTS["normal"](), Random(0), deque(keys)
    while scene.app.scene is scene:
        yield from [None] * _FRAMES_A_PRESS
        if scene.asking and presses:
            key = pygame.key.key_code(presses.popleft())
            for kind in (pygame.KEYDOWN, pygame.KEYUP):
                pygame.event.post(pygame.Event(kind, key=key, mod=0))
        elif scene.asking:
            scene.dialogs.close_all()
            scene.commands.act(adviser.choose(scene.now.view, scene.now.legal, rng))
