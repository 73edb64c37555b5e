"""Quest's stage: the dungeon, its panels and its own events."""

import math
from collections.abc import Hashable, Iterator
from functools import partial
from typing import ClassVar

from pygame import FRect, Vector2

from game.rules.core.data import Position
from game.rules.core.events import Event, MonsterAppeared, MonsterMoved
from game.rules.heroes.counters import TOP_LEVEL
from game.rules.quest import events as quest
from game.rules.quest.dungeon.floor import ENTRANCE
from game.rules.quest.turn import Turn
from game.text import printed
from game.text.cards.bosses import dice_text
from game.text.language import N_, _, ngettext, pgettext
from game.text.play.events import find_text
from game.ui import widgets
from game.ui.paint import art, dice
from game.ui.paint.canvas import Canvas
from game.ui.paint.easing import phase
from game.ui.paint.lettering import render
from game.ui.paint.theme import BAD, GOLD, GOOD, SEAT_COLOURS, SHOUT
from game.ui.play.playback.beats import DICE_LAND, ROLL, Beat, Cue, Cues
from game.ui.play.playback.snapshot import Snapshot
from game.ui.play.world import moments, place_panel
from game.ui.play.world.fight.arena import Arena
from game.ui.play.world.flourishes import Flourish, flight, scatter
from game.ui.play.world.frame import (
    Frame,
    Moment,
    Piece,
    PlaceContents,
    StagePresses,
    focused_room,
    room_key,
    room_under_cursor,
)
from game.ui.play.world.layout import Layout
from game.ui.play.world.marks import cursor_shape
from game.ui.play.world.places import Places
from game.ui.play.world.quest import board, close_up, peril, rooms, shots
from game.ui.play.world.quest.board import ROOM_LANDS
from game.ui.play.world.quest.camera import ACTION, CHOOSING, ROAMING, ROOM
from game.ui.play.world.quest.dungeon import DungeonView
from game.ui.play.world.quest.minimap import MapNotes, Minimap
from game.ui.play.world.quest.survey import survey
from game.ui.play.world.stage import Stage
from game.ui.widgets.dialog import Dialog

_MONSTER_DIE = Cue(
    1.2,
    "dice",
    DICE_LAND,
    concerns_monsters=True,
    suspense=N_("They follow the arrows of the colour rolled."),
    leads_to=MonsterMoved,
)


def _monster_die(event: quest.MonsterDieRolled, before: Snapshot) -> Cue:
    """The die is shown only if it moves somebody. A hunter moves whatever it says."""
    return _MONSTER_DIE if survey(before).anyone_roams(event.colour) else Cue()


_CUES: Cues = {
    quest.MonsterLured: Cue(0.6, "shuffle"),
    quest.DoomChanged: Cue(0.8, "doom"),
    quest.ThreatDrawn: Cue(0.6, "card"),
    quest.ThreatSpilled: Cue(0.6, "refuse"),
    quest.ThreatPlayed: Cue(1.9, "curse"),
    quest.HunterWoke: Cue(2.2, "boss"),
    quest.KnackChosen: Cue(0.4, "card"),
    quest.MoveLent: Cue(0.6, "step"),
    quest.SchemeStruck: Cue(1.6, "curse", concerns_monsters=True),
    quest.CrownBroken: Cue(2.4, "hit"),
    quest.LastStandBegan: Cue(1.6, "doom"),
    quest.DuelEnded: Cue(1.3),
    quest.LastStandEnded: Cue(2.8),
    quest.RoomLaid: Cue(0.85, "door", ROOM_LANDS, "drop", suspense=N_("What is in here?")),
    quest.DungeonComplete: Cue(1.2, "drop"),
    quest.Searched: ROLL,
    quest.DealMade: Cue(0.5),
    quest.Rested: Cue(0.4),
    quest.PilePickedUp: Cue(0.6, "coins"),
    quest.MonsterDieRolled: _monster_die,
}
_FACES, _FACE = 4, 200
"""How many monsters wait round their die, and their size."""
_DIE = 190
_PHOTOS: dict[type[Event], str] = {
    quest.ThreatPlayed: "card",
    quest.MonsterDieRolled: "monsters",
    quest.Searched: "search",
}


