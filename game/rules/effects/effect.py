"""An effect is one thing that a card or room does. The vocabulary is in `game.rules.effects`."""

from __future__ import annotations

from collections.abc import Iterable
from enum import Flag, auto
from typing import TYPE_CHECKING, ClassVar, Literal

from game.rules.core.actions import OnHero, Target
from game.rules.core.data import Family, Plain, Seat, SourceId, Tagged
from game.rules.core.refusals import Refusal
from game.rules.core.steps import Step

if TYPE_CHECKING:
    from game.rules.core.world import World

Aim = Literal["hero", "side", "monster", "die", "curse"]
FightStage = Literal["peace", "open", "rolled", "lost"]
"""A stage of a fight, or `peace` when there is none."""
Feature = Literal["health", "coins", "moves", "fight_dice", "rooms", "door_deck", "plan"]
"""Something that only some rule sets have."""


class Where(Flag):
    """The places on a user's card or room in which an effect may stand."""

    BUILT_IN = 0
    """No place at all: the effect is only for the built-in packs."""
    PLAYED = auto()
    ROOM_CARD = auto()
    POWER = auto()
    DEAL = auto()
    ON_MEET = auto()
    MONSTER = auto()
    """A monster's Bad Stuff, and what follows a kill or an escape."""
    OMEN = auto()
    GAMBLE = auto()
    CURSE = auto()
    USED = PLAYED | POWER
    """Wherever a player picks the moment and the target."""
    CHOSEN = USED | DEAL
    """Wherever a player picks the moment."""
    ANYWHERE = CHOSEN | ON_MEET | MONSTER | OMEN | GAMBLE | CURSE


class Use(Plain):
    """One use of a card or room: its id, who uses or suffers it, and on what."""

    source: SourceId
    seat: Seat
    target: Target = None

    @property
    def hero(self) -> Seat:
        return self.target.seat if type(self.target) is OnHero else self.seat


class Effect(Family):
    """One thing that a card or room does.

    A new effect is a tagged subclass, which says here all that packs need to know, and a line in `game.text`.
    """

    __slots__ = ()

    where: ClassVar[Where] = Where.BUILT_IN
    feature: ClassVar[Feature | None] = None
    """What a rule set must have for it to work."""
    order: ClassVar[Literal["any", "last", "alone"]] = "any"
    """Its place among a card's effects. One that may leave the hero, the fight or the game gone is the last."""
    keeps_the_card: ClassVar[bool] = False
    """Whether it finds the card itself a place to stay."""
    aim: ClassVar[Aim | None] = None
    """What a player points at when a card has this effect."""
    interferes: ClassVar[bool] = False
    """Whether it acts on a fight, so that the fight must be in reach."""
    stage: ClassVar[FightStage | None] = None
    """The only stage in which it can be used, so `legal` need not ask in the others."""
    adds_a_monster: ClassVar[bool] = False
    reaches_far: ClassVar[bool] = False
    """Whether it has the long reach even on a one-shot or a power."""

    def refusal(self, world: World, use: Use) -> Refusal | None:
        """Why this would do nothing, or may not be done."""
        return None

    def harms(self, use: Use) -> bool:
        """Whether this use is meant to hurt another hero, which allies may not do (Q33)."""
        return False

    def resolve(self, world: World, use: Use) -> None:
        raise NotImplementedError


class Resolve(Step, Tagged):
    effect: Effect
    use: Use

    def run(self, world: World) -> None:
        if world.heroes[self.use.hero].alive and self.effect.refusal(world, self.use) is None:
            self.effect.resolve(world, self.use)


def resolving(effects: Iterable[Effect], use: Use) -> list[Step]:
    steps: list[Step] = []
    for effect in effects:
        steps.append(Resolve(effect, use))
    return steps


def first_refusal(world: World, effects: Iterable[Effect], use: Use) -> Refusal | None:
    for effect in effects:
        if refusal := effect.refusal(world, use):
            return refusal
    return None


def interferes(effects: Iterable[Effect]) -> bool:
    return True in [effect.interferes for effect in effects]


def stage_of(effects: Iterable[Effect]) -> FightStage | None:
    return next((effect.stage for effect in effects if effect.stage), None)


def aim_of(effects: Iterable[Effect]) -> Aim | None:
    for effect in effects:
        if effect.aim:
            return effect.aim
    return None
