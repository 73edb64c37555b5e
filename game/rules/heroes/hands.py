"""Cards coming into and leaving a hero's hand."""

from game.rules.core.actions import Action, Done
from game.rules.core.data import CardId, Seat, Tagged
from game.rules.core.events import CardsDrawn
from game.rules.core.state import Hero, without
from game.rules.core.steps import Choice, Step
from game.rules.core.world import World


class Receive(Step, Tagged):
    """The chance to lay what was received out of turn (R10, R16).

    It is offered whatever the cards are, since skipping it would tell rivals what they are not.
    """

    seat: Seat
    anytime = True

    def waiting(self, world: World) -> tuple[Seat, ...]:
        return (self.seat,) if world.heroes[self.seat].fresh else ()

    def choices(self, world: World, seat: Seat) -> list[Choice]:
        return [(Done(), None)]

    def take(self, world: World, seat: Seat, action: Action) -> None:
        world.heroes[seat].fresh = 0


def add(world: World, seat: Seat, cards: tuple[CardId, ...]) -> None:
    """Put cards in a hand. The caller owes that hero a `Receive` step."""
    hero = world.heroes[seat]
    hero.hand += cards
    if not world.on_turn(seat):
        hero.fresh += len(cards)


def deal(world: World, seat: Seat, deck: str, count: int, cause: str | None = None) -> None:
    """Draw in secret. The caller owes that hero a `Receive` step."""
    cards: tuple[CardId, ...] = ()
    for _ in range(count):
        if card := world.rules.draw(world, deck):
            cards += (card,)
    if cards:
        add(world, seat, cards)
        world.emit(CardsDrawn(seat, deck, len(cards), cause))


def draw(world: World, seat: Seat, deck: str, count: int = 1, cause: str | None = None) -> None:
    deal(world, seat, deck, count, cause)
    if world.heroes[seat].fresh:
        world.push(Receive(seat))


def is_fresh(hero: Hero, card: CardId) -> bool:
    return card in hero.hand[len(hero.hand) - hero.fresh :]


def remove(hero: Hero, card: CardId) -> None:
    if hero.fresh and is_fresh(hero, card):
        hero.fresh -= 1
    hero.hand = without(hero.hand, card)
