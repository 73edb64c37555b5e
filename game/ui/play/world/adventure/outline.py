"""An adventure's dungeon as a whole. All of its outline is there to be seen, and pointed at, from the start."""

from pygame import FRect, Vector2

from game.rules.core.data import Position
from game.rules.quest.adventure import events as ev
from game.text.play.adventures import prop_text
from game.ui import widgets
from game.ui.input.focus import Focus
from game.ui.paint import decor
from game.ui.paint.canvas import Canvas
from game.ui.paint.easing import phase, smooth
from game.ui.paint.theme import GOLD
from game.ui.play.playback.beats import Beat
from game.ui.play.playback.snapshot import Snapshot
from game.ui.play.world.adventure import ground, prop_art, signposts
from game.ui.play.world.adventure.sights import sights, standing
from game.ui.play.world.adventure.troupe import Troupe
from game.ui.play.world.quest import board
from game.ui.play.world.quest.camera import ROAMING
from game.ui.play.world.quest.dungeon import DungeonView
from game.ui.play.world.quest.survey import survey


class OutlineView(DungeonView):
    def __init__(self) -> None:
        super().__init__()
        self._pieces = Troupe(self.camera)
        self._clock = 0.0

    def pose(self, beat: Beat | None) -> object:
        acted = beat and (hasattr(beat.event, "prop") or isinstance(beat.event, ev.HeroSoaked))
        return None if acted else super().pose(beat)

    def looks(self, now: Snapshot) -> object:
        found = sights(now)
        return super().looks(now), found.props, found.progress, found.guidance(now.subject)

    def _places(self, now: Snapshot) -> list[Position]:
        return [*sights(now).adventure.outline]

    def _floor_looks(self, now: Snapshot) -> object:
        return super()._floor_looks(now), ground.looks(now)

    def _floor_moves(self, beat: Beat | None) -> bool:
        return super()._floor_moves(beat) or (beat is not None and isinstance(beat.event, ev.WaterRose))

    def _paint_floor(self, draft: Canvas, origin: tuple[int, int], now: Snapshot, beat: Beat | None) -> None:
        lens = draft.zoomed(self.camera.detail)
        decor.draw_ground(draft, decor.part(sights(now).adventure, "ground"), origin)
        ground.draw_under(lens, self.camera, now)
        board.draw(lens, self.camera, now, beat)
        ground.draw_over(lens, self.camera, now, beat)

    def _draw_fixtures(self, lens: Canvas, now: Snapshot, beat: Beat | None, clock: float) -> None:
        self._clock = clock
        ground.draw_crests(lens, self.camera, now, beat, clock)
        for gate in sights(now).props.values():
            if gate.kind == "gate":
                one, other = map(self.camera.room, gate.prop.places)
                opening = beat and beat.event == ev.GateOpened(gate.prop.id)
                raised = smooth(phase(beat.progress, 0.3, 0.9)) if beat and opening else gate.status == "open"
                prop_art.draw_gate(lens, gate.prop, Vector2(one.union(other).center), raised)

    def _hint_area(self, now: Snapshot, at: Position) -> FRect | None:
        """A room that is in view needs no hint, and a prop's moves it into a corner."""
        part = super()._hint_area(now, at)
        if part is None or at in sights(now).adventure.fixed_rooms:
            return None
        if any(it.at == at for it in standing(now)):
            return part.scale_by(0.26).move_to(topright=part.scale_by(0.84).topright)
        return part

    def _draw_signs(self, canvas: Canvas, focus: Focus, now: Snapshot) -> None:
        """Draw what each shrine still wants and the pins, and tell the mouse of the gates."""
        camera, found = self.camera, sights(now)
        for sight in found.props.values():
            room = camera.room_on_screen(sight.prop.places[0])
            if sight.kind == "gate":
                middle = room.union(camera.room_on_screen(sight.prop.places[1])).center
                focus.explain(room.scale_by(0.4).move_to(center=middle), prop_text(found, sight, now.names))
            elif sight.due and camera.zoom >= ROAMING and camera.stage.collidepoint(room.centerx, room.bottom):
                widgets.pill(canvas, f"{sight.due:,}", (room.centerx + 24, room.bottom - 36), GOLD, icon="icons/coin")
        if not survey(now).last_stand:
            signposts.draw_pins(canvas, camera, now, self._clock)
