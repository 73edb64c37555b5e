"""Fights at which much is at stake, and the dialogs in which it is bargained over."""

from collections.abc import Callable, Iterator
from functools import cache
from random import Random

from game.bots import BOTS
from game.rules.fight.fleeing import Flight
from game.rules.fight.help import Bids, Hiring
from game.rules.fight.stand import Stand
from game.rules.game import Game
from game.rules.quest.actions import CallBoss
from game.rules.view import View
from game.table.dealing import deal
from tools.gallery.positions import TABLES

_GAMES, _LONGEST_GAME = 2, 1500


def _standing(view: View) -> bool:
    return isinstance(view.step, Stand | Bids)


_WANTED: dict[str, Callable[[View], object]] = {
    "for-the-game": lambda view: _standing(view) and view.prize().winners,
    "deadly": lambda view: _standing(view) and view.defeat(view.active).may_kill,
    "hired": lambda view: _standing(view) and view.battle and view.battle.bargain,
    "room-rules": lambda view: _standing(view) and any(view.causes().place.values()),
    "extra-dice": lambda view: _standing(view) and (view.causes().hero_dice or view.causes().monster_dice),
    "ties": lambda view: _standing(view) and view.causes().ties,
    "unopposed": lambda view: _standing(view) and view.tally().unopposed,
    "deadly-flight": lambda view: isinstance(view.step, Flight) and view.defeat(view.step.seat).may_kill,
    "hard-flight": lambda view: isinstance(view.step, Flight) and view.defeat(view.step.seat).chases[0].bonuses,
    "bids": lambda view: isinstance(view.step, Hiring) and len(view.step.bids) > 1,
}


@cache
def high_stakes(table: str) -> dict[str, Game]:
    """The last position of each kind in a few games of sound play."""
    found: dict[str, Game] = {}
    for seed in range(_GAMES):
        for game in _positions(deal(TABLES[table], seed), Random(seed)):
            seat = game.waiting[0]
            if game.world.state.battle:
                view = game.view(seat)
                found |= {name: game.clone() for name, wanted in _WANTED.items() if wanted(view)}
            elif CallBoss() in game.legal(seat):
                found["calling"] = game.clone()
    return found


def _positions(game: Game, rng: Random) -> Iterator[Game]:
    bot = BOTS["normal"]()
    for _decision in range(_LONGEST_GAME):
        if game.waiting:
            yield game
            seat = game.waiting[0]
            game.apply(seat, bot.choose(game.view(seat), game.legal(seat), rng))
