"""The Doom track, and how hard a co-op game is (Q34)."""

from msgspec.structs import replace

from game.rules.core.options import Difficulty, Length, Options
from game.rules.core.world import World
from game.rules.quest.dungeon.board import Peril, dungeon
from game.rules.quest.events import DoomChanged

# By party size. docs/balance.md has the win rates that these were tuned for.
PERILS: dict[Difficulty, dict[int, Peril]] = {
    "easy": {2: Peril(15, 2, 23), 3: Peril(16, 2, 44), 4: Peril(18, 2, 65), 5: Peril(21, 2, 78), 6: Peril(24, 3, 90)},
    "normal": {2: Peril(15, 4, 37), 3: Peril(16, 4, 56), 4: Peril(18, 4, 67), 5: Peril(21, 4, 84), 6: Peril(24, 5, 90)},
    "hard": {2: Peril(15, 6, 45), 3: Peril(16, 6, 61), 4: Peril(18, 6, 78), 5: Peril(21, 6, 88), 6: Peril(24, 6, 98)},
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
