"""The props that stay where they are drawn: levers, shrines, gates and water."""

from collections.abc import Iterator

from game.rules.core.data import Seat
from game.rules.core.refusals import Refusal
from game.rules.core.steps import Choice
from game.rules.core.world import World
from game.rules.heroes.counters import change_gold
from game.rules.heroes.health import change_health
from game.rules.quest.adventure import props
from game.rules.quest.adventure.actions import PayShrine
from game.rules.quest.adventure.design import Prop, Site
from game.rules.quest.adventure.events import GateOpened, HeroSoaked, LeverHeld, LeverReleased, ShrinePaid, WaterRose
from game.rules.quest.dungeon import building
from game.rules.quest.dungeon.board import position


def work_levers(world: World) -> None:
    """A lever is held while a living hero is in its room."""
    for prop, state in props.of_kind(world, "lever"):
        holders = props.heroes_at(world, state.at)
        if bool(holders) != (state.status == "held"):
            props.update(world, prop.id, status="held" if holders else "waiting")
            world.emit(LeverHeld(prop.id, holders[0]) if holders else LeverReleased(prop.id))


def payments(world: World, seat: Seat) -> Iterator[Choice]:
    for prop, state in props.of_kind(world, "shrine"):
        if state.status == "waiting" and state.at == position(world, seat):
            yield PayShrine(prop.id), None if world.heroes[seat].gold else Refusal.NOT_ENOUGH_GOLD


def pay(world: World, seat: Seat, shrine: str) -> None:
    price, paid = props.adventure(world).by_id[shrine].price, props.state_of(world, shrine).paid
    gold = min(price - paid, world.heroes[seat].gold)
    change_gold(world, seat, -gold, "shrine")
    props.update(world, shrine, paid=paid + gold, status="paid" if paid + gold == price else "waiting")
    world.emit(ShrinePaid(shrine, seat, gold, price - paid - gold))


def open_gate(world: World, gate: Prop) -> None:
    if props.state_of(world, gate.id).status != "open":
        props.update(world, gate.id, status="open")
        building.redraw_links(world)
        world.emit(GateOpened(gate.id))


def flood(world: World, water: Prop) -> None:
    if props.state_of(world, water.id).status != "flooded":
        props.update(world, water.id, status="flooded")
        world.emit(WaterRose(water.id))


def flooded(world: World) -> set[Site]:
    return {at for prop, state in props.every(world) if state.status == "flooded" for at in prop.places}


def soak(world: World) -> None:
    """Each hero who ends a round under water loses a heart."""
    wet = flooded(world)
    for seat in world.living():
        if position(world, seat) in wet and not world.state.decided:
            world.emit(HeroSoaked(seat))
            change_health(world, seat, -1, "water")
