"""Films and photographs the real game for the README: `make pictures`."""

import os
from pathlib import Path
from tempfile import TemporaryDirectory

os.environ["SDL_VIDEODRIVER"] = "dummy"

from collections.abc import Iterator

import pygame
from PIL import Image

from game.rules.core.actions import Go
from game.rules.core.data import Position
from game.rules.core.options import Options
from game.rules.game import Game
from game.table import start
from game.table.deciders import tour
from game.table.players import seat_players
from game.table.sitting import Sitting
from game.ui.app import App
from game.ui.play.presentation_mode import PresentationMode
from game.ui.play.scene import PlayScene
from game.ui.play.world.frame import room_key
from game.ui.title import TitleScene
from game.ui.window import WindowSettings
from tools.gallery import scenes
from tools.gallery.driving import settle
from tools.gallery.front import front_of_house

FOLDER = Path(__file__).parent.parent / "docs" / "pictures"
FILM_SIZE = (720, 405)
FRAMES_A_SECOND = 12


def film(app: App) -> None:
    """The tour's first turn and a little more, with no captions to wait for."""
    sitting = start.tour(guided=False, lines=[line._replace(chapters=()) for line in tour.LINES])
    app.show(scene := PlayScene(app, sitting, TitleScene, PresentationMode(attracting=True)))
    app.draw()
    frames = []
    while scene.director.turns_begun == 0:
        app.advance(1 / FRAMES_A_SECOND)
        small = pygame.transform.smoothscale(app.draw().surface, FILM_SIZE)
        frames.append(Image.frombytes("RGB", FILM_SIZE, pygame.image.tobytes(small, "RGB")))
    frames[0].save(
        FOLDER / "turn.webp",
        save_all=True,
        append_images=frames[1:],
        duration=1000 // FRAMES_A_SECOND,
        loop=0,
        quality=55,
    )


def _close_fight_beside(game: Game) -> Position | None:
    """The room to the left or right of the hero on turn, if its monster would give a close fight."""
    if not (scenes.is_choosing(game) and scenes.is_grown(game)):
        return None
    view = game.view(seat := game.waiting[0])
    x, y = view.heroes[seat].at or (0, 0)
    lairs = (at for at in ((x - 1, y), (x + 1, y)) if view.monsters_at(at) and Go(at) in game.legal(seat))
    return next((at for at in lairs if 0.3 < view.foresee(seat, at).sums.odds < 0.8), None)


def board(app: App) -> Iterator[str]:
    """A co-op turn, with the cursor on a monster that is worth a thought."""
    game = next(scenes.positions(Options(mode="coop"), _close_fight_beside))
    app.show(scene := PlayScene(app, Sitting(game, seat_players(4, humans=4)), TitleScene))
    settle(app)
    scene.focus.key = room_key(_close_fight_beside(game) or (0, 0))
    settle(app)
    yield "board"


STILLS = {"board": board, "lobby-full": front_of_house}


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    with TemporaryDirectory() as home:
        os.environ["LOOTLINGS_HOME"] = home
        app = App(WindowSettings((1600, 900), mute=True, language="en"))
        app.change_settings(tips=False)
        film(app)
        for wanted, exhibit in STILLS.items():
            next(name for name in exhibit(app) if name == wanted)
            pygame.image.save(app.draw().surface, FOLDER / f"{wanted}.png")
        app.close()


if __name__ == "__main__":
    main()
