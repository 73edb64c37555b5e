"""The save format: a JSON snapshot that carries the designs of its own cards and rooms. See docs/saves.md."""

from collections import Counter
from functools import lru_cache
from typing import NamedTuple

import msgspec

from game.bots import BOTS
from game.content import limits
from game.rules.cards import Box
from game.rules.catalogue import rules_for
from game.rules.data import Plain, read
from game.rules.game import Decision, Game
from game.rules.options import Options
from game.rules.quest.floor import COLOURS
from game.rules.state import State
from game.rules.world import World
from game.table import save_text
from game.table.manners import Manners
from game.table.save_faults import BadSave, damaged
from game.table.save_text import FORMAT, KIND
from game.table.seats import Player
from game.table.setup import check_options


class Save(Plain, kw_only=True):
    kind: str = KIND
    format: int = FORMAT
    name: str = ""
    seed: int | None
    options: Options
    players: tuple[Player, ...]
    manners: Manners = Manners()
    state: State
    box: Box
    opening: State
    decisions: list[Decision]


class SavedSitting(NamedTuple):
    game: Game
    players: tuple[Player, ...]
    manners: Manners


def dumps(game: Game, players: tuple[Player, ...] = (), manners: Manners | None = None, name: str = "") -> bytes:
    world = game.world
    opening, decisions = game.record()
    save = Save(
        name=name,
        seed=game.seed,
        options=world.options,
        players=players,
        manners=manners or Manners(),
        state=world.state,
        box=world.box,
        opening=opening,
        decisions=decisions,
    )
    return save_text.sealed(msgspec.json.encode(save))


def loads(data: bytes) -> Game:
    """Raises `BadFile` for anything but a whole save."""
    return load_sitting(data).game


def load_sitting(data: bytes) -> SavedSitting:
    """A game saved by a program has no players."""
    return load_named(data)[1]


def load_named(data: bytes) -> tuple[str, SavedSitting]:
    save = _parse(data)
    world = World(rules_for(save.options), save.options, save.box, save.state)
    game = Game.resume(world, save.seed, save.opening, save.decisions)
    _check(game, save.players)
    return save.name, SavedSitting(game, save.players, save.manners)


def _parse(data: bytes) -> Save:
    parts = save_text.split(data)
    try:
        fields = {name: _box(bytes(part)) if name == "box" else save_text.parse(part) for name, part in parts.items()}
        save = read(fields, Save)
        check_options(save.options)
    except BadSave:
        raise
    except RecursionError as error:
        raise damaged(f"it is nested more than {limits.NESTING} deep") from error
    except (ValueError, msgspec.DecodeError) as error:
        raise damaged(error) from error
    return save


@lru_cache(maxsize=4)
def _box(text: bytes) -> Box:
    """Most saves hold the same one, and it is most of the work."""
    try:
        return read(save_text.parse(text), Box)
    except msgspec.ValidationError as error:
        raise damaged(f"in its box: {error}") from error


def _check(game: Game, players: tuple[Player, ...]) -> None:
    world = game.world
    seats = world.options.players
    if len(world.heroes) != seats or len(players) not in (0, seats):
        raise damaged(f"it does not have {seats} heroes and players")
    if strangers := [player.bot for player in players if player.bot and player.bot not in BOTS]:
        raise damaged(f"it names an unknown bot, {strangers[0]!r}")
    colours = [player.colour for player in players if player.colour is not None]
    if len(set(colours) & set(range(COLOURS))) < len(colours):
        raise damaged("a player's colour is unknown or taken twice")
    expected = Counter(card for name in world.rules.decks for card in world.box.deck(name))
    found = Counter(world.state.cards())
    if strays := (found - expected) + (expected - found):
        raise damaged(f"the card {next(iter(strays))!r} is missing, doubled or unknown")
    try:
        stuck = world.state.steps and not (game.waiting and all(game.legal(seat) for seat in game.waiting))
    except (LookupError, AssertionError, StopIteration, RuntimeError) as error:
        raise damaged(f"it refers to something that is not there ({error!r})") from error
    if stuck:
        raise damaged("nobody can act")
