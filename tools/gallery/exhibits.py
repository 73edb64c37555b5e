"""Every screen, prompt and card. Each exhibit leaves the app showing it, and yields its name."""

import re
from collections.abc import Callable, Hashable, Iterator
from dataclasses import dataclass, field

from msgspec.structs import replace

from game.bots import LEVELS
from game.rules import actions as act
from game.rules.cards import Card
from game.rules.fight.stand import LastChance, Stand
from game.rules.game import Decision, Game
from game.rules.grid.turn import Moving, SettingOut
from game.rules.options import Options
from game.rules.quest.actions import CallBoss
from game.rules.quest.turn import Turn
from game.table import sittings
from game.table.manners import Manners
from game.table.seats import PORTRAITS, Player, seat_players
from game.table.setup import deal
from game.table.sitting import Sitting
from game.text.lessons import IDEAS
from game.ui.app import App, Scene
from game.ui.input.intents import KEYBOARD, MOUSE, Device, Family, Intent, Kind, Verb
from game.ui.lobby.cursor import Key
from game.ui.lobby.scene import LobbyScene
from game.ui.paint import cards, dice
from game.ui.paint.canvas import Canvas
from game.ui.paint.rooms import draw_backdrop
from game.ui.paint.theme import SEAT_COLOURS
from game.ui.play.scene import PlayScene
from game.ui.play.showing import Showing
from game.ui.play.stage import room_key
from game.ui.title import TitleScene
from game.ui.victory import SETTLED
from tools.gallery.fights import high_stakes
from tools.gallery.packs import packs
from tools.gallery.positions import TABLES, crowded, far_from_home, finds, first_turns
from tools.gallery.saving import saving

LONGEST_NAMES = ("Maximiliana", "Wolfgang Wm", "Bartoloměj W", "Moo-Moo Mae", "Guglielmo XIV", "Wilhelmina II")
_CAST = tuple(
    Player(name, it.id, colour=5 - seat)
    for seat, (name, it) in enumerate(zip(LONGEST_NAMES, PORTRAITS[4:], strict=False))
)
_PADS = [Device(Kind.PAD, 900 + seat, list(Family)[seat % 3]) for seat in range(6)]
_PLAIN = Showing()

Exhibit = Callable[[App], Iterator[str]]


def _slug(name: str) -> str:
    return re.sub(r"(?<!^)(?=[A-Z])", "-", name).lower()


def _sit(
    app: App, game: Game, manners: Manners | None = None, pads: bool = False, showing: Showing = _PLAIN
) -> PlayScene:
    count = game.options.players
    players = seat_players(count, humans=1) if game.options == Options() else _CAST[:count]
    app.device = _PADS[game.waiting[0]] if pads else MOUSE
    held = dict(enumerate(_PADS[:count])) if pads else None
    scene = PlayScene(app, Sitting(game.clone(), players, manners=manners), TitleScene, showing, held)
    app.show(scene)
    _settle(app)
    return scene


def _settle(app: App) -> None:
    """The camera learns the size of the stage by being drawn."""
    app.advance(0)
    app.draw()
    for _frame in range(3):
        app.advance(0.4)


def _press(app: App, *keys: Hashable) -> None:
    for key in keys:
        app.draw()
        dialogs = getattr(app.scene, "dialogs", None)
        focus = dialogs.top.focus if dialogs and dialogs.top else app.scene.focus
        press = next(spot.press for spot in focus.spots if spot.key == key and spot.press)
        press()
        app.advance(0)
    app.draw()


def front_of_house(app: App) -> Iterator[str]:
    for name, keys in {
        "title": (),
        "title-tour": ("Quest in five minutes",),
        "title-how-to-play": ("How to play",),
        "settings": ("Settings",),
    }.items():
        app.device = KEYBOARD
        app.show(TitleScene(app))
        _press(app, *keys)
        yield name
    app.show(lobby := LobbyScene(app, lambda *game: None, lambda: None))
    _settle(app)
    yield "lobby-alone"
    for pad in _PADS[1:]:
        lobby.gathering.join(pad)
    for place, name in enumerate(LONGEST_NAMES):
        lobby.line_up.rename(place, name)
    _settle(app)
    yield "lobby-full"
    lobby.gathering.begin_name(_PADS[1], 1)
    _settle(app)
    yield "lobby-letters"


