"""Finding an adventure's props in a game, and changing them."""

from collections.abc import Iterator

from msgspec.structs import replace

from game.rules.core.data import Seat
from game.rules.core.world import World
from game.rules.fight import monsters
from game.rules.quest.adventure.design import Adventure, Prop, PropKind, Site
from game.rules.quest.adventure.progress import PropState
from game.rules.quest.dungeon.board import dungeon, position


def adventure(world: World) -> Adventure:
    assert world.box.adventure is not None
    return world.box.adventure


def every(world: World) -> Iterator[tuple[Prop, PropState]]:
    return zip(adventure(world).props, dungeon(world).adventure.props, strict=True)


def of_kind(world: World, *kinds: PropKind) -> list[tuple[Prop, PropState]]:
    return [(prop, state) for prop, state in every(world) if prop.kind in kinds]


def of_group(world: World, group: str) -> list[tuple[Prop, PropState]]:
    return [(prop, state) for prop, state in every(world) if prop.group == group]


def state_of(world: World, prop: str) -> PropState:
    return next(state for state in dungeon(world).adventure.props if state.id == prop)


def update(world: World, prop: str, **changes: object) -> None:
    board = dungeon(world)
    states = tuple(replace(state, **changes) if state.id == prop else state for state in board.adventure.props)
    board.adventure = replace(board.adventure, props=states)


def place_of(world: World, state: PropState) -> Site:
    if state.bearer is not None:
        return position(world, state.bearer)
    return (monsters.find(world, state.monster).at if state.monster else None) or state.at


def heroes_at(world: World, at: Site) -> list[Seat]:
    return [seat for seat in world.living() if world.heroes[seat].at == at]
