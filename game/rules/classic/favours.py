"""The Favours pack: a boon for a good turn (G22)."""

from game.rules import hands
from game.rules.classic.tabletop import FAVOUR
from game.rules.data import CardId, Seat, Tagged
from game.rules.steps import Step
from game.rules.world import World


def is_favour(world: World, card: CardId) -> bool:
    return world.card(card).deck == FAVOUR


class EarnFavour(Step, Tagged):
    seat: Seat

    def run(self, world: World) -> None:
        if world.heroes[self.seat].alive:
            hands.draw(world, self.seat, FAVOUR)
