"""Wounds, healing and death."""

from game.rules.core.data import Seat
from game.rules.core.events import Died, HealthChanged
from game.rules.core.refusals import Refusal
from game.rules.core.world import World
from game.rules.fight import bargain, ending


def change_health(world: World, seat: Seat, amount: int, cause: str, source: str | None = None) -> None:
    hero = world.heroes[seat]
    old = hero.health
    hero.health = max(0, min(world.rules.full_health, old + amount))
    if hero.health != old:
        world.emit(HealthChanged(seat, old, hero.health, cause, source))
        if hero.health == 0:
            die(world, seat)


def healing_refusal(world: World, seat: Seat) -> Refusal | None:
    return Refusal.FULL_HEALTH if world.heroes[seat].health == world.rules.full_health else None


def die(world: World, seat: Seat) -> None:
    battle = world.state.battle
    if battle and seat == battle.fighter:
        bargain.pay(world, battle)  # A deal binds, so it comes before the pile on the floor (R23).
    world.heroes[seat].alive = False
    world.emit(Died(seat))
    world.rules.bury(world, seat)
    if battle:
        ending.drop_out(world, battle, seat)
