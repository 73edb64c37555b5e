"""What cards and powers share: what they can be aimed at, and when they are refused."""

from collections.abc import Sequence

from game.rules.core.actions import OnDie, OnHero, OnMonster, OnSide, Target
from game.rules.core.refusals import Refusal
from game.rules.core.world import World
from game.rules.effects.effect import Aim, Effect, Use, interferes


def targets(world: World, aim: Aim | None) -> list[Target]:
    """What an aim can point at now. With nothing, the one target is None, so a card can still say why it is refused."""
    battle = world.state.battle
    if aim == "hero":
        return [OnHero(seat) for seat in world.living()] or [None]
    if battle is None:
        return [None]
    if aim == "side":
        return [OnSide(heroes=True), OnSide(heroes=False)]
    if aim == "monster":
        return [OnMonster(foe) for foe in battle.foes] or [None]
    if aim == "die":
        return [OnDie(index) for index in range(len(battle.dice))] or [None]
    return [None]


def refusal(world: World, effects: Sequence[Effect], use: Use, near: bool) -> Refusal | None:
    """Why a bribe, an alliance or distance bars a use. `near` is the short reach of one-shots and powers."""
    battle, other = world.state.battle, use.hero
    if battle and interferes(effects):
        other = battle.fighter
    if battle and battle.truces and other in battle.heroes and any(truce.seat == use.seat for truce in battle.truces):
        return Refusal.BRIBED
    if world.rules.cooperative and any(effect.harms(use) for effect in effects):
        return Refusal.HARMS_AN_ALLY
    in_reach = world.rules.in_reach if near else world.rules.in_long_reach
    return None if in_reach(world, use.seat, other) else Refusal.OUT_OF_REACH
