"""Playing one-shots, tricks, enhancers and curses (R4, R21, R24, R30)."""

from collections.abc import Callable
from functools import lru_cache
from typing import Literal

from game.rules.cardplay import coveted_items, decks, targets
from game.rules.cardplay.cards import Box, Companion, Curse, OneShot, Playable, card_by_card
from game.rules.cardplay.modifiers import CURSE_PROOF, Stat
from game.rules.cardplay.targets import Reach
from game.rules.core import action_limits
from game.rules.core.actions import Action, OnHero, Pass, Play
from game.rules.core.data import CardId, Plain, Seat, Tagged
from game.rules.core.events import CardPlayed
from game.rules.core.refusals import Refusal
from game.rules.core.state import Battle, Hero, without
from game.rules.core.steps import Choice, Step
from game.rules.core.world import World
from game.rules.effects.effect import Aim, Effect, FightStage, Use, resolving
from game.rules.fight import tally
from game.rules.heroes import belongings, grudges, stats

_PLAYABLE = Playable, Companion
_Kind = Literal["curse", "one_shot", "hireling", "other"]
"""The cards that have rules of their own. Only a curse that is aimed at a hero counts as one."""


class _Held(Plain):
    """What trying a card asks about its design."""

    card: CardId
    effects: tuple[Effect, ...]
    aim: Aim | None
    reach: Reach
    kind: _Kind


def choices(world: World, seat: Seat, only: Aim | None = None, in_full: bool = True) -> list[Choice]:
    """Each play of a hero's cards. Unless `in_full`, cards for another stage are left out."""
    hero, battle = world.heroes[seat], world.state.battle
    suited = _suited(world.box, only, None if in_full else battle.stage if battle else "peace")
    listed: list[Choice] = []
    limits: dict[tuple[_Kind, Reach, Seat], Refusal | None] = {}  # Cards of a kind share them, as do most targets.
    for card in hero.hand + hero.carried:
        if (held := suited(card)) is None:
            continue
        kind, barred = held.kind, _card_refusal(hero, battle, held)
        for play, use, on in targets.attempts(world, card, None, seat, held.aim):
            refusal = barred
            if not refusal and kind != "curse":  # A curse may be wasted on a hero who has nothing to lose (R31).
                refusal = targets.effects_refusal(world, held.effects, use)
            if not refusal:
                if (alike := (kind, held.reach, on)) in limits:
                    refusal = limits[alike]
                else:
                    refusal = limits[alike] = _LIMITS[kind](world, held.reach, seat, on)
            listed.append((play, refusal))
    return listed


def _card_refusal(hero: Hero, battle: Battle | None, held: _Held) -> Refusal | None:
    """Why a card cannot be played on any target."""
    if hero.cards_played >= action_limits.PLAYS_A_TURN:
        return Refusal.ENOUGH_FIDDLING
    if battle and (battle.truces or battle.bargain) and held.card in battle.promised_items:
        return Refusal.PROMISED
    return Refusal.NOT_HIRED if held.kind == "hireling" and held.card in hero.hand else None


@lru_cache(maxsize=64)
def _suited(box: Box, only: Aim | None, stage: FightStage | None) -> Callable[[CardId], _Held | None]:
    """Gives a card if it is played, has this aim and suits this stage."""

    def held(card: CardId) -> _Held | None:
        design = box.card(card)
        return _held(box, card) if isinstance(design, _PLAYABLE) and targets.suits(design, only, stage) else None

    return card_by_card(held)


@lru_cache(maxsize=2048)
def _held(box: Box, card: CardId) -> _Held:
    design = box.card(card)
    assert isinstance(design, _PLAYABLE)
    kind: _Kind = "curse" if is_curse_on_hero(design) else "one_shot" if type(design) is OneShot else "other"
    if type(design) is Companion and design.kind == "hireling":
        kind = "hireling"
    reach = targets.reach_of(design.effects, near=kind == "one_shot")
    return _Held(card, design.effects, design.aim, reach, kind)


