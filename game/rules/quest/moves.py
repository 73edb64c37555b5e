"""Move tokens (Q2, Q4, Q6).

A hero's moves are worked out from their cards and from what they have spent, so changing boots gives none back.
"""

from functools import lru_cache

from game.rules.cardplay import modifiers
from game.rules.cardplay.cards import Box
from game.rules.core.data import Seat
from game.rules.core.events import MovesChanged
from game.rules.core.refusals import Refusal
from game.rules.core.world import World
from game.rules.heroes.stats import own_stat
from game.rules.quest.dungeon.board import dungeon

MOVES = 3


def allowance(world: World, seat: Seat) -> int:
    lent = dungeon(world).shoved.count(seat)
    moves = MOVES + own_stat(world, seat, modifiers.MOVES) + lent - world.rules.burden(world, seat)
    return moves if moves > 0 else 0


def recount(world: World, seat: Seat, cause: str) -> None:
    hero = world.heroes[seat]
    old, new = hero.moves, allowance(world, seat)
    if seat == world.state.active:
        progress = dungeon(world).progress
        new += progress.extra_moves - progress.moves_spent
        if progress.halted or new < 0:
            new = 0
    if new != old:
        hero.moves = new
        world.emit(MovesChanged(seat, old, new, cause))


def catch_up(world: World) -> None:
    """Recount the moves that may have changed with no refit: a dead hero's, and all if they hang on a condition."""
    if world.box.tuning.moves_kept_up:
        everyone = _has_conditional_moves(world.box)
        world.behind |= everyone  # Anything could change a condition.
        for seat, hero in enumerate(world.heroes):
            if everyone or not hero.alive:
                recount(world, seat, "cards")


@lru_cache(maxsize=16)
def _has_conditional_moves(box: Box) -> bool:
    return any(
        it.stat is modifiers.MOVES and (it.when or it.per) for card in box.cards.values() for it in card.modifiers
    )


def refusal(world: World, seat: Seat, cost: int) -> Refusal | None:
    return Refusal.NOT_ENOUGH_MOVES if world.heroes[seat].moves < cost else None


def spend(world: World, seat: Seat, cost: int, cause: str) -> None:
    board = dungeon(world)
    # Crossing on too few moves (Q6) takes them all, but leaves no debt.
    board.note(moves_spent=board.progress.moves_spent + max(1, min(cost, world.heroes[seat].moves)))
    recount(world, seat, cause)


def halt(world: World, cause: str) -> None:
    dungeon(world).note(halted=True)
    recount(world, world.state.active, cause)
