"""Co-op's Boss between its fights: its scheme, its weakness, and the dice that it will roll (Q45)."""

from typing import NamedTuple

from game.rules.cardplay import decks
from game.rules.cardplay.cards import BossCard, Measure, Role
from game.rules.core.ruleset import Danger
from game.rules.core.world import World
from game.rules.effects.effect import Use, resolving
from game.rules.quest.dungeon.board import BOSS, dungeon
from game.rules.quest.events import SchemeStruck

DICE = 7


class Readiness(NamedTuple):
    """How far a party has come with its Boss's weakness."""

    reached: int
    mark: int
    met: bool


def reveal(world: World) -> None:
    """Turn up the game's Boss."""
    board = dungeon(world)
    board.boss, board.crowns = decks.draw(world, BOSS), world.box.tuning.crowns
    decks.discard(world, *filter(None, [board.boss]))


def design(world: World) -> BossCard:
    boss = dungeon(world).boss
    assert boss is not None
    return world.card_as(boss, BossCard)


def scheme(world: World) -> None:
    """Do what the Boss does after each round. It picks on the hero of the highest level."""
    boss = dungeon(world).boss
    if boss and (effects := design(world).each_round):
        world.emit(SchemeStruck(boss))
        world.push(*resolving(effects, Use(boss, max(world.living(), key=lambda seat: world.heroes[seat].level))))


def readiness(world: World) -> Readiness:
    """How far the party has come. The weakness is judged as the Boss is called, and that holds for the Last Stand."""
    weakness, stand = design(world).weakness, dungeon(world).last_stand
    count, mark = measure(world, weakness.measure), weakness.base + weakness.a_hero * len(world.heroes)
    met = count <= mark if weakness.at_most else count >= mark
    return Readiness(count, mark, stand.weakened if stand else met)


def measure(world: World, what: Measure) -> int:
    board, heroes = dungeon(world), world.heroes
    match what:
        case "wounds":
            return sum(world.rules.full_health - hero.health for hero in heroes)
        case "gold":
            return sum(hero.gold for hero in heroes)
        case "looted_rooms":
            return sum(tile.finds >= world.box.tuning.finds_a_room for tile in board.floor.tiles)
        case "rooms":
            return len(board.floor.tiles) - 1
        case "monsters":
            return sum(not monster.boss for monster in world.state.monsters)
        case "threats":
            return len(board.threats)
        case "lowest_level":
            return min(hero.level for hero in heroes)
        case "callings":
            return sum(isinstance(world.card(card), Role) for hero in heroes for card in hero.roles)


def dangers(world: World) -> list[Danger]:
    """The Boss's dice beyond any monster's one, by cause."""
    board, stand = dungeon(world), dungeon(world).last_stand
    found = [
        Danger("boss", DICE - world.rules.fight_dice),
        Danger("crowns", board.crowns * world.box.tuning.crown_dice),
        Danger("duels", len(stand.lost) * world.box.tuning.duel_dice if stand else 0),
        Danger("weakness", -design(world).weakness.dice * readiness(world).met),
    ]
    return [danger for danger in found if danger.dice]
