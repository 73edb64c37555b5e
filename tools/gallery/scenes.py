"""Single positions and happenings of Quest, from sound play. They are quick to find, unlike a whole table's."""

from collections.abc import Callable, Iterator
from functools import cache
from random import Random

from game.bots import BOTS
from game.rules.core import events as ev
from game.rules.core.options import Options
from game.rules.fight.help import Bids
from game.rules.fight.stand import LastChance, Stand
from game.rules.game import Decision, Game
from game.rules.quest.dungeon.board import dungeon
from game.rules.quest.turn import Turn
from game.table.dealing import deal
from game.table.deciders.auto_answers import auto_answer
from tools.gallery.positions import TABLES, Happening

VERSUS, COOP = Options(length="quick"), Options(length="quick", mode="coop")
PARTIES = {"versus-four": VERSUS, "coop-four": COOP, "versus-six": TABLES["versus"], "coop-six": TABLES["coop"]}
_MOST_GAMES = 12
_GROWN = 12
"""The rooms of a dungeon that is too large for the screen."""

Move = tuple[Game, Decision, tuple[ev.Event, ...]]
"""A position, what was decided in it, and what came of that."""


@cache
def _moves(options: Options, seed: int) -> list[Move]:
    game, bot, rng, moves = deal(options, seed), BOTS["normal"](), Random(seed), []
    while game.waiting:
        seat, before = game.waiting[0], game.clone()
        action = bot.choose(game.view(seat), game.legal(seat), rng)
        moves.append((before, Decision(seat, action), tuple(game.apply(seat, action))))
    return moves


def first_game(options: Options) -> list[Move]:
    return _moves(options, 0)


def moves(options: Options) -> Iterator[Move]:
    for seed in range(_MOST_GAMES):
        yield from _moves(options, seed)


def positions(options: Options, wanted: Callable[[Game], object]) -> Iterator[Game]:
    return (game.clone() for game, _decision, _events in moves(options) if wanted(game))


def happening(options: Options, kind: type[ev.Event], wanted: Callable[[Game], object] = bool) -> Happening:
    """The first event of a kind that comes of a wanted position."""
    return next(
        Happening(game.clone(), decision, event)
        for game, decision, events in moves(options)
        for event in events
        if isinstance(event, kind) and wanted(game)
    )


def is_choosing(game: Game) -> bool:
    return isinstance(game.step, Turn) and game.world.heroes[game.step.seat].moves > 0


def is_fighting(game: Game) -> bool:
    return isinstance(game.step, Stand)


def is_grown(game: Game) -> bool:
    return len(dungeon(game.world).floor.tiles) >= _GROWN


def is_a_boss_fight(game: Game) -> bool:
    return game.world.state.battle is not None and game.world.state.battle.boss


def choosing(options: Options) -> Game:
    """A hero who has a room to themselves in a grown dungeon, and is to pick another."""

    def is_alone(game: Game) -> bool:
        state = game.world.state
        places = [hero.at for hero in state.heroes] + [monster.at for monster in state.monsters]
        return places.count(state.heroes[state.active].at) == 1

    return next(positions(options, lambda game: is_choosing(game) and is_grown(game) and is_alone(game)))


def fight(options: Options) -> Game:
    return next(positions(options, lambda game: is_fighting(game) and is_grown(game)))


def dice_in(game: Game) -> int:
    tally = game.view(game.waiting[0]).tally()
    return len(tally.heroes.rollers) + len(tally.monsters.rollers)


def close_roll(options: Options) -> Happening:
    """The roll of a fight that could well go either way, with no more than five dice."""
    return happening(
        options, ev.DiceRolled, lambda game: 0.3 < game.view(game.waiting[0]).tally().odds < 0.7 and dice_in(game) <= 5
    )


def two_asked(options: Options) -> Iterator[Game]:
    """Fights in which two heroes besides the fighter are awaited: for their help, or for a last card."""

    def asks_two(game: Game) -> bool:
        asked = (seat for seat in game.waiting if auto_answer(game, seat, secretive=False) is None)
        return isinstance(game.step, Bids | LastChance) and len([*asked]) == 2

    return positions(options, asks_two)
