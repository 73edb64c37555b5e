"""Sitting down to a new game or a saved one."""

from contextlib import suppress
from pathlib import Path

from game.rules.options import Options
from game.table import storage, tour
from game.table.manners import Manners
from game.table.script import Script
from game.table.seats import Player, seat_players
from game.table.setup import deal
from game.table.sitting import Sitting


def start(options: Options, humans: int, seed: int | None = None) -> Sitting:
    return Sitting(deal(options, seed), seat_players(options.players, humans), _fresh_autosave())


def gather(options: Options, players: tuple[Player, ...], manners: Manners) -> Sitting:
    """A new game for these very players."""
    return Sitting(deal(options), players, _fresh_autosave(), manners)


def start_demo(options: Options, seed: int | None = None) -> Sitting:
    """Bots only, and never saved."""
    return Sitting(deal(options, seed), seat_players(options.players, humans=0))


def start_tour(guided: bool) -> Sitting:
    """It is never saved. Guided, a person plays the first hero."""
    sitting = Sitting(tour.prepared_game(), seat_players(tour.OPTIONS.players, humans=int(guided)))
    sitting.script = Script(tour.LINES)
    return sitting


def rematch(last: Sitting) -> Sitting:
    """The same players and options. A demo goes on to the next seed, so that a run of demos repeats too."""
    if last.script and not last.people:
        return start_tour(guided=False)
    if last.people:
        return gather(last.game.options, last.players, last.manners)
    return start_demo(last.game.options, None if last.game.seed is None else last.game.seed + 1)


def resume(path: Path, humans: int | None = None) -> Sitting:
    """The save's own players sit down again, unless `humans` says otherwise. Raises `BadFile`."""
    game, players, manners = storage.read_save(path)
    if humans is not None or not players:
        players = seat_players(game.options.players, 1 if humans is None else humans)
    autosave = storage.autosave_path()
    continuing = storage.has_autosave() and path.samefile(autosave)
    return Sitting(game, players, autosave if continuing else _fresh_autosave(), manners)


def _fresh_autosave() -> Path:
    with suppress(OSError):  # Then saving will fail as well, and the sitting reports that.
        storage.set_autosave_aside()
    return storage.autosave_path()
