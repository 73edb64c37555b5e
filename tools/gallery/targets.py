"""The sizes that make the play screen readable from a couch, and where each is measured."""

import math
from collections.abc import Callable, Iterator
from itertools import islice, pairwise
from typing import NamedTuple

from game.rules.core import events as ev
from game.rules.core.options import Options
from game.rules.game import Game
from game.rules.quest import events as quest
from game.rules.quest.dungeon.board import BOSS
from game.ui.app import App
from tools.gallery import rulers, scenes
from tools.gallery.driving import play_out, sit, sit_before
from tools.gallery.party import boss_fight, first_turn
from tools.gallery.proofreader import Proofreader

Readings = Iterator[tuple[str, float]]
"""Each case that was measured, and its figure."""
_FRAME = 1 / 30
_SAMPLES = 12


class Target(NamedTuple):
    what: str
    measure: Callable[[App, Options], Readings]
    least: float = 0
    most: float = math.inf

    @property
    def wanted(self) -> str:
        if self.most == math.inf:
            return f"at least {self.least:g}"
        return f"{self.least:g} to {self.most:g}" if self.least else f"at most {self.most:g}"


class Result(NamedTuple):
    target: Target
    readings: dict[str, float]

    @property
    def misses(self) -> list[str]:
        target = self.target
        wrong = {case: it for case, it in self.readings.items() if not target.least <= it <= target.most}
        found = [f"{target.what}: {it:g} in {case}, not {target.wanted}" for case, it in wrong.items()]
        return found if self.readings else [f"{target.what}: nothing was measured"]

    def __str__(self) -> str:
        figures = self.readings.values() or [math.nan]
        span = f"{min(figures):g} to {max(figures):g}" if min(figures) < max(figures) else f"{max(figures):g}"
        return f"{self.target.what:<44}{span:<16}{self.target.wanted:<16}{'MISSED' if self.misses else 'met'}"


def take(app: App, target: Target, parties: dict[str, Options] = scenes.PARTIES) -> Result:
    readings = {
        f"{party}, {case}": round(figure, 2 if figure < 10 else 1)
        for party, options in parties.items()
        for case, figure in target.measure(app, options)
    }
    return Result(target, readings)


def _at_rest(app: App, options: Options) -> Iterator[str]:
    """Positions from early to late in a game, on the board and in a fight."""
    for case, wanted in (("choosing", scenes.is_choosing), ("fighting", scenes.is_fighting)):
        for number, game in enumerate(islice(scenes.positions(options, wanted), 0, 60, 60 // _SAMPLES), start=1):
            sit(app, game, pads=True)
            yield f"{case} {number}"


def with_dungeon(app: App, options: Options) -> Readings:
    for case, game in (("choosing", scenes.choosing(options)), ("fighting", scenes.fight(options))):
        sit(app, game)
        yield case, rulers.percent_with_dungeon(app)


def covered(app: App, options: Options) -> Readings:
    return ((case, rulers.percent_covered(app)) for case in _at_rest(app, options))


def room_while_choosing(app: App, options: Options) -> Readings:
    with rulers.dyed_rooms():
        sit(app, scenes.choosing(options))
        yield "choosing", rulers.room_side(app)


def room_in_action(app: App, options: Options) -> Readings:
    """The room as a door's result, a monster or a search's find is shown."""
    with rulers.dyed_rooms():
        for kind in (quest.RoomLaid, ev.MonsterAppeared, quest.Searched):
            before, decision, event = scenes.happening(options, kind, scenes.is_grown)
            scene = sit_before(app, before)
            scene.sitting.act(decision.seat, decision.action)
            next(beat for beat in play_out(app, scene, _FRAME) if beat.event == event and beat.progress > 0.7)
            yield kind.__name__, rulers.room_side(app)


def room_in_a_fight(app: App, options: Options) -> Readings:
    with rulers.dyed_rooms():
        sit(app, scenes.fight(options))
        yield "fighting", rulers.room_side(app)


def _active_pawn(app: App, game: Game) -> Readings:
    now = sit(app, game).now
    yield (picture := now.hero_art(now.view.active)), rulers.figure_height(app, picture)


def pawn_on_the_board(app: App, options: Options) -> Readings:
    return _active_pawn(app, scenes.choosing(options))


def pawn_in_a_fight(app: App, options: Options) -> Readings:
    return _active_pawn(app, scenes.fight(options))


def boss(app: App, options: Options) -> Readings:
    """Every Boss of co-op, or the first to be called in versus."""
    if options.mode == "coop":
        games = [boss_fight(card, options) for card in first_turn(0, options).world.box.deck(BOSS)]
    else:
        games = [next(scenes.positions(options, scenes.is_a_boss_fight))]
    for game in games:
        now = sit(app, game).now
        picture = next(now.monster_art(it.card) for it in now.view.monsters if it.boss)
        yield picture, rulers.figure_height(app, picture)


def _close_roll(app: App, options: Options) -> Iterator[float]:
    """Play the roll of a close fight, and yield how far through it each frame is."""
    before, decision, event = scenes.close_roll(options)
    scene = sit_before(app, before)
    scene.sitting.act(decision.seat, decision.action)
    return (beat.progress for beat in play_out(app, scene, _FRAME) if beat.event == event)


def die_size(app: App, options: Options) -> Readings:
    next(progress for progress in _close_roll(app, options) if progress > 0.9)
    yield "a close roll", min((min(it.width, it.height) for it in rulers.dice_drawn(app)), default=0)


def tumble(app: App, options: Options) -> Readings:
    """The time from the throw until no die looks other than it did in the frame before."""
    looks = [hash(frozenset(it.look for it in rulers.dice_drawn(app))) for _progress in _close_roll(app, options)]
    yield "a close roll", sum(one != other for one, other in pairwise(looks)) * _FRAME


def words_in_a_fight(app: App, options: Options) -> Readings:
    reader = Proofreader()
    with reader.watching():
        for number, game in enumerate(islice(scenes.two_asked(options), _SAMPLES), start=1):
            scene = sit(app, game, pads=number % 2 == 1)
            yield f"fight {number}", len(rulers.words_besides_the_strip(app, scene, reader))


TARGETS = (
    Target("Screen with the dungeon under it, %", with_dungeon, least=100),
    Target("Screen covered, %", covered, most=30),
    Target("Room while choosing where to go, px", room_while_choosing, least=240),
    Target("Room while something happens in it, px", room_in_action, least=360),
    Target("Room in a fight, px", room_in_a_fight, 1000, 1300),
    Target("Pawn alone in a room, px", pawn_on_the_board, least=150),
    Target("Pawn in a fight, px", pawn_in_a_fight, least=330),
    Target("Boss, px", boss, least=500),
    Target("Die in a fight of up to five dice, px", die_size, least=130),
    Target("Tumble of the dice in a close fight, s", tumble, 1.0, 1.4),
    Target("Words and numbers with two heroes asked", words_in_a_fight, 1, 45),
)
