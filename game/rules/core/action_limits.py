"""The bound on free actions, so that no player or bot can stall a game (R32)."""

from game.rules.core.data import Seat
from game.rules.core.refusals import Refusal
from game.rules.core.world import World

FREE_ACTIONS_A_TURN = 50
PLAYS_A_TURN = 100


def refusal(world: World, seat: Seat) -> Refusal | None:
    return Refusal.ENOUGH_FIDDLING if world.heroes[seat].fiddles >= FREE_ACTIONS_A_TURN else None


def count(world: World, seat: Seat) -> None:
    world.heroes[seat].fiddles += 1
