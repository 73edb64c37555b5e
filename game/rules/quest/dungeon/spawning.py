"""New monsters (Q8, Q23, Q32)."""

from collections.abc import Callable

from game.rules.cardplay import decks
from game.rules.cardplay.cards import MonsterCard
from game.rules.core.data import CardId, Position, Seat
from game.rules.core.state import Deck, Monster, without
from game.rules.core.world import World
from game.rules.fight import monsters, stand
from game.rules.heroes import hands
from game.rules.quest import ranks
from game.rules.quest.dungeon.board import MONSTER, TWIST
from game.rules.quest.dungeon.floor import COLOURS, ENTRANCE


def roll_colour(world: World) -> int:
    """Roll the monster die for a colour. A hero's colour is their seat's number."""
    return world.roll(COLOURS) - 1


def summon(world: World, at: Position | None, wandering: bool = False) -> Monster | None:
    if monster := _place(world, at, None if wandering else _rank_due(world)):
        _reward_owner(world, monster)
    return monster


def confront(world: World, seat: Seat) -> None:
    """Set a new monster on a hero. The fight starts at once (Q7), before its owner gets a card and may act."""
    if monster := _place(world, world.heroes[seat].at, _rank_due(world)):
        stand.begin(world, seat, (monster,))
        _reward_owner(world, monster)


def summon_boss(world: World) -> None:
    for guard in range(1 + world.box.tuning.guards):
        if card := draw(world, ranks.HIGHEST):
            level = None if guard else world.box.tuning.boss_level
            monsters.add(world, Monster(card, ENTRANCE, boss=not guard, level=level))


def discard_oldest(world: World) -> None:
    """Discard the oldest monster, sparing hunters (Q26), those in a fight and the Boss's party."""
    battle = world.state.battle
    busy = battle.foes + battle.slain + battle.banished if battle else ()
    idle = [it.card for it in world.state.monsters if it.card not in busy and not it.hunter and it.at != ENTRANCE]
    monsters.discard(world, *idle[:1])


def _rank_due(world: World) -> int:
    return ranks.of_hero(world.heroes[world.state.active].level)


def _place(world: World, at: Position | None, rank: int | None) -> Monster | None:
    if (card := draw(world, rank)) is None:
        return None
    monsters.add(world, monster := Monster(card, at, roll_colour(world)))
    return monster


def _reward_owner(world: World, monster: Monster) -> None:
    """Draw a Twist for the hero of a new monster's colour.

    Not in co-op, where these draws flood the threat row: six bots then gained about 8 Doom a round.
    """
    if monster.colour in world.living() and not world.rules.cooperative:
        hands.draw(world, monster.colour, TWIST, cause="owner")


def draw(world: World, rank: int | None = None) -> CardId | None:
    """A monster of this rank if the game has ranks and one can be had (Q40), and else the top card."""
    if rank and world.box.tuning.ranks and (card := find(world, lambda it: ranks.of_monster(it.level) == rank)):
        return card
    if card := decks.draw(world, MONSTER):
        return card
    discard_oldest(world)
    return decks.draw(world, MONSTER)


def find(world: World, suits: Callable[[MonsterCard], bool]) -> CardId | None:
    """Take the first monster that suits from the deck, or else any that does from its discards."""
    deck = world.state.decks[MONSTER]
    card = next((it for it in reversed(deck.pile) if suits(world.card_as(it, MonsterCard))), None)
    if card is None and (spent := [it for it in deck.discards if suits(world.card_as(it, MonsterCard))]):
        card = world.pick(spent)
    if card:
        world.state.decks[MONSTER] = Deck(without(deck.pile, card), without(deck.discards, card))
    return card
