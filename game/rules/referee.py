"""Who may act, what they may do, and moving the game on to its next decision."""

from collections.abc import Iterator

from game.rules import anytime, fiddling
from game.rules.actions import Action, Interrupt
from game.rules.data import Seat
from game.rules.events import Interrupted
from game.rules.refusals import Refusal
from game.rules.steps import Choice, look_up
from game.rules.turns import Interruption
from game.rules.world import World


def waiting(world: World) -> tuple[Seat, ...]:
    steps = world.state.steps
    return steps[0].waiting(world) if steps else ()


def choices(world: World, seat: Seat) -> Iterator[Choice]:
    if not world.state.steps:
        return
    step = world.state.steps[0]
    if seat in step.waiting(world):
        yield from step.choices(world, seat)
        if step.anytime:
            yield from anytime.choices(world, seat)
    elif step.interruptible and seat in world.living():
        yield Interrupt(), fiddling.refusal(world, seat)


def refusal(world: World, seat: Seat, action: Action) -> Refusal | None:
    if not world.state.steps:
        return Refusal.GAME_OVER
    step = world.state.steps[0]
    if seat not in step.waiting(world):
        return look_up(choices(world, seat), action, Refusal.NOT_YOUR_DECISION)
    if step.anytime and isinstance(action, anytime.AnytimeAction):
        return anytime.refusal(world, seat, action)
    return step.refusal(world, seat, action)


def take(world: World, seat: Seat, action: Action) -> None:
    """Carry out a legal action and all that follows from it."""
    step = world.state.steps[0]
    if isinstance(action, Interrupt):
        fiddling.count(world, seat)
        world.push(Interruption(seat))
        world.emit(Interrupted(seat))
    elif step.anytime and isinstance(action, anytime.AnytimeAction):
        step.disturbed(world)
        anytime.take(world, seat, action)
    else:
        step.take(world, seat, action)
    advance(world)


def advance(world: World) -> None:
    while world.state.steps and not waiting(world):
        step = world.state.steps[0]
        world.finish()
        step.run(world)