def prompts(app: App) -> Iterator[str]:
    for mode in TABLES:
        for step, game in finds(mode).prompts.items():
            if TABLES[mode].packs and step not in (SettingOut, Moving, Stand):
                continue  # The rest look as they do without packs.
            _sit(app, game, pads=mode == "versus")
            yield f"prompt-{mode}-{_slug(step.__name__)}"
        if fullest := finds(mode).fullest_fight:
            _sit(app, fullest)
            yield f"fight-{mode}-fullest"


def stakes(app: App) -> Iterator[str]:
    for table in TABLES:
        for name, game in high_stakes(table).items():
            scene = _sit(app, game)
            yield f"stakes-{table}-{name}"
            if name == "for-the-game" and scene.now.view.battle and not scene.dialogs.top:
                _press(app, ("stakes", 0))
                yield f"stakes-{table}-in-full"
            if name == "for-the-game" and any(isinstance(it, act.AskHelp) for it in scene.now.legal):
                _sit(app, game)
                _press(app, act.AskHelp)
                yield f"stakes-{table}-asking"
            if name == "calling" and scene.now.view.cooperative:
                _press(app, CallBoss())
                yield "stakes-boss-preview"


def boards(app: App) -> Iterator[str]:
    game = next(it for it in first_turns() if len(it.world.state.monsters) > 2 and len(it.legal(0)) > 12)
    scene = _sit(app, game)
    scene.focus.key = room_key(max(scene.now.destinations, key=lambda at: len(scene.now.view.monsters_at(at))))
    yield "board"
    scene.prompt.hint()
    app.draw()
    yield "board-hint"
    scene = _sit(app, game)
    scene.focus.key = scene.table.first_card()
    yield "board-card-in-focus"
    app.change_settings(larger_text=True)
    yield "board-larger-text"
    _press(app, "menu")
    yield "pause-larger-text"
    app.change_settings(larger_text=False)
    scene = _sit(app, crowded())
    yield "crowded"
    for by, name in ((1, "crowded-zoomed-in"), (-3, "crowded-zoomed-out")):
        scene.stage.step_zoom(by)
        _settle(app)
        yield name
    scene = _sit(app, far_from_home())
    yield "way-home"
    scene.stage.step_zoom(1)
    scene.stage.show(scene.now.view.heroes[scene.now.seat].at or (0, 0), margin=2)
    _settle(app)
    yield "way-home-zoomed-in"
    for name, at in (("entrance", (0, 0)), ("empty", scene.now.view.heroes[scene.now.seat].at)):
        scene.dialogs.close_all()
        if at and (sheet := scene.stage.sheet(scene.commands, at)):
            scene.dialogs.show(sheet)
            yield f"room-{name}"
    for table in ("grid", "packs"):
        _sit(app, finds(table).prompts[SettingOut])
        yield f"board-{table}"
        _sit(app, finds(table).prompts[Moving])
        yield f"board-{table}-moving"


def dialogs(app: App) -> Iterator[str]:
    versus, coop = finds("versus"), finds("coop")
    turn = versus.prompts[Turn]
    ways: dict[str, tuple[Game, tuple[Hashable, ...]]] = {
        "hero-sheet": (turn, (("seat", turn.waiting[0]),)),
        "tokens": (turn, (("seat", turn.waiting[0]), "Icon guide")),
        "room": (versus.offering[act.Fight], ("monsters",)),
        "threats": (coop.prompts[Turn], ("threats",)),
        "end-turn": (next(first_turns()), (act.EndTurn(),)),
        "pause": (turn, ("menu",)),
        "players": (turn, ("menu", "Players")),
        "log": (turn, ("menu", "The log")),
        "manual": (turn, ("menu", "The manual")),
        "manual-page": (turn, ("menu", "The manual", ("chapter", 3))),
        "how-to-play-coop": (coop.prompts[Turn], ("menu", "How to play")),
    }
    for kind in (act.AskHelp, act.Counter, act.Bribe, act.Buy):
        ways[_slug(kind.__name__)] = versus.offering[kind], (kind,)
    for table in ("classic", "grid"):
        ways[f"how-to-play-{table}"] = finds(table).offering[act.Fight], ("menu", "How to play")
        ways[f"manual-{table}"] = finds(table).offering[act.Fight], ("menu", "The manual", ("chapter", 0))
        ways[f"ask-help-{table}"] = finds(table).offering[act.AskHelp], (act.AskHelp,)
    coveted = finds("packs").offering[act.Claim]
    prize = next(it.card for it in coveted.legal(coveted.waiting[0]) if isinstance(it, act.Claim))
    ways["claim"] = coveted, (("prize", prize),)
    ways["trade"] = versus.offering[act.Propose], (act.Propose,)
    for name, (game, keys) in ways.items():
        scene = _sit(app, game)
        scene.dialogs.close_all()
        _press(app, *keys)
        yield f"dialog-{name}"
    scene = _sit(app, versus.offering[act.Fight])
    _press(app, scene.table.first_card() or "monsters")
    yield "dialog-card"


