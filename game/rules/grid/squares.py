"""Laying out the board, and turning and replacing a square's card (G1, G2, G5, G7, G10)."""

from msgspec.structs import replace

from game.rules.cardplay import decks, playing
from game.rules.cardplay.cards import Enhancer, Playable, RoomCard
from game.rules.classic import doors
from game.rules.classic.board import DOOR
from game.rules.core.data import CardId, Position, Seat, Tagged
from game.rules.core.state import Deck
from game.rules.core.steps import Step
from game.rules.core.world import World
from game.rules.effects.effect import Use, resolving
from game.rules.fight import monsters, stand
from game.rules.grid import events, zones
from game.rules.grid.board import board, card_at, plan, position, put_card

EXIT_DIE = 8


def lay_out(world: World) -> None:
    """Deal the board and roll the exit. The lairs' monsters are set aside first, so even a short deck has them."""
    lairs = [(at, doors.dig_out_monster(world)) for at in plan(world).lairs]
    world.state.decks[DOOR] = Deck(world.shuffled(world.state.decks[DOOR].pile))
    board(world).face_down = tuple(decks.draw(world, DOOR) for _ in plan(world).squares)
    world.emit(events.BoardDealt())
    for at, card in lairs:
        if card:
            doors.stand_up(world, card, at)
    rows, columns = _roll_up_to(world, plan(world).rows), _roll_up_to(world, plan(world).columns)
    board(world).exit = rows[-1], columns[-1]
    world.emit(events.ExitRolled(rows, columns, board(world).exit))


def _roll_up_to(world: World, most: int) -> tuple[int, ...]:
    rolls = [world.roll(EXIT_DIE)]
    while rolls[-1] > most:
        rolls.append(world.roll(EXIT_DIE))
    return tuple(rolls)


def turn_up(world: World, seat: Seat) -> CardId | None:
    """Show the card under a hero."""
    at = board(world).landing = position(world, seat)
    _refill(world, at)
    if card := card_at(world, at):
        put_card(world, at, None)
        doors.show(world, card)
        world.emit(events.SquareTurned(seat, at, card))
    return card


def count_at_once(world: World, seat: Seat, card: CardId) -> None:
    """Act on a card turned up on a hero's square, with or without a monster there."""
    at, design = position(world, seat), world.card(card)
    foes = monsters.at(world, at)
    if doors.is_monster(world, card):
        doors.stand_up(world, card, at)
    elif foes and isinstance(design, Enhancer):
        attach(world, card, foes[0].card)
    elif foes and isinstance(design, RoomCard):
        enter_room(world, card)
    elif zones.is_portal(world, card):
        go_through(world, seat, card, BeyondThePortal(seat))
    else:
        doors.meet(world, seat, card)


def go_through(world: World, seat: Seat, portal: CardId, *then: Step) -> None:
    """Resolve a Portal. It is discarded last, so that a deck of nothing else cannot turn it up for ever."""
    world.push(*resolving(world.card_as(portal, Playable).effects, Use(portal, seat)), *then, playing.Tidy(portal))


def attach(world: World, enhancer: CardId, monster: CardId) -> None:
    foe = monsters.find(world, monster)
    playing.keep(world, enhancer)
    monsters.update(world, replace(foe, attached=(*foe.attached, enhancer)))
    world.emit(events.EnhancerAttached(enhancer, monster))


def enter_room(world: World, card: CardId) -> None:
    leave_room(world)
    playing.keep(world, card)
    board(world).room = card
    world.emit(events.RoomEntered(card))


def leave_room(world: World) -> None:
    if card := board(world).room:
        board(world).room = None
        decks.discard(world, card)
        world.emit(events.RoomLeft(card))


def _refill(world: World, at: Position) -> None:
    if card_at(world, at) is None and (card := decks.draw(world, DOOR)):
        put_card(world, at, card)
        world.emit(events.SquareRefilled(at))


class TurnUp(Step, Tagged):
    seat: Seat

    def run(self, world: World) -> None:
        if world.heroes[self.seat].alive:
            world.push(Confront(self.seat))
            if card := turn_up(world, self.seat):
                count_at_once(world, self.seat, card)


class BeyondThePortal(Step, Tagged):
    """The step that turns another Door card after a Portal (G20)."""

    seat: Seat

    def run(self, world: World) -> None:
        if world.heroes[self.seat].alive and (card := decks.draw(world, DOOR)):
            doors.show(world, card)
            world.emit(events.SquareTurned(self.seat, position(world, self.seat), card))
            count_at_once(world, self.seat, card)


class Confront(Step, Tagged):
    """Fight whatever stands on the square, once its card has had its say."""

    seat: Seat

    def run(self, world: World) -> None:
        if world.heroes[self.seat].alive and (foes := monsters.at(world, position(world, self.seat))):
            stand.begin(world, self.seat, foes)


class Refill(Step, Tagged):
    def run(self, world: World) -> None:
        if at := board(world).landing:
            board(world).landing = None
            _refill(world, at)
