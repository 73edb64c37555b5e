"""How an exhibit seats a table and works the app."""

import re
from collections.abc import Hashable, Iterator
from unittest.mock import patch

from game.rules.core.options import Options
from game.rules.game import Game
from game.table.players import PORTRAITS, Player, seat_players
from game.table.sitting import Sitting
from game.table.table_settings import TableSettings
from game.ui.app import App
from game.ui.input.intents import DIRECTIONS, MOUSE, Device, Kind, PadFamily, intent_for
from game.ui.play.playback.beats import Beat
from game.ui.play.playback.director import Director
from game.ui.play.presentation_mode import PresentationMode
from game.ui.play.scene import PlayScene
from game.ui.title import TitleScene

LONGEST_NAMES = ("Maximiliana", "Wolfgang Wm", "Bartoloměj W", "Moo-Moo Mae", "Guglielmo XIV", "Wilhelmina II")
CAST = tuple(
    Player(name, it.id, colour=5 - seat)
    for seat, (name, it) in enumerate(zip(LONGEST_NAMES, PORTRAITS[4:], strict=False))
)
PADS = [Device(Kind.PAD, 900 + seat, list(PadFamily)[seat % 3]) for seat in range(6)]
_PLAIN = PresentationMode()


def slug(name: str) -> str:
    return re.sub(r"(?<!^)(?=[A-Z])", "-", name).lower()


def sit(
    app: App,
    game: Game,
    table_settings: TableSettings | None = None,
    pads: bool = False,
    mode: PresentationMode = _PLAIN,
) -> PlayScene:
    count = game.options.players
    players = seat_players(count, humans=1) if game.options == Options() else CAST[:count]
    app.device = PADS[game.waiting[0]] if pads else MOUSE
    held = dict(enumerate(PADS[:count])) if pads else None
    scene = PlayScene(app, Sitting(game.clone(), players, table_settings=table_settings), TitleScene, mode, held)
    app.show(scene)
    settle(app)
    return scene


def sit_before(app: App, game: Game, pads: bool = False) -> PlayScene:
    """Seat a table whose next decision is left for the caller to take, even if it is a formality."""
    scene = sit(app, game, pads=pads)
    if scene.sitting.decisions:
        with patch.object(Director, "update"):
            scene = sit(app, game, pads=pads)
    scene.dialogs.close_all()
    return scene


def settle(app: App) -> None:
    """The camera learns the size of the stage by being drawn."""
    app.advance(0)
    app.draw()
    for _frame in range(3):
        app.advance(0.4)


def play_out(app: App, scene: PlayScene, step: float) -> Iterator[Beat]:
    """Advance until all that has happened has been shown, and yield the beat of each frame on the way."""
    playback = scene.director.playback
    while playback.busy:
        app.advance(step)
        if playback.beat:
            yield playback.beat


def press(app: App, *keys: Hashable) -> None:
    for key in keys:
        app.draw()
        dialogs = getattr(app.scene, "dialogs", None)
        focus = dialogs.top.focus if dialogs and dialogs.top else app.scene.focus
        press = next(spot.press for spot in focus.spots if spot.key == key and spot.press)
        press()
        app.advance(0)
    app.draw()


def work(app: App, scene: PlayScene, presses: dict[int, tuple[str, ...]]) -> None:
    """Press each seat's own pad."""
    for seat, jobs in presses.items():
        for job in jobs:
            app.device = PADS[seat]
            scene.handle(intent_for(job, PADS[seat], job * (job in DIRECTIONS)))
            app.advance(0)
    settle(app)
