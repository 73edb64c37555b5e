"""A hero's turn up to the turning of a card (G4, G6, G11, G16)."""

from collections.abc import Iterator
from itertools import pairwise

from game.rules.classic import doors
from game.rules.classic.actions import OpenDoor
from game.rules.classic.board import DOOR
from game.rules.classic.turn import OwnTurn
from game.rules.core.actions import Action, Go, Pass, Pick
from game.rules.core.data import Pips, Position, Seat, Tagged
from game.rules.core.events import HeroMoved
from game.rules.core.refusals import Refusal
from game.rules.core.steps import Choice, Step
from game.rules.core.world import World
from game.rules.fight import monsters, tally
from game.rules.grid.actions import RollToMove
from game.rules.grid.board import board, groups, plan, position
from game.rules.grid.death import Scavenging
from game.rules.grid.events import MonsterPlaced, MoveRolled
from game.rules.grid.finale import TryTheExit
from game.rules.grid.paths import MOVE_DIE, Path, paths, rooms_left
from game.rules.grid.squares import TurnUp
from game.rules.heroes import hands, stats
from game.rules.heroes.counters import TOP_LEVEL


class DrawDoor(Step, Tagged):
    seat: Seat

    def run(self, world: World) -> None:
        hands.deal(world, self.seat, DOOR, 1)


class SettingOut(OwnTurn, Tagged):
    """Play cards, and then roll; or on a first turn, turn up the card underfoot."""

    seat: Seat
    gains_first = True

    def rolls(self, world: World) -> bool:
        return self.seat in board(world).under_way

    def choices(self, world: World, seat: Seat) -> Iterator[Choice]:
        yield RollToMove() if self.rolls(world) else OpenDoor(), None

    def take(self, world: World, seat: Seat, action: Action) -> None:
        if isinstance(action, RollToMove):
            roll = world.roll(MOVE_DIE)
            world.finish(Moving(seat, roll))
            world.emit(MoveRolled(seat, roll))
        else:
            board(world).under_way += (seat,)
            world.finish(Scavenging(seat), TurnUp(seat))


class Moving(Step, Tagged):
    seat: Seat
    roll: Pips

    def paths(self, world: World) -> dict[Position, Path]:
        return paths(plan(world), position(world, self.seat), self.roll, groups(world))

    def ends_in_the_final_fight(self, world: World, path: Path) -> bool:
        return world.heroes[self.seat].level == TOP_LEVEL and path[-1] == board(world).exit and len(path) > self.roll

    def waiting(self, world: World) -> tuple[Seat, ...]:
        return (self.seat,)

    def choices(self, world: World, seat: Seat) -> Iterator[Choice]:
        """The squares in reach, those that bring the end nearer first, so always taking the first finishes a game."""
        lairs, goal, ways = groups(world), board(world).exit, self.paths(world)
        ready = world.heroes[seat].level == TOP_LEVEL and stats.strength(world, seat) > world.box.tuning.boss_level

        def promise(at: Position) -> tuple[int, int]:
            if self.ends_in_the_final_fight(world, ways[at]):
                return 2 if ready and at not in lairs else -2, 0
            won = at in lairs and tally.weigh(stats.Matchup(world, (seat,), lairs[at], at)).odds == 1
            return 1 if won else -(at in lairs), -plan(world).distance(goal, at) * ready

        return ((Go(at), None) for at in sorted(ways, key=promise, reverse=True))

    def refusal(self, world: World, seat: Seat, action: Action) -> Refusal | None:
        if not isinstance(action, Go):
            return self.otherwise
        return None if action.to in self.paths(world) else Refusal.NOT_BY_THIS_ROLL

    def take(self, world: World, seat: Seat, action: Action) -> None:
        assert isinstance(action, Go)
        path = self.paths(world)[action.to]
        empty = (room for room in rooms_left(plan(world), path) if not any(at in room for at in groups(world)))
        arrival = TryTheExit(seat) if self.ends_in_the_final_fight(world, path) else TurnUp(seat)
        world.finish(*(Baiting(seat, room.middle) for room in empty), Scavenging(seat), arrival)
        for start, end in pairwise(path):
            world.heroes[seat].at = end
            world.emit(HeroMoved(seat, start, end, "walk"))


class Baiting(Step, Tagged):
    """Leave a monster in the room just left, or pass. It is asked whatever the hand holds."""

    seat: Seat
    at: Position

    def waiting(self, world: World) -> tuple[Seat, ...]:
        return () if monsters.at(world, self.at) else (self.seat,)

    def choices(self, world: World, seat: Seat) -> Iterator[Choice]:
        yield Pass(), None
        yield from ((Pick(card), None) for card in doors.monsters_in_hand(world, seat))

    def take(self, world: World, seat: Seat, action: Action) -> None:
        world.finish()
        if isinstance(action, Pick):
            doors.show_from_hand(world, seat, action.card)
            world.emit(MonsterPlaced(seat, action.card, self.at))
            doors.stand_up(world, action.card, self.at)
