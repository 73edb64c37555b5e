"""How a co-op party stands against its Boss, and so when a champion should go home and call it (Q37, Q45)."""

from game.bots.common.outlook import Outlook
from game.bots.quest.reckoning import Reckoning
from game.rules.cardplay.cards import Measure
from game.rules.core.actions import Action, Buy, Go
from game.rules.core.data import Seat
from game.rules.core.lazy import lazy
from game.rules.heroes.counters import TOP_LEVEL
from game.rules.quest.actions import CallBoss
from game.rules.quest.dungeon.floor import ENTRANCE
from game.rules.quest.moves import MOVES
from game.rules.quest.survey import QuestSurvey
from game.rules.view import View

SAVES_FROM = 7
"""The level of the highest hero at which the party keeps its coins, if gold is the Boss's weakness."""


class Party:
    """A co-op party as one of its bots sees it."""

    confident = 0.6
    """The chance against the Boss at which the bot stops preparing."""
    spare_rounds = 1
    """The rounds that are kept in hand beyond the walk home, for a death or a monster in the way."""

    def __init__(self, look: Outlook, survey: QuestSurvey) -> None:
        self.look = look
        self.view = look.view
        self.survey = survey
        self.living = [look.seat, *look.others]

    def time_to_go_home(self) -> bool:
        """Whether the bot should make for the Entrance. The call brings the others, but not in release 1.0's co-op."""
        topped = [seat for seat in self.living if self.view.heroes[seat].level == TOP_LEVEL]
        if not self.survey.boss:
            return bool(topped)
        if self.look.seat not in topped:
            return False
        if self.rounds_left() <= self._turns_home(self.look.seat) + self.spare_rounds:
            in_time = [seat for seat in topped if self._turns_home(seat) <= self.rounds_left()]
            return self.look.seat == max(in_time or topped, key=self.chance) or self.rounds_left() <= 1
        return self.chance(self.look.seat) >= self.confident

    def time_to_call(self) -> bool:
        """Whether a bot that has come home should call now."""
        return not self.survey.boss or self.rounds_left() <= 2 or self.chance(self.look.seat) >= self.confident

    def wants(self, measure: Measure) -> bool:
        """Whether this is what the Boss's weakness counts, and the party has yet to meet it."""
        return self._unmet == measure

    def chance(self, champion: Seat) -> float:
        """The chance of winning a Last Stand now, if each hero keeps their best card for the Boss."""
        return Reckoning(self.view, champion).chance()

    @lazy
    def _unmet(self) -> Measure | None:
        return (
            self.survey.boss_design().weakness.measure if self.survey.boss and not self.survey.readiness().met else None
        )

    def _turns_home(self, seat: Seat) -> int:
        return max(1, -(-(self.view.boss_distance(self.survey.position(seat)) or 0) // MOVES))

    def rounds_left(self) -> int:
        """The turns that the bot has left, this one included."""
        return self.survey.tuning.track - self.survey.doom


def affordable(view: View, legal: list[Action]) -> list[Action]:
    """The actions, without those purchases that would spend gold which the Boss's weakness counts."""
    if not (view.box.tuning.last_stand and Buy in map(type, legal)):
        return legal
    survey = QuestSurvey(view)
    if survey.boss_design().weakness.measure != "gold" or max(hero.level for hero in view.heroes) < SAVES_FROM:
        return legal
    spare = max(0, survey.readiness().reached - survey.readiness().mark)
    return [action for action in legal if not isinstance(action, Buy) or view.coins_due(action) <= spare]


def answer_the_call(view: View, legal: list[Action]) -> Action | None:
    """Call the Boss, or take the next step toward the Entrance, for a champion whom the party has told to."""
    if CallBoss() in legal:
        return CallBoss()
    assert view.seat is not None
    survey = QuestSurvey(view)
    way = survey.floor.routes(survey.position(view.seat))[ENTRANCE].path
    return next((Go(stop) for stop in reversed(way) if Go(stop) in legal), None)
