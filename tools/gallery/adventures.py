"""Each adventure's story and map, and its props in every state and event."""

from collections.abc import Callable, Iterator

from msgspec.structs import replace

from game.content import limits
from game.content.adventures.library import shipped_maps
from game.rules.core.actions import EndTurn
from game.rules.core.events import Event, FightBegan
from game.rules.core.options import Options
from game.rules.game import Decision, Game
from game.rules.quest.adventure import events as ev
from game.rules.quest.adventure.actions import HandOn, PayShrine, TakeLoad
from game.rules.quest.adventure.survey import AdventureSurvey
from game.rules.quest.dungeon.board import dungeon
from game.rules.quest.events import CrownBroken
from game.table.dealing import deal
from game.table.sitting import Sitting
from game.text.language import _
from game.ui.app import App
from game.ui.play.end_screen.victory import SETTLED, VictoryScene
from game.ui.play.overlays.sheets.boss_sheet import BossSheet
from game.ui.play.presentation_mode import PresentationMode
from game.ui.play.world.frame import room_key
from game.ui.widgets import Option
from game.ui.widgets.primer import Primer
from game.ui.widgets.story import StoryPage
from tools.gallery import scenes
from tools.gallery.driving import CAST, play_out, press, settle, sit, sit_before
from tools.gallery.party import first_turn
from tools.gallery.positions import Happening

HAPPENINGS: dict[str, dict[type[Event], tuple[float, ...]]] = {
    "pest_control": {CrownBroken: (0.15, 0.45, 0.9)},
    "two_keys": {ev.LeverHeld: (0.9,), ev.LeverReleased: (0.4,), ev.GateOpened: (0.6,), ev.ObjectiveMet: (0.6,)},
    "removal_day": {ev.LoadTaken: (0.6,), ev.LoadHandedOn: (0.4,), ev.LoadDropped: (0.9,), ev.LoadDelivered: (0.4,)},
    "the_intern": {ev.LoadTaken: (0.5,), ev.LoadCarried: (0.5,), ev.CaptiveCaught: (0.6,)},
    "rising_damp": {
        ev.GuardWoke: (0.9,),
        ev.ObjectiveMet: (0.6,),
        ev.WaterRose: (0.55,),
        ev.HeroSoaked: (0.4,),
        ev.ObjectiveFailed: (0.6,),
    },
    "rent_day": {ev.ShrinePaid: (0.3,), ev.FoeDismissed: (0.6,)},
}
"""The adventure in which each event is shown, and how far through it."""
_LEVERS = (ev.LeverHeld, ev.LeverReleased)


def party(name: str, players: int = 4) -> Options:
    return Options(mode="coop", adventure=name, players=players)


def happening(name: str, kind: type[Event]) -> Happening:
    """The first event of a kind that is seen on the board: a lever may also be reached or left in a fight."""
    if kind is ev.ObjectiveFailed:
        return _too_late(name)
    return next(
        Happening(game.clone(), decision, event)
        for game, decision, events in scenes.moves(party(name))
        for event in events
        if isinstance(event, kind) and (kind not in _LEVERS or _is_peaceful(game, events))
    )


def _too_late(name: str) -> Happening:
    """Doom is at its first marked step before anything has been done, which sound play seldom allows."""
    game = first_turn(0, party(name))
    dungeon(game.world).doom = AdventureSurvey(game.view(0)).doom_marks()[0].doom
    world, seat = game.world, game.waiting[0]
    for hero in world.heroes:
        world.state.face_up, hero.hand = world.state.face_up + hero.hand, ()
    events = game.clone().apply(seat, EndTurn())
    return Happening(game, Decision(seat, EndTurn()), next(it for it in events if isinstance(it, ev.ObjectiveFailed)))


def _is_peaceful(game: Game, events: tuple[Event, ...]) -> bool:
    return scenes.is_choosing(game) and not any(isinstance(it, FightBegan) for it in events)


def offering(name: str, kind: type) -> Game:
    def offers(game: Game) -> bool:
        return any(isinstance(it, kind) for it in game.legal(game.waiting[0]))

    return next(scenes.positions(party(name), offers))


