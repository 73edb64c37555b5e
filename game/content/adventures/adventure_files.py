"""An adventure's two files, read together, checked for every party, and fitted to the one that plays."""

import os
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import get_args

from msgspec.structs import replace

from game.content import tunings
from game.content.adventures import reach, soundness
from game.content.adventures.drawing import DrawnDungeon, links_of, read_drawing
from game.content.adventures.faults import BadAdventure
from game.content.adventures.pairs import lone_fault
from game.content.adventures.script import TUNED, AdventureScript, read_script
from game.content.adventures.soundness import Flaws, ObjectiveField, Part
from game.content.adventures.wording import MakersNames, nearest, with_whom
from game.content.faults import FaultList
from game.content.files import BadFile, quoted
from game.content.maps.tiled.reader import read_sheet, reporting
from game.content.maps.tiled.sheet import slug
from game.rules.cardplay.cards import BossCard, Box, Design, MonsterCard
from game.rules.core.options import Difficulty, Options
from game.rules.core.tuning import Tuning
from game.rules.quest.adventure.design import Adventure, Place, Prop
from game.rules.quest.ruleset import Quest


class AdventureFiles:
    """An adventure as written, for every party. Raises `BadAdventure` unless each can play it with this box.

    With `folders`, the map reads nothing outside them and our own tilesets. If the box `lacks_its_pack`, only
    the faults that no card or room could mend are raised, and the result is not to be played.
    """

    def __init__(
        self, path: Path, box: Box, folders: Sequence[Path] | None = None, lacks_its_pack: bool = False
    ) -> None:
        self._lacks_its_pack = lacks_its_pack
        self.path, self._box, self._faults = path, box, FaultList(BadAdventure)
        drawn = script = None
        with self._faults.noting(), reporting(path):
            drawn = read_drawing(read_sheet(path, folders), self._faults)
        map_is_whole = not self._faults
        with self._faults.noting():
            if os.path.lexists(path) and not os.path.lexists(path.with_suffix(".toml")):
                raise BadFile(lone_fault(path))
            script = read_script(path.with_suffix(".toml"), self._faults)
        if drawn and script:
            self._drawn: DrawnDungeon = drawn
            self._script: AdventureScript = script
            self._look_up_names()
            self._check(map_is_whole)
        elif script:
            self._find_boss(script)
        self._faults.raise_any()

    @property
    def id(self) -> str:
        return slug(self.path.stem)

    @property
    def title(self) -> str:
        return self._script.title

    @property
    def notes(self) -> list[str]:
        """What the game leaves out of the map."""
        return self._drawn.notes

    def tuning(self, options: Options) -> Tuning:
        """Co-op's tuning, with what the adventure sets for this party and difficulty. Prowlers keep its rooms busy."""
        column, own = Quest.players.index(options.players), self._script.tuning
        changes = {it: own[it, options.difficulty][column] for it in TUNED if (it, options.difficulty) in own}
        return replace(tunings.tuning_for(options), calm_rounds=0, **changes)

    def for_party(self, heroes: int, difficulty: Difficulty = "normal") -> Adventure:
        script, drawn, track = self._script, self._drawn, self.track(heroes, difficulty)
        sites = sorted(at for at, least in drawn.rooms.items() if least <= heroes)
        opening, won, lost = script.tales
        return Adventure(
            id=self.id,
            title=script.title,
            look=script.look,
            boss=self._boss,
            opening=opening,
            won=won,
            lost=lost,
            places=tuple(Place(at, links_of(drawn, at, heroes), self._rooms.get(at)) for at in sites),
            props=tuple(self._props(heroes)),
            objectives=tuple(it.on_track(track) for it in script.objectives),
        )

    def track(self, heroes: int, difficulty: Difficulty) -> int:
        return self.tuning(Options(mode="coop", players=heroes, difficulty=difficulty)).track

    def _props(self, heroes: int) -> Iterator[Prop]:
        for prop, _source in self._drawn.props:
            places = tuple(at for at in prop.places if self._drawn.rooms[at] <= heroes)
            if places == prop.places or (places and prop.kind == "water"):
                yield replace(prop, places=places, price=prop.price * heroes, monster=self._monsters.get(prop.id))

    def _look_up_names(self) -> None:
        monsters = {name: it for name, it in self._box.cards.items() if type(it) is MonsterCard}
        rooms = {name: it for name, it in self._box.rooms.items() if not it.entrance}
        self._boss = self._find_boss(self._script)
        self._rooms = {at: self._find("room", name, rooms, source) for at, (name, source) in self._drawn.signs.items()}
        self._monsters = {
            prop.id: self._find("monster", prop.monster, monsters, source)
            for prop, source in self._drawn.props
            if prop.monster
        }

    def _find_boss(self, script: AdventureScript) -> str:
        bosses = {name: it for name, it in self._box.cards.items() if isinstance(it, BossCard)}
        return (script.boss and self._find("Boss", script.boss, bosses, script.boss_source)) or ""

    def _find(self, what: str, name: str, designs: Mapping[str, Design], source: str) -> str | None:
        """The id of the design with this name or id. A pack's comes after ours in the box, and so wins a tie."""
        known = {it: own.id for own in designs.values() for it in (slug(own.name), own.id.partition("__")[2], own.id)}
        if slug(name) not in known and not self._lacks_its_pack:
            names = sorted({it.name for it in designs.values()})
            near = nearest(name, [*known, *names])
            advice = f"; did you mean {quoted(near)}?" if near else f"; there are {', '.join(names[:40])}"
            self._faults.add(source, f"there is no {what} called {quoted(name)}{advice}")
        return known.get(slug(name))

    def _check(self, map_is_whole: bool) -> None:
        """Note each fault once, with the parties that have it unless all do."""
        parties: dict[tuple[str, str], list[tuple[int, Difficulty]]] = defaultdict(list)
        for heroes in Quest.players:
            for difficulty in get_args(Difficulty):
                for part, cause in self._flaws(heroes, difficulty, map_is_whole):
                    parties[self._source(part), cause].append((heroes, difficulty))
        for (source, cause), found in parties.items():
            self._faults.add(source, f"{with_whom(found)}{cause}")

    def _flaws(self, heroes: int, difficulty: Difficulty, map_is_whole: bool) -> Flaws:
        """A party's faults, but for those that would only follow from one that is noted already."""
        adventure = self.for_party(heroes, difficulty)
        if not self._lacks_its_pack:
            yield from soundness.outline_flaws(adventure, self._box)
        if self._script.whole:
            yield from soundness.crown_flaws(adventure)
        if map_is_whole:
            names = MakersNames(self._script.typed, dict(self._absences(heroes)))
            yield from (unsound := list(soundness.objective_flaws(adventure, names)))
            if self._script.whole and not unsound:
                yield from reach.dead_ends(adventure, heroes, self.track(heroes, difficulty), names)

    def _absences(self, heroes: int) -> Iterator[tuple[str, str]]:
        """Each group with a prop that this party lacks, and why."""
        for prop, _source in self._drawn.props:
            least, at = (min if prop.kind == "water" else max)((self._drawn.rooms[at], at) for at in prop.places)
            if least > heroes:
                where = {"gate": "beside", "water": "over"}.get(prop.kind, "in")
                room = f"a room for {least} or more, at {self._drawn.cell(at)}"
                yield (prop.group, f"{quoted(prop.name)} is missing: it is {where} {room}")

    def _source(self, part: Part) -> str:
        match part:
            case Place():
                return f"{self.path}: {self._drawn.cell(part.at)}"
            case ObjectiveField(objective, field):
                written = [it for it in self._script.objectives if it.objective.id == objective.id][-1]
                called = f"objective {quoted(objective.line)}" if objective.line else "this objective"
                return f"{written.source(field)}: {called}"
        return str(self.path)
