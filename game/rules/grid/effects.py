"""The effect that Grid adds."""

from game.rules.core.data import Tagged
from game.rules.core.world import World
from game.rules.effects.effect import Use, Where
from game.rules.effects.on_fights import Interference
from game.rules.grid import squares


class SetScene(Interference, Tagged):
    """Make the card's modifiers count for everyone in this fight, in place of any other room card's (G1)."""

    where = Where.ROOM_CARD
    feature = "plan"
    keeps_the_card = True

    def resolve(self, world: World, use: Use) -> None:
        squares.enter_room(world, use.source)
