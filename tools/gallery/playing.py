"""The game scene: its questions, boards, dialogs and beats."""

from collections.abc import Hashable, Iterator

from game.rules.core import actions as act
from game.rules.fight.stand import LastChance, Stand
from game.rules.game import Game
from game.rules.grid.turn import Moving, SettingOut
from game.rules.quest.turn import Turn
from game.table.table_settings import TableSettings
from game.ui.app import App
from game.ui.input.intents import KEYBOARD, Intent, Verb
from game.ui.play.overlays.hud.buttons import MORE
from game.ui.play.world.fight.fight_view import SUMS, foe_key
from game.ui.play.world.frame import room_key
from tools.gallery.driving import PADS, press, settle, sit, sit_before, slug
from tools.gallery.fights import high_stakes
from tools.gallery.positions import TABLES, crowded, far_from_home, finds, first_turns


def prompts(app: App) -> Iterator[str]:
    for mode in TABLES:
        for step, game in finds(mode).prompts.items():
            if TABLES[mode].packs and step not in (SettingOut, Moving, Stand):
                continue  # The rest look as they do without packs.
            sit(app, game, pads=mode == "versus")
            yield f"prompt-{mode}-{slug(step.__name__)}"
        if fullest := finds(mode).fullest_fight:
            sit(app, fullest)
            yield f"fight-{mode}-fullest"


def stakes(app: App) -> Iterator[str]:
    for table in TABLES:
        for name, game in high_stakes(table).items():
            scene = sit(app, game)
            yield f"stakes-{table}-{name}"
            if name == "for-the-game" and scene.now.view.battle and not scene.dialogs.top:
                press(app, SUMS)
                yield f"sums-{table}"
            if name == "for-the-game" and any(isinstance(it, act.AskHelp) for it in scene.now.legal):
                sit(app, game)
                press(app, act.AskHelp)
                yield f"stakes-{table}-asking"


def boards(app: App) -> Iterator[str]:
    busy = (it for it in first_turns() if len(it.world.state.monsters) > 2 and len(it.legal(0)) > 12)
    game = next(it for it in busy if it.world.heroes[0].hand and any(isinstance(way, act.Go) for way in it.legal(0)))
    scene = sit(app, game)
    scene.focus.key = room_key(max(scene.now.destinations, key=lambda at: len(scene.now.view.monsters_at(at))))
    yield "board"
    scene.prompt.hint()
    app.draw()
    yield "board-hint"
    scene = sit(app, game)
    scene.focus.key = scene.table.first_card()
    yield "board-card-in-focus"
    press(app, MORE)
    yield "board-more"
    scene = sit(app, crowded())
    yield "crowded"
    for by, name in ((1, "crowded-zoomed-in"), (-3, "crowded-zoomed-out")):
        scene.stage.step_zoom(by)
        settle(app)
        yield name
    scene = sit(app, far_from_home())
    yield "way-home"
    scene.stage.step_zoom(1)
    scene.stage.show(scene.now.view.heroes[scene.now.seat].at or (0, 0))
    settle(app)
    yield "way-home-zoomed-in"
    for name, at in (("entrance", (0, 0)), ("empty", scene.now.view.heroes[scene.now.seat].at)):
        scene.dialogs.close_all()
        if at and scene.inspecting.place(at):
            yield f"room-{name}"
    for table in ("grid", "packs"):
        sit(app, finds(table).prompts[SettingOut])
        yield f"board-{table}"
        sit(app, finds(table).prompts[Moving])
        yield f"board-{table}-moving"


def first_foe(game: Game) -> Hashable:
    assert game.world.state.battle is not None
    return foe_key(game.world.state.battle.foes[0])


