"""The Doom track (Q34)."""

from game.rules.core.world import World
from game.rules.quest.dungeon.board import dungeon
from game.rules.quest.events import CrownBroken, DoomChanged

A_LOST_BOSS_FIGHT = 3


def is_full(world: World) -> bool:
    return dungeon(world).doom >= world.box.tuning.track


def change(world: World, amount: int, cause: str) -> None:
    board = dungeon(world)
    old, board.doom = board.doom, max(0, min(world.box.tuning.track, board.doom + amount))
    if board.doom != old:
        world.emit(DoomChanged(old, board.doom, cause))
        if is_full(world):
            world.end(winners=())


def break_a_crown(world: World, cause: str) -> None:
    """The Boss loses a Crown, and Doom falls by 1 (Q36, Q45)."""
    board = dungeon(world)
    if board.boss and board.crowns:
        board.crowns -= 1
        world.emit(CrownBroken(board.boss, board.crowns))
    change(world, -1, cause)
