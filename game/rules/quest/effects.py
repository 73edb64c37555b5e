"""The effects that need a dungeon."""

from collections.abc import Iterator
from typing import Annotated

from msgspec.structs import replace

from game.rules.cardplay.cards import Positive
from game.rules.core.actions import Action
from game.rules.core.data import FEW, Position, Seat, Tagged
from game.rules.core.refusals import Refusal
from game.rules.core.steps import Choice, Step
from game.rules.core.world import World
from game.rules.effects.effect import Effect, Use, Where
from game.rules.fight import monsters, tally
from game.rules.quest import moves, walking
from game.rules.quest.actions import Go
from game.rules.quest.dungeon.board import dungeon, position
from game.rules.quest.dungeon.floor import ENTRANCE
from game.rules.quest.events import MonsterLured


def travel_refusal(world: World, seat: Seat) -> Refusal | None:
    if not world.on_turn(seat):
        return Refusal.NOT_YOUR_TURN
    if world.state.battle:
        return Refusal.IN_A_FIGHT
    progress = dungeon(world).progress
    if progress.done:
        return Refusal.NOT_NOW
    return Refusal.HALTED if progress.halted else None


class Moves(Effect, Tagged):
    """Give more moves this turn."""

    amount: Annotated[Positive, FEW]
    stage = "peace"
    where = Where.CHOSEN
    feature = "moves"

    def refusal(self, world: World, use: Use) -> Refusal | None:
        return travel_refusal(world, use.hero)

    def resolve(self, world: World, use: Use) -> None:
        board = dungeon(world)
        board.note(extra_moves=board.progress.extra_moves + self.amount)
        moves.recount(world, use.hero, "effect")


def _within(world: World, seat: Seat, rooms: int | None) -> Iterator[Position]:
    """The other explored rooms within this many steps, ignoring walls."""
    x, y = here = position(world, seat)
    places = dungeon(world).floor.by_position
    return (at for at in places if at != here and (rooms is None or abs(at[0] - x) + abs(at[1] - y) <= rooms))


class Teleport(Effect, Tagged):
    """Go to an explored room, through any wall."""

    within: Positive | None = None
    stage = "peace"
    where = Where.CHOSEN
    feature = "rooms"
    order = "last"

    def refusal(self, world: World, use: Use) -> Refusal | None:
        return travel_refusal(world, use.hero) or (
            None if any(_within(world, use.hero, self.within)) else Refusal.NO_WAY_THERE
        )

    def rooms(self, world: World, seat: Seat) -> tuple[Position, ...]:
        return tuple(_within(world, seat, self.within))

    def resolve(self, world: World, use: Use) -> None:
        world.push(Teleporting(use.hero, self.rooms(world, use.hero)))


class PickRoom(Step):
    __slots__ = ()

    seat: Seat
    rooms: tuple[Position, ...]

    def waiting(self, world: World) -> tuple[Seat, ...]:
        return (self.seat,)

    def choices(self, world: World, seat: Seat) -> Iterator[Choice]:
        return ((Go(place), None) for place in self.rooms)


class Teleporting(PickRoom, Tagged):
    seat: Seat
    rooms: tuple[Position, ...]

    def take(self, world: World, seat: Seat, action: Action) -> None:
        assert isinstance(action, Go)
        world.finish()
        walking.carry(world, seat, action.to, "effect")


class Lure(Effect, Tagged):
    """Bring the weakest monster of another room here, and so fight it."""

    within: Positive | None = None
    stage = "peace"
    where = Where.CHOSEN
    feature = "rooms"
    order = "last"

    def _lairs(self, world: World, seat: Seat) -> tuple[Position, ...]:
        lairs = walking.lairs(world)
        return tuple([at for at in _within(world, seat, self.within) if at in lairs])

    def refusal(self, world: World, use: Use) -> Refusal | None:
        if refusal := travel_refusal(world, use.hero):
            return refusal
        if position(world, use.hero) == ENTRANCE:
            return Refusal.NOT_IN_THE_ENTRANCE
        return None if self._lairs(world, use.hero) else Refusal.NO_MONSTER_NEAR

    def resolve(self, world: World, use: Use) -> None:
        world.push(Luring(use.hero, self._lairs(world, use.hero)))


class Luring(PickRoom, Tagged):
    seat: Seat
    rooms: tuple[Position, ...]

    def take(self, world: World, seat: Seat, action: Action) -> None:
        assert isinstance(action, Go)
        world.finish()
        weakest, here = min(monsters.at(world, action.to), key=lambda it: tally.level(world, it)), position(world, seat)
        monsters.update(world, replace(weakest, at=here))
        world.emit(MonsterLured(weakest.card, (action.to, here)))


class SwapPlaces(Effect, Tagged):
    aim = "hero"
    stage = "peace"
    where = Where.USED
    feature = "rooms"
    order = "last"

    def refusal(self, world: World, use: Use) -> Refusal | None:
        together = position(world, use.seat) == position(world, use.hero)
        return travel_refusal(world, use.seat) or (Refusal.NOTHING_TO_DO if together else None)

    def resolve(self, world: World, use: Use) -> None:
        here, there = position(world, use.seat), position(world, use.hero)
        walking.carry(world, use.hero, here, "effect")
        walking.carry(world, use.seat, there, "effect")
