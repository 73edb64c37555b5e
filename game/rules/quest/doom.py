"""The Doom track, and how hard a co-op game is (Q34)."""

from msgspec.structs import replace

from game.rules.options import Difficulty, Length, Options
from game.rules.quest.dungeon import Peril, dungeon
from game.rules.quest.events import DoomChanged
from game.rules.world import World

# By party size. docs/balance.md has the win rates that these were tuned for.
PERILS: dict[Difficulty, dict[int, Peril]] = {
    "easy": {2: Peril(14, 1, 8), 3: Peril(15, 1, 14), 4: Peril(17, 1, 20), 5: Peril(21, 1, 26), 6: Peril(26, 1, 32)},
    "normal": {2: Peril(14, 2, 10), 3: Peril(15, 2, 16), 4: Peril(17, 2, 22), 5: Peril(21, 2, 28), 6: Peril(26, 2, 34)},
    "hard": {2: Peril(14, 3, 12), 3: Peril(15, 3, 18), 4: Peril(17, 3, 24), 5: Peril(21, 3, 30), 6: Peril(26, 3, 36)},
}
SHARE_OF_TRACK: dict[Length, float] = {"standard": 1, "quick": 0.7, "sprint": 0.5}


def peril(options: Options) -> Peril:
    standard = PERILS[options.difficulty][options.players]
    return replace(standard, track=round(standard.track * SHARE_OF_TRACK[options.length]), guards=options.players - 1)


def is_full(world: World) -> bool:
    board = dungeon(world)
    return board.doom >= board.peril.track


def change(world: World, amount: int, cause: str) -> None:
    board = dungeon(world)
    old, board.doom = board.doom, max(0, min(board.peril.track, board.doom + amount))
    if board.doom != old:
        world.emit(DoomChanged(old, board.doom, cause))
        if is_full(world):
            world.end(winners=())
