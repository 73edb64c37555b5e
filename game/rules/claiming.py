"""Paying to take a coveted item from its holder, wherever they are (G23)."""

from collections.abc import Iterator

from game.rules import coveting
from game.rules.actions import Claim
from game.rules.data import Seat
from game.rules.effect import Resolve, Use
from game.rules.effects.on_heroes import Levels
from game.rules.effects.on_possessions import LoseCards
from game.rules.refusals import Refusal
from game.rules.steps import Choice
from game.rules.world import World

PRICE_IN_CARDS = 3


def choices(world: World, seat: Seat) -> Iterator[Choice]:
    hero = world.heroes[seat]
    for holder in world.living() if coveting.possible(world.box) else ():
        for item in coveting.prizes(world, holder) if holder != seat else ():
            yield Claim(item, "cards"), None if len(hero.hand) >= PRICE_IN_CARDS else Refusal.NEEDS_THREE_CARDS
            yield Claim(item, "level"), None if hero.level > 1 else Refusal.NO_LEVEL_TO_PAY


def take(world: World, seat: Seat, action: Claim) -> None:
    holder = next(other for other, hero in enumerate(world.heroes) if action.card in hero.carried)
    price = Levels(-1) if action.price == "level" else LoseCards(PRICE_IN_CARDS)
    world.push(Resolve(price, Use(action.card, seat)), coveting.Seizure(seat, holder, action.card))
