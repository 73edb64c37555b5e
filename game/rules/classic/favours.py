"""The Favours pack: a boon for a good turn (G22)."""

from game.rules.classic.board import FAVOUR
from game.rules.core.data import CardId, Seat, Tagged
from game.rules.core.steps import Step
from game.rules.core.world import World
from game.rules.heroes import hands


def is_favour(world: World, card: CardId) -> bool:
    return world.card(card).deck == FAVOUR


class EarnFavour(Step, Tagged):
    seat: Seat

    def run(self, world: World) -> None:
        if world.heroes[self.seat].alive:
            hands.draw(world, self.seat, FAVOUR)
