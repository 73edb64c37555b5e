"""The public record of who has crossed whom. No rule reads it: it is what bots remember of the table."""

from collections.abc import Sequence

from game.rules.cardplay.modifiers import MONSTER_MIGHT
from game.rules.core.data import Seat
from game.rules.core.events import Crossed
from game.rules.core.world import World
from game.rules.effects.effect import Effect, Use, interferes

REMEMBERED = 4


def note(world: World, use: Use, effects: Sequence[Effect], is_curse: bool = False) -> None:
    """Record whom a card or power has just crossed. Getting one's own back settles one score, and starts no new one."""
    victim = use.hero if is_curse else _victim(world, use, effects)
    if victim == use.seat or world.rules.cooperative:
        return
    revenge = victim in world.heroes[use.seat].crossed_by
    if revenge:
        forgive(world, use.seat, victim)
    else:
        hero = world.heroes[victim]
        hero.crossed_by = (*hero.crossed_by, use.seat)[-REMEMBERED:]
    world.emit(Crossed(use.seat, victim, revenge))


def forgive(world: World, seat: Seat, other: Seat) -> None:
    """Forget the oldest wrong that the other hero did, if there is one."""
    hero = world.heroes[seat]
    if other in hero.crossed_by:
        oldest = hero.crossed_by.index(other)
        hero.crossed_by = hero.crossed_by[:oldest] + hero.crossed_by[oldest + 1 :]


def _victim(world: World, use: Use, effects: Sequence[Effect]) -> Seat:
    """The hero whom a use hurts, or the user if it hurts nobody."""
    battle, harmful, adds_a_monster = world.state.battle, False, False
    for effect in effects:
        harmful |= effect.harms(use)
        adds_a_monster |= effect.adds_a_monster
    if battle is None or not interferes(effects):
        return use.hero if harmful else use.seat
    stronger = [it for it in world.card(use.source).modifiers if it.stat in MONSTER_MIGHT and it.amount > 0]
    return battle.fighter if harmful or stronger or adds_a_monster else use.seat
