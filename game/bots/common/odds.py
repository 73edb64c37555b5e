"""Rough odds against monsters that are still in the deck."""

from functools import lru_cache
from statistics import fmean

from game.rules.cardplay.cards import Box, MonsterCard
from game.rules.cardplay.modifiers import Stat
from game.rules.core.data import Seat
from game.rules.fight.tally import chance
from game.rules.heroes import stats
from game.rules.quest import ranks
from game.rules.quest.dungeon.board import MONSTER
from game.rules.view import View

A_DIE = 3.5


def dice_of(view: View, seat: Seat) -> int:
    """The dice that a hero rolls, before any room or monster has its say."""
    return max(0, view.rules.fight_dice + stats.own_stat(view.world, seat, Stat.DICE))


@lru_cache(maxsize=4096)
def of_lead(lead: int, own_dice: int, their_dice: int) -> float:
    """The chance that a side which leads by this much wins. Fractions are slow to work with."""
    return float(chance(lead, own_dice, their_dice))


@lru_cache(maxsize=4096)
def against_any(box: Box, rank: int, might: int, own_dice: int, their_dice: int) -> float:
    """The chance against a new monster of this rank, its abilities aside."""
    return fmean([of_lead(might - level, own_dice, their_dice) for level in _levels(box, rank)])


@lru_cache(maxsize=1024)
def against_a_guard(box: Box, might: int, own_dice: int) -> float:
    """The chance in a duel, the guard's abilities aside."""
    return fmean([of_lead(might - level, own_dice, ranks.HIGHEST) for level in guard_levels(box)])


@lru_cache(maxsize=8)
def guard_levels(box: Box) -> list[int]:
    return [it.level for it in _monsters(box) if ranks.is_fearsome(it)] or _levels(box, ranks.HIGHEST)


@lru_cache(maxsize=64)
def _levels(box: Box, rank: int) -> list[int]:
    levels = [it.level for it in _monsters(box)]
    return [it for it in levels if ranks.of_monster(it) == rank and box.tuning.ranks] or levels


def _monsters(box: Box) -> list[MonsterCard]:
    return [it for card in box.deck(MONSTER) if isinstance(it := box.card(card), MonsterCard)]
