"""Objectives: whether their conditions hold, and what their effects do (A2, A3).

None can loop: each is met a bounded number of times, and at most once at any one trigger.
"""

from msgspec.structs import replace

from game.rules.cardplay import decks
from game.rules.core.world import World
from game.rules.fight import monsters
from game.rules.heroes import hands
from game.rules.heroes.counters import change_gold
from game.rules.heroes.health import change_health
from game.rules.quest.adventure import fixtures, foes, props
from game.rules.quest.adventure.design import Need, Objective, Prop, Test, Trigger, Upshot
from game.rules.quest.adventure.events import ObjectiveFailed, ObjectiveMet
from game.rules.quest.adventure.progress import PropState
from game.rules.quest.coop import doom
from game.rules.quest.coop.hunters import FULL_ROOM
from game.rules.quest.dungeon import spawning
from game.rules.quest.dungeon.board import dungeon


def review(world: World, trigger: Trigger = "at_once") -> None:
    """Settle the objectives of a trigger, and all that follows at once. They wait out a fight or the Last Stand."""
    fixtures.work_levers(world)
    if world.state.battle or dungeon(world).last_stand or _fight_is_due(world):
        return
    settled = _settle(world, trigger) or trigger != "at_once"
    while settled:
        settled = _settle(world, "at_once")
    if not world.state.decided:
        foes.release_hunters(world)


def _fight_is_due(world: World) -> bool:
    """Whether the active hero has met monsters, and is about to fight them (Q5, Q6)."""
    hero, progress = world.heroes[world.state.active], dungeon(world).progress
    on_the_move = world.state.turn_open and hero.alive and not (progress.halted or progress.done)
    return on_the_move and bool(monsters.at(world, hero.at))


def is_open(world: World, objective: Objective) -> bool:
    progress = dungeon(world).adventure
    return objective.id not in progress.failed and progress.met.count(objective.id) < objective.times


def holds(world: World, need: Need) -> bool:
    match need.test:
        case "done":
            return need.of in dungeon(world).adventure.met
        case "doom":
            return dungeon(world).doom >= need.amount
        case "round":
            return world.state.round >= need.amount
        case "level":
            return any(hero.level >= need.amount for hero in world.heroes)
    return all(passes(world, need.test, state) for _prop, state in props.of_group(world, need.of))


def passes(world: World, test: Test, state: PropState) -> bool:
    """Whether one prop passes a test."""
    match test:
        case "reached":
            return bool(props.heroes_at(world, props.place_of(world, state)))
        case "cleared":
            at = props.place_of(world, state)
            return at in dungeon(world).floor and not monsters.at(world, at)
        case "taken":
            return state.status != "waiting"
        case "caught":
            return state.status in ("borne", "dropped") and bool(monsters.at(world, props.place_of(world, state)))
    return state.status == test


def _settle(world: World, trigger: Trigger) -> bool:
    """Go through the open objectives once, in order. Returns whether any was met."""
    board, any_met = dungeon(world), False
    for objective in props.adventure(world).objectives:
        if world.state.decided or not is_open(world, objective):
            continue
        if any(holds(world, need) for need in objective.unless):
            board.adventure = replace(board.adventure, failed=(*board.adventure.failed, objective.id))
            world.emit(ObjectiveFailed(objective.id))
        elif objective.when == trigger and all(any(holds(world, it) for it in either) for either in objective.needs):
            board.adventure, any_met = replace(board.adventure, met=(*board.adventure.met, objective.id)), True
            world.emit(ObjectiveMet(objective.id))
            for upshot in objective.then:
                if not world.state.decided:
                    _bring_about(world, upshot)
    return any_met


def _bring_about(world: World, upshot: Upshot) -> None:
    match upshot.change:
        case "break_crown":
            doom.break_a_crown(world, "crown")
        case "doom":
            doom.change(world, upshot.amount, "setback" if upshot.amount > 0 else "reprieve")
        case "gold":
            for seat in world.living():
                change_gold(world, seat, upshot.amount, "objective")
        case "heal":
            for seat in world.living():
                change_health(world, seat, upshot.amount, "healed")
        case "treasure":
            for seat in world.living():
                hands.deal(world, seat, decks.TREASURE, upshot.amount)
        case change:
            for prop in props.adventure(world).group(upshot.on):
                _ON_PROPS[change](world, prop)


def _summon(world: World, prop: Prop) -> None:
    """A new monster appears where the prop was drawn, if that room is explored and not full."""
    at = prop.places[0]
    if at in dungeon(world).floor and len(monsters.at(world, at)) < FULL_ROOM:
        spawning.summon(world, at)


_ON_PROPS = {
    "open": fixtures.open_gate,
    "flood": fixtures.flood,
    "wake": foes.wake,
    "dismiss": foes.dismiss,
    "summon": _summon,
}
