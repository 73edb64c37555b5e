"""What cards and powers share: what they can be aimed at, and when they are refused."""

from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from typing import Any

from game.rules.cardplay.cards import Companion, Playable, Power
from game.rules.core.actions import Action, Invoke, OnDie, OnHero, OnMonster, OnSide, Play, Target
from game.rules.core.data import CardId, Plain, PowerId, Seat
from game.rules.core.refusals import Refusal
from game.rules.core.world import World
from game.rules.effects.effect import Aim, Effect, FightStage, Use, interferes

_Attempt = tuple[Action, Use, Seat]
"""The action that plays a card or invokes its power on one target, the use that makes, and the use's hero."""
_TARGETS: dict[Aim | None, Callable[[Any], Target]] = {
    "hero": OnHero,
    "side": OnSide,
    "monster": OnMonster,
    "die": OnDie,
}
_SIDES = True, False
"""The heroes', then the monsters'."""


class Reach(Plain, eq=False):
    """All that bribes, the Boss's limit and distance ask about a card or a power."""

    interferes: bool
    """Whether it acts on a fight, and so must reach the fighter."""
    short: bool


_reach = cache(Reach)
"""There are only four, so each is one object, which is quick to hash."""


def reach_of(effects: Sequence[Effect], near: bool) -> Reach:
    """`near` is for one-shots and powers, which have the short reach unless their effect says otherwise."""
    return _reach(interferes(effects), near and not effects[0].reaches_far)


def suits(design: Playable | Companion | Power, only: Aim | None, stage: FightStage | None) -> bool:
    """Whether a card or a power has this aim and suits this stage. None stands for any."""
    return only in (None, design.aim) and (stage is None or design.stage in (None, stage))


def attempts(world: World, card: CardId, power: PowerId | None, seat: Seat, aim: Aim | None) -> tuple[_Attempt, ...]:
    """An attempt at each thing that an aim can point at now.

    With nothing, the one target is None, so a card can still say why it is refused.
    """
    things: Sequence[object] = ()
    if aim == "hero":
        things = world.living()
    elif aim and (battle := world.state.battle):
        things = battle.foes if aim == "monster" else range(len(battle.dice)) if aim == "die" else _SIDES
    return _attempts(card, power, seat, aim, things)


@lru_cache(maxsize=4096)
def _attempts(
    card: CardId, power: PowerId | None, seat: Seat, aim: Aim | None, things: Sequence[object]
) -> tuple[_Attempt, ...]:
    found: list[_Attempt] = []
    for target in map(_TARGETS[aim], things) if things and aim in _TARGETS else (None,):
        use = Use(card, seat, target)
        found.append((Invoke(power, target) if power else Play(card, target), use, use.hero))
    return tuple(found)


def effects_refusal(world: World, effects: Sequence[Effect], use: Use) -> Refusal | None:
    """Why the effects themselves bar a use. That allies may never do it comes before any reason that will pass."""
    if world.rules.cooperative:
        for effect in effects:
            if effect.harms(use):
                return Refusal.HARMS_AN_ALLY
    for effect in effects:
        if refusal := effect.refusal(world, use):
            return refusal
    return None


def refusal(world: World, reach: Reach, seat: Seat, hero: Seat) -> Refusal | None:
    """Why a bribe, the Boss's limit or distance bars a use on a hero: its target, or else the user."""
    other = hero
    if battle := world.state.battle:
        other = recipient(world, reach, hero)
        for truce in battle.truces:
            if truce.seat == seat and other in battle.heroes:
                return Refusal.BRIBED
        if battle.backers and _throws_in(world, reach, seat, hero) and world.rules.has_had_a_say(world, battle, seat):
            return Refusal.ONE_CARD_EACH
    rules = world.rules
    in_reach = rules.in_reach(world, seat, other) if reach.short else rules.in_long_reach(world, seat, other)
    return None if in_reach else Refusal.OUT_OF_REACH


def recipient(world: World, reach: Reach, hero: Seat) -> Seat:
    """The hero whom a use must reach."""
    battle = world.state.battle
    return battle.fighter if battle and reach.interferes else hero


def note_backer(world: World, reach: Reach, use: Use) -> None:
    """Record who throws a card or a power into a fight, for the Boss's limit and for allies' loot (Q32, Q33, Q37)."""
    if world.box.tuning.one_card_for_the_boss and _throws_in(world, reach, use.seat, use.hero):
        world.battle.backers += (use.seat,) * (use.seat not in world.battle.backers)


def _throws_in(world: World, reach: Reach, seat: Seat, hero: Seat) -> bool:
    """Whether a use bears on a fight before its roll: on its sums, or as a rival's curse on a hero in it."""
    battle = world.state.battle
    if battle is None or battle.stage != "open":
        return False
    return reach.interferes or (not world.rules.cooperative and hero in battle.heroes and seat not in battle.heroes)
