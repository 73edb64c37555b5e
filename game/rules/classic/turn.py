"""A hero's turn: the door, trouble and loot (C5 to C7)."""

from collections.abc import Iterator

from game.rules.cardplay import decks
from game.rules.classic import doors
from game.rules.classic.actions import LootRoom, OpenDoor
from game.rules.classic.board import DOOR, classic_board
from game.rules.classic.events import DoorOpened, RoomLooted, TroubleSought
from game.rules.core.actions import Action, EndTurn, Pick
from game.rules.core.data import CardId, Seat, Tagged
from game.rules.core.steps import Choice, Step
from game.rules.core.world import World
from game.rules.fight import stand
from game.rules.heroes import hands


class OwnTurn(Step):
    """A pause in a hero's turn, in which they may sort their cards and rivals may butt in."""

    __slots__ = ()

    anytime = True
    interruptible = True
    seat: Seat

    def waiting(self, world: World) -> tuple[Seat, ...]:
        return world.if_alive(self.seat)


class AtTheDoor(OwnTurn, Tagged):
    seat: Seat
    gains_first = True

    def choices(self, world: World, seat: Seat) -> Iterator[Choice]:
        yield OpenDoor(), None

    def take(self, world: World, seat: Seat, action: Action) -> None:
        world.finish()
        if card := decks.draw(world, DOOR):
            doors.show(world, card)
        world.emit(DoorOpened(seat, card))
        if card and doors.is_monster(world, card):
            _fight(world, seat, card)
            return
        world.push(Trouble(seat))
        if card:
            doors.meet(world, seat, card)


class Trouble(OwnTurn, Tagged):
    """Pick a monster from the hand to fight, or loot the room."""

    seat: Seat

    def waiting(self, world: World) -> tuple[Seat, ...]:
        return () if self.seat in classic_board(world).newborn else (self.seat,)

    def choices(self, world: World, seat: Seat) -> Iterator[Choice]:
        yield LootRoom(), None
        yield from ((Pick(card), None) for card in doors.monsters_in_hand(world, seat))

    def take(self, world: World, seat: Seat, action: Action) -> None:
        world.finish()
        if isinstance(action, Pick):
            doors.show_from_hand(world, seat, action.card)
            world.emit(TroubleSought(seat, action.card))
            _fight(world, seat, action.card)
        else:
            _loot(world, seat)


class LootIfFriendly(Step, Tagged):
    """The step that loots the room after a fight whose monsters all turned out friendly (C7)."""

    seat: Seat

    def run(self, world: World) -> None:
        if not classic_board(world).met_a_foe and self.seat not in classic_board(world).newborn:
            _loot(world, self.seat)


class WindingDown(OwnTurn, Tagged):
    """The chance to lay and sell what the turn has brought, before charity."""

    seat: Seat

    def choices(self, world: World, seat: Seat) -> Iterator[Choice]:
        yield EndTurn(), None

    def take(self, world: World, seat: Seat, action: Action) -> None:
        world.finish()


def _fight(world: World, seat: Seat, card: CardId) -> None:
    world.push(LootIfFriendly(seat))
    stand.begin(world, seat, (doors.stand_up(world, card, None),))


def _loot(world: World, seat: Seat) -> None:
    world.emit(RoomLooted(seat))
    hands.draw(world, seat, DOOR)
