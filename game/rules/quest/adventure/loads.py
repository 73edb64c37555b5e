"""Idols and captives: what a hero can take to the Entrance. A load goes only where its bearer walks."""

from collections import deque
from collections.abc import Iterator

from msgspec.structs import replace

from game.rules.cardplay.modifiers import Stat
from game.rules.core.data import Position, Seat
from game.rules.core.events import MonsterMoved
from game.rules.core.refusals import Refusal
from game.rules.core.steps import Choice
from game.rules.core.world import World
from game.rules.fight import monsters
from game.rules.heroes.stats import monster_stat
from game.rules.quest import moves
from game.rules.quest.adventure import props
from game.rules.quest.adventure.actions import HandOn, TakeLoad
from game.rules.quest.adventure.design import LOADS, Prop
from game.rules.quest.adventure.events import (
    CaptiveCaught,
    LoadCarried,
    LoadDelivered,
    LoadDropped,
    LoadHandedOn,
    LoadTaken,
)
from game.rules.quest.coop.hunters import FULL_ROOM
from game.rules.quest.dungeon.board import dungeon, position
from game.rules.quest.dungeon.floor import ENTRANCE

CHASE = 2
"""How many rooms a monster walks toward a freed captive after each round."""


def borne_by(world: World, seat: Seat) -> Prop | None:
    return next((prop for prop, state in props.every(world) if state.bearer == seat), None)


def choices(world: World, seat: Seat) -> Iterator[Choice]:
    load = borne_by(world, seat)
    beaten = Refusal.HALTED if dungeon(world).progress.halted else None
    for prop, state in props.of_kind(world, *LOADS):
        if state.status in ("waiting", "dropped") and state.at == position(world, seat):
            yield TakeLoad(prop.id), Refusal.ONE_LOAD_EACH if load else beaten
    for ally in world.living() if load and load.kind == "idol" else ():
        if ally != seat and world.rules.in_reach(world, seat, ally):
            yield HandOn(ally), Refusal.ONE_LOAD_EACH if borne_by(world, ally) else None


def take(world: World, seat: Seat, prop: str) -> None:
    first = props.state_of(world, prop).status == "waiting"
    props.update(world, prop, status="borne", bearer=seat)
    world.emit(LoadTaken(prop, seat, first))
    moves.recount(world, seat, "load")


def hand_on(world: World, seat: Seat, to: Seat) -> None:
    load = borne_by(world, seat)
    assert load is not None
    props.update(world, load.id, bearer=to)
    world.emit(LoadHandedOn(load.id, seat, to))
    moves.recount(world, seat, "load")
    moves.recount(world, to, "load")
    _deliver(world, to, load)


def drop(world: World, seat: Seat) -> None:
    if load := borne_by(world, seat):
        props.update(world, load.id, status="dropped", bearer=None, at=position(world, seat))
        world.emit(LoadDropped(load.id, seat, position(world, seat)))
        moves.recount(world, seat, "load")


def follow(world: World, seat: Seat, start: Position) -> None:
    """Bring along the load of a hero who has just left this room."""
    if load := borne_by(world, seat):
        world.emit(LoadCarried(load.id, seat, start, position(world, seat)))
        _deliver(world, seat, load)


def _deliver(world: World, seat: Seat, load: Prop) -> None:
    if position(world, seat) == ENTRANCE:
        props.update(world, load.id, status="home", bearer=None, at=ENTRANCE)
        world.emit(LoadDelivered(load.id, seat))
        moves.recount(world, seat, "load")


def freed_captives(world: World) -> dict[str, Position]:
    captives = props.of_kind(world, "captive")
    return {prop.id: props.place_of(world, state) for prop, state in captives if state.status in ("borne", "dropped")}


def chase(world: World) -> None:
    """Walk the monsters toward the nearest freed captive. Each stops at the first hero that it meets."""
    captives = freed_captives(world)
    ahead = ways_to(world, list(captives.values()))
    for monster in world.state.monsters:
        if monster.at not in ahead or monster.hunter or monster_stat(world, monster, Stat.ROOTED):
            continue
        way = [monster.at]
        while len(way) <= CHASE and (step := ahead[way[-1]]) != way[-1] and not props.heroes_at(world, way[-1]):
            if len(monsters.at(world, step)) >= FULL_ROOM:
                break
            way.append(step)
        if len(way) > 1:
            monsters.update(world, replace(monster, at=way[-1]))
            world.emit(MonsterMoved(monster.card, tuple(way)))
    for prop, at in captives.items():
        for monster in monsters.at(world, at)[:1]:
            world.emit(CaptiveCaught(prop, monster.card))


def ways_to(world: World, goals: list[Position]) -> dict[Position, Position]:
    """For each room, a monster's next room on the way to the nearest goal. No way leads through the Entrance."""
    floor, ahead, queue = dungeon(world).floor, {at: at for at in goals}, deque(goals)
    while queue:
        here = queue.popleft()
        for place in floor[here].exits:
            if place in floor and place != ENTRANCE and place not in ahead:
                ahead[place] = here
                queue.append(place)
    return ahead
