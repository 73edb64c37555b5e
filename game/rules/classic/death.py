"""Dying, being looted and being born again (C11, C12)."""

from collections.abc import Iterator

from game.rules.cardplay import decks, playing
from game.rules.classic import doors, favours
from game.rules.classic.board import DOOR, classic_board
from game.rules.classic.events import HandLaidOut, TieRolled
from game.rules.core.actions import Action, Pick
from game.rules.core.data import CardId, Seat, Tagged
from game.rules.core.events import CardDiscarded, Respawned
from game.rules.core.state import without
from game.rules.core.steps import Choice, Step
from game.rules.core.world import World
from game.rules.fight.ending import EndFight
from game.rules.heroes import belongings, hands

CARDS_ON_RETURN = 2


def bury(world: World, seat: Seat) -> None:
    """Discard a dead hero's items and schedule the looting and rebirth.

    The looting waits for the end of a lost fight, so that what is picked can be laid.
    """
    world.heroes[seat].fresh = 0
    for card in world.heroes[seat].carried:
        belongings.throw_away(world, seat, card, "death")
    steps = world.state.steps
    later = steps.index(EndFight()) + 1 if EndFight() in steps else 0
    world.state.steps = (*steps[:later], LayOutHand(seat), Rebirth(seat), *steps[later:])


class NewCards(Step, Tagged):
    seat: Seat

    def run(self, world: World) -> None:
        hands.deal(world, self.seat, decks.TREASURE, CARDS_ON_RETURN)
        hands.deal(world, self.seat, DOOR, CARDS_ON_RETURN)


class LayOutHand(Step, Tagged):
    seat: Seat

    def run(self, world: World) -> None:
        hero = world.heroes[self.seat]
        if cards := tuple(card for card in hero.hand if not favours.is_favour(world, card)):
            order = tuple(_ranked(world, {seat: world.heroes[seat].level for seat in world.living()}))
            hero.hand = tuple(card for card in hero.hand if card not in cards)
            world.state.face_up += cards
            world.emit(HandLaidOut(self.seat, cards, order))
            world.push(Plundering(self.seat, cards, order))


def _ranked(world: World, scores: dict[Seat, int]) -> Iterator[Seat]:
    """The seats by score, highest first. Those who tie roll a die, as often as it takes."""
    for score in sorted(set(scores.values()), reverse=True):
        tied = [seat for seat in scores if scores[seat] == score]
        yield from tied if len(tied) == 1 else _ranked(world, {seat: _roll_off(world, seat) for seat in tied})


def _roll_off(world: World, seat: Seat) -> int:
    roll = world.roll()
    world.emit(TieRolled(seat, roll))
    return roll


class Plundering(Step, Tagged):
    """The step in which the living each pick a card from a dead hero's hand."""

    victim: Seat
    cards: tuple[CardId, ...]
    order: tuple[Seat, ...]
    """Who is still to pick."""

    def waiting(self, world: World) -> tuple[Seat, ...]:
        return self.order[:1] if self.cards else ()

    def choices(self, world: World, seat: Seat) -> Iterator[Choice]:
        return ((Pick(card), None) for card in self.cards)

    def take(self, world: World, seat: Seat, action: Action) -> None:
        assert isinstance(action, Pick)
        world.finish(hands.Receive(seat), Plundering(self.victim, without(self.cards, action.card), self.order[1:]))
        doors.pocket(world, seat, action.card)

    def run(self, world: World) -> None:
        for card in self.cards:
            playing.keep(world, card)
            decks.discard(world, card)
            world.emit(CardDiscarded(self.victim, card, "death"))


class Rebirth(Step, Tagged):
    seat: Seat

    def run(self, world: World) -> None:
        world.heroes[self.seat].alive = True
        if self.seat not in classic_board(world).newborn:
            classic_board(world).newborn += (self.seat,)
        world.emit(Respawned(self.seat))
