"""Who in a party does what for an adventure's objectives, worked out from their data alone. Values are in levels."""

from collections.abc import Iterator
from typing import NamedTuple

from game.rules.core.actions import Action, Buy
from game.rules.core.data import Seat
from game.rules.core.lazy import lazy
from game.rules.quest.actions import MakeDeal
from game.rules.quest.adventure.design import Objective, Site, Upshot
from game.rules.quest.adventure.survey import FAR, AdventureSurvey, Errand, made_true_by
from game.rules.quest.dungeon.board import position
from game.rules.quest.dungeon.floor import COSTS, ENTRANCE, Link, beside
from game.rules.quest.moves import MOVES
from game.rules.view import View

A_CROWN = 3.0
A_STEP_OF_DOOM = 1.0
URGENT = 1.5
"""The factor on the worth of an objective that can fail."""
WORTH_A_WALK = 0.4
"""The least share of what a shrine wants for which a hero sets out, once the party has it all."""


class Job(NamedTuple):
    errand: Errand
    worth: float
    ahead: Site | None = None
    """Where to wait for a load that another hero bears, if the job is to help with it."""

    @property
    def place(self) -> Site:
        return self.ahead or self.errand.place


class Agenda:
    """The party's jobs. Every bot works out the same ones, so they need not talk."""

    def __init__(self, view: View, survey: AdventureSurvey) -> None:
        self._view, self._survey = view, survey

    @lazy
    def jobs(self) -> list[Job]:
        """All that is worth doing now."""
        survey = self._survey
        wanted = ((it, worth) for it in survey.open_objectives if (worth := self._worth(it)) > 0)
        return [Job(errand, worth) for objective, worth in wanted for errand in survey.errands(objective)]

    @lazy
    def assigned(self) -> dict[Seat, Job]:
        """Each busy hero's job. Bearers go home, then the nearest take what is left, and the rest back them up."""
        free = [seat for seat, hero in enumerate(self._view.heroes) if hero.alive]
        taken = {seat: job for job in self.jobs if (seat := job.errand.prop.bearer) is not None}
        for job in list(taken.values()):
            taken |= self._mate(job, set(free).difference(taken))
        parties = list(self._parties())
        if self._view.world.state.first % 2:
            parties.reverse()  # So that of two like ways, the party does not take the same one in every game.
        while options := [(it, crew) for it in parties if (crew := self._crew(it, set(free).difference(taken)))]:
            jobs, crew = min(options, key=lambda option: self._cost(option[1]))
            parties.remove(jobs)
            taken |= crew
            taken |= self._mate(jobs[0], set(free).difference(taken))
        fights = [job for job in taken.values() if job.errand.test in ("killed", "cleared")]
        for seat in set(free).difference(taken):
            due = [job for job in self.jobs if job.errand.test == "paid" and self._has_a_share(seat, job)]
            if backing := due or fights:
                taken[seat] = min(backing, key=lambda job: self.distance(seat, job.place))
        return taken

    def a_crown_is_near(self) -> bool:
        """Whether heroes will break a Crown with one more turn's walk each, unless monsters stop them."""
        last_laps: dict[str, list[bool]] = {}
        for seat, job in self.assigned.items():
            load, objective = job.errand.prop, job.errand.objective
            if objective.breaks_a_crown and (load.bearer == seat or job.errand.test in ("held", "reached", "paid")):
                reach = MOVES - load.prop.weight * (load.bearer == seat)
                last_laps.setdefault(objective.id, []).append(self.distance(seat, job.place) <= reach)
        return any(map(all, last_laps.values()))

    def distance(self, seat: Seat, place: Site) -> int:
        return self._survey.distances(place)[position(self._view.world, seat)]

    def way(self, start: Site, goal: Site) -> list[Site]:
        """The places of a short way, its start first. It is heedless of monsters."""
        left, way = self._survey.distances(goal), [start]
        while 0 < left[way[-1]] < FAR:
            links = enumerate(self._survey.places[way[-1]].links)
            steps = {beside(way[-1], side): COSTS[link] for side, link in links if link is not Link.WALL}
            way.append(min((at for at in steps if left[at] < left[way[-1]]), key=lambda at: left[at] + steps[at]))
        return way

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

    def _mate(self, job: Job, free: set[Seat]) -> dict[Seat, Job]:
        """The second hero for a job that takes two. Once the load is borne, they go before it."""
        if not (free and self._takes_two(job)):
            return {}
        if (load := job.errand.prop).bearer is not None:
            rooms = 1 if load.kind == "captive" else 1 + MOVES - load.prop.weight
            job = Job(job.errand, job.worth / 2, self.way(load.at, ENTRANCE)[: rooms + 1][-1])
        return {min(sorted(free), key=lambda seat: self.distance(seat, job.place)): job}

    def _takes_two(self, job: Job) -> bool:
        """Whether there is a captive to protect, an idol so heavy that it is best handed along, or a guard."""
        prop = job.errand.prop.prop
        if job.errand.test == "home" and (prop.kind == "captive" or prop.weight > 1):
            return True
        here = self._survey.props_at(job.place)
        return any(it.kind == "guard" and it.status in ("waiting", "awake") for it in here)

    def _has_a_share(self, seat: Seat, job: Job) -> bool:
        heroes, due = self._view.heroes, job.errand.prop.due
        return heroes[seat].gold >= WORTH_A_WALK * due and sum(hero.gold for hero in heroes) >= due

    def _cost(self, crew: dict[Seat, Job]) -> tuple[int, float]:
        """What will fail first comes first, and then what is nearest for its worth."""
        deadline = min(self._survey.deadline(job.errand.objective) for job in crew.values())
        return deadline, max((1 + self.distance(seat, job.place)) / job.worth for seat, job in crew.items())

    def _worth(self, objective: Objective, depth: int = 0) -> float:
        """What meeting an objective brings, itself or through another that waits for it."""
        own = sum(map(_worth_of, objective.then))
        later = [it for it in self._survey.open_objectives if depth < 2 and it != objective and _waits(it, objective)]
        worth = own + max([0.0, *(self._worth(it, depth + 1) for it in later)])
        return worth * URGENT if objective.unless and depth == 0 else worth


def would_lead_astray(view: View) -> bool:
    """Whether joining the fight would take a bot's load farther from the Entrance."""
    survey, battle = AdventureSurvey.of(view), view.battle
    if not (survey and battle and battle.at and view.seat is not None and (load := survey.load_of(view.seat))):
        return False
    return survey.distances(ENTRANCE)[battle.at] > survey.distances(ENTRANCE)[load.at]


def thrifty(view: View, legal: list[Action]) -> list[Action]:
    """The actions, without the purchases and deals that would spend coins which a shrine wants."""
    has_shrines = view.box.adventure and any(prop.kind == "shrine" for prop in view.box.adventure.props)
    if not (has_shrines and {Buy, MakeDeal}.intersection(map(type, legal))):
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
    return any((need.test, need.of) in made_true_by(first) for either in later.needs for need in either)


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
