"""New monsters (Q8, Q23, Q32)."""

from game.rules import decks, hands, monsters
from game.rules.data import CardId, Position
from game.rules.quest.dungeon import MONSTER, TWIST
from game.rules.quest.floor import COLOURS, ENTRANCE
from game.rules.state import Monster
from game.rules.world import World


def roll_colour(world: World) -> int:
    """A hero's colour is their seat's number."""
    return world.roll(COLOURS) - 1


def summon(world: World, at: Position | None) -> Monster | None:
    if (card := _draw(world)) is None:
        return None
    colour = roll_colour(world)
    monsters.add(world, monster := Monster(card, at, colour))
    if colour in world.living():
        hands.draw(world, colour, TWIST)
    return monster


def summon_boss(world: World) -> None:
    if card := _draw(world):
        monsters.add(world, Monster(card, ENTRANCE, boss=True))


def discard_oldest(world: World) -> None:
    battle = world.state.battle
    busy = battle.foes + battle.slain + battle.banished if battle else ()
    idle = [monster.card for monster in world.state.monsters if monster.card not in busy]
    monsters.discard(world, *idle[:1])


def _draw(world: World) -> CardId | None:
    if card := decks.draw(world, MONSTER):
        return card
    discard_oldest(world)
    return decks.draw(world, MONSTER)
