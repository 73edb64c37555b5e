"""Where the normal bot goes in Grid. Values are in levels."""

from game.bots.classic import turn as classic_turn
from game.bots.common.outlook import Outlook
from game.bots.common.worth import spite, zone_worth
from game.rules.cardplay.cards import Playable
from game.rules.core.actions import Action, Go, Pass, Pick
from game.rules.core.data import Position
from game.rules.core.lazy import lazy
from game.rules.grid.paths import MOVE_DIE
from game.rules.grid.survey import GridSurvey
from game.rules.grid.turn import Baiting
from game.rules.heroes.counters import TOP_LEVEL

TREASURE = 0.3
DEFEAT = 1.0
BOSS = 10.0
UNKNOWN_CARD = 0.4
A_POINT = 0.05
"""What a point of strength from a zone's rule adds to an unknown card."""
PILE = 0.6
NEXT_TURN = 0.35
"""What is left of a gain that has to wait a round, and may wander off."""
A_STEP = 0.8
"""What is left of a gain for each square beyond the next."""
A_STEP_HOME = 0.3
IN_THE_ZONE = 0.3
GUARDING = 0.5
A_THREAT = 18
"""The strength at which a rival may beat the Boss, with a card or two."""


class GridTurn:
    """The normal bot's choices on Grid's board, for one decision."""

    def __init__(self, look: Outlook) -> None:
        self.look = look
        self.view = look.view
        self.survey = GridSurvey(look.view)
        self.plan = self.survey.plan
        self.reserve = classic_turn.reserve(look) + classic_turn.relief(look)

    def move(self) -> Go:
        """The best square in reach. Between equals, one with no monster, and at level 10 the one nearer the exit."""
        survey, at_the_top = self.survey, self.look.me.level == TOP_LEVEL
        places = sorted(
            survey.paths(), key=lambda at: (at in survey.groups, at_the_top * self.plan.distance(survey.exit, at))
        )
        return Go(max(places, key=lambda at: self._landing(at) + self._prospects(at) + self._company(at)))

    def bait(self, step: Baiting) -> Action:
        """The monster to leave in a room, or a pass.

        It leaves an easy kill to come back for, if no rival is nearer; or with a full hand, one too hard for anyone.
        """
        look, picks = self.look, self.look.options(Pick)
        easy = [pick for pick in picks if classic_turn.can_win(self.survey.weigh_card(look.seat, pick.card))]
        steps = {seat: self.plan.distance(step.at, at) for seat, hero in enumerate(self.view.heroes) if (at := hero.at)}
        if easy and not self._homeward and steps[look.seat] == min(steps.values()):
            return max(easy, key=lambda pick: classic_turn.monster_level(look, pick))
        strongest_rival = max(map(self.view.strength, look.others), default=0)
        hard = [pick for pick in picks if pick not in easy and classic_turn.monster_level(look, pick) > strongest_rival]
        return hard[0] if hard and self.view.excess_cards(look.seat) else Pass()

    @lazy
    def _homeward(self) -> bool:
        """Whether the bot is at level 10 and strong enough for whatever stands on the exit."""
        waiting = self.survey.groups.get(self.survey.exit, ())
        enhanced = sum(spite(self.view.world.card_as(card, Playable)) for foe in waiting for card in foe.attached)
        theirs = max(1, len(waiting)) * self.view.box.tuning.boss_level + enhanced
        return self.look.me.level == TOP_LEVEL and self.look.strength + self.reserve > theirs

    @lazy
    def _fights(self) -> dict[Position, float]:
        values = {}
        for at, group in self.survey.groups.items():
            sums = self.view.weigh(self.look.seat, at)
            gain = len(group) * (self.look.me.level < TOP_LEVEL) + TREASURE * sums.treasure
            values[at] = (
                gain
                if classic_turn.can_win(sums)
                else gain / 2
                if classic_turn.can_win(sums, self.reserve)
                else -DEFEAT
            )
        return values

    def _landing(self, at: Position) -> float:
        if self.survey.starts_final_fight(at):
            return BOSS if self._homeward else -2 * DEFEAT
        unknown = UNKNOWN_CARD + (A_POINT * zone_worth(self.view, self.look.seat, at) if self.survey.zone_rules else 0)
        return self._fights.get(at, unknown) + PILE * len(self.survey.piles_at(at))

    def _prospects(self, at: Position) -> float:
        """What the next turns may bring from a square."""
        if self._homeward:
            chance = len(self.survey.exact_rolls(at)) / MOVE_DIE
            return BOSS / 2 * chance - A_STEP_HOME * self.plan.distance(self.survey.exit, at)
        if self.look.me.level == TOP_LEVEL and self.plan.distance(self.survey.exit, at) == 1:
            return -DEFEAT / MOVE_DIE  # A roll of 1 may leave no other way.
        prizes = [*self._fights.items(), *((pile.at, PILE) for pile in self.survey.piles)]
        near = (value * A_STEP ** (self.plan.distance(there, at) - 1) for there, value in prizes if there != at)
        return NEXT_TURN * max([0.0, *near])

    def _company(self, at: Position) -> float:
        """What the rivals in a square's zone add to its value.

        They can spoil a last kill, so the bot keeps away; but it stays by those whom it must stop.
        """
        look, value = self.look, 0.0
        for seat in look.others:
            rival, there = self.view.heroes[seat], self.survey.position(seat)
            together = there is not None and self.plan.same_zone(at, there)
            if rival.level == TOP_LEVEL and self._armed and self.view.strength(seat) >= A_THREAT:
                value += GUARDING * self.plan.same_zone(at, self.survey.exit)
            elif look.me.level >= TOP_LEVEL - 1:
                value -= IN_THE_ZONE * together
            elif rival.level == TOP_LEVEL - 1 and self._armed:
                value += IN_THE_ZONE * together
        return value

    @lazy
    def _armed(self) -> bool:
        held = map(self.view.card, self.look.me.hand)
        return classic_turn.reserve(self.look) > 0 or any(
            isinstance(card, Playable) and spite(card) > 0 for card in held
        )
