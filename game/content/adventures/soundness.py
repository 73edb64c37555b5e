"""Whether an adventure, as one party gets it, hangs together. Both a map's and a save's are held to this."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from game.content import limits
from game.content.adventures.phrases import AMOUNTS, COUNTS
from game.content.adventures.wording import MakersNames, a_kind, either
from game.content.files import quoted
from game.rules.cardplay.cards import BossCard, Box
from game.rules.quest.adventure.design import CHANGED, TESTED, Adventure, Objective, Place, Prop, PropKind
from game.rules.quest.dungeon.floor import ENTRANCE, Link, beside, opposite

CROWNS = 2


class ObjectiveField(NamedTuple):
    objective: Objective
    field: str


Part = Place | Prop | ObjectiveField | None
Flaws = Iterator[tuple[Part, str]]
"""Each fault, with the part of the adventure that has it."""


def flaws(adventure: Adventure, box: Box) -> Flaws:
    if not isinstance(box.cards.get(adventure.boss), BossCard):
        yield None, f"its Boss, {quoted(adventure.boss)}, is not in the box"
    for what, ids, most in (
        ("rooms", [place.at for place in adventure.places], limits.ADVENTURE_PLACES),
        ("props", [prop.id for prop in adventure.props], limits.ADVENTURE_PROPS),
    ):
        if len(ids) > most or len(set(ids)) < len(ids):
            yield None, f"it has more than {most} {what}, or one of them twice"
            return
    yield from outline_flaws(adventure, box)
    yield from _prop_flaws(adventure)
    yield from objective_flaws(adventure, MakersNames())
    yield from crown_flaws(adventure)


def outline_flaws(adventure: Adventure, box: Box) -> Flaws:
    outline = adventure.outline
    if ENTRANCE not in outline or outline[ENTRANCE].room or len(outline) < 2:
        yield None, "it needs an Entrance and at least one other room"
    if len(outline) > len(box.rooms):
        yield None, f"it has {len(outline)} rooms, and the game has only {len(box.rooms)} to lay; a pack can add more"
    taken = Counter(adventure.fixed_rooms.values())
    for place in adventure.places:
        for side, link in enumerate(place.links):
            other = outline.get(beside(place.at, side))
            if link is not (other.links[opposite(side)] if other else Link.WALL):
                yield place, "two rooms disagree on what joins them"
        if place.room and (place.room not in box.rooms or box.rooms[place.room].entrance):
            yield place, f"there is no room {quoted(place.room)} to lay"
        elif place.room and taken[place.room] > 1:
            yield place, f"the room {quoted(box.rooms[place.room].name)} is on the map twice, and the game has only one"


def _prop_flaws(adventure: Adventure) -> Flaws:
    for prop in adventure.props:
        if not prop.places or not adventure.outline.keys() >= set(prop.places):
            yield prop, "a prop is off the map"
        elif prop.kind == "gate":
            if len(prop.places) != 2 or prop.places[1] not in adventure.outline[prop.places[0]].exits:
                yield prop, "a gate is not between two rooms"
        elif ENTRANCE in prop.places or (prop.kind == "shrine" and not prop.price):
            yield prop, "a prop is in the Entrance, or a shrine has no price"


def objective_flaws(adventure: Adventure, names: MakersNames) -> Flaws:
    ids = Counter(objective.id for objective in adventure.objectives)
    if ids.total() > limits.OBJECTIVES:
        yield None, f"it is past the limit of {limits.OBJECTIVES} objectives"
        return
    for objective in adventure.objectives:
        for field, cause in _causes(adventure, objective, ids, names):
            yield ObjectiveField(objective, field), cause


def crown_flaws(adventure: Adventure) -> Flaws:
    breakers = sum(it.change == "break_crown" for objective in adventure.objectives for it in objective.then)
    if breakers != CROWNS:
        yield None, f"the Boss has {CROWNS} Crowns, so {CROWNS} objectives must have 'break_crown', not {breakers}"


def _causes(
    adventure: Adventure, objective: Objective, ids: Counter[str], names: MakersNames
) -> Iterator[tuple[str, str]]:
    """Each fault of an objective, after the field that has it."""
    if ids[objective.id] > 1:
        yield "name", "another objective has this name"
    if objective.times > 1 and (objective.when == "at_once" or objective.breaks_a_crown):
        yield "times", "'times' needs when = \"turn_ends\" or \"round_ends\", and cannot go with 'break_crown'"
    if objective.breaks_a_crown and not objective.line:
        yield "line", "it breaks a Crown, so it needs a 'line' that tells the party what to do"
    if sum(upshot.change == "break_crown" for upshot in objective.then) > 1:
        yield "then", "each Crown needs an objective of its own"
    if max(map(len, (objective.needs, objective.unless, objective.then, *objective.needs))) > limits.OBJECTIVE_PARTS:
        yield "", f"it is past the limit of {limits.OBJECTIVE_PARTS} conditions or effects in a list"
    for field, needs in (("needs", [it for any_of in objective.needs for it in any_of]), ("unless", objective.unless)):
        for need in needs:
            if need.test == "done" and need.of not in ids:
                known = [names.typed[it] for it in ids if it in names.typed]
                yield field, f"no objective has the name {names.unknown(need.of, known)}"
            elif need.test in COUNTS and not COUNTS[need.test][0] <= need.amount <= COUNTS[need.test][1]:
                yield field, f"'{need.test} {need.amount}' is out of range"
            elif need.test in TESTED and (cause := _misnaming(adventure, need.test, need.of, TESTED[need.test], names)):
                yield field, cause
    for upshot in objective.then:
        if upshot.change in CHANGED:
            if cause := _misnaming(adventure, upshot.change, upshot.on, CHANGED[upshot.change], names):
                yield "then", cause
        elif upshot.change in AMOUNTS and not AMOUNTS[upshot.change][0] <= upshot.amount <= AMOUNTS[upshot.change][1]:
            yield "then", f"'{upshot.change} {upshot.amount}' is out of range"


def _misnaming(adventure: Adventure, verb: str, group: str, kinds: tuple[PropKind, ...], names: MakersNames) -> str:
    if not (named := adventure.group(group)):
        known = [it.name for it in adventure.props]
        return names.absent.get(group) or f"nothing on the map is called {names.unknown(group, known)}"
    if prop := next((it for it in named if it.kind not in kinds), None):
        return f"{quoted(prop.name)} is {a_kind(prop.kind)}, and '{verb}' is for {a_kind(either(kinds))}"
    return ""
