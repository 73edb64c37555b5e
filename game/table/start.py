"""Sitting down to a new game or a saved one."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from msgspec.structs import replace

from game.bots import USUAL_BOT
from game.rules.core.options import Options
from game.rules.game import Game
from game.table import storage
from game.table.dealing import deal, fresh_seed
from game.table.deciders.replay import Replay
from game.table.deciders.script import Script
from game.table.deciders.script_lines import ScriptLine
from game.table.deciders.tour import LINES, VERSUS
from game.table.deciders.tour_chapters import CHAPTERS
from game.table.players import Player, seat_players
from game.table.saves.autosave import Autosave
from game.table.sitting import Sitting
from game.table.table_settings import TableSettings


def play(options: Options, humans: int, seed: int | None = None, bots: Sequence[str] = (USUAL_BOT,)) -> Sitting:
    return Sitting(deal(options, seed), seat_players(options.players, humans, bots), _autosave())


def from_lobby(options: Options, players: tuple[Player, ...], table_settings: TableSettings) -> Sitting:
    """A new game for these very players."""
    return Sitting(deal(options), players, _autosave(), table_settings)


def demo(options: Options, seed: int | None = None, bots: Sequence[str] = (USUAL_BOT,)) -> Sitting:
    """A game of bots only, which is never saved."""
    return Sitting(deal(options, seed), seat_players(options.players, 0, bots))


def tour(guided: bool, lines: Sequence[ScriptLine] = LINES) -> Sitting:
    """The tour, which is never saved. Guided, a person plays the first hero."""
    game = VERSUS.game()
    return Sitting(game, seat_players(game.options.players, humans=int(guided)), casting=Script(lines).cast)


def tour_from(chapter: str, players: tuple[Player, ...]) -> Sitting:
    """The tour as it stands at the start of a chapter."""
    story, line = CHAPTERS[chapter]
    game, script = story.up_to(line)
    return Sitting(game, players, casting=script.cast)


def rematch(last: Sitting) -> Sitting:
    """A new game with the same players, options and box. A demo takes the next seed, so a run of demos repeats."""
    if status := last.seating.record_status:
        return replay_of(status.recorded, last.players)
    if last.seating.narrated and not last.people:
        return tour(guided=False)
    if last.people:
        return Sitting(_dealt_again(last.game, None), last.players, _autosave(), last.table_settings)
    game = _dealt_again(last.game, None if last.game.seed is None else last.game.seed + 1)
    return Sitting(game, last.players)


def _dealt_again(game: Game, seed: int | None) -> Game:
    """A new deal from the same box, since the files that a loaded game's options name may be gone or changed."""
    world = game.world
    return Game.deal(world.rules, world.options, world.box, fresh_seed() if seed is None else seed)


def resume(path: Path, humans: int | None = None) -> Sitting:
    """Resume a save with its own players, unless `humans` says otherwise. Raises `BadFile`."""
    game, players, table_settings = storage.read_save(path)
    players = players or seat_players(game.options.players, humans=1)
    if humans is not None:
        players = _with_people(players, humans)
    continuing = storage.has_autosave() and path.samefile(storage.autosave_path())
    return Sitting(game, players, _autosave(continuing), table_settings, settling_in=True)


def take_up(path: Path) -> Sitting:
    """Resume a game that was set aside. It becomes the running game, and so leaves the list."""
    sitting = resume(path)
    if sitting.autosave.failure is None:
        with suppress(OSError):
            storage.delete_save(path)
    return sitting


def replay(path: Path) -> Sitting:
    """A replay of a save, in which nobody is a person and nothing is saved. Raises `BadFile`."""
    game, players, _table_settings = storage.read_save(path)
    return replay_of(game, players or seat_players(game.options.players, humans=0))


def replay_of(recorded: Game, players: tuple[Player, ...]) -> Sitting:
    record = Replay(recorded)
    return Sitting(record.game, players, casting=lambda _player: record)


def _autosave(continuing: bool = False) -> Autosave:
    return Autosave(storage.autosave_path(), continuing)


def _with_people(players: tuple[Player, ...], humans: int) -> tuple[Player, ...]:
    """The players with people in the first seats and bots in the rest. They keep their names and portraits."""
    return tuple(replace(it, bot=None if seat < humans else it.bot or USUAL_BOT) for seat, it in enumerate(players))
