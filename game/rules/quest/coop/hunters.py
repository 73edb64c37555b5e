"""The two monsters that come looking for a co-op party (Q36)."""

from collections import deque
from fractions import Fraction

from msgspec.structs import replace

from game.rules.cardplay.cards import MonsterCard
from game.rules.core.data import CardId, Position
from game.rules.core.events import MonsterMoved
from game.rules.core.state import Deck, Monster, without
from game.rules.core.world import World
from game.rules.fight import monsters, tally
from game.rules.heroes.stats import Matchup
from game.rules.quest.dungeon import spawning
from game.rules.quest.dungeon.board import MONSTER, dungeon, position
from game.rules.quest.dungeon.floor import ENTRANCE
from game.rules.quest.dungeon.roaming import FULL_ROOM, empty_rooms
from game.rules.quest.events import HunterWoke

HUNTERS = 2
LONE_ODDS = Fraction(1, 6)
"""The best chance that any one hero has against a hunter as it wakes."""


def waking_marks(track: int) -> list[int]:
    """The Doom at which each hunter wakes."""
    return [round(track * third / (HUNTERS + 1)) for third in range(1, HUNTERS + 1)]


def wake(world: World) -> None:
    """Wake a hunter that is due, in the empty room farthest from the heroes. With no empty room, it waits."""
    board = dungeon(world)
    due = sum(board.doom >= mark for mark in waking_marks(world.box.tuning.track))
    if board.hunters_woken >= due or not (rooms := empty_rooms(world)) or not (card := _formidable_card(world)):
        return
    distances = _distances(world, [position(world, seat) for seat in world.living()])
    board.hunters_woken += 1
    monsters.add(world, Monster(card, max(rooms, key=distances.__getitem__), level=_level(world, card), hunter=True))
    world.emit(HunterWoke(card))


def _level(world: World, card: CardId) -> int:
    """The level at which no lone hero has better than `LONE_ODDS` against a hunter.

    Its abilities count, but not its room, which it is about to leave.
    """
    level = 1
    for seat in world.living():
        while tally.weigh(Matchup(world, (seat,), (Monster(card, None, level=level),))).odds > LONE_ODDS:
            level += 1
    return level


def hunt(world: World) -> None:
    floor = dungeon(world).floor
    places = [position(world, seat) for seat in world.living()]
    # Those in the Entrance cannot be reached, so they count only when there is nobody else.
    distances = _distances(world, [at for at in places if at != ENTRANCE] or places)

    def nearer(at: Position) -> Position:
        return min([at, *(place for place in floor[at].exits if place in floor)], key=distances.__getitem__)

    for hunter in world.state.monsters:
        if hunter.hunter and hunter.at:
            ahead = nearer(hunter.at)
            ahead = nearer(ahead) if ahead == ENTRANCE else ahead
            if ahead not in (hunter.at, ENTRANCE) and len(monsters.at(world, ahead)) < FULL_ROOM:
                monsters.update(world, replace(hunter, at=ahead))
                world.emit(MonsterMoved(hunter.card, (hunter.at, ahead)))


def _distances(world: World, starts: list[Position]) -> dict[Position, int]:
    """How many rooms each place is from the nearest start. A lock means nothing to a monster."""
    floor, found, queue = dungeon(world).floor, dict.fromkeys(starts, 0), deque(starts)
    while queue:
        here = queue.popleft()
        for place in floor[here].exits:
            if place in floor and place not in found:
                found[place] = found[here] + 1
                queue.append(place)
    return found


def _formidable_card(world: World) -> CardId | None:
    """Take the first Formidable monster from the deck or its discards.

    With none, any monster will do, since a hunter counts as Formidable.
    """
    deck = world.state.decks[MONSTER]
    for card in deck.pile[::-1] + deck.discards[::-1]:
        if world.card_as(card, MonsterCard).formidable:
            world.state.decks[MONSTER] = Deck(without(deck.pile, card), without(deck.discards, card))
            return card
    return spawning.draw(world)
