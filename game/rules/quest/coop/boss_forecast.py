"""The fight that a hero would have with a Boss that is yet to be drawn, if it were called now (Q32)."""

from game.rules.cardplay.cards import MonsterCard
from game.rules.core.data import Seat
from game.rules.core.state import Monster
from game.rules.core.world import World
from game.rules.fight import tally
from game.rules.fight.tally import Tally
from game.rules.heroes.stats import Matchup
from game.rules.quest.dungeon.board import MONSTER
from game.rules.quest.dungeon.floor import ENTRANCE


def weigh_a_plain_one(world: World, seat: Seat) -> Tally:
    """The fight with a Boss that is drawn as it is called, if it had no abilities and came alone (Q32)."""
    designs = {card: world.card_as(card, MonsterCard) for card in world.box.deck(MONSTER)}
    plainest = min(designs, key=lambda card: len(designs[card].modifiers) + len(designs[card].tags))
    boss = Monster(plainest, ENTRANCE, boss=True, level=world.box.tuning.boss_level)
    return tally.weigh(Matchup(world, (seat,), (boss,), ENTRANCE))
