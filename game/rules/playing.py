"""Playing one-shots, tricks, enhancers and curses (R21, R24, R30)."""

from collections.abc import Iterator

from game.rules import belongings, decks
from game.rules.actions import OnDie, OnHero, OnMonster, OnSide, Play, Target
from game.rules.cards import Curse, OneShot, Playable
from game.rules.data import CardId, Seat, Tagged
from game.rules.effect import Aim, Use, first_refusal, resolving
from game.rules.events import CardPlayed
from game.rules.refusals import Refusal
from game.rules.state import without
from game.rules.steps import Choice, Step
from game.rules.world import World


def choices(world: World, seat: Seat, only: Aim | None = None) -> Iterator[Choice]:
    hero = world.heroes[seat]
    for card in hero.hand + hero.carried:
        design = world.card(card)
        if isinstance(design, Playable) and only in (None, design.aim):
            for target in _targets(world, design.aim):
                yield Play(card, target), _refusal(world, design, Use(card, seat, target))


def take(world: World, seat: Seat, action: Play) -> None:
    belongings.release(world, seat, action.card)
    world.state.face_up += (action.card,)
    world.emit(CardPlayed(seat, action.card, action.target))
    effects = world.card_as(action.card, Playable).effects
    world.push(*resolving(effects, Use(action.card, seat, action.target)), Tidy(action.card))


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


def _targets(world: World, aim: Aim | None) -> list[Target]:
    """With nothing to aim at, the one target is None, so that the card can still say why it is refused."""
    battle = world.state.battle
    targets: list[Target] = []
    if aim == "hero":
        targets += [OnHero(seat) for seat in world.living()]
    elif battle and aim == "side":
        targets += [OnSide(heroes=True), OnSide(heroes=False)]
    elif battle and aim == "monster":
        targets += [OnMonster(foe) for foe in battle.foes]
    elif battle and aim == "die":
        targets += [OnDie(index) for index in range(len(battle.dice))]
    return targets or [None]


def _refusal(world: World, design: Playable, use: Use) -> Refusal | None:
    battle = world.state.battle
    if battle and battle.bargain and use.source in battle.bargain.items:
        return Refusal.PROMISED
    # A curse may be wasted on a hero who has nothing to lose (R31).
    wasteable = isinstance(design, Curse) and design.aim == "hero"
    if not wasteable and (refusal := first_refusal(world, design.effects, use)):
        return refusal
    on_fight = battle is not None and any(effect.interferes for effect in design.effects)
    other = world.battle.fighter if on_fight else use.hero
    in_reach = world.rules.in_reach if isinstance(design, OneShot) else world.rules.in_long_reach
    return None if in_reach(world, use.seat, other) else Refusal.OUT_OF_REACH
