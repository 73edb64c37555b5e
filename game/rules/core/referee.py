"""Who may act, what they may do, and moving the game on to its next decision."""

from typing import get_args

from game.rules.cardplay import anytime, free_gains
from game.rules.core import action_limits
from game.rules.core.actions import Action, Equip, Interrupt, Unequip
from game.rules.core.data import Seat, well_typed
from game.rules.core.events import GameOver, Interrupted
from game.rules.core.refusals import Refusal
from game.rules.core.steps import Choice, Step, look_up
from game.rules.core.turns import Interruption, Outfit
from game.rules.core.world import World

_BESIDE_THE_STEP = {Interrupt, *get_args(anytime.AnytimeAction)}


def waiting(world: World) -> tuple[Seat, ...]:
    steps = world.state.steps
    return steps[0].waiting(world) if steps else ()


def choices(world: World, seat: Seat) -> list[Choice]:
    return _choices(world, seat, waiting(world), in_full=True)


def legal(world: World, seat: Seat, awaited: tuple[Seat, ...] | None = None) -> list[Action]:
    """The actions that a seat may take now. A caller who already knows `waiting` passes it as `awaited`."""
    actions = []
    for action, refused in _choices(world, seat, awaited or waiting(world), False):
        if refused is None:
            actions.append(action)
    return actions


def _choices(world: World, seat: Seat, awaited: tuple[Seat, ...], in_full: bool) -> list[Choice]:
    if not (steps := world.state.steps) or type(seat) is not int:
        return []
    step = steps[0]
    if seat not in awaited:
        return _unasked_choices(world, step, seat) if seat in world.living() else []
    listed = [*step.choices(world, seat)]
    if step.anytime and _allows_anytime(world, step):
        listed += anytime.choices(world, seat, in_full)
    elif step.onlookers_dress and _is_free_to_dress(world, step, seat):
        listed += anytime.gear_choices(world, seat)
    return free_gains.first(world, seat, listed) if step.gains_first else listed


def _unasked_choices(world: World, step: Step, seat: Seat) -> list[Choice]:
    """What a hero who owes nothing may do: butt in (R32), or change gear while others fight (R18)."""
    if step.interruptible:
        return [(Interrupt(), action_limits.refusal(world, seat))]
    return anytime.gear_choices(world, seat) if _is_free_to_dress(world, step, seat) else []


def refusal(world: World, seat: Seat, action: Action) -> Refusal | None:
    if not world.state.steps:
        return Refusal.GAME_OVER
    if type(seat) is not int:
        return Refusal.NOT_YOUR_DECISION
    if not well_typed(action):
        return Refusal.NOT_NOW
    step = world.state.steps[0]
    if seat not in step.waiting(world):
        return look_up(choices(world, seat), action, Refusal.NOT_YOUR_DECISION)
    if anytime.covers(action) and (_allows_anytime(world, step) or _is_dressing(world, step, seat, action)):
        return anytime.refusal(world, seat, action)
    return step.refusal(world, seat, action)


def take(world: World, seat: Seat, action: Action) -> tuple[Seat, ...]:
    """Carry out a legal action and all that follows from it. Returns who is awaited next."""
    start(world, seat, action)
    return advance(world)


def start(world: World, seat: Seat, action: Action) -> None:
    """Carry out a legal action, and leave what follows from it on the stack."""
    step = world.state.steps[0]
    if type(action) not in _BESIDE_THE_STEP:
        step.take(world, seat, action)
    elif type(action) is Interrupt:
        action_limits.count(world, seat)
        world.push(Interruption(seat))
        world.emit(Interrupted(seat))
    elif _is_dressing(world, step, seat, action):  # It is nothing that anyone need answer, so it disturbs no step.
        anytime.take(world, seat, action)
    elif _allows_anytime(world, step):
        step.disturbed(world)
        anytime.take(world, seat, action)
    else:
        step.take(world, seat, action)


def advance(world: World) -> tuple[Seat, ...]:
    """Run steps until one waits or the game ends. Returns who is awaited."""
    state = world.state
    while not state.decided:
        step = state.steps[0]
        if awaited := step.waiting(world):
            if world.behind:
                world.behind = False
                world.rules.catch_up(world)
            return awaited
        state.steps = state.steps[1:]
        step.run(world)
    state.steps = ()
    world.emit(GameOver(state.winners))
    return ()


def _allows_anytime(world: World, step: Step) -> bool:
    """Whether a step allows "any time" actions. None does before the first turn (R9) or while the dice lie (Q15)."""
    state = world.state
    if not step.anytime or (state.battle and state.battle.stage == "rolled"):
        return False
    return state.turn_open or Outfit not in map(type, state.steps)


def _is_free_to_dress(world: World, step: Step, seat: Seat) -> bool:
    """Whether a fight is going on, in which this hero may change gear now, asked or not (R18)."""
    if world.state.battle is None or anytime.is_held_by_a_fight(world, seat):
        return False
    return step.onlookers_dress or _allows_anytime(world, step)


def _is_dressing(world: World, step: Step, seat: Seat, action: Action) -> bool:
    return type(action) in (Equip, Unequip) and _is_free_to_dress(world, step, seat)
