"""The Doom track (Q34)."""

from game.rules.core.world import World
from game.rules.quest.dungeon.board import dungeon
from game.rules.quest.events import DoomChanged


def is_full(world: World) -> bool:
    return dungeon(world).doom >= world.box.tuning.track


def change(world: World, amount: int, cause: str) -> None:
    board = dungeon(world)
    old, board.doom = board.doom, max(0, min(world.box.tuning.track, board.doom + amount))
    if board.doom != old:
        world.emit(DoomChanged(old, board.doom, cause))
        if is_full(world):
            world.end(winners=())
