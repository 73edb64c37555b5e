"""The Dungeons pack: a rule for each zone, and the Portals that change it (G20)."""

from game.rules.cardplay import decks
from game.rules.cardplay.cards import Playable
from game.rules.core.data import CardId, Position, Tagged
from game.rules.core.refusals import Refusal
from game.rules.core.world import World
from game.rules.effects.effect import Effect, Use, Where
from game.rules.grid.board import ZoneRule, board, plan, position
from game.rules.grid.events import ZoneRuleChanged
from game.rules.grid.plan import Zone

DUNGEON = "dungeon"


def set_up(world: World) -> None:
    for room in plan(world).rooms if DUNGEON in world.state.decks else ():
        _change_rule(world, room)


def rules_at(world: World, at: Position) -> tuple[CardId, ...]:
    """The Dungeon cards in force on a square, oldest first. Where zones cross there may be several."""
    here = [zone.id for zone in plan(world).zones_of(at)]
    return tuple(rule.card for rule in board(world).zone_rules if rule.zone in here)


def is_portal(world: World, card: CardId) -> bool:
    design = world.card(card)
    return isinstance(design, Playable) and OpenPortal() in design.effects


class OpenPortal(Effect, Tagged):
    """Give the user's zone a new rule.

    Where zones cross, it picks one that has no rule, or else the one with the oldest.
    """

    interferes = True
    where = Where.BUILT_IN

    def refusal(self, world: World, use: Use) -> Refusal | None:
        deck, battle = world.state.decks.get(DUNGEON), world.state.battle
        if battle and battle.stage != "open":
            return Refusal.DICE_ARE_ROLLED
        return None if deck and (deck.pile or deck.discards) else Refusal.NOTHING_TO_DO

    def resolve(self, world: World, use: Use) -> None:
        age = {rule.zone: place for place, rule in enumerate(board(world).zone_rules)}
        _change_rule(world, min(plan(world).zones_of(position(world, use.seat)), key=lambda it: age.get(it.id, -1)))


def _change_rule(world: World, zone: Zone) -> None:
    """Replace a zone's Dungeon card. The new is drawn before the old is discarded, so it is never the same one."""
    if card := decks.draw(world, DUNGEON):
        grid = board(world)
        decks.discard(world, *(rule.card for rule in grid.zone_rules if rule.zone == zone.id))
        grid.zone_rules = (*(rule for rule in grid.zone_rules if rule.zone != zone.id), ZoneRule(zone.id, card))
        world.emit(ZoneRuleChanged(card, zone.id))
