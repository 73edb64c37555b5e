"""An adventure's own monsters. A guard waits in its room, and a hunter hunts once it is woken.

In a fight both are hunters (Q36): Formidable, worth no levels, and not to be sent away.
"""

from fractions import Fraction

from game.rules.core.data import CardId, Position
from game.rules.core.state import Monster
from game.rules.core.world import World
from game.rules.fight import monsters
from game.rules.quest.adventure import props
from game.rules.quest.adventure.design import FOES, Prop
from game.rules.quest.adventure.events import FoeDismissed, GuardWoke
from game.rules.quest.coop import hunters
from game.rules.quest.dungeon import spawning
from game.rules.quest.dungeon.roaming import empty_rooms
from game.rules.quest.events import HunterWoke


def post_guards(world: World, at: Position) -> tuple[Monster, ...]:
    """Put the guards of a room that has just been laid in it."""
    for prop, state in props.of_kind(world, "guard"):
        if state.at == at and state.status == "waiting":
            if card := _place(world, prop, at):
                world.emit(GuardWoke(prop.id, card))
            else:
                props.update(world, prop.id, status="killed")  # As in a duel, a foe that cannot be had is beaten.
    return monsters.at(world, at)


def wake(world: World, hunter: Prop) -> None:
    if props.state_of(world, hunter.id).status == "waiting":
        props.update(world, hunter.id, status="waking")


def release_hunters(world: World) -> None:
    """Bring in each hunter that is due: in its own room if that is explored and empty, or else in the farthest."""
    for prop, state in props.of_kind(world, "hunter"):
        if state.status == "waking" and (empty := empty_rooms(world)):
            at = state.at if state.at in empty else hunters.farthest_room(world)
            if card := _place(world, prop, at):
                world.emit(HunterWoke(card))


def _place(world: World, foe: Prop, at: Position) -> CardId | None:
    card = (spawning.find(world, lambda it: it.id == foe.monster) if foe.monster else None) or hunters.find_card(world)
    if card:
        level = hunters.waking_level(world, card, Fraction(foe.odds, 100))
        monsters.add(world, Monster(card, at, level=level, hunter=True))
        props.update(world, foe.id, status="awake", monster=card)
    return card


def dismiss(world: World, foe: Prop) -> None:
    state = props.state_of(world, foe.id)
    if state.status != "killed":
        props.update(world, foe.id, status="gone", monster=None, at=props.place_of(world, state))
        if state.monster:
            world.emit(FoeDismissed(foe.id, state.monster))
            monsters.discard(world, state.monster)


def note_kill(world: World, monster: Monster) -> None:
    for prop, state in props.of_kind(world, *FOES):
        if state.monster == monster.card:
            props.update(world, prop.id, status="killed", monster=None, at=monster.at)


def on_guard(world: World) -> list[CardId]:
    return [state.monster for _prop, state in props.of_kind(world, "guard") if state.monster]
