"""The waiting players' corners, their pointers, the discard piles, and a card that is shown to the table."""

from collections.abc import Iterator

from pygame import Vector2

from game.rules.core.data import Seat
from game.rules.core.options import Options
from game.rules.core.state import Deck
from game.rules.game import Game
from game.table.corner.corner import OpenCorner
from game.table.corner.things import HELP, HERE
from game.table.dealing import deal
from game.table.table_settings import TableSettings
from game.ui.app import App
from game.ui.input.intents import MOUSE, Intent, Verb
from game.ui.play.overlays.corner.corners import CornerVisit
from game.ui.play.scene import PlayScene
from tools.gallery.driving import PADS, press, settle, sit
from tools.gallery.party import first_turn


def _press(app: App, seat: Seat, verb: Verb, way: tuple[int, int] | None = None) -> None:
    app.device = PADS[seat]
    app.scene.handle(Intent(verb, PADS[seat], Vector2(way) if way else None))
    app.advance(0)


def _open_all(app: App, scene: PlayScene) -> dict[Seat, OpenCorner]:
    for seat in scene.sitting.people:
        if seat != scene.now.seat:
            _press(app, seat, Verb.SHEET)
    return {seat: visit.corner for seat, visit in scene.table.corners.open.items()}


def corners(app: App) -> Iterator[str]:
    for players in (4, 6):
        game = first_turn(party=Options(players=players, mode="coop"))
        scene = sit(app, game, pads=True)
        yield f"corners-closed-{players}"
        opened = _open_all(app, scene)
        yield f"corners-open-{players}"
        for seat in opened:
            for _step in range(1 + seat):
                _press(app, seat, Verb.STEP, (-1, 0))
        yield f"corners-cards-{players}"
        for turn, (seat, corner) in enumerate(opened.items()):
            corner.put(HELP if turn % 2 else HERE)
            _press(app, seat, Verb.CONFIRM)
            _press(app, seat, Verb.STEP, ((1, 0), (0, -1), (-1, 0))[turn % 3])
            if turn:
                _press(app, seat, Verb.CONFIRM)
        yield f"corners-pointing-{players}"
    scene, seat = sit(app, game), (game.waiting[0] + 1) % game.options.players
    table = scene.table.corners
    table.open[seat] = CornerVisit(OpenCorner(table.things(seat), on_the_cards=True), MOUSE, scene.sitting.questions)
    yield "corners-mouse"
    scene = sit(app, first_turn(party=Options(players=3)), TableSettings(hidden_hands=True), pads=True)
    _open_all(app, scene)
    yield "corners-hidden-hands"


def shown_cards(app: App) -> Iterator[str]:
    for rules in ("quest", "classic"):
        world = first_turn().world if rules == "quest" else deal(Options(rules=rules), 0).world
        for name, deck in world.state.decks.items():
            if len(deck.pile) > 20:
                world.state.decks[name] = Deck(deck.pile[20:], (*deck.discards, *deck.pile[:20]))
        scene = sit(app, Game(world))
        scene.handle(Intent(Verb.MENU, MOUSE))
        press(app, "discards")
        yield f"discards-{rules}"
        press(app, ("pile", "treasure"))
        yield f"discards-{rules}-treasure"
    game = first_turn(party=Options(players=3))
    sit(app, game, TableSettings(hidden_hands=True), pads=True)
    press(app, "show_a_card", "unveil")
    yield "show-a-card-pick"
    press(app, game.world.heroes[game.waiting[0]].hand[0], "sure")
    settle(app)
    yield "show-a-card"
