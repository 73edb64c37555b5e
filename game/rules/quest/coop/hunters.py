"""The two monsters that come looking for a co-op party (Q36)."""

from collections import deque
from collections.abc import Collection
from fractions import Fraction

from msgspec.structs import replace

from game.rules.cardplay.cards import MonsterCard
from game.rules.cardplay.modifiers import Stat
from game.rules.core.data import CardId, Position
from game.rules.core.events import MonsterMoved
from game.rules.core.state import Monster
from game.rules.core.tuning import Tuning
from game.rules.core.world import World
from game.rules.fight import monsters, tally
from game.rules.heroes.counters import TOP_LEVEL
from game.rules.heroes.stats import Matchup
from game.rules.quest import ranks
from game.rules.quest.dungeon import spawning
from game.rules.quest.dungeon.board import dungeon, position
from game.rules.quest.dungeon.floor import ENTRANCE
from game.rules.quest.dungeon.roaming import empty_rooms
from game.rules.quest.events import HunterWoke

FULL_ROOM = 3
"""How many monsters keep a hunter out of a room."""
LONE_ODDS = Fraction(2, 5)
"""The best chance that any one hero has against a hunter as it wakes."""


def waking_marks(tuning: Tuning) -> list[int]:
    """The Doom at which each Crown's hunter wakes: a quarter and half of the track, or with one Crown at the start."""
    return [round(tuning.track / 4), round(tuning.track / 2)] if tuning.crowns > 1 else [0] * tuning.crowns


def wake(world: World) -> None:
    """Wake the hunters that are due: by the Doom track, or all once a hero is at the top level."""
    board, late = dungeon(world), any(hero.level == TOP_LEVEL for hero in world.heroes)
    for mark in waking_marks(world.box.tuning)[board.hunters_woken :]:
        if (late or board.doom >= mark) and empty_rooms(world) and (card := find_card(world)):
            place(world, card, LONE_ODDS)


def place(world: World, card: CardId, lone_odds: Fraction) -> None:
    """Put a hunter in the empty room farthest from the heroes."""
    level = waking_level(world, card, lone_odds)
    dungeon(world).hunters_woken += 1
    monsters.add(world, Monster(card, farthest_room(world), level=level, hunter=True))
    world.emit(HunterWoke(card))


def farthest_room(world: World) -> Position:
    distances = _distances(world, [position(world, seat) for seat in world.living()])
    return max(empty_rooms(world), key=distances.__getitem__)


def waking_level(world: World, card: CardId, lone_odds: Fraction) -> int:
    """The least level at which no one hero has better odds than these. It counts abilities, but no room."""
    level = 1
    for seat in world.living():
        while tally.weigh(Matchup(world, (seat,), (Monster(card, None, level=level, hunter=True),))).odds > lone_odds:
            level += 1
    return level


def hunt(world: World, on_guard: Collection[CardId] = ()) -> None:
    floor = dungeon(world).floor
    places = [position(world, seat) for seat in world.living()]
    # Those in the Entrance cannot be reached, so they count only when there is nobody else.
    distances = _distances(world, [at for at in places if at != ENTRANCE] or places)

    def nearer(at: Position) -> Position:
        return min([at, *(place for place in floor[at].exits if place in floor)], key=distances.__getitem__)

    for hunter in world.state.monsters:
        if hunter.hunter and hunter.at and hunter.card not in on_guard:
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


def find_card(world: World) -> CardId | None:
    """A Formidable monster of the highest rank that can move. With none, any that can, since a hunter is Formidable."""

    def moves(design: MonsterCard) -> bool:
        return all(modifier.stat is not Stat.ROOTED for modifier in design.modifiers)

    return spawning.find(world, lambda it: ranks.is_fearsome(it) and moves(it)) or spawning.find(world, moves)
