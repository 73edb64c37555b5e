"""When to go for the Boss in Quest: once the rivals have probably run out of cards to stop it."""

from collections import Counter
from random import Random

from game.bots.common.odds import A_DIE
from game.bots.common.outlook import Outlook
from game.bots.hard.cooperating import PatientParty
from game.bots.hard.values import A_LEVEL_AT_THE_TOP, card_swing
from game.bots.quest.party import Party
from game.bots.quest.turn import QuestTurn
from game.rules.core.lazy import lazy
from game.rules.effects.on_fights import DieChange
from game.rules.effects.reversals import Overrule
from game.rules.fight.tally import chance
from game.rules.heroes.counters import TOP_LEVEL

DEALS = 60
WORTH_A_TRY = 0.3
"""The chance of beating the Boss at which the bot goes for it."""
STRAYING = 0.18
PATIENCE = 0.02
"""What each round takes off `WORTH_A_TRY`: somebody has to go first."""


class HardQuestTurn(QuestTurn):
    """The hard bot's choices in the dungeon: a `QuestTurn` that waits near the Entrance for its chance at the Boss."""

    a_crown = 6.0
    """Its dice count for more against the Boss than a few levels do, so hunters come first."""

    def cost_of_straying(self) -> float:
        """The cost of a move away from the Entrance, which is higher near the top level.

        The chance comes just after a rival has failed, so the bot stays within a turn's walk.
        """
        lying_in_wait = not self.view.cooperative and self.look.me.level >= TOP_LEVEL - 1
        return STRAYING if lying_in_wait else super().cost_of_straying()

    @lazy
    def party(self) -> Party:
        return PatientParty(self.look, self.survey)

    def ready_for_the_boss(self) -> bool:
        return boss_chance(self.look, self.survey.resolve) >= WORTH_A_TRY - PATIENCE * self.view.round


def boss_chance(look: Outlook, resolve: int) -> float:
    """The bot's chance of beating the Boss if everyone spent all they had."""
    view, me = look.view, look.me
    stored = sum(max(0, card_swing(view.box, card)) for card in me.hand + me.carried)
    lead = look.strength + resolve + stored + A_DIE / 2 * len(look.held(DieChange)) - view.box.tuning.boss_level
    overrules = len(look.held(Overrule))
    held = Counter(card for seat in look.others for card in view.heroes[seat].hand)
    unseen = {back: [card_swing(view.box, card) for card in view.unseen(back)] for back in held}
    rng, total = Random(view.round), 0.0  # The same deals all turn, so that it does not dither on the way.
    for _ in range(DEALS):
        dealt = (points for back, count in held.items() for points in rng.sample(unseen[back], count))
        harms = sorted(points for points in dealt if -A_LEVEL_AT_THE_TOP < points < 0)
        total += float(chance(round(lead + sum(harms[overrules:][: len(look.others)])), 1, 1))
    return total / DEALS
