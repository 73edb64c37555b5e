"""What can be told of a Boss fight before the Boss is called (Q30, Q37, Q39)."""

from statistics import mean
from typing import NamedTuple

from game.rules.cardplay.cards import Card, MonsterCard, Playable
from game.rules.cardplay.modifiers import Stat
from game.rules.core.data import Seat
from game.rules.core.state import Monster
from game.rules.core.world import World
from game.rules.effects.on_fights import Rally, Strengthen
from game.rules.heroes import stats
from game.rules.quest.dungeon.floor import ENTRANCE


class BossProspect(NamedTuple):
    """The two sides of a Boss fight that has not been called yet.

    The Boss and its guards are still in the deck, so their abilities are left out and the guards are average.
    """

    party: dict[Seat, int]
    """The strength of the caller, and of each ally who could join."""
    absent: tuple[Seat, ...]
    """The allies who could not join."""
    resolve: int
    cards: int
    """What the party's cards could add, or take from the monsters."""
    level: int
    bonus: int
    guards: int
    guard_levels: int
    difficulty: int

    @property
    def ours(self) -> int:
        return sum(self.party.values()) + self.resolve

    @property
    def theirs(self) -> int:
        return self.level + self.bonus + self.guard_levels + self.difficulty


def prospect(world: World, caller: Seat) -> BossProspect:
    rules, guards = world.rules, world.box.tuning.guards
    allies = [seat for seat in range(len(world.heroes)) if seat != caller and rules.cooperative]
    party = [caller, *(seat for seat in allies if world.heroes[seat].alive and rules.in_reach(world, seat, caller))]
    held = [card for seat in party for card in world.heroes[seat].hand + world.heroes[seat].carried]
    levels = [
        card.level for card in world.box.cards.values() if isinstance(card, MonsterCard) for _ in range(card.copies)
    ]
    return BossProspect(
        party={seat: stats.strength(world, seat) for seat in party},
        absent=tuple(seat for seat in allies if seat not in party),
        resolve=rules.resolve_bonus(world, [Monster("", ENTRANCE, boss=True)]),
        cards=sum(_swing(world.card(card)) for card in held),
        level=world.box.tuning.boss_level,
        bonus=world.box.tuning.boss_bonus,
        guards=guards,
        guard_levels=round(guards * mean(levels)),
        difficulty=(1 + guards) * world.box.tuning.monster_bonus,
    )


def _swing(card: Card) -> int:
    """How far a card can tip a fight, counting only what works against any monster."""
    if not isinstance(card, Playable):
        return 0
    boosts = [it for it in card.effects if isinstance(it, Strengthen) or (isinstance(it, Rally) and it.when is None)]
    mights = [it for it in card.modifiers if it.stat in (Stat.MONSTER_LEVEL, Stat.MONSTER_STRENGTH) and it.when is None]
    return sum(abs(it.amount) for it in boosts) + max(0, -sum(it.amount for it in mights))
