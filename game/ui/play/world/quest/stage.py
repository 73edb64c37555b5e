"""Quest's stage: the dungeon, its panels and its own events."""

from collections.abc import Hashable, Iterator

from pygame import FRect, Vector2

from game.rules.core.data import Position
from game.rules.core.events import Event, MonsterMoved
from game.rules.quest import events as quest
from game.rules.quest.turn import Turn
from game.text.language import _
from game.text.play.events import find_text
from game.ui.paint import art, dice
from game.ui.paint.canvas import Canvas
from game.ui.paint.easing import phase
from game.ui.paint.theme import BAD, PANEL, RAISED
from game.ui.play.playback.beats import DICE_LAND, ROLL, Beat, Cue
from game.ui.play.playback.snapshot import Snapshot
from game.ui.play.world import moments, place_panel
from game.ui.play.world.flourishes import Flourish, flight, scatter
from game.ui.play.world.frame import Frame, Moment, Piece, PlaceContents, StagePresses, focused_room, room_key
from game.ui.play.world.places import Places
from game.ui.play.world.quest import edges, peril, rooms
from game.ui.play.world.quest.board import ROOM_LANDS
from game.ui.play.world.quest.dungeon import DungeonView
from game.ui.play.world.quest.survey import survey
from game.ui.play.world.stage import Stage
from game.ui.widgets.dialog import Dialog

_CUES: dict[type[Event], Cue] = {
    quest.MonsterLured: Cue(0.6, "shuffle"),
    quest.DoomChanged: Cue(0.8, "doom"),
    quest.ThreatDrawn: Cue(0.6, "card"),
    quest.ThreatSpilled: Cue(0.6, "refuse"),
    quest.ThreatPlayed: Cue(1.9, "curse"),
    quest.HunterWoke: Cue(2.2, "boss"),
    quest.KnackChosen: Cue(0.4, "card"),
    quest.MoveLent: Cue(0.6, "step"),
    quest.SchemeStruck: Cue(1.6, "curse"),
    quest.CrownBroken: Cue(2.4, "hit"),
    quest.LastStandBegan: Cue(1.6, "doom"),
    quest.DuelEnded: Cue(1.3),
    quest.LastStandEnded: Cue(2.8),
    quest.RoomLaid: Cue(0.7, "door", ROOM_LANDS, "drop", suspense=_("What is in here?")),
    quest.DungeonComplete: Cue(1.2, "drop"),
    quest.Searched: ROLL,
    quest.DealMade: Cue(0.5),
    quest.Rested: Cue(0.4),
    quest.PilePickedUp: Cue(0.6, "coins"),
    quest.MonsterDieRolled: Cue(
        1.2,
        "dice",
        DICE_LAND,
        concerns_monsters=True,
        suspense=_("They follow the arrows of the colour rolled."),
        leads_to=MonsterMoved,
    ),
}
_SHOTS: dict[type[Event], str] = {
    quest.ThreatPlayed: "card",
    quest.MonsterDieRolled: "monsters",
    quest.Searched: "search",
}


class QuestStage(Stage):
    cues, shots, steerable = _CUES, _SHOTS, True

    def __init__(self) -> None:
        self._dungeon = DungeonView()
        self.camera, self.tracks = self._dungeon.camera, self._dungeon.tracks

    def update(self, seconds: float, now: Snapshot, beat: Beat | None) -> None:
        self._dungeon.update(seconds, now, beat)

    def steer(self, seconds: float, now: Snapshot, calm: bool) -> None:
        self._dungeon.steer(seconds, now, calm)

    def pan(self, by: Vector2) -> None:
        self.camera.pan(by)

    def step_zoom(self, by: int) -> None:
        self.camera.step_zoom(by)

    def show(self, at: Position, margin: float = 0) -> None:
        self.camera.show(at, margin)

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
        self._dungeon.draw(frame.canvas, frame.now, frame.beat, focused_room(frame.focus), frame.clock)

    def pose(self, frame: Frame) -> object:
        beat, dungeon = frame.beat, self._dungeon.pose(frame.now, frame.beat, focused_room(frame.focus))
        rolling = beat and isinstance(beat.event, quest.MonsterDieRolled) and phase(beat.progress, 0, DICE_LAND)
        return dungeon and (dungeon, rolling)

    def draw_labels(self, frame: Frame, presses: StagePresses, floor: float) -> None:
        canvas, layout, focus, now, beat = frame[:5]
        cursor, dungeon = focused_room(focus), self._dungeon
        steering = dungeon.steering(now) if presses.steerable else []
        dungeon.add_spots(focus, now, presses.place)
        with canvas.within(layout.stage):
            edges.draw_steering(canvas, focus, steering)
            taken = dungeon.draw_labels(canvas, now, cursor) + [control.spot.rect for control in steering]
            edges.draw_signs(canvas, layout.stage, dungeon.signs(canvas, now), taken)
        edges.draw_frame(canvas, layout.stage)
        if beat and isinstance(beat.event, quest.MonsterDieRolled):
            _draw_monster_die(canvas, layout.side, now.palette[beat.event.colour], phase(beat.progress, 0, DICE_LAND))
        elif self.tracks.colour is not None:
            _draw_monster_die(canvas, layout.side, now.palette[self.tracks.colour], 1)
        else:
            at = cursor or survey(now).position(now.subject)
            place_panel.draw_panel(frame, now.names.room(at), rooms.remarks(now, at), floor)

    def draw_strip(self, frame: Frame, presses: StagePresses) -> None:
        if frame.layout.peril:
            peril.draw(frame.canvas, frame.focus, frame.layout.peril, frame.now, frame.beat, presses)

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
            case quest.SchemeStruck(boss) | quest.CrownBroken(boss) | quest.LastStandEnded(boss=boss):
                return moments.held_up(layout, beat, [boss], places.middle(), places.middle())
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


def _draw_monster_die(canvas: Canvas, side: FRect, colour: int, landed: float) -> None:
    """Draw the monster die, in place of the room's panel until the last monster has moved."""
    panel = FRect(side.x, side.y, side.width, 270)
    canvas.panel(panel, PANEL, edge=RAISED)
    dice.draw(canvas, (panel.centerx, panel.y + 104), 120, colour + 1, None, landed)
    words = _("Monsters follow the arrows of this colour.") if landed == 1 else _("The monster die")
    canvas.paragraph(words, (panel.x + 12, panel.y + 192), panel.width - 24, centred=True)