def dialogs(app: App) -> Iterator[str]:
    versus, coop = finds("versus"), finds("coop")
    turn, fight = versus.prompts[Turn], versus.offering[act.Fight]
    ways: dict[str, tuple[Game, tuple[Hashable, ...]]] = {
        "hero-sheet": (turn, (("seat", turn.waiting[0]),)),
        "tokens": (turn, (("seat", turn.waiting[0]), "icon_guide")),
        "room": (fight, (first_foe(fight),)),
        "threats": (coop.prompts[Turn], ("threats",)),
        "end-turn": (next(first_turns()), (act.EndTurn(),)),
        "pause": (turn, ("menu",)),
        "players": (turn, ("menu", "players")),
        "log": (turn, ("menu", "the_log")),
        "manual": (turn, ("menu", "the_manual")),
        "manual-page": (turn, ("menu", "the_manual", ("chapter", 3))),
        "how-to-play-coop": (coop.prompts[Turn], ("menu", "how_to_play")),
    }
    for kind in (act.AskHelp, act.Counter, act.Bribe, act.Buy):
        ways[slug(kind.__name__)] = versus.offering[kind], (kind,)
    for table in ("classic", "grid"):
        ways[f"how-to-play-{table}"] = finds(table).offering[act.Fight], ("menu", "how_to_play")
        ways[f"manual-{table}"] = finds(table).offering[act.Fight], ("menu", "the_manual", ("chapter", 0))
        ways[f"ask-help-{table}"] = finds(table).offering[act.AskHelp], (act.AskHelp,)
    coveted = finds("packs").offering[act.Claim]
    prize = next(it.card for it in coveted.legal(coveted.waiting[0]) if isinstance(it, act.Claim))
    ways["claim"] = coveted, (("prize", prize),)
    ways["trade"] = versus.offering[act.Propose], (act.Propose,)
    for name, (game, keys) in ways.items():
        scene = sit(app, game)
        scene.dialogs.close_all()
        if scene.table.shown_band:
            scene.handle(Intent(Verb.ACTIONS, KEYBOARD))
            settle(app)
        press(app, *keys)
        yield f"dialog-{name}"
    scene = sit(app, fight)
    press(app, scene.table.first_card() or first_foe(fight))
    yield "dialog-card"


def couch(app: App) -> Iterator[str]:
    game = finds("versus").prompts[Turn]
    scene = sit(app, game, TableSettings(hidden_hands=True), pads=True)
    yield "hidden-hand"
    press(app, "cover")
    yield "hidden-hand-look-away"
    press(app, "unveil")
    yield "hidden-hand-open"
    scene, waiting = sit(app, game, pads=True), PADS[game.waiting[0] - 1]
    scene.handle(Intent(Verb.UNPLUGGED, waiting))
    yield "unplugged"
    scene = sit(app, finds("versus").prompts[LastChance], pads=True)
    scene.handle(Intent(Verb.ACTIONS, app.device))
    settle(app)
    yield "last-chance-claimed"
    scene = sit(app, game, TableSettings(hidden_hands=True), pads=True)
    app.device = waiting
    scene.handle(Intent(Verb.NEXT_CARD, waiting))
    press(app, "unveil")
    yield "private-look"
    stand = finds("versus").offering[act.AskHelp]
    calls: dict[str, act.Action] = {"call-for-help": act.AskHelp(act.Offer()), "last-chance": act.Fight()}
    for name, action in calls.items():
        (asked := stand.clone()).apply(stand.waiting[0], action)
        for pads in (True, False):
            sit(app, asked, TableSettings(last_chance=60, hidden_hands=True), pads)
            yield f"{name}-{'pads' if pads else 'one-mouse'}"


def beats(app: App) -> Iterator[str]:
    """Each kind of event that takes time, as its result is told."""
    happenings = {name: it for table in reversed(TABLES) for name, it in finds(table).happenings.items()}
    for name, (before, decision, event) in sorted(happenings.items()):
        scene = sit_before(app, before)
        scene.sitting.act(decision.seat, decision.action)
        playback = scene.director.playback
        while playback.busy and not (playback.beat and playback.beat.event == event):
            app.advance(0.1)
        if beat := playback.beat:
            while beat.progress < (0.8 if beat.cue.reveal else 0.62):
                app.advance(beat.seconds / 16)
            if playback.beat is beat:
                yield f"beat-{slug(name)}"