def couch(app: App) -> Iterator[str]:
    game = finds("versus").prompts[Turn]
    scene = _sit(app, game, Manners(hidden_hands=True), pads=True)
    yield "hidden-hand"
    _press(app, "cover")
    yield "hidden-hand-look-away"
    _press(app, "unveil")
    yield "hidden-hand-open"
    scene, waiting = _sit(app, game, pads=True), _PADS[game.waiting[0] - 1]
    app.device = waiting
    scene.handle(Intent(Verb.NEXT_CARD, waiting))
    yield "peek"
    scene = _sit(app, game, pads=True)
    scene.handle(Intent(Verb.UNPLUGGED, waiting))
    yield "unplugged"
    scene = _sit(app, finds("versus").prompts[LastChance], pads=True)
    scene.commands.claim(scene.now.seat)
    _settle(app)
    yield "last-chance-claimed"
    scene = _sit(app, game, Manners(hidden_hands=True), pads=True)
    app.device = waiting
    scene.handle(Intent(Verb.NEXT_CARD, waiting))
    _press(app, "unveil")
    yield "private-look"
    stand = finds("versus").offering[act.AskHelp]
    calls: dict[str, act.Action] = {"call-for-help": act.AskHelp(act.Offer()), "last-chance": act.Fight()}
    for name, action in calls.items():
        (asked := stand.clone()).apply(stand.waiting[0], action)
        for pads in (True, False):
            _sit(app, asked, Manners(last_chance=60, hidden_hands=True), pads)
            yield f"{name}-{'pads' if pads else 'one-mouse'}"


def beats(app: App) -> Iterator[str]:
    """Each kind of event that takes time, as its result is told."""
    happenings = {name: it for table in reversed(TABLES) for name, it in finds(table).happenings.items()}
    for name, (before, decision, event) in sorted(happenings.items()):
        scene = _sit(app, before)
        scene.dialogs.close_all()
        if scene.sitting.decisions:  # A formality played itself, so start again and get in first.
            app.show(scene := PlayScene(app, Sitting(before.clone(), _CAST[: before.options.players]), TitleScene))
        scene.sitting.act(decision.seat, decision.action)
        playback = scene.director.playback
        while playback.busy and not (playback.beat and playback.beat.event == event):
            app.advance(0.1)
        if beat := playback.beat:
            while beat.progress < (0.8 if beat.cue.reveal else 0.62):
                app.advance(beat.seconds / 16)
            if playback.beat is beat:
                yield f"beat-{_slug(name)}"


