"""Which monster the hard bot picks a fight with, in a race for levels."""

from game.bots.classic import turn as classic_turn
from game.bots.common.outlook import Outlook
from game.rules.cardplay.cards import MonsterCard
from game.rules.classic.actions import LootRoom
from game.rules.classic.survey import CardSurvey
from game.rules.core.actions import Action, Pick
from game.rules.heroes.counters import TOP_LEVEL

FAR_FROM_WINNING = 7
"""The highest level at which a rival will still help for a share of the loot."""
LOOT_TO_SHARE = 2


def best_fight(look: Outlook) -> Action:
    """The monster to fight, or else looting the room.

    For the last level, the one that is hardest to spoil. Before that, the most levels, with a helper if need be.
    """
    view, survey = look.view, CardSurvey(look.view)
    spare = classic_turn.reserve(look) + classic_turn.relief(look)
    helper = max(map(view.strength, look.others), default=0) * (look.me.level <= FAR_FROM_WINNING)
    ranks: dict[Action, tuple[int, ...]] = {LootRoom(): (0,)}
    for pick in look.options(Pick):
        sums, levels = (
            survey.weigh_card(look.seat, pick.card),
            1 + view.world.card_as(pick.card, MonsterCard).formidable,
        )
        if classic_turn.can_win(sums, spare):
            wins = look.me.level + levels >= TOP_LEVEL
            ranks[pick] = (3, sums.margin) if wins else (2, levels, classic_turn.can_win(sums), sums.treasure)
        elif (
            sums.treasure >= LOOT_TO_SHARE
            and classic_turn.can_win(sums, helper)
            and look.me.level + levels < TOP_LEVEL - 1
        ):
            ranks[pick] = (1, levels, sums.margin)
    return max(ranks, key=ranks.__getitem__)
