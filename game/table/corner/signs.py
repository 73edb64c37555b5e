"""What is really worth doing from a corner. A closed corner shows the first of it as a small sign."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from game.rules.cardplay.free_gains import is_free_gain
from game.rules.core.actions import Action, Gift, OnHero, Play
from game.rules.core.data import Seat
from game.rules.game import Game
from game.rules.quest.coop.knacks import LendMove, PatchUp
from game.table.corner.gap import Gap, is_waiting
from game.table.questions.for_an_ally import free_uses, gift_worth


class CornerSign(NamedTuple):
    kind: Literal["gear", "level", "knack", "gift"]
    actions: tuple[Action, ...]
    """What to do, as the actions of one aside."""


def worth_doing(game: Game, seat: Seat, secretive: bool = False) -> list[CornerSign]:
    """What a waiting hero would gain by, or an ally would. A fight leaves no gap, and so has none."""
    return signs_in(Gap(game, seat, secretive)) if is_waiting(game, seat) and not game.world.state.battle else []


def signs_in(gap: Gap) -> list[CornerSign]:
    steps, gain = gap.best_gear
    gifts = {it: worth for it in gap.legal if isinstance(it, Gift) and (worth := gift_worth(gap.view, gap.seat, it))}
    return [
        *[CornerSign("gear", steps)] * (gain > 0),
        *(CornerSign("level", (it,)) for it in gap.legal if isinstance(it, Play) and _is_a_level(gap, it)),
        *_knacks(gap),
        *(CornerSign("gift", (it,)) for it in sorted(gifts, key=lambda it: -gifts[it])),
    ]


def _is_a_level(gap: Gap, play: Play) -> bool:
    return play.target in (None, OnHero(gap.seat)) and is_free_gain(gap.view.world, gap.seat, play)


def _knacks(gap: Gap) -> Iterator[CornerSign]:
    """The free powers that can only help. The worst hurt comes first, and then whoever is playing."""
    view = gap.view
    for kind in (PatchUp, LendMove):
        uses = free_uses(view, gap.seat, gap.legal, kind)
        for ally in sorted(uses, key=lambda it: (view.heroes[it].health * (kind is PatchUp), it != view.active)):
            yield CornerSign("knack", (uses[ally],))
