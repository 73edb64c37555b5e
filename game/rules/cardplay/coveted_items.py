"""Coveted items, such as the Grimoire: they go to whoever curses their holder, or pays to claim them (G23)."""

from collections.abc import Iterator
from functools import lru_cache

from game.rules.cardplay.cards import Box
from game.rules.cardplay.modifiers import Stat
from game.rules.core.actions import Claim
from game.rules.core.data import CardId, Seat, Tagged
from game.rules.core.refusals import Refusal
from game.rules.core.steps import Choice, Step
from game.rules.core.world import World
from game.rules.effects import on_heroes
from game.rules.effects.effect import Resolve, Use
from game.rules.effects.on_possessions import LoseCards
from game.rules.heroes import gear, stats

PRICE_IN_CARDS = 3


@lru_cache(maxsize=16)
def possible(box: Box) -> bool:
    """Whether the box holds any coveted item."""
    return any(modifier.stat is Stat.COVETED for card in box.cards.values() for modifier in card.modifiers)


def prizes(world: World, seat: Seat) -> list[CardId]:
    """The coveted items that a hero has in use."""
    sources = stats.gear_of(world, seat).modifiers.get(Stat.COVETED, ())
    return [card for card, _ in sources if card in world.heroes[seat].carried]


def spoils_of_a_curse(world: World, sender: Seat | None, victim: Seat) -> list[Step]:
    """The steps that give a curse's sender the victim's coveted items, before the curse can destroy them."""
    if sender is None or sender == victim:
        return []
    return [Seizure(sender, victim, card) for card in prizes(world, victim)]


def claims(world: World, seat: Seat) -> Iterator[Choice]:
    hero = world.heroes[seat]
    for holder in world.living():
        for item in prizes(world, holder) if holder != seat else ():
            yield Claim(item, "cards"), None if len(hero.hand) >= PRICE_IN_CARDS else Refusal.NEEDS_THREE_CARDS
            yield Claim(item, "level"), None if hero.level > 1 else Refusal.NO_LEVEL_TO_PAY


def claim(world: World, seat: Seat, action: Claim) -> None:
    holder = next(other for other, hero in enumerate(world.heroes) if action.card in hero.carried)
    price = on_heroes.Levels(-1) if action.price == "level" else LoseCards(PRICE_IN_CARDS)
    world.push(Resolve(price, Use(action.card, seat)), Seizure(seat, holder, action.card))


class Seizure(Step, Tagged):
    """The step in which a hero takes a coveted item from its holder."""

    seat: Seat
    victim: Seat
    card: CardId

    def run(self, world: World) -> None:
        if world.heroes[self.seat].alive and self.card in world.heroes[self.victim].carried:
            gear.hand_over(world, self.victim, self.seat, self.card, "seized")
