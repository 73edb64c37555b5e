"""Whether a party could get to every room of a sound adventure and meet every objective, if all went its way."""

from itertools import product

from game.content.adventures.soundness import Flaws, ObjectiveField
from game.content.adventures.wording import MakersNames
from game.content.files import quoted
from game.rules.quest.adventure.design import Adventure, Change, Need, Objective, Site, Test
from game.rules.quest.dungeon.floor import ENTRANCE

_CAUSED_BY: dict[str, Change] = {"open": "open", "flooded": "flood"}
_LEAVES: dict[Change, Test] = {"open": "open", "flood": "flooded"}
_IMPLIES: dict[Test, Test] = {"home": "taken", "caught": "taken", "held": "reached"}
_ITS_UNLESS = "its 'unless'"
_MOST_TRIES = 256


def dead_ends(adventure: Adventure, heroes: int, track: int, names: MakersNames) -> Flaws:
    best = _BestCase(adventure, heroes, track, names)
    while meets := [it for it in adventure.objectives if it not in best.met and not best.obstacle(it)]:
        best.meet(meets)
    for place in [it for it in adventure.places if it.at not in best.reached][:3]:
        yield place, "this room cannot be reached; join it to another, or open the gate in its way"
    for objective in adventure.objectives:
        if objective not in best.met:
            cause = best.obstacle(objective) or ""
            field = "unless" if cause.startswith(_ITS_UNLESS) else "needs"
            yield ObjectiveField(objective, field), f"it can never be met: {cause}"


class _BestCase:
    """A game in which nothing goes wrong and there is all the time that the track allows."""

    def __init__(self, adventure: Adventure, heroes: int, track: int, names: MakersNames) -> None:
        self._adventure, self._heroes, self._track, self._names = adventure, heroes, track, names
        self.met: list[Objective] = []
        self.reached = self._reachable()

    def meet(self, objectives: list[Objective]) -> None:
        self.met += objectives
        self.reached = self._reachable()

    def _happened(self, change: Change, group: str) -> bool:
        return any(it.change == change and it.on == group for objective in self.met for it in objective.then)

    def _reachable(self) -> list[Site]:
        gates = (it for it in self._adventure.props if it.kind == "gate")
        shut, found = [set(gate.places) for gate in gates if not self._happened("open", gate.group)], [ENTRANCE]
        for here in found:
            found += [at for at in self._adventure.outline[here].exits if at not in found and {here, at} not in shut]
        return found

    def obstacle(self, objective: Objective) -> str | None:
        """Why an objective cannot be met yet."""
        ways = []
        for either in objective.needs:
            bars = [self._bar(need) or self._self_defeat(need, objective) for need in either]
            if all(bars):
                return ", and ".join(filter(None, bars))
            ways.append([need for need, bar in zip(either, bars, strict=True) if not bar])
        if any(self._holds_from_the_start(need) for need in objective.unless):
            return f"{_ITS_UNLESS} holds from the start"
        fewest = min(len(self._posts(way)) for way, _ in zip(product(*ways), range(_MOST_TRIES), strict=False))
        return f"it needs heroes in {fewest} rooms at once" if fewest > self._heroes else None

    def _posts(self, needs: tuple[Need, ...]) -> set[Site]:
        groups = (need.of for need in needs if need.test in ("held", "reached"))
        return {prop.places[0] for group in groups for prop in self._adventure.group(group)}

    def _holds_from_the_start(self, need: Need) -> bool:
        if need.test == "flooded":
            floods = (it for it in self._adventure.objectives if any(upshot.on == need.of for upshot in it.then))
            return any(all(any(map(_is_a_given, either)) for either in it.needs) for it in floods)
        return _is_a_given(need)

    def _self_defeat(self, need: Need, objective: Objective) -> str | None:
        if any(_covers([need], it) for it in objective.unless):
            return f"{_ITS_UNLESS} rules out what it needs"
        facts = self._certainties(need, objective) if objective.unless else []
        return (
            f"{_ITS_UNLESS} is set off by what it needs" if any(_covers(facts, it) for it in objective.unless) else None
        )

    def _certainties(self, need: Need, objective: Objective) -> list[Need]:
        """What is sure to hold when an objective is judged with this need met: those above it are judged first."""
        facts, above = [need, *(either[0] for either in objective.needs if len(either) == 1)], True
        for other in self._adventure.objectives:
            above = above and other is not objective
            fires = above and other.when == "at_once" and not other.unless
            done = Need("done", other.id)
            if done in facts or (fires and all(any(_covers(facts, it) for it in either) for either in other.needs)):
                facts += [done, *(Need(_LEAVES[it.change], it.on) for it in other.then if it.change in _LEAVES)]
        return facts

    def _bar(self, need: Need) -> str | None:
        if need.test == "doom" and need.amount >= self._track:
            return f"the game is lost before Doom is {need.amount}"
        if need.test == "done" and all(it.id != need.of for it in self.met):
            return f"it waits for {quoted(self._names.of(need.of))}, which is never met before it"
        for prop in self._adventure.group(need.of) if need.test != "done" else ():
            if need.test in _CAUSED_BY:
                if not self._happened(_CAUSED_BY[need.test], need.of):
                    return f"nothing can {_CAUSED_BY[need.test]} {quoted(prop.name)} before it"
            elif need.test == "killed" and prop.kind == "hunter":
                if not self._happened("wake", need.of):
                    return f"nothing can wake {quoted(prop.name)} before it"
            elif prop.places[0] not in self.reached:
                return f"{quoted(prop.name)} cannot be reached"
        return None


def _covers(facts: list[Need], need: Need) -> bool:
    """Whether a condition must hold if these do."""
    return any(
        need.test in (it.test, _IMPLIES.get(it.test)) and need.of == it.of and need.amount <= it.amount for it in facts
    )


def _is_a_given(need: Need) -> bool:
    return need.amount <= {"doom": 0, "round": 1, "level": 1}.get(need.test, -1)