def bots(app: App) -> Iterator[str]:
    app.device = KEYBOARD
    app.show(lobby := LobbyScene(app, lambda *game: None, lambda: None))
    for place in range(1, 6):
        lobby.line_up.add_bot(place)
        lobby.line_up.levels[place] = LEVELS[place % 3]
    lobby.gathering.cursors[KEYBOARD].key = Key("level", 2)
    _settle(app)
    yield "bots-lobby"
    game = finds("versus").prompts[Turn].clone()
    seat = (game.waiting[0] - 1) % 6
    game.world.heroes[seat].crossed_by = tuple((game.waiting[0] + after) % 6 for after in range(4))
    for name, keys in {
        "sheet": (("seat", seat),),
        "players": ("menu", "Players"),
        "levels": ("menu", "Players", "Bots' levels"),
    }.items():
        app.change_settings(larger_text=name == "players")
        _sit_with_bots(app, game, person=game.waiting[0])
        _settle(app)
        _press(app, *keys)
        yield f"bots-{name}"
    for table in ("versus", "coop", "classic", "grid"):
        for name, (before, decision, event) in sorted(finds(table).happenings.items()):
            if name in ("HelpAsked", "HelpJoined", "HelpRefused", "BribeOffered", "TradeProposed", "Crossed"):
                scene = _sit_with_bots(app, before, person=(decision.seat + 1) % before.options.players)
                if _until_a_bot_speaks(app, scene, decision):
                    yield f"bots-say-{table}-{_slug(type(event).__name__)}"
    scene = _sit_with_bots(app, deal(Options(players=2), seed=1), person=None)
    if _until_a_bot_speaks(app, scene, None):
        yield "bots-say-two-heroes"


def _sit_with_bots(app: App, game: Game, person: int | None) -> PlayScene:
    cast = enumerate(_CAST[: game.options.players])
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


def demos(app: App) -> Iterator[str]:
    for guided in (False, True):
        app.device = MOUSE
        app.show(scene := PlayScene(app, sittings.start_tour(guided), TitleScene, Showing(presented=True)))
        narrator, seen = scene.teacher.narrator, []
        while app.scene is scene:
            if narrator.lesson and narrator.lesson.words not in seen:
                seen.append(narrator.lesson.words)
                _settle(app)
                app.draw()
                yield f"tour-{'guided' if guided else 'watched'}-{len(seen):02}"
            if scene.asking and (script := scene.sitting.script) and (line := script.due(scene.sitting.game)):
                scene.commands.act(line.action)
            app.advance(0.5)
    app.show(
        scene := PlayScene(app, Sitting(next(first_turns()), seat_players(4, 0)), TitleScene, Showing(attracting=True))
    )
    for idea, lesson in IDEAS.items():
        scene.teacher.narrator.fall_silent()
        scene.teacher.narrator.say(lesson)
        app.advance(0.3)
        yield f"caption-{idea}"
    for name, game in (("four", next(first_turns())), ("six", finds("coop").prompts[Turn])):
        _sit(app, game).teacher.narrator.say(max(IDEAS.values(), key=lambda lesson: len(lesson.words)))
        yield f"tip-{name}-heroes"


def endings(app: App) -> Iterator[str]:
    for mode in TABLES:
        for won, game in finds(mode).ends.items():
            app.show(PlayScene(app, Sitting(game, _CAST[: game.options.players]), TitleScene))
            app.advance(0)
            app.advance(SETTLED + 0.1)
            yield f"end-{mode}-{'won' if won else 'lost'}"


@dataclass
class _Spread(Scene):
    """Cards or dice, laid out to be looked at."""

    app: App
    designs: list[Card] = field(default_factory=list)

    def update(self, seconds: float) -> None:
        pass

    def draw(self, canvas: Canvas) -> None:
        draw_backdrop(canvas)
        for place, design in enumerate(self.designs):
            x = 200 + place * 380
            canvas.blit(cards.face(design, canvas.scale), (x, 20), "midtop")
            canvas.blit(cards.small_face(design, canvas.scale, dimmed=place % 2 == 1), (x, 900))
        for place, (sides, colour) in enumerate([] if self.designs else [(4, 0), (6, 1), (10, 3), (6, None)]):
            for row, landed in enumerate((0.3, 1)):
                at = 320 + place * 320, 400 + row * 300
                dice.draw(canvas, at, 160, sides, None if colour is None else SEAT_COLOURS[colour], landed, sides)


def box(app: App) -> Iterator[str]:
    designs = list(dict.fromkeys(card for table in TABLES.values() for card in deal(table, 0).world.box.cards.values()))
    for first in range(0, len(designs), 5):
        app.show(_Spread(app, designs[first : first + 5]))
        yield f"cards-{first // 5 + 1:02}"
    app.show(_Spread(app))
    yield "dice"


EXHIBITS: tuple[Exhibit, ...] = (
    front_of_house,
    prompts,
    stakes,
    boards,
    dialogs,
    couch,
    saving,
    packs,
    beats,
    bots,
    demos,
    endings,
    box,
)
