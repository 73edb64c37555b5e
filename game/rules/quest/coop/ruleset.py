"""Quest as one party against the dungeon (Q33 to Q37)."""

from collections.abc import Sequence

from game.rules.cardplay import decks
from game.rules.core.data import CardId, Seat, Tagged
from game.rules.core.state import Battle, Deck, Monster
from game.rules.core.steps import Step
from game.rules.core.world import World
from game.rules.fight import monsters
from game.rules.fight.help import Rallying
from game.rules.fight.stand import Stand
from game.rules.quest.coop import doom, hunters, threats
from game.rules.quest.dungeon.board import TWIST
from game.rules.quest.ruleset import Quest


class DungeonsTurn(Step, Tagged):
    """The step after the monsters have roamed: hunters move, Doom rises once a round, and hunters wake."""

    def run(self, world: World) -> None:
        state = world.state
        hunters.hunt(world)
        if (state.active + 1) % len(state.heroes) == state.first:
            doom.change(world, 1, "round")
        if not doom.is_full(world):
            hunters.wake(world)


class CoopQuest(Quest):
    cooperative = True

    def set_up(self, world: World) -> None:
        """Set up as in Quest, but shuffle the hostile cards in after the deal, so that no opening hand holds one."""
        state = world.state
        hostile = tuple(card for card in state.decks[TWIST].pile if threats.is_hostile(world.card(card)))
        state.decks[TWIST] = Deck(tuple(card for card in state.decks[TWIST].pile if card not in hostile))
        super().set_up(world)
        state.decks[TWIST] = Deck(world.shuffled(state.decks[TWIST].pile + hostile))

    def turn(self, world: World, seat: Seat) -> Sequence[Step]:
        return *super().turn(world, seat), DungeonsTurn()

    def draw(self, world: World, deck: str) -> CardId | None:
        """Draw a card for a hand.

        A hostile card goes to the threat row. So may its one replacement, and then the hero gets nothing.
        """
        for _ in ("the card", "its replacement"):
            card = decks.draw(world, deck)
            if card is None or not threats.is_hostile(world.card(card)):
                return card
            threats.add(world, card)
        return None

    def most_helpers(self, world: World, battle: Battle) -> int:
        return len(world.heroes) - 1 if battle.boss else 1

    def answer_stand(self, world: World, battle: Battle) -> bool:
        if use := threats.next_strike(world, battle):
            world.push(Rallying(), Stand())
            threats.strike(world, battle, use)
        return use is not None

    def winners(self, world: World, battle: Battle) -> tuple[Seat, ...]:
        return tuple(range(len(world.heroes))) if battle.boss else ()

    def pursuers(self, world: World, battle: Battle) -> tuple[CardId, ...]:
        return tuple(foe for foe in battle.foes if not battle.boss or monsters.find(world, foe).boss)

    def killed(self, world: World, foe: Monster) -> None:
        if foe.hunter:
            doom.change(world, -1, "hunter")

    def bury(self, world: World, seat: Seat) -> None:
        super().bury(world, seat)
        doom.change(world, 1, "death")