class QuestStage(Stage):
    cues: ClassVar[Cues] = _CUES
    photos, steerable = _PHOTOS, True

    def __init__(self, dungeon: DungeonView | None = None) -> None:
        self._dungeon = dungeon or DungeonView()
        self._minimap, self._peril = Minimap(), peril.Peril()
        self.camera, self.tracks = self._dungeon.camera, self._dungeon.tracks

    def update(self, seconds: float, now: Snapshot, beat: Beat | None) -> None:
        self._dungeon.update(seconds, now, beat)

    def steer(self, seconds: float, layout: Layout, now: Snapshot, calm: bool) -> None:
        self.camera.stage = layout.stage
        self.camera.update(seconds, self._dungeon.places(now), cut=calm)

    def pan(self, by: Vector2) -> None:
        self.camera.pan(by)

    def step_zoom(self, by: int) -> None:
        self.camera.step_zoom(by)

    def toggle_overview(self) -> None:
        self.camera.overview = not self.camera.overview

    def show(self, at: Position) -> None:
        """From close by, the whole of a place that is yet to be explored would push the hero off the stage."""
        self.camera.show(at, 1 if self._dungeon.is_laid(at) or self.camera.has_room_for_two else 0.6)

    def frame_for_choosing(self, now: Snapshot, at: Position) -> None:
        self._dungeon.frame(now, at)

    def pose(self, beat: Beat | None) -> object:
        return self._dungeon.pose(beat)

    def looks(self, frame: Frame) -> object:
        now, beat = frame.now, frame.beat
        in_words = now.deciding or (beat is None and focused_room(frame.focus))
        if in_words or (beat and isinstance(beat.event, quest.MonsterDieRolled)):
            return frame.instant
        return self._dungeon.looks(now)

    def pictures(self, canvas: Canvas, now: Snapshot) -> Iterator[object]:
        yield from self._dungeon.pictures(canvas, now)
        for zoom in (ACTION, CHOOSING, ROAMING):
            yield from board.pictures(canvas.zoomed(zoom))
            yield canvas.zoomed(zoom).drawing(cursor_shape(ROOM), (ROOM + 16, ROOM + 16))
        for colour in range(len(SEAT_COLOURS)):
            yield dice.face(colour + 1, None, canvas.px(_DIE), 6)
        yield render(_("The monsters' turn"), SHOUT, BAD, canvas.scale)
        for monster in now.view.monsters[-_FACES:]:
            yield art.cutout(now.monster_art(monster.card), canvas.px(_FACE))

    def began(self, beat: Beat) -> None:
        shots.begin(self.camera, beat)

    def locate(self, piece: Piece) -> Vector2 | None:
        return self._dungeon.locate(piece)

    def area(self, at: Position) -> FRect:
        return self.camera.room_on_screen(at)

    def home(self, now: Snapshot) -> Hashable:
        """The cursor's first room: the hero's own, or else the safest on offer, and of those the nearest."""
        here = survey(now).position(now.seat)

        def risk(at: Position) -> tuple[float, float]:
            return 2 - float(now.outlook(at).odds) if now.view.monsters_at(at) else 0, Vector2(here).distance_to(at)

        return room_key(here if isinstance(now.view.step, Turn) else min(sorted(now.destinations), key=risk))

    def draw_scenery(self, frame: Frame) -> None:
        self.camera.stage = frame.layout.stage
        self._dungeon.draw(frame.canvas, frame.now, frame.beat, room_under_cursor(frame.focus), frame.clock)

    def draw_labels(self, frame: Frame, presses: StagePresses) -> None:
        canvas, layout, focus, now, beat = frame[:5]
        dungeon, self.tooltip = self._dungeon, None
        dungeon.add_spots(focus, layout.screen, now, presses.place)
        dungeon.draw_labels(canvas, focus, now, beat)
        self._minimap.draw(frame, self.camera, dungeon.places(now), self._map_notes(now), presses.whole_board)
        if self.tracks.colour is not None and not (beat and isinstance(beat.event, quest.MonsterDieRolled)):
            at = layout.aside.centerx, layout.stage.y + 80
            dice.draw(canvas, at, 100, now.palette[self.tracks.colour] + 1, None)
        elif (cursor := focused_room(focus)) in dungeon.places(now) and cursor and not beat:
            self._describe(frame, cursor)

    def _describe(self, frame: Frame, at: Position) -> None:
        """Draw a room's tooltip. One's own has one only if the cursor was brought there, and there is news."""
        now, remarks = frame.now, rooms.remarks(frame.now, at)
        if at != survey(now).position(now.subject) or (
            not frame.focus.is_lent and any(words for words, _colour in remarks)
        ):
            avoid = self._dungeon.keep_clear(now, at)
            self.tooltip = place_panel.draw_tooltip(frame, self.area(at), self._room_title(now, at), remarks, avoid)

    def _room_title(self, now: Snapshot, at: Position) -> str:
        return now.names.room(at)

    def _map_notes(self, now: Snapshot) -> MapNotes:
        return MapNotes()

    def _portents_of(self, now: Snapshot) -> peril.Portents:
        return peril.hunters_and_crowns(now)

    def draw_corner(self, frame: Frame, presses: StagePresses) -> None:
        self._peril.draw(frame, presses, self._portents_of(frame.now))

    def warning(self, now: Snapshot) -> str:
        if (battle := now.view.battle) and battle.boss:
            return _("{hero} faces the Boss!").format(hero=now.names.hero(battle.fighter))
        ready = [now.names.hero(seat) for seat in now.view.world.living() if now.view.heroes[seat].level == TOP_LEVEL]
        words = (
            _("{hero} can call the Boss!")
            if len(ready) == 1
            else ngettext("{n} hero can call the Boss!", "{n} heroes can call the Boss!", len(ready))
        )
        return words.format(hero=ready[0], n=len(ready)) if ready else ""

    def paint_close_up(self, canvas: Canvas, now: Snapshot, at: Position | None) -> Iterator[None]:
        return close_up.paint(canvas, now, at or ENTRANCE)

    def draw_behind_fight(self, frame: Frame, arena: Arena, at: Position | None) -> None:
        close_up.draw_life(frame, arena, at or ENTRANCE)

    def stays_close(self, now: Snapshot) -> bool:
        return survey(now).last_stand is not None

    def moment(self, places: Places, beat: Beat) -> Moment | None:
        layout, after = places.layout, beat.after
        match event := beat.event:
            case quest.ThreatPlayed(card, target):
                return moments.held_up(
                    layout, beat, [card], peril.threat_row(places), places.target(target, after.view.active)
                )
            case quest.Searched(seat):
                title, found = _("{hero} searches").format(hero=after.names.hero(seat)), event.gold or event.treasures
                return moments.roll(layout, beat, title, event.bonus, find_text(event), bool(found))
            case quest.SchemeStruck(boss):
                return moments.held_up(layout, beat, [boss], Vector2(layout.corner.midright), places.middle())
            case quest.CrownBroken(boss, left):
                return moments.speech(layout, beat, boss, printed.said_of_a_crown(survey(after).boss_design(), left))
            case quest.LastStandEnded(boss=boss, won=won):
                line = printed.said(survey(after).boss_design(), "fall" if won else "gloat")
                return moments.speech(layout, beat, boss, line, fallen=won)
            case quest.DuelEnded(seat, won, dice_gained):
                lost = (
                    _("The Boss gains {dice}!").format(dice=dice_text(dice_gained))
                    if dice_gained
                    else pgettext("result of a fight", "Lost!")
                )
                return moments.announcement(
                    layout, beat, seat, _("The line holds!") if won else lost, GOOD if won else BAD
                )
            case quest.LastStandBegan():
                return moments.announcement(layout, beat, "icons/doom", _("The Last Stand!"), GOLD)
            case quest.MonsterDieRolled(colour=colour) if beat.seconds:
                gloom = 0.55 * phase(beat.elapsed, 0, 0.15) * (1 - phase(beat.progress, 0.85, 1))
                return Moment(gloom, partial(_draw_monster_die, places.middle(), beat, after.palette[colour]))
            case MonsterAppeared(monster) if beat.seconds and not places.fight.in_view and beat.progress > 0.3:
                name, above = after.names.monster(monster), places.piece(monster) - (0, 150)
                return Moment(0, lambda canvas: widgets.name_plate(canvas, name, above))
            case quest.HunterWoke(monster):
                return moments.entrance(layout, beat, monster, _("A hunter wakes!"), BAD)
        return None

    def flourish_at_start(self, beat: Beat) -> Iterator[Flourish]:
        if isinstance(beat.event, quest.ThreatDrawn):
            yield Flourish(flight(art.card_art(beat.event.card), 100, Places.middle, peril.threat_row), 0.55)

    def flourish_at_result(self, beat: Beat) -> Iterator[Flourish]:
        if isinstance(event := beat.event, quest.RoomLaid):
            yield Flourish(scatter(None, lambda places: places.room(event.at), 190, 16, inner=0.6), 0.5)

    def jolt(self, event: Event) -> float:
        match event:
            case quest.HunterWoke() | quest.CrownBroken():
                return 26
            case quest.DoomChanged() if event.new > event.old:
                return 16
            case quest.RoomLaid():
                return 6
        return 0

    def sheet(self, now: Snapshot, at: Position) -> PlaceContents | Dialog | None:
        return rooms.sheet(now, at) if at in survey(now).floor else None


def _draw_monster_die(middle: Vector2, beat: Beat, colour: int, canvas: Canvas) -> None:
    """Draw the monster die among the faces of the monsters that wait on it."""
    canvas.text(_("The monsters' turn"), middle - (0, 170), BAD, SHOUT, "center")
    for index, monster in enumerate([it for it in beat.before.view.monsters if not it.hunter][-_FACES:]):
        side, hop = index % 2 * 2 - 1, 24 * abs(math.sin(beat.elapsed * 7 + index))
        at = middle + Vector2(side * (250 + 200 * (index // 2)), 20 - hop)
        canvas.blit(art.cutout(beat.before.monster_art(monster.card), canvas.px(_FACE)), at)
    dice.draw(canvas, middle + Vector2(0, 20), _DIE, colour + 1, None, phase(beat.progress, 0, DICE_LAND))
