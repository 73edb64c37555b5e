"""The save format: a JSON snapshot that carries the designs of its own cards and rooms."""

from collections import Counter
from typing import Literal, NamedTuple

import msgspec

from game.bots import BOTS
from game.content.files import BadFile
from game.rules.cards import Box
from game.rules.catalogue import rules_for
from game.rules.data import Plain, read
from game.rules.game import Decision, Game
from game.rules.options import Options
from game.rules.quest.floor import COLOURS
from game.rules.state import State
from game.rules.world import World
from game.table.manners import Manners
from game.table.seats import Player
from game.table.setup import check_options

FORMAT = 1


class Save(Plain, kw_only=True):
    kind: Literal["lootlings save"] = "lootlings save"
    format: int = FORMAT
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


def dumps(game: Game, players: tuple[Player, ...] = (), manners: Manners | None = None) -> bytes:
    world = game.world
    opening, decisions = game.record()
    save = Save(
        seed=game.seed,
        options=world.options,
        players=players,
        manners=manners or Manners(),
        state=world.state,
        box=world.box,
        opening=opening,
        decisions=decisions,
    )
    return msgspec.json.encode(save)


def loads(data: bytes) -> Game:
    """Raises `BadFile` for anything but a whole save."""
    return load_sitting(data).game


def load_sitting(data: bytes) -> SavedSitting:
    """A game saved by a program has no players."""
    save = _parse(data)
    world = World(rules_for(save.options), save.options, save.box, save.state)
    game = Game.resume(world, save.seed, save.opening, save.decisions)
    _check(game, save.players)
    return SavedSitting(game, save.players, save.manners)


def _parse(data: bytes) -> Save:
    if not data.strip():
        raise BadFile("the save is empty")
    try:
        raw = msgspec.json.decode(data.removeprefix(b"\xef\xbb\xbf"))
    except (ValueError, RecursionError, msgspec.DecodeError) as error:
        raise BadFile(f"not a save, or one that is cut off or damaged: {error}") from error
    if not isinstance(raw, dict) or raw.get("kind") != "lootlings save":
        raise BadFile("not a Lootlings save")
    if isinstance(raw.get("format"), int) and raw["format"] > FORMAT:
        raise BadFile(f"the save is from a newer Lootlings (format {raw['format']}; this one reads {FORMAT})")
    try:
        save = read(raw, Save)
        check_options(save.options)
    except (ValueError, msgspec.ValidationError) as error:
        raise BadFile(f"the save is damaged: {error}") from error
    return save


def _check(game: Game, players: tuple[Player, ...]) -> None:
    world = game.world
    seats = world.options.players
    if len(world.heroes) != seats or len(players) not in (0, seats):
        raise BadFile(f"the save is damaged: it does not have {seats} heroes and players")
    if strangers := [player.bot for player in players if player.bot and player.bot not in BOTS]:
        raise BadFile(f"the save names an unknown bot, {strangers[0]!r}")
    colours = [player.colour for player in players if player.colour is not None]
    if len(set(colours) & set(range(COLOURS))) < len(colours):
        raise BadFile("the save is damaged: a player's colour is unknown or taken twice")
    expected = Counter(card for name in world.rules.decks for card in world.box.deck(name))
    found = Counter(world.state.cards())
    if strays := (found - expected) + (expected - found):
        raise BadFile(f"the save is damaged: the card {next(iter(strays))!r} is missing, doubled or unknown")
    try:
        stuck = world.state.steps and not (game.waiting and all(game.legal(seat) for seat in game.waiting))
    except (LookupError, AssertionError, StopIteration, RuntimeError) as error:
        raise BadFile(f"the save is damaged: it refers to something that is not there ({error!r})") from error
    if stuck:
        raise BadFile("the save is damaged: nobody can act")
