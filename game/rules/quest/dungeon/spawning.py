"""New monsters (Q8, Q23, Q32)."""

from game.rules.cardplay import decks
from game.rules.core.data import CardId, Position, Seat
from game.rules.core.state import Monster
from game.rules.core.world import World
from game.rules.fight import monsters, stand
from game.rules.heroes import hands
from game.rules.quest.dungeon.board import MONSTER, TWIST
from game.rules.quest.dungeon.floor import COLOURS, ENTRANCE


def roll_colour(world: World) -> int:
    """Roll the monster die for a colour. A hero's colour is their seat's number."""
    return world.roll(COLOURS) - 1


def summon(world: World, at: Position | None) -> Monster | None:
    if monster := _place(world, at):
        _reward_owner(world, monster)
    return monster


def confront(world: World, seat: Seat) -> None:
    """Set a new monster on a hero. The fight starts at once (Q7), before its owner gets a card and may act."""
    if monster := _place(world, world.heroes[seat].at):
        stand.begin(world, seat, (monster,))
        _reward_owner(world, monster)


def summon_boss(world: World) -> None:
    for guard in range(1 + world.box.tuning.guards):
        if card := draw(world):
            level = None if guard else world.box.tuning.boss_level
            monsters.add(world, Monster(card, ENTRANCE, boss=not guard, level=level))


def discard_oldest(world: World) -> None:
    """Discard the oldest monster, sparing hunters (Q26), those in a fight and the Boss's party."""
    battle = world.state.battle
    busy = battle.foes + battle.slain + battle.banished if battle else ()
    idle = [it.card for it in world.state.monsters if it.card not in busy and not it.hunter and it.at != ENTRANCE]
    monsters.discard(world, *idle[:1])


def _place(world: World, at: Position | None) -> Monster | None:
    if (card := draw(world)) is None:
        return None
    monsters.add(world, monster := Monster(card, at, roll_colour(world)))
    return monster


def _reward_owner(world: World, monster: Monster) -> None:
    """Draw a Twist for the hero of a new monster's colour.

    Not in co-op, where these draws flood the threat row: six bots then gained about 8 Doom a round.
    """
    if monster.colour in world.living() and not world.rules.cooperative:
        hands.draw(world, monster.colour, TWIST, cause="owner")


def draw(world: World) -> CardId | None:
    if card := decks.draw(world, MONSTER):
        return card
    discard_oldest(world)
    return decks.draw(world, MONSTER)
