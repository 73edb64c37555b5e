"""The effects that need a dungeon."""

from collections.abc import Iterator

from game.rules.actions import Action
from game.rules.cards import Positive
from game.rules.data import Seat, Tagged
from game.rules.effect import Effect, Use
from game.rules.quest import moves, walking
from game.rules.quest.actions import Go
from game.rules.quest.dungeon import dungeon, position
from game.rules.refusals import Refusal
from game.rules.steps import Choice, Step
from game.rules.world import World


def _travel_refusal(world: World, seat: Seat) -> Refusal | None:
    if not world.on_turn(seat):
        return Refusal.NOT_YOUR_TURN
    if world.state.battle:
        return Refusal.IN_A_FIGHT
    progress = dungeon(world).progress
    return Refusal.NOT_NOW if progress.halted or progress.done else None


class Moves(Effect, Tagged):
    """More moves this turn."""

    amount: Positive

    def refusal(self, world: World, use: Use) -> Refusal | None:
        return _travel_refusal(world, use.hero)

    def resolve(self, world: World, use: Use) -> None:
        board = dungeon(world)
        board.note(extra_moves=board.progress.extra_moves + self.amount)
        moves.recount(world, use.hero, "effect")


class Teleport(Effect, Tagged):
    """Go to any explored room."""

    def refusal(self, world: World, use: Use) -> Refusal | None:
        alone = len(dungeon(world).floor.tiles) == 1
        return _travel_refusal(world, use.hero) or (Refusal.NO_WAY_THERE if alone else None)

    def resolve(self, world: World, use: Use) -> None:
        world.push(Teleporting(use.hero))


class Teleporting(Step, Tagged):
    seat: Seat

    def waiting(self, world: World) -> tuple[Seat, ...]:
        return (self.seat,)

    def choices(self, world: World, seat: Seat) -> Iterator[Choice]:
        return ((Go(place), None) for place in dungeon(world).floor.by_position if place != position(world, seat))

    def take(self, world: World, seat: Seat, action: Action) -> None:
        assert isinstance(action, Go)
        world.finish()
        walking.carry(world, seat, action.to, "effect")
