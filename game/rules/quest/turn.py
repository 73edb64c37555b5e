"""The middle of a hero's turn, where moves are spent (Q4 to Q6, Q32)."""

from itertools import chain

from game.rules.core.actions import Action, EndTurn
from game.rules.core.data import Position, Seat, Tagged
from game.rules.core.refusals import Refusal
from game.rules.core.state import Monster, without
from game.rules.core.steps import Choice, Step, look_up
from game.rules.core.world import World
from game.rules.fight import monsters, stand
from game.rules.heroes.counters import TOP_LEVEL
from game.rules.quest import moves, room_actions, walking
from game.rules.quest.actions import CallBoss, Go, MakeDeal, PickUp, Rest, Search
from game.rules.quest.dungeon.board import Progress, dungeon, position
from game.rules.quest.dungeon.floor import ENTRANCE


class Turn(Step, Tagged):
    """The step in which a hero spends moves. It gives way to a fight whenever they share a room with monsters."""

    seat: Seat
    anytime = True
    interruptible = True

    def _foes(self, world: World) -> tuple[Monster, ...]:
        hero = world.heroes[self.seat]
        here = monsters.at(world, hero.at) if hero.alive else ()
        # A monster in the room retreated to waits for the next turn (Q21), but the Boss was called.
        resting = here and dungeon(world).progress.halted and not any(monster.boss for monster in here)
        return () if resting else here

    def waiting(self, world: World) -> tuple[Seat, ...]:
        return () if self._foes(world) else world.if_alive(self.seat)

    def run(self, world: World) -> None:
        if foes := self._foes(world):
            world.push(self)
            stand.begin(world, self.seat, foes)

    def choices(self, world: World, seat: Seat) -> list[Choice]:
        """The hero's choices, those that bring the end nearer first, so always taking the first finishes a game."""
        listed: list[Choice] = []
        if world.heroes[seat].level == TOP_LEVEL:
            listed.append((CallBoss(), _boss_refusal(world, seat)))
        for place in _destinations(world, seat):
            listed.append((Go(place), None))
        listed += room_actions.choices(world, seat)
        listed += world.rules.errands(world, seat)
        listed.append((EndTurn(), None))
        return listed

    def refusal(self, world: World, seat: Seat, action: Action) -> Refusal | None:
        match action:
            case Go(to):
                return walking.refusal(world, seat, to)
            case CallBoss():
                return _boss_refusal(world, seat)
            case EndTurn():
                return None
        return look_up(
            chain(room_actions.choices(world, seat), world.rules.errands(world, seat)), action, self.otherwise
        )

    def take(self, world: World, seat: Seat, action: Action) -> None:
        match action:
            case Go(to):
                walking.walk(world, seat, to)
            case EndTurn():
                world.finish()
                dungeon(world).note(done=True)
            case Search():
                room_actions.search(world, seat)
            case MakeDeal():
                room_actions.make_deal(world, seat)
            case Rest():
                room_actions.rest(world, seat)
            case PickUp():
                room_actions.pick_up(world, seat)
            case CallBoss():
                dungeon(world).note(called_boss=True)
                world.rules.call_boss(world, seat)
            case _:
                world.rules.run_errand(world, seat, action)
        world.rules.review(world)


class RestoreMoves(Step, Tagged):
    def run(self, world: World) -> None:
        board = dungeon(world)
        board.progress, board.shoved = Progress(), without(board.shoved, world.state.active)
        moves.recount(world, world.state.active, "restored")


def _boss_refusal(world: World, seat: Seat) -> Refusal | None:
    if world.heroes[seat].level < TOP_LEVEL:
        return Refusal.BOSS_NEEDS_LEVEL_TEN
    if position(world, seat) != ENTRANCE:
        return Refusal.BOSS_IS_AT_THE_ENTRANCE
    return Refusal.ONCE_A_TURN if dungeon(world).progress.called_boss else None


def _destinations(world: World, seat: Seat) -> list[Position]:
    floor, places = dungeon(world).floor, walking.routes(world, seat)
    if len(places) < 2:
        return [*places]
    if world.heroes[seat].level == TOP_LEVEL:
        return [*filter(places.__contains__, floor.routes(ENTRANCE))]
    rooms, lairs = floor.by_position, walking.lairs(world)
    lively: list[Position] = []
    quiet: list[Position] = []
    for place in places:
        (quiet if place in rooms and place not in lairs else lively).append(place)
    return lively + quiet
