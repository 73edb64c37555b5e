"""What an adventure adds to a bot's turn: its props' actions, and a pull on each place. Values are in levels."""

from collections.abc import Callable

from game.bots.common.outlook import Outlook
from game.bots.quest.agenda import Agenda, Job
from game.rules.core.actions import Action, Go
from game.rules.core.data import Position
from game.rules.core.lazy import lazy
from game.rules.quest.adventure.actions import HandOn, PayShrine, TakeLoad
from game.rules.quest.adventure.survey import AdventureSurvey
from game.rules.quest.dungeon.board import position
from game.rules.quest.dungeon.floor import ENTRANCE
from game.rules.quest.dungeon.roaming import ends_the_round
from game.rules.quest.moves import MOVES

A_MOVE_NEARER = 0.12
"""The share of a job's worth that each move toward it is worth."""
BEING_THERE = 0.35
"""The share of a job's worth that its place has besides."""
A_SOAKING = 0.8
A_CHASER = 0.5
"""What it is worth to kill a monster that is near a freed captive."""
CHASERS_FROM = 3
WORTH_A_TRY = 0.45


class Errands:
    """One bot's part in an adventure, for one decision."""

    def __init__(self, look: Outlook, survey: AdventureSurvey, prospects: Callable[[Position], float]) -> None:
        """`prospects` gives the bot's chance against the monsters of a room."""
        self._look, self._survey, self._prospects = look, survey, prospects
        self._agenda = Agenda(look.view, survey)
        self._here = position(look.view.world, look.seat)

    @lazy
    def job(self) -> Job | None:
        return self._agenda.assigned.get(self._look.seat)

    @property
    def bears_a_load(self) -> bool:
        return self._survey.load_of(self._look.seat) is not None

    def at_hand(self) -> Action | None:
        """A load to take or a shrine to pay, here and now."""
        wanted = {job.errand.prop.prop.id for job in self._agenda.jobs if job.errand.test in ("taken", "home", "paid")}
        return next((it for it in self._look.legal if isinstance(it, TakeLoad | PayShrine) and it.prop in wanted), None)

    def relay(self) -> HandOn | None:
        """At the end of a turn, the handing on of an idol to an ally who is no farther from the Entrance."""
        home, view = self._survey.distances(ENTRANCE), self._look.view
        left = {it: home[position(view.world, it.to)] for it in self._look.options(HandOn)}
        best = min(left, key=left.__getitem__, default=None)
        return best if best and left[best] <= home[self._here] else None

    def pull(self, at: Position) -> float:
        """What it adds to be at a place, rather than here."""
        gain = self._standing(at) - self._standing(self._here) + A_CHASER * (at in self._chasers)
        return gain * self._prospects(at) if gain > 0 and self._look.view.monsters_at(at) else gain

    def would_delay(self, costs: dict[Go, int]) -> bool:
        """Whether spending a move first would keep the bot from the best of these walks."""
        spare = self._look.me.moves - 1
        best = max([0.0, *(self.pull(go.to) for go in costs)])
        return best > max([0.0, *(self.pull(go.to) for go, cost in costs.items() if cost <= spare)])

    def a_crown_is_near(self) -> bool:
        return self._agenda.a_crown_is_near()

    def is_busy(self, seat: int) -> bool:
        """Whether a hero would drop something by being called over, or be taken from a job of their own."""
        job = self._agenda.assigned.get(seat)
        if job is None:
            return False
        return job.errand.prop.bearer == seat or self.job is None or job.errand != self.job.errand

    def _standing(self, at: Position) -> float:
        wet = -A_SOAKING * (at in self._survey.flooded)
        if (job := self.job) is None or self._is_out_of_my_league:
            return wet
        distance = self._survey.distances(job.place)[at]
        if self._is_early(job):
            distance = max(0, distance - MOVES + 1)  # Anywhere within a short walk will do.
        return wet + job.worth * (BEING_THERE * (distance == 0) - A_MOVE_NEARER * distance)

    @lazy
    def _is_out_of_my_league(self) -> bool:
        """Whether the bot should grow stronger elsewhere before it tries the first monsters on the way to its job."""
        assert self.job is not None
        view, seat, goal = self._look.view, self._look.seat, self.job.place
        at = next((at for at in self._agenda.way(self._here, goal) if view.monsters_at(at)), None)
        if at is None or self.job.errand.prop.bearer is not None:
            return False
        mates = [other for other, job in self._agenda.assigned.items() if job.place == goal and other != seat]
        together = (float(view.weigh(seat, at, mate).odds) for mate in mates)
        return self._prospects(at) < WORTH_A_TRY and all(odds < WORTH_A_TRY for odds in together)

    def _is_early(self, job: Job) -> bool:
        """Whether the job is a post that is no use yet, since a partner cannot reach theirs within the round."""
        if job.errand.test not in ("held", "reached"):
            return False
        world, seat, to_come = self._look.view.world, self._look.seat, set()
        while not ends_the_round(world, seat):
            to_come.add(seat := (seat + 1) % len(world.heroes))
        partners = (it for it in self._agenda.assigned.items() if it[1].errand.objective == job.errand.objective)
        return job.place in self._explored and any(
            self._agenda.distance(other, theirs.place) > MOVES * (other in to_come or not _by_the_round(job))
            for other, theirs in partners
            if other != self._look.seat
        )

    @lazy
    def _explored(self) -> set[Position]:
        return {at for at, place in self._survey.places.items() if place.explored}

    @lazy
    def _chasers(self) -> set[Position]:
        free = [it for it in self._survey.props.values() if it.kind == "captive" and it.status in ("borne", "dropped")]
        lairs = (monster.at for monster in self._look.view.monsters if monster.at)
        return {at for at in lairs if any(self._survey.distances(it.at)[at] <= CHASERS_FROM for it in free)}


def _by_the_round(job: Job) -> bool:
    return job.errand.objective.when == "round_ends"
