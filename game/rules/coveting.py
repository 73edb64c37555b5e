"""Items that go to whoever curses their holder, as the Grimoire does (G23)."""

from functools import lru_cache

from game.rules import gear, stats
from game.rules.cards import Box
from game.rules.data import CardId, Seat, Tagged
from game.rules.modifiers import Stat
from game.rules.steps import Step
from game.rules.world import World


@lru_cache(maxsize=16)
def possible(box: Box) -> bool:
    return any(modifier.stat is Stat.COVETED for card in box.cards.values() for modifier in card.modifiers)


def prizes(world: World, seat: Seat) -> list[CardId]:
    """The coveted items that a hero has in use."""
    sources = stats.gear_of(world, seat).modifiers.get(Stat.COVETED, ())
    return [card for card, _ in sources if card in world.heroes[seat].carried]


def spoils_of_a_curse(world: World, sender: Seat | None, victim: Seat) -> list[Step]:
    """They change hands before the curse acts, so that it cannot destroy them."""
    if sender is None or sender == victim:
        return []
    return [Seizure(sender, victim, card) for card in prizes(world, victim)]


class Seizure(Step, Tagged):
    seat: Seat
    victim: Seat
    card: CardId

    def run(self, world: World) -> None:
        if world.heroes[self.seat].alive and self.card in world.heroes[self.victim].carried:
            gear.hand_over(world, self.victim, self.seat, self.card, "seized")
