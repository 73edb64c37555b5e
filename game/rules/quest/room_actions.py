"""What a hero can spend moves on without leaving the room (Q9 to Q12).

None of it checks for monsters: a hero who has moves and shares a room with one is in a fight.
"""

from typing import NamedTuple

from game.rules.cardplay import decks
from game.rules.cardplay.cards import Deal
from game.rules.cardplay.modifiers import Stat
from game.rules.core.data import Position, Seat
from game.rules.core.refusals import Refusal
from game.rules.core.steps import Choice
from game.rules.core.world import World
from game.rules.effects.effect import Use, first_refusal, resolving
from game.rules.heroes import gear, hands, stats
from game.rules.heroes.counters import change_gold
from game.rules.heroes.health import change_health, healing_refusal
from game.rules.quest import moves
from game.rules.quest.actions import MakeDeal, PickUp, Rest, Search
from game.rules.quest.dungeon import spawning
from game.rules.quest.dungeon.board import dungeon, position, room_at
from game.rules.quest.dungeon.floor import ENTRANCE, Tile
from game.rules.quest.events import DealMade, PilePickedUp, Rested, Searched

ROOM_ACTION_COST = 1


class Find(NamedTuple):
    """What a search turns up."""

    ambush: bool = False
    gold: int = 0
    treasures: int = 0


FINDS = {
    1: Find(ambush=True),
    2: Find(),
    3: Find(gold=100),
    4: Find(gold=300),
    5: Find(treasures=1),
    6: Find(gold=300, treasures=1),
    7: Find(treasures=2),
}


class Nap(NamedTuple):
    """What a rest heals, and what it costs in moves."""

    heals: int
    cost: int


_NAP, _NAP_AT_THE_ENTRANCE = Nap(heals=1, cost=2), Nap(heals=2, cost=1)


def nap(world: World, seat: Seat) -> Nap:
    heals, cost = _plain_nap(position(world, seat))
    return Nap(max(0, heals + stats.hero_stat(world, seat, Stat.REST)), cost)


def _plain_nap(at: Position) -> Nap:
    return _NAP_AT_THE_ENTRANCE if at == ENTRANCE else _NAP


def search_bonus(world: World, seat: Seat) -> int:
    ransacked = dungeon(world).floor[position(world, seat)].finds > 0
    return stats.hero_stat(world, seat, Stat.SEARCH) - world.box.tuning.ransacked_penalty * ransacked


def choices(world: World, seat: Seat) -> list[Choice]:
    board, at = dungeon(world), position(world, seat)
    tile = board.floor.by_position[at]
    tired, barred = moves.refusal(world, seat, ROOM_ACTION_COST), world.rules.room_refusal(world, at)
    listed: list[Choice] = [(Search(), barred or _search_refusal(world, tile) or tired)]
    if deal := world.box.rooms[tile.room].deal:
        listed.append((MakeDeal(), barred or _deal_refusal(world, seat, tile, deal) or tired))
    for pile in board.piles:
        if pile.at == at:
            listed.append((PickUp(), tired))
            break
    listed.append((Rest(), barred or healing_refusal(world, seat) or moves.refusal(world, seat, _plain_nap(at).cost)))
    return listed


def search(world: World, seat: Seat) -> None:
    board, at = dungeon(world), position(world, seat)
    moves.spend(world, seat, ROOM_ACTION_COST, "search")
    board.note(searched=(*board.progress.searched, at))
    roll, bonus = world.roll(), search_bonus(world, seat)
    find = FINDS[max(min(FINDS), min(max(FINDS), roll + bonus))]
    world.emit(Searched(seat, at, roll, bonus, *find))
    if find.ambush:
        spawning.confront(world, seat)
    if find.gold or find.treasures:
        board.floor = board.floor.with_a_find(at)
        change_gold(world, seat, find.gold, "search")
        hands.draw(world, seat, decks.TREASURE, find.treasures)


def make_deal(world: World, seat: Seat) -> None:
    board, at = dungeon(world), position(world, seat)
    room = room_at(world, at)
    assert room.deal is not None
    moves.spend(world, seat, ROOM_ACTION_COST, "deal")
    board.note(dealt=(*board.progress.dealt, at))
    world.emit(DealMade(seat, room.id))
    change_gold(world, seat, -room.deal.price, "deal")
    world.push(*resolving(room.deal.effects, Use(room.id, seat)))


def rest(world: World, seat: Seat) -> None:
    heals, cost = nap(world, seat)
    moves.spend(world, seat, cost, "rest")
    world.emit(Rested(seat))
    change_health(world, seat, heals, "rest")


def pick_up(world: World, seat: Seat) -> None:
    board = dungeon(world)
    pile = next(pile for pile in board.piles if pile.at == position(world, seat))
    moves.spend(world, seat, ROOM_ACTION_COST, "pick_up")
    board.piles = tuple(other for other in board.piles if other is not pile)
    world.heroes[seat].carried += pile.items
    world.emit(PilePickedUp(seat, pile.items, pile.gold))
    change_gold(world, seat, pile.gold, "pile")
    gear.refit(world, seat)


def _search_refusal(world: World, tile: Tile) -> Refusal | None:
    if tile.at == ENTRANCE:
        return Refusal.NOT_IN_THE_ENTRANCE
    if tile.finds >= world.box.tuning.finds_a_room:
        return Refusal.LOOTED_OUT
    return Refusal.ONCE_A_TURN if tile.at in dungeon(world).progress.searched else None


def _deal_refusal(world: World, seat: Seat, tile: Tile, deal: Deal) -> Refusal | None:
    if tile.at in dungeon(world).progress.dealt:
        return Refusal.ONCE_A_TURN
    if world.heroes[seat].gold < deal.price:
        return Refusal.NOT_ENOUGH_GOLD
    return first_refusal(world, deal.effects, Use(tile.room, seat))
