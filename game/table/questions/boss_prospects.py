"""Whether a co-op party is ready for its Boss, and what would ready it most. Every screen that urges the call asks."""

from fractions import Fraction
from functools import cached_property

from game.bots.quest.reckoning import FullReckoning
from game.rules.core.data import Seat
from game.rules.heroes.counters import TOP_LEVEL
from game.rules.quest.adventure.survey import AdventureSurvey
from game.rules.quest.moves import MOVES
from game.rules.quest.survey import QuestSurvey
from game.rules.view import View
from game.table.questions.seat_snapshot import SeatSnapshot
from game.text.language import percent
from game.text.play.readiness import MORE_STRENGTH, Remedy

WORTH_A_CALL = 0.5


class BossProspects:
    def __init__(self, view: View, champion: Seat) -> None:
        self._view = view
        self._survey = QuestSurvey(view)
        self.reckoning = FullReckoning(view, champion)
        self.chance = self.reckoning.chance()

    @property
    def odds(self) -> str:
        return roughly(self.chance)

    @property
    def is_now_or_never(self) -> bool:
        """Whether Doom leaves at most a round to spare beyond the walk home."""
        steps = self._view.boss_distance(self._survey.position(self.reckoning.champion)) or 0
        return self._survey.tuning.track - self._survey.doom <= max(1, -(-steps // MOVES)) + 1

    @property
    def is_time(self) -> bool:
        return self.chance >= WORTH_A_CALL or self.is_now_or_never

    @cached_property
    def remedy(self) -> tuple[Remedy, float]:
        """The one step that would raise the chance most, and the chance after it."""
        survey, reckoning, found = self._survey, self.reckoning, dict[Remedy, float]()
        drawn = AdventureSurvey.of(self._view)
        if any(fate == "open" for _objective, fate in drawn.crowns()) if drawn else survey.crowns:
            found[Remedy("crown")] = reckoning.chance(fewer_dice=survey.tuning.crown_dice)
        if not survey.readiness().met:
            found[Remedy("weakness")] = reckoning.chance(fewer_dice=survey.boss_design().weakness.dice)
        found[Remedy("strength", reckoning.champion)] = reckoning.chance(points=MORE_STRENGTH)
        found |= {Remedy("duel", seat): reckoning.chance(sure_duel=seat) for seat in reckoning.duels}
        return max(found.items(), key=lambda it: it[1])


def roughly(chance: float) -> str:
    """An estimate, to the nearest 5%. It is never shown as a certainty."""
    return percent(Fraction(max(1, min(95, 5 * round(chance * 20))), 100))


def of(now: SeatSnapshot, champion: Seat) -> BossProspects | None:
    """How a hero would fare as champion. None below level 10, and in a game with no Last Stand."""
    if not now.view.box.tuning.last_stand or now.view.heroes[champion].level < TOP_LEVEL:
        return None
    known = now.survey(_none_yet)
    if champion not in known:
        known[champion] = BossProspects(now.view, champion)
    return known[champion]


def _none_yet(_view: View) -> dict[Seat, BossProspects]:
    return {}
