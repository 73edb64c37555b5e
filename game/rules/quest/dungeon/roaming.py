"""The monsters' turn (Q24 to Q26)."""

from collections.abc import Iterator

from msgspec.structs import replace

from game.rules.cardplay.modifiers import Stat
from game.rules.core.data import CardId, Few, Position, Seat, Tagged
from game.rules.core.events import MonsterMoved
from game.rules.core.state import Monster
from game.rules.core.steps import Step
from game.rules.core.world import World
from game.rules.fight import monsters
from game.rules.heroes.stats import monster_stat
from game.rules.quest.dungeon import building, spawning
from game.rules.quest.dungeon.board import dungeon
from game.rules.quest.dungeon.floor import ENTRANCE, Floor, Link, beside
from game.rules.quest.events import MonsterDieRolled

LONGEST_MOVE = 3
MONSTERS_A_HERO = 2
HEROES_A_PROWLER = 2


class MonstersTurn(Step, Tagged):
    def run(self, world: World) -> None:
        world.state.turn_open = False
        colour = spawning.roll_colour(world)
        world.emit(MonsterDieRolled(colour))
        roam(world, colour)
        if building.is_complete(world):
            _restock(world)


class Prowling(Step, Tagged):
    """After each round, monsters appear in empty rooms while the heroes outnumber them (Q42)."""

    extra: Few = 0
    """How many more a Boss's scheme sends, and how many more may then be about."""

    def run(self, world: World) -> None:
        heroes = len(world.heroes)
        usual = heroes // HEROES_A_PROWLER if world.state.round > world.box.tuning.calm_rounds else 0
        for _ in range(usual + self.extra):
            if len(world.state.monsters) < heroes + self.extra and (empty := empty_rooms(world)):
                spawning.summon(world, world.pick(empty))
        monsters.discard(world, *_besiegers(world)[:1])


def _besiegers(world: World) -> list[CardId]:
    """The monsters, oldest first, that hold every way out while all heroes are in the Entrance. They could for ever."""
    ways_out = dungeon(world).floor[ENTRANCE].exits
    at_home = all(world.heroes[seat].at == ENTRANCE for seat in world.living())
    if not (at_home and all(monsters.at(world, place) for place in ways_out)):
        return []
    return [it.card for it in world.state.monsters if it.at in ways_out and not it.hunter]


def ends_the_round(world: World, seat: Seat) -> bool:
    return (seat + 1) % len(world.heroes) == world.state.first


def roam(world: World, colour: int) -> None:
    for monster, way in roamers(world, colour):
        monsters.update(world, replace(monster, at=way[-1]))
        world.emit(MonsterMoved(monster.card, way))


def roamers(world: World, colour: int) -> Iterator[tuple[Monster, tuple[Position, ...]]]:
    """Each monster that follows this colour's arrows, with its way as the dungeon stands when it is reached."""
    rooms = dungeon(world).floor.by_position
    for monster in world.state.monsters:
        if monster.at is None or rooms[monster.at].arrows[colour] is None or monster.hunter:
            continue
        if len(way := path(world, monster, colour)) > 1 and not monster_stat(world, monster, Stat.ROOTED):
            yield monster, way


def path(world: World, monster: Monster, colour: int) -> tuple[Position, ...]:
    """The rooms that a monster would stand in if this colour were rolled, its own first."""
    assert monster.at is not None
    floor, here, owner_at = dungeon(world).floor, monster.at, _owners_place(world, monster)
    way: tuple[Position, ...] = (here,)
    while len(way) <= LONGEST_MOVE and here != owner_at:
        tile = floor.by_position[here]
        if (side := tile.arrows[colour]) is None or tile.links[side] is Link.WALL:
            break
        ahead = _through(floor, here, side)
        if ahead is None or ahead in way or len(monsters.at(world, ahead)) >= world.box.tuning.monsters_a_room:
            break
        way, here = (*way, ahead), ahead
    return way


def _owners_place(world: World, monster: Monster) -> Position | None:
    """Where the hero of a monster's colour stands, if there is one alive."""
    seat, heroes = monster.colour, world.heroes
    return heroes[seat].at if seat is not None and seat < len(heroes) and heroes[seat].alive else None


def _through(floor: Floor, at: Position, side: int) -> Position | None:
    ahead = floor.next_in_line(at, side)
    if ahead != ENTRANCE:
        return ahead
    beyond = beside(ENTRANCE, side)
    return beyond if beyond in floor and floor.link(ENTRANCE, beyond) else None


def _restock(world: World) -> None:
    """Add a monster to an empty room, retiring the oldest if there are enough.

    With nothing left to explore, the heroes would otherwise run out of monsters.
    """
    if len(world.state.monsters) >= MONSTERS_A_HERO * len(world.heroes):
        spawning.discard_oldest(world)
    if empty := empty_rooms(world):
        spawning.summon(world, world.pick(empty))


def empty_rooms(world: World) -> list[Position]:
    taken = {ENTRANCE, *(monster.at for monster in world.state.monsters)}
    taken.update(world.heroes[seat].at for seat in world.living())
    return [place for place in dungeon(world).floor.by_position if place not in taken]
