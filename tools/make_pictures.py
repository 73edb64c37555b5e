"""Takes the README's screenshots from a real game: `python tools/make_pictures.py`."""

import os
from collections.abc import Callable
from pathlib import Path
from random import Random

os.environ["SDL_VIDEODRIVER"] = "dummy"

import pygame

from game.bots import BOTS
from game.rules.actions import Fight
from game.rules.options import Options
from game.table.seats import seat_players
from game.table.setup import deal
from game.table.sitting import Sitting
from game.ui.app import App
from game.ui.play.dungeon import room_key
from game.ui.play.scene import PlayScene
from game.ui.play.situation import Situation
from game.ui.title import TitleScene
from game.ui.window import WindowSettings

FOLDER = Path(__file__).parent.parent / "docs" / "pictures"


def many_ways_to_go(now: Situation) -> bool:
    return len(now.destinations) > 5 and len(now.survey.floor.tiles) > 10 and len(now.view.monsters) > 2


def a_close_fight(now: Situation) -> bool:
    return Fight() in now.legal and 0.2 < now.view.tally().odds < 0.8 and len(now.view.tally().heroes.terms) > 3


def take(app: App, name: str, worth_it: Callable[[Situation], bool]) -> None:
    """A bot's choices stand in for the person's, until the screen shows what is wanted."""
    bot, rng = BOTS["normal"](), Random(0)
    for seed in range(100):
        scene = PlayScene(app, Sitting(deal(Options(), seed), seat_players(4, humans=1)), TitleScene)
        app.show(scene)
        while app.scene is scene:
            app.advance(1)
            if not (scene.director.caught_up and scene.now.deciding):
                continue
            if worth_it(scene.now):
                if scene.now.destinations:
                    scene.focus.key = room_key(
                        max(scene.now.destinations, key=lambda at: len(scene.now.view.monsters_at(at)))
                    )
                app.advance(5)
                pygame.image.save(app.draw().surface, FOLDER / f"{name}.png")
                return
            scene.act(bot.choose(scene.now.view, scene.now.legal, rng))
    raise SystemExit(f"no game had a moment for {name}")


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    app = App(WindowSettings((1600, 900), mute=True))
    take(app, "board", many_ways_to_go)
    take(app, "fight", a_close_fight)
    app.close()


if __name__ == "__main__":
    main()
