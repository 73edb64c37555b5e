"""Bots' levels, and what bots say."""

from collections.abc import Iterator

from msgspec.structs import replace

from game.bots import LEVELS
from game.rules.core.options import Options
from game.rules.game import Decision, Game
from game.rules.quest.turn import Turn
from game.table.dealing import deal
from game.table.sitting import Sitting
from game.ui.app import App
from game.ui.input.intents import KEYBOARD, MOUSE
from game.ui.lobby.cursor import Key
from game.ui.lobby.scene import LobbyScene
from game.ui.play.scene import PlayScene
from game.ui.title import TitleScene
from tools.gallery.driving import CAST, press, settle, slug
from tools.gallery.positions import finds


def bots(app: App) -> Iterator[str]:
    app.device = KEYBOARD
    app.show(lobby := LobbyScene(app, lambda *game: None, lambda: None))
    for place in range(1, 6):
        lobby.line_up.add_bot(place)
        lobby.line_up.levels[place] = LEVELS[place % 3]
    lobby.gathering.cursors[KEYBOARD].key = Key("level", 2)
    settle(app)
    yield "bots-lobby"
    game = finds("versus").prompts[Turn].clone()
    seat = (game.waiting[0] - 1) % 6
    game.world.heroes[seat].crossed_by = tuple((game.waiting[0] + after) % 6 for after in range(4))
    for name, keys in {
        "sheet": (("seat", seat),),
        "players": ("menu", "players"),
        "levels": ("menu", "players", "bot_levels"),
    }.items():
        _sit_with_bots(app, game, person=game.waiting[0])
        settle(app)
        press(app, *keys)
        yield f"bots-{name}"
    for table in ("versus", "coop", "classic", "grid"):
        for name, (before, decision, event) in sorted(finds(table).happenings.items()):
            if name in ("HelpAsked", "HelpJoined", "HelpRefused", "BribeOffered", "TradeProposed", "Crossed"):
                scene = _sit_with_bots(app, before, person=(decision.seat + 1) % before.options.players)
                if _until_a_bot_speaks(app, scene, decision):
                    yield f"bots-say-{table}-{slug(type(event).__name__)}"
    scene = _sit_with_bots(app, deal(Options(players=2), seed=1), person=None)
    if _until_a_bot_speaks(app, scene, None):
        yield "bots-say-two-heroes"


def _sit_with_bots(app: App, game: Game, person: int | None) -> PlayScene:
    cast = enumerate(CAST[: game.options.players])
    players = tuple(replace(it, bot=None if seat == person else LEVELS[seat % 3]) for seat, it in cast)
    app.device = MOUSE
    app.show(scene := PlayScene(app, Sitting(game.clone(), players), TitleScene))
    app.draw()
    return scene


def _until_a_bot_speaks(app: App, scene: PlayScene, first: Decision | None) -> bool:
    """False if the game ends or waits for a person before that."""
    if first:
        scene.sitting.act(first.seat, first.action)
    while app.scene is scene:
        app.advance(0.1)
        if (bubble := scene.table.bubbles.shown) and bubble.age > 0.4:
            return True
        if scene.asking and not bubble:
            break
    return False