def take(world: World, seat: Seat, action: Play) -> None:
    world.heroes[seat].cards_played += 1
    belongings.release(world, seat, action.card)
    use, held = Use(action.card, seat, action.target), _held(world.box, action.card)
    if held.kind == "one_shot" and targets.refusal(world, held.reach, seat, use.hero) is Refusal.OUT_OF_REACH:
        world.rules.note_throw(world, seat)
    targets.note_backer(world, held.reach, use)
    put_into_effect(world, use, sender=seat)
    world.emit(CardPlayed(seat, action.card, action.target))
    grudges.note(world, use, held.effects, held.kind == "curse")


def put_into_effect(world: World, use: Use, sender: Seat | None) -> None:
    """Put a card face up and schedule its effects. `sender` is None when the dungeon plays it."""
    world.state.face_up += (use.source,)
    held = _held(world.box, use.source)
    cursing = held.kind == "curse"
    if cursing and sender != use.hero and _curses_can_be_answered(world.box):
        world.push(IncomingCurse(use.source, use.hero, sender), Tidy(use.source))
    else:
        spoils = coveted_items.spoils_of_a_curse(world, sender, use.hero) if cursing else []
        world.push(*spoils, *resolving(held.effects, use), Tidy(use.source))


def is_curse_on_hero(design: Playable | Companion) -> bool:
    return design.aim == "hero" and isinstance(design, Curse)


@lru_cache(maxsize=16)
def _curses_can_be_answered(box: Box) -> bool:
    return any(isinstance(card, Playable) and card.aim == "curse" for card in box.cards.values())


class IncomingCurse(Step, Tagged):
    """A curse on its way, which the victim may reverse with a card (R4). They are asked whatever they hold."""

    card: CardId
    victim: Seat
    sender: Seat | None
    suffered: bool = False

    def waiting(self, world: World) -> tuple[Seat, ...]:
        return () if self.suffered else world.if_alive(self.victim)

    def choices(self, world: World, seat: Seat) -> list[Choice]:
        return [(Pass(), None), *choices(world, seat, "curse")]

    def take(self, world: World, seat: Seat, action: Action) -> None:
        if type(action) is Play:
            take(world, seat, action)
        else:
            world.finish(IncomingCurse(self.card, self.victim, self.sender, suffered=True))

    def run(self, world: World) -> None:
        if not stats.hero_stat(world, self.victim, CURSE_PROOF):
            use = Use(self.card, self.victim, OnHero(self.victim))
            spoils = coveted_items.spoils_of_a_curse(world, self.sender, self.victim)
            world.push(*spoils, *resolving(world.card_as(self.card, Playable).effects, use))


class Tidy(Step, Tagged):
    """Discard a played card, unless one of its effects has found it a place."""

    card: CardId

    def run(self, world: World) -> None:
        if self.card in world.state.face_up:
            keep(world, self.card)
            decks.discard(world, self.card)


def keep(world: World, card: CardId) -> None:
    """Take the card that is being played off the table, to stay in play elsewhere."""
    world.state.face_up = without(world.state.face_up, card)


def _one_shot_limit(world: World, reach: Reach, seat: Seat, hero: Seat) -> Refusal | None:
    battle = world.state.battle
    if battle and battle.stage == "open" and reach.interferes and tally.fight_stat(world, battle, Stat.NO_ONE_SHOTS):
        return Refusal.NO_ONE_SHOTS
    limit = targets.refusal(world, reach, seat, hero)
    if limit is Refusal.OUT_OF_REACH:
        return world.rules.throw_refusal(world, seat, targets.recipient(world, reach, hero))
    return limit


def _curse_limit(world: World, reach: Reach, seat: Seat, hero: Seat) -> Refusal | None:
    if world.rules.cooperative:
        return Refusal.HARMS_AN_ALLY
    if stats.hero_stat(world, hero, CURSE_PROOF):
        return Refusal.CURSE_PROOF
    if (limit := targets.refusal(world, reach, seat, hero)) is None:
        return None
    coveted = limit is Refusal.OUT_OF_REACH and coveted_items.prizes(world, hero)
    return None if coveted else limit  # A coveted item can be taken from any zone (G23).


_LIMITS = {"curse": _curse_limit, "one_shot": _one_shot_limit, "hireling": targets.refusal, "other": targets.refusal}
"""Why each kind of card may not be played on a hero, whatever its effects."""
