"""New monsters (Q8, Q23, Q32)."""

from game.rules import decks, hands, monsters
from game.rules.data import CardId, Position, Seat
from game.rules.fight import stand
from game.rules.quest.dungeon import MONSTER, TWIST
from game.rules.quest.floor import COLOURS, ENTRANCE
from game.rules.state import Monster
from game.rules.world import World


def roll_colour(world: World) -> int:
    """A hero's colour is their seat's number."""
    return world.roll(COLOURS) - 1


def summon(world: World, at: Position | None) -> Monster | None:
    if monster := _place(world, at):
        _reward_owner(world, monster)
    return monster


def confront(world: World, seat: Seat) -> None:
    """A new monster meets a hero. The fight starts at once (Q7), before its owner gets a card and a chance to act."""
    if monster := _place(world, world.heroes[seat].at):
        stand.begin(world, seat, (monster,))
        _reward_owner(world, monster)


def summon_boss(world: World) -> None:
    if card := _draw(world):
        monsters.add(world, Monster(card, ENTRANCE, boss=True, level=world.rules.boss_level))


def discard_oldest(world: World) -> None:
    battle = world.state.battle
    busy = battle.foes + battle.slain + battle.banished if battle else ()
    idle = [monster.card for monster in world.state.monsters if monster.card not in busy]
    monsters.discard(world, *idle[:1])


def _place(world: World, at: Position | None) -> Monster | None:
    if (card := _draw(world)) is None:
        return None
    monsters.add(world, monster := Monster(card, at, roll_colour(world)))
    return monster


def _reward_owner(world: World, monster: Monster) -> None:
    if monster.colour in world.living():
        hands.draw(world, monster.colour, TWIST)


def _draw(world: World) -> CardId | None:
    if card := decks.draw(world, MONSTER):
        return card
    discard_oldest(world)
    return decks.draw(world, MONSTER)
