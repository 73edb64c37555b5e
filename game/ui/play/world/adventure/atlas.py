"""Pictures of an adventure's map and story as the game draws them, for its maker."""

from collections.abc import Iterator

from pygame import Surface, Vector2

from game.rules.core.options import Options
from game.rules.game import Game
from game.rules.quest.ruleset import Quest
from game.table.dealing import deal
from game.table.players import seat_players
from game.ui.input.focus import Focus
from game.ui.paint import pack_art
from game.ui.paint.canvas import LAYOUT, Canvas
from game.ui.play.playback.snapshot import Snapshot
from game.ui.play.world.adventure.outline import OutlineView
from game.ui.play.world.adventure.sights import sights
from game.ui.play.world.quest.camera import PITCH
from game.ui.widgets.story import StoryPage

_MARGIN, _LARGEST = 150, 4096


def pages(key: str) -> Iterator[tuple[str, Surface]]:
    """Each picture with a name for its file: the map for each party that has more of it, and then the story."""
    drawn = 0
    for heroes in Quest.players:
        game = deal(Options(adventure=key, mode="coop", players=heroes), 0)
        pack_art.use(game.options, saved=False)
        adventure = game.world.box.adventure
        assert adventure is not None
        if len(adventure.places) > drawn:
            drawn = len(adventure.places)
            yield f"{adventure.id}-map-for-{heroes}", _map(game)
    assert adventure is not None
    for name, tale in (("opening", adventure.opening), ("won", adventure.won), ("lost", adventure.lost)):
        canvas = Canvas(Surface(LAYOUT), 1)
        StoryPage(adventure, tale, timed=False).draw(canvas)
        yield f"{adventure.id}-{name}", canvas.surface


def _map(game: Game) -> Surface:
    now, view = Snapshot(game, seat_players(game.options.players, 0), 0, False, ()), OutlineView()
    rooms = Vector2([max(along) - min(along) + 1 for along in zip(*sights(now).places, strict=True)])
    canvas = Canvas(Surface([min(_LARGEST, round(it * PITCH) + 2 * _MARGIN) for it in rooms]), 1)
    view.update(0, now, None)
    view.camera.stage, view.camera.overview = canvas.rect, True
    view.camera.update(0, view.places(now), cut=True)
    view.draw(canvas, now, None, None, 0)
    view.draw_labels(canvas, Focus(), now, None)
    return canvas.surface
