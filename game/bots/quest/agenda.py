"""Who in a party does what for an adventure's objectives, worked out from their data alone. Values are in levels."""

from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from game.rules.core.actions import Action, Buy
from game.rules.core.data import Seat
from game.rules.quest.actions import MakeDeal
from game.rules.quest.adventure.design import Objective, Site, Upshot
from game.rules.quest.adventure.survey import FAR, AdventureSurvey, Errand
from game.rules.quest.dungeon.board import position
from game.rules.view import View

A_CROWN = 3.0
A_STEP_OF_DOOM = 1.0
_ENABLES = {"open": "open", "wake": "killed", "flood": "flooded"}
"""The test that each change lets a prop pass."""
URGENT = 1.5
"""The factor on the worth of an objective that can fail."""
WORTH_A_WALK = 0.3
"""The least share of a shrine's price for which a hero sets out."""


class Job(NamedTuple):
    errand: Errand
    worth: float
    bodyguard: bool = False
    """Whether the job is to stay next door to a captive whom another hero leads."""

    @property
    def place(self) -> Site:
        return self.errand.prop.at if self.bodyguard else self.errand.place


class Agenda:
    """The party's jobs. Every bot works out the same ones, so they need not talk."""

    def __init__(self, view: View, survey: AdventureSurvey) -> None:
        self._view, self._survey = view, survey

    @cached_property
    def jobs(self) -> list[Job]:
        """All that is worth doing now."""
        survey = self._survey
        wanted = ((it, worth) for it in survey.open_objectives if (worth := self._worth(it)) > 0)
        return [Job(errand, worth) for objective, worth in wanted for errand in survey.errands(objective)]

    @cached_property
    def assigned(self) -> dict[Seat, Job]:
        """Each busy hero's job. Bearers go home, then the nearest take what is left, and the rest back them up."""
        free = [seat for seat, hero in enumerate(self._view.heroes) if hero.alive]
        taken = {seat: job for job in self.jobs if (seat := job.errand.prop.bearer) is not None}
        parties = list(self._parties())
        while options := [(it, crew) for it in parties if (crew := self._crew(it, set(free).difference(taken)))]:
            jobs, crew = min(options, key=lambda option: self._cost(option[1]))
            parties.remove(jobs)
            taken |= crew
        fights = [job for job in taken.values() if job.errand.test in ("killed", "cleared")]
        led = [job for job in self.jobs if job.errand.prop.kind == "captive" and job.errand.prop.bearer is not None]
        fights += [Job(job.errand, job.worth / 2, bodyguard=True) for job in led]
        for seat in set(free).difference(taken):
            due = [job for job in self.jobs if job.errand.test == "paid" and self._has_a_share(seat, job)]
            if backing := due or fights:
                taken[seat] = min(backing, key=lambda job: self.distance(seat, job.place))
        return taken

    def distance(self, seat: Seat, place: Site) -> int:
        return self._survey.distances(place)[position(self._view.world, seat)]

    def gold_due(self) -> int:
        return sum({job.errand.prop.prop.id: job.errand.prop.due for job in self.jobs}.values())

    def _parties(self) -> Iterator[list[Job]]:
        """The jobs, with those together that must be done at the same moment."""
        posts: dict[str, dict[Site, Job]] = {}
        for job in self.jobs:
            if job.errand.test in ("held", "reached"):
                posts.setdefault(job.errand.objective.id, {})[job.place] = job
            elif job.errand.prop.bearer is None:
                yield [job]
        for objective, jobs in posts.items():
            if any(len(either) > 1 for either in self._survey.adventure.objective(objective).needs):
                yield from ([job] for job in jobs.values())  # Any one of them may do.
            else:
                yield list(jobs.values())

    def _crew(self, jobs: list[Job], free: set[Seat]) -> dict[Seat, Job]:
        """A hero for each of these jobs, or none at all."""
        crew: dict[Seat, Job] = {}
        pairs = ((self.distance(seat, job.place), seat, index) for seat in free for index, job in enumerate(jobs))
        for distance, seat, index in sorted(pairs):
            job = jobs[index]
            able = distance < FAR and (job.errand.test != "paid" or self._has_a_share(seat, job))
            if able and seat not in crew and job not in crew.values():
                crew[seat] = job
        return crew if len(crew) == len(jobs) else {}

    def _has_a_share(self, seat: Seat, job: Job) -> bool:
        return self._view.heroes[seat].gold >= WORTH_A_WALK * job.errand.prop.due

    def _cost(self, crew: dict[Seat, Job]) -> float:
        return max((1 + self.distance(seat, job.place)) / job.worth for seat, job in crew.items())

    def _worth(self, objective: Objective, depth: int = 0) -> float:
        """What meeting an objective brings, itself or through another that waits for it."""
        own = sum(map(_worth_of, objective.then))
        later = [it for it in self._survey.open_objectives if depth < 2 and it != objective and _waits(it, objective)]
        worth = own + max([0.0, *(self._worth(it, depth + 1) for it in later)])
        return worth * URGENT if objective.unless and depth == 0 else worth


def thrifty(view: View, legal: list[Action]) -> list[Action]:
    """The actions, without the purchases and deals that would spend coins which a shrine wants."""
    if not (view.box.adventure and any(isinstance(action, Buy | MakeDeal) for action in legal)):
        return legal
    assert view.seat is not None
    if not (due := Agenda(view, AdventureSurvey(view)).gold_due()):
        return legal
    spare, room = max(0, sum(hero.gold for hero in view.heroes) - due), view.room(view.heroes[view.seat].at)

    def coins(action: Action) -> int:
        if isinstance(action, MakeDeal) and room and room.deal:
            return room.deal.price
        return view.coins_due(action) if isinstance(action, Buy) else 0

    return [action for action in legal if coins(action) <= spare]


def _waits(later: Objective, first: Objective) -> bool:
    enabled = {("done", first.id), *((_ENABLES.get(upshot.change), upshot.on) for upshot in first.then)}
    return any((need.test, need.of) in enabled for either in later.needs for need in either)


def _worth_of(upshot: Upshot) -> float:
    match upshot.change:
        case "break_crown":
            return A_CROWN
        case "doom":
            return -A_STEP_OF_DOOM * upshot.amount
        case "open":
            return 1.0
        case "gold":
            return upshot.amount / 400
        case "heal" | "treasure":
            return 0.6 * upshot.amount
        case "dismiss":
            return 0.3
    return -0.3
