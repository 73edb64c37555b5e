"""The games that are kept from each release: every kind of table, at a few moments."""

import json
from collections.abc import Iterator
from pathlib import Path
from random import Random

import msgspec
from msgspec.structs import replace

from game.bots import BOTS
from game.content.adventures import library
from game.rules.core.options import Options
from game.rules.fight.stakes import is_decisive
from game.rules.game import Game
from game.table.dealing import deal
from game.table.players import Player, seat_players
from game.table.saves import save_file
from game.table.table_settings import TableSettings

MOMENTS = ("deal", "fight", "boss", "end")
TABLES = {
    "quest": Options(),
    "quest-six-sprint": Options(players=6, length="sprint"),
    "quest-house-rules": Options(players=2, length="quick", one_exploration_a_turn=True, one_level_a_turn=True),
    "quest-office": Options(players=3, length="quick", packs=("office",)),
    "coop": Options(mode="coop"),
    "coop-two-easy": Options(players=2, mode="coop", difficulty="easy"),
    "coop-three-hard-quick": Options(players=3, mode="coop", difficulty="hard", length="quick"),
    "coop-six-sprint": Options(players=6, mode="coop", length="sprint"),
    "grid": Options(rules="grid", players=2),
    "grid-packs": Options(rules="grid", board="moat_house", packs=("companions", "dungeons", "favours", "grimoire")),
    "classic": Options(rules="classic"),
    "classic-packs": Options(rules="classic", players=3, packs=("companions", "favours", "grimoire", "office")),
    **{name: Options(players=2, mode="coop", difficulty="easy", adventure=name) for name in library.shipped_maps()},
    "own-adventure": Options(players=3, mode="coop", difficulty="easy", adventure="lost_cat"),
}
AGREED = TableSettings(last_chance=5, hidden_hands=True)
_WHIMS = 0.1
"""The share of decisions that are random, so that a record also goes where a sensible bot would not."""


def moments(options: Options, seed: int) -> dict[str, Game]:
    """One game at each of the `MOMENTS` that it comes to. Where there is no Boss, a fight for the win stands in."""
    game, rng = deal(options, seed), Random(seed)
    found, sensible, whimsical = {"deal": game.clone()}, BOTS["normal"](), BOTS["random"]()
    while game.waiting:
        world, seat = game.world, game.waiting[0]
        if (battle := world.state.battle) and battle.stage == "open":
            if battle.boss if world.rules.has_boss else is_decisive(world, battle):
                found.setdefault("boss", game.clone())
            elif game.round > 1:
                found.setdefault("fight", game.clone())
        bot = whimsical if rng.random() < _WHIMS else sensible
        game.apply(seat, bot.choose(game.view(seat), game.legal(seat), rng))
    return found | {"end": game}


def as_it_stands(game: Game) -> object:
    """What the public interface tells of a game, as JSON."""
    heroes = [game.view(seat).heroes[seat] for seat in range(game.options.players)]
    facts = {
        "round": game.round,
        "waiting": game.waiting,
        "winners": game.winners,
        "legal": [game.legal(seat) for seat in game.waiting],
        "heroes": [(it.level, it.health, it.moves, it.gold, it.at, it.hand, it.carried, it.worn) for it in heroes],
        "strengths": [game.view(None).strength(seat) for seat in range(game.options.players)],
        "monsters": [(it.card, it.at, it.attached) for it in game.view(None).monsters],
    }
    if (battle := game.view(None).battle) and battle.stage == "open":
        sums = game.view(None).tally()
        facts["fight"] = [sums.heroes.total, sums.monsters.total, str(sums.odds)]
    return json.loads(msgspec.json.encode(facts))


def saves() -> Iterator[tuple[str, bytes, object]]:
    """Each save's name and bytes, and how its game stands."""
    for table, options in TABLES.items():
        first, *others = seat_players(options.players, humans=1, bots=("easy", "normal", "hard"))
        players = (Player("Žofie", first.portrait, colour=5), *others)
        agreed = TableSettings() if options.mode == "coop" else AGREED
        games = next(found for seed in range(1, 100) if len(found := moments(options, seed)) == len(MOMENTS))
        for moment, game in games.items():
            # Where the pack lay is this machine's affair, and its cards are in the save.
            packs = tuple(Path(pack).name for pack in game.options.packs)
            game.world.options = replace(game.options, packs=packs, adventure=options.adventure)
            yield f"{table}-{moment}", save_file.dumps(game, players, agreed, f"{table} {moment}"), as_it_stands(game)
