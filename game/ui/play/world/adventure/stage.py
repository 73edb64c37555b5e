"""An adventure's stage: Quest's, with an outline, props and objectives."""

from collections.abc import Iterator

from pygame import FRect, Vector2

from game.rules.core.data import Position
from game.rules.core.events import Event
from game.rules.quest.adventure import events as ev
from game.rules.quest.adventure.design import Objective
from game.rules.quest.dungeon.floor import Link, beside
from game.rules.quest.events import CrownBroken
from game.text import printed
from game.text.language import _
from game.text.play.adventures import crown_text, omen_text
from game.ui.paint import art, broken_crown, decor, sunburst
from game.ui.paint.canvas import Canvas
from game.ui.paint.theme import BAD, GOLD
from game.ui.play.playback.beats import Beat
from game.ui.play.playback.snapshot import Snapshot
from game.ui.play.world import moments
from game.ui.play.world.adventure import crown, ground, happenings, prop_art, signposts
from game.ui.play.world.adventure.outline import OutlineView
from game.ui.play.world.adventure.prop_art import PropPose
from game.ui.play.world.adventure.sights import badges, drawing, in_view, sights
from game.ui.play.world.fight.arena import Arena, room_in_close_up
from game.ui.play.world.flourishes import Flourish
from game.ui.play.world.frame import Frame, Moment, StagePresses
from game.ui.play.world.places import Places
from game.ui.play.world.quest.camera import ACTION, CHOOSING, ROAMING
from game.ui.play.world.quest.minimap import MapNotes
from game.ui.play.world.quest.peril import DoomSign, Portents
from game.ui.play.world.quest.stage import QuestStage
from game.ui.play.world.quest.survey import survey

_OMENS = {"flood": "icons/water", "wake": "icons/hunter", "summon": "icons/skull", "open": "icons/door"}
_ONLOOKER, _WAVE = 190, 480


class AdventureStage(QuestStage):
    cues = {**QuestStage.cues, **happenings.CUES}  # noqa: RUF012 (a stage's cues are a class variable)
    photos = {  # noqa: RUF012
        **QuestStage.photos,
        **dict.fromkeys((ev.LeverHeld, ev.LoadTaken, ev.ShrinePaid, ev.WaterRose, ev.GateOpened), "prop"),
        ev.ObjectiveMet: "objective",
    }

    def __init__(self) -> None:
        super().__init__(OutlineView())
        self._headline = signposts.Headline()
        self._setting_out: bool | None = None
        self._portents: tuple[object, Portents] = None, Portents()

    def update(self, seconds: float, now: Snapshot, beat: Beat | None) -> None:
        """Until the first turn, the camera shows the whole map."""
        super().update(seconds, now, beat)
        setting_out = not now.view.turn_open and len(survey(now).floor.tiles) == 1 and self._setting_out is not False
        if setting_out != bool(self._setting_out):
            self.camera.overview = setting_out
        self._setting_out = setting_out

    def pictures(self, canvas: Canvas, now: Snapshot) -> Iterator[object]:
        adventure = sights(now).adventure
        yield from prop_art.masters(adventure, canvas)
        yield from super().pictures(canvas, now)
        for zoom in (ACTION, CHOOSING, ROAMING):
            yield from ground.pictures_of(canvas.zoomed(zoom), zoom, adventure)
        yield from (broken_crown.half(canvas.px(art.FIGURE), side) for side in (-1, 1))
        yield sunburst.still(GOLD, canvas.px(crown.RAYS))

    def began(self, beat: Beat) -> None:
        super().began(beat)
        happenings.direct(self.camera, beat)

    def draw_corner(self, frame: Frame, presses: StagePresses) -> None:
        super().draw_corner(frame, presses)
        if not (frame.now.deciding and frame.now.view.battle):  # Then the fight's question is what to do next.
            self._headline.draw(frame)

    def _room_title(self, now: Snapshot, at: Position) -> str:
        room = sights(now).places[at].room
        return printed.name(room) if room else super()._room_title(now, at)

    def pinned(self, now: Snapshot) -> list[Position]:
        return [*signposts.goals(now)]

    def _map_notes(self, now: Snapshot) -> MapNotes:
        found = sights(now)
        joins = [
            (at, beside(at, side))
            for at, place in found.places.items()
            for side in (1, 2)
            if place.links[side] is not Link.WALL
        ]
        marks = [(it.at, drawing(it.prop)) for it in in_view(now)]
        return MapNotes(marks, badges(now), signposts.goals(now), found.flooded, joins)

    def _portents_of(self, now: Snapshot) -> Portents:
        found = sights(now)
        if self._portents[0] != (key := (found.progress, survey(now).doom)):
            omens = [DoomSign(it.doom, _omen(now, it.objective), omen_text(found, it)) for it in found.doom_marks()]
            crowns = [(fate, crown_text(objective, fate)) for objective, fate in found.crowns()]
            self._portents = key, Portents(omens, crowns)
        return self._portents[1]

    def paint_close_up(self, canvas: Canvas, now: Snapshot, at: Position | None) -> Iterator[None]:
        yield from super().paint_close_up(canvas, now, at)
        yield
        canvas.tint(canvas.rect, decor.HUES[sights(now).adventure.look].light)

    def draw_behind_fight(self, frame: Frame, arena: Arena, at: Position | None) -> None:
        """The room's props look on from the back, and its water laps at the front."""
        super().draw_behind_fight(frame, arena, at)
        canvas, found, size = frame.canvas, sights(frame.now), _ONLOOKER * arena.fit
        beat = frame.beat
        present = [it for it in in_view(frame.now) if it.at == at]
        for place, sight in enumerate(present):
            feet = Vector2(arena.stage.centerx + (place - (len(present) - 1) / 2) * size, arena.floor - 130 * arena.fit)
            pulled = beat and isinstance(beat.event, ev.LeverHeld) and beat.event.prop == sight.prop.id
            worked = beat.progress if beat and pulled else found.is_worked(sight)
            prop_art.draw(canvas, sight.prop, PropPose(feet, size, worked), frame.clock)
        if at in found.flooded:
            room = room_in_close_up(canvas.rect)
            ground.draw_wave(canvas, FRect(room.x, arena.floor - 40, room.width, _WAVE / 4), _WAVE, frame.clock * 40)

    def moment(self, places: Places, beat: Beat) -> Moment | None:
        match beat.event:
            case CrownBroken(boss):
                return crown.moment(places.layout, beat, boss)
            case ev.GuardWoke(monster=monster):
                return moments.entrance(places.layout, beat, monster, _("A guard!"), BAD)
        return super().moment(places, beat)

    def flourish_at_start(self, beat: Beat) -> Iterator[Flourish]:
        yield from super().flourish_at_start(beat)
        yield from happenings.at_start(beat)

    def flourish_at_result(self, beat: Beat) -> Iterator[Flourish]:
        yield from super().flourish_at_result(beat)
        yield from happenings.at_result(beat)

    def jolt(self, event: Event) -> float:
        return happenings.jolt(event) or super().jolt(event)


def _omen(now: Snapshot, objective: Objective) -> str:
    """The picture of what an objective will do. A foe with a drawing of its own is known by that."""
    for upshot in objective.then:
        foes = sights(now).adventure.group(upshot.on) if upshot.change == "wake" else []
        if foes and foes[0].drawing:
            return drawing(foes[0])
        if upshot.change in _OMENS:
            return _OMENS[upshot.change]
    return "icons/hourglass"