def _stories(app: App) -> Iterator[str]:
    for name in shipped_maps():
        scene = sit(app, deal(party(name), 0), pads=True)
        yield f"{name}-opening"
        adventure = scene.now.view.box.adventure
        assert adventure is not None
        for ending, tale in (("won", adventure.won), ("lost", adventure.lost)):
            scene.dialogs.show(StoryPage(adventure, tale, timed=False, party=CAST[3:5]))
            yield f"{name}-{ending}"
    assert adventure is not None
    words = "Wm, " * (limits.TALE_LENGTH // 4)
    long = replace(adventure, title=words[: limits.LINE_LENGTH], won=replace(adventure.won, picture="", text=words))
    scene.dialogs.show(StoryPage(long, long.won, timed=False))
    yield "longest-story-with-no-picture"
    game, decision, _events = scenes.first_game(party("pest_control"))[-1]
    (ended := game.clone()).apply(decision.seat, decision.action)
    ways_on = [Option("leave", _("Title screen"), app.quit)]
    app.show(end := VictoryScene(app, Sitting(ended, CAST[:4]), ways_on, PresentationMode(), None))
    yield "adventure-ending"
    end.story = None
    app.advance(SETTLED + 1)
    yield "adventure-end-screen"
    game, decision, _events = scenes.first_game(party("pest_control", 6))[-1]
    (ended := game.clone()).apply(decision.seat, decision.action)
    app.show(end := VictoryScene(app, Sitting(ended, CAST[:6]), ways_on, PresentationMode(), None))
    end.story = None
    app.advance(SETTLED + 1)
    yield "an-award-for-each-of-six"


def adventures(app: App) -> Iterator[str]:
    yield from _stories(app)
    yield from _outlines(app)


def _outlines(app: App) -> Iterator[str]:
    for name in shipped_maps():
        (scene := sit(app, deal(party(name), 0), pads=True)).dialogs.close_all()
        settle(app)
        yield f"{name}-setting-out"
        scene.dialogs.show(BossSheet(scene.answering, "meeting"))
        yield f"{name}-meeting-the-boss"
        sit(app, first_turn(0, party(name)), pads=True)
        yield f"{name}-first-turn"
        press(app, "boss")
        yield f"{name}-boss-sheet"
    game = first_turn(0, party("rising_damp", 6))
    game.world.box = replace(game.world.box, tuning=replace(game.world.box.tuning, track=30))
    dungeon(game.world).doom = 3
    scene = sit(app, game)
    yield "thirty-steps-for-six"
    scene.dialogs.show(Primer(game.options))
    yield "adventure-primer"


def errands(app: App) -> Iterator[str]:
    offers = ("removal_day", TakeLoad), ("removal_day", HandOn), ("the_intern", TakeLoad), ("rent_day", PayShrine)
    for name, kind in offers:
        sit(app, offering(name, kind), pads=True)
        settle(app)
        yield f"{name}-offering-{kind.__name__}"
    for name, status in (("two_keys", "held"), ("the_intern", "borne"), ("rising_damp", "flooded")):
        game = next(scenes.positions(party(name), _has(status, scenes.is_choosing)))
        scene = sit(app, game, pads=True)
        at = next(it.at for it in AdventureSurvey(scene.now.view).props.values() if it.status == status)
        scene.focus.key = room_key(at)
        scene.stage.show(at)
        settle(app)
        yield f"{name}-{status}"
        scene.table.top.toggle_board()
        settle(app)
        yield f"{name}-whole-dungeon"
    for name, status in (("rising_damp", "awake"), ("the_intern", "borne")):
        sit(app, next(scenes.positions(party(name), _has(status, _fights_by_a_prop))), pads=True)
        yield f"{name}-fight"
    game = offering("removal_day", HandOn)
    for hero in game.world.heroes:
        hero.at = game.world.heroes[game.waiting[0]].at
    sit(app, Game(game.world), pads=True)
    yield "idol-in-a-crowd"


def _has(status: str, wanted: Callable[[Game], bool]) -> Callable[[Game], bool]:
    return lambda game: any(it.status == status for it in dungeon(game.world).adventure.props) and wanted(game)


def _fights_by_a_prop(game: Game) -> bool:
    battle = game.world.state.battle
    return bool(scenes.is_fighting(game) and battle and battle.at and AdventureSurvey(game.view(0)).props_at(battle.at))


def prop_beats(app: App) -> Iterator[str]:
    for name, kinds in HAPPENINGS.items():
        for kind, stops in kinds.items():
            before, decision, event = happening(name, kind)
            scene = sit_before(app, before)
            scene.sitting.act(decision.seat, decision.action)
            frames = (beat.progress for beat in play_out(app, scene, 1 / 30) if beat.event == event)
            for stop in stops:
                assert any(it >= stop for it in frames), f"{event} was not shown"
                yield f"{name}-{kind.__name__}-{round(100 * stop)}"
