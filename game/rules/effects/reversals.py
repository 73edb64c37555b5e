"""The cards that reverse an action (R4)."""

from msgspec.structs import replace

from game.rules.cardplay import decks
from game.rules.cardplay.playing import IncomingCurse
from game.rules.core.data import CardId, Tagged
from game.rules.core.events import CardReversed
from game.rules.core.refusals import Refusal
from game.rules.core.state import without
from game.rules.core.world import World
from game.rules.effects.effect import Effect, Use, Where
from game.rules.effects.on_fights import Interference, dismiss, has_twin
from game.rules.fight import monsters


def last_meddling(world: World) -> CardId | None:
    """The latest one-shot, enhancer, twin or wandering monster that is still at work in the fight."""
    battle = world.battle
    if not battle.meddling:
        return None
    at_work = {boost.source for boost in battle.boosts}
    for foe in battle.foes:
        at_work.update(monsters.find(world, foe).attached, [foe] * (not has_twin(world, foe)))
    return next((card for card in reversed(battle.meddling) if card in at_work), None)


class Overrule(Interference, Tagged):
    """Undo the latest card that is still at work in the fight."""

    where = Where.USED
    order = "alone"

    def refusal(self, world: World, use: Use) -> Refusal | None:
        return super().refusal(world, use) or (None if last_meddling(world) else Refusal.NOTHING_TO_REVERSE)

    def resolve(self, world: World, use: Use) -> None:
        battle, card = world.battle, last_meddling(world)
        assert card is not None
        battle.boosts = tuple(boost for boost in battle.boosts if boost.source != card)
        for foe in (monsters.find(world, foe) for foe in battle.foes):
            if card in foe.attached:
                monsters.update(world, replace(foe, attached=without(foe.attached, card)))
                decks.discard(world, card)
        if card in battle.foes:
            dismiss(world, card)
        world.emit(CardReversed(use.seat, card))


class Rebound(Effect, Tagged):
    """Send a curse back to its sender. One that the dungeon sent is cancelled."""

    aim = "curse"
    where = Where.PLAYED
    order = "alone"

    def _incoming(self, world: World, use: Use) -> IncomingCurse | None:
        for step in world.state.steps:
            if type(step) is IncomingCurse:
                return step if step.victim == use.seat else None
        return None

    def refusal(self, world: World, use: Use) -> Refusal | None:
        return None if self._incoming(world, use) else Refusal.NOTHING_TO_REVERSE

    def resolve(self, world: World, use: Use) -> None:
        curse = self._incoming(world, use)
        assert curse is not None
        returned = [] if curse.sender is None else [IncomingCurse(curse.card, curse.sender, use.seat)]
        steps = list(world.state.steps)
        steps[steps.index(curse) : steps.index(curse) + 1] = returned
        world.state.steps = tuple(steps)
        world.emit(CardReversed(use.seat, curse.card))
